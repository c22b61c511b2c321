/* The start of every C file. It has to suit GCC 4.4 and VC++ 2008, as C and as C++. */

#ifdef _WIN32
#include <io.h>
#define read _read
#else
#define _XOPEN_SOURCE 600
#include <unistd.h>
#endif
#include <errno.h>
#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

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
/* A float is `volatile`, so that a store rounds it, and no copy of its bits goes through x87. */
typedef volatile R LOOSE MR; typedef volatile D LOOSE MD;

/* An address is a distance from M, where the static data starts. It wraps, to reach any block. */
typedef size_t P;
static unsigned char *M, OUT[65536];

/* Rust's stack pointer, and the number of bytes that wait in OUT. */
static P SP, HELD;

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

/* Safe Rust can fault in no other way. Windows has an exit status that says the same. */
static void FAULT(int number) { FAIL("the stack overflowed, or unsafe code went astray"); }

static void START(void) {
#ifdef SA_ONSTACK
    static char spare[1 << 17];
    static stack_t stack;
    static struct sigaction action;
    stack.ss_sp = spare;
    stack.ss_size = sizeof spare;
    sigaltstack(&stack, 0);
    action.sa_handler = FAULT;
    action.sa_flags = SA_ONSTACK;
    sigaction(SIGSEGV, &action, 0);
    signal(SIGPIPE, SIG_IGN);
#endif
    /* Text mode would mangle UTF-16. This is _O_BINARY, which strict headers hide. */
#ifdef _WIN32
    _setmode(0, 0x8000);
#endif
}
