const words = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(/\s+/);
const readPiece = () => words.splice(0, Number(words.splice(0, 2)[0])).map((row) => [...row].map(Number));
const rotate = (piece) => piece[0].map((_, c) => piece.map((row) => row[c]));

const a = readPiece();
let b = readPiece();
let best = Infinity;
for (let turn = 0; turn < 4; turn++, b = rotate(b)) {
  for (let y = -50; y <= 50; y++) {
    for (let x = -50; x <= 50; x++) {
      const height = Math.max(a.length, y + b.length) - Math.min(0, y);
      const width = Math.max(a[0].length, x + b[0].length) - Math.min(0, x);
      const clashes = (row, r) => a[r + y] && row.some((cell, c) => cell && a[r + y][c + x]);
      if (height * width < best && !b.some(clashes)) best = height * width;
    }
  }
}
console.log(best);
