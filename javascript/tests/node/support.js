import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

export const example = { board: [[1, 0, 0, 3], [2, 0, 0, 0], [0, 0, 0, 2], [3, 0, 1, 0]], r: 1, c: 0 };

/** Runs the command with --json, and returns its objects. */
export function command(words, records = []) {
  const input = records.map((record) => `${JSON.stringify(record)}\n`).join("");
  const output = execFileSync("cardmatch", [...words.split(" "), "--json"], { input, encoding: "utf8", maxBuffer: Infinity });
  return output.trimEnd().split("\n").map((line) => JSON.parse(line));
}

export const table = readFileSync(process.env.CARDMATCH_TABLE);

export const rowsOf = (positions) => Uint8Array.from(positions.flatMap(({ board, r, c }) => [...board.flat(), r, c]));

export const packageFile = (name) => new URL(`../node_modules/cardmatch/${name}`, import.meta.url);
