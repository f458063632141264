/** The names of the nine keys, in the order of {@link Cardmatch.minKeysAfter}. */
export const KEYS: readonly ["up", "down", "left", "right", "ctrl+up", "ctrl+down", "ctrl+left", "ctrl+right", "enter"];

export type Key = (typeof KEYS)[number];

/** A key as the calls take it: its name, another spelling such as "ArrowUp", or its index in {@link KEYS}. */
export type KeyLike = Key | (string & {}) | number;

/** A position, as the command writes it in JSON. Rows and columns count from 0. */
export interface Position {
  /** Four rows of four cells. A cell is 0 if it is empty, or else a picture from 1 to 255, which is on two cards. */
  board: number[][];
  /** The cursor's row. */
  r: number;
  /** The cursor's column. */
  c: number;
  /** The row and column of the card that is face up, if one is. */
  face_up?: [number, number];
}

/** A {@link Position} as the calls take it. They never change it. */
export interface PositionLike {
  readonly board: ArrayLike<ArrayLike<number>>;
  readonly r: number;
  readonly c: number;
  readonly face_up?: ArrayLike<number> | null | undefined;
}

/** A position that was drawn, with its fewest keys. */
export interface Draw extends Position {
  min_keys: number;
}

/** One number, or the lowest and the highest, as in `[3, 5]` or `"3-5"`. */
export type Range = number | readonly [number, number] | `${number}-${number}`;

export interface SampleOptions {
  /** How many to draw, up to a million. The default is 1. */
  count?: number | undefined;
  /** The pairs on the board. The default is any, which builds the whole table. */
  pairs?: Range | undefined;
  /** The fewest keys, or "max" for the hardest. The default is any. */
  keys?: Range | "max" | undefined;
  /** Draw no two that are rotations or mirror images of each other. */
  distinct?: boolean | undefined;
  /** From 0 to 2 ** 64 - 1. It gives the draws of `cardmatch sample --seed`. The default is random. */
  seed?: number | bigint | undefined;
}

/** Every call is synchronous. Bad input throws an `Error` with the cause, and the next call works. */
export interface Cardmatch {
  /** Returns the fewest keys that clear the board. */
  minKeys(position: PositionLike): number;
  /** Returns the fewest keys that remain after each of {@link KEYS}. The best keys have the least. */
  minKeysAfter(position: PositionLike): number[];
  /** Returns a shortest list of keys that clears the board. */
  solve(position: PositionLike): Key[];
  /** Returns the position after a key. */
  press(position: PositionLike, key: KeyLike): Position;
  /** Plays keys, and returns what each loses: 1, plus the fewest keys after it, less those before it. */
  losses(position: PositionLike, keys: readonly KeyLike[] | Uint8Array | string): number[];
  /** Returns one position for all its rotations, mirror images and numberings. */
  canonical(position: PositionLike): Position;
  /** Reads a text that holds one position, in any form that the command reads. */
  parse(text: string): Position;
  /** Returns the fewest keys of each position. A position is 18 bytes: the cells in reading order, `r` and `c`. */
  minKeysMany(positions: Uint8Array): Uint8Array;
  /** Draws positions uniformly. It first builds the table as far as it needs. */
  sample(options?: SampleOptions): Draw[];
  /** Counts the positions with so many pairs; the index is their fewest keys. It first builds the table as far as it needs. */
  histogram(pairs: number): number[];
  /** Solves every board of up to `maxPairs`, from 1 to 8, so that later answers are lookups. The default is 8. */
  build(maxPairs?: number): void;
  /** Takes the bytes of a file that `cardmatch gen` wrote, in the place of any table so far. */
  open(table: Uint8Array | ArrayBuffer): void;
}

export interface LoadOptions {
  /** The URL or the bytes of `cardmatch/cardmatch.wasm`, if it is not where the package has it. */
  wasm?: string | { readonly href: string } | Uint8Array | ArrayBuffer | undefined;
}

/** Starts the WebAssembly program. Each call starts another, with its own memory and table. */
export function load(options?: LoadOptions): Promise<Cardmatch>;
