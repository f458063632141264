import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { test } from "node:test";
import { command } from "../node/support.js";

const [{ keys }] = command("query --line", command("sample --pairs 3 --seed 1"));
const root = "browser/page";
const patience = { timeout: 120_000 };

async function listen(t, handler) {
  const server = createServer(handler).listen(0, "127.0.0.1");
  t.after(() => server.close().closeAllConnections());
  await once(server, "listening");
  return `http://127.0.0.1:${server.address().port}/`;
}

/** Opens the page in Chromium, and expects the command's answer from it and from its worker. */
async function visit(t, url) {
  const { promise, resolve, reject } = Promise.withResolvers();
  const report = await listen(t, (request, response) => json(request).then(resolve, reject).then(() => response.end()));
  const flags = ["--headless", "--disable-gpu", "--no-first-run", "--disable-background-networking", "--disable-component-update"];
  if (process.getuid() === 0) flags.push("--no-sandbox");
  const browser = spawn("chromium", [...flags, `--user-data-dir=${await mkdtemp("profile-")}`, `${url}?report=${report}`], { stdio: "ignore", ...patience });
  const closed = once(browser, "close");
  closed.then(() => reject(new Error("Chromium ended")), reject);
  t.after(() => browser.kill() && closed);
  assert.deepEqual(await promise, [keys, keys]);
}

test("it runs with no bundler, from a host that knows no type for .wasm", patience, async (t) => {
  const url = await listen(t, async ({ url }, response) => {
    const { pathname } = new URL(url, "http://host");
    const type = { html: "text/html", js: "text/javascript" }[pathname.split(".").pop()] ?? "application/octet-stream";
    let content = await readFile(`.${pathname}`).catch(() => undefined);
    // Workers have no import maps, so such a page imports by path.
    if (pathname.endsWith("answer.js")) content = String(content).replace('"cardmatch"', '"/node_modules/cardmatch/index.js"');
    response.writeHead(content ? 200 : 404, { "Content-Type": type }).end(content);
  });
  await visit(t, `${url}${root}/index.html`);
});

for (const name of ["vite7", "vite8"]) {
  const vite = await import(name);
  // Only the address and the log are set, and neither bears on the package.
  const address = { host: "127.0.0.1", port: 0 };
  const warnings = [];
  const settings = { root, server: address, preview: address, customLogger: { ...vite.createLogger("error"), warn: (text) => warnings.push(text) } };

  test(`it runs in the development server of ${name}`, patience, async (t) => {
    const server = await (await vite.createServer(settings)).listen();
    t.after(() => server.close());
    await visit(t, server.resolvedUrls.local[0]);
  });

  test(`it runs as built by ${name}, with no warning`, patience, async (t) => {
    await vite.build(settings);
    const server = await vite.preview(settings);
    t.after(() => server.close());
    await visit(t, server.resolvedUrls.local[0]);
    assert.deepEqual(warnings, []);
  });
}
