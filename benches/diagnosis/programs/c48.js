const filePath = process.platform === 'linux' ? '/dev/stdin' : './input.txt';
const [first, ...rest] = require('fs').readFileSync(filePath).toString().trim().split('\n');
const warp = new Map(rest.map((line) => line.split(' ').map(Number)));

const bfs = (start) => {
  const deque = [{ pos: start, count: 0 }];
  const seen = new Set([start]);
  while (deque.length > 0) {
    const { pos, count } = deque.shift();
    if (pos === 100) return count;
    for (const dice of [1, 2, 3, 4, 5, 6]) {
      const next = pos + dice;
      if (next > 100 || seen.has(next)) continue;
      seen.add(next);
      if (warp.has(next)) deque.unshift({ pos: warp.get(next), count: count + 1 });
      else deque.push({ pos: next, count: count + 1 });
    }
  }
};

console.log(bfs(1));
