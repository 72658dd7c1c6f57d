#include <iostream>
#include <algorithm>
using namespace std;

const int MAX = 101;
int N, M;
int link_to[MAX];
int record[MAX];

void dfs(int pos, int depth)
{
    if (depth >= record[100]) return;
    record[pos] = depth;

    for (int i = 1; i <= 6; i++)
    {
        int np = pos + i;
        if (np > 100) return;
        if (link_to[np]) dfs(link_to[np], depth + 1);
        else dfs(np, depth + 1);
    }
}

int main()
{
    cin >> N >> M;
    for (int i = 0; i < N + M; i++)
    {
        int from, to;
        cin >> from >> to;
        link_to[from] = to;
    }
    for (int i = 0; i < MAX; i++) record[i] = MAX;

    dfs(1, 0);
    cout << record[100] << endl;
    return 0;
}
