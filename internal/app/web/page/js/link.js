// A game as a query string: the parameters of the API's explain, and "at" for the place.

import { paramsOf } from "./api.js";
import { load, look } from "./game.js";
import { Problem } from "./problem.js";

/** @import { Params } from "./api.js" */
/** @import { Game } from "./game.js" */

/** The first published example. */
export const example = { position: "[[1,0,0,3],[2,0,0,0],[0,0,0,2],[3,0,1,0]],1,0" };

/** @param {Game} game */
export function searchOf({ start, line, own, at }) {
  const query = new URLSearchParams(paramsOf(start));
  // A plus sign would need an escape.
  if (own > 0) query.set("keys", line.slice(0, own).map(({ key }) => key.replace("+", "-")).join());
  if (at !== own) query.set("at", String(at));
  return `?${query}`.replaceAll("%2C", ",");
}

/**
 * Returns the query string of a text that is one link to a position, on any host.
 * @param {string} text
 */
export const searchIn = (text) => text.trim().match(/^[^\s,"?]*(\?[^#\n]*position=[^#\n]*)(#.*)?$/)?.[1];

/**
 * Returns the game that a query string names. A parameter that makes no sense is left out
 * and reported, but not refused: other sites add their own to the links that they pass on.
 * @param {string} search
 * @param {AbortSignal} signal
 * @returns {Promise<Game>}
 */
export async function loadLink(search, signal) {
  /** @type {Params} */
  const known = {};
  const ignored = [];
  for (const [name, value] of new URLSearchParams(search)) {
    if (["position", "face_up", "keys", "at"].includes(name) && !(name in known)) known[name] = value;
    else ignored.push(`${name}=${value}`);
  }

  const { at, ...params } = known;
  let game = await load({ ...example, ...params }, signal);
  if (/^\d+$/.test(at) && Number(at) <= game.line.length) game = look(game, Number(at));
  else if (at) ignored.push(`at=${at}`);
  return ignored.length > 0 ? { ...game, badLink: { search, problem: new Problem("ignored", ignored.join(" ")) } } : game;
}
