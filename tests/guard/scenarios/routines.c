/* One call of each family of routines, as a table. A result is right if it is that of the same call
 * undisturbed: tests/blas checks the numbers themselves. */
#include "harness.h"

#include <dlfcn.h>
#include <math.h>

enum { MOST_ARGUMENTS = 24, LENGTH = 1 << 15 };

struct Routine {
    const char *name;
    intptr_t arguments[MOST_ARGUMENTS];
};

/* Stand-ins for pointers: three arrays, arrays of two pointers into them, and host numbers. */
enum { A = -1, B = -2, C = -3, AS = -4, BS = -5, CS = -6, ALPHA = -7 };
enum { RESULT = -8, C_NEXT = -9, SINGLE = -10, HALF = -11, INTEGER = -12 };
enum { N = 111, T = 112, LOWER = 122, UNIT = 132, LEFT = 141 };
enum { F16 = 150, F32 = 151, I8 = 160, I32 = 162, BF16 = 168 };

/* The long sizes make several launches: split-K, a reduction, or a blocked triangle. */
static const Routine routines[] = {
    {"dscal", {100, ALPHA, C, 1}},
    {"dcopy", {100, A, 1, C, 1}},
    {"dswap", {100, B, 1, C, 1}},
    {"daxpy", {100, ALPHA, A, 1, C, 1}},
    {"drot", {100, B, 1, C, 1, ALPHA, ALPHA}},
    {"drotm", {100, B, 1, C, 1, ALPHA}},
    {"drotg", {A, B, C, C_NEXT}},
    {"ddot", {LENGTH, A, 1, B, 1, RESULT}},
    {"dnrm2", {100, A, 1, RESULT}},
    {"dasum", {100, A, 1, RESULT}},
    {"idamax", {100, A, 1, RESULT}},
    {"idamin", {100, A, 1, RESULT}},
    {"dgemv", {N, 8, 4096, ALPHA, A, 8, B, 1, ALPHA, C, 1}},
    {"dgbmv", {N, 20, 20, 2, 3, ALPHA, A, 8, B, 1, ALPHA, C, 1}},
    {"dsymv", {LOWER, 20, ALPHA, A, 20, B, 1, ALPHA, C, 1}},
    {"dsbmv", {LOWER, 20, 3, ALPHA, A, 4, B, 1, ALPHA, C, 1}},
    {"dspmv", {LOWER, 20, ALPHA, A, B, 1, ALPHA, C, 1}},
    {"dtrmv", {LOWER, N, UNIT, 20, A, 20, C, 1}},
    {"dtbmv", {LOWER, N, UNIT, 20, 3, A, 4, C, 1}},
    {"dtpmv", {LOWER, N, UNIT, 20, A, C, 1}},
    {"dtrsv", {LOWER, N, UNIT, 140, A, 140, C, 1}},
    {"dtbsv", {LOWER, N, UNIT, 20, 3, A, 4, C, 1}},
    {"dtpsv", {LOWER, N, UNIT, 20, A, C, 1}},
    {"dger", {20, 20, ALPHA, A, 1, B, 1, C, 20}},
    {"dsyr", {LOWER, 20, ALPHA, A, 1, C, 20}},
    {"dspr", {LOWER, 20, ALPHA, A, 1, C}},
    {"dsyr2", {LOWER, 20, ALPHA, A, 1, B, 1, C, 20}},
    {"dspr2", {LOWER, 20, ALPHA, A, 1, B, 1, C}},
    {"dgemm", {N, N, 24, 24, 1024, ALPHA, A, 24, B, 1024, ALPHA, C, 24}},
    {"dgemm_batched", {N, N, 8, 8, 8, ALPHA, AS, 8, BS, 8, ALPHA, CS, 8, 2}},
    {"dgemm_strided_batched", {N, N, 8, 8, 8, ALPHA, A, 8, 64, B, 8, 64, ALPHA, C, 8, 64, 2}},
    {"dgemmt", {LOWER, N, N, 8, 8, ALPHA, A, 8, B, 8, ALPHA, C, 8}},
    {"dsymm", {LEFT, LOWER, 8, 8, ALPHA, A, 8, B, 8, ALPHA, C, 8}},
    {"dsyrk", {LOWER, N, 8, 8, ALPHA, A, 8, ALPHA, C, 8}},
    {"dsyr2k", {LOWER, N, 8, 8, ALPHA, A, 8, B, 8, ALPHA, C, 8}},
    {"dsyrkx", {LOWER, N, 8, 8, ALPHA, A, 8, B, 8, ALPHA, C, 8}},
    {"dtrmm", {LEFT, LOWER, N, UNIT, 20, 4, ALPHA, A, 20, B, 20, C, 20}},
    {"dtrsm", {LEFT, LOWER, N, UNIT, 140, 4, ALPHA, A, 140, C, 140}},
    {"dgeam", {N, T, 20, 20, ALPHA, A, 20, ALPHA, B, 20, C, 20}},
    {"dtrtri", {LOWER, UNIT, 20, A, 20, C, 20}},
    {"dtrtri", {LOWER, UNIT, 140, C, 140, C, 140}},
    {"ddgmm", {LEFT, 20, 20, A, 20, B, 1, C, 20}},
    /* These read the doubles' bits. Only exact sums get split-K, which changes their order. */
    {"gemm_ex", {N, N, 24, 24, 4096, INTEGER, A, I8, 24, A, I8, 4096, INTEGER, B, I32, 24, C, I32,
                 24, I32}},
    {"gemm_ex", {T, N, 40, 40, 16, SINGLE, A, F16, 16, B, F16, 16, SINGLE, C, F16, 40, C, F16, 40,
                 F32}},
    {"axpy_ex", {100, SINGLE, F32, A, BF16, 1, C, BF16, 1, F32}},
    {"scal_ex", {100, SINGLE, F32, C, F16, 1, F32}},
    {"rot_ex", {100, B, F16, 1, C, F16, 1, HALF, HALF, F16, F32}},
    {"dot_ex", {100, A, F16, 1, B, F16, 1, RESULT, F16, F32}},
    {"nrm2_ex", {100, A, F16, 1, RESULT, F16, F32}},
};

typedef struct {
    double arrays[3][LENGTH], result;
} Operands;
static Operands initial, expected, found;
static double (*on_device)[LENGTH], *(*pointers)[2];
/* Also a complex number, and rotm's five parameters. */
static const double alpha[5] = {-1, 0.5, 0.25, 2, 3};
static const float single = 0.5f;
static const uint16_t half = 0x3800;
static const int32_t integer = 3;

static void make_operands(void) {
    /* Small entries keep a unit triangle well conditioned. */
    for (int array = 0; array < 3; array++)
        for (int at = 0; at < LENGTH; at++)
            initial.arrays[array][at] = ((at * 7 + at / 13 + array) % 23 - 11.5) / 256;
    on_device = new_buffer(sizeof initial.arrays);
    double *members[3][2];
    for (int at = 0; at < 6; at++) members[at / 2][at % 2] = on_device[at / 2] + at % 2 * 1024;
    pointers = new_buffer(sizeof members);
    copy(pointers, members, sizeof members);
}

void reset_operands(void) {
    copy(on_device, initial.arrays, sizeof initial.arrays);
    found.result = 0;
}

static intptr_t resolve(intptr_t argument) {
    if (argument >= 0) return argument;
    if (argument == SINGLE) return (intptr_t)&single;
    if (argument == HALF) return (intptr_t)&half;
    if (argument == INTEGER) return (intptr_t)&integer;
    if (argument == C_NEXT) return (intptr_t)(on_device[2] + 1);
    if (argument >= C) return (intptr_t)on_device[A - argument];
    if (argument >= CS) return (intptr_t)pointers[AS - argument];
    return (intptr_t)(argument == ALPHA ? alpha : &found.result);
}

const char *name_of(const Routine *routine) { return routine->name; }

/* Not implemented if there is no such function. */
static rsblas_status call_with(rsblas_handle handle, const char *routine, const intptr_t *w) {
    char name[64];
    snprintf(name, sizeof name, "rsblas_%s", routine);
    /* Every argument is an integer or a pointer, and so takes one word; spare ones do no harm. */
#define SIX(x) x(0), x(1), x(2), x(3), x(4), x(5)
#define WORD(at) intptr_t
#define FOUR(at) w[4 * at], w[4 * at + 1], w[4 * at + 2], w[4 * at + 3]
    rsblas_status (*call)(rsblas_handle, SIX(WORD), SIX(WORD), SIX(WORD), SIX(WORD)) =
        dlsym(RTLD_DEFAULT, name);
    if (!call) return rsblas_status_not_implemented;
    /* A rotation is made on the GPU only from numbers that are there. */
    OK(rsblas_set_pointer_mode(handle, strstr(name, "rotg") != NULL));
    return call(handle, SIX(FOUR));
}

rsblas_status run(rsblas_handle handle, const Routine *routine) {
    intptr_t words[MOST_ARGUMENTS];
    for (int at = 0; at < MOST_ARGUMENTS; at++) words[at] = resolve(routine->arguments[at]);
    return call_with(handle, routine->name, words);
}

/* Another argument of the same kind, which may well be a bad one. */
static intptr_t vary(intptr_t argument) {
    static const int sizes[] = {1, 2, 7, 16, 33, 64, 200, 1024, 4097, 8192, 8192};
    static const uint64_t number[5] = {0x3f3f3f3f3f3f3f3f};
    if (argument == ALPHA) return (intptr_t)number;
    if (argument < 0) return resolve(argument) + (argument >= C ? rand() % 4 / 3 * 8 : 0);
    if (argument == 0 || (argument >= F16 && argument <= BF16)) return argument;
    if (argument == N || argument == T) return N + rand() % 3;
    if (argument == LOWER || argument == UNIT) return argument - rand() % 2;
    if (argument == LEFT) return argument + rand() % 2;
    return argument == 1 ? 1 + rand() % 4 / 3 : sizes[rand() % COUNT(sizes)];
}

/* Calls each routine in each type and in many shapes. With no compiler nothing runs, and each
 * message names the kernel that the call would start with. */
SCENARIO(probe, ask_for_kernels) {
    open_runtime();
    make_operands();
    rsblas_handle handle = new_handle(NULL);
    emulator.fail("hiprtcCreateProgram", 1, 6, HIPEMU_ALWAYS);
    for (size_t round = 0; round < 160 * COUNT(routines); round++) {
        const Routine *routine = &routines[round % COUNT(routines)];
        char name[32];
        strcpy(name, routine->name);
        if (!strstr(name, "_ex")) *strchr(name, 'd') = "sdcz"[rand() % 4];
        intptr_t words[MOST_ARGUMENTS];
        for (int at = 0; at < MOST_ARGUMENTS; at++) words[at] = vary(routine->arguments[at]);
        if (call_with(handle, name, words) == rsblas_status_compile_failed)
            puts(rsblas_last_error_message());
    }
}

/* A slower way may sum in another order. */
static bool are_near(const void *these, const void *those, size_t bytes, double slack) {
    if (memcmp(these, those, bytes) == 0) return true;
    const double *x = these, *y = those;
    for (size_t at = 0; at < bytes / sizeof(double); at++)
        if (!(fabs(x[at] - y[at]) <= 1e-10 * fabs(y[at]) + slack)) return false;
    return true;
}

static bool holds(const Operands *wanted) {
    copy(found.arrays, on_device, sizeof found.arrays);
    return are_near(found.arrays, wanted->arrays, sizeof found.arrays, 1e-12) &&
           are_near(&found.result, &wanted->result, sizeof found.result, 0);
}

bool operands_are_right(void) { return holds(&expected); }

void for_each_routine(void (*test)(const Routine *)) {
    make_operands();
    for (const Routine *routine = routines; routine < routines + COUNT(routines); routine++) {
        CONTEXT("%s", routine->name);
        rsblas_handle handle = new_handle(NULL);
        reset_operands();
        OK(run(handle, routine));
        OK(rsblas_destroy_handle(handle));
        CHECK(!holds(&initial));
        expected = found;
        test(routine);
    }
}
