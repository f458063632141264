// The heat map: the fewest keys from the start, with the cursor on each of the 16 cells.

import { cells, coordinates, cursorOf } from "./cells.js";
import { find, make, set } from "./dom.js";
import { begin, look } from "./game.js";
import { say } from "./language.js";

/** @import { Game } from "./game.js" */
/** @import { Hints } from "./hints.js" */
/** @import { Session } from "./session.js" */

/** The last of the shades in panels.css. */
const hottest = 5;

/**
 * @param {Session} session
 * @param {Hints} hints
 * @returns {(game: Game) => void} draws it
 */
export function mountHeat(session, hints) {
  const buttons = cells.map((cell) => {
    const button = make("button", { type: "button" });
    button.onclick = () =>
      session.change("open", async (game, signal) =>
        cell === cursorOf(game.start) ? look(game, 0) : { ...(await begin({ ...game.start, ...coordinates(cell) }, signal)), before: game },
      );
    return button;
  });
  find("heat").append(...buttons);

  return (game) => {
    const { heat, start } = game;
    const least = Math.min(...heat);
    find("heat").hidden = !hints.shows("heat", game);
    buttons.forEach((button, cell) => {
      const { r, c } = coordinates(cell);
      button.textContent = String(heat[cell]);
      set(button, {
        "aria-label": `${say.cell(r, c)}: ${say.keys(heat[cell])}`,
        "aria-current": cell === cursorOf(start),
        "data-heat": Math.min(heat[cell] - least, hottest),
      });
    });
  };
}
