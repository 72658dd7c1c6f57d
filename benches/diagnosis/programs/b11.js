const filePath = process.platform === "linux" ? "/dev/stdin" : "./input.txt";
const lines = require("fs").readFileSync(filePath, "utf8").trim().split("\n").map((l) => l.split(" ").map(Number));

const [n, m] = lines[0];
const ladders = new Map(lines.slice(1, n + 1));
const snakes = new Map(lines.slice(n + 1, n + m));

function solution() {
  const dist = new Array(101).fill(-1);
  dist[1] = 0;
  const q = [1];
  let head = 0;
  while (head < q.length) {
    const x = q[head++];
    for (const d of [1, 2, 3, 4, 5, 6]) {
      const nx = ladders.get(x + d) || snakes.get(x + d) || x + d;
      if (dist[nx] === -1) {
        dist[nx] = dist[x] + 1;
        q.push(nx);
      }
    }
  }
  return dist[100];
}

console.log(solution());
