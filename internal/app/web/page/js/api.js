// The HTTP API: the page's only source of rules, values and errors.

/** @typedef {{board: number[][], r: number, c: number, face_up?: number[]}} Position */
/** @typedef {{key: string, position: Position, min_keys: number, lost: number, best: boolean}} Move */
/** @typedef {{position: Position, min_keys: number, moves: Move[]}} Analysis A hint's nine moves, or a best line. */
/** @typedef {{pairs: number, positions: number, most_keys: number, hardest: Position}} Layer */
/** @typedef {{pairs: number, keys: number, positions: number}} Bin */
/** @typedef {{positions: number, layers: Layer[], histogram: Bin[]}} Stats */
/** @typedef {Record<string, string>} Params */

/** The server's reason for not answering, in English. */
export class Refusal extends Error {
  /** @param {{error: string, line?: number}} reply */
  constructor({ error, line }) {
    super(error);
    this.line = line;
  }
}

/**
 * @param {string} route
 * @param {RequestInit} request
 * @returns {Promise<any>}
 */
async function call(route, request) {
  const response = await fetch(`api/v1/${route}`, request);
  const reply = await response.json();
  request.signal?.throwIfAborted();
  if (!response.ok) throw new Refusal(reply);
  return reply;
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

/** @type {(params: Params, signal: AbortSignal) => Promise<Analysis>} */
export const hint = (params, signal) => get("hint", params, signal);

/** @type {(position: Position, signal: AbortSignal) => Promise<Analysis>} */
export const explain = (position, signal) => get("explain", paramsOf(position), signal);

/** @type {(text: string, signal: AbortSignal) => Promise<Analysis[]>} */
export const hintAll = (text, signal) => post("hint", text, signal);

/** @type {(positions: Position[], signal: AbortSignal) => Promise<{min_keys: number}[]>} */
export const queryAll = (positions, signal) => post("query", JSON.stringify(positions), signal);

/** @type {(params: Params, signal: AbortSignal) => Promise<Position[]>} */
export const sample = (params, signal) => get("sample", params, signal);

/** @type {() => Promise<Stats>} */
export const stats = () => call("stats", {});
