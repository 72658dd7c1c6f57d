function processData(input) {
    //Enter your code here
    var lines = input.split("\n");
    var t = parseInt(lines.shift());
    while (t--) {
        var nodes = [];
        for (var i = 0; i < 100; i++) nodes.push({ goTo: i, depth: -1 });
        for (var part = 0; part < 2; part++) {
            var k = parseInt(lines.shift());
            lines.splice(0, k).forEach(function (l) {
                var p = l.split(" ").map(Number);
                nodes[p[0]].goTo = Math.min(p[1], nodes.length - 1);
            });
        }
        var open = [1];
        nodes[1].depth = 0;
        while (open.length > 0) {
            var c = open.shift();
            for (var j = c + 1; j <= c + 6 && j < nodes.length; j++) {
                var g = nodes[j].goTo;
                if (nodes[g].depth < 0) {
                    nodes[g].depth = nodes[c].depth + 1;
                    open.push(g);
                }
            }
        }
        console.log(nodes[nodes.length - 1].depth);
    }
}

process.stdin.resume();
process.stdin.setEncoding("ascii");
_input = "";
process.stdin.on("data", function (input) {
    _input += input;
});

process.stdin.on("end", function () {
   processData(_input);
});
