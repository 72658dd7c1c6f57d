var snakesAndLadders = function (board) {
    let size = board.length
    let squares = []
    let forward = true
    while (board.length) {
        let row = board.pop()
        squares = squares.concat(forward ? row : row.reverse())
        forward = !forward
    }

    let dp = new Array(size * size).fill(Infinity)
    dp[0] = 0
    for (let i = 0; i < dp.length; i++) {
        for (let j = i + 1; j <= i + 6 && j < dp.length; j++) {
            let land = squares[j] == -1 ? j : squares[j] - 1
            dp[land] = Math.min(dp[land], dp[i] + 1)
        }
    }
    return dp[dp.length - 1]
};
