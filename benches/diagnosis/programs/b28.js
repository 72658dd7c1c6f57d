/**
 * @param {number[][]} board
 * @return {number}
 */
var snakesAndLadders = function(board) {
    let N = board.length;
    let jumps = {};
    let count = 1;
    for (let r = N - 1; r >= 0; r--) {
        if ((N - r) % 2 == 1) {
            for (let c = 0; c < N; c++) jumps[count++] = board[r][c];
        } else {
            for (let c = N - 1; c >= 0; c--) jumps[count++] = board[r][c];
        }
    }
    let memo = { 1: 0 };
    let list = [1];
    for (let k = 0; k < list.length; k++) {
        let spot = list[k];
        if (spot + 6 >= N * N) return memo[spot] + 1;
        for (let d = 1; d <= 6; d++) {
            let newSpot = jumps[spot + d] != -1 ? jumps[spot + d] : spot + d;
            if (memo[newSpot] === undefined) {
                memo[newSpot] = memo[spot] + 1;
                list.push(newSpot);
            }
        }
    }
    return -1;
};
