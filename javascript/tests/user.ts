// A user of every call, for the type checker. It has no types but the language's own.

import { KEYS, load, type Cardmatch, type Draw, type Key, type Position } from "cardmatch";

const cm: Cardmatch = await load();
await load({ wasm: "/cardmatch.wasm" });
await load({ wasm: new Uint8Array() });

const plain = { board: [[1, 1, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]], r: 0, c: 0, face_up: [0, 0] };
const frozen = { board: [[1, 1, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]], r: 0, c: 0 } as const;

export const fewest: number = cm.minKeys(plain) + cm.minKeys(frozen);
export const best: Key = KEYS[cm.minKeysAfter(plain).indexOf(fewest - 1)];
export const line: Key[] = cm.solve(cm.parse("1100 0000 0000 0000 0 0"));
export const next: Position = cm.press(cm.press(cm.canonical(plain), "enter"), 8);
export const lost: number[] = [...cm.losses(next, line), ...cm.losses(next, "enter up"), ...cm.losses(next, KEYS)];
export const values: Uint8Array = cm.minKeysMany(new Uint8Array(18));
export const draws: Draw[] = cm.sample({ count: 2, pairs: [1, 3], keys: "max", distinct: true, seed: 1n });
export const counts: number[] = cm.histogram(cm.sample()[0].min_keys);
cm.build(4);
cm.open(new ArrayBuffer(0));

// @ts-expect-error: the cursor is missing
cm.minKeys({ board: plain.board });
// @ts-expect-error: a text needs parse
cm.solve("1100 0000 0000 0000 0 0");
// @ts-expect-error: it takes bytes
cm.minKeysMany([0]);
// @ts-expect-error: there is no such option
cm.sample({ pair: 3 });
