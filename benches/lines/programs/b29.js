var snakesAndLadders = function (board) {
  let n = board.length
  let visited = new Array(n).fill(new Array(n).fill(false))

  function toCell(num) {
    let level = Math.floor((num - 1) / n)
    let offset = (num - 1) % n
    return { row: n - 1 - level, col: level % 2 ? n - 1 - offset : offset }
  }

  let queue = [{ num: 1, moves: 0 }]
  while (queue.length > 0) {
    let { num, moves } = queue.shift()
    if (num == n * n) return moves

    for (let dice = 1; dice < 7; dice++) {
      if (num + dice > n * n) break
      let { row, col } = toCell(num + dice)
      if (visited[row][col]) continue
      visited[row][col] = true
      let value = board[row][col]
      queue.push({ num: value == -1 ? num + dice : value, moves: moves + 1 })
    }
  }
  return -1
}
