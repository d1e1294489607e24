// A second workload, of the thin and deep shapes that square matrices do not reach.
#pragma once

#include <cblas.h>
#include <rsblas.h>

#include "workload.h"

// Each of these shapes takes a path of its own, and the deep ones have their sums cut into parts.
static inline uint64_t odd_shapes(int threads, int exact) {
  enum { LONG = 20011, ENTRIES = 40 * LONG };
  static const int shapes[][3] = {{37, 29, LONG}, {3, 2, LONG}, {LONG, 5, 40}, {5, LONG, 40},
                                  {40, 1, LONG},  {LONG, 1, 40}, {1, 40, LONG}, {2000, 300, 400},
                                  {37, LONG, 3},  {31, LONG, 20}, {100, 90, 110},
                                  {3, 700, 900},  {2, 3, LONG},   {21, 120, 127},
                                  {17, 600, 100}, {3, 2, 200}};
  static double a[ENTRIES], b[ENTRIES + 1], c[ENTRIES];
  fill((Array){a, ENTRIES}, 1, exact, 1);
  fill((Array){b, ENTRIES + 1}, 1, exact, 1);
  rsblas_set_num_threads(threads);
  uint64_t hash = 0;
  for (size_t i = 0; i < sizeof shapes / sizeof *shapes; i++)
    for (int flip = 0; flip < 4; flip++) {
      const int m = shapes[i][0], n = shapes[i][1], k = shapes[i][2];
      cblas_dgemm(CblasColMajor, CblasNoTrans + flip % 2, CblasNoTrans + flip / 2, m, n, k,
                  exact ? 2 : 0.7, a, flip % 2 ? k : m, b, flip / 2 ? n : k, 0, c, m);
      hash = absorb(hash, (Array){c, m * n}, 1);
    }
  // Narrow bands, whose rows go in vectors or alone as a thread's share has it.
  const int rows = LONG - 1;
  cblas_dgbmv(CblasColMajor, CblasNoTrans, rows, rows, 2, 5, 2, a, 9, b, 3, 0, c, 1);
  cblas_dsbmv(CblasColMajor, CblasLower, rows, 3, 2, a, 4, b, 1, 2, c, -1);
  cblas_dtbmv(CblasColMajor, CblasUpper, CblasTrans, CblasUnit, rows, 6, a, 7, c, 1);
  hash = absorb(hash, (Array){c, rows}, 1);
  // One column in bf16, by slices of k.
  enum { HIGH = 333, DEEP = 4001 };
  static uint16_t shorts[HIGH * DEEP];
  for (int i = 0; i < HIGH * DEEP; i++) {
    const float value = (float)b[i % ENTRIES];
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    shorts[i] = bits >> 16;
  }
  cblas_sbgemm(CblasColMajor, CblasNoTrans, CblasNoTrans, HIGH, 1, DEEP, 1, shorts, HIGH, shorts + 7, DEEP,
               0, (float *)c, HIGH);
  hash = absorb(hash, (Array){c, HIGH}, 0);
  // A triangle that is solved by panels. Its diagonal dominates, so the solution is not exact.
  enum { ORDER = 891 };
  for (int i = 0; i < ORDER; i++) a[i * (ORDER + 1)] = ORDER;
  for (int lower = 0; lower < 2; lower++) {
    cblas_dtrsv(CblasColMajor, CblasUpper + lower, CblasNoTrans, CblasNonUnit, ORDER, a, ORDER, b, 1);
    if (!exact) hash = absorb(hash, (Array){b, ORDER}, 1);
  }
  return hash;
}
