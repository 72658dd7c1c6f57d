#include <stdio.h>

int lx[16], ly[16], sx[16], sy[16];
int que[1000], step[101];

int main(void)
{
    int n, m;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) scanf("%d %d", &lx[i], &ly[i]);
    for (int i = 0; i < m; i++) scanf("%d %d", &sx[i], &sy[i]);

    int front = 0, rear = 0;
    que[rear++] = 1;
    step[1] = 1;
    while (front < rear)
    {
        int now = que[front++];
        for (int d = 1; d <= 6 && now + d <= 100; d++)
        {
            int t = now + d;
            for (int k = 0; k < n; k++)
                if (lx[k] == t) t = ly[k];
            for (int k = 0; k < n; k++)
                if (sx[k] == t) t = sy[k];
            if (step[t] == 0)
            {
                step[t] = step[now] + 1;
                que[rear++] = t;
            }
        }
    }
    printf("%d", step[100] - 1);
    return 0;
}
