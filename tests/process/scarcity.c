// The library when the system refuses it threads or memory. This program's definitions of the C
// library's functions are the ones that the library gets.
#include <errno.h>
#include <math.h>
#include <pthread.h>
#include <rsblas.h>
#include <signal.h>
#include <sys/resource.h>

#include "odd_shapes.h"

static volatile int no_memory, refusals;

int pthread_create(pthread_t *thread, const pthread_attr_t *how, void *(*work)(void *),
                   void *with) {
  (void)thread, (void)how, (void)work, (void)with;
  refusals++;
  return EAGAIN;
}

void *__libc_malloc(size_t), *__libc_calloc(size_t, size_t), *__libc_realloc(void *, size_t);
void *__libc_memalign(size_t, size_t);

static void *refuse(void) {
  refusals++;
  errno = ENOMEM;
  return 0;
}

void *malloc(size_t bytes) { return no_memory ? refuse() : __libc_malloc(bytes); }
void *calloc(size_t n, size_t each) { return no_memory ? refuse() : __libc_calloc(n, each); }
void *realloc(void *old, size_t bytes) { return no_memory ? refuse() : __libc_realloc(old, bytes); }

int posix_memalign(void **out, size_t alignment, size_t bytes) {
  *out = no_memory ? refuse() : __libc_memalign(alignment, bytes);
  return *out ? 0 : ENOMEM;
}

static void without_threads_the_caller_computes(void) {
  const uint64_t hash = run(THREADED);
  CHECK(refusals > 0);
  rsblas_set_num_threads(1);
  CHECK(run(THREADED) == hash);
}

static void *in_static_memory(int operand, size_t bytes, size_t part) {
  static double memory[OPERAND_COUNT][2 * 203 * 203];
  CHECK(bytes <= sizeof memory[0] && part);
  return memory[operand];
}

static void without_memory_results_are_still_right(void) {
  const Workload work = {.n = 203, .exact = 1, .place = in_static_memory};
  struct rlimit usual;
  CHECK(!getrlimit(RLIMIT_AS, &usual));
  CHECK(!setrlimit(RLIMIT_AS, &(struct rlimit){0, usual.rlim_max}));
  no_memory = 1;
  const uint64_t hash = run(work), odd_hash = odd_shapes(1, 1);
  no_memory = 0;
  CHECK(!setrlimit(RLIMIT_AS, &usual));
  CHECK(refusals > 0 && run(work) == hash && odd_shapes(1, 1) == odd_hash);
}

// Whether a product of bf16 numbers with so many columns is right, with and without a transposed A.
static int short_product_is_right(int n) {
  enum { M = 333, K = 290, ONE = 0x3f80, TWO = 0x4000 };
  static uint16_t a[M * K], b[K * M];
  static float c[M * M];
  int is_right = 1;
  for (int transposed = 0; transposed < 2; transposed++) {
    for (int at = 0; at < M * K; at++) {
      const int i = transposed ? at / K : at % M, l = transposed ? at % K : at / M;
      a[at] = l < i ? TWO : 0, b[at] = at % K < at / K * 7 + 260 ? ONE : 0;
    }
    cblas_sbgemm(CblasColMajor, CblasNoTrans + transposed, CblasNoTrans, M, n, K, 1, (void *)a,
                 transposed ? K : M, (void *)b, K, 0, c, M);
    for (int at = 0; at < M * n; at++)
      is_right &= c[at] == 2 * fmin(fmin(at % M, at / M * 7 + 260), K);
  }
  return is_right;
}

static void without_memory_short_products_are_still_right(void) {
  no_memory = 1;
  CHECK(short_product_is_right(3) && short_product_is_right(70) && refusals > 0);
}

static volatile sig_atomic_t signals;
static void count_signal(int number) { signals += number == SIGUSR1; }

// AMX's registers would not fit in it, so Linux refuses them.
static void a_small_signal_stack_keeps_working(void) {
  static char stack[8192];
  CHECK(!sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, 0));
  CHECK(!sigaction(SIGUSR1, &(struct sigaction){.sa_handler = count_signal, .sa_flags = SA_ONSTACK}, 0));
  CHECK(short_product_is_right(70) && !raise(SIGUSR1) && signals == 1);
}

static void without_memory_a_failure_is_still_reported(void) {
  rsblas_handle handle, other;
  double x = 1;
  CHECK(!setenv("RSBLAS_LOG", "error", 1) && !rsblas_create_host_handle(&handle));
  no_memory = 1;
  CHECK(rsblas_dscal(handle, 1, 0, &x, 1) == rsblas_status_invalid_pointer);
  CHECK(!strcmp(rsblas_last_error_message(), "rsblas_dscal: rsblas_status_invalid_pointer"));
  CHECK(rsblas_create_host_handle(&other) == rsblas_status_memory_error);
}

int main(int argc, char **argv) {
  find_routines(RTLD_DEFAULT);
  SCENARIO(without_threads_the_caller_computes);
  SCENARIO(without_memory_results_are_still_right);
  SCENARIO(without_memory_a_failure_is_still_reported);
  SCENARIO(without_memory_short_products_are_still_right);
  SCENARIO(a_small_signal_stack_keeps_working);
  return 2;
}
