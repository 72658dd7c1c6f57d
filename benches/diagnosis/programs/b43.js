let [first, ...rest] = require('fs').readFileSync('dev/stdin').toString().trim().split('\n');
let tele = [];
for (let r of rest) {
  let [a, b] = r.split(' ').map(v => +v);
  tele[a] = b;
}
let dp = new Array(101).fill(Infinity);
dp[1] = 0;
for (let i = 2; i <= 100; i++) {
  for (let j = 1; j <= 6; j++) {
    if (i - j >= 1) dp[i] = Math.min(dp[i], dp[i - j] + 1);
  }
  if (tele[i]) dp[tele[i]] = Math.min(dp[tele[i]], dp[i]);
}
console.log(dp[100]);
