/**
 * @param {number[][]} board
 * @return {number}
 */
var snakesAndLadders = function(board) {
    const squares = [...board]
        .reverse()
        .map((row, i) => (i % 2 === 0 ? [...row].reverse() : row))
        .flat();
    const target = squares.length;
    const moves = new Map([[1, 0]]);
    const queue = [1];

    for (const curr of queue) {
        if (curr === target) return moves.get(curr);
        for (let i = curr + 1; i <= Math.min(curr + 6, target); i++) {
            const next = squares[i - 1] === -1 ? i : squares[i - 1];
            if (moves.has(next)) continue;
            moves.set(next, moves.get(curr) + 1);
            queue.push(next);
        }
    }
    return -1;
};
