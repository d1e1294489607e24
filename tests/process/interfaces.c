// Calling conventions as a C compiler sees them, and the routines that tests/blas cannot describe.
#include <cblas.h>
#include <complex.h>
#include <math.h>
#include <rsblas.h>

#include "check.h"

float sdot_(int *, float *, int *, float *, int *);
double dsdot_(int *, float *, int *, float *, int *);
float sdsdot_(int *, float *, float *, int *, float *, int *);
float complex cdotc_(int *, float complex *, int *, float complex *, int *);
double complex zdotu_(int *, double complex *, int *, double complex *, int *);
double dcabs1_(double complex *);
int lsame_(char *, char *, size_t, size_t);
void dtrmv_(char *, char *, char *, int *, double *, int *, double *, int *, size_t, size_t,
            size_t);

static int one = 1, two = 2, three = 3;

static void functions_return_as_gfortran_s_do(void) {
  float x[] = {1, 2};
  float complex c[] = {1 + 2 * I, 3 * I};
  double complex z[] = {1 - 2 * I};
  CHECK(sdot_(&two, x, &one, x, &one) == 5);
  CHECK(cdotc_(&one, c, &one, c + 1, &one) == 6 + 3 * I);
  CHECK(zdotu_(&one, z, &one, z, &one) == -3 - 4 * I);
  CHECK(dcabs1_(z) == 3 && cblas_scabs1(c) == 3);
  CHECK(lsame_("u", "Upper", 1, 5) && !lsame_("u", "L", 1, 1));
}

static void only_a_flag_s_first_letter_counts(void) {
  double a[] = {1, NAN, 2, 3}, x[] = {1, 1};
  dtrmv_("upper", "No transpose", "non-unit", &two, a, &two, x, &one, 5, 12, 8);
  CHECK(x[0] == 3 && x[1] == 3);
}

static void our_handlers_print_one_line_and_return(void) {
  int ends[2];
  const int error = dup(2);
  CHECK(!pipe(ends) && dup2(ends[1], 2) == 2);
  double x[] = {7};
  dtrmv_("U", "N", "?", &one, x, &one, x, &one, 1, 1, 1);
  cblas_dger(CblasRowMajor, 1, 1, 1, x, 1, x, 0, x, 1);
  CHECK(dup2(error, 2) == 2 && !close(ends[1]));
  char text[200] = {0};
  CHECK(read(ends[0], text, sizeof text - 1) > 0 && x[0] == 7);
  CHECK(!strcmp(text, "rsblas: argument 3 of DTRMV has an illegal value\n"
                      "rsblas: argument 8 of cblas_dger has an illegal value\n"));
}

static void mixed_dots_sum_in_double_precision(void) {
  float x[] = {1 << 26, 1, 0.5f}, y[] = {1, 1, 1}, start = -(1 << 26);
  CHECK(dsdot_(&three, x, &one, y, &one) == (1 << 26) + 1.5);
  CHECK(sdsdot_(&three, &start, x, &one, y, &one) == 1.5f);
  CHECK(cblas_dsdot(2, x, -2, x + 1, 1) == (1 << 25) + 0.5 && cblas_sdsdot(0, 3, 0, 1, 0, 1) == 3);
}

static int whole(size_t i) { return (int)(i * 2654435761u % 1009 % 7) - 3; }

static void sbgemm_is_sgemm_on_widened_factors(void) {
  enum { MOST = 1100 * 1100 };
  static float wide[MOST], got[MOST], wanted[MOST];
  static uint16_t narrow[MOST];
  for (size_t i = 0; i < MOST; i++) {
    uint32_t bits;
    wide[i] = whole(i);
    memcpy(&bits, &wide[i], sizeof bits);
    narrow[i] = bits >> 16;
  }
  const int shapes[][3] = {{1, 1, 1}, {3, 5, 0}, {7, 9, 11}, {1030, 9, 1027}, {40, 1025, 1050}};
  for (int variant = 0; variant < 8 * 5; variant++) {
    const int *shape = shapes[variant / 8], m = shape[0], n = shape[1], k = shape[2], ld = 1051;
    const CBLAS_LAYOUT order = CblasRowMajor + variant % 2;
    const CBLAS_TRANSPOSE ta = CblasNoTrans + variant / 2 % 2, tb = CblasNoTrans + variant / 4 % 2;
    const float beta = variant % 3;
    for (size_t i = 0; i < MOST; i++) got[i] = wanted[i] = beta ? wide[i] : NAN;
    cblas_sbgemm(order, ta, tb, m, n, k, 2, narrow, ld, narrow + 5, ld, beta, got, ld);
    cblas_sgemm(order, ta, tb, m, n, k, 2, wide, ld, wide + 5, ld, beta, wanted, ld);
    for (size_t i = 0; i < MOST; i++)
      CHECK(got[i] == wanted[i] || (isnan(got[i]) && isnan(wanted[i])));
  }
}

static void a_batch_of_products_is_each_of_them(void) {
  enum { EACH = 30, ALL = 5 * EACH };
  double complex in[ALL + 1], grouped[ALL], strided[ALL], wanted[ALL];
  const double complex alpha[] = {2 - I, 0, 3 * I}, beta[] = {1 + I, 0, -1};
  for (size_t i = 0; i <= ALL; i++) in[i] = whole(i) + I * whole(i + 99);
  const CBLAS_TRANSPOSE ta[] = {CblasNoTrans, CblasTrans, CblasConjTrans};
  const CBLAS_TRANSPOSE tb[] = {CblasTrans, CblasTrans, CblasNoTrans};
  const int m[] = {2, 1, 5}, n[] = {3, 1, 4}, k[] = {4, 1, 2}, ld[] = {4, 1, 5}, size[] = {2, 0, 3};
  for (CBLAS_LAYOUT order = CblasRowMajor; order <= CblasColMajor; order++) {
    const void *a[5], *b[5];
    void *c[5];
    for (int i = 0; i < ALL; i++) grouped[i] = strided[i] = wanted[i] = in[i];
    for (int i = 0; i < 5; i++) {
      const int g = i < 2 ? 0 : 2;
      a[i] = in + i * EACH, b[i] = in + 1 + i * EACH, c[i] = grouped + i * EACH;
      cblas_zgemm(order, ta[g], tb[g], m[g], n[g], k[g], alpha + g, a[i], ld[g], b[i], ld[g],
                  beta + g, wanted + i * EACH, ld[g]);
    }
    cblas_zgemm_batch(order, ta, tb, m, n, k, alpha, a, ld, b, ld, beta, c, ld, 3, size);
    for (int g = 0; g < 3; g += 2)
      cblas_zgemm_batch_strided_64(order, ta[g], tb[g], m[g], n[g], k[g], alpha + g, a[g], ld[g],
                                   EACH, b[g], ld[g], EACH, beta + g, strided + g * EACH, ld[g],
                                   EACH, size[g]);
    for (int i = 0; i < ALL; i++) CHECK(grouped[i] == wanted[i] && strided[i] == wanted[i]);
  }
}

static void a_host_handle_checks_batches_as_a_whole(void) {
  rsblas_handle handle;
  CHECK(rsblas_create_host_handle(&handle) == rsblas_status_success);
  double x = 1, alpha = 2, *members[] = {&x, 0};
  CHECK(rsblas_dscal_batched(handle, 1, &alpha, members, 1, 2) == rsblas_status_invalid_pointer);
  CHECK(x == 1 && !strcmp(rsblas_last_error_message(), "rsblas_dscal_batched: x[1] is null"));
  CHECK(rsblas_dscal_batched(handle, 1, 0, 0, 1, -1) == rsblas_status_success);
  const rsblas_operation none = rsblas_operation_none;
  CHECK(!rsblas_dgemm_batched(handle, none, none, 1, 1, 1, 0, 0, 1, 0, 1, 0, 0, 1, 0));
  CHECK(!rsblas_dgemm(handle, none, none, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0));
  CHECK(!rsblas_dgemm(handle, none, none, 1, 1, 0, 0, 0, 1, 0, 0, &alpha, &x, 1) && x == 2);
  CHECK(rsblas_destroy_handle(handle) == rsblas_status_success);
}

int main(int argc, char **argv) {
  SCENARIO(functions_return_as_gfortran_s_do);
  SCENARIO(only_a_flag_s_first_letter_counts);
  SCENARIO(our_handlers_print_one_line_and_return);
  SCENARIO(mixed_dots_sum_in_double_precision);
  SCENARIO(sbgemm_is_sgemm_on_widened_factors);
  SCENARIO(a_batch_of_products_is_each_of_them);
  SCENARIO(a_host_handle_checks_batches_as_a_whole);
  return 2;
}
