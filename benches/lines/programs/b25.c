#include <stdio.h>
#include <string.h>

int a[101], level[101], q[101];

void read_list(void)
{
    int k, s, e;
    scanf("%d", &k);
    for (; k > 0; k--) {
        scanf("%d%d", &s, &e);
        a[s] = e;
    }
}

int search(void)
{
    int f = 0, r = 0, u, v, j;
    memset(level, -1, sizeof level);
    level[1] = 0;
    q[r++] = 1;
    while (f != r) {
        u = q[f++];
        for (j = u + 1; j < u + 7 && j < 101; j++) {
            v = a[j] ? a[j] : j;
            if (level[v] < 0) {
                level[v] = level[u] + 1;
                q[r++] = v;
            }
        }
    }
    return level[100];
}

int main(void)
{
    int t;
    printf("Enter number of test cases: ");
    scanf("%d", &t);
    while (t--) {
        memset(a, 0, sizeof a);
        read_list();
        read_list();
        printf("%d\n", search());
    }
    return 0;
}
