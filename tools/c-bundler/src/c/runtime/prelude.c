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

/* The program may read memory as any type, at any alignment. */
#ifdef __GNUC__
#define UNALIGNED __attribute__((may_alias, aligned(1)))
#define NORETURN __attribute__((noreturn))
#else
#define UNALIGNED
#define NORETURN
#endif

/* U, W, R and D are wasm's i32, i64, f32 and f64. S is a signed i64, and FN points to a function */
/* of any type. VC++ 2008 has no stdint.h. */
typedef unsigned long long W; typedef long long S;
typedef unsigned U; typedef float R; typedef double D; typedef void (*FN)(void);

/* Types through which memory is accessed. The translator adds no bounds checks, since safe Rust */
/* has its own. The float types are `volatile`, so that a store rounds the value, and so that a */
/* copy of its bits never goes through x87. */
typedef unsigned short UNALIGNED MH; typedef U UNALIGNED MU; typedef W UNALIGNED MW;
typedef volatile R UNALIGNED MR; typedef volatile D UNALIGNED MD;

/* An address, of type P, is an offset from M, where the static data starts. The offset wraps */
/* around, so it can reach any block of the C library. */
typedef size_t P;
static unsigned char *M, OUT[65536];

/* Rust's stack pointer, and the number of bytes that wait in OUT. */
static P SP, BUFFERED;

/* Writes OUT to stdout. If the reader has closed the pipe, the program ends without an error. */
static void FLUSH(void) {
    if (fwrite(OUT, 1, BUFFERED, stdout) < BUFFERED || fflush(stdout))
        exit(errno == EPIPE ? 0 : (fputs("error: cannot write the answers\n", stderr), 1));
    BUFFERED = 0;
}

/* Ends the program with the exit status of a Rust panic. It does not call abort(), which would */
/* open a dialog on Windows. */
static NORETURN void FAIL(const char *cause) {
    FLUSH();
    fprintf(stderr, "error: %s\n", cause);
    exit(101);
}

/* Handles SIGSEGV, which safe Rust causes only by a stack overflow. Windows needs no handler, */
/* since its exit status reports a stack overflow. */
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
    /* Read stdin in binary mode, since text mode would damage UTF-16. 0x8000 is _O_BINARY, which */
    /* the headers hide in strict C. */
#ifdef _WIN32
    _setmode(0, 0x8000);
#endif
}
