'use strict';

const fs = require('fs');

process.stdin.resume();
process.stdin.setEncoding('utf-8');

let inputString = '';
let currentLine = 0;

process.stdin.on('data', function(inputStdin) {
    inputString += inputStdin;
});

process.stdin.on('end', function() {
    inputString = inputString.split('\n');
    main();
});

function readLine() {
    return inputString[currentLine++];
}

function quickestWayUp(ladders, snakes) {
    // Write your code here
    let position = 1;
    let rolls = 0;
    while (position < 100) {
        let best = position;
        for (let i = 1; i <= 6 && position + i <= 100; i++) {
            const square = position + i;
            if (snakes.some(s => s[0] === square)) continue;
            const ladder = ladders.find(l => l[0] === square);
            best = Math.max(best, ladder ? ladder[1] : square);
        }
        if (best === position) return -1;
        position = best;
        rolls++;
    }
    return rolls;
}

function main() {
    const ws = fs.createWriteStream(process.env.OUTPUT_PATH);
    const t = parseInt(readLine().trim(), 10);

    for (let tItr = 0; tItr < t; tItr++) {
        const n = parseInt(readLine().trim(), 10);
        let ladders = Array(n);
        for (let i = 0; i < n; i++) {
            ladders[i] = readLine().replace(/\s+$/g, '').split(' ').map(laddersTemp => parseInt(laddersTemp, 10));
        }
        const m = parseInt(readLine().trim(), 10);
        let snakes = Array(m);
        for (let i = 0; i < m; i++) {
            snakes[i] = readLine().replace(/\s+$/g, '').split(' ').map(snakesTemp => parseInt(snakesTemp, 10));
        }
        const result = quickestWayUp(ladders, snakes);
        ws.write(result + '\n');
    }

    ws.end();
}
