/* global Queue */
var snakesAndLadders = function (board) {
  const cells = board.reverse().flatMap((row, up) => (up % 2 ? row.reverse() : row));
  const rolls = [0];
  for (const queue = new Queue([0]); !queue.isEmpty(); ) {
    const here = queue.dequeue();
    cells.slice(here + 1, here + 1 + 6).forEach((cell, step) => {
      const next = cell < 0 ? here + 1 + step : cell - 1;
      if (next in rolls) return;
      rolls[next] = rolls[here] + 1;
      queue.enqueue(next);
    });
  }
  return rolls[cells.length - 1] ?? -1;
};

module.exports = snakesAndLadders;
