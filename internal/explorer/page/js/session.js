// The page's state: one game, the work that waits for the back end, and what went wrong.
//
// Input belongs to the game that was on show when it was given, and never reaches another:
//
//   - Keys and the editor's clicks wait their turn, so they mean the same however slow the
//     replies are. A failure drops them all, and so does whatever changes the game at once.
//   - While another game is being opened, the one on show is locked and takes no input.
//
// Any wait can be cancelled. Its task learns of that from its signal.

import { pressInEditor, undoInEditor } from "./edit.js";
import { goBack, look, play } from "./game.js";
import { Problem } from "./problem.js";

/** @import { Game } from "./game.js" */
/** @typedef {(signal: AbortSignal) => Promise<Game> | Game} Task */

/** A reply that comes sooner is not worth a notice. */
const slowMilliseconds = 400;

class Session {
  /** @type {Game | undefined} There is none until the first one opens. */
  game;
  /** @type {Problem | undefined} */
  problem;
  /** @type {(() => void) | undefined} Opens the game that the back end failed to, if nothing was done since. */
  retry;
  /** Draws the page. */
  onchange = () => {};

  /** @type {Task[]} What opens the first game, until it is open. */
  #first = [];
  /** @type {Task[]} The first is under way. */
  #tasks = [];
  #opening = false;
  #slow = false;
  #work = new AbortController();

  get busy() {
    return this.#tasks.length > 0;
  }

  get locked() {
    return this.busy && this.#opening;
  }

  get slow() {
    return this.busy && this.#slow;
  }

  /**
   * Runs tasks in place of any that wait, and those that are added meanwhile.
   * @param {Task[]} tasks
   */
  async #run(tasks, { opening = false } = {}) {
    this.#work.abort();
    const { signal } = (this.#work = new AbortController());
    this.#tasks = tasks;
    this.#opening = opening;
    this.#slow = false;
    this.retry = undefined;
    const timer = setTimeout(() => {
      if (signal.aborted) return;
      this.#slow = true;
      this.onchange();
    }, slowMilliseconds);
    try {
      if (opening) this.onchange();
      while (tasks.length > 0) {
        const game = await tasks[0](signal);
        if (signal.aborted) return;
        tasks.shift();
        this.#accept(game);
      }
    } catch (error) {
      if (!signal.aborted) this.#fail(error);
    } finally {
      clearTimeout(timer);
    }
  }

  /** @param {Game} game */
  #accept(game) {
    const last = this.game;
    this.game = game;
    this.#first = [];
    // A key that was pressed in the editor is not one to play, nor the other way round.
    if (!game.edit !== !last?.edit) this.#tasks.length = 0;
    if (game.start !== last?.start || game.at !== last.at) this.report(game.badLink?.problem);
    else this.onchange();
  }

  /** @param {unknown} error */
  #fail(error) {
    const tasks = this.#tasks.splice(0);
    if (!(error instanceof Problem)) throw error;
    const retry = () => {
      this.problem = undefined;
      this.#run(tasks, { opening: true });
    };
    // Keys get no retry: after one has failed, nobody can tell which of the next were meant to follow it.
    this.report(error, this.#opening && ["offline", "notLoaded"].includes(error.kind) ? retry : undefined);
  }

  /**
   * @param {Problem | undefined} problem takes the place of the one on show
   * @param {() => void} [retry]
   */
  report(problem, retry) {
    this.problem = problem;
    this.retry = retry;
    this.onchange();
  }

  /**
   * Opens the first game. No other takes its place, so that there is a board even if that other is refused.
   * @param {Task} source
   */
  start(source) {
    this.#first = [source];
    this.#run([source], { opening: true });
  }

  /**
   * Opens another game, in place of any work under way.
   * @param {Task} source
   */
  open(source) {
    this.#run([...this.#first, source], { opening: true });
  }

  /** Drops whatever waits, and leaves the game on show as it is. */
  cancel() {
    this.#run([]);
    this.onchange();
  }

  /**
   * Replaces the game by what change makes of it, once the earlier changes are done.
   * @param {(game: Game, signal: AbortSignal) => Promise<Game> | Game} change
   */
  change(change) {
    if (!this.game || this.locked) return;
    /** @type {Task} */
    const task = (signal) => change(/** @type {Game} */ (this.game), signal);
    if (this.busy) this.#tasks.push(task);
    else this.#run([task]);
  }

  /** @param {(game: Game) => Game} change needs no back end, and so does not wait its turn */
  changeNow(change) {
    if (!this.game || this.locked) return;
    this.game = change(this.game);
    this.cancel();
  }

  /** @param {string} key */
  press(key) {
    this.change((game, signal) => (game.edit ? pressInEditor(game, game.edit, key, signal) : play(game, key, signal)));
  }

  /** @param {(game: Game) => number} place */
  look(place) {
    if (!this.game?.edit) this.changeNow((game) => look(game, place(game)));
  }

  /** Takes back the last key or click, even one that still waits, or else what led to this game. */
  undo() {
    if (this.locked) return;
    if (this.#tasks.length > 1) return void this.#tasks.pop();
    if (this.busy) return this.cancel();
    this.changeNow((game) => {
      if (game.edit) return undoInEditor(game, game.edit);
      return game.at === 0 ? goBack(game) : look(game, game.at - 1);
    });
  }
}

export const session = new Session();
