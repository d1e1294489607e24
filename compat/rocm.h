// The handle of the rocBLAS and hipBLAS stand-ins, and the body of their routines. The two share a
// layout because programs pass a hipBLAS handle to rocBLAS.
#pragma once

#include "math_mode.h"
#include "rocm_logging.h"
#include <pthread.h>
#include <stdlib.h>

struct handle {
    rsblas_handle ours;
    // These only permit other ways to the result, so rsblas may ignore them.
    int atomics_mode, performance_metric;
    // The vendor's number for the math mode, what that asks for, and ours at the start.
    int math_mode;
    enum precision precision;
    rsblas_math_mode usual_math_mode;
    // In rocBLAS's query for the size of the workspace, routines must not run.
    enum { NO_QUERY, QUERY_STARTED, QUERY_ANSWERED } query;
};

static inline rsblas_handle ours(struct handle *handle) { return handle ? handle->ours : NULL; }

static inline rsblas_status compute_in(struct handle *handle, enum precision precision) {
    rsblas_math_mode mode = our_math_mode(precision, handle->usual_math_mode);
    return OURS(rsblas_set_math_mode, handle->ours, mode);
}

// `mode` is the vendor's, whose values are 0 to `last`.
static inline rsblas_status set_math_mode(struct handle *handle, unsigned mode, unsigned last,
                                          enum precision precision) {
    if (!handle) return rsblas_status_invalid_handle;
    if (mode > last) return rsblas_status_invalid_value;
    handle->math_mode = mode;
    handle->precision = precision;
    return compute_in(handle, precision);
}

static inline rsblas_status create(struct handle **handle) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, apply_settings);
    struct handle *made = calloc(1, sizeof *made);
    if (!made) return rsblas_status_memory_error;
    made->atomics_mode = ROCM < 7;
    rsblas_status status = OURS(rsblas_create_handle, &made->ours);
    if (status != rsblas_status_success) return free(made), status;
    OURS(rsblas_get_math_mode, made->ours, &made->usual_math_mode);
    compute_in(made, USUAL);
    *handle = made;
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

// A pedantic compute type suspends the handle's math mode for the call.
#define ROUTINE(name, arguments, factors, compute_type, routine, ...)                              \
    struct handle *held = handle;                                                                  \
    if (in_query(held)) return fold(answer_query(held));                                           \
    bool suspends = is_pedantic(compute_type) && held;                                             \
    if (suspends) compute_in(held, PEDANTIC);                                                      \
    rsblas_status status = OURS(routine, ours(held), __VA_ARGS__);                                 \
    if (suspends) compute_in(held, held->precision);                                               \
    return fold(status)
#define TRANSFER(routine, ...) return fold(OURS(routine, __VA_ARGS__))

// These options have our numbers.
#define our_operation(value) (int)value
#define our_fill(value) (int)value
#define our_diagonal(value) (int)value
#define our_side(value) (int)value
