/* What instructions need beyond C's operators. A file gets only the paragraphs that it uses. */

static ENDS void X(void) { FAIL("the program panicked"); }

static ENDS void FULL(void) { FAIL("out of memory"); }

static ENDS void DEEP(void) { FAIL("the stack overflowed"); }

static ENDS void QUIT(U status) { FLUSH(); exit((int)status); }

static void START(void) {
    M = (unsigned char *)calloc(PAGES = ROOM = TOP >> 16, 65536);
    if (!M) FULL();
#ifdef SIGPIPE
    signal(SIGPIPE, SIG_IGN);
#endif
    /* Text mode would mangle UTF-16. This is _O_BINARY, which strict headers hide. */
#ifdef _WIN32
    _setmode(0, 0x8000);
#endif
}

static void DATA(U at, const char *text, U length) { memcpy(M + at, text, length); }

static void UNPACK(U at, const char *text) {
    U bits = 0, count = 0;
    for (; *text; text++) {
        bits |= (U)(*text - 35) << count;
        if ((count += 6) > 7) { M[at++] = (unsigned char)bits; bits >>= 8; count -= 8; }
    }
}

/* Sets the stack pointer. A leaf function may use 128 bytes below it without saying so. */
static void Z(U to) { if ((int)(SP = to) < BOTTOM + 128) DEEP(); }

/* The variables of the unfinished calls of functions to themselves, from byte `at` on. */
static U USED;
static unsigned char *FRAME(U at, U size) {
    static unsigned char *all;
    static U room;
    if (at + size > room) {
        if (at >> 28) DEEP();
        all = (unsigned char *)realloc(all, room = at + at / 2 + size);
        if (!all) FULL();
    }
    return all + at;
}

/* Reserves a half more, untouched, since realloc may copy. */
static U GROW(U more) {
    U old = PAGES, pages = old + more;
    if (more > 16384 || pages > 16384) return ~0u;
    if (pages > ROOM) {
        void *moved = realloc(M, (size_t)(pages + pages / 2) << 16);
        if (!moved) return ~0u;
        M = (unsigned char *)moved;
        ROOM = pages + pages / 2;
    }
    memset(M + (old << 16), 0, more << 16);
    PAGES = pages;
    return old;
}

/* From here to BIG_STACK, and QUIT above: what tools/c-std imports. */
static U HEAP_START(void) { return TOP; }

static void REACH(U end) { if (end > PAGES << 16 && !~GROW((end >> 16) + 1 - PAGES)) FULL(); }

static U GET(U at, U length) {
    FLUSH();
    length = (U)fread(M + at, 1, length, stdin);
    if (!length && ferror(stdin)) {
        fputs("error: cannot read the input\n", stderr);
        exit(1);
    }
    return length;
}

static void PUT(U at, U length) {
    while (length--) {
        if (HELD >> 16) FLUSH();
        OUT[HELD++] = M[at++];
    }
}

static void COMPLAIN(U at, U length) { FLUSH(); if (length) fwrite(M + at, 1, length, stderr); }

static D SECONDS(void) { return (D)clock() / CLOCKS_PER_SEC; }

static void BIG_STACK(void) {}

/* An empty slice may have any address. */
static void COPY(U to, U from, U length) { if (length) memmove(M + to, M + from, length); }

static void FILL(U to, U byte, U length) { if (length) memset(M + to, (int)(byte & 255), length); }

static U NONZERO32(U b) { if (!b) X(); return b; }

static W NONZERO64(W b) { if (!b) X(); return b; }

static U DIVS32(U a, U b) {
    if (!b || (a == 1u << 31 && !~b)) X();
    return (U)((int)a / (int)b);
}

static W DIVS64(W a, W b) {
    if (!b || (a == (W)1 << 63 && !~b)) X();
    return (W)((S)a / (S)b);
}

static U REMS32(U a, U b) { return ~b ? (U)((int)a % (int)NONZERO32(b)) : 0; }

static W REMS64(W a, W b) { return ~b ? (W)((S)a % (S)NONZERO64(b)) : 0; }

static U ROTL32(U a, U n) { return a << (n & 31) | a >> (-n & 31); }

static U ROTR32(U a, U n) { return ROTL32(a, -n); }

static W ROTL64(W a, W n) { return a << (n & 63) | a >> (-n & 63); }

static W ROTR64(W a, W n) { return ROTL64(a, -n); }

static U POPCNT32(U a) {
    a -= a >> 1 & 0x55555555;
    a = (a & 0x33333333) + (a >> 2 & 0x33333333);
    return ((a + (a >> 4)) & 0x0F0F0F0F) * 0x01010101 >> 24;
}

static W POPCNT64(W a) { return POPCNT32((U)a) + POPCNT32((U)(a >> 32)); }

static U CLZ32(U a) {
#ifdef __GNUC__
    return a ? (U)__builtin_clz(a) : 32;
#else
    a |= a >> 1; a |= a >> 2; a |= a >> 4; a |= a >> 8;
    return POPCNT32(~(a | a >> 16));
#endif
}

static W CLZ64(W a) { return a >> 32 ? CLZ32((U)(a >> 32)) : 32 + CLZ32((U)a); }

static U CTZ32(U a) {
#ifdef __GNUC__
    return a ? (U)__builtin_ctz(a) : 32;
#else
    return POPCNT32(~a & (a - 1));
#endif
}

static W CTZ64(W a) { return (U)a ? CTZ32((U)a) : 32 + CTZ32((U)(a >> 32)); }

static R FLOAT32(U bits) { R x; memcpy(&x, &bits, 4); return x; }

static D FLOAT64(W bits) { D x; memcpy(&x, &bits, 8); return x; }

static U BITS32(R x) { U bits; memcpy(&bits, &x, 4); return bits; }

static W BITS64(D x) { W bits; memcpy(&bits, &x, 8); return bits; }

static R COPYSIGN32(R x, R sign) { return FLOAT32(BITS32(x) << 1 >> 1 | BITS32(sign) >> 31 << 31); }

static D COPYSIGN64(D x, D sign) { return FLOAT64(BITS64(x) << 1 >> 1 | BITS64(sign) >> 63 << 63); }

/* NaN if either is, and -0 is below 0. */
static D MINIMUM(D x, D y) { return x < y ? x : y < x ? y : x == y ? FLOAT64(BITS64(x) | BITS64(y)) : x + y; }

static D MAXIMUM(D x, D y) { return -MINIMUM(-x, -y); }

/* Float to integer, saturating, with 0 for NaN. */
static U SATS32(D x) { return x != x ? 0 : x >= 2147483647. ? ~0u >> 1 : x <= -2147483648. ? 1u << 31 : (U)(int)x; }

static U SATU32(D x) { return !(x > 0) ? 0 : x >= 4294967295. ? ~0u : (U)x; }

static W SATS64(D x) {
    return x != x ? 0 : x >= 9223372036854775808. ? ~(W)0 >> 1 : x <= -9223372036854775808. ? (W)1 << 63 : (W)(S)x;
}

static W SATU64(D x) { return !(x > 0) ? 0 : x >= 18446744073709551616. ? ~(W)0 : (W)x; }

static D FABS(D x) { return fabs(x); }

static D SQRT(D x) { return sqrt(x); }

static D FLOOR(D x) { return floor(x); }

static D CEIL(D x) { return ceil(x); }

static D TRUNC(D x) { return x < 0 ? CEIL(x) : FLOOR(x); }

/* Halves go to the even neighbour. */
static D NEAREST(D x) {
    D low = FLOOR(x), part = x - low;
    return COPYSIGN64(part < .5 || (part == .5 && FLOOR(low / 2) * 2 == low) ? low : low + 1, x);
}
