// A picture is shown by a shape, a colour and its number, so that no one has to tell colours apart.

import { make, set } from "./dom.js";

/** @import { Position } from "./api.js" */

const shapes = [
  "M12 2.5a9.5 9.5 0 1 0 0 19 9.5 9.5 0 0 0 0-19z", // circle
  "M12 2.5 22.5 21h-21z", // triangle
  "M3.5 3.5h17v17h-17z", // square
  "m12 1.5 3.1 7 7.4.8-5.6 5 1.6 7.4-6.5-3.8-6.5 3.8 1.6-7.4-5.6-5 7.4-.8z", // star
  "m12 1 9 11-9 11-9-11z", // diamond
  "M12 21.5C5 16 2 12.5 2 8.5a5.3 5.3 0 0 1 10-2.4 5.3 5.3 0 0 1 10 2.4c0 4-3 7.5-10 13z", // heart
  "M8.5 2h7v6.5H22v7h-6.5V22h-7v-6.5H2v-7h6.5z", // cross
  "M11 2a10 10 0 1 0 11 12A8.2 8.2 0 0 1 11 2z", // moon
];

/**
 * Returns a picture's shape and number. Pictures 1 to 8 always look the same, and those
 * above take the looks that the starting board leaves free, last first, since the editor
 * adds pictures from 1 up.
 * @param {number} picture
 * @param {Position} start
 */
export function drawPicture(picture, start) {
  const present = new Set(start.board.flat());
  const high = [...present].filter((p) => p > shapes.length);
  const free = [...shapes.keys()].filter((look) => !present.has(look + 1)).reverse();
  const look = picture > shapes.length ? free[high.indexOf(picture)] : picture - 1;

  const namespace = "http://www.w3.org/2000/svg";
  const shape = set(document.createElementNS(namespace, "svg"), { viewBox: "0 0 24 24", "aria-hidden": true });
  shape.append(set(document.createElementNS(namespace, "path"), { d: shapes[look] }));
  return make("span", { class: `picture look-${look}` }, shape, make("b", {}, String(picture)));
}
