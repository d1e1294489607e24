// Every entry of one call is summed in the same order, so equal terms give equal bits.
#include <cblas.h>
#include <rsblas.h>

#include "workload.h"

enum { ROOM = 2 << 20 };
static double memory[3][ROOM];

static void equal_rows_times_ones_are_equal(void) {
  double by_columns[17 * 7], by_rows[17 * 7], x[7], y[17], z[17];
  for (int i = 0; i < 17 * 7; i++)
    by_columns[i] = (i / 17 + 1) / 10.0, by_rows[i] = (i % 7 + 1) / 10.0, x[i % 7] = 1;
  cblas_dgemv(CblasColMajor, CblasNoTrans, 17, 7, 1, by_columns, 17, x, 1, 0, y, 1);
  cblas_dgemv(CblasRowMajor, CblasNoTrans, 17, 7, 1, by_rows, 7, x, 1, 0, z, 1);
  for (int i = 0; i < 17; i++) CHECK(y[i] == y[0] && z[i] == z[0]);
}

// Fills a matrix whose lines along k are all the same; they are its columns if `along`.
static void fill_equal(double *at, int type, int lines, int k, int along, int ld) {
  const int parts = 1 + type / 2;
  CHECK((size_t)ld * (along ? lines : k) * parts <= ROOM);
  for (int l = 0; l < k * parts; l++) {
    const double value = random() / 1.1e9 - 1;
    for (int i = 0; i < lines; i++)
      set_part((Array){at, ROOM}, type % 2, (along ? l / parts + i * ld : i + l / parts * ld) * parts + l % parts, value);
  }
}

static void check_equal(const void *c, int type, int count, const char *name, int m, int n, int k) {
  const size_t bytes = (type % 2 ? 8 : 4) * (1 + type / 2);
  const int same = !memcmp(c, (const char *)c + bytes, (count - 1) * bytes);
  if (!same) fprintf(stderr, "%c%s %d x %d x %d\n", "sdcz"[type], name, m, n, k);
  CHECK(same && part_of((Array){(void *)c, 1}, type % 2, 0) != 0);
}

// Alpha, and after it beta.
static void *coefficients(int type, int at) {
  static float singles[] = {0.7f, 0.3f, -0.4f, 0.9f};
  static double doubles[] = {0.7, 0.3, -0.4, 0.9};
  return type % 2 ? (void *)(doubles + 2 * at) : singles + 2 * at;
}

static void check_gemv(int type, int m, int k, int turned) {
  int ld = (turned ? k : m) + m % 3, one = 1;
  fill_equal(memory[0], type, m, k, turned, ld);
  fill_equal(memory[1], type, 1, k, 1, k);
  fill_equal(memory[2], type, m, 1, 0, m);
  routines[type][R_gemv](turned ? "C" : "N", turned ? &k : &m, turned ? &m : &k, coefficients(type, 0),
                         memory[0], &ld, memory[1], &one, coefficients(type, 1), memory[2], &one, 0, 0);
  check_equal(memory[2], type, m, turned ? "gemv C" : "gemv N", m, 1, k);
}

static void gemv_sums_all_entries_alike(void) {
  static const int sizes[] = {1, 2, 3, 5, 7, 9, 17, 26, 35, 50, 75, 131, 267, 601};
  for (int variant = 0; variant < 8; variant++) {
    for (int i = 0; i < 14 * 14; i++) check_gemv(variant % 4, sizes[i % 14], sizes[i / 14], variant / 4);
    for (int few = 2; few < 40; few += few / 2)
      check_gemv(variant % 4, few, 20011, variant / 4), check_gemv(variant % 4, 20011, few, variant / 4);
  }
}

static void check_gemm(int type, int m, int n, int k, int flips) {
  int turns_a = flips % 2, turns_b = flips / 2, lda = (turns_a ? k : m) + 1, ldb = turns_b ? n : k;
  fill_equal(memory[0], type, m, k, turns_a, lda);
  fill_equal(memory[1], type, n, k, !turns_b, ldb);
  fill_equal(memory[2], type, m * n, 1, 0, m * n);
  routines[type][R_gemm](turns_a ? "C" : "N", turns_b ? "T" : "N", &m, &n, &k, coefficients(type, 0),
                         memory[0], &lda, memory[1], &ldb, coefficients(type, 1), memory[2], &m);
  check_equal(memory[2], type, m * n, (const char *[]){"gemm NN", "gemm CN", "gemm NT", "gemm CT"}[flips], m, n, k);
}

// Between them the shapes take every route.
static void gemm_sums_all_entries_alike(void) {
  static const int shapes[][3] = {{5, 26, 300},  {26, 26, 64},   {3, 2, 200},   {1, 700, 90}, {700, 1, 90},
                                  {11, 9, 9001}, {1501, 7, 300}, {5, 1501, 300}, {300, 45, 8}, {9, 4103, 70},
                                  {701, 53, 403}};
  for (int variant = 0; variant < 16; variant++) {
    for (size_t i = 0; i < sizeof shapes / sizeof *shapes; i++)
      check_gemm(variant % 4, shapes[i][0], shapes[i][1], shapes[i][2], variant / 4);
    for (int round = 0; round < 60; round++)
      check_gemm(variant % 4, 1 + random() % 40, 1 + random() % 70, 1 + random() % 200, variant / 4);
  }
}

static void a_matrix_times_its_transpose_is_symmetric(void) {
  double *a = memory[0], *c = memory[1];
  fill((Array){a, 64 * 1500}, 1, 0, 1);
  for (int n = 2; n < 60; n += 3)
    for (int k = 16; k < 1500; k *= 4)
      for (int turned = 0; turned < 2; turned++) {
        const int ld = turned ? k : n;
        cblas_dgemm(CblasColMajor, CblasNoTrans + turned, CblasTrans - turned, n, n, k, 1, a, ld, a, ld, 0, c, n);
        for (int i = 0; i < n * n; i++) CHECK(c[i] == c[i / n + i % n * n]);
      }
}

// The factors are widened in blocks of 1024 lines, so the last block here is thin.
static void sbgemm_sums_all_blocks_alike(void) {
  enum { M = 1027, K = 300 };
  uint16_t *a = (uint16_t *)memory[0], *b = (uint16_t *)memory[1];
  for (int n = 1; n < 40; n += 19) {
    for (int l = 0; l < K; l++) {
      const uint16_t of_a = 0x3a00 + random() % 0x600, of_b = 0x3a00 + random() % 0x600;
      for (int i = 0; i < M; i++) a[i + l * M] = of_a, b[l + i % n * K] = of_b;
    }
    cblas_sbgemm(CblasColMajor, CblasNoTrans, CblasNoTrans, M, n, K, 1, (void *)a, M, (void *)b, K, 0, (float *)memory[2], M);
    check_equal(memory[2], 0, M * n, "bgemm", M, n, K);
  }
}

// LAPACK rotates more or less of a row as the eigenvectors are wanted or not, and expects the same eigenvalues.
static void a_map_treats_an_element_alike_at_any_length_and_step(void) {
  double first[2] = {0};
  for (int n = 1; n < 80; n++)
    for (int step = 1; step <= 3; step++) {
      double *x = memory[0], *y = memory[1];
      for (int i = 0; i < n * step; i++) x[i] = 0.7, y[i] = -0.3;
      for (int round = 1; round <= 20; round++) {
        cblas_drot(n, x, step, y, step, 0.28, 0.96);
        cblas_daxpy(n, 1.0 / (round + 2), x, step, y, step);
      }
      if (n * step == 1) first[0] = *x, first[1] = *y;
      for (int i = 0; i < n; i++) CHECK(x[i * step] == first[0] && y[i * step] == first[1]);
    }
}

int main(int argc, char **argv) {
  find_routines(RTLD_DEFAULT);
  SCENARIO(equal_rows_times_ones_are_equal);
  SCENARIO(gemv_sums_all_entries_alike);
  SCENARIO(gemm_sums_all_entries_alike);
  SCENARIO(a_matrix_times_its_transpose_is_symmetric);
  SCENARIO(sbgemm_sums_all_blocks_alike);
  SCENARIO(a_map_treats_an_element_alike_at_any_length_and_step);
  return 2;
}
