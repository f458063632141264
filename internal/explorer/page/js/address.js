// The address bar and the browser's history. The URL is a link to the game, and the entry's
// state is the game itself, so Back and Forward work whether or not the back end answers.

import { load } from "./game.js";
import { example, loadLink, searchOf } from "./link.js";
import { Problem } from "./problem.js";
import { session } from "./session.js";

/** @import { Game } from "./game.js" */

/**
 * Returns the game in the URL. If it is refused, the example stands in, so that
 * there is a board, and the link stays as it is, so that it can be mended.
 * @param {AbortSignal} signal
 * @returns {Promise<Game>}
 */
async function readAddress(signal) {
  const { search } = location;
  try {
    return await loadLink(search, signal);
  } catch (error) {
    if (!(error instanceof Problem && error.kind === "refused")) throw error;
    return { ...(await load(example, signal)), badLink: { search, problem: new Problem("badLink", error.detail) } };
  }
}

/** Opens the game in the URL, now and after Back or Forward. */
export function followAddress() {
  history.scrollRestoration = "manual"; // a game that opens brings the board into view
  addEventListener("popstate", ({ state }) => session.open(state ? () => state : readAddress));
  session.start(async (signal) => {
    const game = await readAddress(signal);
    // After a reload, the entry still has what a link does not say.
    const { entry, finished, pasted } = history.state ?? game;
    return { ...game, entry, finished, pasted };
  });
}

/** @type {(game: Game) => string} */
const addressOf = (game) => new URL(game.badLink?.search ?? searchOf(game), location.href).search;

/**
 * @param {"pushState" | "replaceState"} method
 * @param {Game} game
 * @param {Game} [owner] the game that the entry is borrowed from
 */
function store(method, game, owner) {
  history[method]({ ...game, before: undefined, edit: undefined, owner }, "", addressOf(game));
}

/**
 * An entry that has been added cannot be taken back, and an edit may come to nothing. So the
 * open editor only borrows the entry of the game that it began from, and gives it back after.
 * @param {Game} game
 */
function record(game) {
  const owner = history.state?.owner;
  if (game.edit) return store("replaceState", game, owner ?? history.state);
  if (owner) store("replaceState", owner);
  const isNew = history.state && history.state.entry !== game.entry && addressOf(game) !== location.search;
  store(isNew ? "pushState" : "replaceState", game);
}

/** @type {number | undefined} */
let retry;

/** @param {Game} game */
export function writeAddress(game) {
  clearTimeout(retry);
  try {
    record(game);
  } catch {
    // Browsers ration these calls, and a key held down uses the ration up. Some throw,
    // and some ignore the call.
  }
  if (addressOf(game) !== location.search) retry = setTimeout(writeAddress, 1000, game);
}
