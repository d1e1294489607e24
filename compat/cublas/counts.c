// Counts the calls that rsblas ran and those left to cuBLAS, for RSBLAS_CUBLAS_COUNTS to report.

#include "preload.h"
#include <inttypes.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

static struct tally *_Atomic tallies;
static _Atomic bool in_use;

void count(struct tally *tally, bool taken) {
    ++*(taken ? &tally->taken : &tally->left);
    if (tally->listed || atomic_exchange(&tally->listed, true)) return;
    while (!atomic_compare_exchange_weak(&tallies, &tally->next, tally)) {}
}

static cublasStatus_t fold(rsblas_status status) {
    switch (status) {
    // rsblas gives these three before it touches anything.
    case rsblas_status_not_implemented:
    case rsblas_status_invalid_size:
    case rsblas_status_invalid_value: return REFUSED;
    case rsblas_status_success: return CUBLAS_STATUS_SUCCESS;
    case rsblas_status_invalid_pointer: return CUBLAS_STATUS_INVALID_VALUE;
    case rsblas_status_memory_error: return CUBLAS_STATUS_ALLOC_FAILED;
    case rsblas_status_arch_mismatch: return CUBLAS_STATUS_ARCH_MISMATCH;
    case rsblas_status_launch_failed:
    case rsblas_status_device_error: return CUBLAS_STATUS_EXECUTION_FAILED;
    default: return CUBLAS_STATUS_INTERNAL_ERROR;
    }
}

cublasStatus_t conclude(struct tally *tally, rsblas_status status) {
    cublasStatus_t theirs = fold(status);
    if (theirs != REFUSED) count(tally, true);
    return theirs;
}

// Gives the number of calls so far that rsblas took, and that were left to cuBLAS.
EXPORT void rsblas_cublas_counts(uint64_t *taken, uint64_t *left) {
    uint64_t ours = 0, theirs = 0;
    for (struct tally *tally = tallies; tally; tally = tally->next) {
        ours += tally->taken;
        theirs += tally->left;
    }
    if (taken) *taken = ours;
    if (left) *left = theirs;
}

static bool asked(void) {
    const char *value = getenv("RSBLAS_CUBLAS_COUNTS");
    char first, second;
    int letters = value ? sscanf(value, " %c %c", &first, &second) : 0;
    if (letters < 1) return false;
    if (letters == 1 && (first == '0' || first == '1')) return first == '1';
    fprintf(stderr, "rsblas: RSBLAS_CUBLAS_COUNTS=\"%s\" is ignored: expected 0 or 1\n", value);
    return false;
}

static void print(const char *name, uint64_t taken, uint64_t left) {
    fprintf(stderr, "rsblas: %s: %" PRIu64 " by rsblas, %" PRIu64 " by cuBLAS\n", name, taken,
            left);
}

// Only a process that makes a handle reports. Its children inherit LD_PRELOAD, and stay quiet.
void report_at_exit(void) { in_use = true; }

__attribute__((destructor)) static void report(void) {
    if (!in_use || !asked()) return;
    for (struct tally *tally = tallies; tally; tally = tally->next)
        print(tally->of, tally->taken, tally->left);
    uint64_t taken, left;
    rsblas_cublas_counts(&taken, &left);
    print("all calls", taken, left);
}
