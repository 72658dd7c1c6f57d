/**
 * @param {number[][]} board
 * @return {number}
 */
var snakesAndLadders = function(board) {
    const cells = [0, ...board.reverse().flat()];
    const last = cells.length - 1;
    const steps = new Map([[1, 0]]);
    const queue = [1];
    while (queue.length) {
        const cur = queue.shift();
        if (cur === last) return steps.get(cur);
        for (let i = cur + 1; i <= Math.min(cur + 6, last); i++) {
            const next = cells[i] === -1 ? i : cells[i];
            if (!steps.has(next)) {
                steps.set(next, steps.get(cur) + 1);
                queue.push(next);
            }
        }
    }
    return -1;
};
