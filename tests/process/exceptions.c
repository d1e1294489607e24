// The invalid flag, which only a NaN among the results may raise.
#include <cblas.h>
#include <fenv.h>
#include <math.h>

#include "workload.h"

enum { MOST = 300, ROOM = 2 * (MOST + 1) * MOST };
static double memory[3][ROOM], pattern[ROOM];

// A routine's names in the four types, and a letter for each argument:
//   a, b   an input             c     the output, which is also read     r   a result
//   n, k   the two sizes        w     a bandwidth                        l   a leading dimension
//   i      an increment         p, q  alpha and beta                     h   rotm's parameters
//   t, T   a transposition      u, s  a triangle and a side              N   not a unit diagonal
//   H      no transposition, or the adjoint                              B   an input and output
static const struct {
  const char *names, *arguments;
} CALLS[] = {
    {"?gemm", "tTnnkpalblqcl"}, {"?gemm", "tTknnpalblqcl"}, {"?gemm", "tTnknpalblqcl"},
    {"?gemmt", "utTnkpalblqcl"}, {"?symm", "sunkpalblqcl"}, {"- - chemm zhemm", "sunkpalblqcl"},
    {"?syrk", "utnkpalqcl"}, {"- - cherk zherk", "uHnkpalqcl"}, {"?syr2k", "utnkpalblqcl"},
    {"- - cher2k zher2k", "uHnkpalblqcl"}, {"?trmm", "sutNnkpalcl"}, {"?trsm", "sutNnkpalcl"},
    {"?gemv", "tnkpalbiqci"}, {"?gemv", "tnnpalbiqci"}, {"?gbmv", "tnnwwpalbiqci"},
    {"ssymv dsymv chemv zhemv", "unpalbiqci"}, {"sspmv dspmv chpmv zhpmv", "unpabiqci"},
    {"ssbmv dsbmv chbmv zhbmv", "unwpalbiqci"}, {"?trmv", "utNnalci"}, {"?trsv", "utNnalci"},
    {"?tpmv", "utNnaci"}, {"?tpsv", "utNnaci"}, {"?tbmv", "utNnwalci"}, {"?tbsv", "utNnwalci"},
    {"sger dger cgeru zgerc", "nkpaibicl"}, {"ssyr dsyr cher zher", "unpaicl"},
    {"sspr dspr chpr zhpr", "unpaic"}, {"ssyr2 dsyr2 cher2 zher2", "unpaibicl"},
    {"sspr2 dspr2 chpr2 zhpr2", "unpaibic"}, {"?axpy", "npaici"}, {"?axpby", "npaiqci"},
    {"?scal", "npci"}, {"- - csscal zdscal", "npci"}, {"srot drot csrot zdrot", "nBicipq"},
    {"srotm drotm - -", "nBicih"}, {"sdotsub ddotsub cdotcsub zdotusub", "naibir"},
    {"snrm2sub dnrm2sub scnrm2sub dznrm2sub", "nair"},
    {"sasumsub dasumsub scasumsub dzasumsub", "nair"},
};

static Routine *find(const char *names, int type) {
  char all[4][16], symbol[80];
  if (names[0] == '?') snprintf(all[type], sizeof *all, "%c%s", "sdcz"[type], names + 1);
  else CHECK(sscanf(names, "%15s %15s %15s %15s", all[0], all[1], all[2], all[3]) == 4);
  snprintf(symbol, sizeof symbol, "%s_", all[type]);
  Routine *routine = (Routine *)dlsym(RTLD_DEFAULT, symbol);
  CHECK(routine || all[type][0] == '-');
  return routine;
}

static int below(int bound) { return random() % bound; }

// Makes one call with an Inf in an operand or a coefficient, and gives 0 if a result is a NaN, or else
// -1 if the flag was raised all the same and 1 if not.
static int check(Routine *routine, const char *arguments, int type, int n) {
  const int wide = type % 2, parts = 1 + type / 2;
  int k = below(4) ? 1 + below(n < 6 ? 6 : n) : n, w = below(n) / 2, inc = below(4) ? 1 : 2;
  int ld = (n > k ? n : k) + 1;
  const int has_matrix = strpbrk(arguments, "lu") != 0;
  const size_t len = parts * (has_matrix ? ld * (ld - 1) : 2 * n);
  double p[2], q[2], h[5], result[2] = {0};
  const Array alpha = {p, 2}, beta = {q, 2}, rotm = {h, 5};
  const Array a = {memory[0], len}, b = {memory[1], len}, c = {memory[2], len};
  for (int i = 0; i < 3; i++)
    for (size_t at = 0; at < len; at++) set_part((Array){memory[i], len}, wide, at, pattern[at + i]);
  for (int i = 0; i < 5; i++) set_part(rotm, wide, i, i ? 0.25 * i : -1);
  const int scales = below(2), keeps = below(3);
  set_part(alpha, wide, 0, scales ? 0.5 : 1), set_part(alpha, wide, 1, scales * 0.25);
  set_part(beta, wide, 0, keeps * 0.5), set_part(beta, wide, 1, keeps == 1 ? 0.25 : 0);
  // The Inf goes in the first column, or else on the diagonal; perhaps a zero in another operand too.
  const Array all[] = {a, b, c, alpha, beta};
  const int holder = below(8) % 5, row = below(2) ? n - 1 : below(n);
  const size_t at = holder > 2 ? 0 : has_matrix && below(2) ? row * (ld + 1) : row;
  set_part(all[holder], wide, at * parts, INFINITY);
  if (below(2)) set_part(all[(holder + 1) % 2], wide, below(n) * parts, 0);

  const int turned = below(2), other = below(2), upper = below(2), right = below(2);
  void *v[13] = {0};
  for (int i = 0; arguments[i]; i++) {
    void *const values[] = {a.at, b.at, b.at, c.at, result, &n, &k, &w, &ld, &inc, p, q, h,
                            turned ? "T" : "N", other ? "T" : "N", turned ? "C" : "N",
                            upper ? "U" : "L", right ? "R" : "L", "N"};
    const char *const letters = "abBcrnkwlipqhtTHusN";
    v[i] = values[strchr(letters, arguments[i]) - letters];
  }
  feclearexcept(FE_ALL_EXCEPT);
  routine(v[0], v[1], v[2], v[3], v[4], v[5], v[6], v[7], v[8], v[9], v[10], v[11], v[12]);
  const int raised = fetestexcept(FE_INVALID);
  int has_nan = 0;
  for (size_t i = 0; i < len; i++) has_nan |= isnan(part_of(b, wide, i)) || isnan(part_of(c, wide, i));
  for (int i = 0; i < 2; i++) has_nan |= isnan(part_of((Array){result, 2}, wide, i));
  if (raised && !has_nan) {
    Dl_info info;
    CHECK(dladdr((void *)routine, &info));
    fprintf(stderr, "%s: n %d, k %d, inc %d, Inf in operand %d, options %d%d%d%d%d%d\n", info.dli_sname,
            n, k, inc, holder, turned, other, upper, right, scales, keeps);
  }
  return has_nan ? 0 : raised ? -1 : 1;
}

static void an_inf_raises_invalid_only_with_a_nan(void) {
  for (int i = 0; i < ROOM; i++) pattern[i] = 0.5 + below(1000) / 1999.0;
  int wrong = 0;
  for (size_t i = 0; i < sizeof CALLS / sizeof *CALLS; i++)
    for (int type = 0; type < 4; type++) {
      Routine *routine = find(CALLS[i].names, type);
      int clean = 0;
      for (int n = 1; routine && n < 300; n += n < 35 ? 1 : n / 2)
        for (int round = 0; round < (n < 10 ? 100 : n < 35 ? 16 : 2); round++) {
          const int outcome = check(routine, CALLS[i].arguments, type, n);
          clean += outcome > 0, wrong += outcome < 0;
        }
      CHECK(!routine || clean > 100);
    }
  CHECK(!wrong);
}

// Only the entry above the diagonal is out of range, and it is not stored.
static void gemmt_raises_no_flag_outside_its_triangle(void) {
  double c[4] = {0};
  const double large[2] = {1e300, 1}, b[2] = {1, 1e300}, infinite[2] = {INFINITY, 1}, zero[2] = {1, 0};
#define GEMMT(uplo, a, b) \
  cblas_dgemmt(CblasColMajor, uplo, CblasNoTrans, CblasNoTrans, 2, 1, 1, a, 2, b, 1, 0, c, 2)
  feclearexcept(FE_ALL_EXCEPT);
  GEMMT(CblasLower, large, b), GEMMT(CblasLower, infinite, zero);
  CHECK(!fetestexcept(FE_INVALID | FE_OVERFLOW));
  // Not every Arm core can trap.
  if (feenableexcept(FE_INVALID | FE_OVERFLOW) != -1) {
    GEMMT(CblasLower, large, b), GEMMT(CblasLower, infinite, zero);
    CHECK(fedisableexcept(FE_ALL_EXCEPT) == (FE_INVALID | FE_OVERFLOW));
  }
  GEMMT(CblasUpper, large, b);
  CHECK(fetestexcept(FE_INVALID | FE_OVERFLOW) == FE_OVERFLOW);
  GEMMT(CblasUpper, infinite, zero);
  CHECK(fetestexcept(FE_INVALID));
}

static void a_solve_keeps_an_inf_and_divides_by_one(void) {
  enum { COUNT = 29 };
  const double divisors[] = {49, -1, 0, INFINITY, 0x1p-1070};
  const double dividends[] = {INFINITY, -0.0, 49, 0x1p-1060, 0x1p1023};
  for (int i = 0; i < 25; i++) {
    const double by = divisors[i / 5], expected = dividends[i % 5] / by;
    double b[COUNT];
    for (int j = 0; j < COUNT; j++) b[j] = dividends[i % 5];
    feclearexcept(FE_ALL_EXCEPT);
    cblas_dtrsm(CblasColMajor, CblasLeft, CblasLower, CblasNoTrans, CblasNonUnit, 1, COUNT, 1, &by, 1, b, 1);
    CHECK(!fetestexcept(FE_INVALID) == !isnan(expected));
    for (int j = 0; j < COUNT; j++) CHECK(isnan(expected) ? isnan(b[j]) : b[j] == expected);
  }
}

int main(int argc, char **argv) {
  SCENARIO(an_inf_raises_invalid_only_with_a_nan);
  SCENARIO(gemmt_raises_no_flag_outside_its_triangle);
  SCENARIO(a_solve_keeps_an_inf_and_divides_by_one);
  return 2;
}
