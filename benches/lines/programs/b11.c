#include <stdio.h>
#include <stdlib.h>

#define SIZE 100

struct node {
    int square;
    int moves;
    struct node *next;
};

struct node *first = NULL, *last = NULL;

void enqueue(int square, int moves) {
    struct node *p = (struct node *)malloc(sizeof(struct node));
    p->square = square;
    p->moves = moves;
    p->next = NULL;
    if (first == NULL)
        first = p;
    else
        last->next = p;
    last = p;
}

struct node dequeue() {
    struct node *p = first;
    struct node copy = *p;
    first = p->next;
    free(p);
    return copy;
}

int main() {
    int t;
    scanf("%d", &t);
    for (int z = 0; z < t; z++) {
        int path[SIZE + 1] = {0};
        int marked[SIZE + 1] = {0};
        int ladders, snakes, x, y;
        int answer = -1;

        scanf("%d", &ladders);
        for (int i = 0; i < ladders; i++) {
            scanf("%d %d", &x, &y);
            path[x] = y;
        }
        scanf("%d", &snakes);
        for (int i = 0; i < snakes; i++) {
            scanf("%d %d", &x, &y);
            path[x] = y;
        }

        enqueue(1, 0);
        marked[1] = 1;
        while (first != NULL) {
            struct node now = dequeue();
            if (now.square == SIZE)
                answer = now.moves;
            for (int i = 1; i <= 6; i++) {
                int s = now.square + i;
                if (s < SIZE) {
                    if (path[s] != 0)
                        s = path[s];
                    if (!marked[s]) {
                        marked[s] = 1;
                        enqueue(s, now.moves + 1);
                    }
                }
            }
        }
        printf("%d\n", answer);
    }
    return 0;
}
