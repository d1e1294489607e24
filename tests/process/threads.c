// The library among a program's threads and forks.
#include <cblas.h>
#include <pthread.h>
#include <rsblas.h>
#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include "odd_shapes.h"

static uint64_t expected;
static atomic_int stop;

static void start_the_pool(void) {
  expected = run(THREADED);
  CHECK(threads_now() > 1);
}

static void *compute_once(void *unused) {
  CHECK(run(THREADED) == expected);
  return unused;
}

static void *keep_computing(void *unused) {
  while (!stop) compute_once(0);
  return unused;
}

static pthread_t spawn(void *(*work)(void *), size_t stack) {
  pthread_t thread;
  pthread_attr_t attributes;
  CHECK(!pthread_attr_init(&attributes) && !pthread_attr_setstacksize(&attributes, stack));
  CHECK(!pthread_create(&thread, &attributes, work, 0));
  return thread;
}

static void fork_and_compute(void) {
  pid_t child = fork();
  if (!child) {
    alarm(PATIENCE);
    compute_once(0);
    exit(threads_now() > 1 ? 0 : 1);
  }
  int status;
  CHECK(waitpid(child, &status, 0) == child && status == 0);
}

static void a_child_computes_after_a_fork(void) {
  start_the_pool();
  fork_and_compute();
  compute_once(0);
}

static void a_child_computes_after_a_fork_during_a_call(void) {
  start_the_pool();
  pthread_t other = spawn(keep_computing, 1 << 20);
  for (int round = 0; round < 4; round++) usleep(3000), fork_and_compute();
  stop = 1;
  CHECK(!pthread_join(other, 0));
}

static void exit_during_calls_is_clean(void) {
  start_the_pool();
  for (int round = 0; round < 8; round++) {
    pid_t child = fork();
    if (!child) {
      alarm(PATIENCE);
      for (int i = 0; i < 3; i++) spawn(keep_computing, 1 << 20);
      usleep(4000 * round);
      exit(0);
    }
    int status;
    CHECK(waitpid(child, &status, 0) == child && status == 0);
  }
}

static pthread_barrier_t all_there;

static void *compute_together(void *unused) {
  pthread_barrier_wait(&all_there);
  CHECK(run_type(THREADED, 1, 0) == expected);
  return unused;
}

static void sixty_four_threads_call_at_once(void) {
  expected = run_type(THREADED, 1, 0);
  pthread_t threads[64];
  pthread_barrier_init(&all_there, 0, 64);
  for (int i = 0; i < 64; i++) threads[i] = spawn(compute_together, 1 << 20);
  for (int i = 0; i < 64; i++) CHECK(!pthread_join(threads[i], 0));
}

static void *compute_at_many_sizes(void *unused) {
  for (int n = 1; n < 600; n = 3 * n + 1) run((Workload){.n = n});
  odd_shapes(rsblas_get_num_threads(), 0);
  return compute_once(unused);
}

static void a_stack_of_64_kib_is_enough(void) {
  start_the_pool();
  // Where pages are large, the C library allows no less than 128 KiB.
  const size_t least = PTHREAD_STACK_MIN;
  CHECK(!pthread_join(spawn(compute_at_many_sizes, least > 65536 ? least : 65536), 0));
}

static void loading_and_small_calls_start_no_thread(void) {
  CHECK(threads_now() == 1);
  run((Workload){.n = 8});
  CHECK(threads_now() == 1);
}

static void one_allowed_cpu_starts_no_worker(void) {
  cpu_set_t one;
  CPU_ZERO(&one);
  CPU_SET(sched_getcpu(), &one);
  CHECK(!unsetenv("RSBLAS_NUM_THREADS") && !sched_setaffinity(0, sizeof one, &one));
  CHECK(!setenv("OMP_NUM_THREADS", "16", 1));
  run(THREADED);
  CHECK(threads_now() == 1 && rsblas_get_num_threads() == 1);
}

static void the_thread_count_can_be_set_under_either_name(void) {
  CHECK(rsblas_get_num_threads() == 4);
  openblas_set_num_threads(1);
  run(THREADED);
  CHECK(rsblas_get_num_threads() == 1 && threads_now() == 1);
  rsblas_set_num_threads(2);
  run(THREADED);
  CHECK(openblas_get_num_threads() == 2 && threads_now() == 2);
  rsblas_set_num_threads(-1);
  CHECK(rsblas_get_num_threads() == 4);
}

static void openblas_s_setting_comes_before_openmp_s(void) {
  CHECK(!unsetenv("RSBLAS_NUM_THREADS"));
  CHECK(!setenv("OPENBLAS_NUM_THREADS", " 1 ", 1) && !setenv("OMP_NUM_THREADS", "6", 1));
  CHECK(rsblas_get_num_threads() == 1);
}

static void *call_from_one_cpu(void *count) {
  cpu_set_t one, after;
  CPU_ZERO(&one);
  CPU_SET(sched_getcpu(), &one);
  CHECK(!sched_setaffinity(0, sizeof one, &one));
  *(int *)count = rsblas_get_num_threads();
  CHECK(!sched_getaffinity(0, sizeof after, &after) && CPU_EQUAL(&one, &after));
  return 0;
}

static void a_pinned_first_caller_does_not_set_the_count(void) {
  int by_pinned, status;
  pthread_t thread;
  CHECK(!unsetenv("RSBLAS_NUM_THREADS"));
  const pid_t child = fork();
  if (!child) _exit(rsblas_get_num_threads());
  CHECK(waitpid(child, &status, 0) == child);
  CHECK(!pthread_create(&thread, 0, call_from_one_cpu, &by_pinned) && !pthread_join(thread, 0));
  CHECK(by_pinned % 256 == WEXITSTATUS(status));
}

static void *call_from_the_background(void *policy) {
  int count;
  call_from_one_cpu(&count);
  CHECK(!setpriority(PRIO_PROCESS, 0, 19));
  CHECK(!sched_setscheduler(0, *(int *)policy, &(struct sched_param){0}));
  start_the_pool();
  return 0;
}

// The kernel's line on the signals that a thread blocks has a bit for each.
static int blocks_interrupts(int thread) {
  char path[64], line[256];
  unsigned long long blocked = 0;
  snprintf(path, sizeof path, "/proc/self/task/%d/status", thread);
  FILE *status = fopen(path, "r");
  while (status && fgets(line, sizeof line, status)) sscanf(line, "SigBlk: %llx", &blocked);
  if (status) fclose(status);
  return blocked >> (SIGINT - 1) & 1;
}

static int workers_like_the_main_thread(void) {
  cpu_set_t own, its;
  DIR *tasks = opendir("/proc/self/task");
  CHECK(tasks && !sched_getaffinity(0, sizeof own, &own));
  int count = 0;
  for (struct dirent *task; (task = readdir(tasks));) {
    const int thread = atoi(task->d_name);
    count += thread && getpriority(PRIO_PROCESS, thread) == getpriority(PRIO_PROCESS, 0) &&
             sched_getscheduler(thread) == sched_getscheduler(0) && blocks_interrupts(thread) &&
             !sched_getaffinity(thread, sizeof its, &its) && CPU_EQUAL(&own, &its);
  }
  closedir(tasks);
  return count;
}

static void workers_take_nothing_from_the_first_caller(void) {
  int policies[] = {SCHED_OTHER, SCHED_BATCH, SCHED_IDLE}, status;
  for (int i = 0; i < 3; i++) {
    const pid_t child = fork();
    if (!child) {
      pthread_t thread;
      alarm(PATIENCE);
      CHECK(!pthread_create(&thread, 0, call_from_the_background, &policies[i]));
      CHECK(!pthread_join(thread, 0));
      compute_once(0);
      for (int waited = 0; waited < 200 && threads_now() > 4; waited++) usleep(10000);
      CHECK(workers_like_the_main_thread() == 3);
      _exit(0);
    }
    CHECK(waitpid(child, &status, 0) == child && status == 0);
  }
}

static long resident_mib(void) {
  long pages;
  FILE *sizes = fopen("/proc/self/statm", "r");
  CHECK(sizes && fscanf(sizes, "%*d %ld", &pages) == 1 && !fclose(sizes));
  return pages * sysconf(_SC_PAGESIZE) >> 20;
}

enum { CALLERS = 300, ORDER = 400 };
static float factor[ORDER * ORDER], products[CALLERS][ORDER * ORDER];

static void *multiply_and_wait(void *product) {
  pthread_barrier_wait(&all_there);
  for (int round = 0; round < 3; round++)
    cblas_sgemm(CblasColMajor, CblasTrans, CblasTrans, ORDER, ORDER, ORDER, 1, factor, ORDER, factor,
                ORDER, 0, product, ORDER);
  pthread_barrier_wait(&all_there);
  pthread_barrier_wait(&all_there);
  return 0;
}

// The growth in MiB after many threads have each made a call: while they idle, or once they have ended.
static long scratch_left(int ended) {
  pthread_t threads[CALLERS];
  memset(products, 1, sizeof products);
  const long before = resident_mib();
  pthread_barrier_init(&all_there, 0, CALLERS + 1);
  for (int i = 0; i < CALLERS; i++) CHECK(!pthread_create(&threads[i], 0, multiply_and_wait, products[i]));
  pthread_barrier_wait(&all_there);
  pthread_barrier_wait(&all_there);
  for (int waited = 0; !ended && waited < 200 && resident_mib() - before >= 64; waited++) usleep(50000);
  const long idle = resident_mib();
  pthread_barrier_wait(&all_there);
  for (int i = 0; i < CALLERS; i++) CHECK(!pthread_join(threads[i], 0));
  return (ended ? resident_mib() : idle) - before;
}

static void scratch_of_ended_threads_goes_back(void) { CHECK(scratch_left(1) < 64); }

static void scratch_of_idle_threads_goes_back(void) {
  // As on a machine with many cores.
  rsblas_set_num_threads(64);
  CHECK(scratch_left(0) < 64);
}

static void idle_workers_end_and_come_back(void) {
  start_the_pool();
  while (threads_now() > 1) usleep(20000);
  compute_once(0);
  CHECK(threads_now() > 1);
}

static void the_process_ends_with_its_last_thread(void) {
  // Workers block the alarm, so it takes a parent to end a hang.
  const pid_t child = fork();
  if (!child) start_the_pool(), pthread_exit(0);
  int status = -1;
  for (int waited = 0; waited < PATIENCE / 2 && !waitpid(child, &status, WNOHANG); waited++) sleep(1);
  if (status == -1) kill(child, SIGKILL);
  CHECK(status == 0);
}

int main(int argc, char **argv) {
  find_routines(RTLD_DEFAULT);
  SCENARIO(a_child_computes_after_a_fork);
  SCENARIO(a_child_computes_after_a_fork_during_a_call);
  SCENARIO(exit_during_calls_is_clean);
  SCENARIO(idle_workers_end_and_come_back);
  SCENARIO(the_process_ends_with_its_last_thread);
  SCENARIO(sixty_four_threads_call_at_once);
  SCENARIO(a_stack_of_64_kib_is_enough);
  SCENARIO(loading_and_small_calls_start_no_thread);
  SCENARIO(one_allowed_cpu_starts_no_worker);
  SCENARIO(a_pinned_first_caller_does_not_set_the_count);
  SCENARIO(workers_take_nothing_from_the_first_caller);
  SCENARIO(scratch_of_ended_threads_goes_back);
  SCENARIO(scratch_of_idle_threads_goes_back);
  SCENARIO(the_thread_count_can_be_set_under_either_name);
  SCENARIO(openblas_s_setting_comes_before_openmp_s);
  return 2;
}
