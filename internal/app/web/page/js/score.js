// The keys used against the best possible and, once the board is clear, where they were lost.

import { find, make, set, write } from "./dom.js";
import { keyCap } from "./keys.js";
import { say } from "./language.js";

/** @import { Session } from "./session.js" */

/**
 * @param {Session} session
 * @param {boolean} editing
 */
export function drawScore(session, editing) {
  const { start, now, played, lost } = session;
  write("fewest", start.value);
  write("used", played.length);
  write("to-go", now.value);
  write("lost", lost);
  set(find("lost"), { "data-some": lost > 0 });

  const cleared = now.value === 0 && played.length > 0 && !editing;
  const [headline, remark] = [say.cleared(played.length), lost ? say.imperfect(lost, start.value) : say.perfect];
  write("status", cleared ? `${headline}. ${remark}` : say.progress(played.length, now.value, lost));
  set(find("verdict"), { hidden: !cleared }).replaceChildren(make("strong", {}, headline), " ", remark);

  const reviewing = cleared && lost > 0;
  // The keypad and the review take each other's place, and the focus must not go with them.
  if (find(reviewing ? "keypad" : "review").contains(document.activeElement)) find("board").focus();
  find("keypad").hidden = reviewing;
  find("review").hidden = !reviewing;
  find("losses").replaceChildren(...played.flatMap((move, i) => (reviewing && move.lost ? [loss(session, i)] : [])));
}

/**
 * @param {Session} session
 * @param {number} i the place of a key that lost
 */
function loss(session, i) {
  const { key, lost } = session.played[i];
  const better = session.frames[i].moves.filter((move) => move.best).map((move) => keyCap(move.key));
  const button = make(
    "button",
    { type: "button", title: say.retry },
    make("span", { class: "nth" }, say.nth(i + 1)),
    keyCap(key),
    make("b", {}, `+${lost}`),
    make("span", { class: "note end" }, say.better),
    ...better,
  );
  button.onclick = () => session.seek(() => i);
  return make("li", {}, button);
}
