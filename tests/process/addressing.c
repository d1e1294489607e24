// Operands that touch unmapped pages, and offsets that do not fit 32 bits.
#include <cblas.h>
#include <sys/mman.h>

#include "workload.h"

static char *reserve(size_t bytes, int protection) {
  char *start = mmap(0, bytes, protection, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  CHECK(start != MAP_FAILED);
  return start;
}

static int at_the_end;

static void *against_a_guard(int operand, size_t bytes, size_t part) {
  enum { ROOM = 1 << 20 };
  static char *rooms[OPERAND_COUNT];
  if (!rooms[operand]) {
    rooms[operand] = reserve(3 * ROOM, PROT_NONE) + ROOM;
    CHECK(!mprotect(rooms[operand], ROOM, PROT_READ | PROT_WRITE));
  }
  CHECK(bytes <= ROOM && part);
  return rooms[operand] + (at_the_end ? ROOM - bytes : 0);
}

static void nothing_outside_an_operand_is_touched(void) {
  for (int n = 1; n < 250; n += n < 50 ? 1 : 51) {
    const uint64_t hash = run((Workload){.n = n});
    for (at_the_end = 0; at_the_end < 2; at_the_end++)
      CHECK(run((Workload){.n = n, .place = against_a_guard}) == hash);
  }
}

// Four steps of this pass 2^32 elements. Only the pages that are touched take memory.
enum { FAR = (1 << 30) + 3, N = 5 };

static float *sparse(void) {
  return (float *)reserve((size_t)N * FAR * sizeof(float), PROT_READ | PROT_WRITE);
}

static void vectors_may_span_more_than_2_to_the_31(void) {
  float *x = sparse(), y[N] = {1, 2, 3, 4, 5};
  cblas_scopy(N, y, 1, x, -FAR);
  for (size_t i = 0; i < N; i++) CHECK(x[i * FAR] == N - i);
  CHECK(cblas_sdot(N, x, FAR, y, 1) == 35 && cblas_sdot(N, x, -FAR, y, 1) == 55);
  cblas_saxpy(N, -2, y, 1, x, FAR);
  cblas_sscal(N, 2, x, FAR);
  CHECK(cblas_sasum(N, x, FAR) == 42 && cblas_isamax(N, x, FAR) == 4);
  cblas_sswap(N, x, FAR, y, 1);
  CHECK(y[4] == -18 && cblas_snrm2(2, x + (size_t)2 * FAR, -FAR) == 5);
}

// Runs routines on matrices and a vector with the given step, and hashes the outputs.
static uint64_t with_step(int ld) {
  float *a = sparse(), *b = sparse(), *c = sparse();
  for (size_t j = 0; j < N; j++)
    for (size_t i = 0; i < N; i++) a[i + j * ld] = i + 2.f * j - 5, b[i + j * ld] = (i * j) % 3;
  for (CBLAS_LAYOUT order = CblasRowMajor; order <= CblasColMajor; order++) {
    cblas_sgemm(order, CblasNoTrans, CblasTrans, N, N, N, 1, a, ld, b, ld, 1, c, ld);
    cblas_ssymm(order, CblasLeft, CblasUpper, N, N, 1, a, ld, b, ld, 1, c, ld);
    cblas_ssyrk(order, CblasLower, CblasTrans, N, N, 1, a, ld, 1, c, ld);
    cblas_strmm(order, CblasRight, CblasLower, CblasNoTrans, CblasUnit, N, N, 1, b, ld, c, ld);
    cblas_strsm(order, CblasLeft, CblasUpper, CblasNoTrans, CblasUnit, N, N, 1, b, ld, c, ld);
    cblas_sgemv(order, CblasNoTrans, N, N, 1, a, ld, b + 1, -ld, 1, c, ld);
    cblas_sgbmv(order, CblasNoTrans, N, N, 1, 2, 1, a, ld, b + 2, ld, 1, c + 1, -ld);
    cblas_ssymv(order, CblasLower, N, 1, a, ld, b + 1, ld, 1, c + 2, ld);
    cblas_strsv(order, CblasLower, CblasNoTrans, CblasUnit, N, b, ld, c + 3, -ld);
    cblas_sger(order, N, N, 1, a, ld, b + 1, -ld, c, ld);
  }
  uint64_t hash = 0;
  for (size_t j = 0; j < N; j++) hash = absorb(hash, (Array){c + j * ld, N}, 0);
  return hash;
}

static void matrices_may_span_more_than_2_to_the_31(void) {
  CHECK(with_step(FAR) == with_step(N) && with_step(N) != 0);
}

// One step of each routine's loop. The numbers stay whole and small, so that nothing rounds.
static void step(int routine, double *x, double *y) {
  const double u = *x, v = *y;
  if (routine == 0) *y = u;
  if (routine == 1) *x = v, *y = u;
  if (routine == 2) *y = v - u;
  if (routine == 3) *y = -u, *x = v;
  if (routine == 4) *x = v, *y = -u;
}

static void overlapping_vectors_get_the_sequential_loop_s_result(void) {
  enum { MOST = 30000, ROOM = 2 * MOST + 200 };
  static double got[ROOM], expected[ROOM];
  static const int steps[][2] = {{1, 1}, {-1, -1}, {2, 2}, {1, -1}, {1, 2}, {-2, 1}};
  static const int shifts[] = {-70, -3, -1, 0, 1, 2, 70};
  const double h[] = {-1, 0, -1, 1, 0};
  for (int n = 3; n <= MOST; n *= 10)
    for (int variant = 0; variant < 5 * 6 * 7; variant++) {
      const int routine = variant % 5, *inc = steps[variant / 5 % 6], shift = shifts[variant / 30];
      const int len = 2 * n + 200;
      for (int i = 0; i < len; i++) got[i] = expected[i] = i * 7 % 23;
      double *x = got + 100, *y = x + shift;
      if (routine == 0) cblas_dcopy(n, x, inc[0], y, inc[1]);
      if (routine == 1) cblas_dswap(n, x, inc[0], y, inc[1]);
      if (routine == 2) cblas_daxpy(n, -1, x, inc[0], y, inc[1]);
      if (routine == 3) cblas_drot(n, x, inc[0], y, inc[1], 0, 1);
      if (routine == 4) cblas_drotm(n, x, inc[0], y, inc[1], h);
      x = expected + 100 - (inc[0] < 0 ? (n - 1) * inc[0] : 0);
      y = expected + 100 + shift - (inc[1] < 0 ? (n - 1) * inc[1] : 0);
      for (int i = 0; i < n; i++) step(routine, x + i * inc[0], y + i * inc[1]);
      for (int i = 0; i < len; i++) CHECK(got[i] == expected[i]);
    }
}

int main(int argc, char **argv) {
  find_routines(RTLD_DEFAULT);
  SCENARIO(nothing_outside_an_operand_is_touched);
  SCENARIO(overlapping_vectors_get_the_sequential_loop_s_result);
  SCENARIO(vectors_may_span_more_than_2_to_the_31);
  SCENARIO(matrices_may_span_more_than_2_to_the_31);
  return 2;
}
