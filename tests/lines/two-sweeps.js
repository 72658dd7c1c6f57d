const snakesAndLadders = (board) => {
  const n = board.length;
  const size = n * n;
  const target = (s) => {
    const r = Math.floor((s - 1) / n);
    const c = r % 2 === 0 ? (s - 1) % n : n - 1 - ((s - 1) % n);
    const v = board[n - 1 - r][c];
    return v === -1 ? s : v;
  };

  const dp = new Array(size + 1).fill(Infinity);
  dp[1] = 0;
  for (let sweep = 0; sweep < 2; sweep++) {
    for (let s = 1; s < size; s++) {
      if (dp[s] === Infinity) continue;
      for (let k = 1; k <= 6 && s + k <= size; k++) {
        const t = target(s + k);
        dp[t] = Math.min(dp[t], dp[s] + 1);
      }
    }
  }
  return Number.isFinite(dp[size]) ? dp[size] : -1;
};
