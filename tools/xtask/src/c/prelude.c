/* The start of every C file. It has to suit GCC 4.4 and VC++ 2008, as C and as C++. */

#include <errno.h>
#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#ifdef _WIN32
#include <io.h>
#endif

/* Memory is read as any type at any address. */
#ifdef __GNUC__
#define LOOSE __attribute__((may_alias, aligned(1)))
#define ENDS __attribute__((noreturn))
#else
#define LOOSE
#define ENDS
#endif

/* wasm's i32, i64, f32 and f64; a signed i64; a function of any type. VC++ has no stdint.h. */
typedef unsigned long long W; typedef long long S;
typedef unsigned U; typedef float R; typedef double D; typedef void (*FN)(void);

/* Memory as 16, 32 and 64 bits, and as floats. Safe Rust has checked the bounds already. */
typedef unsigned short LOOSE MH; typedef U LOOSE MU; typedef W LOOSE MW;
typedef R LOOSE MR; typedef D LOOSE MD;

/* The linear memory, and the output that waits. */
static unsigned char *M, OUT[65536];

/* The memory's size and its allocation in pages of 64 KB, the stack pointer, and the bytes in OUT. */
static U PAGES, ROOM, SP = TOP, HELD;

/* It is no error when nobody reads any more. */
static void FLUSH(void) {
    if (fwrite(OUT, 1, HELD, stdout) < HELD || fflush(stdout))
        exit(errno == EPIPE ? 0 : (fputs("error: cannot write the answers\n", stderr), 1));
    HELD = 0;
}

/* On Windows, abort() would open a dialog. */
static ENDS void FAIL(const char *cause) {
    FLUSH();
    fprintf(stderr, "error: %s\n", cause);
    exit(101);
}
