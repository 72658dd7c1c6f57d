const lines = require('fs').readFileSync(0, 'utf8').split('\n');
let idx = 0;
const readMap = () => {
    const map = new Map();
    const count = Number(lines[idx++]);
    for (let i = 0; i < count; i++) {
        const [a, b] = lines[idx++].split(' ').map(Number);
        map.set(a, b);
    }
    return map;
};

const cases = Number(lines[idx++]);
for (let c = 0; c < cases; c++) {
    const ladders = readMap();
    const snakes = readMap();
    const seen = new Set([1]);
    let layer = [1];
    let depth = 0;
    while (layer.length) {
        if (layer.includes(100)) {
            console.log(depth);
            break;
        }
        const upcoming = [];
        for (const sq of layer) {
            for (let r = 1; r <= 6 && sq + r <= 100; r++) {
                let to = sq + r;
                if (ladders.has(to) && !seen.has(ladders.get(to))) to = ladders.get(to);
                else if (snakes.has(to)) to = snakes.get(to);
                if (!seen.has(to)) {
                    seen.add(to);
                    upcoming.push(to);
                }
            }
        }
        layer = upcoming;
        depth++;
    }
}
