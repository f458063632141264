// Playing by keyboard, without taking keys that the focused control has a use for.

import { find } from "./dom.js";
import { showBoard } from "./screen.js";

/** @import { Editor } from "./editor.js" */
/** @import { Session } from "./session.js" */

/**
 * Returns the letter of a shortcut, with or without Caps Lock. Where the layout has no
 * Latin letters, as in Korean, it is the letter that the key has on a US keyboard.
 * @param {KeyboardEvent} event
 */
const letterOf = ({ key, code }) => (/^[ -~]$/.test(key) ? key : code.replace("Key", "")).toLowerCase();

/**
 * @param {Session} session
 * @param {Editor} editor
 * @param {() => void} onplay called before a key takes effect
 */
export function listenToKeyboard(session, editor, onplay) {
  const board = find("board");

  /**
   * @param {KeyboardEvent} event
   * @param {Element} target
   * @returns {(() => void) | undefined}
   */
  function meaning(event, target) {
    const { key, ctrlKey, shiftKey, altKey, metaKey } = event;
    if (altKey || target.matches("textarea, select, [type=range]")) return;
    const arrow = !metaKey && key.startsWith("Arrow") && key.slice("Arrow".length).toLowerCase();
    const enter = key === "Enter" && !target.matches("button");
    const shortcut = (ctrlKey || metaKey) && letterOf(event);
    if (key === "Backspace" || (shortcut === "z" && !shiftKey)) return () => (editor.active ? editor : session).undo();
    if (editor.active) {
      if (key === "Escape") return () => editor.close();
      if (arrow || enter || (key === " " && target === board)) return () => editor.press(arrow || "enter");
    } else {
      if (shortcut === "z" || (shortcut === "y" && ctrlKey)) return () => session.redo();
      if (arrow) return () => session.press(ctrlKey || shiftKey ? `ctrl+${arrow}` : arrow);
      if (enter) return () => session.press("enter");
    }
  }

  document.addEventListener("keydown", (event) => {
    const act = session.game && event.target instanceof Element && meaning(event, event.target);
    if (!act) return;
    event.preventDefault();
    board.focus({ preventScroll: true }); // so that the next Enter turns a card, even if a button had the focus
    showBoard();
    onplay();
    act();
  });

  // A clicked button would keep the focus, and take the Enter that was meant for a card.
  // One that is pressed by keyboard, whose detail is 0, keeps it.
  document.addEventListener("click", (event) => {
    if (event.detail > 0 && document.activeElement?.matches("button, [type=checkbox]")) board.focus({ preventScroll: true });
  });
}
