// Scrolling to the board, and keeping a double tap from hitting what then comes under the finger.

import { find } from "./dom.js";

/** On a phone, the board is a screen away from some of the controls that change it. */
export const showBoard = () => find("stage").scrollIntoView({ block: "nearest" });

export const focusBoard = () => find("board").focus({ preventScroll: true });

/** Makes the board the next thing to use: in view, and with the Enter that a button would take. */
export function turnToBoard() {
  focusBoard();
  showBoard();
}

const doubleTap = { milliseconds: 500, pixels: 30 };

/** Drops the second tap of two, if the first one moved or removed what it landed on. */
export function guardDoubleTaps() {
  /** @type {{x: number, y: number, time: number, element: Element | null} | undefined} */
  let last;
  /** @param {MouseEvent} event */
  function guard(event) {
    if (event.detail === 0) return; // pressed by keyboard
    const { clientX: x, clientY: y, timeStamp: time } = event;
    if (
      last &&
      time - last.time < doubleTap.milliseconds &&
      Math.hypot(x - last.x, y - last.y) < doubleTap.pixels &&
      document.elementFromPoint(last.x, last.y) !== last.element
    ) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else {
      last = { x, y, time, element: document.elementFromPoint(x, y) };
    }
  }
  addEventListener("click", guard, { capture: true });
}
