// Problems and waiting. Both float over the page, where they are always in view and push
// nothing aside.

import { loading } from "./api.js";
import { find, make, set, write } from "./dom.js";
import { say } from "./language.js";
import { focusBoard } from "./screen.js";
import { session } from "./session.js";

find("dismiss").onclick = () => session.report(undefined);
find("retry").onclick = () => session.retry?.();
find("cancel").onclick = () => {
  session.cancel();
  focusBoard();
};
loading.onchange = drawNotices;

export function drawNotices() {
  const { problem, retry, slow, locked, game } = session;
  const words = make("p");
  if (problem) {
    const { kind, line, detail = "" } = problem;
    words.append(make("strong", {}, say.problems[kind]), line ? ` ${say.atLine(line)} ` : " ", make("span", { lang: "en" }, detail));
  }
  // Or a screen reader would read it again.
  if (find("problem").textContent !== words.textContent) find("problem").replaceChildren(...words.childNodes);
  find("retry").hidden = !retry;
  find("dismiss").hidden = !problem || !game;

  const { now } = loading;
  find("waiting").hidden = !slow;
  find("cancel").hidden = !game;
  set(find("explorer"), { "data-locked": locked });
  write("waiting-for", now ? say.loading[now.task] : say.waiting);
  set(find("progress"), { hidden: !now, value: now?.done ?? 0 });
}
