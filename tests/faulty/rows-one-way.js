var snakesAndLadders = function (board) {
  const cells = [...board].reverse().flat();
  const seen = new Set([0]);
  for (let level = [0], moves = 0; level.length; moves++) {
    if (level.includes(cells.length - 1)) return moves;
    level = level
      .flatMap((at) => [1, 2, 3, 4, 5, 6].map((die) => at + die))
      .filter((at) => at < cells.length)
      .map((at) => (cells[at] < 0 ? at : cells[at] - 1))
      .filter((at) => !seen.has(at) && seen.add(at));
  }
  return -1;
};
