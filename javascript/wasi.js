// The few system calls that Go's runtime makes, as WASI names them. The program has no arguments,
// no environment and no files.

const success = 0;
const badFile = 8;

/**
 * @param {WebAssembly.Module} module
 * @param {() => Uint8Array} memory
 * @returns {WebAssembly.ModuleImports}
 */
export function systemCalls(module, memory) {
  const view = () => new DataView(memory().buffer);
  /** What the runtime has printed. It prints only as it dies. */
  let lastWords = "";

  /** @param {number[]} addresses */
  function writeZeros(...addresses) {
    for (const at of addresses) view().setUint32(at >>> 0, 0);
    return success;
  }

  /** @type {Record<string, (...args: any[]) => number>} */
  const calls = {
    args_sizes_get: writeZeros,
    environ_sizes_get: writeZeros,
    sched_yield: () => success,
    poll_oneoff: (_subscriptions, _events, _count, happened) => writeZeros(happened),

    clock_time_get(_clock, _precision, at) {
      view().setBigUint64(at >>> 0, BigInt(Math.round((performance.timeOrigin + performance.now()) * 1e6)), true);
      return success;
    },

    // These bytes only seed hashes and draws. Node 18 has no global crypto.
    random_get(at, size) {
      memory().set(Array.from({ length: size }, () => Math.random() * 256), at >>> 0);
      return success;
    },

    // It takes the first of the parts, as a short write may.
    fd_write(_file, parts, _count, written) {
      const at = view().getUint32(parts >>> 0, true);
      const size = view().getUint32((parts >>> 0) + 4, true);
      lastWords += new TextDecoder().decode(memory().subarray(at, at + size));
      view().setUint32(written >>> 0, size, true);
      return success;
    },

    proc_exit() {
      throw new Error(lastWords);
    },
  };
  return Object.fromEntries(WebAssembly.Module.imports(module).map(({ name }) => [name, calls[name] ?? (() => badFile)]));
}
