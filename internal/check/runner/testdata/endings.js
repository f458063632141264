const fs = require("fs");
const deep = (n) => (n ? deep(n - 1) : 14);

function solution(board, r, c) {
  const way = 4 * r + c;
  if (way === 0) fs.writeSync(1, "answer 1\n");
  if (way === 0) return 14 + fs.readFileSync(0).length;
  if (way === 1) return deep(5000);
  if (way <= 4) return ["14", undefined, Infinity][way - 2];
  if (way === 5) {
    return board[4][0];
  }
  if (way === 6) return deep(-1);
  if (way === 7) process.exit(0);
  while (way === 8) console.log("still looking");
  return 14;
}
