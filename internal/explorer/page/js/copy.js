// The start as a test of a solution: the call and its answer.

import { enable, find, write } from "./dom.js";
import { say } from "./language.js";

/** @import { Game } from "./game.js" */

const test = find("test");

find("copy").onclick = () => {
  if (!test.textContent) return;
  getSelection()?.selectAllChildren(test);
  // navigator.clipboard needs TLS, which a phone that visits the server does not have.
  write("copied", document.execCommand("copy") ? say.copied : say.notCopied);
};

/** @param {Game} game */
export function drawCopy({ start: { board, r, c, face_up }, best }) {
  write("test", face_up ? "" : `assert solution(${JSON.stringify(board).replaceAll("],", "], ")}, ${r}, ${c}) == ${best.length}`);
  write("copied", face_up ? say.noTest : "");
  enable("copy", !face_up);
}
