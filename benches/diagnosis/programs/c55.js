var snakesAndLadders = function(board) {
    const n = board.length;
    const goal = n * n;
    let arr = [null];
    for (let i = n - 1; i >= 0; i--) {
        arr = arr.concat((n - i) % 2 === 1 ? board[i] : [...board[i]].reverse());
    }
    let current = new Set([1]);
    const limit = Math.ceil(goal / 6) + 1;
    for (let move = 1; move <= limit; move++) {
        const next = new Set();
        current.forEach(sq => {
            for (let t = sq + 1; t <= sq + 6 && t <= goal; t++) {
                if (arr[t] === -1) next.add(t);
                else if (arr[t] > t) next.add(arr[t]);
                else if (arr[t] < t) next.add(arr[t]);
            }
        });
        if (next.has(goal)) return move;
        current = next;
    }
    return -1;
};
