#include <stdio.h>

int end_of[101], best[101];

void go(int here, int rolls) {
    if (best[here] && rolls > best[here]) return;
    best[here] = rolls;
    for (int next = here + 1; next <= here + 6; next++)
        if (next <= 100) go(end_of[next] ? end_of[next] : next, rolls + 1);
}

int main(void) {
    int ladders, snakes, start;
    scanf("%d %d", &ladders, &snakes);
    for (int i = 0; i < ladders + snakes; i++) {
        scanf("%d", &start);
        scanf("%d", &end_of[start]);
    }
    go(1, 1);
    printf("%d\n", best[100] - 1);
}
