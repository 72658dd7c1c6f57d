const nums = require('fs').readFileSync('/dev/stdin').toString().trim().split(/\s+/).map(Number);
const N = nums[0];
const from = {};
for (let i = 0; i < N; i++) {
  from[nums[3 + i * 2]] = nums[2 + i * 2];
}

let frontier = new Set([100]);
let rolls = 0;
while (!frontier.has(1)) {
  const next = new Set();
  for (const p of frontier) {
    for (let d = 1; d <= 6; d++) {
      if (p - d >= 1) next.add(p - d);
      if (from[p] && from[p] - d >= 1) next.add(from[p] - d);
    }
  }
  frontier = next;
  rolls++;
}
console.log(rolls);
