// A cell is a number from 0 to 15, in reading order.

/** @import { Position } from "./api.js" */

export const cells = [...Array(16).keys()];

/** @type {(cell: number) => {r: number, c: number}} */
export const coordinates = (cell) => ({ r: Math.floor(cell / 4), c: cell % 4 });

/** @type {(position: Position) => number} */
export const cursorOf = ({ r, c }) => 4 * r + c;

/** @type {(position: Position) => number | undefined} */
export const faceUpOf = ({ face_up }) => face_up && 4 * face_up[0] + face_up[1];

/** @type {(position: Position) => number} */
export const pairsOf = ({ board }) => board.flat().filter(Boolean).length / 2;
