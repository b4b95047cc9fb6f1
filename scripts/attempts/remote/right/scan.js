const path = process.platform === "linux" ? "/dev/stdin" : "./input.txt";
const [target, , ...broken] = require("fs").readFileSync(path, "utf8").trim().split(/\s+/).map(Number);

const canType = (channel) => !broken.includes(channel % 10) && (channel < 10 || canType(Math.floor(channel / 10)));
let best = Math.abs(target - 100);
for (let channel = 0; channel < 1000000; channel++) {
  const walk = Math.abs(channel - target);
  if (walk < best && canType(channel)) best = Math.min(best, String(channel).length + walk);
}
console.log(best);
