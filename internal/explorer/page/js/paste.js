// Opening text that is pasted or typed. It goes to the back end as it is: even a last tab may count.

import * as api from "./api.js";
import { find, findAs } from "./dom.js";
import { loadLink, searchIn } from "./link.js";
import { beginList } from "./list.js";
import { Problem } from "./problem.js";
import { focusBoard } from "./screen.js";
import { session } from "./session.js";

/** @import { Game } from "./game.js" */

/** No position has fewer digits, and no word that a keyboard suggests is as long. */
const shortestPosition = 18;

const box = findAs("text", HTMLTextAreaElement);

/** @type {api.Valued[]} What the text held when it last opened, if it has only been typed on since. */
let known = [];

/**
 * Returns the game of a link, or of the first position that is new in the text.
 * @param {string} text
 * @param {AbortSignal} signal
 * @returns {Promise<Game>}
 */
async function read(text, signal) {
  if (!text.trim()) throw new Problem("blank");
  const search = searchIn(text);
  if (search) return loadLink(search, signal);
  const positions = await api.positions(text, signal);
  const firstNew = positions.findIndex((position, i) => JSON.stringify(position) !== JSON.stringify(known[i]));
  const game = await beginList(positions, Math.max(0, firstNew), signal);
  if (!signal.aborted) known = positions;
  return game;
}

/**
 * Selects a line that was refused. But if no other position can follow it, the text may only be
 * unfinished, as a board with no cursor is. Then the caret stays, so that typing adds to it.
 * @param {number} line from 1
 */
function pointAt(line) {
  const lines = box.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
  const end = start + (lines[line - 1] ?? "").length;
  const digitsAfter = box.value.slice(end).replace(/\D/g, "").length;
  if (digitsAfter < shortestPosition) return;
  // A box scrolls to its caret only as it gets the focus.
  box.blur();
  box.setSelectionRange(start, start);
  box.focus();
  box.setSelectionRange(start, end);
}

/**
 * Opens a text, and gives the focus to the board if it opens, or to the box if it must be mended.
 * The focus stays where it is if the box no longer holds that text.
 */
function open(text = box.value) {
  session.open(async (signal) => {
    const untouched = () => !signal.aborted && box.value === text;
    try {
      const game = await read(text, signal);
      if (untouched()) focusBoard();
      return game;
    } catch (error) {
      if (untouched() && error instanceof Problem) {
        box.focus();
        if (error.line) pointAt(error.line);
      }
      throw error;
    }
  });
}

/**
 * Opens text in place of all that the box holds.
 * @param {string} text
 */
function paste(text) {
  if (!text.trim()) return open(text); // to be refused, with the box left as it is
  known = [];
  box.value = text;
  // What is typed next goes on the last line that has text, though a copy often ends with a line's end.
  box.selectionStart = box.selectionEnd = box.value.trimEnd().length;
  open();
}

export function listenToBox() {
  // Wherever the focus is.
  document.addEventListener("paste", (event) => {
    event.preventDefault();
    paste(event.clipboardData?.getData("text") ?? "");
  });
  // A phone's keyboard inserts its clipboard as if it were typed.
  box.addEventListener("beforeinput", (event) => {
    if (!event.cancelable || !event.data || event.data.length < shortestPosition) return;
    event.preventDefault();
    paste(event.data);
  });
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    // More lines may follow.
    if (!box.value.slice(box.selectionEnd).trim()) {
      if (!box.value.endsWith("\n")) box.value += "\n";
      box.selectionStart = box.value.length;
    }
    open();
  });
  find("paste").onsubmit = (event) => {
    event.preventDefault();
    open();
  };
}
