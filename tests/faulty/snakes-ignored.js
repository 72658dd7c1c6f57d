const [[n], ...rest] = require("fs").readFileSync(0, "utf8").trim().split("\n").map((l) => l.split(" ").map(Number));
const ladders = new Map(rest.slice(0, n));
const snakes = new Map(rest.slice(n));
const best = Array(107).fill(Infinity);
best[100] = 0;
for (let s = 99; s >= 1; s--) {
  for (let d = 1; d <= 6; d++) best[s] = Math.min(best[s], 1 + best[ladders.get(s + d) ?? s + d]);
}
console.log(best[1]);
