// The table's counts, which the histogram and the dealer need and the game does not.

import * as api from "./api.js";
import { session } from "./session.js";

const lastRetryMilliseconds = 8000;

/** @type {api.Stats | undefined} */
export let stats;
export let hasNoTable = false;

/** Asks until they come, ever less often. Even a server that has no table may be started again with one. */
export async function loadStats(retryMilliseconds = 500) {
  stats = await api.stats().catch(({ kind }) => {
    hasNoTable = kind === "noTable";
    setTimeout(loadStats, retryMilliseconds, Math.min(2 * retryMilliseconds, lastRetryMilliseconds));
    return undefined;
  });
  session.onchange();
}
