// The Hints switch. With it off, the best line and the heat map each wait to be asked for,
// anew for each board.

import { find, findAs } from "./dom.js";
import { storage } from "./storage.js";

/** @import { Game } from "./game.js" */
/** @import { Session } from "./session.js" */

const panels = /** @type {const} */ (["line", "heat"]);

export class Hints {
  #switch = findAs("hints", HTMLInputElement);
  /** @type {Map<string, string>} The board for which each panel was asked for. */
  #asked = new Map();

  /**
   * @param {Session} session
   * @param {() => void} onchange
   */
  constructor(session, onchange) {
    this.#switch.checked = storage()?.getItem("hints") !== "false";
    this.#switch.onchange = () => {
      this.#asked.clear();
      onchange();
      storage()?.setItem("hints", String(this.on));
    };
    for (const panel of panels) {
      find(`show-${panel}`).onclick = () => {
        this.#asked.set(panel, String(session.game?.start.board));
        onchange();
        find(panel).querySelector("button")?.focus({ preventScroll: true });
      };
    }
  }

  get on() {
    return this.#switch.checked;
  }

  /**
   * @param {typeof panels[number]} panel
   * @param {Game} game
   */
  shows(panel, game) {
    return this.on || this.#asked.get(panel) === String(game.start.board);
  }

  /**
   * Returns how many keys of the game's line may be seen.
   * @param {Game} game
   */
  reach(game) {
    return this.shows("line", game) ? game.line.length : Math.max(game.own, game.at);
  }

  /** @param {Game} game */
  draw(game) {
    for (const panel of panels) find(`show-${panel}`).hidden = this.shows(panel, game);
  }
}
