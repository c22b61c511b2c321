#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static volatile unsigned points = 5000;

int main(void) {
    unsigned n = points, k, j;
    double *spots = (double *)malloc(2 * n * sizeof(double)), total = 0;
    for (k = 0; k < n; k++) spots[2 * k] = k * 37 % 1009, spots[2 * k + 1] = k * 91 % 1013;
    for (k = 0; k < n; k++)
        for (j = 0; j < k; j++)
            total += hypot(spots[2 * k] - spots[2 * j], spots[2 * k + 1] - spots[2 * j + 1]);
    printf("%.0f\n", total);
    return 0;
}
