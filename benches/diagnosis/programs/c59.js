function processData(input) {
    var tokens = input.trim().split(/\s+/).map(Number);
    var p = 0;
    var t = tokens[p++];
    while (t--) {
        var board = [];
        for (var k = 0; k < 2; k++) {
            var count = tokens[p++];
            while (count--) {
                var start = tokens[p++];
                board[start] = tokens[p++];
            }
        }
        console.log(play(board));
    }
}

function play(board) {
    var queue = [{ square: 1, rolls: 0 }];
    var visited = [];
    while (queue.length) {
        var node = queue.shift();
        if (node.square >= 94) return node.rolls + 1;
        for (var i = 1; i <= 6; i++) {
            var s = board[node.square + i] || node.square + i;
            if (!visited[s]) {
                visited[s] = true;
                queue.push({ square: s, rolls: node.rolls + 1 });
            }
        }
    }
    return -1;
}

process.stdin.resume();
process.stdin.setEncoding("ascii");
var _input = "";
process.stdin.on("data", function (d) { _input += d; });
process.stdin.on("end", function () { processData(_input); });
