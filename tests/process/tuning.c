// The tuning tables, and overrides that send small problems down the paths meant for large ones.
#include <sys/mman.h>
#include <sys/wait.h>

#include "odd_shapes.h"

// The table is read once, so each gets a child.
static uint64_t tuned(const char *tuning, uint64_t (*work)(void)) {
  uint64_t *hash = mmap(0, sizeof *hash, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  FILE *warnings = tmpfile();
  CHECK(hash != MAP_FAILED && warnings);
  const pid_t child = fork();
  if (!child) {
    alarm(PATIENCE);
    CHECK(!setenv("RSBLAS_CPU_TUNING", tuning, 1) && dup2(fileno(warnings), 2) == 2);
    *hash = work();
    _exit(0);
  }
  int status;
  CHECK(waitpid(child, &status, 0) == child && status == 0);
  // A warning gives zero.
  return lseek(fileno(warnings), 0, SEEK_END) ? 0 : *hash;
}

static uint64_t whole_numbers(void) {
  return run((Workload){.n = 37, .exact = 1}) ^ run((Workload){.n = 203, .exact = 1}) ^ odd_shapes(3, 1);
}

static uint64_t fractions(void) { return run((Workload){.n = 45}) ^ run((Workload){.n = 301}); }

static uint64_t one_product(void) {
  enum { N = 200 };
  static double a[N * N], c[N * N];
  fill((Array){a, N * N}, 1, 0, 1);
  cblas_dgemm(CblasColMajor, CblasNoTrans, CblasNoTrans, N, N, N, 1, a, N, a, N, 0, c, N);
  return absorb(0, (Array){c, N * N}, 1);
}

static void every_table_and_route_is_exact_on_whole_numbers(void) {
  static const char *const others[] = {
      "xeon",
      "arm",
      "dots_depth=never,dots_tiles=0,swapped_depth=never,split_k_entries=0,cached_size=0,kc_bytes=128",
      "dots_depth=0,dots_copied_lines=32,sum_cycles=0,setup_cycles=0,copy_cycles=0,dots_pass_vectors=4",
      "narrow_band_diagonals=0,mirror_image_order=0,tiny_triangle_reals=0",
      "narrow_band_diagonals=64,mirror_image_order=256",
      "split_k_depth=16,split_k_entries=65536,gemm_thread_work=1024,threaded_gemm_work=0,"
      "trsm_thread_work=1024,helped_shares=0",
      "split_streamed_bytes=0,split_streamed_depth=1,streamed_kc=8,gemm_thread_work=1024,threaded_gemm_work=0",
      "thread_bytes=1024,threaded_read_bytes=0,long_sum_bytes=0,dot_streams_bytes=0,gemv_block_bytes=1024,"
      "gemv_slice_cols=16,gemv_slice_bytes=1024,gemv_sliced_bytes=0,trsv_panels_bytes=0,trsv_panels_column_bytes=0,trmv_copied_bytes=0",
  };
  const uint64_t hash = tuned("zen", whole_numbers);
  for (size_t i = 0; i < sizeof others / sizeof *others; i++) CHECK(hash && tuned(others[i], whole_numbers) == hash);
}

static void how_memory_is_read_changes_no_bit(void) {
  static const char *const others[] = {
      "zen,staggered_bytes=0,map_streams_bytes=64,half_width_bytes=0,prefetch_c_bytes=0",
      "zen,prefetch_whole_bytes=0,prefetch_short_bytes=0,prefetch_short_dots_bytes=0,compact_tiles=0,"
      "unpacked_tiles=0,compact_bytes=0,a_block_bytes=1024,unrolled_depth=0",
      "zen,helped_shares=0",
      "zen,helped_shares=never",
  };
  const uint64_t hash = tuned("zen", fractions);
  for (size_t i = 0; i < sizeof others / sizeof *others; i++) CHECK(hash && tuned(others[i], fractions) == hash);
}

static void an_override_takes_effect_and_a_bad_one_warns(void) {
  const uint64_t hash = tuned("", one_product), other = tuned("kc_bytes=256", one_product);
  CHECK(hash && other && hash != other);
  CHECK(!tuned("kc_bytes=0", one_product) && !tuned("kc=256", one_product) && !tuned("pentium", one_product));
}

int main(int argc, char **argv) {
  find_routines(RTLD_DEFAULT);
  SCENARIO(every_table_and_route_is_exact_on_whole_numbers);
  SCENARIO(how_memory_is_read_changes_no_bit);
  SCENARIO(an_override_takes_effect_and_a_bad_one_warns);
  return 2;
}
