// Opening pasted text. If it holds several positions, the first opens and a list has the rest.

import * as api from "./api.js";
import { find, findAs } from "./dom.js";
import { begin } from "./game.js";
import { say } from "./language.js";
import { loadLink, searchIn } from "./link.js";
import { showProblem } from "./notice.js";
import { Problem } from "./problem.js";

/** @import { Game } from "./game.js" */
/** @import { Session } from "./session.js" */

/** A longer list would stall the browser, so it holds only so many on each side of the chosen one. */
const listedEachWay = 1000;

/**
 * @param {Session} session
 * @returns {(game: Game) => void} draws it
 */
export function mountPaste(session) {
  const box = findAs("text", HTMLTextAreaElement);
  const several = findAs("several", HTMLSelectElement);
  /** @type {{found: api.Valued[], chosen: number, start?: api.Position}} */
  let pasted = { found: [], chosen: 0 };
  /** @type {typeof say | undefined} The language of the list, unless it is out of date. */
  let listedIn;

  /**
   * @param {api.Valued[]} found
   * @param {number} chosen
   * @param {AbortSignal} signal
   */
  async function choose(found, chosen, signal) {
    const game = await begin(found[chosen], signal);
    pasted = { found, chosen, start: game.start };
    listedIn = undefined;
    return game;
  }

  /** @param {string} text */
  async function open(text) {
    if (!text.trim()) return showProblem(new Problem("blank"));
    box.value = text;
    // At once, so that keys pressed before the reply comes are played, not typed.
    find("board").focus({ preventScroll: true });
    const search = searchIn(text);
    return session.open(async (signal) => (search ? loadLink(search, signal) : choose(await api.positions(text, signal), 0, signal)));
  }

  /** @param {Event} event */
  async function submit(event) {
    event.preventDefault();
    if (!(await open(box.value))) box.focus({ preventScroll: true });
  }

  find("paste").onsubmit = submit;
  box.onkeydown = (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) submit(event);
  };
  // A paste takes the place of all that the box holds, wherever the focus is.
  document.addEventListener("paste", (event) => {
    event.preventDefault();
    open(event.clipboardData?.getData("text") ?? "");
  });
  several.onchange = () => {
    const chosen = Number(several.value);
    session.open((signal) => choose(pasted.found, chosen, signal));
  };

  return (game) => {
    const { found, chosen, start } = pasted;
    if (listedIn !== say) {
      const first = Math.max(0, chosen - listedEachWay);
      const listed = found.slice(first, chosen + listedEachWay + 1);
      several.replaceChildren(...listed.map(({ min_keys }, i) => new Option(say.oneOf(first + i + 1, found.length, min_keys), String(first + i))));
      several.hidden = found.length < 2;
      listedIn = say;
    }
    // Blank once another position is open, so that any entry can be chosen again.
    several.value = game.start === start ? String(chosen) : "";
  };
}
