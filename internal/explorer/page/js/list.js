// The list of the positions in a text that holds several.

import { findAs, make } from "./dom.js";
import { begin, newEntry } from "./game.js";
import { say } from "./language.js";
import { focusBoard } from "./screen.js";
import { session } from "./session.js";
import { lists } from "./storage.js";

/** @import { Valued } from "./api.js" */
/** @import { Game } from "./game.js" */

/** A longer list would stall the browser, so it holds only so many on each side of the chosen one. */
const listedEachWay = 1000;

const several = findAs("several", HTMLSelectElement);

/** @type {(list: string) => Valued[]} */
const positionsIn = (list) => JSON.parse(lists.get(list) ?? "[]");

/** @type {(list: string, chosen: number, signal: AbortSignal) => Promise<Game>} */
const choose = async (list, chosen, signal) => ({ ...(await begin(positionsIn(list)[chosen], signal)), pasted: { list, chosen } });

/** @type {(positions: Valued[], chosen: number, signal: AbortSignal) => Promise<Game>} Returns the game of one position of a new list. */
export function beginList(positions, chosen, signal) {
  const list = String(newEntry());
  lists.set(list, JSON.stringify(positions));
  return choose(list, chosen, signal);
}

/** The list on show, which stays when a position from elsewhere is opened. */
let shown = { list: "", chosen: 0 };
let drawn = "";

several.onchange = () => {
  const { list } = shown;
  const chosen = Number(several.value);
  focusBoard();
  session.open((signal) => choose(list, chosen, signal));
};

/** @param {Game} game */
export function drawList({ pasted }) {
  const { list, chosen } = (shown = pasted ?? shown);
  const wanted = [list, chosen, say.code].join();
  if (drawn !== wanted) {
    const found = positionsIn(list);
    const first = Math.max(0, chosen - listedEachWay);
    const near = found.slice(first, chosen + listedEachWay + 1);
    const options = near.map(({ min_keys }, i) => new Option(say.oneOf(first + i + 1, found.length, min_keys), String(first + i)));
    several.replaceChildren(make("option", { value: "", hidden: true, disabled: true }, say.several), ...options);
    several.hidden = found.length < 2;
    drawn = wanted;
  }
  if (!session.busy) several.value = pasted ? String(chosen) : "";
}
