/* The start of every C file. It has to suit GCC 4.4 and VC++ 2008, as C and as C++. */

/* POJ's flags are unknown. */
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC optimize("O2")
#endif
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef _WIN32
#include <io.h>
#endif

/* wasm's i32, i64, f32 and f64; a signed i64; a function of any type. VC++ has no stdint.h. */
typedef unsigned long long W; typedef long long S;
typedef unsigned U; typedef float R; typedef double D; typedef void (*P)(void);

/* Memory is read as any type at any address. */
#ifdef __GNUC__
#define LOOSE __attribute__((may_alias, aligned(1)))
#define NORETURN __attribute__((noreturn))
#else
#define LOOSE
#define NORETURN
#endif

/* The linear memory, its size and its allocation in pages of 64 KB, and the stack pointer. */
static unsigned char *M;
static U PAGES, RESERVED, SP = STACK_TOP;

/* A trap. On Windows, abort() would open a dialog. */
static NORETURN void X(void) {
    fputs("error: the program panicked\n", stderr);
    exit(101);
}
