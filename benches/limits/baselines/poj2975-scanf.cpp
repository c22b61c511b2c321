#include <cstdio>

int main() {
    static unsigned heaps[1000];
    int n;
    while (scanf("%d", &n) == 1 && n) {
        unsigned sum = 0, moves = 0;
        for (int i = 0; i < n && scanf("%u", &heaps[i]) == 1; i++) sum ^= heaps[i];
        for (int i = 0; i < n; i++) moves += (heaps[i] ^ sum) < heaps[i];
        printf("%u\n", moves);
    }
}
