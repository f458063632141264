// The table's counts, which the histogram and the dealer need and the game does not.

import * as api from "./api.js";

/** @import { Problem } from "./problem.js" */

const firstRetryMilliseconds = 500;
const lastRetryMilliseconds = 8000;

/**
 * Asks for the counts until they come, ever less often. Even a server that has no table
 * may be started again with one.
 * @param {(problem: Problem) => void} onproblem
 * @returns {Promise<api.Stats>}
 */
export async function awaitStats(onproblem) {
  for (let delay = firstRetryMilliseconds; ; delay = Math.min(2 * delay, lastRetryMilliseconds)) {
    const stats = await api.stats().catch(onproblem);
    if (stats) return stats;
    await new Promise((resolve) => setTimeout(resolve, delay));
  }
}
