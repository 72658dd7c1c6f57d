#include <stdio.h>
#include <queue>
using namespace std;

struct Pos {
    int y, x, t;
    Pos(int y, int x, int t) : y(y), x(x), t(t) {}
};

int MAP[10][10];
int chk[10][10];

int main(void) {
    int n, m;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n + m; i++) {
        int a, b;
        scanf("%d %d", &a, &b);
        MAP[a / 10][a % 10] = b;
    }

    int ans = 0;
    queue<Pos> q;
    q.push(Pos(0, 0, 0));
    chk[0][0] = 1;
    while (!q.empty()) {
        Pos p = q.front(); q.pop();
        if (p.y == 9 && p.x == 9) {
            ans = p.t;
            break;
        }
        for (int d = 1; d < 7; d++) {
            int ny = p.y, nx = p.x + d;
            if (nx >= 10) {
                nx -= 10;
                ny++;
            }
            if (ny >= 10) continue;
            int w = MAP[ny][nx];
            if (w > 0) {
                ny = (w - 1) / 10;
                nx = (w - 1) % 10;
            }
            if (chk[ny][nx]) continue;
            chk[ny][nx] = 1;
            q.push(Pos(ny, nx, p.t + 1));
        }
    }
    printf("%d\n", ans);
    return 0;
}
