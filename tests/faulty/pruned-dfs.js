const numbers = require("fs").readFileSync("/dev/stdin").toString().trim().split(/\s+/).map(Number);
const warp = {};
for (let i = 2; i < numbers.length; i += 2) warp[numbers[i]] = numbers[i + 1];
const seen = new Set();
let answer = Infinity;
(function go(at, depth) {
  if (at === 100) answer = Math.min(answer, depth);
  if (at >= 100 || seen.has(at)) return;
  seen.add(at);
  for (const die of [6, 5, 4, 3, 2, 1]) go(warp[at + die] || at + die, depth + 1);
})(1, 0);
console.log(answer);
