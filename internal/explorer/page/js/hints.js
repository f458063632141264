// The Hints switch. With it off, no key is graded until the board is clear, and the best line
// and the heat map each wait to be asked for, anew for each board.

import { find, findAs } from "./dom.js";
import { session } from "./session.js";
import { preferences } from "./storage.js";

/** @import { Game } from "./game.js" */

const panels = /** @type {const} */ (["line", "heat"]);
const toggle = findAs("hints", HTMLInputElement);
/** @type {Map<string, string>} The board for which each panel was asked for. */
const asked = new Map();

export const hintsAreOn = () => preferences.get("hints") !== "false";

/** @type {(game: Game) => boolean} Whether anything may tell a good key from a bad one. */
export const isGraded = (game) => hintsAreOn() || game.finished;

/** @type {(panel: typeof panels[number], game: Game) => boolean} */
export const shows = (panel, game) => hintsAreOn() || asked.get(panel) === String(game.start.board);

/** @type {(game: Game) => number} How many keys of the line may be seen. */
export const reach = (game) => (shows("line", game) ? game.line.length : Math.max(game.own, game.at));

toggle.onchange = () => {
  asked.clear();
  preferences.set("hints", String(toggle.checked));
  session.onchange();
};
for (const panel of panels) {
  find(`show-${panel}`).onclick = () => {
    asked.set(panel, String(session.game?.start.board));
    session.onchange();
    find(panel).querySelector("button")?.focus({ preventScroll: true });
  };
}

/** @param {Game} game */
export function drawHints(game) {
  toggle.checked = hintsAreOn();
  for (const panel of panels) find(`show-${panel}`).hidden = shows(panel, game);
}
