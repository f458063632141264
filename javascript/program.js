// Runs the Go program (wasm/main.go) and carries bytes to it and back. The package and the
// static site both stand on this.

import { systemCalls } from "./wasi.js";

/** The questions about one position. wasm/rows.go numbers them alike. */
export const Question = { minKeys: 0, after: 1, line: 2, canonical: 3, press: 4, losses: 5 };

/** The program's answer to bad input. It works on afterwards. */
export class Refusal extends Error {
  /**
   * @param {string} reason
   * @param {number} line of the text that is at fault, or else 0
   * @param {number} row of the bytes that is at fault, or else -1
   */
  constructor(reason, line, row) {
    super(line > 0 ? `line ${line}: ${reason}` : reason);
    this.reason = reason;
    this.line = line;
    this.row = row;
  }
}

const nothing = new Uint8Array();

export class Program {
  /** @type {(done: number) => void} Hears what share of a table has been built. It must not throw. */
  onprogress = () => {};

  /** @type {any} */
  #exports;
  /** @type {Uint8Array} */
  #memory = nothing;

  // The call under way.
  /** @type {Uint8Array} */
  #request = nothing;
  /** @type {Uint8Array | string} */
  #answer = "";
  #answered = 0;
  /** @type {Refusal | undefined} */
  #refusal;

  /** @type {Error | undefined} What ended the program, such as a lack of memory. */
  #death;

  /** @param {BufferSource} wasm */
  static async start(wasm) {
    const program = new Program();
    const module = await WebAssembly.compile(wasm);
    const imports = { host: program.#host(), wasi_snapshot_preview1: systemCalls(module, () => program.#bytes()) };
    program.#exports = (await WebAssembly.instantiate(module, imports)).exports;
    program.#exports._initialize();
    return program;
  }

  /** Returns the program's memory. When that grows, the old view of it becomes empty. */
  #bytes() {
    if (this.#memory.length === 0) this.#memory = new Uint8Array(this.#exports.memory.buffer);
    return this.#memory;
  }

  /**
   * Returns what the program calls. None of it throws, which would leave Go halfway through a call.
   * An address comes as a signed number, which ">>> 0" mends.
   * @returns {Record<string, (...args: number[]) => void>}
   */
  #host() {
    const decoder = new TextDecoder();
    /** @type {(at: number, size: number) => string} */
    const textAt = (at, size) => decoder.decode(this.#bytes().subarray(at >>> 0, (at >>> 0) + size));
    return {
      read: (at) => this.#bytes().set(this.#request, at >>> 0),
      write: (at, size) => {
        const answer = this.#answer;
        if (typeof answer === "string") {
          this.#answer += textAt(at, size);
          return;
        }
        // Most answers are a few bytes, and to make a view of them would take longer.
        const memory = this.#bytes();
        for (let from = at >>> 0, to = this.#answered, i = 0; i < size; i++) answer[to + i] = memory[from + i];
        this.#answered += size;
      },
      refuse: (at, size, line, row) => {
        this.#refusal = new Refusal(textAt(at, size), line, row);
      },
      progress: (done) => this.onprogress(done),
    };
  }

  /**
   * @param {(...args: number[]) => void} exported
   * @param {Uint8Array} request
   * @param {Uint8Array | string} answer
   */
  #call(exported, request, answer, question = 0) {
    if (this.#death) throw this.#death;
    this.#request = request;
    this.#answer = answer;
    this.#answered = 0;
    this.#refusal = undefined;
    try {
      exported(request.length, question);
    } catch (cause) {
      throw (this.#death = new Error(`the WebAssembly program has ended, so load it again: ${cause}`, { cause }));
    }
    this.#request = nothing;
    if (this.#refusal) throw this.#refusal;
    return this.#answered;
  }

  /**
   * Asks about a packed state, which any keys follow. Fills answer from its start, and returns how far.
   * @type {(question: number, request: Uint8Array, answer: Uint8Array) => number}
   */
  one(question, request, answer) {
    return this.#call(this.#exports.one, request, answer, question);
  }

  /**
   * Fills answer with the fewest keys of packed positions.
   * @type {(request: Uint8Array, answer: Uint8Array) => number}
   */
  many(request, answer) {
    return this.#call(this.#exports.many, request, answer);
  }

  /**
   * Asks one of the questions of wasm/text.go, and returns its JSON, parsed.
   * @param {string} name
   * @param {Record<string, string> | string} options
   * @param {Uint8Array | string} body
   * @returns {any}
   */
  text(name, options = {}, body = "") {
    const encoder = new TextEncoder();
    const head = encoder.encode(`${name}?${new URLSearchParams(options)}\n`);
    const rest = typeof body === "string" ? encoder.encode(body) : body;
    const request = new Uint8Array(head.length + rest.length);
    request.set(head);
    request.set(rest, head.length);
    this.#call(this.#exports.text, request, "");
    const json = String(this.#answer);
    this.#answer = "";
    return json ? JSON.parse(json) : undefined;
  }
}
