// 카드 짝 맞추기: right, but it keeps its best answer in a global and tests itself.
const assert = require("assert");
const seen = new Map();
best = Infinity;

function distance(cells, start, goal) {
  const keys = new Map([[start, 0]]);
  for (const [at, n] of keys) {
    if (at === goal) return n;
    for (const [dr, dc] of [[-1, 0], [1, 0], [0, -1], [0, 1]]) {
      const line = [];
      for (let r = (at >> 2) + dr, c = (at & 3) + dc; r >= 0 && r < 4 && c >= 0 && c < 4; r += dr, c += dc) line.push(4 * r + c);
      for (const to of line.length ? [line[0], line.find((x) => cells[x]) ?? line.at(-1)] : []) {
        if (!keys.has(to)) keys.set(to, n + 1);
      }
    }
  }
}

function search(cells, at, keys) {
  const state = `${cells} ${at}`;
  if ((seen.get(state) ?? best) <= keys) return;
  seen.set(state, keys);
  if (!cells.some(Boolean)) console.log("answer", (best = Math.min(best, keys)));
  cells.forEach((picture, a) => {
    if (!picture) return;
    const b = cells.findIndex((p, i) => p === picture && i !== a);
    search(cells.map((p) => (p === picture ? 0 : p)), b, keys + distance(cells, at, a) + distance(cells, a, b) + 2);
  });
}

function solution(board, r, c) {
  assert(board instanceof Array);
  search(board.splice(0).flat(), 4 * r + c, 0);
  return best;
}

assert.equal(solution([[1, 1, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]], 0, 0), 3);
console.log(solution(...JSON.parse(require("fs").readFileSync(0, "utf8"))));
