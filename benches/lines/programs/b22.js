const path = process.platform === 'linux' ? '/dev/stdin' : './input.txt';
const [, ...rows] = require('fs')
  .readFileSync(path, 'utf8')
  .trim()
  .split('\n')
  .map((v) => v.split(' ').map((x) => +x));

const solution = (rows) => {
  const map = Array(101).fill(0);
  const dist = Array(101).fill(-1);
  rows.forEach(([a, b]) => (map[a] = b));

  const q = [1];
  let head = 0;
  dist[1] = 0;
  while (head < q.length) {
    const x = q[head++];
    for (let nx = x + 1; nx <= x + 6 && nx <= 100; nx++) {
      if (dist[nx] !== -1) continue;
      dist[nx] = dist[x] + 1;
      if (map[nx] === 0) {
        q.push(nx);
      } else {
        dist[map[nx]] = dist[nx];
        q.push(map[nx]);
      }
    }
  }
  return dist[100];
};

console.log(solution(rows));
