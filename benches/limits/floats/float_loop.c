#include <stdio.h>
#include <stdlib.h>

static volatile unsigned points = 14000;

int main(void) {
    unsigned n = points, k, j, close = 0;
    double *spots = (double *)malloc(2 * n * sizeof(double));
    for (k = 0; k < n; k++) spots[2 * k] = k * 37 % 1009, spots[2 * k + 1] = k * 91 % 1013;
    for (k = 0; k < n; k++)
        for (j = 0; j < k; j++) {
            double across = spots[2 * k] - spots[2 * j], up = spots[2 * k + 1] - spots[2 * j + 1];
            close += across * across + up * up < 90000.0;
        }
    printf("%u\n", close);
    return 0;
}
