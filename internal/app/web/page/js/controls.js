// The buttons that move along the line: Restart, Undo, Next and Watch.

import { enable, find, write } from "./dom.js";
import { say } from "./language.js";

/** @import { Editor } from "./editor.js" */
/** @import { Game } from "./game.js" */
/** @import { Hints } from "./hints.js" */
/** @import { Session } from "./session.js" */

const stepMilliseconds = 550;

export class Controls {
  /** @type {symbol | undefined} Stands for the run under way, while the line plays by itself. */
  #watching;
  #session;
  #editor;
  #hints;

  /**
   * @param {Session} session
   * @param {Editor} editor
   * @param {Hints} hints
   */
  constructor(session, editor, hints) {
    this.#session = session;
    this.#editor = editor;
    this.#hints = hints;
    const inPlay = (/** @type {() => void} */ act) => () => editor.active || act();
    find("restart").onclick = inPlay(() => session.look(() => 0));
    find("undo").onclick = () => (editor.active ? editor : session).undo();
    find("next").onclick = inPlay(() => session.look((game) => this.#next(game)));
    find("watch").onclick = inPlay(() => (this.#watching ? this.pause() : this.#watch()));
    // Any other button is the visitor taking over. A key of the line must not be redrawn
    // between press and release, so the press is enough.
    const takeOver = (/** @type {Event} */ { target }) => {
      if (target instanceof Element && target.closest("button:not(#watch)")) this.pause();
    };
    for (const type of ["pointerdown", "click"]) document.addEventListener(type, takeOver, { capture: true });
  }

  /** @param {Game} game */
  #next(game) {
    return Math.min(game.at + 1, this.#hints.reach(game));
  }

  /** Steps to the end of the line, from the start if it is there already. */
  async #watch() {
    const run = (this.#watching = Symbol());
    write("watch", say.pause);
    // Each step waits for the one before, and checks again when its turn comes, so that
    // none is left in the queue to play after Pause.
    while (this.#watching === run) {
      const stepped = await this.#session.look((game) => {
        if (this.#watching !== run) return game.at;
        const reach = this.#hints.reach(game);
        const place = game.at < reach ? game.at + 1 : 0;
        if (place === reach) this.pause();
        return place;
      });
      if (!stepped && this.#watching === run) this.pause();
      await new Promise((resolve) => setTimeout(resolve, stepMilliseconds));
    }
  }

  pause() {
    this.#watching = undefined;
    write("watch", say.watch);
  }

  /** @param {Game} game */
  draw(game) {
    const { active, canUndo } = this.#editor;
    write("next", game.at < game.own ? say.redo : say.next);
    write("watch", this.#watching ? say.pause : say.watch);
    enable("restart", game.at > 0);
    enable("undo", active ? canUndo : game.at > 0 || game.before !== undefined);
    enable("next", !active && this.#next(game) > game.at);
    enable("watch", !active && this.#hints.reach(game) > 0);
  }
}
