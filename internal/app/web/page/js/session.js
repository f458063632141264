// The game in progress, and the queue that every change to it goes through.

import * as api from "./api.js";
import { cells, place } from "./cells.js";

/** @import { Analysis, Move, Position } from "./api.js" */

/**
 * All that the page shows of one position.
 * @typedef {object} Frame
 * @property {Position} position
 * @property {number} value the fewest keys from it
 * @property {Move[]} moves the nine keys
 * @property {Move[]} line the best line
 * @property {number[]} heat the value with the cursor on each cell
 */

/** @typedef {(signal: AbortSignal) => Promise<void> | void} Task */

/**
 * @param {Analysis} hint
 * @param {AbortSignal} signal
 * @returns {Promise<Frame>}
 */
async function frameOf({ position, min_keys, moves }, signal) {
  const [line, answers] = await Promise.all([
    api.explain(position, signal),
    api.queryAll(cells.map((cell) => ({ ...position, ...place(cell) })), signal),
  ]);
  return { position, value: min_keys, moves, line: line.moves, heat: answers.map((a) => a.min_keys) };
}

export class Session {
  /** @type {Frame[]} The start, and the position after each key played. */
  frames = [];
  /** @type {Move[]} */
  played = [];

  onchange = () => {};
  /** Called when there is a new start, before onchange. */
  onopen = () => {};
  /** @type {(error: unknown) => void} */
  onerror = () => {};

  #tail = Promise.resolve();
  #work = new AbortController();

  get start() {
    return this.frames[0];
  }

  get now() {
    return this.frames[this.played.length];
  }

  get lost() {
    return this.played.reduce((sum, move) => sum + move.lost, 0);
  }

  /**
   * Runs task after those before it, so that keys count in order however fast they come.
   * @param {Task} task
   */
  #enqueue(task, onerror = this.onerror) {
    const { signal } = this.#work;
    this.#tail = this.#tail.then(async () => {
      try {
        signal.throwIfAborted();
        await task(signal);
        this.onchange();
      } catch (error) {
        if (signal.aborted) return;
        this.#drop(); // the keys that wait were meant for a position that never came
        onerror(error);
      }
    });
  }

  /** Drops the tasks that wait, and the replies that are on their way. */
  #drop() {
    this.#work.abort();
    this.#work = new AbortController();
  }

  /**
   * @param {Analysis} hint
   * @param {AbortSignal} signal
   */
  async #begin(hint, signal) {
    this.frames = [await frameOf(hint, signal)];
    this.played = [];
    this.onopen();
  }

  /**
   * Starts anew from the position that source finds, in place of any work under way.
   * @param {(signal: AbortSignal) => Promise<Analysis>} source
   */
  load(source, onerror = this.onerror) {
    this.#drop();
    this.#enqueue(async (signal) => this.#begin(await source(signal), signal), onerror);
  }

  /** @param {Position} position */
  open(position) {
    this.load((signal) => api.hint(api.paramsOf(position), signal));
  }

  /**
   * Starts anew from what change makes of the position on the board, if it makes anything.
   * @param {(position: Position) => Position | undefined} change
   */
  edit(change) {
    this.#enqueue(async (signal) => {
      const position = change(this.now.position);
      if (position) await this.#begin(await api.hint(api.paramsOf(position), signal), signal);
    });
  }

  /**
   * @param {string} key
   * @param {AbortSignal} signal
   */
  async #play(key, signal) {
    const move = this.now.moves.find((m) => m.key === key);
    if (!move || this.now.value === 0) return;
    this.frames.push(await frameOf(await api.hint(api.paramsOf(move.position), signal), signal));
    this.played.push(move);
  }

  /** @param {string} key */
  press(key) {
    this.#enqueue((signal) => this.#play(key, signal));
  }

  /**
   * Goes back through the keys played, or on along the best line.
   * @param {(played: number) => number} target how many keys are to have been played
   */
  seek(target) {
    this.#enqueue(async (signal) => {
      const count = Math.max(0, target(this.played.length));
      this.played.splice(count);
      this.frames.splice(count + 1);
      while (this.played.length < count && this.now.line.length > 0) {
        await this.#play(this.now.line[0].key, signal);
        this.onchange();
      }
    });
  }

  undo() {
    this.seek((played) => played - 1);
  }

  step() {
    this.seek((played) => played + 1);
  }
}
