// The keys played and the best line on from them, pair by pair.

import { showBoard } from "./board.js";
import { cursorOf, pairsOf } from "./cells.js";
import { enable, find, make, write } from "./dom.js";
import { keyCap } from "./keys.js";
import { say } from "./language.js";
import { drawPicture } from "./picture.js";

/** @import { Session } from "./session.js" */

const stepMilliseconds = 550;

export class Line {
  /** @type {number | undefined} Set while the line plays by itself. */
  #timer;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    find("previous").onclick = () => session.undo();
    find("next").onclick = () => session.step();
    find("watch").onclick = () => (this.#timer === undefined ? this.#watch() : this.pause());
    // Any other button is the visitor taking over. A key of the line must not be redrawn
    // between press and release, so the press is enough.
    const takeOver = (/** @type {Event} */ { target }) => {
      if (target instanceof Element && target.closest("button:not(#watch)")) this.pause();
    };
    for (const type of ["pointerdown", "click"]) document.addEventListener(type, takeOver, { capture: true });
  }

  #watch() {
    const session = this.#session;
    if (session.start.value === 0) return;
    session.seek((played) => (session.now.value === 0 ? 0 : played + 1));
    this.#timer = setInterval(() => (session.now.value === 0 ? this.pause() : session.step()), stepMilliseconds);
    write("watch", say.pause);
    showBoard();
  }

  pause() {
    clearInterval(this.#timer);
    this.#timer = undefined;
    write("watch", say.watch);
  }

  draw() {
    const { start, now, played, lost } = this.#session;
    write("line-title", lost ? say.lineAfterLoss : say.line);
    write("line-note", start.value ? say.lineNote : say.noLine);
    write("watch", this.#timer === undefined ? say.watch : say.pause);
    enable("watch", start.value > 0);
    enable("previous", played.length > 0);
    enable("next", now.value > 0);

    const moves = [...played, ...now.line];
    const buttons = moves.map((move, i) => this.#button(move, i));
    const rows = [];
    let first = 0;
    for (const [i, { position }] of moves.entries()) {
      const before = i === 0 ? start.position : moves[i - 1].position;
      if (pairsOf(position) === pairsOf(before)) continue;
      const picture = drawPicture(before.board.flat()[cursorOf(before)], start.position);
      rows.push(make("li", {}, picture, make("div", {}, ...buttons.slice(first, i + 1)), make("span", { class: "note" }, String(i + 1))));
      first = i + 1;
    }

    const list = find("line");
    const focused = [...list.querySelectorAll("button")].findIndex((button) => button === document.activeElement);
    list.replaceChildren(...rows);
    buttons[focused]?.focus({ preventScroll: true });
  }

  /**
   * @param {import("./api.js").Move} move
   * @param {number} i its place in the line
   */
  #button({ key, lost }, i) {
    const { length } = this.#session.played;
    const state = { "data-key": key, "data-played": i < length, "data-lost": lost > 0, "aria-current": i === length && "step" };
    const button = make("button", { type: "button", ...state }, keyCap(key));
    if (lost) button.append(make("b", {}, `+${lost}`));
    button.onclick = () => {
      this.#session.seek(() => i + 1);
      showBoard();
    };
    return button;
  }
}
