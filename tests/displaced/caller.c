// A program, or a module, that was built for the mock BLAS and checks the results that it gets.

#include "../process/check.h"
#include "convention.h"
#include <pthread.h>
#include <sys/mman.h>

real_result snrm2_(const integer *, const float *, const integer *);
real_result scasum_(const integer *, const float complex *, const integer *);
real_result scabs1_(const float complex *);
real_result sdsdot_(const integer *, const float *, const float *, const integer *, const float *,
                    const integer *);
integer isamax_(const integer *, const float *, const integer *);
void isamaxsub_(const integer *, const float *, const integer *, integer *);
integer lsame_(const char *, const char *, size_t, size_t);
void dger_(const integer *, const integer *, const double *, const double *, const integer *,
           const double *, const integer *, double *, const integer *);
float cblas_sasum(integer, const float *, integer);
void cblas_sgemv(int, int, integer, integer, float, const float *, integer, const float *, integer,
                 float, float *, integer);
void cblas_dgemm_batch(int, const int *, const int *, const integer *, const integer *,
                       const integer *, const double *, const double **, const integer *,
                       const double **, const integer *, const double *, double **, const integer *,
                       integer, const integer *);

#ifdef NO_MOCK
#define mock_calls() 0
#endif

enum { COLUMN_MAJOR = 102, NO_TRANSPOSE = 111 };
static const integer ONE = 1, TWO = 2;

static void complex_dots(void) {
  const double complex z[] = {1 + 2 * I, 3 + 4 * I};
  const float complex c[] = {1 + 2 * I, 3 + 4 * I};
  double complex z_result = 0;
  float complex c_result = 0;
  STORE(z_result, zdotc_, &TWO, z, &ONE, z, &ONE);
  STORE(c_result, cdotc_, &TWO, c, &ONE, c, &ONE);
  CHECK(z_result == 30 && c_result == 30);
  STORE(z_result, zdotu_, &TWO, z, &ONE, z, &ONE);
  STORE(c_result, cdotu_, &TWO, c, &ONE, c, &ONE);
  CHECK(z_result == -10 + 28 * I && c_result == -10 + 28 * I);
  STORE(z_result, zdotc_64_, &(int64_t){2}, z, &(int64_t){1}, z, &(int64_t){1});
  CHECK(z_result == 30);
}

static void real_results(void) {
  const float x[] = {3, 4}, half = 0.5;
  const float complex c[] = {1 + 2 * I, 3 - 4 * I};
  CHECK(sdot_(&TWO, x, &ONE, x, &ONE) == 25 && snrm2_(&TWO, x, &ONE) == 5);
  CHECK(sdsdot_(&TWO, &half, x, &ONE, x, &ONE) == 25.5);
  CHECK(scasum_(&TWO, c, &ONE) == 10 && scabs1_(c) == 3);
}

// In an ILP64 caller the increment does not fit in 32 bits, where it would read as 1.
static void integers(void) {
  const integer far = sizeof far == 8 ? (integer)((1ll << 32) + 1) : 3;
  const size_t bytes = (far + 1) * sizeof(float);
  float *x = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE,
                  -1, 0);
  CHECK(x != MAP_FAILED);
  x[0] = 1, x[far] = 2;
  integer index = -1;
  isamaxsub_(&TWO, x, &far, &index);
  CHECK(index == 2 && isamax_(&TWO, x, &far) == 2 && lsame_("u", "U", 1, 1) == 1);
  CHECK(sdot_(&TWO, x, &far, x, &far) == 5 && cblas_sasum(2, x, far) == 3);
  float y = 1;
  cblas_sgemv(COLUMN_MAJOR, NO_TRANSPOSE, 1, 2, 3, x, far, x, far, 7, &y, 1);
  CHECK(y == 22);
  munmap(x, bytes);

  const int none[] = {NO_TRANSPOSE, NO_TRANSPOSE};
  const integer ones[] = {1, 1};
  const double alpha[] = {1, 10}, beta[] = {0, 0}, a = 3, *factors[] = {&a, &a};
  double c[] = {0, 0}, *products[] = {c, c + 1};
  cblas_dgemm_batch(COLUMN_MAJOR, none, none, ones, ones, ones, alpha, factors, ones, factors, ones,
                    beta, products, ones, 2, ones);
  CHECK(c[0] == 9 && c[1] == 90);
}

void check_results(void) {
  const double one = 1;
  // The first call after a load probes the mock. No later one may reach it.
  CHECK(ddot_(&ONE, &one, &ONE, &one, &ONE) == 1);
  int calls = mock_calls();
  complex_dots();
  real_results();
  integers();
  CHECK(mock_calls() == calls);
}

#ifdef CONSTRUCTOR
void openblas_set_num_threads(int);

static void *set_threads_and_check(void *unused) {
  openblas_set_num_threads(1);
  check_results();
  return unused;
}

// The thread that runs this holds the loader's lock.
__attribute__((constructor)) static void wait_for_a_caller(void) {
  pthread_t thread;
  CHECK(!pthread_create(&thread, NULL, set_threads_and_check, NULL) && !pthread_join(thread, NULL));
}
#endif

#ifdef PROGRAM
static integer reported;

void xerbla_(const char *name, const integer *position, size_t len) {
  CHECK(len == 6 && !memcmp(name, "DGER  ", len));
  reported = *position;
}

int main(void) {
  check_results();
  double any = 0;
  dger_(&TWO, &TWO, &any, &any, &ONE, &any, &ONE, &any, &ONE);
  CHECK(reported == 9);
}
#endif
