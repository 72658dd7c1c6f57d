#include <stdio.h>
#define BIG 9999

int main(void) {
	int to[101], d[101];
	int n, m, changed = 1;

	for (int i = 1; i <= 100; i++) {
		to[i] = i;
		d[i] = BIG;
	}
	scanf("%d %d", &n, &m);
	for (int i = 0; i < n + m; i++) {
		int u, v;
		scanf("%d %d", &u, &v);
		to[u] = v;
	}

	d[1] = 0;
	while (changed) {
		changed = 0;
		for (int i = 1; i < 100; i++) {
			for (int k = 1; k <= 6 && i + k <= 100; k++) {
				int t = to[i + k];
				if (d[i] + 1 <= d[t]) {
					d[t] = d[i] + 1;
					changed = 1;
				}
			}
		}
	}
	printf("%d\n", d[100]);
	return 0;
}
