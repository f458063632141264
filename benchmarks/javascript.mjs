// Times each call of the JavaScript package beside the command, on positions of 6 pairs:
//
//	make build npm && node benchmarks/javascript.mjs

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { load } from "../javascript/index.js";

/** @import { Cardmatch, Draw } from "../javascript/index.js" */

const command = fileURLToPath(new URL("../bin/cardmatch", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "cardmatch-"));
process.on("exit", () => rmSync(folder, { recursive: true }));
const [tableFile, positionsFile] = [join(folder, "table.db"), join(folder, "positions.txt")];

/** @type {(...words: string[]) => Buffer} */
const run = (...words) => execFileSync(command, words, { maxBuffer: Infinity, stdio: "pipe" });

/** @type {(work: () => unknown) => number} */
function seconds(work) {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

const commandCount = 1_000_000;
run("gen", "--table", tableFile);
writeFileSync(positionsFile, run("sample", "--table", tableFile, "--pairs=6", "--seed=1", `--count=${commandCount}`));

const [live, built] = [await load(), await load()];
// So many that their rows do not stay in the processor's cache.
const positions = built.sample({ pairs: 6, seed: 1, count: 100_000 });
const bytes = Uint8Array.from(positions.flatMap(({ board, r, c }) => [...board.flat(), r, c]));
const few = 5000;
const lines = positions.slice(0, few).map(built.solve);
const texts = positions.slice(0, few).map(({ board, r, c }) => `${JSON.stringify(board)},${r},${c}`);

/** @typedef {{name: string, count: number, work: () => unknown, best: number}} Trial */

/** @type {(name: string, count: number, work: () => unknown) => Trial} */
const trial = (name, count, work) => ({ name, count, work, best: Infinity });

/** @type {(name: string, count: number, call: (position: Draw, i: number) => unknown) => Trial} */
function each(name, count, call) {
  const some = positions.slice(0, count);
  return trial(name, count, () => some.forEach(call));
}

/** @type {(way: string, cm: Cardmatch, count: number) => Trial[]} */
const values = (way, cm, count) => [
  each(`minKeys, ${way}`, count, cm.minKeys),
  trial(`minKeysMany, ${way}`, count, () => cm.minKeysMany(bytes.subarray(0, 18 * count))),
  each(`minKeysAfter, ${way}`, count / 5, cm.minKeysAfter),
  each(`solve, ${way}`, few, cm.solve),
  each(`losses, ${way}`, few, (p, i) => cm.losses(p, lines[i])),
];

const trials = [
  trial("query --live --file", commandCount, () => run("query", "--live", "--file", positionsFile)),
  ...values("live", live, 20_000),
  ...values("built", built, positions.length),
  each("press", few, (p) => built.press(p, "enter")),
  each("canonical", few, built.canonical),
  each("parse", few, (_, i) => built.parse(texts[i])),
  each("histogram", 1000, () => built.histogram(6)),
  each("sample of one", 20, (_, seed) => built.sample({ pairs: 6, seed })),
  trial("sample of many", few, () => built.sample({ pairs: 6, seed: 1, count: few })),
];
// They take turns, so that a slow spell of the machine does not fall on one alone.
for (let round = 0; round < 7; round++) {
  for (const t of trials) t.best = Math.min(t.best, seconds(t.work) / t.count);
}
for (const { name, best } of trials) {
  console.log(`${name.padEnd(20)} ${(1e6 * best).toFixed(2).padStart(7)} µs ${(best / trials[0].best).toFixed(1).padStart(6)} times the command`);
}

for (const pairs of [4, 6, 8]) {
  const cm = await load();
  const [building, drawing] = [seconds(() => cm.build(pairs)), seconds(() => cm.sample({ pairs }))];
  console.log(`build(${pairs}) takes ${building.toFixed(2)} s, and its first draw ${drawing.toFixed(2)} s`);
}
console.log(`open takes ${seconds(() => live.open(readFileSync(tableFile))).toFixed(2)} s`);
