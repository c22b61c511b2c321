/* The instructions on integers that C has no operator for. */

static U NONZERO32(U b) { if (!b) PANIC(); return b; }

static W NONZERO64(W b) { if (!b) PANIC(); return b; }

static U DIVS32(U a, U b) {
    if (!b || (a == 1u << 31 && !~b)) PANIC();
    return (U)((int)a / (int)b);
}

static W DIVS64(W a, W b) {
    if (!b || (a == (W)1 << 63 && !~b)) PANIC();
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
