#include <stdio.h>

int game[101];
int visit[101];
int queue[1000];
int front = 0, rear = 0;

void push(int x) { queue[rear++] = x; }
int pop() { return queue[front++]; }

int main()
{
    int n, m, x, y, i;
    scanf("%d %d", &n, &m);
    for (i = 0; i < n + m; i++) {
        scanf("%d %d", &x, &y);
        game[x] = y;
    }

    push(1);
    visit[1] = 1;
    while (front < rear) {
        x = pop();
        for (i = 1; i <= 6; i++) {
            y = x + i;
            if (y > 100)
                break;
            if (game[y])
                y = game[y];
            if (visit[y] == 0) {
                visit[y] = visit[x] + 1;
                push(y);
            }
        }
    }

    printf("%d", visit[100]);
    return 0;
}
