// Writes the reports that the browsers open.
import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const PAST_THE_SNAKE = "1 1\n2 88\n94 3\n";
export const LONG_PATH = `class/${"a-very-long-name-".repeat(6)}`;

/** The pages of `hunt --seed 1`. */
export const SAMPLE = [
  "greedy",
  "zero-cost-bfs",
  "flag-bfs",
  "table-bfs",
  "visited-start",
  "roll-then-jump",
  "mark-only",
].map((name) => `hunt/${name}`);

export const SOUND = ["hunt/reverse-bfs.sound", "hunt/distance-bfs.sound"];

export const LARGE = ["more/thirtieth-jump-lost", "more/byte-squares", "more/zero-cost-bfs"];

const CRASH = `def walk(depth):
    if depth > 0:
        return hop(depth)
    return [1, 2][depth + 7]
def hop(depth):
    return walk(depth - 1)
input()
print(walk(6))
`;

/** Makes a folder in which the sample and the other built-in solvers' reports lie. */
export function writeReports() {
  const home = mkdtempSync(join(tmpdir(), "ladderdiff-"));
  const largest = Array.from({ length: 20 }, () => Array(20).fill(-1));
  largest[19][4] = 10;
  run(home, "hunt --seed 1 --out hunt");
  run(home, "hunt thirtieth-jump-lost byte-squares --seed 1 --out more");
  run(home, "explain zero-cost-bfs --no-shrink --out more", JSON.stringify(largest));
  run(home, "explain greedy --no-shrink --out more", "[[-1,-1],[-1,3]]");
  run(home, "explain visited-start --no-shrink --out more", PAST_THE_SNAKE);
  return home;
}

/** Adds the reports of people's programs. */
export function checkPrograms(home) {
  const copy = (from, to) => copyFileSync(new URL(from, import.meta.url), join(home, to));
  const check = (file, code) => run(home, `check ${file} --rules baekjoon --seed 1 --boards 1000 --out check`, "", code);
  writeFileSync(join(home, "crash.py"), CRASH);
  check("crash.py", 1);
  mkdirSync(join(home, LONG_PATH), { recursive: true });
  for (const file of [`${LONG_PATH}/ann.py`, `${LONG_PATH}/bob.py`, "repaired.py"]) {
    copy("../faulty/ladder-optional.py", file);
    check(file, 1);
  }
  copy("../solutions/baekjoon/solution.py", "repaired.py");
  check("repaired.py", 0);
}

function run(cwd, words, input = "", code = 0) {
  const { status, stderr } = spawnSync(process.env.LADDERDIFF, words.split(" "), { cwd, input });
  if (status !== code) {
    throw new Error(`ladderdiff ${words} exited with ${status}: ${stderr}`);
  }
}
