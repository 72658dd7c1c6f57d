/* Calls a C solution that is only a function. It is read before the solution, and supplies the
 * headers that the judges do. */

#include <assert.h>
#include <ctype.h>
#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#if __has_include(<uthash.h>)
#include <uthash.h>
#endif

static inline int ladderdiff_next(void) {
    int number = 0;
    return scanf("%d", &number) == 1 ? number : 0;
}

/* Each row is a block of its own, so that a sanitizer sees a step past its end. */
static inline int **ladderdiff_argument(int *rows) {
    *rows = ladderdiff_next();
    int columns = ladderdiff_next();
    int **matrix = malloc((size_t)*rows * sizeof *matrix);
    for (int row = 0; row < *rows; row++) {
        matrix[row] = malloc((size_t)columns * sizeof **matrix);
        for (int column = 0; column < columns; column++) {
            matrix[row][column] = ladderdiff_next();
        }
    }
    return matrix;
}

static inline int ladderdiff_lists(int (*solve)(int, int, int **, int, int, int **)) {
    FILE *answers = fopen(getenv("OUTPUT_PATH"), "w");
    for (int cases = ladderdiff_next(); cases > 0; cases--) {
        int ladder_count, **ladders = ladderdiff_argument(&ladder_count);
        int snake_count, **snakes = ladderdiff_argument(&snake_count);
        fprintf(answers, "%d\n", solve(ladder_count, 2, ladders, snake_count, 2, snakes));
    }
    return fclose(answers);
}

static inline int ladderdiff_matrix(int (*solve)(int **, int, int *)) {
    FILE *answers = fopen(getenv("OUTPUT_PATH"), "w");
    for (int cases = ladderdiff_next(); cases > 0; cases--) {
        int side, **board = ladderdiff_argument(&side);
        int *widths = malloc((size_t)side * sizeof *widths);
        for (int row = 0; row < side; row++) {
            widths[row] = side;
        }
        fprintf(answers, "%d\n", solve(board, side, widths));
    }
    return fclose(answers);
}

/* A solution may come with a `main` that tries it out. */
#define main main_of_the_solution
