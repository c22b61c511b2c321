/* Static data, the heap and Rust's stack. All are blocks of the C library, so none is reserved */
/* before it is asked for, and none moves when another grows. */

/* The class of a size, whose blocks have `bytes` bytes: a quarter more than those of the one before. */
static U CLASS(W size, W *bytes) {
    U kind = 0;
    for (*bytes = 16; *bytes < size && kind < 98; kind++) *bytes += *bytes / 64 * 16 + 16;
    return kind;
}

/* How many bytes an ARENA may use. */
static P *ROOM(void) { static P bytes = 1 << 30; return &bytes; }

/* HEAP for a 32-bit address in a 64-bit program, which cannot reach the C library's blocks. This */
/* one takes its blocks from the room after the static data, and keeps the freed ones by class. */
static P ARENA(P at, P old, W size, U zeroed) {
    static U freed[99], top = TOP;
    W bytes;
    U *before = freed + CLASS(old, &bytes), *list = freed + CLASS(size, &bytes), block = *list;
    if (size) {
        if (at && list == before) return at;
        if (!block) {
            if (top + bytes > *ROOM()) FULL();
            block = top;
            top += (U)bytes;
        } else {
            *list = *(MU *)&M[block];
            if (zeroed) memset(M + block, 0, (P)size);
        }
        memcpy(M + block, M + at, old < size ? old : (P)size);
    }
    if (at) { *(MU *)&M[at] = *before; *before = (U)at; }
    return block;
}

/* The 16 bytes before M keep any other block from ending at address 0. */
static void STATICS(void) {
    if (sizeof(P) > 4) while (!(M = (unsigned char *)calloc(*ROOM() + 16, 1)) && (*ROOM() /= 2) > TOP); else /* 32 bits */
    M = (unsigned char *)calloc(TOP + 16, 1);
    if (!M) FULL();
    M += 16;
}

static void DATA(P at, const char *text, P length) { memcpy(M + at, text, length); }

static void UNPACK(P at, const char *text) {
    U bits = 0, count = 0;
    for (; *text; text++) {
        bits |= (U)(*text - 35) << count;
        if ((count += 6) > 7) { M[at++] = (unsigned char)bits; bits >>= 8; count -= 8; }
    }
}

static void REPEAT(P at, P from, P length) { while (length--) M[at++] = M[from++]; }

/* Turns the block at `at`, or none if that is 0, into one of `size` bytes, or none if that is 0. */
static P HEAP(P at, P old, W size, U zeroed) {
    void *block = at ? M + at : 0;
    if (sizeof(P) > 4) return ARENA(at, old, size, zeroed); /* 32 bits */
    if (!size) { free(block); return 0; }
    if (size != (P)size || !(block = zeroed ? calloc((P)size, 1) : realloc(block, (P)size))) FULL();
    return (P)block - (P)M;
}

/* The instruction for std's own allocator, which asks only where its new pages of 64 KB are. */
static P GROW(W pages) { return (HEAP(0, 0, pages + 1 << 16, 1) >> 16) + 1; }

/* The stack pointer, with `need` bytes below it. When a piece of the stack is full, SP moves to the */
/* next. A function that returns sets SP from its own frame, and so back into an earlier piece. */
/* It gives the same when called again, so it may stand in an expression. */
static P STACK(P need) {
    static P low[8192], room[8192], all, at;
    while (SP - low[at] > room[at]) at--;
    if (SP - low[at] < need + 16) {
        if (room[++at] < need + 32) {
            need += 65536;
            if ((all += need - room[at]) >> 29) FAIL("the stack overflowed");
            low[at] = HEAP(low[at], room[at], need, 0);
            room[at] = need;
        }
        SP = low[at] + room[at] & ~(P)15;
    }
    return SP;
}

/* A frame for a recursive call. It starts with the frame before it, and the number of the call. */
static P PUSH(P link, P size, U site) {
    SP = STACK(size) - size;
    *(MW *)&M[SP] = link;
    *(MU *)&M[SP + 8] = site;
    return SP;
}

static P POP(P link, P size) { SP = link + size; return (P)*(MW *)&M[link]; }

/* An empty slice may have any address. */
static void COPY(P to, P from, P length) { if (length) memmove(M + to, M + from, length); }

static void FILL(P to, U byte, P length) { if (length) memset(M + to, (int)(byte & 255), length); }
