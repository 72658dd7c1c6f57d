const fs = require("fs");
const lines = fs.readFileSync(0, "utf8").trim().split("\n");
const [n, m] = lines[0].split(" ").map((v) => +v);
const board = Array.from({ length: 101 }, (_, i) => i);

for (let i = 1; i < n + m; i++) {
  const [from, to] = lines[i].split(" ").map((v) => +v);
  board[from] = to;
}

function solution() {
  const dist = Array(101).fill(-1);
  const q = [1];
  let head = 0;
  dist[1] = 0;
  while (head < q.length) {
    const x = q[head++];
    for (let d = 1; d <= 6 && x + d <= 100; d++) {
      const nx = board[x + d];
      if (dist[nx] === -1) {
        dist[nx] = dist[x] + 1;
        q.push(nx);
      }
    }
  }
  return dist[100];
}

console.log(solution());
