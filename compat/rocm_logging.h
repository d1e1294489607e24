// Turns rocBLAS's settings for logging and for checking numbers into calls of rsblas.
#pragma once

#include "common.h"
#include <stdio.h>
#include <stdlib.h>

static inline const char *setting(const char *name) {
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

// A mask of bits, in decimal or with 0x.
static inline long mask(const char *name) {
    const char *value = setting(name);
    long bits;
    char more;
    if (!value) return 0;
    if (sscanf(value, "%li %c", &bits, &more) == 1 && bits >= 0) return bits;
    fprintf(stderr, "rsblas: %s=\"%s\" is ignored: expected a mask of bits\n", name, value);
    return 0;
}

static inline void start_log(rsblas_log log, const char *name) {
    if (!setting(name)) name = "ROCBLAS_LOG_PATH";
    if (OURS(rsblas_start_log, log, setting(name)) == rsblas_status_success) return;
    fprintf(stderr, "rsblas: %s is ignored: %s\n", name, last_message());
    OURS(rsblas_start_log, log, NULL);
}

static inline void apply_settings(void) {
    long layers = mask("ROCBLAS_LAYER"), checks = mask("ROCBLAS_CHECK_NUMERICS");
    if (layers & rsblas_log_trace) start_log(rsblas_log_trace, "ROCBLAS_LOG_TRACE_PATH");
    if (layers & rsblas_log_bench) start_log(rsblas_log_bench, "ROCBLAS_LOG_BENCH_PATH");
    if (layers & rsblas_log_profile) start_log(rsblas_log_profile, "ROCBLAS_LOG_PROFILE_PATH");
    // rocBLAS's bits are 1 to inform, 2 to warn and 4 to fail.
    if (checks & 4) OURS(rsblas_set_check_numerics, rsblas_check_numerics_fail);
    else if (checks & 3) OURS(rsblas_set_check_numerics, rsblas_check_numerics_warn);
}
