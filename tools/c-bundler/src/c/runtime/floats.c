/* Helpers for wasm's float instructions. A 32-bit program computes with x87, which has more */
/* digits and a wider range of exponents than a double. PRECISION(0x27F) removes the extra */
/* digits, and a store to a `volatile` removes the extra range. A float is rounded to a double */
/* first, which is harmless because a double has over twice as many digits. */

/* Sets x87's control word. VC++ starts with the precision of a double already. A subnormal product */
/* or quotient is still rounded twice, by the operation and by the store, so its last bit may be off. */
static void PRECISION(unsigned short control) {
#ifdef __i386__
    __asm__ __volatile__("fldcw %0" : : "m"(control));
#endif
}

/* Converts an unsigned 64-bit integer. A compiler would convert it as signed and then add 2^64, */
/* which rounds twice. */
static R UNSIGNED32(W a) { volatile R x = (R)(S)(a >> 63 ? a >> 1 | a & 1 : a); return a >> 63 ? x + x : x; }

static D UNSIGNED64(W a) { volatile D x = (D)(S)(a >> 63 ? a >> 1 | a & 1 : a); return a >> 63 ? x + x : x; }

static R FLOAT32(volatile U bits) { return *(MR *)&bits; }

static D FLOAT64(volatile W bits) { return *(MD *)&bits; }

static U BITS32(R x) { volatile U bits; *(MR *)&bits = x; return bits; }

static W BITS64(D x) { volatile W bits; *(MD *)&bits = x; return bits; }

static R COPYSIGN32(R x, R sign) { return FLOAT32(BITS32(x) << 1 >> 1 | BITS32(sign) >> 31 << 31); }

static D COPYSIGN64(D x, D sign) { return FLOAT64(BITS64(x) << 1 >> 1 | BITS64(sign) >> 63 << 63); }

/* wasm's minimum. The result is NaN if either operand is NaN, and -0 counts as less than 0. */
static D MINIMUM(D x, D y) { return x < y ? x : y < x ? y : x == y ? FLOAT64(BITS64(x) | BITS64(y)) : x + y; }

static D MAXIMUM(D x, D y) { return -MINIMUM(-x, -y); }

/* Converts a float to an integer. A value out of range gives the nearest limit, and NaN gives 0. */
static U SATS32(D x) { return x != x ? 0 : x >= 2147483647. ? ~0u >> 1 : x <= -2147483648. ? 1u << 31 : (U)(int)x; }

static U SATU32(D x) { return !(x > 0) ? 0 : x >= 4294967295. ? ~0u : (U)x; }

static W SATS64(D x) {
    return x != x ? 0 : x >= 9223372036854775808. ? ~(W)0 >> 1 : x <= -9223372036854775808. ? (W)1 << 63 : (W)(S)x;
}

static W SATU64(D x) { return !(x > 0) ? 0 : x >= 18446744073709551616. ? ~(W)0 : (W)x; }

/* An argument for a function of math.h. On x87 those functions rely on all 64 bits of precision, */
/* so this turns them on. The `volatile` keeps the compiler from moving the call above that. */
static D EXTENDED(volatile D x) { PRECISION(0x37F); return x; }

/* The result of a function of math.h, rounded to a double. In x87's registers, the pow(5, 2) of */
/* an old MinGW is just under 25. This also goes back to the precision of a double. */
static D ROUNDED(D x) { volatile D rounded = x; PRECISION(0x27F); return rounded; }

static D FABS(D x) { return fabs(x); }

static D SQRT(D x) { return sqrt(x); }

static D FLOOR(D x) { return floor(x); }

static D CEIL(D x) { return ceil(x); }

static D TRUNC(D x) { return x < 0 ? CEIL(x) : FLOOR(x); }

/* Rounds to the nearest integer. A half goes to the even neighbour. */
static D NEAREST(D x) {
    D low = FLOOR(x), part = x - low;
    return COPYSIGN64(part < .5 || (part == .5 && FLOOR(low / 2) * 2 == low) ? low : low + 1, x);
}
