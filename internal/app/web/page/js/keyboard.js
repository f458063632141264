// Playing by keyboard, without taking keys that the focused control has a use for.

import { find } from "./dom.js";

/** @import { Editor } from "./editor.js" */
/** @import { Session } from "./session.js" */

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
  function meaning({ key, ctrlKey, shiftKey, altKey, metaKey }, target) {
    if (altKey || target.matches("textarea, select, [type=range]")) return;
    const arrow = !metaKey && key.startsWith("Arrow") && key.slice("Arrow".length).toLowerCase();
    const enter = key === "Enter" && !target.matches("button");
    if (editor.active) {
      if (key === "Escape") return () => editor.toggle(false);
      if (arrow || enter || (key === " " && target === board)) return () => editor.press(arrow || "enter");
    } else {
      if (key === "Backspace" || (key === "z" && (ctrlKey || metaKey))) return () => session.undo();
      if (arrow) return () => session.press(ctrlKey || shiftKey ? `ctrl+${arrow}` : arrow);
      if (enter) return () => session.press("enter");
    }
  }

  document.addEventListener("keydown", (event) => {
    const act = session.start && event.target instanceof Element && meaning(event, event.target);
    if (!act) return;
    event.preventDefault();
    board.focus(); // so that the next Enter turns a card, even if a button had the focus
    onplay();
    act();
  });

  // A clicked button would keep the focus, and take the Enter that was meant for a card.
  // One that is pressed by keyboard, whose detail is 0, keeps it.
  document.addEventListener("click", (event) => {
    if (event.detail > 0 && document.activeElement?.matches("button, [type=checkbox]")) board.focus({ preventScroll: true });
  });
}
