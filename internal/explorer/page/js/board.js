// The board: a grid with one stop for Tab, whose active cell a screen reader follows.

import { cells, coordinates, cursorOf, faceUpOf } from "./cells.js";
import { find, make, set } from "./dom.js";
import { pick } from "./edit.js";
import { hintAt } from "./game.js";
import { say } from "./language.js";
import { drawPicture } from "./picture.js";
import { session } from "./session.js";

/** @import { Game } from "./game.js" */

const board = find("board");
const squares = cells.map((cell) => make("div", { id: `cell-${cell}`, class: "cell", role: "gridcell" }));
const cursor = make("div", { class: "cursor", "aria-hidden": true });
board.append(...[0, 4, 8, 12].map((first) => make("div", { role: "row" }, ...squares.slice(first, first + 4))), cursor);
squares.forEach((square, cell) => {
  square.onclick = () => session.game?.edit && session.change((game, signal) => (game.edit ? pick(game, game.edit, cell, signal) : game));
});

/** @param {Game} game */
export function drawBoard(game) {
  const { position } = hintAt(game);
  const pictures = position.board.flat();
  const { edit } = game;
  if (edit?.single) pictures[edit.single.cell] = edit.single.picture;

  squares.forEach((square, cell) => {
    const picture = pictures[cell];
    const up = cell === faceUpOf(position);
    const { r, c } = coordinates(cell);
    const facts = [say.cell(r, c), picture ? say.picture(picture) : say.empty, up && say.faceUp, cell === cursorOf(position) && say.cursor];
    // A cleared card stays in its cell, to fade out.
    if (picture) square.replaceChildren(drawPicture(picture, game.start));
    set(square, {
      "aria-label": facts.filter(Boolean).join(", "),
      "data-card": picture > 0,
      "data-up": up,
      "data-single": cell === edit?.single?.cell,
      "data-pen": cell === edit?.pen,
    });
  });
  cursor.style.translate = `calc(${position.c} * var(--pitch)) calc(${position.r} * var(--pitch))`;
  set(board, {
    "aria-activedescendant": `cell-${edit?.pen ?? cursorOf(position)}`,
    "aria-describedby": edit ? "prompt" : "help",
    "data-editing": edit !== undefined,
  });
}
