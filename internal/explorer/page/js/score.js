// The keys used against the best possible and, once the board is cleared, where they were lost.

import { find, make, refill, set, write } from "./dom.js";
import { hintAt, isComplete, lostIn } from "./game.js";
import { isGraded } from "./hints.js";
import { keyCap } from "./keys.js";
import { say } from "./language.js";
import { turnToBoard } from "./screen.js";
import { session } from "./session.js";

/** @import { Game } from "./game.js" */

/** @param {Game} game */
export function drawScore(game) {
  const { best, line, at } = game;
  const graded = isGraded(game);
  const [toGo, lost] = [hintAt(game).min_keys, lostIn(line.slice(0, at))];
  write("fewest", best.length);
  write("used", at);
  write("to-go", graded ? toGo : "–");
  write("lost", graded ? lost : "–");
  set(find("lost"), { "data-some": graded && lost > 0 });

  const cleared = toGo === 0 && at > 0;
  const [headline, remark] = [say.cleared(at), lost ? say.imperfect(lost, best.length) : say.perfect];
  const progress = graded ? say.progress(at, toGo, lost) : say.usedSoFar(at);
  write("status", cleared ? `${headline}. ${remark}` : progress);
  set(find("verdict"), { hidden: !cleared }).replaceChildren(make("strong", {}, headline), " ", remark);

  const losses = graded && isComplete(game) ? line.flatMap((move, i) => (move.lost ? [loss(game, i)] : [])) : [];
  write("review-title", say.review(losses.length));
  find("review").hidden = losses.length === 0;
  find("guide").hidden = losses.length > 0;
  refill("losses", losses);
}

/**
 * @param {Game} game
 * @param {number} i the index of a key that lost
 */
function loss(game, i) {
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
    find("losses").querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
    turnToBoard();
  };
  return make("li", {}, button);
}
