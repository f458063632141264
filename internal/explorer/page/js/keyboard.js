// Playing by keyboard, without taking keys that the focused control has a use for.

import { closeEditor } from "./edit.js";
import { focusBoard, turnToBoard } from "./screen.js";
import { session } from "./session.js";

/**
 * Returns the letter of a shortcut, with or without Caps Lock. Where the layout has no
 * Latin letters, as in Korean, it is the letter that the key has on a US keyboard.
 * @param {KeyboardEvent} event
 */
const letterOf = ({ key, code }) => (/^[ -~]$/.test(key) ? key : code.replace("Key", "")).toLowerCase();

/**
 * @param {KeyboardEvent} event
 * @param {Element} focused
 * @returns {(() => void) | undefined}
 */
function meaning(event, focused) {
  const { key, ctrlKey, shiftKey, altKey, metaKey } = event;
  if (key === "Escape" && session.locked) return () => session.cancel();
  if (altKey || focused.matches("textarea, select, [type=range]")) return;
  const arrow = !metaKey && key.startsWith("Arrow") && key.slice("Arrow".length).toLowerCase();
  if (arrow) return () => session.press(ctrlKey || shiftKey ? `ctrl+${arrow}` : arrow);
  if (key === "Enter" && !focused.matches("button")) return () => session.press("enter");

  const shortcut = (ctrlKey || metaKey) && letterOf(event);
  if (key === "Backspace" || (shortcut === "z" && !shiftKey)) return () => session.undo();
  if (shortcut === "z" || (shortcut === "y" && ctrlKey)) return () => session.look(({ at, own }) => (at < own ? at + 1 : at));

  if (!session.game?.edit) return;
  if (key === "Escape") return () => session.change(closeEditor);
  if (key === " " && focused.id === "board") return () => session.press("enter");
}

export function listenToKeyboard() {
  document.addEventListener("keydown", (event) => {
    const act = session.game && meaning(event, document.activeElement ?? document.body);
    if (!act) return;
    event.preventDefault();
    turnToBoard();
    act();
  });

  // A clicked button would keep the focus, and take the Enter that was meant for a card.
  // One that is pressed by keyboard, whose detail is 0, keeps it.
  document.addEventListener("click", (event) => {
    if (event.detail > 0 && document.activeElement?.matches("button, [type=checkbox]")) focusBoard();
  });
}
