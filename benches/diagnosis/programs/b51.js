const fs = require('fs');
const input = fs.readFileSync('/dev/stdin').toString().trim().split('\n');
const [N, M] = input[0].split(' ').map(Number);
const jump = {};
for (let i = 1; i <= N + M; i++) {
  const [from, to] = input[i].split(' ');
  jump[from] = to;
}
const visited = Array(101).fill(false);
const queue = [[1, 0]];
while (queue.length) {
  const [cur, count] = queue.shift();
  if (cur == 100) {
    console.log(count);
    break;
  }
  for (let i = 1; i <= 6; i++) {
    let next = cur + i;
    if (next > 100) continue;
    if (jump[next]) next = jump[next];
    if (!visited[next]) {
      visited[next] = true;
      queue.push([next, count + 1]);
    }
  }
}
