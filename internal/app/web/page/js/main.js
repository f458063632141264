// Wires the page together. Controls ask the session for a change, and then all is drawn anew.

import { followAddress, writeAddress } from "./address.js";
import { mountBoard } from "./board.js";
import { Controls } from "./controls.js";
import { mountCopy } from "./copy.js";
import { mountDealer } from "./dealer.js";
import { find } from "./dom.js";
import { Editor } from "./editor.js";
import { hintAt, look } from "./game.js";
import { mountHeat } from "./heat.js";
import { Hints } from "./hints.js";
import { drawHistogram } from "./histogram.js";
import { listenToKeyboard } from "./keyboard.js";
import { mountKeypad } from "./keypad.js";
import { mountLanguage } from "./language.js";
import { drawLine } from "./line.js";
import { drawProblem, mountNotice, showProblem, showWaiting } from "./notice.js";
import { mountPaste } from "./paste.js";
import { drawScore } from "./score.js";
import { guardDoubleTaps, showBoard } from "./screen.js";
import { Session } from "./session.js";
import { awaitStats } from "./stats.js";

/** @import { Stats } from "./api.js" */
/** @import { Game } from "./game.js" */
/** @import { Problem } from "./problem.js" */
/** @import { Change } from "./session.js" */

mountLanguage(() => {
  drawProblem();
  draw();
});
mountNotice();
guardDoubleTaps();

const session = new Session();
const editor = new Editor(session, draw);
const hints = new Hints(session, draw);
const controls = new Controls(session, editor, hints);
/** @type {Stats | Problem | undefined} The counts, or why they have not come. */
let stats;

/** @type {((game: Game) => void)[]} */
const views = [
  mountBoard(editor),
  mountKeypad(session, hints),
  mountHeat(session, hints),
  mountPaste(session),
  mountCopy(),
  () => editor.draw(),
  (game) => hints.draw(game),
  (game) => controls.draw(game),
  (game) => drawLine(session, hints, game),
  (game) => drawScore(session, game),
  (game) => drawHistogram(stats, hintAt(game)),
];

function draw() {
  if (!session.game) return;
  // The editor works on the start. The place is kept, in case nothing is changed.
  const game = editor.active ? look(session.game, 0) : session.game;
  for (const view of views) view(game);
  find("explorer").hidden = false;
}

session.onwait = showWaiting;
session.onproblem = showProblem;
session.onchange = (/** @type {Game} */ game, /** @type {Change} */ change) => {
  if (change === "open") {
    controls.pause();
    editor.close();
  }
  if (change !== "look") showProblem(game.badLink?.problem);
  draw();
  writeAddress(game);
  if (change === "open") showBoard();
};
followAddress(session);
listenToKeyboard(session, editor, () => controls.pause());

stats = await awaitStats((problem) => {
  stats = problem;
  draw();
});
views.push(mountDealer(session, stats));
draw();
