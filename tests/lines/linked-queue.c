#include <stdio.h>
#include <stdlib.h>

struct node {
    int cell, throws;
    struct node *next;
};

struct node *head, *tail;

void enqueue(int cell, int throws) {
    struct node *p = malloc(sizeof *p);
    p->cell = cell;
    p->throws = throws;
    p->next = NULL;
    if (head) tail->next = p;
    else head = p;
    tail = p;
}

int min_throws(const int *move) {
    int visited[101] = {0}, answer = -1;
    visited[1] = 1;
    enqueue(1, 0);
    while (head) {
        struct node cur = *head;
        free(head);
        head = cur.next;
        if (cur.cell == 100 && answer < 0) answer = cur.throws;
        for (int j = cur.cell + 1; j <= cur.cell + 6 && j < 100; j++) {
            if (visited[j]) continue;
            visited[j] = 1;
            enqueue(move[j] ? move[j] : j, cur.throws + 1);
        }
    }
    return answer;
}

int main() {
    int t, n, a, b;
    scanf("%d", &t);
    while (t--) {
        int move[101] = {0};
        for (scanf("%d", &n); n > 0; n--) {
            scanf("%d %d", &a, &b);
            move[a] = b;
        }
        for (scanf("%d", &n); n > 0; n--) {
            scanf("%d %d", &a, &b);
            move[a] = b;
        }
        printf("%d\n", min_throws(move));
    }
    return 0;
}
