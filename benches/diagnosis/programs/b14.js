const fs = require("fs");
const arr = fs.readFileSync("./dev/stdin").toString().trim().split("\n");

class Queue {
  constructor() { this.items = {}; this.front = 0; this.rear = 0; }
  enqueue(v) { this.items[this.rear++] = v; }
  dequeue() { const v = this.items[this.front]; delete this.items[this.front++]; return v; }
  isEmpty() { return this.front === this.rear; }
}

const map = new Array(101).fill(null);
for (let i = 1; i < arr.length; i++) {
  const t = arr[i].split(" ");
  map[Number(t[0])] = Number(t[1]);
}

let ans = 0;
const visited = new Array(101).fill(false);
const queue = new Queue();
queue.enqueue([1, 0]);
while (!queue.isEmpty()) {
  const [v, depth] = queue.dequeue();
  for (let i = 1; i <= 6; i++) {
    if (v + i === 100) {
      ans = depth + 1;
      break;
    }
    const w = map[v + i] ?? v + i;
    if (visited[w]) continue;
    visited[w] = true;
    queue.enqueue([w, depth + 1]);
  }
}
console.log(ans);
