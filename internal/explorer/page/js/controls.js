// The buttons that move along the line: Restart, Undo, Next and Watch, and those that lead to the
// best line and back.

import { enable, find, write } from "./dom.js";
import { bestOf, goBack } from "./game.js";
import { reach } from "./hints.js";
import { say } from "./language.js";
import { turnToBoard } from "./screen.js";
import { session } from "./session.js";

/** @import { Game } from "./game.js" */

const stepMilliseconds = 550;

/** @type {Game | undefined} The game as Watch left it. Any other change is the visitor taking over. */
let watched;
let timer = 0;

const isWatching = () => watched === session.game && !session.busy;

/** Steps on to the end of the line, after a moment at this place. */
function watchOn() {
  const { game } = session;
  if (!game || game.edit || session.locked || game.at === reach(game)) return;
  watched = game;
  write("watch", say.pause);
  clearTimeout(timer);
  timer = setTimeout(() => (isWatching() ? watch() : pause()), stepMilliseconds);
}

/** Steps to the end of the line, from the start if it is there already. */
function watch() {
  session.look((game) => (game.at < reach(game) ? game.at + 1 : 0));
  watchOn();
}

function pause() {
  watched = undefined;
  write("watch", say.watch);
}

find("restart").onclick = () => {
  session.look(() => 0);
  turnToBoard();
};
find("undo").onclick = () => session.undo();
find("next").onclick = () => session.look((game) => Math.min(game.at + 1, reach(game)));
find("watch").onclick = () => (isWatching() ? pause() : watch());
find("watch-best").onclick = () => {
  session.changeNow(bestOf);
  watchOn();
  turnToBoard();
};
find("go-back").onclick = () => {
  session.changeNow(goBack);
  turnToBoard();
};
// A key of the line must not be redrawn between press and release.
find("best").onpointerdown = find("losses").onpointerdown = pause;

/** @param {Game} game */
export function drawControls(game) {
  const { at, own, edit, before } = game;
  const canUndo = edit ? edit.single !== undefined || edit.past.length > 0 : at > 0 || before !== undefined;
  write("next", at < own ? say.redo : say.next);
  write("watch", isWatching() ? say.pause : say.watch);
  find("go-back").hidden = !before;
  enable("restart", at > 0);
  enable("undo", canUndo || session.slow);
  enable("next", !edit && at < reach(game));
  enable("watch", !edit && reach(game) > 0);
}
