// Problems and waiting. Both float over the top of the screen, where they are always in
// view and push nothing aside.

import { find, make } from "./dom.js";
import { say } from "./language.js";

/** @import { Problem } from "./problem.js" */

/** @type {Problem | undefined} */
let shown;

/** @param {Problem | undefined} problem takes the place of the one on show */
export function showProblem(problem) {
  shown = problem;
  drawProblem();
}

export function drawProblem() {
  find("dismiss").hidden = !shown;
  if (!shown) return find("problem").replaceChildren();
  const { kind, line, detail = "" } = shown;
  find("problem").replaceChildren(
    make("strong", {}, say.problems[kind]),
    line ? ` ${say.atLine(line)} ` : " ",
    make("span", { lang: "en" }, detail),
  );
}

/** @param {boolean} waiting */
export function showWaiting(waiting) {
  find("waiting").hidden = !waiting;
}

export function mountNotice() {
  find("dismiss").onclick = () => showProblem(undefined);
}
