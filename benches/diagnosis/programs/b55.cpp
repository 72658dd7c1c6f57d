#include <iostream>
#include <vector>
#include <queue>
using namespace std;

int main()
{
	int n, m;
	cin >> n >> m;
	vector<int> sadari(107, 0), cnt(107, 0);
	vector<bool> bam(107, false);
	for (int i = 0; i < n; i++)
	{
		int x, y;
		cin >> x >> y;
		sadari[x] = y;
	}
	for (int i = 0; i < m; i++)
	{
		int u, v;
		cin >> u >> v;
		bam[u] = true;
	}
	queue<int> q;
	q.push(0);
	while (!q.empty())
	{
		int now = q.front();
		q.pop();
		for (int i = 1; i < 7; i++)
		{
			int next = now + i;
			if (next > 100 || bam[next]) continue;
			if (sadari[next] > 0) next = sadari[next];
			if (cnt[next] == 0)
			{
				cnt[next] = cnt[now] + 1;
				q.push(next);
			}
		}
	}
	cout << cnt[100] << "\n";
}
