const text = require("fs").readFileSync("/dev/stdin").toString();
const to = new Map(text.trim().split("\n").slice(1).map((line) => line.split(" ").map(Number)));
const rolls = new Map([[1, 0]]);
for (const [here, count] of rolls) {
  for (let landed = here + 1; landed <= Math.min(here + 6, 100); landed++) {
    const next = to.get(landed) ?? landed;
    if (!rolls.has(next)) rolls.set(next, count + 1);
  }
}
console.log(rolls.get(100) ?? -1);
