// A BLAS for rsblas to displace. It computes dot products, and has the other names only to link.

#include "convention.h"

static int calls;

int mock_calls(void) { return calls; }

#define SUM(T, factor) \
  T sum = 0; \
  calls++; \
  for (int64_t i = 0; i < *n; i++) sum += factor(x[i * *incx]) * y[i * *incy]

real_result sdot_(VECTORS(integer, float)) {
  SUM(float, );
  return sum;
}

double ddot_(VECTORS(integer, double)) {
  SUM(double, );
  return sum;
}

#define DEFINE(name, Int, T, factor) \
  COMPLEX_DOT(name, Int, T) { \
    SUM(T, factor); \
    RETURN(sum); \
  }

DEFINE(cdotu_, integer, float complex, )
DEFINE(cdotc_, integer, float complex, conjf)
DEFINE(zdotu_, integer, double complex, )
DEFINE(zdotc_, integer, double complex, conj)

// In libmkl_rt, calling this may end the process.
#pragma GCC diagnostic ignored "-Wunused-parameter"
COMPLEX_DOT(zdotc_64_, int64_t, double complex) { __builtin_trap(); }

#define UNUSABLE(name) \
  void name(void) { __builtin_trap(); }

UNUSABLE(snrm2_)
UNUSABLE(scasum_)
UNUSABLE(scabs1_)
UNUSABLE(sdsdot_)
UNUSABLE(isamax_)
UNUSABLE(isamaxsub_)
UNUSABLE(lsame_)
UNUSABLE(dger_)
UNUSABLE(cblas_sasum)
UNUSABLE(cblas_sgemv)
UNUSABLE(cblas_dgemm_batch)
