#include <stdio.h>

int to[101], rolls[101], queue[101];

int main(void) {
    int ladders, snakes, start, end, head = 0, tail = 0;
    scanf("%d %d", &ladders, &snakes);
    for (int i = 0; i < ladders + snakes; i++) {
        scanf("%d %d", &start, &end);
        to[start] = end;
    }
    queue[tail++] = 1;
    while (head < tail) {
        int here = queue[head++];
        for (int landed = here + 1; landed <= here + 6 && landed <= 100; landed++) {
            int next = to[landed] ? to[landed] : landed;
            if (!rolls[next]) {
                rolls[next] = rolls[here] + 1;
                queue[tail++] = next;
            }
        }
    }
    printf("%d", rolls[100]);
    return 0;
}
