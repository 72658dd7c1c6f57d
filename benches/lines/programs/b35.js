'use strict';

function minimumRolls(board) {
    const done = {};
    const list = [{ at: 0, rolls: 0 }];
    while (list.length !== 0) {
        const item = list.shift();
        if (done[item.at]) {
            continue;
        }
        done[item.at] = true;
        if (item.at === 100) {
            return item.rolls;
        }
        for (let k = 1; k <= 6; k += 1) {
            const square = item.at + k;
            if (square <= 100) {
                list.push({ at: square in board ? board[square] : square, rolls: item.rolls + 1 });
            }
        }
    }
    return -1;
}

function processData(input) {
    const numbers = input.trim().split(/\s+/).map(s => parseInt(s, 10));
    let p = 0;
    const cases = numbers[p++];
    for (let c = 0; c < cases; c++) {
        const board = {};
        for (let kind = 0; kind < 2; kind++) {
            const amount = numbers[p++];
            for (let i = 0; i < amount; i++) {
                board[numbers[p]] = numbers[p + 1];
                p += 2;
            }
        }
        console.log(minimumRolls(board));
    }
}

let text = '';
process.stdin.resume();
process.stdin.setEncoding('ascii');
process.stdin.on('data', chunk => { text += chunk; });
process.stdin.on('end', () => processData(text));
