const input = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");
const [L, S] = input.shift().split(" ").map(Number);
const ladder = input.splice(0, L).map((v) => v.split(" ").map(Number));
const snake = input.splice(0, S).map((v) => v.split(" ").map(Number));
const ladderStart = ladder.map((v) => v[0]);

const result = [];
const check = [];
const needVisit = [[1, 0]];
while (needVisit.length !== 0) {
  const [now, time] = needVisit.shift();
  if (check.includes(now)) continue;
  check.push(now);
  for (let k = 1; k < 7; k++) {
    const to = now + k;
    if (to === 100) {
      result.push(time + 1);
    } else if (ladderStart.includes(to)) {
      needVisit.push([ladder[ladderStart.indexOf(to)][1], time + 1]);
    } else if (snake.includes(to)) {
      needVisit.push([snake[snake.indexOf(to)][1], time + 1]);
    } else if (to < 100) {
      needVisit.push([to, time + 1]);
    }
  }
}
console.log(result.sort()[0]);
