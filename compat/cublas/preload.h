// The parts of the cuBLAS preload library. The program keeps real cuBLAS handles, so that any call
// can go to cuBLAS, and each of them has an rsblas handle as its twin.
#pragma once

#include "abi.h"
#include "math_mode.h"

// It is opened by name, since RTLD_NEXT would miss a cuBLAS that a Python module brought in.
extern struct library libcublas;

// Calls cuBLAS's own function.
#define REAL(name, arguments)                                                                      \
    ({                                                                                             \
        __auto_type real = FIND(libcublas, name);                                                  \
        real ? real arguments : CUBLAS_STATUS_NOT_INITIALIZED;                                     \
    })

// handles.c

// The twin, with the handle's stream and modes; or null if the call is for cuBLAS.
rsblas_handle twin_for_call(cublasHandle_t handle, int factors, cublasComputeType_t compute_type);

// counts.c

struct tally {
    const char *of;
    _Atomic uint64_t taken, left;
    _Atomic bool listed;
    struct tally *next;
};

void count(struct tally *tally, bool taken);
// From now on the process counts as a user of cuBLAS, which has something to report at exit.
void report_at_exit(void);

enum { REFUSED = -1 };

// Counts a call that rsblas took and gives cuBLAS's status for it, or REFUSED if rsblas did nothing
// and cuBLAS may know better.
cublasStatus_t conclude(struct tally *tally, rsblas_status status);
