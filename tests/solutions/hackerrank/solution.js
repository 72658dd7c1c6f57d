"use strict";

function quickestWayUp(ladders, snakes) {
  const to = Object.fromEntries([...ladders, ...snakes]);
  const seen = new Set([1]);
  for (let front = [1], rolls = 0; front.length > 0; rolls++) {
    if (seen.has(100)) return rolls;
    front = front
      .flatMap((here) => Array.from({ length: 6 }, (_, roll) => here + roll + 1))
      .map((landed) => to[landed] ?? landed)
      .filter((next) => next <= 100 && !seen.has(next) && seen.add(next));
  }
  return -1;
}

// The judge's harness.
let text = "";
process.stdin.resume();
process.stdin.setEncoding("utf-8");
process.stdin.on("data", (chunk) => (text += chunk));
process.stdin.on("end", () => {
  const out = require("fs").createWriteStream(process.env.OUTPUT_PATH);
  const lines = text.split("\n");
  const jumps = () => lines.splice(0, Number(lines.shift())).map((it) => it.split(" ").map(Number));
  for (let cases = Number(lines.shift()); cases > 0; cases--) {
    out.write(quickestWayUp(jumps(), jumps()) + "\n");
  }
  out.end();
});
