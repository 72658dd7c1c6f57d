/**
 * @param {number[][]} board
 * @return {number}
 */
var snakesAndLadders = function(board) {
    const size = board.length;
    const total = size * size;
    const graph = Array.from({ length: total + 1 }, () => []);
    for (let s = 1; s < total; s++) {
        for (let t = s + 1; t <= Math.min(total, s + 6); t++) {
            const row = Math.trunc((t - 1) / size);
            let col = (t - 1) % size;
            if (row % 2 === 1) col = size - col - 1;
            const cell = board[size - row - 1][col];
            if (cell !== -1) graph[s].push(cell);
            graph[s].push(t);
        }
    }
    const dist = new Array(total + 1).fill(Infinity);
    dist[1] = 0;
    const work = [1];
    while (work.length) {
        const u = work.shift();
        for (const v of graph[u]) {
            if (dist[u] + 1 < dist[v]) {
                dist[v] = dist[u] + 1;
                work.push(v);
            }
        }
    }
    return dist[total] === Infinity ? -1 : dist[total];
};
