// Opening pasted text. If it holds several positions, the first opens and a list has the rest.

import * as api from "./api.js";
import { find, findAs } from "./dom.js";
import { say } from "./language.js";
import { complain } from "./problem.js";

/** @import { Session } from "./session.js" */

/**
 * @param {Session} session
 * @returns {() => void} draws it
 */
export function mountPaste(session) {
  const text = findAs("text", HTMLTextAreaElement);
  const several = findAs("several", HTMLSelectElement);
  /** @type {api.Analysis[]} */
  let found = [];
  let listedIn = say;

  function list() {
    several.replaceChildren(...found.map(({ min_keys }, i) => new Option(say.oneOf(i + 1, found.length, min_keys))));
    several.hidden = found.length < 2;
    listedIn = say;
  }

  function open() {
    const body = text.value.trim() ? text.value : text.placeholder;
    // At once, so that keys pressed before the reply comes are played, not typed.
    find("board").focus();
    session.load(
      async (signal) => {
        found = await api.hintAll(body, signal);
        list();
        return found[0];
      },
      (error) => {
        complain("paste-problem", error);
        text.focus();
      },
    );
  }

  find("paste").onsubmit = (event) => {
    event.preventDefault();
    open();
  };
  text.onkeydown = (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    open();
  };
  text.oninput = (event) => {
    if (event instanceof InputEvent && event.inputType === "insertFromPaste") open();
  };
  document.addEventListener("paste", (event) => {
    const pasted = event.clipboardData?.getData("text");
    if (event.target === text || !pasted) return;
    event.preventDefault();
    text.value = pasted;
    open();
  });
  several.onchange = () => {
    const hint = found[several.selectedIndex];
    session.load(async () => hint);
  };

  return () => {
    if (listedIn !== say) list();
    // Blank once another position is open, so that any entry can be chosen again.
    several.selectedIndex = found.findIndex(({ position }) => position === session.start.position);
  };
}
