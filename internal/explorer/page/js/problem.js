// What went wrong. It is kept as plain data and put into words when it is drawn, so that it
// follows the language and can be stored in the browser's history.

/** @typedef {keyof typeof import("./en.js").en.problems} Kind */

export class Problem {
  /**
   * @param {Kind} kind
   * @param {string} [detail] the back end's own words, or the text at fault
   * @param {number} [line] of the text that was sent
   */
  constructor(kind, detail, line) {
    this.kind = kind;
    this.detail = detail;
    this.line = line;
  }
}
