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

/* Reads the next number, whatever punctuation comes before it. */
static inline bool ladderdiff_read(int *number) {
    return scanf("%*[^-0-9]") != EOF && scanf("%d", number) == 1;
}

static inline int ladderdiff_next(void) {
    int number = 0;
    ladderdiff_read(&number);
    return number;
}

/* Each row is a block of its own, so that a sanitizer sees a step past its end. */
static inline int **ladderdiff_matrix(int rows, int columns, const int *cells) {
    int **matrix = malloc((size_t)rows * sizeof *matrix);
    for (int row = 0; row < rows; row++) {
        matrix[row] = malloc((size_t)columns * sizeof **matrix);
        for (int column = 0; column < columns; column++) {
            matrix[row][column] = cells ? *cells++ : ladderdiff_next();
        }
    }
    return matrix;
}

static inline int ladderdiff_hackerrank(int (*solve)(int, int, int **, int, int, int **)) {
    FILE *answers = fopen(getenv("OUTPUT_PATH"), "w");
    for (int cases = ladderdiff_next(); cases > 0; cases--) {
        int ladder_count = ladderdiff_next();
        int **ladders = ladderdiff_matrix(ladder_count, 2, NULL);
        int snake_count = ladderdiff_next();
        int **snakes = ladderdiff_matrix(snake_count, 2, NULL);
        fprintf(answers, "%d\n", solve(ladder_count, 2, ladders, snake_count, 2, snakes));
    }
    return fclose(answers);
}

static inline int ladderdiff_leetcode(int (*solve)(int **, int, int *)) {
    int cells[400], count = 0, side = 0;
    while (count < 400 && ladderdiff_read(&cells[count])) {
        count++;
    }
    while (side * side < count) {
        side++;
    }
    int *widths = malloc((size_t)side * sizeof *widths);
    for (int row = 0; row < side; row++) {
        widths[row] = side;
    }
    FILE *answers = fopen(getenv("OUTPUT_PATH"), "w");
    fprintf(answers, "%d\n", solve(ladderdiff_matrix(side, side, cells), side, widths));
    return fclose(answers);
}

/* A solution may come with a `main` that tries it out. */
#define main main_of_the_solution
