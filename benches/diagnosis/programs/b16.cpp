#include <bits/stdc++.h>
using namespace std;

struct entry { int v; int dist; };

int getMinDiceThrows(int moves[], int N)
{
    vector<bool> visited(N + 1, false);
    queue<entry> q;
    visited[0] = true;
    q.push({0, 0});
    entry qe;
    while (!q.empty())
    {
        qe = q.front();
        if (qe.v >= N - 1)
            break;
        q.pop();
        for (int j = qe.v + 1; j <= qe.v + 6 && j < N; ++j)
        {
            if (!visited[j])
            {
                visited[j] = true;
                q.push({moves[j] != -1 ? moves[j] : j, qe.dist + 1});
            }
        }
    }
    return qe.dist;
}

int main()
{
    int T;
    scanf("%d", &T);
    for (int tc = 0; tc < T; tc++)
    {
        int moves[100];
        for (int i = 0; i < 100; i++) moves[i] = -1;
        for (int k = 0; k < 2; k++)
        {
            int cnt, s, e;
            scanf("%d", &cnt);
            for (int i = 0; i < cnt; i++)
            {
                scanf("%d %d", &s, &e);
                moves[s - 1] = e;
            }
        }
        printf("%d\n", getMinDiceThrows(moves, 100));
    }
}
