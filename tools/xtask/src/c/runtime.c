/* What instructions need beyond C's operators. A file gets only the paragraphs that it uses. */

static void START(U pages) {
    M = (unsigned char *)calloc(PAGES = RESERVED = pages, 65536);
    if (!M) X();
#ifdef SIGPIPE
    signal(SIGPIPE, SIG_IGN);
#endif
    /* Text mode would mangle UTF-16. This is _O_BINARY, which strict headers hide. */
#ifdef _WIN32
    _setmode(0, 0x8000);
#endif
}

#define DATA(at, text) memcpy(M + at, text, sizeof(text) - 1)

/* Jumps, which are a tenth of the file when spelt out. */
#define G(label) goto label;

#define J(condition, label) if (condition) goto label;

/* Sets the stack pointer. A leaf function may use 128 bytes below it without saying so. */
#define Z(to) if ((SP = to) - 256 > STACK_TOP - 256) X()

/* Reserves a half more, untouched, since realloc may copy. */
static U GROW(U more) {
    U old = PAGES, pages = old + more;
    if (more > 16384 || pages > 16384) return ~0u;
    if (pages > RESERVED) {
        void *moved = realloc(M, (size_t)(pages + pages / 2) << 16);
        if (!moved) return ~0u;
        M = (unsigned char *)moved;
        RESERVED = pages + pages / 2;
    }
    memset(M + (old << 16), 0, more << 16);
    PAGES = pages;
    return old;
}

/* The three imports of src/judge/platform.rs. */
static U JUDGE_READ(U at, U length) {
    U count = (U)fread(M + at, 1, length, stdin);
    return !count && ferror(stdin) ? ~0u : count;
}

static U JUDGE_WRITE(U descriptor, U at, U length) {
    FILE *file = descriptor == 1 ? stdout : stderr;
    if (fwrite(M + at, 1, length, file) == length && !fflush(file)) return 0;
    return errno == EPIPE ? 1 : ~0u;
}

#define JUDGE_EXIT(status) exit((int)(status))

/* Memory as 8, 16, 32 and 64 bits, and as floats. Safe Rust has checked the bounds already. */
#define B(at) M[at]

typedef unsigned short LOOSE LooseH;
#define H(at) (*(LooseH *)(M + (at)))

typedef U LOOSE LooseI;
#define I(at) (*(LooseI *)(M + (at)))

typedef W LOOSE LooseL;
#define L(at) (*(LooseL *)(M + (at)))

typedef R LOOSE LooseR;
#define MR(at) (*(LooseR *)(M + (at)))

typedef D LOOSE LooseD;
#define MD(at) (*(LooseD *)(M + (at)))

/* An empty slice may have any address. */
static void COPY(U to, U from, U length) { if (length) memmove(M + to, M + from, length); }

static void FILL(U to, U byte, U length) { if (length) memset(M + to, (int)(byte & 255), length); }

#define NONZERO(b) ((b) ? (b) : (X(), 1))

static U DIVS32(U a, U b) {
    if (!b || (a == 1u << 31 && !~b)) X();
    return (U)((int)a / (int)b);
}

static W DIVS64(W a, W b) {
    if (!b || (a == (W)1 << 63 && !~b)) X();
    return (W)((S)a / (S)b);
}

static U REMS32(U a, U b) { return ~b ? (U)((int)a % (int)NONZERO(b)) : 0; }

static W REMS64(W a, W b) { return ~b ? (W)((S)a % (S)NONZERO(b)) : 0; }

#define ROTL32(a, n) ((a) << ((n) & 31) | (a) >> (-(U)(n) & 31))

#define ROTR32(a, n) ((a) >> ((n) & 31) | (a) << (-(U)(n) & 31))

#define ROTL64(a, n) ((a) << ((n) & 63) | (a) >> (-(U)(n) & 63))

#define ROTR64(a, n) ((a) >> ((n) & 63) | (a) << (-(U)(n) & 63))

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

#include <math.h>
#define FABS(x) fabs(x)

#include <math.h>
#define SQRT(x) sqrt(x)

#include <math.h>
#define FLOOR(x) floor(x)

#include <math.h>
#define CEIL(x) ceil(x)

static D TRUNC(D x) { return x < 0 ? CEIL(x) : FLOOR(x); }
