// Turns the caller's values into the program's bytes and text, and back. A value is refused here
// only if it cannot be carried as it is. What a position or an option may be, the program says.

/** @import { Position, PositionLike } from "./index.js" */

/** The 16 cells in reading order, and the cursor's row and column. */
export const positionSize = 18;
/** A position, and then the row and column of the face-up card. */
export const stateSize = 20;
/** Stands in both of those if no card is face up. */
const none = 255;

/**
 * Names a value in an error.
 * @param {unknown} value
 */
export function show(value) {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (typeof value === "bigint") return `${value}n`;
  if (Array.isArray(value)) return `an array of ${value.length}`;
  return Object(value) === value ? `of the type ${value?.constructor?.name ?? "Object"}` : String(value);
}

/** @type {(name: string, value: unknown, wanted: string) => TypeError} */
export const wrong = (name, value, wanted) => new TypeError(`${name} is ${show(value)}; it takes ${wanted}`);

/** @type {(value: unknown) => boolean} A byte array would take 1.5, 257 or "1" as 1. */
const isByte = (value) => typeof value === "number" && (value & 255) === value;

/** @type {(value: any, length: number) => boolean} */
const isList = (value, length) => typeof value === "object" && value?.length === length;

/**
 * Writes a position at the start of bytes, as a state.
 * @param {PositionLike} position
 * @param {Uint8Array} bytes
 */
export function pack(position, bytes) {
  if (position?.board === undefined) throw wrong("the position", position, "{ board, r, c }, which parse makes of a text");
  const { board, r, c, face_up: up } = position;
  if (!isList(board, 4)) throw wrong("board", board, "4 rows of 4 cells");
  for (let row = 0; row < 4; row++) {
    const cells = board[row];
    if (!isList(cells, 4)) throw wrong(`board[${row}]`, cells, "4 cells");
    for (let col = 0; col < 4; col++) {
      const cell = cells[col];
      if (!isByte(cell)) throw wrong(`board[${row}][${col}]`, cell, "0 (empty) or a picture from 1 to 255");
      bytes[4 * row + col] = cell;
    }
  }
  if (!isByte(r)) throw wrong("r", r, "a row from 0 to 3");
  if (!isByte(c)) throw wrong("c", c, "a column from 0 to 3");
  bytes[16] = r;
  bytes[17] = c;

  // To pass over this slip would answer for another position.
  if ("faceUp" in position) throw new TypeError("a position has no faceUp; write face_up");
  if (up === undefined || up === null) {
    bytes[18] = bytes[19] = none;
    return bytes;
  }
  if (!isList(up, 2)) throw wrong("face_up", up, "[row, column]");
  for (let i = 0; i < 2; i++) {
    if (!isByte(up[i]) || up[i] === none) throw wrong(`face_up[${i}]`, up[i], "a number from 0 to 3");
    bytes[18 + i] = up[i];
  }
  return bytes;
}

/**
 * @param {Uint8Array} b starts with a state
 * @returns {Position}
 */
export function unpack(b) {
  /** @type {(at: number) => number[]} */
  const row = (at) => [b[at], b[at + 1], b[at + 2], b[at + 3]];
  const board = [row(0), row(4), row(8), row(12)];
  return b[18] === none ? { board, r: b[16], c: b[17] } : { board, r: b[16], c: b[17], face_up: [b[18], b[19]] };
}

/**
 * Returns the first bytes as an array. Array.from takes several times as long.
 * @param {Uint8Array} bytes
 * @param {number} count
 */
export function numbers(bytes, count) {
  const list = [];
  for (let i = 0; i < count; i++) list.push(bytes[i]);
  return list;
}

/** @type {(value: unknown) => string} Unlike instanceof, this knows the arrays of another frame or test sandbox. */
export const typeOf = (value) => Object.prototype.toString.call(value).slice("[object ".length, -1);

/**
 * Returns the bytes of a file, or undefined for any other value.
 * @param {any} value
 * @returns {Uint8Array<ArrayBuffer> | undefined}
 */
export function bytesOf(value) {
  if (typeOf(value) === "ArrayBuffer") return new Uint8Array(value);
  return typeOf(value) === "Uint8Array" ? value : undefined;
}

/**
 * Writes an option as the command takes it: a range [3, 5] as "3-5".
 * @param {string} name
 * @param {unknown} value
 * @returns {string}
 */
export function optionText(name, value) {
  if (Array.isArray(value) && value.length === 2) return `${optionText(name, value[0])}-${optionText(name, value[1])}`;
  if (Number.isInteger(value) && !Number.isSafeInteger(value)) throw wrong(name, value, "a BigInt from 2 ** 53 on, where a number is not exact");
  if (Object(value) === value || value === "") throw wrong(name, value, "a number");
  return String(value);
}

/**
 * Returns the options that were given. A misspelt seed would give other draws, so it is refused.
 * @template {object} T
 * @param {T} options
 * @param {string[]} names
 */
export function given(options, names) {
  if (typeOf(options) !== "Object") throw wrong("the argument", options, `{ ${names.join(", ")} }`);
  const entries = Object.entries(options).filter(([, value]) => value !== undefined);
  for (const [name] of entries) {
    if (!names.includes(name)) throw new TypeError(`${show(name)} is not an option here; there are only { ${names.join(", ")} }`);
  }
  return entries;
}
