#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;

struct Entry {
    int cell;
    int throws;
};

int mv[105];
bool vis[105];
queue<Entry> Q;

int bfs()
{
    memset(vis, 0, sizeof(vis));
    Q.push(Entry{1, 0});
    vis[1] = true;
    while (!Q.empty())
    {
        Entry e = Q.front();
        Q.pop();
        if (e.cell == 100)
            return e.throws;
        for (int d = 6; d >= 1; d--)
        {
            int c = e.cell + d;
            if (c > 100)
                continue;
            if (mv[c] != -1)
                c = mv[c];
            if (!vis[c])
            {
                vis[c] = true;
                Q.push(Entry{c, e.throws + 1});
            }
        }
    }
    return -1;
}

int main()
{
    int T;
    scanf("%d", &T);
    while (T--)
    {
        memset(mv, -1, sizeof(mv));
        int n, a, b;
        scanf("%d", &n);
        while (n--)
        {
            scanf("%d %d", &a, &b);
            mv[a] = b;
        }
        scanf("%d", &n);
        while (n--)
        {
            scanf("%d %d", &a, &b);
            mv[a] = b;
        }
        printf("%d\n", bfs());
    }
}
