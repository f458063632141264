// Draws the page anew whenever the session changes. Each view's module sets up its own controls,
// which ask the session for changes.

import { followAddress, writeAddress } from "./address.js";
import { drawBoard } from "./board.js";
import { drawControls } from "./controls.js";
import { drawCopy } from "./copy.js";
import { drawDealer } from "./dealer.js";
import { find } from "./dom.js";
import { drawEditor } from "./editor.js";
import { look } from "./game.js";
import { drawHeat } from "./heat.js";
import { drawHints } from "./hints.js";
import { drawHistogram } from "./histogram.js";
import { listenToKeyboard } from "./keyboard.js";
import { drawKeypad } from "./keypad.js";
import { drawLine } from "./line.js";
import { drawList } from "./list.js";
import { drawNotices } from "./notice.js";
import { listenToBox } from "./paste.js";
import { drawScore } from "./score.js";
import { guardDoubleTaps, showBoard } from "./screen.js";
import { session } from "./session.js";
import { loadStats } from "./stats.js";

/** @import { Game } from "./game.js" */

const views = [drawBoard, drawKeypad, drawHeat, drawList, drawCopy, drawEditor, drawHints, drawControls, drawLine, drawScore, drawHistogram, drawDealer];

/** @type {Game | undefined} */
let drawn;

function draw() {
  drawNotices();
  const { game } = session;
  if (!game) return;
  // The editor works on the start. The place is kept, in case nothing is changed.
  const shown = game.edit ? look(game, 0) : game;
  find("explorer").hidden = false;
  for (const view of views) view(shown);

  if (game !== drawn) writeAddress(game);
  if (game.start !== drawn?.start && !game.edit) showBoard();
  drawn = game;
}

find("loading").hidden = true;
session.onchange = draw;
guardDoubleTaps();
listenToKeyboard();
listenToBox();
followAddress();
loadStats();
