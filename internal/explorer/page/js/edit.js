// Clicking the start together. The editor is part of the game, so its clicks, and Done, take
// their turn like keys. The first card of a pair waits in it for the second, so the position
// stays valid, and its values in sight, at every click.

import { coordinates, cursorOf, faceUpOf } from "./cells.js";
import { begin } from "./game.js";

/** @import { Position } from "./api.js" */
/** @import { Game } from "./game.js" */

/**
 * @typedef {object} Edit
 * @property {"cards" | "cursor" | "faceUp"} tool
 * @property {number} pen the cell that Enter picks
 * @property {{cell: number, picture: number}} [single] a card that waits for its mate
 * @property {Game[]} past the game before each change of the start
 */

/** @type {(game: Game) => Game} */
export const openEditor = (game) => ({ ...game, edit: game.edit ?? { tool: "cards", pen: cursorOf(game.start), past: [] } });

/** @type {(game: Game) => Game} */
export const closeEditor = (game) => ({ ...game, edit: undefined });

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

/**
 * Returns the game that begins from an edited start.
 * @param {Game} game
 * @param {Edit} edit
 * @param {Position} start
 * @param {AbortSignal} signal
 * @returns {Promise<Game>}
 */
async function restart(game, edit, start, signal) {
  if (JSON.stringify(start) === JSON.stringify(game.start)) return { ...game, edit };
  const past = [...edit.past, closeEditor(game)];
  return { ...(await begin(start, signal)), before: past[0], edit: { ...edit, past } };
}

/** @type {(game: Game, edit: Edit, signal: AbortSignal) => Promise<Game>} */
export const clearAll = (game, edit, signal) => restart(game, { ...edit, tool: "cards", single: undefined }, repaint(game.start, () => 0), signal);

/** @type {(game: Game, edit: Edit, cell: number, signal: AbortSignal) => Promise<Game>} */
export function pick(game, { single, ...rest }, cell, signal) {
  const { start } = game;
  const { r, c } = coordinates(cell);
  const pictures = start.board.flat();
  const picked = pictures[cell];
  /** @type {Edit} */
  const edit = { ...rest, pen: cell };
  let edited = start;
  if (edit.tool === "cursor") {
    edited = { ...start, r, c };
  } else if (edit.tool === "faceUp") {
    if (picked) edited = { ...start, face_up: cell === faceUpOf(start) ? undefined : [r, c] };
  } else if (picked) {
    edited = repaint(start, (picture) => (picture === picked ? 0 : picture));
  } else if (!single) {
    edit.single = { cell, picture: 1 };
    while (pictures.includes(edit.single.picture)) edit.single.picture++;
  } else if (single.cell !== cell) {
    edited = repaint(start, (picture, at) => (at === cell || at === single.cell ? single.picture : picture));
  }
  return restart(game, edit, edited, signal);
}

/** @type {(game: Game, edit: Edit, key: string, signal: AbortSignal) => Promise<Game> | Game} */
export function pressInEditor(game, edit, key, signal) {
  if (key === "enter") return pick(game, edit, edit.pen, signal);
  const { r, c } = coordinates(edit.pen);
  /** @type {Record<string, number | false>} */
  const steps = { up: r > 0 && -4, down: r < 3 && 4, left: c > 0 && -1, right: c < 3 && 1 };
  return { ...game, edit: { ...edit, pen: edit.pen + (steps[key.replace("ctrl+", "")] || 0) } };
}

/** @type {(game: Game, edit: Edit) => Game} */
export function undoInEditor(game, edit) {
  const earlier = edit.past.at(-1);
  if (edit.single || !earlier) return { ...game, edit: { ...edit, single: undefined } };
  return { ...earlier, edit: { ...edit, past: edit.past.slice(0, -1) } };
}
