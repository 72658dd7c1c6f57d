const tokens = require('fs').readFileSync(0, 'utf8').split(/\s+/).map(Number);
let idx = 0;
const nextInt = () => tokens[idx++];

function solve(teleports) {
    const fewest = new Array(101).fill(Infinity);
    fewest[1] = 0;
    for (let pass = 0; pass < 2; pass++) {
        for (let from = 1; from < 100; from++) {
            for (let to = from + 1; to <= Math.min(100, from + 6); to++) {
                const end = teleports.has(to) ? teleports.get(to) : to;
                if (fewest[from] + 1 < fewest[end]) fewest[end] = fewest[from] + 1;
            }
        }
    }
    return fewest[100];
}

const cases = nextInt();
const output = [];
for (let c = 0; c < cases; c++) {
    const teleports = new Map();
    for (let n = nextInt(); n > 0; n--) teleports.set(nextInt(), nextInt());
    for (let m = nextInt(); m > 0; m--) teleports.set(nextInt(), nextInt());
    output.push(solve(teleports));
}
console.log(output.join('\n'));
