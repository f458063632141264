// The static site's back end, for api.js: the server's Go code, as WebAssembly in a worker.
// Its files are fetched when they are first needed, and again after a failure.

import { Problem } from "./problem.js";

/** @import { Question, Reply } from "./api.js" */
/** @typedef {"program.wasm" | "table.db"} File */

/** A slow download may take as long as it needs, but not fall silent. */
const silenceMilliseconds = 10_000;
/** The first deal counts millions of boards, perhaps on a slow phone. */
const workMilliseconds = 60_000;

/** @type {(file: File) => number} As the site's builder wrote it into the page. */
const sizeOf = (file) => Number(document.querySelector(`meta[name="${file}"]`)?.getAttribute("content"));

export const isSite = sizeOf("program.wasm") > 0;

export const loading = {
  /** @type {{file: File, bytes: number, size: number} | undefined} The download under way. */
  now: undefined,
  onchange: () => {},
};

/** @param {File} file */
async function download(file) {
  const stop = new AbortController();
  const progress = (loading.now = { file, bytes: 0, size: sizeOf(file) });
  let timer = 0;
  function beat() {
    clearTimeout(timer);
    timer = setTimeout(() => stop.abort(), silenceMilliseconds);
    loading.onchange();
  }
  const counter = new TransformStream({
    transform(chunk, out) {
      progress.bytes += chunk.length;
      beat();
      out.enqueue(chunk);
    },
  });
  try {
    beat();
    const { ok, body } = await fetch(file, { signal: stop.signal, cache: "no-cache" }); // or a retry could meet the same bad copy
    if (!ok) throw new Error();
    return new Uint8Array(await new Response(body?.pipeThrough(counter)).arrayBuffer());
  } catch {
    throw new Problem("notLoaded", file);
  } finally {
    clearTimeout(timer);
    loading.now = undefined;
    loading.onchange();
  }
}

/** The page's content security policy takes a script's address only from such a policy. */
const trusted = /** @type {any} */ (window).trustedTypes?.createPolicy("worker", { createScriptURL: () => "worker.js" });

class Program {
  broken = false;
  #worker = new Worker(trusted?.createScriptURL("") ?? "worker.js", { type: "module" });
  /** @type {((reply: Reply) => void)[]} Replies come in the order of the calls. */
  #waiting = [];
  /** @type {Map<File, Promise<unknown>>} */
  #loads = new Map();

  constructor() {
    this.#worker.onmessage = ({ data }) => this.#waiting.shift()?.(data);
    this.#worker.onerror = () => this.#giveUp();
  }

  #giveUp() {
    this.broken = true;
    this.#worker.terminate();
    for (const resolve of this.#waiting.splice(0)) resolve({ status: 500, reply: {} });
  }

  /**
   * Calls a function of the worker's.
   * @param {string} name
   * @param {unknown[]} args
   * @returns {Promise<Reply>}
   */
  async call(name, ...args) {
    const timer = setTimeout(() => this.#giveUp(), workMilliseconds);
    const answered = new Promise((resolve) => this.#waiting.push(resolve));
    if (this.broken) this.#giveUp();
    else this.#worker.postMessage([name, ...args]);
    const { status, reply } = await answered;
    clearTimeout(timer);
    if (status < 500) return { status, reply };
    this.#giveUp();
    throw new Problem("notLoaded", reply.error);
  }

  /**
   * Hands a file to a function of the worker's, unless that is done or under way.
   * @param {File} file
   * @param {string} name
   */
  async load(file, name) {
    if (!this.#loads.has(file)) this.#loads.set(file, download(file).then((bytes) => this.call(name, bytes)));
    try {
      await this.#loads.get(file);
    } catch (error) {
      this.#loads.delete(file);
      throw error;
    }
  }
}

/** @type {Program | undefined} */
let current;

/** @type {(question: Question) => Promise<Reply>} */
export async function askProgram({ method, route, query = "", body = "" }) {
  if (!current || current.broken) current = new Program();
  const program = current;
  await program.load("program.wasm", "start");
  if (route === "sample") await program.load("table.db", "openTable");
  return program.call("answer", method, route, query, body);
}
