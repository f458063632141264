// Clicking a position together. The first card of a pair waits here for the second, so
// the position stays valid, and its values in sight, at every click.

import { cursorOf, faceUpOf, place } from "./cells.js";
import { find, write } from "./dom.js";
import { say } from "./language.js";

/** @import { Position } from "./api.js" */
/** @import { Session } from "./session.js" */

/**
 * @param {Position} position
 * @param {(picture: number, cell: number) => number} paint
 * @returns {Position}
 */
function repaint(position, paint) {
  const board = position.board.map((row, r) => row.map((picture, c) => paint(picture, 4 * r + c)));
  const { r, c, face_up } = position;
  return face_up && board[face_up[0]][face_up[1]] ? { board, r, c, face_up } : { board, r, c };
}

export class Editor {
  active = false;
  /** The cell that Enter picks. */
  pen = 0;
  /** @type {{cell: number, picture: number} | undefined} A card that waits for its mate. */
  single;

  /** @type {keyof typeof say.prompts} */
  #tool = "cards";
  #tools = find("tools").querySelectorAll("button");
  #session;
  #onchange;

  /**
   * @param {Session} session
   * @param {() => void} onchange
   */
  constructor(session, onchange) {
    this.#session = session;
    this.#onchange = onchange;
    find("edit").onclick = () => this.toggle(true);
    find("done").onclick = () => this.toggle(false);
    find("clear").onclick = () => {
      session.edit((position) => repaint(position, () => 0));
      this.#take("cards");
    };
    for (const button of this.#tools) {
      button.onclick = () => this.#take(/** @type {keyof typeof say.prompts} */ (button.value));
    }
  }

  /** @param {boolean} active */
  toggle(active) {
    this.active = active;
    this.pen = cursorOf(this.#session.now.position);
    this.#take("cards");
    find("board").focus();
  }

  /** @param {keyof typeof say.prompts} tool */
  #take(tool) {
    this.#tool = tool;
    this.single = undefined;
    this.#onchange();
  }

  /** @param {string} key an arrow's direction, or "enter" */
  press(key) {
    if (key === "enter") return this.pick(this.pen);
    const { r, c } = place(this.pen);
    const steps = { up: r > 0 && -4, down: r < 3 && 4, left: c > 0 && -1, right: c < 3 && 1 };
    this.pen += steps[/** @type {keyof typeof steps} */ (key)] || 0;
    this.#onchange();
  }

  /** @param {number} cell */
  pick(cell) {
    if (!this.active) return;
    this.pen = cell;
    const tool = this.#tool;
    this.#session.edit((position) => {
      const { r, c } = place(cell);
      if (tool === "cards") return this.#placeCard(position, cell);
      if (tool === "cursor") return { ...position, r, c };
      if (position.board[r][c]) return { ...position, face_up: cell === faceUpOf(position) ? undefined : [r, c] };
    });
  }

  /**
   * @param {Position} position
   * @param {number} cell
   */
  #placeCard(position, cell) {
    const pictures = position.board.flat();
    const single = this.single;
    this.single = undefined;
    if (pictures[cell]) return repaint(position, (picture) => (picture === pictures[cell] ? 0 : picture));
    if (single && single.cell !== cell) {
      return repaint(position, (picture, at) => (at === cell || at === single.cell ? single.picture : picture));
    }
    if (!single && this.active) {
      let picture = 1;
      while (pictures.includes(picture)) picture++;
      this.single = { cell, picture };
    }
  }

  draw() {
    find("editor").hidden = !this.active;
    find("player").hidden = this.active;
    // The best line would play on under the card that waits.
    find("best").inert = this.active;
    for (const button of this.#tools) button.ariaPressed = String(button.value === this.#tool);
    write("prompt", this.single ? say.second(this.single.picture) : say.prompts[this.#tool]);
  }
}
