// Wires the page together. Controls ask the session for a change, and then all is drawn anew.

import { followAddress } from "./address.js";
import * as api from "./api.js";
import { mountBoard } from "./board.js";
import { mountDealer } from "./dealer.js";
import { find } from "./dom.js";
import { Editor } from "./editor.js";
import { mountHeat } from "./heat.js";
import { drawHistogram } from "./histogram.js";
import { listenToKeyboard } from "./keyboard.js";
import { mountKeypad } from "./keypad.js";
import { mountLanguage, say } from "./language.js";
import { Line } from "./line.js";
import { mountPaste } from "./paste.js";
import { clearProblems, complain } from "./problem.js";
import { drawScore } from "./score.js";
import { Session } from "./session.js";

const session = new Session();
const editor = new Editor(session, draw);
const line = new Line(session);
mountLanguage(draw);

// Without a table there are no counts, and all else still works.
const stats = await api.stats().catch(() => undefined);

const parts = [
  mountBoard(session, editor),
  mountKeypad(session),
  mountHeat(session),
  mountPaste(session),
  ...(stats ? [mountDealer(session, stats)] : []),
  () => editor.draw(),
  () => line.draw(),
  () => drawScore(session, editor.active),
  () => drawHistogram(stats, session.now),
];

function draw() {
  if (!session.start) return;
  for (const drawPart of parts) drawPart();
  find("explorer").hidden = false;
}

/** @type {unknown} Why the URL's position was refused, to be shown with its stand-in. */
let badLink;

session.onerror = (/** @type {unknown} */ error) => {
  line.pause();
  complain("problem", error);
};
session.onchange = () => {
  clearProblems();
  if (badLink) complain("problem", badLink, say.badLink);
  badLink = undefined;
  draw();
};
session.onopen = () => {
  line.pause();
  editor.single = undefined;
  writeAddress();
};
const writeAddress = followAddress(session, (error) => (badLink = error));
listenToKeyboard(session, editor, () => line.pause());
