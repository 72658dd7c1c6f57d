/**
 * @param {number[][]} board
 * @return {number}
 */
var snakesAndLadders = function(board) {
    const n = board.length;
    const getPos = (sq) => {
        const row = Math.min(Math.floor(sq / n), n - 1);
        const col = (sq - 1) % n;
        return [n - 1 - row, row % 2 === 0 ? col : n - 1 - col];
    };
    const queue = [[1, 0]];
    const visited = new Set([1]);
    while (queue.length) {
        const [sq, moves] = queue.shift();
        for (let i = 1; i <= 6; i++) {
            const [r, c] = getPos(sq + i);
            const next = board[r][c] === -1 ? sq + i : board[r][c];
            if (next === n * n) return moves + 1;
            if (!visited.has(next)) {
                visited.add(next);
                queue.push([next, moves + 1]);
            }
        }
    }
    return -1;
};
