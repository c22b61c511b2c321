/* Exact conversions between floats and text, for tools/c-std. The C library cannot do this, */
/* since on Windows it handles only 17 digits. `fraction` is the number of bits in the float's */
/* fraction: 52 for a double, and 23 for a float. */

/* Multiplies the decimal number in digits[FIRST..end] by 2^shift, and updates FIRST. For a */
/* negative shift it multiplies by 5^-shift. That gives the same digits, and the caller moves the */
/* point -shift places to the left. */
static int FIRST;
static void SCALE(char *digits, int end, int shift) {
    while (shift) {
        U factor = 1, carry = 0;
        int at = end;
        while (shift && factor < 80000000) factor *= shift < 0 ? (shift++, 5) : (shift--, 2);
        for (; at > FIRST || carry; carry /= 10) { at--; digits[at] = (carry += digits[at] * factor) % 10; }
        FIRST = at;
    }
}

/* Parses a float that has no sign, and returns its bits. Returns all ones if the text is not a */
/* float. */
static W PARSE(P text, P length, U fraction) {
    char digits[3000] = {0};
    unsigned char *at = M + text, *stop = at + length;
    int least = fraction > 23 ? 1076 : 151, end = 1200, power = 0, seen = 0, point = 0, shift = 0, sign;
    W infinite = (W)(fraction > 23 ? 2047 : 255) << fraction, bits = 0;
    for (; at < stop; at++) bits = bits << 8 | *at | 32;
    if (bits == 0x696E66 && length < 4 || bits == 0x696E66696E697479ULL && length < 9) return infinite;
    if (bits == 0x6E616E && length < 4) return infinite | infinite >> 1;
    /* The value is 0.digits times 10^power. Of the digits after the first 800, it only matters */
    /* whether any is not 0. */
    for (at -= length; at < stop; at++) {
        if (*at == '.' && !point++) continue;
        if (*at - 48u > 9) break;
        seen = 1;
        if (end > 1999) digits[1999] |= *at > 48;
        else if (end > 1200 || *at > 48) digits[end++] = *at - 48;
        power += (end > 1200) - point;
    }
    if (at < stop && (*at | 32) == 'e' && at + 1 < stop) {
        sign = *++at == '-';
        if (sign || *at == '+') seen &= ++at < stop;
        for (; at < stop && *at - 48u < 10; at++) if (shift < 99999999) shift = shift * 10 + *at - 48;
        power += sign ? -shift : shift;
    }
    if (at < stop || !seen) return ~(W)0;
    if (end < 1201 || power < -330) return 0;
    if (power > 310) return infinite;
    /* Scale the value to an integer of 56 to 62 bits. Its lowest bit is also set if any nonzero */
    /* digit was cut off, so that rounding is right. */
    shift = 60 - power * 3402 / 1024;
    FIRST = 1200;
    SCALE(digits, end, shift);
    point = 1200 + power + (shift < 0 ? shift : 0);
    for (bits = 0; FIRST < point; FIRST++) bits = bits * 10 + digits[FIRST];
    while (FIRST < end) bits |= digits[FIRST++] > 0;
    for (; bits >> fraction + 3 || shift > least; shift--) bits = bits >> 1 | bits & 1;
    bits = ((W)(least - shift) << fraction) + (bits + 1 + (bits >> 2 & 1) >> 2);
    return bits < infinite ? bits : infinite;
}

/* Writes a finite float without its sign, and returns the length. `places` is the number of */
/* digits after the point. If `shortest` is set, it is only a minimum, and the text has as many */
/* digits as it needs to read back as the same float. `letter` is the `e` or `E` of the exponent, */
/* or 0 for no exponent. */
static P PRINT(P text, W bits, U fraction, U places, U shortest, U letter) {
    /* `all` holds three decimal numbers: the value, the last number below the range that reads */
    /* back as this float, and the last number within that range. */
    char all[3][1100] = {{0}}, *digits = *all, *out = (char *)M + text;
    int power = (int)(bits >> fraction), cut, point, at, up, odd = (int)bits & 1;
    int shift = bits ? power + !power - (fraction > 23 ? 1077 : 152) : 0;
    bits -= (W)(power - !!power) << fraction;
    shortest *= bits > 0;
    FIRST = 1070;
    for (cut = 2 * shortest; cut >= 0; cut--) {
        W rest = 4 * bits + (cut > 1 ? 2 : cut ? (bits == (W)1 << fraction && power > 1) - 2 : 0);
        for (at = 1090; rest; rest /= 10) all[cut][--at] = (char)(rest % 10);
        SCALE(all[cut], 1090, shift);
        if (cut == 1 + odd) for (at = 1089; !all[cut][at]--;) all[cut][at--] = 9;
    }
    point = 1090 + (shift < 0 ? shift : 0);
    for (at = FIRST; at < 1089 && !digits[at];) at++;
    cut = (letter ? at + 1 : point) + places;
    if (shortest) {
        for (cut = FIRST; all[1][cut] == all[2][cut];) cut++;
        cut++;
        up = !memcmp(digits, all[1], cut) || digits[cut] > 4 && memcmp(digits, all[2], cut);
    } else {
        /* A half goes to the even neighbour. */
        if (cut > 1090) cut = 1090;
        up = digits[cut] + (digits[cut - 1] & 1 || memcmp(digits + cut + 1, all[1], 1090 - cut)) > 5;
    }
    memset(digits + cut, 0, 1100 - cut);
    for (at = cut - 1; (digits[at] += up) > 9;) digits[at--] = 0;
    for (at = FIRST - 1; at < 1089 && !digits[at];) at++;
    power = point - at - 1;
    if (letter) point = at + 1;
    if (at >= point) at = point - 1;
    for (; at < point + (int)places || shortest && at < cut; at++) {
        if (at == point) *out++ = '.';
        *out++ = at < cut ? digits[at] + 48 : 48;
    }
    if (letter) out += sprintf(out, "%c%d", letter, power);
    return (P)out - (P)M - text;
}
