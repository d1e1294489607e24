// The floating-point environment, and results that repeat to the bit.
#include <cblas.h>
#include <fenv.h>
#include <rsblas.h>
#ifdef __x86_64__
#include <xmmintrin.h>
#endif

#include "odd_shapes.h"

static uint64_t on_threads(int count, Workload work) {
  rsblas_set_num_threads(count);
  return run(work);
}

static void any_thread_count_gives_the_same_bits(void) {
  for (int n = 203; n < 700; n += 330) {
    const Workload work = {.n = n};
    const uint64_t hash = on_threads(1, work);
    CHECK(on_threads(2, work) == hash && on_threads(7, work) == hash);
  }
}

static void odd_shapes_give_the_same_bits_on_any_thread_count(void) {
  const uint64_t hash = odd_shapes(1, 0);
  CHECK(odd_shapes(2, 0) == hash && odd_shapes(7, 0) == hash && threads_now() > 1);
}

static uint64_t large_solves(int count, int offset) {
  enum { ORDER = 1541 };
  static double matrix[2 * ORDER * ORDER + 8], vector[2 * ORDER + 8];
  int n = ORDER, one = 1;
  uint64_t hash = 0;
  rsblas_set_num_threads(count);
  for (int type = 0; type < 4; type++) {
    const int wide = type % 2, parts = 1 + type / 2;
    const Array a = {matrix + offset, n * n * parts}, x = {vector + 2 * offset, n * parts};
    fill(a, wide, 0, 1.0 / n);
    for (int variant = 0; variant < 4; variant++) {
      char *uplo = variant % 2 ? "U" : "L", *trans = variant / 2 ? "C" : "N";
      fill(x, wide, 0, 1);
      routines[type][R_trsv](uplo, trans, "U", &n, a.at, &n, x.at, &one, 0, 0, 0, 0, 0);
      hash = absorb(hash, x, wide);
    }
  }
  return hash;
}

static void a_large_solve_gives_the_same_bits_on_any_threads_and_alignment(void) {
  const uint64_t hash = large_solves(1, 0);
  CHECK(large_solves(2, 1) == hash && large_solves(7, 3) == hash && threads_now() > 1);
}

// One right-hand side goes by panels of 128 unknowns, and at this order the first has only one.
static void a_large_solve_is_exact_on_whole_numbers(void) {
  enum { N = 1153 };
  static double a[N * N], x[N], b[N];
  fill((Array){a, N * N}, 1, 1, 1);
  fill((Array){x, N}, 1, 1, 1);
  for (int variant = 0; variant < 8; variant++) {
    const int upper = variant & 1, turned = variant >> 1 & 1, right = variant >> 2;
    memcpy(b, x, sizeof b);
    for (int j = 0; j < N; j++)
      for (int i = upper ? 0 : j + 1; i < (upper ? j : N); i++) {
        if (turned == right) b[i] += a[i + j * N] * x[j];
        else b[j] += a[i + j * N] * x[i];
      }
    cblas_dtrsm(CblasColMajor, right ? CblasRight : CblasLeft, upper ? CblasUpper : CblasLower,
                turned ? CblasTrans : CblasNoTrans, CblasUnit, right ? 1 : N, right ? N : 1, 2, a, N,
                b, right ? 1 : N);
    for (int i = 0; i < N; i++) CHECK(b[i] == 2 * x[i]);
  }
}

static size_t shift;

static void *shifted(int operand, size_t bytes, size_t part) {
  static _Alignas(64) char memory[OPERAND_COUNT][2 << 20];
  CHECK(bytes + 4096 <= sizeof memory[0]);
  return memory[operand] + shift * (operand + 1) * part;
}

static void any_alignment_gives_the_same_bits(void) {
  // The long ones are aligned by the library, and end in groups of each width.
  static const int sizes[] = {5, 14, 32, 68, 140, 141, 143, 258};
  for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
    const Workload work = {.n = sizes[i], .place = shifted};
    shift = 0;
    const uint64_t hash = run(work);
    for (shift = 1; shift < 4; shift++) CHECK(run(work) == hash);
  }
}

static void workers_follow_the_rounding_mode(void) {
  const uint64_t nearest = on_threads(4, THREADED);
  CHECK(threads_now() > 1 && !fesetround(FE_UPWARD));
  const uint64_t upward = on_threads(4, THREADED);
  CHECK(upward != nearest && upward == on_threads(1, THREADED) && fegetround() == FE_UPWARD);
  CHECK(!fesetround(FE_TONEAREST) && on_threads(4, THREADED) == nearest);
}

static void flush_to_zero(int on) {
#ifdef __x86_64__
  _MM_SET_FLUSH_ZERO_MODE(on ? _MM_FLUSH_ZERO_ON : _MM_FLUSH_ZERO_OFF);
#else
  __asm__ volatile("msr fpcr, %0" : : "r"((uint64_t)on << 24));
#endif
}

static void workers_follow_flush_to_zero(void) {
  enum { N = 200 };
  static double a[N * N], c[N * N];
  for (int i = 0; i < N * N; i++) a[i] = 1e-160;
  for (int round = 0; round < 4; round++) {
    flush_to_zero(round % 2);
    cblas_dgemm(CblasColMajor, CblasNoTrans, CblasNoTrans, N, N, N, 1, a, N, a, N, 0, c, N);
    flush_to_zero(0);
    for (int i = 0; i < N * N; i++) CHECK((c[i] == 0) == round % 2);
  }
  CHECK(threads_now() > 1);
}

static void clean_data_raises_no_flag_and_clears_none(void) {
  for (int n = 1; n < 250; n += n < 40 ? 1 : 81) {
    feclearexcept(FE_ALL_EXCEPT);
    run((Workload){.n = n});
    CHECK(!fetestexcept(FE_INVALID | FE_OVERFLOW | FE_DIVBYZERO));
  }
  odd_shapes(2, 0);
  CHECK(!fetestexcept(FE_INVALID | FE_OVERFLOW | FE_DIVBYZERO));
  feraiseexcept(FE_INVALID | FE_OVERFLOW);
  run(THREADED);
  CHECK(fetestexcept(FE_INVALID | FE_OVERFLOW) == (FE_INVALID | FE_OVERFLOW));
}

// The last element is a worker's, unless that worker is late; hence the rounds.
static void an_overflow_in_a_worker_raises_the_caller_s_flag(void) {
  enum { N = 1 << 20 };
  static double x[N];
  for (int round = 0; round < 100; round++) {
    x[N - 1] = round % 2 ? 1e308 : 1;
    feclearexcept(FE_ALL_EXCEPT);
    cblas_dscal(N, 10, x, 1);
    CHECK(!fetestexcept(FE_OVERFLOW) == !(round % 2));
  }
  CHECK(threads_now() > 1);
}

static void a_large_norm_raises_no_overflow_flag(void) {
  static float x[1000];
  static double wide[1000];
  for (int i = 0; i < 1000; i++) x[i] = i % 10 ? 1 : 1e30f, wide[i] = i % 10 ? 1 : 1e300;
  feclearexcept(FE_ALL_EXCEPT);
  const float norm = cblas_snrm2(1000, x, 1);
  CHECK(!fetestexcept(FE_INVALID | FE_OVERFLOW) && norm > 0.9999e31f && norm < 1.0001e31f);
  const double wide_norm = cblas_dnrm2(1000, wide, 1);
  CHECK(!fetestexcept(FE_INVALID | FE_OVERFLOW) && wide_norm > 0.9999e301 && wide_norm < 1.0001e301);
}

// As in the reference, alpha meets x before the diagonal does.
static void symv_s_diagonal_raises_no_needless_overflow(void) {
  enum { MOST = 400 };
  static float a[MOST * MOST], x[MOST], y[MOST];
  static double wide_a[MOST * MOST], wide_x[MOST], wide_y[MOST];
  for (int i = 0; i < MOST; i++) a[i * MOST + i] = x[i] = 0x1p70f;
  for (int i = 0; i < MOST; i++) wide_a[i * MOST + i] = wide_x[i] = 0x1p600;
  feclearexcept(FE_ALL_EXCEPT);
  for (int n = 2; n <= MOST; n += 199)
    for (int upper = 0; upper < 2; upper++) {
      const CBLAS_UPLO uplo = upper ? CblasUpper : CblasLower;
      cblas_ssymv(CblasColMajor, uplo, n, 0x1p-70f, a, MOST, x, 1, 0, y, 1);
      cblas_dsymv(CblasColMajor, uplo, n, 0x1p-600, wide_a, MOST, wide_x, 1, 0, wide_y, 1);
      for (int i = 0; i < n; i++) CHECK(y[i] == 0x1p70f && wide_y[i] == 0x1p600);
    }
  // Row 0 is in range, but not the sum of its first and last entries alone.
  for (int i = 0; i < 9; i++) a[i * MOST + i] = 0, x[i] = 1;
  a[0] = a[8] = 0x1p127f, a[1] = -0x1p127f;
  cblas_ssymv(CblasColMajor, CblasLower, 9, 1, a, MOST, x, 1, 0, y, 1);
  CHECK(y[0] == 0x1p127f && !fetestexcept(FE_INVALID | FE_OVERFLOW));
}

// As in the reference, alpha meets x before A does, in columns of any length.
static void gemv_s_alpha_keeps_its_terms_in_range(void) {
  enum { MOST = 600, COLS = 2048 };
  static float a[MOST * COLS], x[COLS], y[MOST];
  for (int small = 0; small < 2; small++) {
    const float entry = small ? 0x1p-80f : 0x1p70f, alpha = small ? 0x1p70f : 0x1p-70f;
    for (int i = 0; i < MOST * COLS; i++) a[i] = x[i % COLS] = entry;
    for (int m = 2; m <= MOST; m = 3 * m + 1)
      for (int n = 2; n <= COLS; n *= 32) {
        cblas_sgemv(CblasColMajor, CblasNoTrans, m, n, alpha, a, MOST, x, 1, 0, y, 1);
        for (int i = 0; i < m; i++) CHECK(y[i] == alpha * entry * entry * n);
      }
  }
}

int main(int argc, char **argv) {
  find_routines(RTLD_DEFAULT);
  SCENARIO(any_thread_count_gives_the_same_bits);
  SCENARIO(odd_shapes_give_the_same_bits_on_any_thread_count);
  SCENARIO(a_large_solve_gives_the_same_bits_on_any_threads_and_alignment);
  SCENARIO(a_large_solve_is_exact_on_whole_numbers);
  SCENARIO(any_alignment_gives_the_same_bits);
  SCENARIO(workers_follow_the_rounding_mode);
  SCENARIO(workers_follow_flush_to_zero);
  SCENARIO(clean_data_raises_no_flag_and_clears_none);
  SCENARIO(an_overflow_in_a_worker_raises_the_caller_s_flag);
  SCENARIO(a_large_norm_raises_no_overflow_flag);
  SCENARIO(symv_s_diagonal_raises_no_needless_overflow);
  SCENARIO(gemv_s_alpha_keeps_its_terms_in_range);
  return 2;
}
