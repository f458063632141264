// The heat map: the fewest keys from the start, with the cursor on each of the 16 cells.

import { cells, coordinates, cursorOf } from "./cells.js";
import { find, make, set } from "./dom.js";
import { closeEditor } from "./edit.js";
import { begin, look } from "./game.js";
import { shows } from "./hints.js";
import { say } from "./language.js";
import { turnToBoard } from "./screen.js";
import { session } from "./session.js";

/** @import { Game } from "./game.js" */

/** The last of the shades in panels.css. */
const hottest = 5;

const buttons = cells.map((cell) => {
  const button = make("button", { type: "button" });
  button.onclick = () => {
    turnToBoard();
    const before = closeEditor(/** @type {Game} */ (session.game));
    session.open(async (signal) => {
      if (cell === cursorOf(before.start)) return look(before, 0);
      return { ...(await begin({ ...before.start, ...coordinates(cell) }, signal)), before };
    });
  };
  return find("heat").appendChild(button);
});

/** @param {Game} game */
export function drawHeat(game) {
  const { heat, start } = game;
  const least = Math.min(...heat);
  find("heat").hidden = !shows("heat", game);
  buttons.forEach((button, cell) => {
    const { r, c } = coordinates(cell);
    button.textContent = String(heat[cell]);
    set(button, {
      "aria-label": `${say.cell(r, c)}: ${say.keys(heat[cell])}`,
      "aria-current": cell === cursorOf(start),
      "data-heat": Math.min(heat[cell] - least, hottest),
    });
  });
}
