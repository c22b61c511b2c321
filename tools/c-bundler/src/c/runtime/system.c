/* The functions that end the program, and those that tools/c-std imports for I/O and time. */

static NORETURN void PANIC(void) { FAIL("the program panicked"); }

static NORETURN void OUT_OF_MEMORY(void) { FAIL("out of memory"); }

static NORETURN void QUIT(U status) { FLUSH(); exit((int)status); }

/* Reads the input that has arrived, and does not wait for more. A Ctrl-Z that is the last byte */
/* of the input is dropped, as in Windows' text mode. To tell whether it is the last, GET reads */
/* one more byte. A Ctrl-Z after a zero byte stays, since it is half of a UTF-16 unit. */
static P GET(P at, P length) {
    static unsigned char next, has_next;
    int count = 1;
    FLUSH();
    if (!length) return 0;
    if (has_next) M[at] = next; else count = read(0, M + at, length >> 20 ? 1 << 20 : length);
    if (count < 0) {
        fputs("error: cannot read the input\n", stderr);
        exit(1);
    }
    has_next = 0;
    if (count && M[at += count - 1] == 26 && (count < 2 || M[at - 1]))
        count -= !(has_next = read(0, &next, 1) > 0);
    return count;
}

static void PUT(P at, P length) {
    while (length--) {
        if (BUFFERED >> 16) FLUSH();
        OUT[BUFFERED++] = M[at++];
    }
}

static void PUT_STDERR(P at, P length) { FLUSH(); if (length) fwrite(M + at, 1, length, stderr); }

static W MICROS(void) { return (W)clock() * 1000000 / CLOCKS_PER_SEC; }
