const fs = require("fs");
const input = fs.readFileSync("/dev/stdin").toString().trim().split("\n");

const [N, M] = input[0].split(" ").map(Number);
const jumps = {};
for (let i = 1; i <= N + M; i++) {
  const [from, to] = input[i].split(" ");
  jumps[from] = to;
}

function bfs() {
  const visited = new Array(101).fill(false);
  const queue = [[1, 0]];
  visited[1] = true;

  while (queue.length) {
    const [cur, count] = queue.shift();
    if (cur === 100) return count;

    for (let i = 1; i <= 6; i++) {
      let next = cur + i;
      if (next > 100) continue;
      if (jumps[next]) next = jumps[next];
      if (!visited[next]) {
        visited[next] = true;
        queue.push([next, count + 1]);
      }
    }
  }
  return -1;
}

console.log(bfs());
