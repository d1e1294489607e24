// How a vendor's request for an arithmetic becomes one of rsblas's.
#pragma once

#include "common.h"
#include <stdlib.h>
#include <string.h>

enum precision { USUAL, TF32, PEDANTIC };

// NVIDIA's switch, which overrides whatever a program asks for.
static inline bool tf32_is_forbidden(void) {
    const char *value = getenv("NVIDIA_TF32_OVERRIDE");
    return value && !strcmp(value, "0");
}

// `usual` is the mode that the handle started in, which RSBLAS_MATH_MODE may have chosen.
static inline rsblas_math_mode our_math_mode(enum precision asked, rsblas_math_mode usual) {
    if (asked == PEDANTIC) return rsblas_default_math;
    if (tf32_is_forbidden()) return usual & ~rsblas_tf32_math;
    return asked == TF32 ? rsblas_tf32_math | (usual & ~rsblas_split_bf16_math) : usual;
}

// Our compute type for a vendor's FAST_TF32. rsblas has TF32 for real numbers only.
static inline int tf32_compute_type(int output) {
    bool real = output == rsblas_datatype_f32_r;
    return real && !tf32_is_forbidden() ? rsblas_datatype_tf32_r
                                        : in_field_of(output, rsblas_datatype_f32_r);
}
