const input = require('fs').readFileSync('/dev/stdin').toString().trim().split('\n');
const [N, M] = input[0].split(' ').map(Number);
const ladder = {};
const snake = {};
for (let i = 1; i <= N; i++) {
  const [x, y] = input[i].split(' ').map(Number);
  ladder[x] = y;
}
for (let i = N + 1; i <= N + M; i++) {
  const [u, v] = input[i].split(' ');
  snake[u] = v;
}

const visited = new Array(101).fill(false);
const queue = [[1, 0]];
while (queue.length) {
  const [cur, cnt] = queue.shift();
  if (cur === 100) {
    console.log(cnt);
    break;
  }
  for (let i = 1; i <= 6; i++) {
    let next = cur + i;
    if (next > 100) continue;
    next = ladder[next] || snake[next] || next;
    if (visited[next]) continue;
    visited[next] = true;
    queue.push([next, cnt + 1]);
  }
}
