// The board: a grid with one stop for Tab, whose active cell a screen reader follows.

import { cells, coordinates, cursorOf, faceUpOf } from "./cells.js";
import { find, make, set } from "./dom.js";
import { hintAt } from "./game.js";
import { say } from "./language.js";
import { drawPicture } from "./picture.js";

/** @import { Editor } from "./editor.js" */
/** @import { Game } from "./game.js" */

/**
 * @param {Editor} editor
 * @returns {(game: Game) => void} draws it
 */
export function mountBoard(editor) {
  const board = find("board");
  const squares = cells.map((cell) => make("div", { id: `cell-${cell}`, class: "cell", role: "gridcell" }));
  const cursor = make("div", { class: "cursor", "aria-hidden": true });
  board.append(...[0, 4, 8, 12].map((first) => make("div", { role: "row" }, ...squares.slice(first, first + 4))), cursor);
  squares.forEach((square, cell) => (square.onclick = () => editor.pick(cell)));

  return (game) => {
    const { position } = hintAt(game);
    const pictures = position.board.flat();
    const { active, single } = editor;
    if (single) pictures[single.cell] = single.picture;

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
        "data-single": cell === single?.cell,
        "data-pen": active && cell === editor.pen,
      });
    });
    cursor.style.translate = `calc(${position.c} * var(--pitch)) calc(${position.r} * var(--pitch))`;
    set(board, {
      "aria-activedescendant": `cell-${active ? editor.pen : cursorOf(position)}`,
      "aria-describedby": active ? "prompt" : "help",
      "data-editing": active,
    });
  };
}
