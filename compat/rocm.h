// The handle of the rocBLAS and hipBLAS stand-ins, and the body of their routines. The two share a
// layout because programs pass a hipBLAS handle to rocBLAS.
#pragma once

#include "common.h"
#include "rocm_logging.h"
#include <pthread.h>
#include <stdlib.h>

struct handle {
    rsblas_handle ours;
    // These only permit a faster, less exact arithmetic, so rsblas may ignore them.
    int atomics_mode, math_mode, performance_metric;
    // In rocBLAS's query for the size of the workspace, routines must not run.
    enum { NO_QUERY, QUERY_STARTED, QUERY_ANSWERED } query;
};

static inline rsblas_handle ours(struct handle *handle) { return handle ? handle->ours : NULL; }

static inline rsblas_status create(struct handle **handle) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, apply_settings);
    struct handle *made = calloc(1, sizeof *made);
    if (!made) return rsblas_status_memory_error;
    made->atomics_mode = ROCM < 7;
    rsblas_status status = OURS(rsblas_create_handle, &made->ours);
    if (status == rsblas_status_success) *handle = made;
    else free(made);
    return status;
}

static inline rsblas_status destroy(struct handle *handle) {
    rsblas_status status = OURS(rsblas_destroy_handle, ours(handle));
    free(handle);
    return status;
}

// The bodies of a setter, whose values are 0 to `last`, and of a getter.
#define SET(field, value, last)                                                                    \
    if (!handle) return fold(rsblas_status_invalid_handle);                                        \
    if ((unsigned)value > last) return fold(rsblas_status_invalid_value);                          \
    ((struct handle *)handle)->field = value;                                                      \
    return fold(rsblas_status_success)
#define GET(field, out)                                                                            \
    if (!handle) return fold(rsblas_status_invalid_handle);                                        \
    if (!out) return fold(rsblas_status_invalid_pointer);                                          \
    *out = ((struct handle *)handle)->field;                                                       \
    return fold(rsblas_status_success)

static inline bool in_query(struct handle *handle) { return handle && handle->query != NO_QUERY; }

// One size of workspace serves every routine, so only a query's first call increases it.
static inline rsblas_status answer_query(struct handle *handle) {
    bool first = handle->query == QUERY_STARTED;
    handle->query = QUERY_ANSWERED;
    return first ? rsblas_status_size_increased : rsblas_status_size_unchanged;
}

#define ROUTINE(name, arguments, factors, routine, ...)                                            \
    return fold(in_query(handle) ? answer_query(handle) : OURS(routine, ours(handle), __VA_ARGS__))
#define TRANSFER(routine, ...) return fold(OURS(routine, __VA_ARGS__))

// These options have our numbers.
#define our_operation(value) (int)value
#define our_fill(value) (int)value
#define our_diagonal(value) (int)value
#define our_side(value) (int)value
