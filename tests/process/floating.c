// The floating-point environment, and results that repeat to the bit.
#include <cblas.h>
#include <fenv.h>
#include <rsblas.h>
#ifdef __x86_64__
#include <xmmintrin.h>
#endif

#include "workload.h"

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

// Each of these shapes takes a path of its own, and the deep ones have their sums cut into parts.
static uint64_t odd_shapes(int threads) {
  enum { LONG = 20011, ENTRIES = 40 * LONG };
  static const int shapes[][3] = {{37, 29, LONG}, {3, 2, LONG}, {LONG, 5, 40}, {5, LONG, 40},
                                  {40, 1, LONG},  {LONG, 1, 40}, {1, 40, LONG}, {2000, 300, 400},
                                  {37, LONG, 3},  {31, LONG, 20}, {100, 90, 110},
                                  {3, 700, 900},  {2, 3, LONG},   {21, 120, 127}};
  static double a[ENTRIES], b[ENTRIES + 1], c[ENTRIES];
  fill((Array){a, ENTRIES}, 1, 0, 1);
  fill((Array){b, ENTRIES + 1}, 1, 0, 1);
  rsblas_set_num_threads(threads);
  uint64_t hash = 0;
  for (size_t i = 0; i < sizeof shapes / sizeof *shapes; i++)
    for (int flip = 0; flip < 4; flip++) {
      const int m = shapes[i][0], n = shapes[i][1], k = shapes[i][2];
      cblas_dgemm(CblasColMajor, CblasNoTrans + flip % 2, CblasNoTrans + flip / 2, m, n, k, 0.7, a,
                  flip % 2 ? k : m, b, flip / 2 ? n : k, 0, c, m);
      hash = absorb(hash, (Array){c, m * n}, 1);
    }
  // A triangle that is solved by panels. Its diagonal dominates.
  enum { ORDER = 891 };
  for (int i = 0; i < ORDER; i++) a[i * (ORDER + 1)] = ORDER;
  for (int lower = 0; lower < 2; lower++) {
    cblas_dtrsv(CblasColMajor, CblasUpper + lower, CblasNoTrans, CblasNonUnit, ORDER, a, ORDER, b, 1);
    hash = absorb(hash, (Array){b, ORDER}, 1);
  }
  return hash;
}

static void odd_shapes_give_the_same_bits_on_any_thread_count(void) {
  const uint64_t hash = odd_shapes(1);
  CHECK(odd_shapes(2) == hash && odd_shapes(7) == hash && threads_now() > 1);
}

static size_t shift;

static void *shifted(int operand, size_t bytes, size_t part) {
  static _Alignas(64) char memory[OPERAND_COUNT][1 << 20];
  CHECK(bytes + 4096 <= sizeof memory[0]);
  return memory[operand] + shift * (operand + 1) * part;
}

static void any_alignment_gives_the_same_bits(void) {
  for (int n = 5; n < 250; n = 2 * n + 4) {
    const Workload work = {.n = n, .place = shifted};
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
  for (int i = 0; i < MOST; i++) a[i * MOST + i] = x[i] = 0x1p70f;
  feclearexcept(FE_ALL_EXCEPT);
  for (int n = 2; n <= MOST; n += 199) {
    cblas_ssymv(CblasColMajor, CblasLower, n, 0x1p-70f, a, MOST, x, 1, 0, y, 1);
    for (int i = 0; i < n; i++) CHECK(y[i] == 0x1p70f);
  }
  // Row 0 is in range, but not the sum of its first and last entries alone.
  for (int i = 0; i < 9; i++) a[i * MOST + i] = 0, x[i] = 1;
  a[0] = a[8] = 0x1p127f, a[1] = -0x1p127f;
  cblas_ssymv(CblasColMajor, CblasLower, 9, 1, a, MOST, x, 1, 0, y, 1);
  CHECK(y[0] == 0x1p127f && !fetestexcept(FE_INVALID | FE_OVERFLOW));
}

int main(int argc, char **argv) {
  find_routines(RTLD_DEFAULT);
  SCENARIO(any_thread_count_gives_the_same_bits);
  SCENARIO(odd_shapes_give_the_same_bits_on_any_thread_count);
  SCENARIO(any_alignment_gives_the_same_bits);
  SCENARIO(workers_follow_the_rounding_mode);
  SCENARIO(workers_follow_flush_to_zero);
  SCENARIO(clean_data_raises_no_flag_and_clears_none);
  SCENARIO(an_overflow_in_a_worker_raises_the_caller_s_flag);
  SCENARIO(a_large_norm_raises_no_overflow_flag);
  SCENARIO(symv_s_diagonal_raises_no_needless_overflow);
  return 2;
}
