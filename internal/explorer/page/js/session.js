// The page's state: one game, the changes that wait for the back end, and what went wrong.
//
// A change is a task that makes a new game of the last one. Tasks run in order, and each sees
// only the game that it is given, so keys and clicks mean the same however slow the replies are.
// Looking is no task: it acts at once on the game on show, and drops whatever waits.

import { pressInEditor, undoInEditor } from "./edit.js";
import { look, newEntry, play } from "./game.js";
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
  /** @type {(() => void) | undefined} Runs the tasks again that a failure of the back end dropped. */
  retry;
  /** Draws the page. */
  onchange = () => {};

  /** @type {Task[]} The first is under way. */
  #tasks = [];
  #work = new AbortController();
  #slow = false;

  get busy() {
    return this.#tasks.length > 0;
  }

  get slow() {
    return this.busy && this.#slow;
  }

  /**
   * Runs tasks in place of any that wait, and those that are added meanwhile.
   * @param {Task[]} tasks
   */
  async #run(tasks) {
    this.#work.abort();
    const { signal } = (this.#work = new AbortController());
    this.#tasks = tasks;
    this.#slow = false;
    const timer = setTimeout(() => {
      if (signal.aborted) return;
      this.#slow = true;
      this.onchange();
    }, slowMilliseconds);
    try {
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
    const moved = game.start !== this.game?.start || game.at !== this.game.at;
    this.game = game;
    if (moved) this.report(game.badLink?.problem);
    else this.onchange();
  }

  /** @param {unknown} error */
  #fail(error) {
    const { game } = this;
    const tasks = this.#tasks.splice(0); // they were meant for a position that never came
    if (!(error instanceof Problem)) throw error;
    const retry = () => {
      this.game = game;
      this.#run(tasks);
      this.report(undefined);
    };
    this.report(error, ["offline", "notLoaded"].includes(error.kind) ? retry : undefined);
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
   * Opens another game, in place of any work under way.
   * @param {Task} source
   */
  open(source) {
    this.#run([source]);
  }

  /**
   * Replaces the game by what change makes of it, once the earlier changes are done.
   * @param {(game: Game, signal: AbortSignal) => Promise<Game> | Game} change
   */
  change(change) {
    /** @type {Task} */
    const task = (signal) => change(/** @type {Game} */ (this.game), signal);
    if (this.busy) this.#tasks.push(task);
    else if (this.game) this.#run([task]);
  }

  /** @param {string} key */
  press(key) {
    this.change((game, signal) => (game.edit ? pressInEditor(game, game.edit, key, signal) : play(game, key, signal)));
  }

  /** @param {(game: Game) => Game} change needs no back end */
  #changeNow(change) {
    if (!this.game) return;
    this.#run([]);
    this.game = change(this.game);
    this.onchange();
  }

  /** @param {(game: Game) => number} place */
  look(place) {
    if (!this.game?.edit) this.#changeNow((game) => look(game, place(game)));
  }

  /** Takes back the last key or click, even one that still waits, or else the edit before them. */
  undo() {
    if (this.#tasks.length > 1) return void this.#tasks.pop();
    const { busy } = this;
    this.#changeNow((game) => {
      if (busy) return game;
      if (game.edit) return undoInEditor(game, game.edit);
      return game.at === 0 && game.before ? { ...game.before, entry: newEntry() } : look(game, game.at - 1);
    });
  }
}

export const session = new Session();
