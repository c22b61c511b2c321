#include <stdio.h>
#include <stdlib.h>

static volatile int all_rounds = 100000;
static volatile double first = 0.3, second = 0.6;

int main(void) {
    int rounds = all_rounds, i;
    double p = first, q = second, *a = (double *)malloc(1001 * sizeof(double));
    for (i = 0; i <= 1000; i++) a[i] = 1;
    while (rounds--)
        for (i = 0; i < 1000; i++) a[i] = a[i] * p + a[i + 1] * q + 0.25;
    printf("%.6f\n", a[0]);
    return 0;
}
