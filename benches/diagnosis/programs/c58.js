'use strict';

let inputString = '';
let currentLine = 0;
process.stdin.on('data', (chunk) => { inputString += chunk; });
process.stdin.on('end', () => {
    inputString = inputString.split('\n');
    main();
});

function readLine() {
    return inputString[currentLine++];
}

function quickestWayUp(ladders, snakes) {
    const jump = {};
    ladders.concat(snakes).forEach(([a, b]) => { jump[a] = b; });
    const rolls = Array(101).fill(Infinity);
    rolls[1] = 0;
    for (let i = 1; i < 100; i++) {
        for (let d = 1; d <= 6 && i + d <= 100; d++) {
            const to = jump[i + d] || i + d;
            rolls[to] = Math.min(rolls[to], rolls[i] + 1);
        }
    }
    return rolls[100] || -1;
}

function main() {
    const t = parseInt(readLine(), 10);
    for (let k = 0; k < t; k++) {
        const n = parseInt(readLine(), 10);
        const ladders = [];
        for (let i = 0; i < n; i++) ladders.push(readLine().trim().split(' ').map(Number));
        const m = parseInt(readLine(), 10);
        const snakes = [];
        for (let i = 0; i < m; i++) snakes.push(readLine().trim().split(' ').map(Number));
        console.log(quickestWayUp(ladders, snakes));
    }
}
