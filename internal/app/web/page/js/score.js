// The keys used against the best possible and, once the board is cleared, where they were lost.

import { find, make, refill, set, write } from "./dom.js";
import { hintAt, lostIn } from "./game.js";
import { keyCap } from "./keys.js";
import { say } from "./language.js";
import { showBoard } from "./screen.js";

/** @import { Game } from "./game.js" */
/** @import { Session } from "./session.js" */

/**
 * @param {Session} session
 * @param {Game} game
 */
export function drawScore(session, game) {
  const { best, line, own, at } = game;
  const [toGo, lost] = [hintAt(game).min_keys, lostIn(line.slice(0, at))];
  write("fewest", best.length);
  write("used", at);
  write("to-go", toGo);
  write("lost", lost);
  set(find("lost"), { "data-some": lost > 0 });

  const cleared = toGo === 0 && at > 0;
  const [headline, remark] = [say.cleared(at), lost ? say.imperfect(lost, best.length) : say.perfect];
  write("status", cleared ? `${headline}. ${remark}` : say.progress(at, toGo, lost));
  set(find("verdict"), { hidden: !cleared }).replaceChildren(make("strong", {}, headline), " ", remark);

  // The review stays while the player looks back over a finished game.
  const losses = cleared || own === line.length ? line.flatMap((move, i) => (move.lost ? [loss(session, game, i)] : [])) : [];
  find("review").hidden = losses.length === 0;
  refill("losses", losses);
}

/**
 * @param {Session} session
 * @param {Game} game
 * @param {number} i the index of a key that lost
 */
function loss(session, game, i) {
  const { key, lost } = game.line[i];
  const better = hintAt(game, i).moves.filter((move) => move.best).map((move) => keyCap(move.key));
  const button = make(
    "button",
    { type: "button", title: say.retry, "aria-current": i === game.at && "step" },
    make("span", { class: "nth" }, say.nth(i + 1)),
    keyCap(key),
    make("b", {}, `+${lost}`),
    make("span", { class: "note end" }, say.better),
    ...better,
  );
  button.onclick = () => {
    session.look(() => i);
    showBoard();
  };
  return make("li", {}, button);
}
