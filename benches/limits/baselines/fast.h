// Input and output as a contestant tunes them: fread by blocks, one write at the end, no checks.
#include <cstdio>
#include <cstring>

static char input[1 << 16], output[1 << 25];

// Make it a local, so that its pointers stay in registers.
struct Io {
    char *next = input, *filled = input, *written = output;

    int read_byte() {
        if (__builtin_expect(next == filled, 0)) {
            filled = (next = input) + fread(input, 1, sizeof input, stdin);
            if (next == filled) return EOF;
        }
        return *next++;
    }

    // 0 at the end of input.
    __attribute__((always_inline)) unsigned long long read_number() {
        int c = read_byte();
        while (c < '0' && c != EOF) c = read_byte();
        unsigned long long n = 0;
        for (; c >= '0'; c = read_byte()) n = n * 10 + (c - '0');
        return n;
    }

    // A copy of fixed size needs no call and no branch.
    void write_line(const char (&line)[16], size_t length) {
        memcpy(written, line, sizeof line);
        written += length;
    }

    void finish() { fwrite(output, 1, written - output, stdout); }
};
