var snakesAndLadders = function(board) {
    let n = board.length;
    function toRowCol(num) {
        let level = Math.ceil(num / n);
        let row = n - level;
        let col = level % 2 === 1 ? (num - 1) % n : n - (num % n);
        return [row, col];
    }
    let seen = {};
    let q = [[1, 0]];
    while (q.length) {
        let [pos, moves] = q.shift();
        for (let i = 1; i <= 6; i++) {
            let newPos = pos + i;
            if (newPos === n * n) return moves + 1;
            if (!(newPos < n * n)) break;
            let [r, c] = toRowCol(newPos);
            if (board[r][c] > 0) newPos = board[r][c];
            if (!seen[newPos]) {
                seen[newPos] = true;
                q.push([newPos, moves + 1]);
            }
        }
    }
    return -1;
};
