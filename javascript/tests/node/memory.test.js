import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "cardmatch";
import { example, rowsOf, table } from "./support.js";

/** Runs work a few times to settle, and then expects many more to take little more memory. */
async function staysLevel(times, work) {
  const { instantiate } = WebAssembly;
  let instance;
  WebAssembly.instantiate = async (...args) => (instance = await instantiate(...args));
  const cm = await load();
  WebAssembly.instantiate = instantiate;
  const megabytesAfter = (rounds) => {
    for (let i = 0; i < rounds; i++) work(cm);
    return instance.exports.memory.buffer.byteLength / 1e6;
  };
  const [settled, later] = [megabytesAfter(times / 5), megabytesAfter(times)];
  assert.ok(later <= settled * 1.25, `the memory grew from ${settled} to ${later} MB`);
}

test("memory stays level over a million calls", () => {
  const [rows, bad] = [rowsOf(Array(5).fill(example)), { ...example, r: 4 }];
  let round = 0;
  return staysLevel(170_000, (cm) => {
    cm.minKeys(cm.press(cm.canonical(example), "enter"));
    cm.losses(example, cm.solve(example));
    cm.minKeysMany(rows);
    if (round++ % 20 > 0) return;
    cm.parse(JSON.stringify(example));
    assert.throws(() => cm.minKeys(bad));
  });
});

test("memory stays level over repeated build and open", async () => {
  execFileSync("cardmatch", ["gen", "--max-pairs", "2", "--table", "small.db"], { stdio: "ignore" });
  const small = readFileSync("small.db");
  await staysLevel(15, (cm) => {
    cm.open(small);
    cm.sample({ pairs: 4, count: 5000 });
    cm.build(5);
    cm.open(table);
    cm.histogram(4);
    assert.throws(() => cm.open(table.subarray(1)));
  });
});
