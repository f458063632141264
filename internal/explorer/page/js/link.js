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
 * Reports whether an unknown parameter looks like a slip for one of ours, by its name or by
 * the commas of a position, a cell or keys. Other sites add their own to the links that they
 * pass on, and those need no word.
 * @param {string} name
 * @param {string} value
 */
const isSlip = (name, value) => /^(pos|pos\w*n|face.?up|keys?|at)$/i.test(name) || (value.includes(",") && !name.startsWith("utm_"));

/**
 * Returns the game that a query string names. What makes no sense in it is left out and reported.
 * @param {string} search
 * @param {AbortSignal} signal
 * @returns {Promise<Game>}
 */
export async function loadLink(search, signal) {
  /** @type {Params} */
  const known = {};
  const slips = [];
  for (const [name, value] of new URLSearchParams(search)) {
    if (["position", "face_up", "keys", "at"].includes(name) && !(name in known)) known[name] = value;
    else if (isSlip(name, value)) slips.push(`${name}=${value}`);
  }

  const { at = "", ...params } = known;
  const game = await load({ ...example, ...params }, signal);
  const place = /^\d+$/.test(at) ? Number(at) : NaN;
  const fits = place <= game.line.length;
  if (at && !fits) slips.push(`at=${at}`);
  const placed = fits ? look(game, place) : game;
  if (slips.length === 0) return placed;

  const onlyPastEnd = slips.length === 1 && place > game.line.length;
  const kind = onlyPastEnd ? "pastEnd" : known.position ? "ignored" : "noPosition";
  return { ...placed, badLink: { search, problem: new Problem(kind, slips.map(shorten).join(" ")) } };
}

/** @type {(text: string) => string} */
const shorten = (text) => text.replace(/(.{24}).+/s, "$1…");
