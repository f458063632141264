// The API: the page's only source of rules and values. A call that fails throws a Problem.
// The server answers it or, on the static site, a worker does. No other module knows which.

import { Problem } from "./problem.js";
import { askProgram, isSite, urlOf } from "./site.js";

export { loading } from "./site.js";

/** @typedef {{board: number[][], r: number, c: number, face_up?: number[]}} Position */
/** @typedef {Position & {min_keys: number}} Valued */
/** @typedef {{key: string, position: Position, min_keys: number, lost: number, best: boolean}} Move */
/** @typedef {{position: Position, min_keys: number, moves: Move[]}} Hint The moves are the nine keys. */
/** @typedef {Hint & {replay?: {moves: Move[]}}} Explanation The moves are a best line. */
/** @typedef {{pairs: number, positions: number, most_keys: number, hardest: Position}} Layer */
/** @typedef {{pairs: number, keys: number, positions: number}} Bin */
/** @typedef {{positions: number, layers: Layer[], histogram: Bin[]}} Stats */
/** @typedef {Record<string, string>} Params */
/** @typedef {{method: string, route: string, query?: string, body?: string}} Question */
/** @typedef {{status: number, reply: any}} Reply */

const timeoutMilliseconds = 10_000;

/** The most keys that the API replays, and so the most that a link can hold. */
export const maxKeys = 1000;

/**
 * @param {string} url
 * @param {RequestInit} request
 * @returns {Promise<Reply>}
 */
async function fetchJSON(url, request = {}) {
  const timeout = AbortSignal.timeout(timeoutMilliseconds);
  const signal = request.signal ? AbortSignal.any([request.signal, timeout]) : timeout;
  try {
    const response = await fetch(url, { ...request, signal });
    return { status: response.status, reply: await response.json() };
  } catch {
    throw new Problem("offline");
  }
}

/** @param {Reply} answer */
function resultOf({ status, reply }) {
  if (status === 200) return reply;
  throw new Problem(status === 503 ? "noTable" : status < 500 ? "refused" : "offline", reply.error, reply.line);
}

/** @type {(question: Question, signal: AbortSignal) => Promise<any>} */
const askServer = ({ method, route, query, body }, signal) =>
  fetchJSON(`api/v1/${route}${query ? `?${query}` : ""}`, { method, body, signal }).then(resultOf);

const ask = isSite ? askProgram : askServer;

/** @type {(route: string, params: Params, signal: AbortSignal) => Promise<any>} */
const get = (route, params, signal) => ask({ method: "GET", route, query: String(new URLSearchParams(params)) }, signal);

/** @type {(route: string, body: string, signal: AbortSignal) => Promise<any>} */
const post = (route, body, signal) => ask({ method: "POST", route, body }, signal);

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
export const stats = () => fetchJSON(isSite ? urlOf("stats.json") : "api/v1/stats").then(resultOf);
