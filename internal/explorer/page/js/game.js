// A game is a start, a list of keys and a place in that list.
//
// The player's keys, and then a best way on from the last of them, make the game's line.
// The place may be anywhere on the line. Looking moves the place and nothing else; only
// playing a key other than the line's next one cuts the list. A cut leaves a game that was
// taken to its end behind in the browser's history.
//
// A game is plain data that never changes, and holds all that the page shows at any place.
// So looking needs no back end, and the browser's history can store whole games.

import * as api from "./api.js";
import { cells, coordinates } from "./cells.js";
import { Problem } from "./problem.js";

/** @import { Hint, Move, Params, Position } from "./api.js" */
/** @import { Edit } from "./edit.js" */

/**
 * @typedef {object} Game
 * @property {Position} start
 * @property {Move[]} best a best line from the start
 * @property {number[]} heat the start's value with the cursor on each cell
 * @property {Move[]} line
 * @property {number} own how many keys of the line are the player's
 * @property {number} at the place: how many keys of the line the board has had
 * @property {boolean} finished whether the board has been seen clear since the last key was played
 * @property {Map<string, Hint>} hints for each position on the two lines, by its name
 * @property {number} entry the same for all games that share an entry of the browser's history
 * @property {{list: string, chosen: number}} [pasted] the pasted list that the start is from
 * @property {Edit} [edit] the editor, while it is open
 * @property {Game} [before] the game that this one was made from, until a key is played
 * @property {{search: string, problem: Problem}} [badLink] a link that it does not fully match
 */

export const newEntry = () => Math.random();

/** @type {(position: Position) => string} */
const nameOf = (position) => Object.values(api.paramsOf(position)).join(" ");

/**
 * Returns the position at a place, with its value and its nine keys.
 * @param {Game} game
 */
export function hintAt({ start, line, hints, at }, place = at) {
  return /** @type {Hint} */ (hints.get(nameOf(place === 0 ? start : line[place - 1].position)));
}

/** @type {(moves: Move[]) => number} */
export const lostIn = (moves) => moves.reduce((sum, move) => sum + move.lost, 0);

/** @type {(game: Game) => boolean} Whether the player's keys clear the board, or were watched on to the end. */
export const isComplete = ({ line, own, finished }) => finished || own === line.length;

/**
 * Returns a hint for the start and after each move, and asks only for those that are not known.
 * @param {Position} start
 * @param {Move[]} moves
 * @param {Map<string, Hint>} known
 * @param {AbortSignal} signal
 */
async function hintsAlong(start, moves, known, signal) {
  const needed = new Map([start, ...moves.map((move) => move.position)].map((position) => [nameOf(position), position]));
  const hints = new Map([...known].filter(([name]) => needed.delete(name)));
  if (needed.size > 0) {
    for (const hint of await api.hintAll([...needed.values()], signal)) hints.set(nameOf(hint.position), hint);
  }
  return hints;
}

/**
 * Returns some moves, and then a best way on from the last of them.
 * @param {Move[]} moves
 * @param {AbortSignal} signal
 */
async function finish(moves, signal) {
  const rest = await api.explain(api.paramsOf(moves[moves.length - 1].position), signal);
  return [...moves, ...rest.moves];
}

/**
 * Returns the game that the parameters of the API's explain name, just after its last key.
 * @param {Params} params
 * @param {AbortSignal} signal
 * @returns {Promise<Game>}
 */
export async function load(params, signal) {
  const { position: start, moves: best, replay } = await api.explain(params, signal);
  const own = replay?.moves ?? [];
  // The server refuses so many by itself, but the static site's program has no limits.
  if (own.length > api.maxKeys) throw new Problem("refused", `keys: there are ${own.length}; a game holds at most ${api.maxKeys}`);
  const line = own.length > 0 ? await finish(own, signal) : best;
  const [hints, answers] = await Promise.all([
    hintsAlong(start, [...best, ...line], new Map(), signal),
    api.queryAll(cells.map((cell) => ({ ...start, ...coordinates(cell) })), signal),
  ]);
  const heat = answers.map((answer) => answer.min_keys);
  return look({ start, best, heat, line, own: own.length, at: 0, finished: false, hints, entry: newEntry() }, own.length);
}

/** @type {(start: Position, signal: AbortSignal) => Promise<Game>} */
export const begin = (start, signal) => load(api.paramsOf(start), signal);

/**
 * Returns the game at another place, or at the nearest end of its line.
 * @param {Game} game
 * @param {number} place
 * @returns {Game}
 */
export function look(game, place) {
  const at = Math.max(0, Math.min(place, game.line.length));
  return { ...game, at, finished: game.finished || at === game.line.length };
}

/**
 * Returns a game that has the best line from the start, and none of the player's keys.
 * @param {Game} game
 * @returns {Game}
 */
export const bestOf = (game) => ({ ...game, line: game.best, own: 0, at: 0, finished: false, entry: newEntry(), before: game, badLink: undefined });

/** @type {(game: Game) => Game} Returns the game that one was made from, if there is one. */
export const goBack = (game) => (game.before ? { ...game.before, entry: newEntry() } : game);

/**
 * Returns the game after a key. On a clear board, keys do nothing.
 * @param {Game} game
 * @param {string} key
 * @param {AbortSignal} signal
 * @returns {Promise<Game>}
 */
export async function play(game, key, signal) {
  const { moves, min_keys } = hintAt(game);
  if (min_keys === 0) return game;
  if (game.at >= api.maxKeys) throw new Problem("tooLong");

  // Even the line's next key waits for this, or a slow or failing back end would tell it from the rest.
  const line = await finish([...game.line.slice(0, game.at), ...moves.filter((move) => move.key === key)], signal);
  const at = game.at + 1;
  const cuts = key !== game.line[game.at].key;
  // Back leads to a complete game that this key cuts, and to a bad link, where it can be mended.
  const entry = game.badLink || (cuts && isComplete(game)) ? newEntry() : game.entry;
  const next = { ...game, entry, finished: false, before: undefined, badLink: undefined };
  if (!cuts) return look({ ...next, own: Math.max(game.own, at) }, at);
  return look({ ...next, line, own: at, hints: await hintsAlong(game.start, [...game.best, ...line], game.hints, signal) }, at);
}
