// The player's keys and the best way on from them, pair by pair, and the best line from the start.

import { cursorOf, pairsOf } from "./cells.js";
import { find, make, refill, write } from "./dom.js";
import { bestOf, hintAt, look, lostIn } from "./game.js";
import { isGraded, reach, shows } from "./hints.js";
import { keyCap } from "./keys.js";
import { say } from "./language.js";
import { drawPicture } from "./picture.js";
import { turnToBoard } from "./screen.js";
import { session } from "./session.js";

/** @import { Game } from "./game.js" */

/** The pixels that a key keeps from the edge of a line that scrolls. */
const keyMargin = 8;

/** @param {Game} game */
export function drawLine(game) {
  const moves = game.line.slice(0, reach(game));
  const shown = shows("line", game);
  const knownBest = isGraded(game) ? lostIn(moves) === 0 : game.own === 0;
  write("line-title", shown && knownBest ? say.line : moves.length > game.own ? say.ownThenBest : say.ownKeys);
  write("line-note", game.best.length === 0 ? say.noLine : moves.length === 0 ? say.noKeys : say.lineNote);

  const rows = [];
  let first = 0;
  for (const [i, move] of moves.entries()) {
    const { position } = hintAt(game, i);
    const clears = pairsOf(move.position) < pairsOf(position);
    if (!clears && i < moves.length - 1) continue;
    const picture = clears ? drawPicture(position.board.flat()[cursorOf(position)], game.start) : make("span");
    const buttons = moves.slice(first, i + 1).map((_, n) => keyButton(game, first + n));
    rows.push(make("li", {}, picture, make("div", {}, ...buttons), make("span", { class: "note" }, String(i + 1))));
    first = i + 1;
  }
  refill("line", rows);
  // The panel has room for a row for each pair, whatever is played. A longer line scrolls.
  find("best").style.setProperty("--pairs", String(pairsOf(game.start)));
  scrollToPlace(game);

  // The line holds the player's losses for good, so the best one needs a place of its own.
  find("comparison").hidden = !shown || knownBest;
  refill("best-keys", game.best.map(({ key }, i) => bestKeyButton(key, i)));
}

/**
 * Scrolls the line, and not the page, to the key that the board has just had.
 * @param {Game} game
 */
function scrollToPlace({ at }) {
  const list = find("line");
  const key = list.querySelectorAll("button")[Math.max(0, at - 1)]?.getBoundingClientRect();
  const { top, bottom } = list.getBoundingClientRect();
  if (key) list.scrollTop += Math.min(0, key.top - top - keyMargin) + Math.max(0, key.bottom - bottom + keyMargin);
}

/**
 * @param {string} key
 * @param {number} i the key's index in the best line
 */
function bestKeyButton(key, i) {
  const button = make("button", { type: "button" }, keyCap(key));
  button.onclick = () => {
    session.changeNow((game) => look(bestOf(game), i + 1));
    turnToBoard();
  };
  return button;
}

/**
 * @param {Game} game
 * @param {number} i the key's index in the line
 */
function keyButton(game, i) {
  const { line, own, at } = game;
  const { key } = line[i];
  const lost = isGraded(game) ? line[i].lost : 0;
  const state = { "data-key": key, "data-own": i < own, "data-played": i < at, "data-lost": lost > 0, "aria-current": i === at && "step" };
  const button = make("button", { type: "button", ...state }, keyCap(key));
  if (lost) button.append(make("b", {}, `+${lost}`));
  button.onclick = () => {
    session.look(() => i + 1);
    turnToBoard();
  };
  return button;
}
