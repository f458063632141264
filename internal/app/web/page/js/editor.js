// Clicking the start together. The first card of a pair waits here for the second, so
// the position stays valid, and its values in sight, at every click.

import { coordinates, cursorOf, faceUpOf } from "./cells.js";
import { find, write } from "./dom.js";
import { begin, newEntry } from "./game.js";
import { say } from "./language.js";

/** @import { Position } from "./api.js" */
/** @import { Game } from "./game.js" */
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

  /** @type {{entry: number, past: Game[]}} An edit's one entry of the history, and the game before each of its changes. */
  #edit = { entry: 0, past: [] };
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
    find("edit").onclick = () => this.toggle();
    find("clear").onclick = () => {
      this.#change((position) => repaint(position, () => 0));
      this.#take("cards");
    };
    for (const button of this.#tools) {
      button.onclick = () => this.#take(/** @type {keyof typeof say.prompts} */ (button.value));
    }
  }

  toggle() {
    this.active = !this.active;
    this.#edit = { entry: newEntry(), past: [] };
    if (this.#session.game) this.pen = cursorOf(this.#session.game.start);
    this.#take("cards");
    find("board").focus({ preventScroll: true });
  }

  close() {
    if (this.active) this.toggle();
  }

  /** @param {keyof typeof say.prompts} tool */
  #take(tool) {
    this.#tool = tool;
    this.single = undefined;
    this.#onchange();
  }

  /**
   * Starts anew from what change makes of the start, if it makes anything.
   * @param {(start: Position) => Position | undefined} change
   */
  #change(change) {
    const { entry, past } = this.#edit;
    this.#session.change("play", async (game, signal) => {
      const start = change(game.start);
      if (!start || JSON.stringify(start) === JSON.stringify(game.start)) return game;
      const edited = await begin(start, signal);
      past.push(game);
      return { ...edited, entry, before: past[0] };
    });
  }

  get canUndo() {
    return this.single !== undefined || this.#edit.past.length > 0;
  }

  /** Takes back the last click. */
  undo() {
    const { entry, past } = this.#edit;
    this.#session.change("look", (game) => {
      const earlier = this.single ? undefined : past.pop();
      this.single = undefined;
      return earlier ? { ...earlier, entry } : game;
    });
  }

  /** @param {string} key an arrow's direction, or "enter" */
  press(key) {
    if (key === "enter") return this.pick(this.pen);
    const { r, c } = coordinates(this.pen);
    const steps = { up: r > 0 && -4, down: r < 3 && 4, left: c > 0 && -1, right: c < 3 && 1 };
    this.pen += steps[/** @type {keyof typeof steps} */ (key)] || 0;
    this.#onchange();
  }

  /** @param {number} cell */
  pick(cell) {
    if (!this.active) return;
    this.pen = cell;
    const tool = this.#tool;
    this.#change((position) => {
      const { r, c } = coordinates(cell);
      if (tool === "cards") return this.#putCard(position, cell);
      if (tool === "cursor") return { ...position, r, c };
      if (position.board[r][c]) return { ...position, face_up: cell === faceUpOf(position) ? undefined : [r, c] };
    });
  }

  /**
   * @param {Position} position
   * @param {number} cell
   */
  #putCard(position, cell) {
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
    find("keypad").hidden = this.active;
    // They would move a place that the board does not show.
    find("best").inert = find("review").inert = this.active;
    write("edit", this.active ? say.done : say.edit);
    find("edit").classList.toggle("primary", this.active);
    for (const button of this.#tools) button.ariaPressed = String(button.value === this.#tool);
    write("prompt", this.single ? say.second(this.single.picture) : say.prompts[this.#tool]);
  }
}
