// How the nine keys are written and spoken.

import { make } from "./dom.js";
import { say } from "./language.js";

/** @type {Record<string, string>} */
const arrows = { up: "↑", down: "↓", left: "←", right: "→" };

/** @type {(key: string) => {ctrl: boolean, direction: string}} */
const split = (key) => ({ ctrl: key.startsWith("ctrl+"), direction: key.replace("ctrl+", "") });

/** @param {string} key */
export function keyName(key) {
  const { ctrl, direction } = split(key);
  return key === "enter" ? "Enter" : (ctrl ? "Ctrl+" : "") + say.directions[direction];
}

/** @param {string} key */
export function keyCap(key) {
  const { ctrl, direction } = split(key);
  const cap = make("kbd", { role: "img", "aria-label": keyName(key) });
  if (key === "enter" || ctrl) cap.append(make("small", {}, ctrl ? "Ctrl" : "Enter"));
  if (key !== "enter") cap.append(arrows[direction]);
  return cap;
}
