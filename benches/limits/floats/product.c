#include <stdio.h>
#include <stdlib.h>

static volatile int side = 400;

static double **matrix(int n, int step) {
    double **rows = (double **)malloc(n * sizeof(double *));
    int i, j;
    for (i = 0; i < n; i++) {
        rows[i] = (double *)calloc(n, sizeof(double));
        if (step)
            for (j = 0; j < n; j++) rows[i][j] = (i * step + j) % 17 / 8.0;
    }
    return rows;
}

int main(void) {
    int n = side, i, j, k;
    double **a = matrix(n, 3), **b = matrix(n, 5), **c = matrix(n, 0), total = 0;
    for (i = 0; i < n; i++)
        for (j = 0; j < n; j++)
            for (k = 0; k < n; k++) c[i][j] += a[i][k] * b[k][j];
    for (i = 0; i < n; i++)
        for (j = 0; j < n; j++) total += c[i][j];
    printf("%.3f\n", total);
    return 0;
}
