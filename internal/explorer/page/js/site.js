// The static site's back end, for api.js: the JavaScript package's program, in workers. A deal may
// take seconds to build its table, so it has a worker of its own, and the board plays on if it is
// cancelled. What fails is fetched or started again when it is next needed.

import { Problem } from "./problem.js";

/** @import { Question } from "./api.js" */
/** @typedef {{task: "program" | "table", done: number}} Progress A long task under way, and what share of it is done. */
/** @typedef {{answer?: any, refusal?: string, line?: number, failure?: string}} Reply as tools/site/worker.js sends it */

/** A slow download may take as long as it needs, but not fall silent. */
const silenceMilliseconds = 10_000;
/** It may be longer in starting: Firefox holds it back until another tab has the same file. */
const startMilliseconds = 120_000;
/** Nor may a worker fall silent, though a slow phone can take long to count millions of boards. */
const workMilliseconds = 60_000;

const programFile = "program.bin";
/** As the site's builder wrote it into the page. */
const programSize = Number(document.querySelector(`meta[name="${programFile}"]`)?.getAttribute("content"));

export const isSite = programSize > 0;

/** @type {(file: string) => string} All files but the page itself are in one folder, whose name changes with them. */
export const urlOf = (file) => new URL(`../${file}`, import.meta.url).href;

export const loading = {
  /** @type {Progress | undefined} */
  now: undefined,
  onchange: () => {},
};

/** @param {Progress | undefined} now */
function show(now) {
  loading.now = now;
  loading.onchange();
}

/** @type {RequestCache} */
let cache = "default";

async function download() {
  const stop = new AbortController();
  let bytes = 0;
  let timer = 0;
  function beat() {
    clearTimeout(timer);
    timer = setTimeout(() => stop.abort(), bytes > 0 ? silenceMilliseconds : startMilliseconds);
    show({ task: "program", done: bytes / programSize });
  }
  const counter = new TransformStream({
    transform(chunk, out) {
      bytes += chunk.length;
      beat();
      out.enqueue(chunk);
    },
  });
  try {
    beat();
    const { body } = await fetch(urlOf(programFile), { signal: stop.signal, cache });
    const program = await new Response(body?.pipeThrough(counter)).arrayBuffer();
    if (bytes === programSize) return program;
    cache = "reload"; // something else came, such as an error page, and the browser may have kept it
    throw new Error();
  } catch {
    downloaded = undefined;
    throw new Problem("notLoaded", programFile);
  } finally {
    clearTimeout(timer);
    show(undefined);
  }
}

/** @type {Promise<ArrayBuffer> | undefined} */
let downloaded;

const workerURL = urlOf("tools/site/worker.js");
/** The page's content security policy takes a script's address only from such a policy. */
const trusted = /** @type {any} */ (window).trustedTypes?.createPolicy("worker", { createScriptURL: () => workerURL });

/** A worker, and the questions that wait for it. */
class Solver {
  broken = false;
  #worker = new Worker(trusted?.createScriptURL("") ?? workerURL, { type: "module" });
  #hasProgram = false;
  /** @type {((reply: Reply) => void)[]} Replies come in the order of the questions. */
  #waiting = [];
  #timer = 0;

  constructor() {
    this.#worker.onerror = () => this.#giveUp();
    this.#worker.onmessage = ({ data }) => {
      if ("done" in data) show({ task: "table", done: data.done });
      else if ("failure" in data) this.#giveUp(data.failure);
      else this.#waiting.shift()?.(data);
      this.#watch();
    };
  }

  #watch() {
    clearTimeout(this.#timer);
    if (this.#waiting.length > 0) this.#timer = setTimeout(() => this.#giveUp(), workMilliseconds);
  }

  #giveUp(failure = "") {
    this.broken = true;
    this.#worker.terminate();
    for (const resolve of this.#waiting.splice(0)) resolve({ failure });
  }

  /**
   * @param {Question} question
   * @param {ArrayBuffer} program
   * @returns {Promise<Reply>}
   */
  ask(question, program) {
    this.#worker.postMessage({ ...question, gzipped: this.#hasProgram ? undefined : program });
    this.#hasProgram = true;
    return new Promise((resolve) => {
      if (this.#waiting.push(resolve) === 1) this.#watch();
    });
  }
}

/** Both start with the page, so that a deal needs no network later, when this version may be gone from the host. */
const solvers = isSite ? [new Solver(), new Solver()] : [];

/** @type {(question: Question) => Promise<any>} */
export async function askProgram(question) {
  const program = await (downloaded ??= download());
  const deals = question.route === "sample";
  const i = Number(deals);
  if (solvers[i].broken) solvers[i] = new Solver();
  const { answer, refusal, line, failure } = await solvers[i].ask(question, program);
  if (deals) show(undefined);
  if (failure !== undefined) throw new Problem("notLoaded", failure);
  if (refusal !== undefined) throw new Problem("refused", refusal, line);
  return answer;
}
