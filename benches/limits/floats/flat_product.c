#include <stdio.h>
#include <stdlib.h>

static volatile int side = 400;

static double *matrix(int n, int step) {
    double *cells = (double *)calloc(n * n, sizeof(double));
    int at;
    if (step)
        for (at = 0; at < n * n; at++) cells[at] = (at / n * step + at % n) % 17 / 8.0;
    return cells;
}

int main(void) {
    int n = side, i, j, k;
    double *a = matrix(n, 3), *b = matrix(n, 5), *c = matrix(n, 0), total = 0;
    for (i = 0; i < n; i++)
        for (k = 0; k < n; k++)
            for (j = 0; j < n; j++) c[i * n + j] += a[i * n + k] * b[k * n + j];
    for (i = 0; i < n * n; i++) total += c[i];
    printf("%.3f\n", total);
    return 0;
}
