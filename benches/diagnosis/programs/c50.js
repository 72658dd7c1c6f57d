let input = require('fs').readFileSync('/dev/stdin', 'utf8').trim().split('\n');
let [n, m] = input.shift().split(' ').map(Number);
let map = new Array(101).fill(0);
input.forEach(function (el) {
  let [a, b] = el.split(' ').map(Number);
  map[a] = b;
});

let answers = [];
let check = new Array(101).fill(Infinity);

function dfs(now, count) {
  if (count >= check[now]) return;
  check[now] = count;
  if (now === 100) {
    answers.push(count);
    return;
  }
  for (let i = 6; i >= 1; i--) {
    if (now + i <= 100) dfs(map[now + i] || now + i, count + 1);
  }
}

dfs(1, 0);
answers.sort();
console.log(answers[0]);
