import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { Worker } from "node:worker_threads";
import { gzipSync } from "node:zlib";
import { load } from "cardmatch";
import { example, packageFile } from "./support.js";

const text = (name) => readFileSync(packageFile(name), "utf8");
const run = (script) => execFileSync(process.execPath, ["--input-type=module"], { input: script, encoding: "utf8" });
const url = packageFile("cardmatch/cardmatch.wasm");

test("the program is at most 1.5 MB, gzipped", () => {
  const { length } = gzipSync(readFileSync(url));
  assert.ok(length <= 1.5e6, `it has ${length} bytes`);
});

test("it carries its licences, and installs nothing else", () => {
  assert.match(text("LICENSE"), /MIT License/);
  assert.match(text("licences.txt"), /==== Go\/LICENSE[^]*klauspost/);
  const { scripts, dependencies } = JSON.parse(text("package.json"));
  assert.deepEqual([scripts, dependencies], [undefined, undefined]);
});

test("it sets no global, and lets the process end", () => {
  const added = run(`
    const before = Reflect.ownKeys(globalThis);
    (await (await import("cardmatch")).load()).sample({ pairs: 2 });
    console.log(Reflect.ownKeys(globalThis).filter((name) => !before.includes(name)));`);
  assert.equal(added, "[]\n");
});

test("it loads from a URL, a path or bytes", async () => {
  for (const wasm of [url, url.href, fileURLToPath(url), readFileSync(url), Uint8Array.from(readFileSync(url)).buffer]) {
    assert.equal((await load({ wasm })).minKeys(example), 14);
  }
});

test("it runs in a thread", async () => {
  const script = `import("cardmatch").then(async ({ load }) => {
    const { parentPort, workerData } = require("node:worker_threads");
    parentPort.postMessage((await load()).minKeys(workerData));
  })`;
  assert.deepEqual(await once(new Worker(script, { eval: true, workerData: example }), "message"), [14]);
});

test("the manual's examples print what their comments say", () => {
  const examples = [...text("README.md").matchAll(/```js\n(import \{[^]*?)```/g)].map(([, code]) => code).filter((code) => code.includes("console.log"));
  assert.equal(examples.length, 2);
  for (const code of examples) {
    assert.equal(run(code), [...code.matchAll(/console\.log\(.*\); \/\/ (.*\n)/g)].map(([, line]) => line).join(""));
  }
});
