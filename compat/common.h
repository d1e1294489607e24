// What all the stand-ins share: the mark of an exported function, and the numbers of data types.
#pragma once

#include "library.h"
#include <rsblas.h>
#include <stdbool.h>

#define EXPORT __attribute__((visibility("default")))
#define UNUSED __attribute__((unused))

// rocBLAS's complex u32: a valid type, to which every routine answers not_implemented.
#define UNSUPPORTED_TYPE 167

// Our number for one of rocBLAS's. Its f8_r and bf8_r have our numbers, but are the FNUZ formats,
// in which the same bits are other values.
static inline int from_rocblas_type(int type) {
    bool differs = type == rsblas_datatype_f8_r || type == rsblas_datatype_bf8_r;
    return differs ? UNSUPPORTED_TYPE : type;
}

// Our number for a hipDataType or a cudaDataType. The vendors have FP8 only in their Lt libraries.
static inline int from_runtime_type(int type) {
    switch (type) {
    case 0: return rsblas_datatype_f32_r;
    case 1: return rsblas_datatype_f64_r;
    case 2: return rsblas_datatype_f16_r;
    case 3: return rsblas_datatype_i8_r;
    case 4: return rsblas_datatype_f32_c;
    case 5: return rsblas_datatype_f64_c;
    case 10: return rsblas_datatype_i32_r;
    case 14: return rsblas_datatype_bf16_r;
    default: return UNSUPPORTED_TYPE;
    }
}

// A compute type of hipBLAS or cuBLAS names a precision only; ours is complex if the output is.
static inline int in_field_of(int output, int real) {
    if (output != rsblas_datatype_f32_c && output != rsblas_datatype_f64_c) return real;
    return real == rsblas_datatype_f32_r   ? rsblas_datatype_f32_c
           : real == rsblas_datatype_f64_r ? rsblas_datatype_f64_c
                                           : UNSUPPORTED_TYPE;
}
