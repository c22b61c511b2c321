#include "fast.h"

int main() {
    Io io;
    static unsigned heaps[1000];
    while (int n = io.read_number()) {
        unsigned sum = 0, moves = 0;
        for (int i = 0; i < n; i++) sum ^= heaps[i] = io.read_number();
        for (int i = 0; i < n; i++) moves += (heaps[i] ^ sum) < heaps[i];
        char line[16];
        io.write_line(line, snprintf(line, sizeof line, "%u\n", moves));
    }
    io.finish();
}
