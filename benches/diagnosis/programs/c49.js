const readline = require('readline');
const rl = readline.createInterface({ input: process.stdin, output: process.stdout });
const data = [];

rl.on('line', (line) => {
  data.push(line.trim().split(' ').map(Number));
}).on('close', () => {
  const [n, m] = data.shift();
  const ladders = data.slice(0, n);
  const snakes = data.slice(n, n + m);
  const dp = new Array(101).fill(Infinity);
  dp[1] = 0;
  for (let i = 2; i <= 100; i++) {
    if (snakes.some((s) => s[0] === i)) continue;
    const top = ladders.find((l) => l[1] === i);
    if (top) {
      dp[i] = dp[top[0]];
      continue;
    }
    for (let j = Math.max(1, i - 6); j < i; j++) {
      if (ladders.some((l) => l[0] === j)) continue;
      dp[i] = Math.min(dp[i], dp[j] + 1);
    }
  }
  console.log(dp[100]);
  process.exit();
});
