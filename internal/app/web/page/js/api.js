// The HTTP API: the page's only source of rules and values. A call that fails throws a Problem.

import { Problem } from "./problem.js";

/** @typedef {{board: number[][], r: number, c: number, face_up?: number[]}} Position */
/** @typedef {Position & {min_keys: number}} Valued */
/** @typedef {{key: string, position: Position, min_keys: number, lost: number, best: boolean}} Move */
/** @typedef {{position: Position, min_keys: number, moves: Move[]}} Hint The moves are the nine keys. */
/** @typedef {Hint & {replay?: {moves: Move[]}}} Explanation The moves are a best line. */
/** @typedef {{pairs: number, positions: number, most_keys: number, hardest: Position}} Layer */
/** @typedef {{pairs: number, keys: number, positions: number}} Bin */
/** @typedef {{positions: number, layers: Layer[], histogram: Bin[]}} Stats */
/** @typedef {Record<string, string>} Params */

const timeoutMilliseconds = 10_000;

/** The most keys that the server replays, and so the most that a link can hold. */
export const maxKeys = 1000;

/**
 * @param {string} route
 * @param {RequestInit} request
 * @returns {Promise<any>}
 */
async function call(route, request) {
  const timeout = AbortSignal.timeout(timeoutMilliseconds);
  const signal = request.signal ? AbortSignal.any([request.signal, timeout]) : timeout;
  let response, reply;
  try {
    response = await fetch(`api/v1/${route}`, { ...request, signal });
    reply = await response.json();
  } catch {
    throw new Problem("offline");
  }
  if (response.ok) return reply;
  throw new Problem(response.status === 503 ? "noTable" : response.status < 500 ? "refused" : "offline", reply.error, reply.line);
}

/** @type {(route: string, params: Params, signal: AbortSignal) => Promise<any>} */
const get = (route, params, signal) => call(`${route}?${new URLSearchParams(params)}`, { signal });

/** @type {(route: string, body: string, signal: AbortSignal) => Promise<any>} */
const post = (route, body, signal) => call(route, { method: "POST", body, signal });

/**
 * Returns the parameters that name a position. Plain numbers survive in a pasted link.
 * @param {Position} position
 * @returns {Params}
 */
export function paramsOf({ board, r, c, face_up }) {
  return { position: [...board.flat(), r, c].join(), ...(face_up && { face_up: face_up.join() }) };
}

/** @type {(params: Params, signal: AbortSignal) => Promise<Explanation>} */
export const explain = (params, signal) => get("explain", params, signal);

/** @type {(text: string, signal: AbortSignal) => Promise<Valued[]>} */
export const positions = (text, signal) => post("positions", text, signal);

/** @type {(positions: Position[], signal: AbortSignal) => Promise<Hint[]>} */
export const hintAll = (positions, signal) => post("hint", JSON.stringify(positions), signal);

/** @type {(positions: Position[], signal: AbortSignal) => Promise<{min_keys: number}[]>} */
export const queryAll = (positions, signal) => post("query", JSON.stringify(positions), signal);

/** @type {(params: Params, signal: AbortSignal) => Promise<Valued[]>} */
export const sample = (params, signal) => get("sample", params, signal);

/** @type {() => Promise<Stats>} */
export const stats = () => call("stats", {});
