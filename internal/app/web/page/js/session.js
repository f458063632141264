// The game on the page, and the queue that every change to it goes through.

import { look, newEntry, play } from "./game.js";
import { Problem } from "./problem.js";

/** @import { Game } from "./game.js" */

/** @typedef {"look" | "play" | "open"} Change A new place, new keys or cards, or another game. */
/** @typedef {(game: Game, signal: AbortSignal) => Promise<Game> | Game} Task */

/** A reply that comes sooner is not worth a notice. */
const slowMilliseconds = 400;

export class Session {
  /** @type {Game | undefined} There is none until the first one opens. */
  game;

  /** @type {(game: Game, change: Change) => void} */
  onchange = () => {};
  /** @type {(problem: Problem) => void} */
  onproblem = () => {};
  /** @type {(waiting: boolean) => void} */
  onwait = () => {};

  #tail = Promise.resolve(true);
  #work = new AbortController();

  /**
   * Runs task after those before it, so that keys count in order however fast they come.
   * @param {Change} change
   * @param {(signal: AbortSignal) => Promise<Game> | Game | undefined} task
   * @returns {Promise<boolean>} whether it took effect
   */
  #enqueue(change, task) {
    const { signal } = this.#work;
    return (this.#tail = this.#tail.then(async () => {
      if (signal.aborted) return false;
      const slow = setTimeout(this.onwait, slowMilliseconds, true);
      try {
        const game = await task(signal);
        if (signal.aborted || !game) return false;
        this.game = game;
        this.onchange(game, change);
        return true;
      } catch (error) {
        if (signal.aborted) return false;
        this.#drop(); // the keys that wait were meant for a position that never came
        if (error instanceof Problem) this.onproblem(error);
        else reportError(error);
        return false;
      } finally {
        clearTimeout(slow);
        this.onwait(false);
      }
    }));
  }

  /** Drops the tasks that wait, and the replies that are on their way. */
  #drop() {
    this.#work.abort();
    this.#work = new AbortController();
  }

  /**
   * Opens another game, in place of any work under way.
   * @param {(signal: AbortSignal) => Promise<Game> | Game} source
   */
  open(source) {
    this.#drop();
    return this.#enqueue("open", source);
  }

  /**
   * Replaces the game by what task makes of it, once the earlier changes are done.
   * @param {Change} change
   * @param {Task} task
   */
  change(change, task) {
    return this.#enqueue(change, (signal) => this.game && task(this.game, signal));
  }

  /** @param {string} key */
  press(key) {
    this.change("play", (game, signal) => play(game, key, signal));
  }

  /** @param {(game: Game) => number} place */
  look(place) {
    return this.change("look", (game) => look(game, place(game)));
  }

  /** Goes back a key, or to the game before an edit. */
  undo() {
    this.change("look", (game) => (game.at === 0 && game.before ? { ...game.before, entry: newEntry() } : look(game, game.at - 1)));
  }

  /** Goes on a key, but not past the player's own. */
  redo() {
    this.look(({ at, own }) => (at < own ? at + 1 : at));
  }
}
