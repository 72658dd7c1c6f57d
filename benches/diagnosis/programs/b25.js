/**
 * @param {number[][]} board
 * @return {number}
 */
const snakesAndLadders = (board) => {
  const path = [0, ...board.map((row, i) => (i % 2 ? row.reverse() : row)).reverse().flat()];
  const goal = path.length - 1;
  const cost = Array(goal + 1).fill(-1);
  const q = [1];
  cost[1] = 0;

  const add = (from, to) => {
    if (cost[to] !== -1) return;
    cost[to] = cost[from] + 1;
    q.push(to);
  };

  while (q.length > 0) {
    const at = q.shift();
    for (let to = at + 1; to <= Math.min(at + 6, goal); to++) {
      if (path[to] > 0) add(at, path[to]);
      add(at, to);
    }
  }
  return cost[goal];
};
