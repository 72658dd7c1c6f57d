#include <iostream>
#include <map>
#include <queue>
using namespace std;

struct Player {
    int pos;
    int turn;
};

int main() {
    int ladderCnt, snakeCnt;
    map<int, int> ladder, snake;
    cin >> ladderCnt >> snakeCnt;
    for (int i = 0; i < ladderCnt; i++) { int s, e; cin >> s >> e; ladder[s] = e; }
    for (int i = 0; i < snakeCnt; i++) { int s, e; cin >> s >> e; snake[s] = e; }

    queue<Player> q;
    q.push({1, 0});
    while (true) {
        Player p = q.front();
        q.pop();
        for (int d = 6; d >= 1; d--) {
            int np = p.pos + d;
            if (np == 100) {
                cout << p.turn + 1 << endl;
                return 0;
            }
            if (np > 100) continue;
            if (ladder.count(np)) np = ladder[np];
            else if (snake.count(np)) np = snake[np];
            q.push({np, p.turn + 1});
        }
    }
}
