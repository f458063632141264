// The nine keys on screen, each with its cost when hints are on.

import { enable, find, findAs, make, set } from "./dom.js";
import { keyCap, keyName } from "./keys.js";
import { say } from "./language.js";

/** @import { Session } from "./session.js" */

/**
 * @param {Session} session
 * @returns {() => void} draws it
 */
export function mountKeypad(session) {
  const keypad = find("keypad");
  const hints = findAs("hints", HTMLInputElement);
  hints.onchange = draw;
  find("undo").onclick = () => session.undo();
  find("restart").onclick = () => session.seek(() => 0);

  /** @param {string} key */
  function newButton(key) {
    const button = make("button", { type: "button", "data-key": key });
    button.style.gridArea = key.replace("+", "-");
    button.onclick = () => session.press(key);
    return keypad.appendChild(button);
  }

  function draw() {
    const { moves, value } = session.now;
    const hinted = hints.checked && value > 0;
    moves.forEach(({ key, lost, best, min_keys }, i) => {
      const button = keypad.children[i] ?? newButton(key);
      const label = keyName(key) + (hinted ? `: ${say.cost(lost, min_keys)}` : "");
      set(button, { title: label, "aria-label": label, "data-best": hinted && best, "aria-disabled": value === 0 });
      button.replaceChildren(keyCap(key));
      if (hinted) button.append(make("span", { class: "cost" }, best ? say.best : `+${lost}`));
    });
    for (const id of ["undo", "restart"]) enable(id, session.played.length > 0);
  }
  return draw;
}
