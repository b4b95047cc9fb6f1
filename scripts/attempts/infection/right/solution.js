const HEALTHY = -1, IMMUNE = -2;
const STEPS = [[-1, 0], [1, 0], [0, -1], [0, 1]];

function solution(m, n, infests, vaccinateds) {
  const day = Array.from({ length: m }, () => Array(n).fill(HEALTHY)); // or the day on which the seat fell sick
  for (const [row, column] of vaccinateds) day[row - 1][column - 1] = IMMUNE;
  const queue = infests.map(([row, column]) => [row - 1, column - 1]);
  for (const [row, column] of queue) day[row][column] = 0;

  let last = 0;
  // The loop also reaches what is pushed on the way, so no slow shift() is needed.
  for (const [row, column] of queue) {
    last = day[row][column];
    for (const [down, right] of STEPS) {
      const r = row + down, c = column + right;
      if (0 <= r && r < m && 0 <= c && c < n && day[r][c] === HEALTHY) {
        day[r][c] = last + 1; // marked as it joins the queue
        queue.push([r, c]);
      }
    }
  }
  return day.some((line) => line.includes(HEALTHY)) ? -1 : last;
}
