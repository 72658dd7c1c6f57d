const path = process.platform === 'linux' ? '/dev/stdin' : './input.txt';
const [[N, M], ...rest] = require('fs')
  .readFileSync(path)
  .toString()
  .trim()
  .split('\n')
  .map((v) => v.split(' ').map(Number));

const ladder = new Map(rest.slice(0, N));
const snake = new Map(rest.slice(N, N + M));

const bfs = () => {
  const dist = Array.from({ length: 101 }, () => -1);
  const q = [1];
  dist[1] = 0;
  for (const cur of q) {
    for (let i = 1; i <= 6; i++) {
      let next = cur + i;
      if (next > 100) break;
      if (ladder.has(next)) next = ladder.get(next);
      else if (snake.has(next)) continue;
      if (dist[next] < 0) {
        dist[next] = dist[cur] + 1;
        q.push(next);
      }
    }
  }
  return dist[100];
};

console.log(bfs());
