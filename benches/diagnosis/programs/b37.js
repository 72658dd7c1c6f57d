const seen = new Set();

function cellAt(board, label) {
  const n = board.length;
  const fromBottom = Math.ceil(label / n) - 1;
  let col = label - fromBottom * n - 1;
  if (fromBottom % 2 === 1) col = n - col - 1;
  return board[n - fromBottom - 1][col];
}

/**
 * @param {number[][]} board
 * @return {number}
 */
var snakesAndLadders = function (board) {
  const finish = board.length ** 2;
  let current = [1];
  let turns = 0;
  while (current.length) {
    turns++;
    const upcoming = [];
    for (const label of current) {
      for (let roll = 1; roll <= 6 && label + roll <= finish; roll++) {
        const cell = cellAt(board, label + roll);
        const dest = cell < 0 ? label + roll : cell;
        if (dest === finish) return turns;
        if (!seen.has(dest)) {
          seen.add(dest);
          upcoming.push(dest);
        }
      }
    }
    current = upcoming;
  }
  return -1;
};
