// A BLAS's declarations, in the convention that the macros ILP64, RESULT_FIRST and DOUBLE_RESULT
// choose. With none of them it is rsblas's own.
#pragma once

#include <complex.h>
#include <stddef.h>
#include <stdint.h>

#ifdef ILP64
typedef int64_t integer;
#else
typedef int32_t integer;
#endif

#ifdef DOUBLE_RESULT
typedef double real_result;
#else
typedef float real_result;
#endif

#define VECTORS(Int, T) const Int *n, const T *x, const Int *incx, const T *y, const Int *incy

#ifdef RESULT_FIRST
#define COMPLEX_DOT(name, Int, T) void name(T *result, VECTORS(Int, T))
#define RETURN(value) *result = value
#define STORE(result, name, ...) name(&result, __VA_ARGS__)
#else
#define COMPLEX_DOT(name, Int, T) T name(VECTORS(Int, T))
#define RETURN(value) return value
#define STORE(result, name, ...) result = name(__VA_ARGS__)
#endif

real_result sdot_(VECTORS(integer, float));
double ddot_(VECTORS(integer, double));
COMPLEX_DOT(cdotu_, integer, float complex);
COMPLEX_DOT(cdotc_, integer, float complex);
COMPLEX_DOT(zdotu_, integer, double complex);
COMPLEX_DOT(zdotc_, integer, double complex);
COMPLEX_DOT(zdotc_64_, int64_t, double complex);

// How many calls the mock has had.
int mock_calls(void);
