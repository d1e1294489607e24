// A program that is linked to mock_threads.c, and limits its threads.

#include "../process/check.h"
#include <dlfcn.h>

int mock_count(void);

static void set(void *library, const char *setter, int count) {
  ((void (*)(int))dlsym(library, setter))(count);
}

static int get(const char *getter) { return ((int (*)(void))dlsym(RTLD_DEFAULT, getter))(); }

static int both_have(int count) {
  return get("rsblas_get_num_threads") == count && mock_count() == count;
}

// As threadpoolctl does, through the library's own handle.
static void set_in_the_mock(int count) {
  void *mock = dlopen(MOCK, RTLD_LAZY | RTLD_NOLOAD);
  set(mock, dlsym(mock, "MKL_Set_Num_Threads") ? "MKL_Set_Num_Threads" : "openblas_set_num_threads",
      count);
}

static void by_name(void) {
  set(RTLD_DEFAULT, "openblas_set_num_threads", 4);
  CHECK(both_have(4));
  set(RTLD_DEFAULT, "goto_set_num_threads", 3);
  CHECK(both_have(3));
  set(RTLD_DEFAULT, "openblas_set_num_threads64_", 5);
  CHECK(both_have(5));
  ((void (*)(int *))dlsym(RTLD_DEFAULT, "openblas_set_num_threads_"))(&(int){1});
  CHECK(both_have(1));
}

static void limit_and_restore(void) {
  const int ours = get("rsblas_get_num_threads"), theirs = mock_count();
  CHECK(ours < theirs);
  set_in_the_mock(1);
  CHECK(both_have(1));
  set_in_the_mock(theirs);
  CHECK(get("rsblas_get_num_threads") == ours && mock_count() == theirs);
}

// Our count comes from the CPUs or a setting at first, and then from a call.
static void by_handle(void) {
  limit_and_restore();
  set(RTLD_DEFAULT, "rsblas_set_num_threads", 5);
  limit_and_restore();
}

static void own_count(void) {
  set_in_the_mock(1);
  set(RTLD_DEFAULT, "rsblas_set_num_threads", 6);
  CHECK(get("rsblas_get_num_threads") == 6 && mock_count() == 1);
  set_in_the_mock(2);
  CHECK(both_have(2));
}

static void no_limit(void) {
  CHECK(mock_count() == 1 && get("rsblas_get_num_threads") == get("openblas_get_num_procs"));
}

int main(int argc, char **argv) {
  SCENARIO(by_name);
  SCENARIO(by_handle);
  SCENARIO(own_count);
  SCENARIO(no_limit);
  return 2;
}
