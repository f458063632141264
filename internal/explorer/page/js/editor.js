// The editor's buttons and its prompt. edit.js has what they do.

import { find, write } from "./dom.js";
import { clearAll, closeEditor, openEditor } from "./edit.js";
import { say } from "./language.js";
import { focusBoard } from "./screen.js";
import { session } from "./session.js";

/** @import { Edit } from "./edit.js" */
/** @import { Game } from "./game.js" */

const tools = find("tools").querySelectorAll("button");

find("edit").onclick = () => {
  session.change(session.game?.edit ? closeEditor : openEditor);
  focusBoard();
};
find("clear").onclick = () => session.change((game, signal) => (game.edit ? clearAll(game, game.edit, signal) : game));
for (const button of tools) {
  const tool = /** @type {Edit["tool"]} */ (button.value);
  button.onclick = () => session.change((game) => ({ ...game, edit: game.edit && { ...game.edit, tool, single: undefined } }));
}

/** @param {Game} game */
export function drawEditor({ edit }) {
  const active = edit !== undefined;
  find("editor").hidden = !active;
  find("keypad").hidden = active;
  // They would move a place that the board does not show.
  find("best").inert = find("review").inert = active;
  write("edit", active ? say.done : say.edit);
  find("edit").classList.toggle("primary", active);
  for (const button of tools) button.ariaPressed = String(button.value === edit?.tool);
  write("prompt", edit?.single ? say.second(edit.single.picture) : say.prompts[edit?.tool ?? "cards"]);
}
