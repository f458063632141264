// The package's calls, which index.d.ts describes. Every answer and every rule of the game is
// the Go program's.

import { Program, Question, Refusal } from "./program.js";
import { bytesOf, given, numbers, optionText, pack, positionSize, stateSize, typeOf, unpack, wrong } from "./values.js";

/** @import * as types from "./index.js" */

/** @type {typeof types.KEYS} */
export const KEYS = Object.freeze(["up", "down", "left", "right", "ctrl+up", "ctrl+down", "ctrl+left", "ctrl+right", "enter"]);

/** @type {Map<unknown, number>} Each key's index, by its name and by itself. */
const keyIndex = new Map(KEYS.flatMap((name, i) => /** @type {[unknown, number][]} */ ([[name, i], [i, i]])));

/** minKeysMany sends so many positions at a time, so that the program's memory need not hold them all. */
const chunkRows = 2048;

/** @type {typeof types.load} */
export async function load(options = {}) {
  given(options, ["wasm"]);
  // Bundlers look for this form. The path is also the name under which the package exports the
  // file, so it is still found after Vite's development server has moved this module.
  const { wasm = new URL("cardmatch/cardmatch.wasm", import.meta.url) } = options;
  const bytes = bytesOf(wasm);
  try {
    return callsOf(await Program.start(bytes ?? (await download(String(wasm)))));
  } catch (cause) {
    const from = bytes ? "these bytes" : wasm;
    throw new Error(`cardmatch.wasm did not load from ${from}; give load({ wasm }) its URL or its bytes. ${cause}`, { cause });
  }
}

/**
 * @param {string} url
 * @returns {Promise<BufferSource>}
 */
async function download(url) {
  // Node's fetch reads no files. There, what has no scheme is a path.
  const isPath = !/^\w\w+:/.test(url) && typeOf(Reflect.get(globalThis, "process")) === "process";
  if (isPath || url.startsWith("file:")) {
    const files = "node:fs/promises"; // in a variable, so that no bundler looks for it
    return (await import(/* @vite-ignore */ /* webpackIgnore: true */ files)).readFile(isPath ? url : new URL(url));
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response.arrayBuffer();
}

/**
 * @param {Program} program
 * @returns {types.Cardmatch}
 */
function callsOf(program) {
  const state = new Uint8Array(stateSize);
  const stateAndKey = new Uint8Array(stateSize + 1);
  /** No line is longer, since a value is a byte. */
  const answer = new Uint8Array(256);

  /** @type {(question: number, position: types.PositionLike) => number} Fills answer, and returns how far. */
  const ask = (question, position) => program.one(question, pack(position, state), answer);

  /**
   * Returns a key's index. The program reads other spellings, such as "ArrowUp".
   * @param {unknown} key
   * @param {number} [nth] of a list, from 1
   * @returns {number}
   */
  function indexOf(key, nth) {
    const index = keyIndex.get(key) ?? (typeof key === "string" ? program.text("key", {}, JSON.stringify([key])) : undefined);
    if (index === undefined) throw wrong(nth ? `key ${nth}` : "the key", key, `one of ${KEYS.join(" ")}, or its index`);
    return index;
  }

  return {
    minKeys(position) {
      ask(Question.minKeys, position);
      return answer[0];
    },

    minKeysAfter: (position) => numbers(answer, ask(Question.after, position)),

    solve: (position) => numbers(answer, ask(Question.line, position)).map((key) => KEYS[key]),

    canonical(position) {
      ask(Question.canonical, position);
      return unpack(answer);
    },

    press(position, key) {
      stateAndKey[stateSize] = indexOf(key);
      program.one(Question.press, pack(position, stateAndKey), answer);
      return unpack(answer);
    },

    losses(position, keys) {
      const list = typeof keys === "string" ? program.text("keys", {}, keys) : keys;
      if (!Array.isArray(list) && typeOf(list) !== "Uint8Array") throw wrong("keys", keys, "an array of keys, or their names in one text");
      const game = pack(position, new Uint8Array(stateSize + list.length));
      for (let i = 0; i < list.length; i++) game[stateSize + i] = indexOf(list[i], i + 1);
      // The program has read the game before it writes.
      return numbers(game, program.one(Question.losses, game, game));
    },

    parse(text) {
      if (typeof text !== "string") throw wrong("the text", text, "a string");
      return program.text("position", {}, text);
    },

    minKeysMany(positions) {
      if (typeOf(positions) !== "Uint8Array") throw wrong("positions", positions, "a Uint8Array");
      if (positions.length % positionSize !== 0) throw wrong("positions.length", positions.length, `${positionSize} bytes for each position`);
      const values = new Uint8Array(positions.length / positionSize);
      for (let first = 0; first < values.length; first += chunkRows) {
        const chunk = positions.subarray(first * positionSize, (first + chunkRows) * positionSize);
        try {
          program.many(chunk, values.subarray(first));
        } catch (error) {
          throw error instanceof Refusal ? new Error(`position ${first + error.row}: ${error.message}`) : error;
        }
      }
      return values;
    },

    sample(options = {}) {
      const texts = given(options, ["count", "pairs", "keys", "distinct", "seed"]).map(([name, value]) => [name, optionText(name, value)]);
      return program.text("sample", Object.fromEntries(texts));
    },

    histogram: (pairs) => program.text("histogram", { pairs: optionText("pairs", pairs) }),

    build(maxPairs) {
      program.text("build", {}, maxPairs === undefined ? "" : optionText("maxPairs", maxPairs));
    },

    open(table) {
      const bytes = bytesOf(table);
      if (!bytes) throw wrong("the table", table, "a table file's bytes, as a Uint8Array or an ArrayBuffer");
      program.text("open", {}, bytes);
    },
  };
}
