// The page's language: the visitor's last choice, or else the browser's.

import { en } from "./en.js";
import { ko } from "./ko.js";
import { find, set } from "./dom.js";
import { session } from "./session.js";
import { preferences } from "./storage.js";

/** The texts in the current language. */
export let say = en;

/** @param {typeof en} texts */
function speak(texts) {
  say = texts;
  document.documentElement.lang = say.code;
  document.title = `cardmatch: ${say.tagline}`;
  const named = /** @type {Record<string, unknown>} */ (say);
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = String(named[element.getAttribute("data-text") ?? ""]);
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    element.ariaLabel = String(named[element.getAttribute("data-label") ?? ""]);
  }
  set(find("language"), { lang: other().code }).textContent = other().name;
}

const other = () => (say === en ? ko : en);

const wanted = [preferences.get("language") ?? "", ...navigator.languages];
speak(wanted.flatMap((tag) => [en, ko].filter(({ code }) => code === tag.split("-")[0]))[0] ?? en);
find("language").onclick = () => {
  speak(other());
  preferences.set("language", say.code);
  session.onchange();
};
