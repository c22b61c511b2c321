/* Static data, the heap and Rust's stack. All are blocks from the C library's allocator. So no */
/* memory is reserved before it is needed, and no block moves when another grows. */

/* Returns the size class for `size`, and sets `bytes` to the size of that class's blocks. Each */
/* class is about a quarter larger than the one before it. */
static U CLASS(W size, W *bytes) {
    U kind = 0;
    for (*bytes = 16; *bytes < size && kind < 98; kind++) *bytes += *bytes / 64 * 16 + 16;
    return kind;
}

/* The number of bytes that ARENA may use. */
static P *ROOM(void) { static P bytes = 1 << 30; return &bytes; }

/* Replaces HEAP when a file with 32-bit addresses is compiled as a 64-bit program. Such */
/* addresses cannot reach the C library's blocks. So ARENA takes its blocks from the space after */
/* the static data, and keeps a free list for each size class. */
static P ARENA(P at, P old, W size, U zeroed) {
    static U freed[99], top = TOP;
    W bytes;
    U *before = freed + CLASS(old, &bytes), *list = freed + CLASS(size, &bytes), block = *list;
    if (size) {
        if (at && list == before) return at;
        if (!block) {
            if (top + bytes > *ROOM()) OUT_OF_MEMORY();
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

/* Allocates the static data. It leaves 16 spare bytes before M, so that no other block can end */
/* at M, which is Rust's null pointer. */
static void STATICS(void) {
    if (sizeof(P) > 4) while (!(M = (unsigned char *)calloc(*ROOM() + 16, 1)) && (*ROOM() /= 2) > TOP); else /* 32 bits */
    M = (unsigned char *)calloc(TOP + 16, 1);
    if (!M) OUT_OF_MEMORY();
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

/* Resizes the block at `at` from `old` to `size` bytes. If `at` is 0, it allocates a new block. */
/* If `size` is 0, it frees the block. */
static P HEAP(P at, P old, W size, U zeroed) {
    void *block = at ? M + at : 0;
    if (sizeof(P) > 4) return ARENA(at, old, size, zeroed); /* 32 bits */
    if (!size) { free(block); return 0; }
    if (size != (P)size || !(block = zeroed ? calloc((P)size, 1) : realloc(block, (P)size))) OUT_OF_MEMORY();
    return (P)block - (P)M;
}

/* wasm's `memory.grow`, which std's own allocator uses. That allocator only needs to know where */
/* its new pages of 64 KB start, so they can be in any block. */
static P GROW(W pages) { return (HEAP(0, 0, pages + 1 << 16, 1) >> 16) + 1; }

/* Returns the stack pointer, after making sure that `need` bytes are free below it. The stack */
/* consists of segments, and SP moves to the next one when a segment is full. A function that */
/* returns restores SP from its own frame, which may be in an earlier segment. A second call */
/* gives the same result, so a call may be part of an expression. */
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

/* Pushes a frame for a recursive call. The frame starts with the address of the previous frame */
/* and the number of the call site. */
static P PUSH(P link, P size, U site) {
    SP = STACK(size) - size;
    *(MW *)&M[SP] = link;
    *(MU *)&M[SP + 8] = site;
    return SP;
}

static P POP(P link, P size) { SP = link + size; return (P)*(MW *)&M[link]; }

/* These two check the length first, because an empty slice may have an invalid address. */
static void COPY(P to, P from, P length) { if (length) memmove(M + to, M + from, length); }

static void FILL(P to, U byte, P length) { if (length) memset(M + to, (int)(byte & 255), length); }
