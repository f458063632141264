// Opening pasted text. If it holds several positions, the first opens and a list has the rest.

import * as api from "./api.js";
import { find, findAs, make } from "./dom.js";
import { begin, newEntry } from "./game.js";
import { say } from "./language.js";
import { loadLink, searchIn } from "./link.js";
import { Problem } from "./problem.js";
import { focusBoard } from "./screen.js";
import { session } from "./session.js";
import { lists } from "./storage.js";

/** @import { Game } from "./game.js" */

/** A longer list would stall the browser, so it holds only so many on each side of the chosen one. */
const listedEachWay = 1000;
/** No position is shorter, and no word that a keyboard suggests is as long. */
const shortestPosition = 18;

const box = findAs("text", HTMLTextAreaElement);
const several = findAs("several", HTMLSelectElement);

/** @type {(list: string) => api.Valued[]} */
const positionsIn = (list) => JSON.parse(lists.get(list) ?? "[]");

/** @type {(list: string, chosen: number, signal: AbortSignal) => Promise<Game>} */
const choose = async (list, chosen, signal) => ({ ...(await begin(positionsIn(list)[chosen], signal)), pasted: { list, chosen } });

/** @type {(text: string, signal: AbortSignal) => Promise<Game>} */
async function read(text, signal) {
  const search = searchIn(text);
  if (search) return loadLink(search, signal);
  const list = String(newEntry());
  lists.set(list, JSON.stringify(await api.positions(text, signal)));
  return choose(list, 0, signal);
}

/** @type {AbortSignal | undefined} Of the text in the box, while it is being opened and is not typed on. */
let opening;

/**
 * Opens text, and gives the focus to the board if it opens, or to the box if it must be mended.
 * @param {string} text
 */
function open(text) {
  if (!text.trim()) return session.report(new Problem("blank"));
  box.value = text;
  session.open(async (signal) => {
    opening = signal;
    try {
      const game = await read(text, signal);
      if (opening === signal && !signal.aborted) focusBoard();
      return game;
    } catch (error) {
      if (!signal.aborted) box.focus();
      throw error;
    } finally {
      if (opening === signal) opening = undefined;
    }
  });
}

// A paste takes the place of all that the box holds, wherever the focus is.
document.addEventListener("paste", (event) => {
  event.preventDefault();
  open(event.clipboardData?.getData("text").trimEnd() ?? "");
});
// A phone's keyboard inserts its clipboard as if it were typed.
box.addEventListener("beforeinput", (event) => {
  if (!event.cancelable || !event.data || event.data.length < shortestPosition) return;
  event.preventDefault();
  open(event.data.trimEnd());
});
box.addEventListener("input", () => (opening = undefined));
box.addEventListener("keydown", (event) => {
  const { key, shiftKey, isComposing } = event;
  if (opening?.aborted === false && /^(Arrow|Enter)/.test(key)) {
    focusBoard(); // a key for the game that is on its way
  } else if (key === "Enter" && !shiftKey && !isComposing) {
    event.preventDefault();
    open(box.selectionEnd === box.value.length ? `${box.value}\n` : box.value); // more lines may follow
  }
});
find("paste").onsubmit = (event) => {
  event.preventDefault();
  open(box.value);
};

/** The list on show, which stays when a position from elsewhere is opened. */
let shown = { list: "", chosen: 0 };
let drawn = "";

several.onchange = () => {
  const { list } = shown;
  const chosen = Number(several.value);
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
