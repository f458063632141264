// The heat map: the fewest keys with the cursor on each of the 16 cells.

import { cells, cursorOf, place } from "./cells.js";
import { find, make, set } from "./dom.js";
import { say } from "./language.js";

/** @import { Session } from "./session.js" */

/** The last of the shades in panels.css. */
const hottest = 5;

/**
 * @param {Session} session
 * @returns {() => void} draws it
 */
export function mountHeat(session) {
  const buttons = cells.map((cell) => {
    const button = make("button", { type: "button" });
    button.onclick = () => session.edit((position) => ({ ...position, ...place(cell) }));
    return button;
  });
  find("heat").append(...buttons);

  return () => {
    const { heat, position } = session.now;
    const least = Math.min(...heat);
    buttons.forEach((button, cell) => {
      const { r, c } = place(cell);
      button.textContent = String(heat[cell]);
      set(button, {
        "aria-label": `${say.cell(r, c)}: ${say.keys(heat[cell])}`,
        "aria-current": cell === cursorOf(position),
        "data-heat": Math.min(heat[cell] - least, hottest),
      });
    });
  };
}
