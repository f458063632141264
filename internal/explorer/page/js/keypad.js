// The nine keys on screen, each with its cost when hints are on.

import { find, make, set } from "./dom.js";
import { hintAt } from "./game.js";
import { hintsAreOn } from "./hints.js";
import { keyCap, keyName } from "./keys.js";
import { say } from "./language.js";
import { session } from "./session.js";

/** @import { Game } from "./game.js" */

const keypad = find("keypad");

/** @param {string} key */
function newButton(key) {
  const button = make("button", { type: "button", "data-key": key });
  button.style.gridArea = key.replace("+", "-");
  button.onclick = () => session.press(key);
  return keypad.appendChild(button);
}

/** @param {Game} game */
export function drawKeypad(game) {
  const { moves, min_keys: value } = hintAt(game);
  const hinted = hintsAreOn() && value > 0;
  moves.forEach(({ key, lost, best, min_keys }, i) => {
    const button = keypad.children[i] ?? newButton(key);
    const label = keyName(key) + (hinted ? `: ${say.cost(lost, min_keys)}` : "");
    set(button, { title: label, "aria-label": label, "data-best": hinted && best, "aria-disabled": value === 0 });
    button.replaceChildren(keyCap(key));
    if (hinted) button.append(make("span", { class: "cost" }, best ? say.best : `+${lost}`));
  });
}
