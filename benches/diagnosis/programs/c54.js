/**
 * @param {number[][]} board
 * @return {number}
 */
var snakesAndLadders = function(board) {
    const n = board.length;
    const getValue = (num) => {
        const r = Math.floor((num - 1) / n);
        const c = (num - 1) % n;
        return board[n - 1 - r][r % 2 ? n - 1 - c : c];
    };
    let queue = [1];
    let visited = new Set([1]);
    let moves = 0;
    while (queue.length > 0) {
        for (let i = 0; i < queue.length; i++) {
            let curr = queue.shift();
            if (curr === n * n) return moves;
            for (let d = 1; d <= 6 && curr + d <= n * n; d++) {
                let val = getValue(curr + d);
                let next = val === -1 ? curr + d : val;
                if (!visited.has(next)) {
                    visited.add(next);
                    queue.push(next);
                }
            }
        }
        moves++;
    }
    return -1;
};
