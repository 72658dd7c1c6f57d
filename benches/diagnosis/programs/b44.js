const data = require('fs').readFileSync(0, 'utf-8').trim().split(/\s+/).map(Number);
let p = 0;
const N = data[p++];
const M = data[p++];
const up = Array(107).fill(0);
const down = Array(107).fill(0);
for (let i = 0; i < N; i++) up[data[p++]] = data[p++];
for (let i = 0; i < M; i++) down[data[p++]] = data[p++];

const bfs = () => {
  const seen = new Set([1]);
  let level = [1];
  let rolls = 0;
  while (level.length) {
    if (level.includes(100)) return rolls;
    const nextLevel = [];
    for (const cell of level) {
      for (let dice = 1; dice <= 6; dice++) {
        const moved = cell + dice;
        if (moved > 100 || seen.has(moved)) continue;
        seen.add(moved);
        if (up[moved]) {
          nextLevel.push(up[moved]);
          break;
        }
        nextLevel.push(down[moved] || moved);
      }
    }
    level = nextLevel;
    rolls++;
  }
};

console.log(bfs());
