const readline = require("readline");
const rl = readline.createInterface({ input: process.stdin, output: process.stdout });

let input = [];
rl.on("line", function (line) {
    input.push(line.split(" ").map((el) => parseInt(el)));
}).on("close", function () {
    input.shift();
    let board = Array.from({ length: 101 }, (_, i) => i);
    input.forEach((el) => (board[el[0]] = el[1]));

    let visit = new Array(101).fill(0);
    let queue = [{ pos: 0, cnt: 0 }];
    let answer = 0;
    while (queue.length > 0) {
        let { pos, cnt } = queue.pop();
        if (pos === 100) {
            answer = cnt;
            break;
        }
        for (let i = 1; i <= 6; i++) {
            if (pos + i <= 100 && visit[board[pos + i]] === 0) {
                visit[board[pos + i]] = 1;
                queue.push({ pos: board[pos + i], cnt: cnt + 1 });
            }
        }
    }
    console.log(answer);
    process.exit();
});
