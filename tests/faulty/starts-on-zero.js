function quickestWayUp(ladders, snakes) {
  const warp = new Map([...ladders, ...snakes]);
  const moves = new Map([[0, 0]]);
  for (const [at, count] of moves) {
    for (let next = at + 1; next <= at + 6 && next <= 100; next++) {
      const stop = warp.get(next) ?? next;
      if (!moves.has(stop)) moves.set(stop, count + 1);
    }
  }
  return moves.get(100) ?? -1;
}
