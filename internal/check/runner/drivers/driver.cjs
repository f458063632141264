// Runs a JavaScript solution for cardmatch, in a new context for each case.
"use strict";

const fs = require("fs");
const { createRequire } = require("module");
const util = require("util");
const v8 = require("v8");
const vm = require("vm");

const SOURCE = "cardmatch_solution.js";
const origin = String(process.env.CARDMATCH_ORIGIN);
const cases = fs.openSync(String(process.env.CARDMATCH_CASES), fs.constants.O_RDONLY);
const replies = fs.openSync(String(process.env.CARDMATCH_REPLIES), fs.constants.O_WRONLY);
const exit = process.exit.bind(process);

/**
 * A Gate stands between a file's top level and its solution, so that test calls there
 * do nothing.
 * @typedef {object} Gate
 * @property {(...args: unknown[]) => unknown} stand what the file knows as solution
 * @property {unknown} [real] the function that it stands for
 * @property {() => unknown} [find] reads the file's own name solution
 */

/**
 * @param {string} kind
 * @param {string} text
 */
function reply(kind, text = "") {
  fs.writeSync(replies, `${kind} ${text.trimEnd().slice(0, 1000).replace(/\n/g, "\x1f")}\n`);
}

/**
 * @param {string} text
 * @returns {never}
 */
function unfit(text) {
  reply("unfit", text);
  return exit(1);
}

/**
 * Returns an error and the innermost lines in the solution that led to it.
 * @param {unknown} error
 * @returns {string}
 */
function describe(error) {
  if (!util.types.isNativeError(error)) return `threw ${util.inspect(error)}`;
  const frames = String(error.stack).split("\n").filter((line) => /^\s+at /.test(line) && line.includes(SOURCE));
  return [String(error).slice(0, 300), ...frames.slice(0, 3).map((line) => `  ${line.trim()}`)].join("\n");
}

/**
 * Turns import and export into require and module.exports, keeping every line in place.
 * @param {string} text
 * @returns {string}
 */
function toCommonJS(text) {
  /** @type {(all: string, names: string, from: string) => string} */
  const toRequire = (all, names, from) =>
    "var " + names.replace(/\*\s*as\s/, "").replace(/\sas\s/g, ": ").replace(/^(\s*[\w$]+)\s*,/, `$1 = require(${from}),`) +
    ` = require(${from})`;
  return text
    .replace(/^#!/, "//")
    .replace(/^[ \t]*import\b([\w$\s{},*]+?)\bfrom *("[^"\n]+"|'[^'\n]+')/gm, toRequire)
    .replace(/^[ \t]*export\s*\{[^}]*\}/gm, (list) => list.replace(/[^\n]/g, ""))
    .replace(/^[ \t]*export +(?:default +(?=(?:function|class) +[\w$])|(?=(?:async|function|class|const|let|var)\b))/gm, "")
    .replace(/^[ \t]*export +default\b/gm, "module.exports =");
}

/**
 * Rewrites "const solution = X", where it is least indented, to give X to the gate.
 * @param {string} text
 * @returns {string}
 */
function gateVariable(text) {
  const assignment = /^([ \t]*)((?:const|let|var) +)?solution *=(?![=>])/gm;
  const least = Math.min(...Array.from(text.matchAll(assignment), (match) => match[1].length));
  return text.replace(assignment, (all, indent, keyword) =>
    indent.length === least ? `${all} $gate.stand, ${keyword ? "$real = " : ""}$gate.real =` : all,
  );
}

/**
 * Compiles the file as the body of a function, as Node does with a module.
 * @returns {vm.Script}
 */
function compile() {
  const text = toCommonJS(fs.readFileSync(SOURCE, "utf8"));
  try {
    vm.compileFunction(text, [], { filename: SOURCE });
  } catch (error) {
    unfit(String(/** @type {Error} */ (error).stack).split(/\n\s+at /)[0]);
  }
  // A declared function is hoisted, so the first line can swap it for the gate. A
  // variable gets the gate where it is declared.
  const strict = /^(?:\s|\/\/.*\n|\/\*(?:[^*]|\*(?!\/))*\*\/)*["']use strict["']/.test(text) ? '"use strict";' : "";
  const hoisted = "try { if (solution) [$gate.real, solution] = [solution, $gate.stand]; } catch {}";
  const declared = vm.compileFunction(`try { return typeof solution; } catch { return; }\n${text}`)() === "function";
  const body = declared ? text : gateVariable(text);
  const head = `(function ($gate) { ${strict} $gate.find = () => solution; ${hoisted}`;
  return new vm.Script(`${head}\n${body}\n})`, { filename: SOURCE, lineOffset: -1 });
}

const requireBesideOrigin = createRequire(origin);
const silence = Object.fromEntries(Object.keys(console).map((name) => [name, () => {}]));
const output = process.env.CARDMATCH_OVERHEAR ? console : silence;

/**
 * Returns a new global object with what a Node module expects to find.
 * @param {{exports: unknown}} module
 * @returns {vm.Context}
 */
function newContext(module) {
  // Where Node has it, an ordinary global object makes Math and Array much quicker to reach.
  const context = vm.createContext(vm.constants?.DONT_CONTEXTIFY);
  for (const name of Object.keys(require.cache)) delete require.cache[name];
  const { setTimeout, clearTimeout, setInterval, clearInterval, setImmediate, queueMicrotask, structuredClone } = globalThis;
  return Object.assign(context, {
    setTimeout, clearTimeout, setInterval, clearInterval, setImmediate, queueMicrotask, structuredClone,
    Buffer, TextDecoder, TextEncoder, performance, process, module,
    console: { ...output },
    exports: module.exports,
    global: context,
    require: requireBesideOrigin,
    __filename: origin,
    __dirname: require("path").dirname(origin),
  });
}

/**
 * @param {Gate} gate
 * @param {any} exported
 * @returns {Function | undefined}
 */
function findSolution(gate, exported) {
  let named;
  try {
    named = gate.find?.();
  } catch {
    // The file has no such name, though it may export one.
  }
  return [named, exported?.solution, exported]
    .map((found) => (found === gate.stand ? gate.real : found))
    .find((found) => typeof found === "function");
}

/**
 * Runs the file in a new context.
 * @param {vm.Script} script
 * @returns {{solution: Function, context: vm.Context, trouble: string}}
 */
function load(script) {
  const module = { exports: {} };
  const context = newContext(module);
  let loading = true;
  let trouble = "";
  /** @type {Gate} */
  const gate = { stand: (...args) => (loading ? 0 : /** @type {Function} */ (gate.real)(...args)) };
  try {
    script.runInContext(context).call(module.exports, gate);
  } catch (error) {
    trouble = describe(error); // likely a test's, so it counts only if the solution fails too
  }
  loading = false;

  const solution = findSolution(gate, module.exports);
  if (!solution) unfit(trouble || "it has no function solution(board, r, c) at its top level");
  return { solution, context, trouble };
}

/**
 * @param {vm.Script} script
 * @param {number[]} numbers sixteen cells, a row and a column
 */
function answer(script, numbers) {
  const { solution, context, trouble } = load(script);
  // The board is made in the context, so that it is an Array of the solution's own kind.
  const rows = [0, 4, 8, 12].map((i) => numbers.slice(i, i + 4));
  const board = vm.runInContext("JSON", context).parse(JSON.stringify(rows));
  try {
    const start = process.cpuUsage();
    const got = solution(board, numbers[16], numbers[17]);
    const { user, system } = process.cpuUsage(start);
    reply("cpu", String(user + system));
    reply("answer", util.inspect(got, { breakLength: Infinity }));
  } catch (error) {
    reply("crash", describe(error) + (trouble && `\nEarlier, its top level stopped with ${trouble}`));
  }
}

// Optimized code dies with its context, so optimizing pays only in a long case. Putting
// it off makes a case of three pairs several times cheaper.
v8.setFlagsFromString("--always-sparkplug");
v8.setFlagsFromString(parseInt(process.versions.node) <= 20 ? "--interrupt-budget=2000000" : "--invocation-count-for-turbofan=30000");

process.exit = (status) => {
  throw new Error(`process.exit(${status ?? ""}) was called`);
};
if (parseInt(process.versions.node) < 18) unfit(`Node.js ${process.version} is too old`);
const script = compile();
load(script);
reply("ready");
// cardmatch sends a case only when the last is answered, so one read is one line. The
// loop never yields, so timers and input handlers that a test has set never run.
const line = Buffer.alloc(256);
for (let length; (length = fs.readSync(cases, line)) > 0; ) {
  answer(script, line.toString("utf8", 0, length).trim().split(" ").map(Number));
}
exit(0);
