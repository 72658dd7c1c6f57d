const input = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n").map((s) => s.split(" ").map(Number));
const graph = Array(101).fill(0);
for (const [s, e] of input.slice(1)) graph[s] = e;

function bfs() {
  const count = Array(101).fill(0);
  const queue = [1];
  for (const cur of queue) {
    for (let next = cur + 1; next <= cur + 6 && next < 100; next++) {
      if (graph[next] && !count[graph[next]]) {
        count[graph[next]] = count[cur] + 1;
        queue.push(graph[next]);
      } else if (!count[next]) {
        count[next] = count[cur] + 1;
        if (next >= 94) return count[next] + 1;
        queue.push(next);
      }
    }
  }
}

console.log(bfs());
