import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "cardmatch";
import { example, rowsOf, table } from "./support.js";

const cm = await load();

function refuses(call, cause) {
  assert.throws(call, (error) => error instanceof Error && error.message.includes(cause), `${call} should say ${cause}`);
  assert.equal(cm.minKeys(example), 14);
}

const withOnes = (value) => ({ ...example, board: example.board.map((row) => row.map((cell) => (cell === 1 ? value : cell))) });

test("no number is wrapped into a byte", () => {
  for (const n of [1.5, 256, 257, -1, -255, 2 ** 32 + 1, NaN, Infinity, "1", 1n, true, null, undefined, [1]]) {
    for (const ask of [cm.minKeys, cm.minKeysAfter, cm.solve, cm.canonical, (p) => cm.press(p, "up"), (p) => cm.losses(p, [])]) {
      refuses(() => ask(withOnes(n)), "board[0][0] is");
      refuses(() => ask({ ...example, r: n }), "r is");
      refuses(() => ask({ ...example, c: n }), "c is");
      refuses(() => ask({ ...example, face_up: [n, 0] }), "face_up[0] is");
    }
    refuses(() => cm.press(example, n), "key");
    refuses(() => cm.losses(example, ["up", n]), "key");
  }
  // To the program, 255 is no card and no key.
  refuses(() => cm.minKeys({ ...example, face_up: [255, 255] }), "face_up[0] is 255");
  refuses(() => cm.press(example, 255), "key is 255");
  assert.equal(cm.minKeys(withOnes(255)), 14);
});

test("a bad position is refused with its cause", () => {
  refuses(() => cm.minKeys(), "the position is undefined");
  refuses(() => cm.minKeys(example.board, 1, 0), "{ board, r, c }");
  refuses(() => cm.minKeys("1003 2000 0002 3010 1 0"), "parse");
  refuses(() => cm.minKeys({ ...example, board: example.board.flat() }), "board is an array of 16");
  refuses(() => cm.minKeys({ ...example, board: example.board.map((row) => [...row, 0]) }), "board[0] is an array of 5");
  refuses(() => cm.minKeys({ ...example, faceUp: [0, 0] }), "write face_up");
  refuses(() => cm.minKeys({ ...example, face_up: [0, 1] }), "is empty");
  refuses(() => cm.minKeys({ ...example, r: 4 }), "off the board");
  refuses(() => cm.solve(withOnes(2)), "picture 2 is on 4 cards");
  refuses(() => cm.parse("[[1,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]],0,0"), "picture 1 is on one card");
  refuses(() => cm.parse(`\n\n${JSON.stringify(withOnes(2))}`), "line 3: picture 2");
  refuses(() => cm.parse(example), "a string");
});

test("a bad key is refused", () => {
  refuses(() => cm.press(example, "sideways"), 'key is "sideways"; it takes one of up down');
  refuses(() => cm.press(example, "up up"), "one of");
  refuses(() => cm.press(example, 9), "key is 9");
  refuses(() => cm.losses(example, ["up", "", "down"]), "key 2");
  refuses(() => cm.losses(example, ["up", "down", "sideways"]), 'key 3 is "sideways"');
  refuses(() => cm.losses(example, "up sideways"), 'key 2: "sideways"');
  refuses(() => cm.losses(example), "keys is undefined");
});

test("many positions are whole rows of bytes, and a bad one is named by its index", () => {
  const rows = rowsOf([...Array(5000).fill(example), withOnes(2), example]);
  refuses(() => cm.minKeysMany(rows), "position 5000: picture 2");
  refuses(() => cm.minKeysMany(rows.subarray(0, 19)), "18 bytes");
  refuses(() => cm.minKeysMany(Float64Array.from(rowsOf([example]))), "Float64Array");
  refuses(() => cm.minKeysMany([example]), "Uint8Array");
});

test("a bad option is refused", () => {
  for (const n of [1.5, -1, NaN, null, "", [], {}, 2 ** 60]) {
    for (const name of ["count", "pairs", "keys", "seed"]) refuses(() => cm.sample({ pairs: 1, [name]: n }), name);
    refuses(() => cm.histogram(n), "pairs");
    refuses(() => cm.build(n), "maxPairs");
  }
  refuses(() => cm.sample(5), "{ count,");
  refuses(() => cm.sample({ pairs: 1, sead: 1 }), '"sead"');
  refuses(() => cm.sample({ pairs: 1, count: 1e9 }), "count");
  refuses(() => cm.sample({ pairs: 1, distinct: "no" }), "distinct");
  refuses(() => cm.sample({ pairs: 1, keys: 30 }), "no such position needs 30 keys");
  refuses(() => cm.sample({ pairs: 9 }), "no position has 9 pairs");
  refuses(() => cm.histogram(), "pairs");
  for (const n of [0, 9, 256]) refuses(() => cm.build(n), "maxPairs");
});

test("a bad table is refused", () => {
  const changed = Buffer.from(table);
  changed[table.length >> 1] ^= 1;
  refuses(() => cm.open(changed), "damaged");
  refuses(() => cm.open(table.subarray(0, table.length >> 1)), "damaged");
  refuses(() => cm.open(Buffer.from("<h1>Not found</h1>")), "not a cardmatch table");
  refuses(() => cm.open(new ArrayBuffer(0)), "not a cardmatch table");
  refuses(() => cm.open("table.db"), "bytes");
});

test("a program that does not load is named", async () => {
  await assert.rejects(load({ wasm: new URL("missing.wasm", import.meta.url) }), /did not load from file:.*missing\.wasm.*ENOENT/);
  await assert.rejects(load({ wasm: Buffer.from("<h1>Not found</h1>") }), /did not load from these bytes/);
  await assert.rejects(load({ url: "cardmatch.wasm" }), /"url" is not an option/);
});
