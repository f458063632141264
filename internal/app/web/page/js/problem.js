// Telling the visitor what went wrong.

import { Refusal } from "./api.js";
import { find, make } from "./dom.js";
import { say } from "./language.js";

/**
 * @param {string} id where to say it
 * @param {unknown} error
 */
export function complain(id, error, lead = say.refused) {
  if (error instanceof Refusal) {
    const where = error.line ? say.atLine(error.line) : "";
    find(id).replaceChildren(make("strong", {}, lead), ` ${where} `, make("span", { lang: "en" }, error.message));
  } else {
    console.error(error);
    find(id).replaceChildren(say.offline);
  }
}

export function clearProblems() {
  for (const id of ["problem", "paste-problem"]) find(id).replaceChildren();
}
