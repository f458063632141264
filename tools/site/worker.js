// Runs the Go program (wasm/main.go) away from the page's thread, for js/site.js. A message is
// a function's name and its arguments. Its reply is a status and a JSON document.

import "./wasm_exec.js";

/** Go's loader and the program put their functions here. */
const scope = /** @type {any} */ (globalThis);

/** @param {Uint8Array<ArrayBuffer>} program */
scope.start = async (program) => {
  const go = new scope.Go();
  const { instance } = await WebAssembly.instantiate(program, go.importObject);
  go.run(instance);
  return [200, "{}"];
};

onmessage = async ({ data: [name, ...args] }) => {
  try {
    const [status, text] = await scope[name](...args);
    postMessage({ status, reply: JSON.parse(text) });
  } catch (error) {
    postMessage({ status: 500, reply: { error: String(error) } });
  }
};
