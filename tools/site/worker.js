// Runs the JavaScript package's program away from the page's thread, for the page's js/site.js.
//
// A message is a question, and the first also brings the program, gzipped. Each gets one reply, in
// order: its answer, a refusal, or the cause of a failure. While a table is built, its progress comes first.

import { Program, Refusal } from "../../javascript/program.js";

/** @type {Promise<Program>} */
let started;

/** @param {ArrayBuffer} gzipped */
async function start(gzipped) {
  const wasm = new Response(new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip")));
  const program = await Program.start(await wasm.arrayBuffer());
  program.onprogress = (done) => postMessage({ done });
  return program;
}

onmessage = async ({ data: { gzipped, route, query, body } }) => {
  try {
    const program = await (started ??= start(gzipped));
    postMessage({ answer: program.text(route, query, body) });
  } catch (error) {
    postMessage(error instanceof Refusal ? { refusal: error.reason, line: error.line } : { failure: String(error) });
  }
};
