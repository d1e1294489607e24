// rsblas: BLAS on a GPU or on the host, through a handle.
//
// Arguments, enum values and statuses are rocBLAS's. Matrices are column-major. Arrays, and the
// arrays of pointers of the _batched forms, are in the memory of the handle's device. Scalars
// (alpha, beta, a rotation, a result) are where the handle's pointer mode says. A stride counts
// elements. A reduction over a batch stores one result for each member, side by side.
//
// Every routine returns rsblas_status_success or says why not; rsblas_last_error_message() then
// names the argument or the cause. A bad argument leaves the outputs untouched:
//
//   rsblas_status_invalid_handle   the handle is null
//   rsblas_status_invalid_value    an enum is out of range
//   rsblas_status_invalid_size     a negative size, a short leading dimension or a zero increment;
//                                  level 1 allows any size and increment
//   rsblas_status_invalid_pointer  a pointer that the call needs is null
//
// Kernel launch status error checking: every GPU launch is checked by its own result and by a peek
// at the runtime's last error before and after it, and a routine stops at the first that fails. No
// work-groups or too many threads give rsblas_status_launch_failed, no code for this GPU
// _arch_mismatch, no resources _memory_error, and a GPU that has faulted _device_error. This checks
// the launch and not the work that follows: rsblas_synchronize() reports a later fault. An error
// that you left unread fails no call. ROCm 7 and CUDA still have it afterwards; in older ROCm any
// runtime call overwrites it. See docs/errors.md.

#ifndef RSBLAS_H
#define RSBLAS_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

#ifdef __cplusplus
extern "C" {
#endif

// Runs routines on the host or on one GPU.
typedef struct rsblas_handle_ *rsblas_handle;

// A size or a step, in the functions whose names do not end in _64.
typedef int32_t rsblas_int;

// The distance between the members of a strided batch.
typedef int64_t rsblas_stride;

// Complex numbers, laid out as those of C and C++ are: x is the real part.
typedef struct rsblas_float_complex {
  float x, y;
} rsblas_float_complex;

typedef struct rsblas_double_complex {
  double x, y;
} rsblas_double_complex;

// The bits of an IEEE 754 half-precision number.
typedef struct rsblas_half {
  uint16_t data;
} rsblas_half;

// The upper 16 bits of a float.
typedef struct rsblas_bfloat16 {
  uint16_t data;
} rsblas_bfloat16;

// The type of an operand of an _ex routine. Each routine's comment lists its combinations; any other
// is rsblas_status_not_implemented. "A standard type" is f32_r, f64_r, f32_c or f64_c, and "a 16-bit
// type" f16_r or bf16_r. Arithmetic on 16-bit numbers has at least single precision, whatever type
// is asked for, and each result is rounded once.
typedef enum rsblas_datatype {
  // Half precision, rsblas_half.
  rsblas_datatype_f16_r = 150,
  // float.
  rsblas_datatype_f32_r = 151,
  // double.
  rsblas_datatype_f64_r = 152,
  // rsblas_float_complex.
  rsblas_datatype_f32_c = 154,
  // rsblas_double_complex.
  rsblas_datatype_f64_c = 155,
  // int8_t.
  rsblas_datatype_i8_r = 160,
  // int32_t.
  rsblas_datatype_i32_r = 162,
  // rsblas_bfloat16.
  rsblas_datatype_bf16_r = 168,
  // One byte: the Open Compute Project's FP8 E4M3.
  rsblas_datatype_f8_r = 170,
  // One byte: the Open Compute Project's FP8 E5M2.
  rsblas_datatype_bf8_r = 171,
  // Only as rsblas_gemm_ex's compute type: f32_r, but factors of f32_r may be rounded to TF32.
  rsblas_datatype_tf32_r = 400,
} rsblas_datatype;

// How rsblas_gemm_ex picks its kernel. Both values leave that to rsblas.
typedef enum rsblas_gemm_algo {
  // The usual value.
  rsblas_gemm_algo_standard = 0,
  // Accepted for programs written for rocBLAS.
  rsblas_gemm_algo_solution_index = 1,
} rsblas_gemm_algo;

// The product that rsblas_geam_ex computes.
typedef enum rsblas_geam_ex_operation {
  // D[i][j] is the least of beta C[i][j] and of each alpha (A[i][l] + B[l][j]).
  rsblas_geam_ex_operation_min_plus = 0,
  // D[i][j] is beta C[i][j] plus each min(alpha A[i][l], alpha B[l][j]).
  rsblas_geam_ex_operation_plus_min = 1,
} rsblas_geam_ex_operation;

// A log of the calls that a process makes.
typedef enum rsblas_log {
  // Each call with its arguments.
  rsblas_log_trace = 1,
  // Each call as a command line of rsblas-bench.
  rsblas_log_bench = 2,
  // Counts and times, when the process exits.
  rsblas_log_profile = 4,
} rsblas_log;

// What a routine does about a NaN or an Inf in an array that it reads or writes.
typedef enum rsblas_check_numerics {
  // It does not look. This is the default.
  rsblas_check_numerics_off = 0,
  // It prints the operand's name to standard error, and goes on.
  rsblas_check_numerics_warn = 2,
  // It returns rsblas_status_check_numerics_fail. Fortran and CBLAS routines warn instead.
  rsblas_check_numerics_fail = 4,
} rsblas_check_numerics;

// Where a routine's scalar arguments and scalar results are.
typedef enum rsblas_pointer_mode {
  // In host memory, read or written before the call returns. This is the default.
  rsblas_pointer_mode_host = 0,
  // In the memory of the handle's device, read or written when the work runs.
  rsblas_pointer_mode_device = 1,
} rsblas_pointer_mode;

// The shortcuts that a GPU handle's matrix products may take. See docs/gpu.md.
typedef enum rsblas_math_mode {
  // In single precision or better. This is the default.
  rsblas_default_math = 0,
  // Real factors in single precision may be rounded to TF32, which has 11 significant bits.
  rsblas_tf32_math = 1,
  // On matrix cores, from three bf16 slices of each number, where the GPU and the data allow it.
  rsblas_split_bf16_math = 100,
  // Added to one of the others: subnormal f16 and bf16 factors may count as zero.
  rsblas_flush_subnormals_math = 256,
  // Added likewise: double-precision products run on int8 matrix cores, where that is faster and as accurate.
  rsblas_split_int8_math = 512,
} rsblas_math_mode;

// The rest is written by `cargo run --example generate`.

// How a call ended. 0 to 15 are rocBLAS's numbers. Later releases may add values.
typedef enum rsblas_status {
  // The call did its work, or queued it on the GPU.
  rsblas_status_success = 0,
  // The handle is null.
  rsblas_status_invalid_handle = 1,
  // This routine, or this combination of types, does not exist on this kind of handle.
  rsblas_status_not_implemented = 2,
  // A pointer that the call needs is null, or the GPU runtime refused it.
  rsblas_status_invalid_pointer = 3,
  // A size is negative, a leading dimension is too short, or an increment is zero.
  rsblas_status_invalid_size = 4,
  // There is not enough memory, or the GPU lacks the resources for a launch.
  rsblas_status_memory_error = 5,
  // A fault in rsblas itself, or a runtime error that has no closer status.
  rsblas_status_internal_error = 6,
  // Never returned; rocBLAS's number is reserved.
  rsblas_status_perf_degraded = 7,
  // Never returned; rocBLAS's number is reserved.
  rsblas_status_size_query_mismatch = 8,
  // Never returned; rocBLAS's number is reserved.
  rsblas_status_size_increased = 9,
  // Never returned; rocBLAS's number is reserved.
  rsblas_status_size_unchanged = 10,
  // An enum value is out of range, or an argument makes no sense for this handle.
  rsblas_status_invalid_value = 11,
  // Never returned; rocBLAS's number is reserved.
  rsblas_status_continue = 12,
  // The optional check found a NaN or an Inf in an operand.
  rsblas_status_check_numerics_fail = 13,
  // Never returned; rocBLAS's number is reserved.
  rsblas_status_excluded_from_build = 14,
  // The runtime has no code for this GPU.
  rsblas_status_arch_mismatch = 15,
  // There is no GPU runtime, no driver or no GPU.
  rsblas_status_no_device = 100,
  // The runtime refused a kernel launch.
  rsblas_status_launch_failed = 101,
  // The stream belongs to another GPU than the handle.
  rsblas_status_wrong_device = 102,
  // The GPU is in an error state from earlier work, and runs nothing more.
  rsblas_status_device_error = 103,
  // There is no kernel compiler, or it rejected a kernel.
  rsblas_status_compile_failed = 104,
  // `rsblas_synchronize` ran out of time. The work is still queued.
  rsblas_status_timeout = 105,
} rsblas_status;

// What a routine applies to a matrix before using it, written op(A).
typedef enum rsblas_operation {
  // The matrix itself.
  rsblas_operation_none = 111,
  // Its transpose.
  rsblas_operation_transpose = 112,
  // Its conjugate transpose.
  rsblas_operation_conjugate_transpose = 113,
} rsblas_operation;

// Which triangle of a matrix is stored.
typedef enum rsblas_fill {
  // The diagonal and what is above it.
  rsblas_fill_upper = 121,
  // The diagonal and what is below it.
  rsblas_fill_lower = 122,
} rsblas_fill;

// Whether a triangular matrix's diagonal is stored.
typedef enum rsblas_diagonal {
  // The diagonal is read.
  rsblas_diagonal_non_unit = 131,
  // The diagonal is taken as ones, and is not read.
  rsblas_diagonal_unit = 132,
} rsblas_diagonal;

// On which side of a product the special matrix stands.
typedef enum rsblas_side {
  // It is the first factor.
  rsblas_side_left = 141,
  // It is the second factor.
  rsblas_side_right = 142,
} rsblas_side;

// The function that a fused product applies to each entry of its result.
typedef enum rsblas_activation {
  // The entry itself.
  rsblas_activation_none = 0,
  // max(x, 0).
  rsblas_activation_relu = 1,
  // x (1 + tanh(√(2/π) (x + 0.044715 x³))) / 2.
  rsblas_activation_gelu = 2,
  // x / (1 + exp(-x)), which is also called Swish.
  rsblas_activation_silu = 3,
} rsblas_activation;

// Which entries of a factor share a scale. A line is a row of op(A), or a column of op(B).
typedef enum rsblas_scale_mode {
  // All of them.
  rsblas_scale_mode_tensor = 0,
  // Those of a line.
  rsblas_scale_mode_vector = 1,
  // Each 128 of a line.
  rsblas_scale_mode_block1x128 = 2,
  // Each 128 of 128 lines.
  rsblas_scale_mode_block128x128 = 3,
} rsblas_scale_mode;

// The sums that make a bias's gradient.
typedef enum rsblas_gradient_of {
  // Those of D's m rows, before scale_d and rounding.
  rsblas_gradient_of_d = 0,
  // Those of op(A)'s m rows, with no scale.
  rsblas_gradient_of_a = 1,
  // Those of op(B)'s n columns, with no scale.
  rsblas_gradient_of_b = 2,
} rsblas_gradient_of;

// The numbers that a factor is multiplied by.
typedef struct rsblas_scales {
  // Null for none.
  const float *data;
  // Blocks need factors of FP8, and scales for both.
  rsblas_scale_mode mode;
  // Only for blocks: the elements from one line's scale to the next line's, or the next 128
  // lines'.
  int64_t line_step;
  // Only for blocks: the elements from one scale to that of the next 128 of k.
  int64_t k_step;
  // From one member's scales to the next's.
  int64_t stride;
} rsblas_scales;

// A product for rsblas_matmul. Start from rsblas_matmul_defaults(), in which all that is optional
// is null. Every array is in the memory of the handle's device, and matrices are column-major.
// - Z = alpha (scale_a op(A)) (scale_b op(B)) + beta scale_c C + bias
// - D = scale_d activation(Z)
// Any of the fields from scale_a on, or types that rsblas_gemm_ex lacks, make it a fused product.
// That has real factors as rsblas_gemm_ex has them, and the compute type f32_r or tf32_r, or for
// f64_r factors f64_r. Then every operand is f64_r, and the only activation is ReLU. Otherwise D
// may also be FP8, and the others are each f32_r, f16_r or bf16_r. Sums of i8_r are exact.
typedef struct rsblas_matmul_desc {
  // sizeof(rsblas_matmul_desc), so that later releases can add fields.
  size_t size;
  // op(A) is m by k.
  rsblas_operation trans_a;
  // op(B) is k by n.
  rsblas_operation trans_b;
  // D's rows.
  int64_t m;
  // D's columns.
  int64_t n;
  // The terms of each sum.
  int64_t k;
  // The members, which lie a stride apart in each operand.
  int64_t batch_count;
  // As in rsblas_gemm_ex. It is the type of alpha and beta.
  rsblas_datatype compute_type;
  // It is where the pointer mode says. If it is zero, the factors and their scales are not read.
  const void *alpha;
  // It is where the pointer mode says. If it is zero, C is not read.
  const void *beta;
  // The first factor.
  const void *a;
  // Its type.
  rsblas_datatype a_type;
  // Its leading dimension.
  int64_t lda;
  // From one member to the next.
  int64_t stride_a;
  // The second factor.
  const void *b;
  // Its type.
  rsblas_datatype b_type;
  // Its leading dimension.
  int64_t ldb;
  // From one member to the next.
  int64_t stride_b;
  // It may be D, or null if beta is zero.
  const void *c;
  // Its type.
  rsblas_datatype c_type;
  // Its leading dimension.
  int64_t ldc;
  // From one member to the next.
  int64_t stride_c;
  // The result. FP8 saturates.
  void *d;
  // Its type.
  rsblas_datatype d_type;
  // Its leading dimension.
  int64_t ldd;
  // From one member to the next.
  int64_t stride_d;
  // For the rows of op(A).
  rsblas_scales scale_a;
  // For the columns of op(B).
  rsblas_scales scale_b;
  // One number.
  const float *scale_c;
  // One number.
  const float *scale_d;
  // Takes the largest magnitude in all members of D, before scale_d and rounding, or NaN.
  float *amax_d;
  // One number for each of the m rows.
  const void *bias;
  // Its type.
  rsblas_datatype bias_type;
  // If not 0, it has one for each of the n columns instead.
  int bias_for_columns;
  // From one member to the next.
  int64_t stride_bias;
  // With a D of 16 bits or fewer, GELU and SiLU may be off by |Z| / 4096 before rounding.
  rsblas_activation activation;
  // If not 0, aux is an input, and D = scale_d Z activation'(aux).
  int backward;
  // Takes Z, the pre-activation.
  void *aux;
  // Its type.
  rsblas_datatype aux_type;
  // Its leading dimension.
  int64_t ld_aux;
  // From one member to the next.
  int64_t stride_aux;
  // Takes the sums that gradient_of names. It needs workspace, and factors that are not i8_r.
  void *bias_gradient;
  // Its type.
  rsblas_datatype bias_gradient_type;
  // Which sums.
  rsblas_gradient_of gradient_of;
  // From one member to the next.
  int64_t stride_bias_gradient;
} rsblas_matmul_desc;

// How the members of rsblas_matmul_grouped differ. Start from all zeros. A matrix, a bias or a
// vector of scales whose stride is 0 follows that of the group before: so with n_each and no
// transposes, B and D hold all tokens' columns, sorted by expert. A leading dimension of 0 stands
// for the group's own rows.
typedef struct rsblas_matmul_groups {
  // sizeof(rsblas_matmul_groups).
  size_t size;
  // Each group's m, or null if all have the description's.
  const int32_t *m_each;
  // Each group's n, or null.
  const int32_t *n_each;
  // Each group's k, or null.
  const int32_t *k_each;
  // If not 0, those are in device memory, and the description's m, n or k is the most that they
  // add up to. A size that is negative or passes that is cut.
  int sizes_on_device;
  // If not 0, the description's a, b, c and d are arrays of pointers, one for each group.
  int pointers;
  // If not 0, all those pointers are multiples of 16, which the fastest kernels need.
  int aligned;
} rsblas_matmul_groups;

// One product with no transposes, and zero in every other field.
static inline rsblas_matmul_desc rsblas_matmul_defaults(void) {
  rsblas_matmul_desc desc;
  memset(&desc, 0, sizeof desc);
  desc.size = sizeof desc;
  desc.trans_a = desc.trans_b = rsblas_operation_none;
  desc.batch_count = 1;
  return desc;
}

// Makes a handle that runs routines on the calling thread's current GPU, on that GPU's memory.
// It never falls back to the CPU: with no GPU the status is `rsblas_status_no_device`, and
// `rsblas_last_error_message` says what was looked for. It starts on the null stream, in host
// pointer mode. Threads may share a handle.
// `handle` is null or writable.
rsblas_status rsblas_create_handle(rsblas_handle *handle);

// Makes a handle that runs routines on the CPU, on host memory.
// `handle` is null or writable.
rsblas_status rsblas_create_host_handle(rsblas_handle *handle);

// Frees a handle. Its queued work still completes.
// Freeing a workspace waits for the GPU. So after a fault, after a timeout and during exit, the
// workspace is left to go with the process.
// `handle` is null or live, and is not used again.
rsblas_status rsblas_destroy_handle(rsblas_handle handle);

// Sends the handle's later work to a `hipStream_t` or `cudaStream_t`.
// A stream of another GPU is `rsblas_status_wrong_device`. A host handle takes only null.
// `handle` is null or live. The stream stays live for as long as calls are made with it set.
rsblas_status rsblas_set_stream(rsblas_handle handle, void *stream);

// Gives the handle's stream.
// `handle` is null or live, and `stream` null or writable.
rsblas_status rsblas_get_stream(rsblas_handle handle, void **stream);

// Says whether scalars such as alpha, and scalar results, are in host or in device memory. For a
// host handle the two are the same.
// `handle` is null or live.
rsblas_status rsblas_set_pointer_mode(rsblas_handle handle, rsblas_pointer_mode pointer_mode);

// Gives the handle's pointer mode.
// `handle` is null or live, and `pointer_mode` null or writable.
rsblas_status rsblas_get_pointer_mode(rsblas_handle handle, rsblas_pointer_mode *pointer_mode);

// With `on` other than 0, makes the handle follow rocBLAS where rsblas's rules differ, as the
// stand-ins do: complex `rotg` with a = 0 gives c = 0, s = 1 and r = b; `rotm` with the flag -2 in
// host memory takes null vectors; `geam` in place needs one layout even with a zero scalar; a
// batched `scal` by one needs its x; and level 2, but for `gemv` and `ger`, has 32-bit sizes.
// `handle` is null or live.
rsblas_status rsblas_follow_rocblas(rsblas_handle handle, int on);

// Makes the handle's routines use `size` bytes of device memory at `workspace`, and no other.
// With too little, even none, a routine takes a slower way. A null `workspace` goes back to the
// handle's own, which is 32 MiB and allocated on first need. A host handle takes only null.
// `handle` is null or live. Nothing else uses the memory until it is replaced and the work queued
// meanwhile is done, and the caller orders that work if it goes to several streams.
rsblas_status rsblas_set_workspace(rsblas_handle handle, void *workspace, size_t size);

// Gives the most workspace in bytes that the handle's routines will use: zero for a host handle.
// `rsblas_split_int8_math` adds a sixteenth of the GPU's memory to the handle's own.
// `handle` is null or live, and `size` null or writable.
rsblas_status rsblas_get_workspace_size(rsblas_handle handle, size_t *size);

// Waits for the work on the handle's stream, and reports a fault that happened while it ran as
// `rsblas_status_device_error`.
// After `timeout_ms` milliseconds the status is `rsblas_status_timeout`. Zero only asks, and a
// negative value waits without limit.
// `handle` is null or live.
rsblas_status rsblas_synchronize(rsblas_handle handle, int64_t timeout_ms);

// The name of a status, such as `"rsblas_status_success"`. The string is never freed.
const char *rsblas_status_to_string(int status);

// The calling thread's last failure in words, or `""` if it has had none. A success does not clear
// it. The string lasts until the thread's next failure.
const char *rsblas_last_error_message(void);

// Says which shortcuts the handle's matrix products may take. It starts as `RSBLAS_MATH_MODE`
// says. A host handle takes only `rsblas_default_math`.
// `handle` is null or live.
rsblas_status rsblas_set_math_mode(rsblas_handle handle, rsblas_math_mode math_mode);

// Gives the handle's math mode.
// `handle` is null or live, and `math_mode` null or writable.
rsblas_status rsblas_get_math_mode(rsblas_handle handle, rsblas_math_mode *math_mode);

// Computes the product that `desc` describes, with all of its epilogue in one pass over D. A
// combination that is not supported is `rsblas_status_not_implemented`, and leaves the outputs
// alone. See docs/matmul.md.
// `handle` is null or live, and each pointer null or as large as the description says.
rsblas_status rsblas_matmul(rsblas_handle handle, const rsblas_matmul_desc *desc);

// Computes `batch_count` products of different sizes, up to 4096, with one kernel for all. Groups
// may be empty. It has the types of a fused product, but no aux and no bias gradient, and on a GPU
// it needs about 1.5 KiB of workspace for each group.
// As for `rsblas_matmul`, and each array in `groups` is null or has `batch_count` entries.
rsblas_status rsblas_matmul_grouped(rsblas_handle handle, const rsblas_matmul_desc *desc,
    const rsblas_matmul_groups *groups);

// Makes the handle's later matrix products run the plan of this name, for testing and tuning. A
// product that has no such plan is `rsblas_status_not_implemented`. Null or `""` goes back to the
// planner's choice. With `"list"`, a product launches nothing, and `rsblas_get_plan` gives its
// plans. A name such as `"#2"` stands for each product's plan of that rank, and `_interim` after a
// name has the interim kernel compute that plan. Names change between releases.
// `handle` is null or live, and `name` null or a string.
rsblas_status rsblas_set_plan(rsblas_handle handle, const char *name);

// Gives the name and the modelled time of a plan for the last product that was listed. Rank 0 is
// the planner's choice, and a rank past the last is `rsblas_status_invalid_value`. No name needs
// more than 128 bytes.
// `handle` is null or live, `name` null or `size` writable bytes, and `seconds` null or writable.
rsblas_status rsblas_get_plan(rsblas_handle handle, int32_t rank, char *name, size_t size,
    double *seconds);

// Starts a log for the whole process, as `RSBLAS_LOG` does.
// Its lines are appended to the file `path`. With null they go where they went before, which at
// first is standard error. A log cannot be moved from one file to another.
// `path` is null or a string.
rsblas_status rsblas_start_log(rsblas_log log, const char *path);

// Says for the whole process whether routines look for NaN and Inf in what they read and write, as
// `RSBLAS_CHECK_NUMERICS` does.
rsblas_status rsblas_set_check_numerics(rsblas_check_numerics mode);

// Sets the most threads that a call on the host uses, for the whole process. A count of
// zero or less brings back the default.
void rsblas_set_num_threads(int count);

// The most threads that a call on the host uses, the caller's included.
int rsblas_get_num_threads(void);

// Gives the bytes that `rsblas_get_version_string` needs, the terminator included.
// `len` is null or writable.
rsblas_status rsblas_get_version_string_size(size_t *len);

// Writes the library's version, such as `"1.2.3"`, to `buf`. If its `len` bytes are too few, the
// status is `rsblas_status_invalid_size`.
// `buf` is null or has `len` writable bytes.
rsblas_status rsblas_get_version_string(char *buf, size_t len);

// y = x.
rsblas_status rsblas_scopy(rsblas_handle handle, int32_t n, const float *x, int32_t incx, float *y,
    int32_t incy);

// `rsblas_scopy` on a batch given by arrays of pointers.
rsblas_status rsblas_scopy_batched(rsblas_handle handle, int32_t n, const float *const *x,
    int32_t incx, float *const *y, int32_t incy, int32_t batch_count);

// `rsblas_scopy` on a batch given by strides.
rsblas_status rsblas_scopy_strided_batched(rsblas_handle handle, int32_t n, const float *x,
    int32_t incx, int64_t stride_x, float *y, int32_t incy, int64_t stride_y, int32_t batch_count);

// y = x.
// Sizes and steps are 64-bit.
rsblas_status rsblas_scopy_64(rsblas_handle handle, int64_t n, const float *x, int64_t incx,
    float *y, int64_t incy);

// `rsblas_scopy_64` on a batch given by arrays of pointers.
rsblas_status rsblas_scopy_batched_64(rsblas_handle handle, int64_t n, const float *const *x,
    int64_t incx, float *const *y, int64_t incy, int64_t batch_count);

// `rsblas_scopy_64` on a batch given by strides.
rsblas_status rsblas_scopy_strided_batched_64(rsblas_handle handle, int64_t n, const float *x,
    int64_t incx, int64_t stride_x, float *y, int64_t incy, int64_t stride_y, int64_t batch_count);

// y = x.
rsblas_status rsblas_dcopy(rsblas_handle handle, int32_t n, const double *x, int32_t incx,
    double *y, int32_t incy);

// `rsblas_dcopy` on a batch given by arrays of pointers.
rsblas_status rsblas_dcopy_batched(rsblas_handle handle, int32_t n, const double *const *x,
    int32_t incx, double *const *y, int32_t incy, int32_t batch_count);

// `rsblas_dcopy` on a batch given by strides.
rsblas_status rsblas_dcopy_strided_batched(rsblas_handle handle, int32_t n, const double *x,
    int32_t incx, int64_t stride_x, double *y, int32_t incy, int64_t stride_y, int32_t batch_count);

// y = x.
// Sizes and steps are 64-bit.
rsblas_status rsblas_dcopy_64(rsblas_handle handle, int64_t n, const double *x, int64_t incx,
    double *y, int64_t incy);

// `rsblas_dcopy_64` on a batch given by arrays of pointers.
rsblas_status rsblas_dcopy_batched_64(rsblas_handle handle, int64_t n, const double *const *x,
    int64_t incx, double *const *y, int64_t incy, int64_t batch_count);

// `rsblas_dcopy_64` on a batch given by strides.
rsblas_status rsblas_dcopy_strided_batched_64(rsblas_handle handle, int64_t n, const double *x,
    int64_t incx, int64_t stride_x, double *y, int64_t incy, int64_t stride_y, int64_t batch_count);

// y = x.
rsblas_status rsblas_ccopy(rsblas_handle handle, int32_t n, const rsblas_float_complex *x,
    int32_t incx, rsblas_float_complex *y, int32_t incy);

// `rsblas_ccopy` on a batch given by arrays of pointers.
rsblas_status rsblas_ccopy_batched(rsblas_handle handle, int32_t n,
    const rsblas_float_complex *const *x, int32_t incx, rsblas_float_complex *const *y,
    int32_t incy, int32_t batch_count);

// `rsblas_ccopy` on a batch given by strides.
rsblas_status rsblas_ccopy_strided_batched(rsblas_handle handle, int32_t n,
    const rsblas_float_complex *x, int32_t incx, int64_t stride_x, rsblas_float_complex *y,
    int32_t incy, int64_t stride_y, int32_t batch_count);

// y = x.
// Sizes and steps are 64-bit.
rsblas_status rsblas_ccopy_64(rsblas_handle handle, int64_t n, const rsblas_float_complex *x,
    int64_t incx, rsblas_float_complex *y, int64_t incy);

// `rsblas_ccopy_64` on a batch given by arrays of pointers.
rsblas_status rsblas_ccopy_batched_64(rsblas_handle handle, int64_t n,
    const rsblas_float_complex *const *x, int64_t incx, rsblas_float_complex *const *y,
    int64_t incy, int64_t batch_count);

// `rsblas_ccopy_64` on a batch given by strides.
rsblas_status rsblas_ccopy_strided_batched_64(rsblas_handle handle, int64_t n,
    const rsblas_float_complex *x, int64_t incx, int64_t stride_x, rsblas_float_complex *y,
    int64_t incy, int64_t stride_y, int64_t batch_count);

// y = x.
rsblas_status rsblas_zcopy(rsblas_handle handle, int32_t n, const rsblas_double_complex *x,
    int32_t incx, rsblas_double_complex *y, int32_t incy);

// `rsblas_zcopy` on a batch given by arrays of pointers.
rsblas_status rsblas_zcopy_batched(rsblas_handle handle, int32_t n,
    const rsblas_double_complex *const *x, int32_t incx, rsblas_double_complex *const *y,
    int32_t incy, int32_t batch_count);

// `rsblas_zcopy` on a batch given by strides.
rsblas_status rsblas_zcopy_strided_batched(rsblas_handle handle, int32_t n,
    const rsblas_double_complex *x, int32_t incx, int64_t stride_x, rsblas_double_complex *y,
    int32_t incy, int64_t stride_y, int32_t batch_count);

// y = x.
// Sizes and steps are 64-bit.
rsblas_status rsblas_zcopy_64(rsblas_handle handle, int64_t n, const rsblas_double_complex *x,
    int64_t incx, rsblas_double_complex *y, int64_t incy);

// `rsblas_zcopy_64` on a batch given by arrays of pointers.
rsblas_status rsblas_zcopy_batched_64(rsblas_handle handle, int64_t n,
    const rsblas_double_complex *const *x, int64_t incx, rsblas_double_complex *const *y,
    int64_t incy, int64_t batch_count);

// `rsblas_zcopy_64` on a batch given by strides.
rsblas_status rsblas_zcopy_strided_batched_64(rsblas_handle handle, int64_t n,
    const rsblas_double_complex *x, int64_t incx, int64_t stride_x, rsblas_double_complex *y,
    int64_t incy, int64_t stride_y, int64_t batch_count);

// Exchanges x and y.
rsblas_status rsblas_sswap(rsblas_handle handle, int32_t n, float *x, int32_t incx, float *y,
    int32_t incy);

// `rsblas_sswap` on a batch given by arrays of pointers.
rsblas_status rsblas_sswap_batched(rsblas_handle handle, int32_t n, float *const *x, int32_t incx,
    float *const *y, int32_t incy, int32_t batch_count);

// `rsblas_sswap` on a batch given by strides.
rsblas_status rsblas_sswap_strided_batched(rsblas_handle handle, int32_t n, float *x, int32_t incx,
    int64_t stride_x, float *y, int32_t incy, int64_t stride_y, int32_t batch_count);

// Exchanges x and y.
// Sizes and steps are 64-bit.
rsblas_status rsblas_sswap_64(rsblas_handle handle, int64_t n, float *x, int64_t incx, float *y,
    int64_t incy);

// `rsblas_sswap_64` on a batch given by arrays of pointers.
rsblas_status rsblas_sswap_batched_64(rsblas_handle handle, int64_t n, float *const *x,
    int64_t incx, float *const *y, int64_t incy, int64_t batch_count);

// `rsblas_sswap_64` on a batch given by strides.
rsblas_status rsblas_sswap_strided_batched_64(rsblas_handle handle, int64_t n, float *x,
    int64_t incx, int64_t stride_x, float *y, int64_t incy, int64_t stride_y, int64_t batch_count);

// Exchanges x and y.
rsblas_status rsblas_dswap(rsblas_handle handle, int32_t n, double *x, int32_t incx, double *y,
    int32_t incy);

// `rsblas_dswap` on a batch given by arrays of pointers.
rsblas_status rsblas_dswap_batched(rsblas_handle handle, int32_t n, double *const *x, int32_t incx,
    double *const *y, int32_t incy, int32_t batch_count);

// `rsblas_dswap` on a batch given by strides.
rsblas_status rsblas_dswap_strided_batched(rsblas_handle handle, int32_t n, double *x, int32_t incx,
    int64_t stride_x, double *y, int32_t incy, int64_t stride_y, int32_t batch_count);

// Exchanges x and y.
// Sizes and steps are 64-bit.
rsblas_status rsblas_dswap_64(rsblas_handle handle, int64_t n, double *x, int64_t incx, double *y,
    int64_t incy);

// `rsblas_dswap_64` on a batch given by arrays of pointers.
rsblas_status rsblas_dswap_batched_64(rsblas_handle handle, int64_t n, double *const *x,
    int64_t incx, double *const *y, int64_t incy, int64_t batch_count);

// `rsblas_dswap_64` on a batch given by strides.
rsblas_status rsblas_dswap_strided_batched_64(rsblas_handle handle, int64_t n, double *x,
    int64_t incx, int64_t stride_x, double *y, int64_t incy, int64_t stride_y, int64_t batch_count);

// Exchanges x and y.
rsblas_status rsblas_cswap(rsblas_handle handle, int32_t n, rsblas_float_complex *x, int32_t incx,
    rsblas_float_complex *y, int32_t incy);

// `rsblas_cswap` on a batch given by arrays of pointers.
rsblas_status rsblas_cswap_batched(rsblas_handle handle, int32_t n, rsblas_float_complex *const *x,
    int32_t incx, rsblas_float_complex *const *y, int32_t incy, int32_t batch_count);

// `rsblas_cswap` on a batch given by strides.
rsblas_status rsblas_cswap_strided_batched(rsblas_handle handle, int32_t n, rsblas_float_complex *x,
    int32_t incx, int64_t stride_x, rsblas_float_complex *y, int32_t incy, int64_t stride_y,
    int32_t batch_count);

// Exchanges x and y.
// Sizes and steps are 64-bit.
rsblas_status rsblas_cswap_64(rsblas_handle handle, int64_t n, rsblas_float_complex *x,
    int64_t incx, rsblas_float_complex *y, int64_t incy);

// `rsblas_cswap_64` on a batch given by arrays of pointers.
rsblas_status rsblas_cswap_batched_64(rsblas_handle handle, int64_t n,
    rsblas_float_complex *const *x, int64_t incx, rsblas_float_complex *const *y, int64_t incy,
    int64_t batch_count);

// `rsblas_cswap_64` on a batch given by strides.
rsblas_status rsblas_cswap_strided_batched_64(rsblas_handle handle, int64_t n,
    rsblas_float_complex *x, int64_t incx, int64_t stride_x, rsblas_float_complex *y, int64_t incy,
    int64_t stride_y, int64_t batch_count);

// Exchanges x and y.
rsblas_status rsblas_zswap(rsblas_handle handle, int32_t n, rsblas_double_complex *x, int32_t incx,
    rsblas_double_complex *y, int32_t incy);

// `rsblas_zswap` on a batch given by arrays of pointers.
rsblas_status rsblas_zswap_batched(rsblas_handle handle, int32_t n, rsblas_double_complex *const *x,
    int32_t incx, rsblas_double_complex *const *y, int32_t incy, int32_t batch_count);

// `rsblas_zswap` on a batch given by strides.
rsblas_status rsblas_zswap_strided_batched(rsblas_handle handle, int32_t n,
    rsblas_double_complex *x, int32_t incx, int64_t stride_x, rsblas_double_complex *y,
    int32_t incy, int64_t stride_y, int32_t batch_count);

// Exchanges x and y.
// Sizes and steps are 64-bit.
rsblas_status rsblas_zswap_64(rsblas_handle handle, int64_t n, rsblas_double_complex *x,
    int64_t incx, rsblas_double_complex *y, int64_t incy);

// `rsblas_zswap_64` on a batch given by arrays of pointers.
rsblas_status rsblas_zswap_batched_64(rsblas_handle handle, int64_t n,
    rsblas_double_complex *const *x, int64_t incx, rsblas_double_complex *const *y, int64_t incy,
    int64_t batch_count);

// `rsblas_zswap_64` on a batch given by strides.
rsblas_status rsblas_zswap_strided_batched_64(rsblas_handle handle, int64_t n,
    rsblas_double_complex *x, int64_t incx, int64_t stride_x, rsblas_double_complex *y,
    int64_t incy, int64_t stride_y, int64_t batch_count);

// x = alpha x. It multiplies even by zero.
rsblas_status rsblas_sscal(rsblas_handle handle, int32_t n, const float *alpha, float *x,
    int32_t incx);

// `rsblas_sscal` on a batch given by arrays of pointers.
rsblas_status rsblas_sscal_batched(rsblas_handle handle, int32_t n, const float *alpha,
    float *const *x, int32_t incx, int32_t batch_count);

// `rsblas_sscal` on a batch given by strides.
rsblas_status rsblas_sscal_strided_batched(rsblas_handle handle, int32_t n, const float *alpha,
    float *x, int32_t incx, int64_t stride_x, int32_t batch_count);

// x = alpha x. It multiplies even by zero.
// Sizes and steps are 64-bit.
rsblas_status rsblas_sscal_64(rsblas_handle handle, int64_t n, const float *alpha, float *x,
    int64_t incx);

// `rsblas_sscal_64` on a batch given by arrays of pointers.
rsblas_status rsblas_sscal_batched_64(rsblas_handle handle, int64_t n, const float *alpha,
    float *const *x, int64_t incx, int64_t batch_count);

// `rsblas_sscal_64` on a batch given by strides.
rsblas_status rsblas_sscal_strided_batched_64(rsblas_handle handle, int64_t n, const float *alpha,
    float *x, int64_t incx, int64_t stride_x, int64_t batch_count);

// x = alpha x. It multiplies even by zero.
rsblas_status rsblas_dscal(rsblas_handle handle, int32_t n, const double *alpha, double *x,
    int32_t incx);

// `rsblas_dscal` on a batch given by arrays of pointers.
rsblas_status rsblas_dscal_batched(rsblas_handle handle, int32_t n, const double *alpha,
    double *const *x, int32_t incx, int32_t batch_count);

// `rsblas_dscal` on a batch given by strides.
rsblas_status rsblas_dscal_strided_batched(rsblas_handle handle, int32_t n, const double *alpha,
    double *x, int32_t incx, int64_t stride_x, int32_t batch_count);

// x = alpha x. It multiplies even by zero.
// Sizes and steps are 64-bit.
rsblas_status rsblas_dscal_64(rsblas_handle handle, int64_t n, const double *alpha, double *x,
    int64_t incx);

// `rsblas_dscal_64` on a batch given by arrays of pointers.
rsblas_status rsblas_dscal_batched_64(rsblas_handle handle, int64_t n, const double *alpha,
    double *const *x, int64_t incx, int64_t batch_count);

// `rsblas_dscal_64` on a batch given by strides.
rsblas_status rsblas_dscal_strided_batched_64(rsblas_handle handle, int64_t n, const double *alpha,
    double *x, int64_t incx, int64_t stride_x, int64_t batch_count);

// x = alpha x. It multiplies even by zero.
rsblas_status rsblas_cscal(rsblas_handle handle, int32_t n, const rsblas_float_complex *alpha,
    rsblas_float_complex *x, int32_t incx);

// `rsblas_cscal` on a batch given by arrays of pointers.
rsblas_status rsblas_cscal_batched(rsblas_handle handle, int32_t n,
    const rsblas_float_complex *alpha, rsblas_float_complex *const *x, int32_t incx,
    int32_t batch_count);

// `rsblas_cscal` on a batch given by strides.
rsblas_status rsblas_cscal_strided_batched(rsblas_handle handle, int32_t n,
    const rsblas_float_complex *alpha, rsblas_float_complex *x, int32_t incx, int64_t stride_x,
    int32_t batch_count);

// x = alpha x. It multiplies even by zero.
// Sizes and steps are 64-bit.
rsblas_status rsblas_cscal_64(rsblas_handle handle, int64_t n, const rsblas_float_complex *alpha,
    rsblas_float_complex *x, int64_t incx);

// `rsblas_cscal_64` on a batch given by arrays of pointers.
rsblas_status rsblas_cscal_batched_64(rsblas_handle handle, int64_t n,
    const rsblas_float_complex *alpha, rsblas_float_complex *const *x, int64_t incx,
    int64_t batch_count);

// `rsblas_cscal_64` on a batch given by strides.
rsblas_status rsblas_cscal_strided_batched_64(rsblas_handle handle, int64_t n,
    const rsblas_float_complex *alpha, rsblas_float_complex *x, int64_t incx, int64_t stride_x,
    int64_t batch_count);

// x = alpha x. It multiplies even by zero.
rsblas_status rsblas_zscal(rsblas_handle handle, int32_t n, const rsblas_double_complex *alpha,
    rsblas_double_complex *x, int32_t incx);

// `rsblas_zscal` on a batch given by arrays of pointers.
rsblas_status rsblas_zscal_batched(rsblas_handle handle, int32_t n,
    const rsblas_double_complex *alpha, rsblas_double_complex *const *x, int32_t incx,
    int32_t batch_count);

// `rsblas_zscal` on a batch given by strides.
rsblas_status rsblas_zscal_strided_batched(rsblas_handle handle, int32_t n,
    const rsblas_double_complex *alpha, rsblas_double_complex *x, int32_t incx, int64_t stride_x,
    int32_t batch_count);

// x = alpha x. It multiplies even by zero.
// Sizes and steps are 64-bit.
rsblas_status rsblas_zscal_64(rsblas_handle handle, int64_t n, const rsblas_double_complex *alpha,
    rsblas_double_complex *x, int64_t incx);

// `rsblas_zscal_64` on a batch given by arrays of pointers.
rsblas_status rsblas_zscal_batched_64(rsblas_handle handle, int64_t n,
    const rsblas_double_complex *alpha, rsblas_double_complex *const *x, int64_t incx,
    int64_t batch_count);

// `rsblas_zscal_64` on a batch given by strides.
rsblas_status rsblas_zscal_strided_batched_64(rsblas_handle handle, int64_t n,
    const rsblas_double_complex *alpha, rsblas_double_complex *x, int64_t incx, int64_t stride_x,
    int64_t batch_count);

// x = alpha x, for a real alpha. It multiplies even by zero.
rsblas_status rsblas_csscal(rsblas_handle handle, int32_t n, const float *alpha,
    rsblas_float_complex *x, int32_t incx);

// `rsblas_csscal` on a batch given by arrays of pointers.
rsblas_status rsblas_csscal_batched(rsblas_handle handle, int32_t n, const float *alpha,
    rsblas_float_complex *const *x, int32_t incx, int32_t batch_count);

// `rsblas_csscal` on a batch given by strides.
rsblas_status rsblas_csscal_strided_batched(rsblas_handle handle, int32_t n, const float *alpha,
    rsblas_float_complex *x, int32_t incx, int64_t stride_x, int32_t batch_count);

// x = alpha x, for a real alpha. It multiplies even by zero.
// Sizes and steps are 64-bit.
rsblas_status rsblas_csscal_64(rsblas_handle handle, int64_t n, const float *alpha,
    rsblas_float_complex *x, int64_t incx);

// `rsblas_csscal_64` on a batch given by arrays of pointers.
rsblas_status rsblas_csscal_batched_64(rsblas_handle handle, int64_t n, const float *alpha,
    rsblas_float_complex *const *x, int64_t incx, int64_t batch_count);

// `rsblas_csscal_64` on a batch given by strides.
rsblas_status rsblas_csscal_strided_batched_64(rsblas_handle handle, int64_t n, const float *alpha,
    rsblas_float_complex *x, int64_t incx, int64_t stride_x, int64_t batch_count);

// x = alpha x, for a real alpha. It multiplies even by zero.
rsblas_status rsblas_zdscal(rsblas_handle handle, int32_t n, const double *alpha,
    rsblas_double_complex *x, int32_t incx);

// `rsblas_zdscal` on a batch given by arrays of pointers.
rsblas_status rsblas_zdscal_batched(rsblas_handle handle, int32_t n, const double *alpha,
    rsblas_double_complex *const *x, int32_t incx, int32_t batch_count);

// `rsblas_zdscal` on a batch given by strides.
rsblas_status rsblas_zdscal_strided_batched(rsblas_handle handle, int32_t n, const double *alpha,
    rsblas_double_complex *x, int32_t incx, int64_t stride_x, int32_t batch_count);

// x = alpha x, for a real alpha. It multiplies even by zero.
// Sizes and steps are 64-bit.
rsblas_status rsblas_zdscal_64(rsblas_handle handle, int64_t n, const double *alpha,
    rsblas_double_complex *x, int64_t incx);

// `rsblas_zdscal_64` on a batch given by arrays of pointers.
rsblas_status rsblas_zdscal_batched_64(rsblas_handle handle, int64_t n, const double *alpha,
    rsblas_double_complex *const *x, int64_t incx, int64_t batch_count);

// `rsblas_zdscal_64` on a batch given by strides.
rsblas_status rsblas_zdscal_strided_batched_64(rsblas_handle handle, int64_t n, const double *alpha,
    rsblas_double_complex *x, int64_t incx, int64_t stride_x, int64_t batch_count);

// y = alpha x + y.
rsblas_status rsblas_saxpy(rsblas_handle handle, int32_t n, const float *alpha, const float *x,
    int32_t incx, float *y, int32_t incy);

// `rsblas_saxpy` on a batch given by arrays of pointers.
rsblas_status rsblas_saxpy_batched(rsblas_handle handle, int32_t n, const float *alpha,
    const float *const *x, int32_t incx, float *const *y, int32_t incy, int32_t batch_count);

// `rsblas_saxpy` on a batch given by strides.
rsblas_status rsblas_saxpy_strided_batched(rsblas_handle handle, int32_t n, const float *alpha,
    const float *x, int32_t incx, int64_t stride_x, float *y, int32_t incy, int64_t stride_y,
    int32_t batch_count);

// y = alpha x + y.
// Sizes and steps are 64-bit.
rsblas_status rsblas_saxpy_64(rsblas_handle handle, int64_t n, const float *alpha, const float *x,
    int64_t incx, float *y, int64_t incy);

// `rsblas_saxpy_64` on a batch given by arrays of pointers.
rsblas_status rsblas_saxpy_batched_64(rsblas_handle handle, int64_t n, const float *alpha,
    const float *const *x, int64_t incx, float *const *y, int64_t incy, int64_t batch_count);

// `rsblas_saxpy_64` on a batch given by strides.
rsblas_status rsblas_saxpy_strided_batched_64(rsblas_handle handle, int64_t n, const float *alpha,
    const float *x, int64_t incx, int64_t stride_x, float *y, int64_t incy, int64_t stride_y,
    int64_t batch_count);

// y = alpha x + y.
rsblas_status rsblas_daxpy(rsblas_handle handle, int32_t n, const double *alpha, const double *x,
    int32_t incx, double *y, int32_t incy);

// `rsblas_daxpy` on a batch given by arrays of pointers.
rsblas_status rsblas_daxpy_batched(rsblas_handle handle, int32_t n, const double *alpha,
    const double *const *x, int32_t incx, double *const *y, int32_t incy, int32_t batch_count);

// `rsblas_daxpy` on a batch given by strides.
rsblas_status rsblas_daxpy_strided_batched(rsblas_handle handle, int32_t n, const double *alpha,
    const double *x, int32_t incx, int64_t stride_x, double *y, int32_t incy, int64_t stride_y,
    int32_t batch_count);

// y = alpha x + y.
// Sizes and steps are 64-bit.
rsblas_status rsblas_daxpy_64(rsblas_handle handle, int64_t n, const double *alpha, const double *x,
    int64_t incx, double *y, int64_t incy);

// `rsblas_daxpy_64` on a batch given by arrays of pointers.
rsblas_status rsblas_daxpy_batched_64(rsblas_handle handle, int64_t n, const double *alpha,
    const double *const *x, int64_t incx, double *const *y, int64_t incy, int64_t batch_count);

// `rsblas_daxpy_64` on a batch given by strides.
rsblas_status rsblas_daxpy_strided_batched_64(rsblas_handle handle, int64_t n, const double *alpha,
    const double *x, int64_t incx, int64_t stride_x, double *y, int64_t incy, int64_t stride_y,
    int64_t batch_count);

// y = alpha x + y.
rsblas_status rsblas_caxpy(rsblas_handle handle, int32_t n, const rsblas_float_complex *alpha,
    const rsblas_float_complex *x, int32_t incx, rsblas_float_complex *y, int32_t incy);

// `rsblas_caxpy` on a batch given by arrays of pointers.
rsblas_status rsblas_caxpy_batched(rsblas_handle handle, int32_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *const *x, int32_t incx,
    rsblas_float_complex *const *y, int32_t incy, int32_t batch_count);

// `rsblas_caxpy` on a batch given by strides.
rsblas_status rsblas_caxpy_strided_batched(rsblas_handle handle, int32_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *x, int32_t incx,
    int64_t stride_x, rsblas_float_complex *y, int32_t incy, int64_t stride_y, int32_t batch_count);

// y = alpha x + y.
// Sizes and steps are 64-bit.
rsblas_status rsblas_caxpy_64(rsblas_handle handle, int64_t n, const rsblas_float_complex *alpha,
    const rsblas_float_complex *x, int64_t incx, rsblas_float_complex *y, int64_t incy);

// `rsblas_caxpy_64` on a batch given by arrays of pointers.
rsblas_status rsblas_caxpy_batched_64(rsblas_handle handle, int64_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *const *x, int64_t incx,
    rsblas_float_complex *const *y, int64_t incy, int64_t batch_count);

// `rsblas_caxpy_64` on a batch given by strides.
rsblas_status rsblas_caxpy_strided_batched_64(rsblas_handle handle, int64_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *x, int64_t incx,
    int64_t stride_x, rsblas_float_complex *y, int64_t incy, int64_t stride_y, int64_t batch_count);

// y = alpha x + y.
rsblas_status rsblas_zaxpy(rsblas_handle handle, int32_t n, const rsblas_double_complex *alpha,
    const rsblas_double_complex *x, int32_t incx, rsblas_double_complex *y, int32_t incy);

// `rsblas_zaxpy` on a batch given by arrays of pointers.
rsblas_status rsblas_zaxpy_batched(rsblas_handle handle, int32_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *const *x, int32_t incx,
    rsblas_double_complex *const *y, int32_t incy, int32_t batch_count);

// `rsblas_zaxpy` on a batch given by strides.
rsblas_status rsblas_zaxpy_strided_batched(rsblas_handle handle, int32_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *x, int32_t incx,
    int64_t stride_x, rsblas_double_complex *y, int32_t incy, int64_t stride_y,
    int32_t batch_count);

// y = alpha x + y.
// Sizes and steps are 64-bit.
rsblas_status rsblas_zaxpy_64(rsblas_handle handle, int64_t n, const rsblas_double_complex *alpha,
    const rsblas_double_complex *x, int64_t incx, rsblas_double_complex *y, int64_t incy);

// `rsblas_zaxpy_64` on a batch given by arrays of pointers.
rsblas_status rsblas_zaxpy_batched_64(rsblas_handle handle, int64_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *const *x, int64_t incx,
    rsblas_double_complex *const *y, int64_t incy, int64_t batch_count);

// `rsblas_zaxpy_64` on a batch given by strides.
rsblas_status rsblas_zaxpy_strided_batched_64(rsblas_handle handle, int64_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *x, int64_t incx,
    int64_t stride_x, rsblas_double_complex *y, int64_t incy, int64_t stride_y,
    int64_t batch_count);

// The sum of the products of the elements of x and y.
rsblas_status rsblas_sdot(rsblas_handle handle, int32_t n, const float *x, int32_t incx,
    const float *y, int32_t incy, float *result);

// `rsblas_sdot` on a batch given by arrays of pointers.
rsblas_status rsblas_sdot_batched(rsblas_handle handle, int32_t n, const float *const *x,
    int32_t incx, const float *const *y, int32_t incy, int32_t batch_count, float *result);

// `rsblas_sdot` on a batch given by strides.
rsblas_status rsblas_sdot_strided_batched(rsblas_handle handle, int32_t n, const float *x,
    int32_t incx, int64_t stride_x, const float *y, int32_t incy, int64_t stride_y,
    int32_t batch_count, float *result);

// The sum of the products of the elements of x and y.
// Sizes and steps are 64-bit.
rsblas_status rsblas_sdot_64(rsblas_handle handle, int64_t n, const float *x, int64_t incx,
    const float *y, int64_t incy, float *result);

// `rsblas_sdot_64` on a batch given by arrays of pointers.
rsblas_status rsblas_sdot_batched_64(rsblas_handle handle, int64_t n, const float *const *x,
    int64_t incx, const float *const *y, int64_t incy, int64_t batch_count, float *result);

// `rsblas_sdot_64` on a batch given by strides.
rsblas_status rsblas_sdot_strided_batched_64(rsblas_handle handle, int64_t n, const float *x,
    int64_t incx, int64_t stride_x, const float *y, int64_t incy, int64_t stride_y,
    int64_t batch_count, float *result);

// The sum of the products of the elements of x and y.
rsblas_status rsblas_ddot(rsblas_handle handle, int32_t n, const double *x, int32_t incx,
    const double *y, int32_t incy, double *result);

// `rsblas_ddot` on a batch given by arrays of pointers.
rsblas_status rsblas_ddot_batched(rsblas_handle handle, int32_t n, const double *const *x,
    int32_t incx, const double *const *y, int32_t incy, int32_t batch_count, double *result);

// `rsblas_ddot` on a batch given by strides.
rsblas_status rsblas_ddot_strided_batched(rsblas_handle handle, int32_t n, const double *x,
    int32_t incx, int64_t stride_x, const double *y, int32_t incy, int64_t stride_y,
    int32_t batch_count, double *result);

// The sum of the products of the elements of x and y.
// Sizes and steps are 64-bit.
rsblas_status rsblas_ddot_64(rsblas_handle handle, int64_t n, const double *x, int64_t incx,
    const double *y, int64_t incy, double *result);

// `rsblas_ddot_64` on a batch given by arrays of pointers.
rsblas_status rsblas_ddot_batched_64(rsblas_handle handle, int64_t n, const double *const *x,
    int64_t incx, const double *const *y, int64_t incy, int64_t batch_count, double *result);

// `rsblas_ddot_64` on a batch given by strides.
rsblas_status rsblas_ddot_strided_batched_64(rsblas_handle handle, int64_t n, const double *x,
    int64_t incx, int64_t stride_x, const double *y, int64_t incy, int64_t stride_y,
    int64_t batch_count, double *result);

// The sum of the products of the elements of x and y.
rsblas_status rsblas_cdotu(rsblas_handle handle, int32_t n, const rsblas_float_complex *x,
    int32_t incx, const rsblas_float_complex *y, int32_t incy, rsblas_float_complex *result);

// `rsblas_cdotu` on a batch given by arrays of pointers.
rsblas_status rsblas_cdotu_batched(rsblas_handle handle, int32_t n,
    const rsblas_float_complex *const *x, int32_t incx, const rsblas_float_complex *const *y,
    int32_t incy, int32_t batch_count, rsblas_float_complex *result);

// `rsblas_cdotu` on a batch given by strides.
rsblas_status rsblas_cdotu_strided_batched(rsblas_handle handle, int32_t n,
    const rsblas_float_complex *x, int32_t incx, int64_t stride_x, const rsblas_float_complex *y,
    int32_t incy, int64_t stride_y, int32_t batch_count, rsblas_float_complex *result);

// The sum of the products of the elements of x and y.
// Sizes and steps are 64-bit.
rsblas_status rsblas_cdotu_64(rsblas_handle handle, int64_t n, const rsblas_float_complex *x,
    int64_t incx, const rsblas_float_complex *y, int64_t incy, rsblas_float_complex *result);

// `rsblas_cdotu_64` on a batch given by arrays of pointers.
rsblas_status rsblas_cdotu_batched_64(rsblas_handle handle, int64_t n,
    const rsblas_float_complex *const *x, int64_t incx, const rsblas_float_complex *const *y,
    int64_t incy, int64_t batch_count, rsblas_float_complex *result);

// `rsblas_cdotu_64` on a batch given by strides.
rsblas_status rsblas_cdotu_strided_batched_64(rsblas_handle handle, int64_t n,
    const rsblas_float_complex *x, int64_t incx, int64_t stride_x, const rsblas_float_complex *y,
    int64_t incy, int64_t stride_y, int64_t batch_count, rsblas_float_complex *result);

// The sum of the products of the elements of x and y.
rsblas_status rsblas_zdotu(rsblas_handle handle, int32_t n, const rsblas_double_complex *x,
    int32_t incx, const rsblas_double_complex *y, int32_t incy, rsblas_double_complex *result);

// `rsblas_zdotu` on a batch given by arrays of pointers.
rsblas_status rsblas_zdotu_batched(rsblas_handle handle, int32_t n,
    const rsblas_double_complex *const *x, int32_t incx, const rsblas_double_complex *const *y,
    int32_t incy, int32_t batch_count, rsblas_double_complex *result);

// `rsblas_zdotu` on a batch given by strides.
rsblas_status rsblas_zdotu_strided_batched(rsblas_handle handle, int32_t n,
    const rsblas_double_complex *x, int32_t incx, int64_t stride_x, const rsblas_double_complex *y,
    int32_t incy, int64_t stride_y, int32_t batch_count, rsblas_double_complex *result);

// The sum of the products of the elements of x and y.
// Sizes and steps are 64-bit.
rsblas_status rsblas_zdotu_64(rsblas_handle handle, int64_t n, const rsblas_double_complex *x,
    int64_t incx, const rsblas_double_complex *y, int64_t incy, rsblas_double_complex *result);

// `rsblas_zdotu_64` on a batch given by arrays of pointers.
rsblas_status rsblas_zdotu_batched_64(rsblas_handle handle, int64_t n,
    const rsblas_double_complex *const *x, int64_t incx, const rsblas_double_complex *const *y,
    int64_t incy, int64_t batch_count, rsblas_double_complex *result);

// `rsblas_zdotu_64` on a batch given by strides.
rsblas_status rsblas_zdotu_strided_batched_64(rsblas_handle handle, int64_t n,
    const rsblas_double_complex *x, int64_t incx, int64_t stride_x, const rsblas_double_complex *y,
    int64_t incy, int64_t stride_y, int64_t batch_count, rsblas_double_complex *result);

// The sum of the products of the elements of conj(x) and y.
rsblas_status rsblas_cdotc(rsblas_handle handle, int32_t n, const rsblas_float_complex *x,
    int32_t incx, const rsblas_float_complex *y, int32_t incy, rsblas_float_complex *result);

// `rsblas_cdotc` on a batch given by arrays of pointers.
rsblas_status rsblas_cdotc_batched(rsblas_handle handle, int32_t n,
    const rsblas_float_complex *const *x, int32_t incx, const rsblas_float_complex *const *y,
    int32_t incy, int32_t batch_count, rsblas_float_complex *result);

// `rsblas_cdotc` on a batch given by strides.
rsblas_status rsblas_cdotc_strided_batched(rsblas_handle handle, int32_t n,
    const rsblas_float_complex *x, int32_t incx, int64_t stride_x, const rsblas_float_complex *y,
    int32_t incy, int64_t stride_y, int32_t batch_count, rsblas_float_complex *result);

// The sum of the products of the elements of conj(x) and y.
// Sizes and steps are 64-bit.
rsblas_status rsblas_cdotc_64(rsblas_handle handle, int64_t n, const rsblas_float_complex *x,
    int64_t incx, const rsblas_float_complex *y, int64_t incy, rsblas_float_complex *result);

// `rsblas_cdotc_64` on a batch given by arrays of pointers.
rsblas_status rsblas_cdotc_batched_64(rsblas_handle handle, int64_t n,
    const rsblas_float_complex *const *x, int64_t incx, const rsblas_float_complex *const *y,
    int64_t incy, int64_t batch_count, rsblas_float_complex *result);

// `rsblas_cdotc_64` on a batch given by strides.
rsblas_status rsblas_cdotc_strided_batched_64(rsblas_handle handle, int64_t n,
    const rsblas_float_complex *x, int64_t incx, int64_t stride_x, const rsblas_float_complex *y,
    int64_t incy, int64_t stride_y, int64_t batch_count, rsblas_float_complex *result);

// The sum of the products of the elements of conj(x) and y.
rsblas_status rsblas_zdotc(rsblas_handle handle, int32_t n, const rsblas_double_complex *x,
    int32_t incx, const rsblas_double_complex *y, int32_t incy, rsblas_double_complex *result);

// `rsblas_zdotc` on a batch given by arrays of pointers.
rsblas_status rsblas_zdotc_batched(rsblas_handle handle, int32_t n,
    const rsblas_double_complex *const *x, int32_t incx, const rsblas_double_complex *const *y,
    int32_t incy, int32_t batch_count, rsblas_double_complex *result);

// `rsblas_zdotc` on a batch given by strides.
rsblas_status rsblas_zdotc_strided_batched(rsblas_handle handle, int32_t n,
    const rsblas_double_complex *x, int32_t incx, int64_t stride_x, const rsblas_double_complex *y,
    int32_t incy, int64_t stride_y, int32_t batch_count, rsblas_double_complex *result);

// The sum of the products of the elements of conj(x) and y.
// Sizes and steps are 64-bit.
rsblas_status rsblas_zdotc_64(rsblas_handle handle, int64_t n, const rsblas_double_complex *x,
    int64_t incx, const rsblas_double_complex *y, int64_t incy, rsblas_double_complex *result);

// `rsblas_zdotc_64` on a batch given by arrays of pointers.
rsblas_status rsblas_zdotc_batched_64(rsblas_handle handle, int64_t n,
    const rsblas_double_complex *const *x, int64_t incx, const rsblas_double_complex *const *y,
    int64_t incy, int64_t batch_count, rsblas_double_complex *result);

// `rsblas_zdotc_64` on a batch given by strides.
rsblas_status rsblas_zdotc_strided_batched_64(rsblas_handle handle, int64_t n,
    const rsblas_double_complex *x, int64_t incx, int64_t stride_x, const rsblas_double_complex *y,
    int64_t incy, int64_t stride_y, int64_t batch_count, rsblas_double_complex *result);

// The Euclidean norm of x, without needless overflow or underflow.
rsblas_status rsblas_snrm2(rsblas_handle handle, int32_t n, const float *x, int32_t incx,
    float *result);

// `rsblas_snrm2` on a batch given by arrays of pointers.
rsblas_status rsblas_snrm2_batched(rsblas_handle handle, int32_t n, const float *const *x,
    int32_t incx, int32_t batch_count, float *result);

// `rsblas_snrm2` on a batch given by strides.
rsblas_status rsblas_snrm2_strided_batched(rsblas_handle handle, int32_t n, const float *x,
    int32_t incx, int64_t stride_x, int32_t batch_count, float *result);

// The Euclidean norm of x, without needless overflow or underflow.
// Sizes and steps are 64-bit.
rsblas_status rsblas_snrm2_64(rsblas_handle handle, int64_t n, const float *x, int64_t incx,
    float *result);

// `rsblas_snrm2_64` on a batch given by arrays of pointers.
rsblas_status rsblas_snrm2_batched_64(rsblas_handle handle, int64_t n, const float *const *x,
    int64_t incx, int64_t batch_count, float *result);

// `rsblas_snrm2_64` on a batch given by strides.
rsblas_status rsblas_snrm2_strided_batched_64(rsblas_handle handle, int64_t n, const float *x,
    int64_t incx, int64_t stride_x, int64_t batch_count, float *result);

// The Euclidean norm of x, without needless overflow or underflow.
rsblas_status rsblas_dnrm2(rsblas_handle handle, int32_t n, const double *x, int32_t incx,
    double *result);

// `rsblas_dnrm2` on a batch given by arrays of pointers.
rsblas_status rsblas_dnrm2_batched(rsblas_handle handle, int32_t n, const double *const *x,
    int32_t incx, int32_t batch_count, double *result);

// `rsblas_dnrm2` on a batch given by strides.
rsblas_status rsblas_dnrm2_strided_batched(rsblas_handle handle, int32_t n, const double *x,
    int32_t incx, int64_t stride_x, int32_t batch_count, double *result);

// The Euclidean norm of x, without needless overflow or underflow.
// Sizes and steps are 64-bit.
rsblas_status rsblas_dnrm2_64(rsblas_handle handle, int64_t n, const double *x, int64_t incx,
    double *result);

// `rsblas_dnrm2_64` on a batch given by arrays of pointers.
rsblas_status rsblas_dnrm2_batched_64(rsblas_handle handle, int64_t n, const double *const *x,
    int64_t incx, int64_t batch_count, double *result);

// `rsblas_dnrm2_64` on a batch given by strides.
rsblas_status rsblas_dnrm2_strided_batched_64(rsblas_handle handle, int64_t n, const double *x,
    int64_t incx, int64_t stride_x, int64_t batch_count, double *result);

// The Euclidean norm of x, without needless overflow or underflow.
rsblas_status rsblas_scnrm2(rsblas_handle handle, int32_t n, const rsblas_float_complex *x,
    int32_t incx, float *result);

// `rsblas_scnrm2` on a batch given by arrays of pointers.
rsblas_status rsblas_scnrm2_batched(rsblas_handle handle, int32_t n,
    const rsblas_float_complex *const *x, int32_t incx, int32_t batch_count, float *result);

// `rsblas_scnrm2` on a batch given by strides.
rsblas_status rsblas_scnrm2_strided_batched(rsblas_handle handle, int32_t n,
    const rsblas_float_complex *x, int32_t incx, int64_t stride_x, int32_t batch_count,
    float *result);

// The Euclidean norm of x, without needless overflow or underflow.
// Sizes and steps are 64-bit.
rsblas_status rsblas_scnrm2_64(rsblas_handle handle, int64_t n, const rsblas_float_complex *x,
    int64_t incx, float *result);

// `rsblas_scnrm2_64` on a batch given by arrays of pointers.
rsblas_status rsblas_scnrm2_batched_64(rsblas_handle handle, int64_t n,
    const rsblas_float_complex *const *x, int64_t incx, int64_t batch_count, float *result);

// `rsblas_scnrm2_64` on a batch given by strides.
rsblas_status rsblas_scnrm2_strided_batched_64(rsblas_handle handle, int64_t n,
    const rsblas_float_complex *x, int64_t incx, int64_t stride_x, int64_t batch_count,
    float *result);

// The Euclidean norm of x, without needless overflow or underflow.
rsblas_status rsblas_dznrm2(rsblas_handle handle, int32_t n, const rsblas_double_complex *x,
    int32_t incx, double *result);

// `rsblas_dznrm2` on a batch given by arrays of pointers.
rsblas_status rsblas_dznrm2_batched(rsblas_handle handle, int32_t n,
    const rsblas_double_complex *const *x, int32_t incx, int32_t batch_count, double *result);

// `rsblas_dznrm2` on a batch given by strides.
rsblas_status rsblas_dznrm2_strided_batched(rsblas_handle handle, int32_t n,
    const rsblas_double_complex *x, int32_t incx, int64_t stride_x, int32_t batch_count,
    double *result);

// The Euclidean norm of x, without needless overflow or underflow.
// Sizes and steps are 64-bit.
rsblas_status rsblas_dznrm2_64(rsblas_handle handle, int64_t n, const rsblas_double_complex *x,
    int64_t incx, double *result);

// `rsblas_dznrm2_64` on a batch given by arrays of pointers.
rsblas_status rsblas_dznrm2_batched_64(rsblas_handle handle, int64_t n,
    const rsblas_double_complex *const *x, int64_t incx, int64_t batch_count, double *result);

// `rsblas_dznrm2_64` on a batch given by strides.
rsblas_status rsblas_dznrm2_strided_batched_64(rsblas_handle handle, int64_t n,
    const rsblas_double_complex *x, int64_t incx, int64_t stride_x, int64_t batch_count,
    double *result);

// The sum of |re| + |im| over x.
rsblas_status rsblas_sasum(rsblas_handle handle, int32_t n, const float *x, int32_t incx,
    float *result);

// `rsblas_sasum` on a batch given by arrays of pointers.
rsblas_status rsblas_sasum_batched(rsblas_handle handle, int32_t n, const float *const *x,
    int32_t incx, int32_t batch_count, float *result);

// `rsblas_sasum` on a batch given by strides.
rsblas_status rsblas_sasum_strided_batched(rsblas_handle handle, int32_t n, const float *x,
    int32_t incx, int64_t stride_x, int32_t batch_count, float *result);

// The sum of |re| + |im| over x.
// Sizes and steps are 64-bit.
rsblas_status rsblas_sasum_64(rsblas_handle handle, int64_t n, const float *x, int64_t incx,
    float *result);

// `rsblas_sasum_64` on a batch given by arrays of pointers.
rsblas_status rsblas_sasum_batched_64(rsblas_handle handle, int64_t n, const float *const *x,
    int64_t incx, int64_t batch_count, float *result);

// `rsblas_sasum_64` on a batch given by strides.
rsblas_status rsblas_sasum_strided_batched_64(rsblas_handle handle, int64_t n, const float *x,
    int64_t incx, int64_t stride_x, int64_t batch_count, float *result);

// The sum of |re| + |im| over x.
rsblas_status rsblas_dasum(rsblas_handle handle, int32_t n, const double *x, int32_t incx,
    double *result);

// `rsblas_dasum` on a batch given by arrays of pointers.
rsblas_status rsblas_dasum_batched(rsblas_handle handle, int32_t n, const double *const *x,
    int32_t incx, int32_t batch_count, double *result);

// `rsblas_dasum` on a batch given by strides.
rsblas_status rsblas_dasum_strided_batched(rsblas_handle handle, int32_t n, const double *x,
    int32_t incx, int64_t stride_x, int32_t batch_count, double *result);

// The sum of |re| + |im| over x.
// Sizes and steps are 64-bit.
rsblas_status rsblas_dasum_64(rsblas_handle handle, int64_t n, const double *x, int64_t incx,
    double *result);

// `rsblas_dasum_64` on a batch given by arrays of pointers.
rsblas_status rsblas_dasum_batched_64(rsblas_handle handle, int64_t n, const double *const *x,
    int64_t incx, int64_t batch_count, double *result);

// `rsblas_dasum_64` on a batch given by strides.
rsblas_status rsblas_dasum_strided_batched_64(rsblas_handle handle, int64_t n, const double *x,
    int64_t incx, int64_t stride_x, int64_t batch_count, double *result);

// The sum of |re| + |im| over x.
rsblas_status rsblas_scasum(rsblas_handle handle, int32_t n, const rsblas_float_complex *x,
    int32_t incx, float *result);

// `rsblas_scasum` on a batch given by arrays of pointers.
rsblas_status rsblas_scasum_batched(rsblas_handle handle, int32_t n,
    const rsblas_float_complex *const *x, int32_t incx, int32_t batch_count, float *result);

// `rsblas_scasum` on a batch given by strides.
rsblas_status rsblas_scasum_strided_batched(rsblas_handle handle, int32_t n,
    const rsblas_float_complex *x, int32_t incx, int64_t stride_x, int32_t batch_count,
    float *result);

// The sum of |re| + |im| over x.
// Sizes and steps are 64-bit.
rsblas_status rsblas_scasum_64(rsblas_handle handle, int64_t n, const rsblas_float_complex *x,
    int64_t incx, float *result);

// `rsblas_scasum_64` on a batch given by arrays of pointers.
rsblas_status rsblas_scasum_batched_64(rsblas_handle handle, int64_t n,
    const rsblas_float_complex *const *x, int64_t incx, int64_t batch_count, float *result);

// `rsblas_scasum_64` on a batch given by strides.
rsblas_status rsblas_scasum_strided_batched_64(rsblas_handle handle, int64_t n,
    const rsblas_float_complex *x, int64_t incx, int64_t stride_x, int64_t batch_count,
    float *result);

// The sum of |re| + |im| over x.
rsblas_status rsblas_dzasum(rsblas_handle handle, int32_t n, const rsblas_double_complex *x,
    int32_t incx, double *result);

// `rsblas_dzasum` on a batch given by arrays of pointers.
rsblas_status rsblas_dzasum_batched(rsblas_handle handle, int32_t n,
    const rsblas_double_complex *const *x, int32_t incx, int32_t batch_count, double *result);

// `rsblas_dzasum` on a batch given by strides.
rsblas_status rsblas_dzasum_strided_batched(rsblas_handle handle, int32_t n,
    const rsblas_double_complex *x, int32_t incx, int64_t stride_x, int32_t batch_count,
    double *result);

// The sum of |re| + |im| over x.
// Sizes and steps are 64-bit.
rsblas_status rsblas_dzasum_64(rsblas_handle handle, int64_t n, const rsblas_double_complex *x,
    int64_t incx, double *result);

// `rsblas_dzasum_64` on a batch given by arrays of pointers.
rsblas_status rsblas_dzasum_batched_64(rsblas_handle handle, int64_t n,
    const rsblas_double_complex *const *x, int64_t incx, int64_t batch_count, double *result);

// `rsblas_dzasum_64` on a batch given by strides.
rsblas_status rsblas_dzasum_strided_batched_64(rsblas_handle handle, int64_t n,
    const rsblas_double_complex *x, int64_t incx, int64_t stride_x, int64_t batch_count,
    double *result);

// The first index of the largest |re| + |im| in x: from 1, but in CBLAS from 0.
rsblas_status rsblas_isamax(rsblas_handle handle, int32_t n, const float *x, int32_t incx,
    int32_t *result);

// `rsblas_isamax` on a batch given by arrays of pointers.
rsblas_status rsblas_isamax_batched(rsblas_handle handle, int32_t n, const float *const *x,
    int32_t incx, int32_t batch_count, int32_t *result);

// `rsblas_isamax` on a batch given by strides.
rsblas_status rsblas_isamax_strided_batched(rsblas_handle handle, int32_t n, const float *x,
    int32_t incx, int64_t stride_x, int32_t batch_count, int32_t *result);

// The first index of the largest |re| + |im| in x: from 1, but in CBLAS from 0.
// Sizes and steps are 64-bit.
rsblas_status rsblas_isamax_64(rsblas_handle handle, int64_t n, const float *x, int64_t incx,
    int64_t *result);

// `rsblas_isamax_64` on a batch given by arrays of pointers.
rsblas_status rsblas_isamax_batched_64(rsblas_handle handle, int64_t n, const float *const *x,
    int64_t incx, int64_t batch_count, int64_t *result);

// `rsblas_isamax_64` on a batch given by strides.
rsblas_status rsblas_isamax_strided_batched_64(rsblas_handle handle, int64_t n, const float *x,
    int64_t incx, int64_t stride_x, int64_t batch_count, int64_t *result);

// The first index of the largest |re| + |im| in x: from 1, but in CBLAS from 0.
rsblas_status rsblas_idamax(rsblas_handle handle, int32_t n, const double *x, int32_t incx,
    int32_t *result);

// `rsblas_idamax` on a batch given by arrays of pointers.
rsblas_status rsblas_idamax_batched(rsblas_handle handle, int32_t n, const double *const *x,
    int32_t incx, int32_t batch_count, int32_t *result);

// `rsblas_idamax` on a batch given by strides.
rsblas_status rsblas_idamax_strided_batched(rsblas_handle handle, int32_t n, const double *x,
    int32_t incx, int64_t stride_x, int32_t batch_count, int32_t *result);

// The first index of the largest |re| + |im| in x: from 1, but in CBLAS from 0.
// Sizes and steps are 64-bit.
rsblas_status rsblas_idamax_64(rsblas_handle handle, int64_t n, const double *x, int64_t incx,
    int64_t *result);

// `rsblas_idamax_64` on a batch given by arrays of pointers.
rsblas_status rsblas_idamax_batched_64(rsblas_handle handle, int64_t n, const double *const *x,
    int64_t incx, int64_t batch_count, int64_t *result);

// `rsblas_idamax_64` on a batch given by strides.
rsblas_status rsblas_idamax_strided_batched_64(rsblas_handle handle, int64_t n, const double *x,
    int64_t incx, int64_t stride_x, int64_t batch_count, int64_t *result);

// The first index of the largest |re| + |im| in x: from 1, but in CBLAS from 0.
rsblas_status rsblas_icamax(rsblas_handle handle, int32_t n, const rsblas_float_complex *x,
    int32_t incx, int32_t *result);

// `rsblas_icamax` on a batch given by arrays of pointers.
rsblas_status rsblas_icamax_batched(rsblas_handle handle, int32_t n,
    const rsblas_float_complex *const *x, int32_t incx, int32_t batch_count, int32_t *result);

// `rsblas_icamax` on a batch given by strides.
rsblas_status rsblas_icamax_strided_batched(rsblas_handle handle, int32_t n,
    const rsblas_float_complex *x, int32_t incx, int64_t stride_x, int32_t batch_count,
    int32_t *result);

// The first index of the largest |re| + |im| in x: from 1, but in CBLAS from 0.
// Sizes and steps are 64-bit.
rsblas_status rsblas_icamax_64(rsblas_handle handle, int64_t n, const rsblas_float_complex *x,
    int64_t incx, int64_t *result);

// `rsblas_icamax_64` on a batch given by arrays of pointers.
rsblas_status rsblas_icamax_batched_64(rsblas_handle handle, int64_t n,
    const rsblas_float_complex *const *x, int64_t incx, int64_t batch_count, int64_t *result);

// `rsblas_icamax_64` on a batch given by strides.
rsblas_status rsblas_icamax_strided_batched_64(rsblas_handle handle, int64_t n,
    const rsblas_float_complex *x, int64_t incx, int64_t stride_x, int64_t batch_count,
    int64_t *result);

// The first index of the largest |re| + |im| in x: from 1, but in CBLAS from 0.
rsblas_status rsblas_izamax(rsblas_handle handle, int32_t n, const rsblas_double_complex *x,
    int32_t incx, int32_t *result);

// `rsblas_izamax` on a batch given by arrays of pointers.
rsblas_status rsblas_izamax_batched(rsblas_handle handle, int32_t n,
    const rsblas_double_complex *const *x, int32_t incx, int32_t batch_count, int32_t *result);

// `rsblas_izamax` on a batch given by strides.
rsblas_status rsblas_izamax_strided_batched(rsblas_handle handle, int32_t n,
    const rsblas_double_complex *x, int32_t incx, int64_t stride_x, int32_t batch_count,
    int32_t *result);

// The first index of the largest |re| + |im| in x: from 1, but in CBLAS from 0.
// Sizes and steps are 64-bit.
rsblas_status rsblas_izamax_64(rsblas_handle handle, int64_t n, const rsblas_double_complex *x,
    int64_t incx, int64_t *result);

// `rsblas_izamax_64` on a batch given by arrays of pointers.
rsblas_status rsblas_izamax_batched_64(rsblas_handle handle, int64_t n,
    const rsblas_double_complex *const *x, int64_t incx, int64_t batch_count, int64_t *result);

// `rsblas_izamax_64` on a batch given by strides.
rsblas_status rsblas_izamax_strided_batched_64(rsblas_handle handle, int64_t n,
    const rsblas_double_complex *x, int64_t incx, int64_t stride_x, int64_t batch_count,
    int64_t *result);

// The first index of the smallest |re| + |im| in x: from 1, but in CBLAS from 0.
rsblas_status rsblas_isamin(rsblas_handle handle, int32_t n, const float *x, int32_t incx,
    int32_t *result);

// `rsblas_isamin` on a batch given by arrays of pointers.
rsblas_status rsblas_isamin_batched(rsblas_handle handle, int32_t n, const float *const *x,
    int32_t incx, int32_t batch_count, int32_t *result);

// `rsblas_isamin` on a batch given by strides.
rsblas_status rsblas_isamin_strided_batched(rsblas_handle handle, int32_t n, const float *x,
    int32_t incx, int64_t stride_x, int32_t batch_count, int32_t *result);

// The first index of the smallest |re| + |im| in x: from 1, but in CBLAS from 0.
// Sizes and steps are 64-bit.
rsblas_status rsblas_isamin_64(rsblas_handle handle, int64_t n, const float *x, int64_t incx,
    int64_t *result);

// `rsblas_isamin_64` on a batch given by arrays of pointers.
rsblas_status rsblas_isamin_batched_64(rsblas_handle handle, int64_t n, const float *const *x,
    int64_t incx, int64_t batch_count, int64_t *result);

// `rsblas_isamin_64` on a batch given by strides.
rsblas_status rsblas_isamin_strided_batched_64(rsblas_handle handle, int64_t n, const float *x,
    int64_t incx, int64_t stride_x, int64_t batch_count, int64_t *result);

// The first index of the smallest |re| + |im| in x: from 1, but in CBLAS from 0.
rsblas_status rsblas_idamin(rsblas_handle handle, int32_t n, const double *x, int32_t incx,
    int32_t *result);

// `rsblas_idamin` on a batch given by arrays of pointers.
rsblas_status rsblas_idamin_batched(rsblas_handle handle, int32_t n, const double *const *x,
    int32_t incx, int32_t batch_count, int32_t *result);

// `rsblas_idamin` on a batch given by strides.
rsblas_status rsblas_idamin_strided_batched(rsblas_handle handle, int32_t n, const double *x,
    int32_t incx, int64_t stride_x, int32_t batch_count, int32_t *result);

// The first index of the smallest |re| + |im| in x: from 1, but in CBLAS from 0.
// Sizes and steps are 64-bit.
rsblas_status rsblas_idamin_64(rsblas_handle handle, int64_t n, const double *x, int64_t incx,
    int64_t *result);

// `rsblas_idamin_64` on a batch given by arrays of pointers.
rsblas_status rsblas_idamin_batched_64(rsblas_handle handle, int64_t n, const double *const *x,
    int64_t incx, int64_t batch_count, int64_t *result);

// `rsblas_idamin_64` on a batch given by strides.
rsblas_status rsblas_idamin_strided_batched_64(rsblas_handle handle, int64_t n, const double *x,
    int64_t incx, int64_t stride_x, int64_t batch_count, int64_t *result);

// The first index of the smallest |re| + |im| in x: from 1, but in CBLAS from 0.
rsblas_status rsblas_icamin(rsblas_handle handle, int32_t n, const rsblas_float_complex *x,
    int32_t incx, int32_t *result);

// `rsblas_icamin` on a batch given by arrays of pointers.
rsblas_status rsblas_icamin_batched(rsblas_handle handle, int32_t n,
    const rsblas_float_complex *const *x, int32_t incx, int32_t batch_count, int32_t *result);

// `rsblas_icamin` on a batch given by strides.
rsblas_status rsblas_icamin_strided_batched(rsblas_handle handle, int32_t n,
    const rsblas_float_complex *x, int32_t incx, int64_t stride_x, int32_t batch_count,
    int32_t *result);

// The first index of the smallest |re| + |im| in x: from 1, but in CBLAS from 0.
// Sizes and steps are 64-bit.
rsblas_status rsblas_icamin_64(rsblas_handle handle, int64_t n, const rsblas_float_complex *x,
    int64_t incx, int64_t *result);

// `rsblas_icamin_64` on a batch given by arrays of pointers.
rsblas_status rsblas_icamin_batched_64(rsblas_handle handle, int64_t n,
    const rsblas_float_complex *const *x, int64_t incx, int64_t batch_count, int64_t *result);

// `rsblas_icamin_64` on a batch given by strides.
rsblas_status rsblas_icamin_strided_batched_64(rsblas_handle handle, int64_t n,
    const rsblas_float_complex *x, int64_t incx, int64_t stride_x, int64_t batch_count,
    int64_t *result);

// The first index of the smallest |re| + |im| in x: from 1, but in CBLAS from 0.
rsblas_status rsblas_izamin(rsblas_handle handle, int32_t n, const rsblas_double_complex *x,
    int32_t incx, int32_t *result);

// `rsblas_izamin` on a batch given by arrays of pointers.
rsblas_status rsblas_izamin_batched(rsblas_handle handle, int32_t n,
    const rsblas_double_complex *const *x, int32_t incx, int32_t batch_count, int32_t *result);

// `rsblas_izamin` on a batch given by strides.
rsblas_status rsblas_izamin_strided_batched(rsblas_handle handle, int32_t n,
    const rsblas_double_complex *x, int32_t incx, int64_t stride_x, int32_t batch_count,
    int32_t *result);

// The first index of the smallest |re| + |im| in x: from 1, but in CBLAS from 0.
// Sizes and steps are 64-bit.
rsblas_status rsblas_izamin_64(rsblas_handle handle, int64_t n, const rsblas_double_complex *x,
    int64_t incx, int64_t *result);

// `rsblas_izamin_64` on a batch given by arrays of pointers.
rsblas_status rsblas_izamin_batched_64(rsblas_handle handle, int64_t n,
    const rsblas_double_complex *const *x, int64_t incx, int64_t batch_count, int64_t *result);

// `rsblas_izamin_64` on a batch given by strides.
rsblas_status rsblas_izamin_strided_batched_64(rsblas_handle handle, int64_t n,
    const rsblas_double_complex *x, int64_t incx, int64_t stride_x, int64_t batch_count,
    int64_t *result);

// Applies a plane rotation: x, y = c x + s y, c y - s x.
rsblas_status rsblas_srot(rsblas_handle handle, int32_t n, float *x, int32_t incx, float *y,
    int32_t incy, const float *c, const float *s);

// `rsblas_srot` on a batch given by arrays of pointers.
rsblas_status rsblas_srot_batched(rsblas_handle handle, int32_t n, float *const *x, int32_t incx,
    float *const *y, int32_t incy, const float *c, const float *s, int32_t batch_count);

// `rsblas_srot` on a batch given by strides.
rsblas_status rsblas_srot_strided_batched(rsblas_handle handle, int32_t n, float *x, int32_t incx,
    int64_t stride_x, float *y, int32_t incy, int64_t stride_y, const float *c, const float *s,
    int32_t batch_count);

// Applies a plane rotation: x, y = c x + s y, c y - s x.
// Sizes and steps are 64-bit.
rsblas_status rsblas_srot_64(rsblas_handle handle, int64_t n, float *x, int64_t incx, float *y,
    int64_t incy, const float *c, const float *s);

// `rsblas_srot_64` on a batch given by arrays of pointers.
rsblas_status rsblas_srot_batched_64(rsblas_handle handle, int64_t n, float *const *x, int64_t incx,
    float *const *y, int64_t incy, const float *c, const float *s, int64_t batch_count);

// `rsblas_srot_64` on a batch given by strides.
rsblas_status rsblas_srot_strided_batched_64(rsblas_handle handle, int64_t n, float *x,
    int64_t incx, int64_t stride_x, float *y, int64_t incy, int64_t stride_y, const float *c,
    const float *s, int64_t batch_count);

// Applies a plane rotation: x, y = c x + s y, c y - s x.
rsblas_status rsblas_drot(rsblas_handle handle, int32_t n, double *x, int32_t incx, double *y,
    int32_t incy, const double *c, const double *s);

// `rsblas_drot` on a batch given by arrays of pointers.
rsblas_status rsblas_drot_batched(rsblas_handle handle, int32_t n, double *const *x, int32_t incx,
    double *const *y, int32_t incy, const double *c, const double *s, int32_t batch_count);

// `rsblas_drot` on a batch given by strides.
rsblas_status rsblas_drot_strided_batched(rsblas_handle handle, int32_t n, double *x, int32_t incx,
    int64_t stride_x, double *y, int32_t incy, int64_t stride_y, const double *c, const double *s,
    int32_t batch_count);

// Applies a plane rotation: x, y = c x + s y, c y - s x.
// Sizes and steps are 64-bit.
rsblas_status rsblas_drot_64(rsblas_handle handle, int64_t n, double *x, int64_t incx, double *y,
    int64_t incy, const double *c, const double *s);

// `rsblas_drot_64` on a batch given by arrays of pointers.
rsblas_status rsblas_drot_batched_64(rsblas_handle handle, int64_t n, double *const *x,
    int64_t incx, double *const *y, int64_t incy, const double *c, const double *s,
    int64_t batch_count);

// `rsblas_drot_64` on a batch given by strides.
rsblas_status rsblas_drot_strided_batched_64(rsblas_handle handle, int64_t n, double *x,
    int64_t incx, int64_t stride_x, double *y, int64_t incy, int64_t stride_y, const double *c,
    const double *s, int64_t batch_count);

// Applies a plane rotation: x, y = c x + s y, c y - s x.
rsblas_status rsblas_csrot(rsblas_handle handle, int32_t n, rsblas_float_complex *x, int32_t incx,
    rsblas_float_complex *y, int32_t incy, const float *c, const float *s);

// `rsblas_csrot` on a batch given by arrays of pointers.
rsblas_status rsblas_csrot_batched(rsblas_handle handle, int32_t n, rsblas_float_complex *const *x,
    int32_t incx, rsblas_float_complex *const *y, int32_t incy, const float *c, const float *s,
    int32_t batch_count);

// `rsblas_csrot` on a batch given by strides.
rsblas_status rsblas_csrot_strided_batched(rsblas_handle handle, int32_t n, rsblas_float_complex *x,
    int32_t incx, int64_t stride_x, rsblas_float_complex *y, int32_t incy, int64_t stride_y,
    const float *c, const float *s, int32_t batch_count);

// Applies a plane rotation: x, y = c x + s y, c y - s x.
// Sizes and steps are 64-bit.
rsblas_status rsblas_csrot_64(rsblas_handle handle, int64_t n, rsblas_float_complex *x,
    int64_t incx, rsblas_float_complex *y, int64_t incy, const float *c, const float *s);

// `rsblas_csrot_64` on a batch given by arrays of pointers.
rsblas_status rsblas_csrot_batched_64(rsblas_handle handle, int64_t n,
    rsblas_float_complex *const *x, int64_t incx, rsblas_float_complex *const *y, int64_t incy,
    const float *c, const float *s, int64_t batch_count);

// `rsblas_csrot_64` on a batch given by strides.
rsblas_status rsblas_csrot_strided_batched_64(rsblas_handle handle, int64_t n,
    rsblas_float_complex *x, int64_t incx, int64_t stride_x, rsblas_float_complex *y, int64_t incy,
    int64_t stride_y, const float *c, const float *s, int64_t batch_count);

// Applies a plane rotation: x, y = c x + s y, c y - s x.
rsblas_status rsblas_zdrot(rsblas_handle handle, int32_t n, rsblas_double_complex *x, int32_t incx,
    rsblas_double_complex *y, int32_t incy, const double *c, const double *s);

// `rsblas_zdrot` on a batch given by arrays of pointers.
rsblas_status rsblas_zdrot_batched(rsblas_handle handle, int32_t n, rsblas_double_complex *const *x,
    int32_t incx, rsblas_double_complex *const *y, int32_t incy, const double *c, const double *s,
    int32_t batch_count);

// `rsblas_zdrot` on a batch given by strides.
rsblas_status rsblas_zdrot_strided_batched(rsblas_handle handle, int32_t n,
    rsblas_double_complex *x, int32_t incx, int64_t stride_x, rsblas_double_complex *y,
    int32_t incy, int64_t stride_y, const double *c, const double *s, int32_t batch_count);

// Applies a plane rotation: x, y = c x + s y, c y - s x.
// Sizes and steps are 64-bit.
rsblas_status rsblas_zdrot_64(rsblas_handle handle, int64_t n, rsblas_double_complex *x,
    int64_t incx, rsblas_double_complex *y, int64_t incy, const double *c, const double *s);

// `rsblas_zdrot_64` on a batch given by arrays of pointers.
rsblas_status rsblas_zdrot_batched_64(rsblas_handle handle, int64_t n,
    rsblas_double_complex *const *x, int64_t incx, rsblas_double_complex *const *y, int64_t incy,
    const double *c, const double *s, int64_t batch_count);

// `rsblas_zdrot_64` on a batch given by strides.
rsblas_status rsblas_zdrot_strided_batched_64(rsblas_handle handle, int64_t n,
    rsblas_double_complex *x, int64_t incx, int64_t stride_x, rsblas_double_complex *y,
    int64_t incy, int64_t stride_y, const double *c, const double *s, int64_t batch_count);

// Applies a plane rotation: x, y = c x + s y, c y - conj(s) x.
rsblas_status rsblas_crot(rsblas_handle handle, int32_t n, rsblas_float_complex *x, int32_t incx,
    rsblas_float_complex *y, int32_t incy, const float *c, const rsblas_float_complex *s);

// `rsblas_crot` on a batch given by arrays of pointers.
rsblas_status rsblas_crot_batched(rsblas_handle handle, int32_t n, rsblas_float_complex *const *x,
    int32_t incx, rsblas_float_complex *const *y, int32_t incy, const float *c,
    const rsblas_float_complex *s, int32_t batch_count);

// `rsblas_crot` on a batch given by strides.
rsblas_status rsblas_crot_strided_batched(rsblas_handle handle, int32_t n, rsblas_float_complex *x,
    int32_t incx, int64_t stride_x, rsblas_float_complex *y, int32_t incy, int64_t stride_y,
    const float *c, const rsblas_float_complex *s, int32_t batch_count);

// Applies a plane rotation: x, y = c x + s y, c y - conj(s) x.
// Sizes and steps are 64-bit.
rsblas_status rsblas_crot_64(rsblas_handle handle, int64_t n, rsblas_float_complex *x, int64_t incx,
    rsblas_float_complex *y, int64_t incy, const float *c, const rsblas_float_complex *s);

// `rsblas_crot_64` on a batch given by arrays of pointers.
rsblas_status rsblas_crot_batched_64(rsblas_handle handle, int64_t n,
    rsblas_float_complex *const *x, int64_t incx, rsblas_float_complex *const *y, int64_t incy,
    const float *c, const rsblas_float_complex *s, int64_t batch_count);

// `rsblas_crot_64` on a batch given by strides.
rsblas_status rsblas_crot_strided_batched_64(rsblas_handle handle, int64_t n,
    rsblas_float_complex *x, int64_t incx, int64_t stride_x, rsblas_float_complex *y, int64_t incy,
    int64_t stride_y, const float *c, const rsblas_float_complex *s, int64_t batch_count);

// Applies a plane rotation: x, y = c x + s y, c y - conj(s) x.
rsblas_status rsblas_zrot(rsblas_handle handle, int32_t n, rsblas_double_complex *x, int32_t incx,
    rsblas_double_complex *y, int32_t incy, const double *c, const rsblas_double_complex *s);

// `rsblas_zrot` on a batch given by arrays of pointers.
rsblas_status rsblas_zrot_batched(rsblas_handle handle, int32_t n, rsblas_double_complex *const *x,
    int32_t incx, rsblas_double_complex *const *y, int32_t incy, const double *c,
    const rsblas_double_complex *s, int32_t batch_count);

// `rsblas_zrot` on a batch given by strides.
rsblas_status rsblas_zrot_strided_batched(rsblas_handle handle, int32_t n, rsblas_double_complex *x,
    int32_t incx, int64_t stride_x, rsblas_double_complex *y, int32_t incy, int64_t stride_y,
    const double *c, const rsblas_double_complex *s, int32_t batch_count);

// Applies a plane rotation: x, y = c x + s y, c y - conj(s) x.
// Sizes and steps are 64-bit.
rsblas_status rsblas_zrot_64(rsblas_handle handle, int64_t n, rsblas_double_complex *x,
    int64_t incx, rsblas_double_complex *y, int64_t incy, const double *c,
    const rsblas_double_complex *s);

// `rsblas_zrot_64` on a batch given by arrays of pointers.
rsblas_status rsblas_zrot_batched_64(rsblas_handle handle, int64_t n,
    rsblas_double_complex *const *x, int64_t incx, rsblas_double_complex *const *y, int64_t incy,
    const double *c, const rsblas_double_complex *s, int64_t batch_count);

// `rsblas_zrot_64` on a batch given by strides.
rsblas_status rsblas_zrot_strided_batched_64(rsblas_handle handle, int64_t n,
    rsblas_double_complex *x, int64_t incx, int64_t stride_x, rsblas_double_complex *y,
    int64_t incy, int64_t stride_y, const double *c, const rsblas_double_complex *s,
    int64_t batch_count);

// Finds the rotation c, s that takes (a, b) to (r, 0), and stores r in a.
rsblas_status rsblas_srotg(rsblas_handle handle, float *a, float *b, float *c, float *s);

// `rsblas_srotg` on a batch given by arrays of pointers.
rsblas_status rsblas_srotg_batched(rsblas_handle handle, float *const *a, float *const *b,
    float *const *c, float *const *s, int32_t batch_count);

// `rsblas_srotg` on a batch given by strides.
rsblas_status rsblas_srotg_strided_batched(rsblas_handle handle, float *a, int64_t stride_a,
    float *b, int64_t stride_b, float *c, int64_t stride_c, float *s, int64_t stride_s,
    int32_t batch_count);

// Finds the rotation c, s that takes (a, b) to (r, 0), and stores r in a.
// Sizes and steps are 64-bit.
rsblas_status rsblas_srotg_64(rsblas_handle handle, float *a, float *b, float *c, float *s);

// `rsblas_srotg_64` on a batch given by arrays of pointers.
rsblas_status rsblas_srotg_batched_64(rsblas_handle handle, float *const *a, float *const *b,
    float *const *c, float *const *s, int64_t batch_count);

// `rsblas_srotg_64` on a batch given by strides.
rsblas_status rsblas_srotg_strided_batched_64(rsblas_handle handle, float *a, int64_t stride_a,
    float *b, int64_t stride_b, float *c, int64_t stride_c, float *s, int64_t stride_s,
    int64_t batch_count);

// Finds the rotation c, s that takes (a, b) to (r, 0), and stores r in a.
rsblas_status rsblas_drotg(rsblas_handle handle, double *a, double *b, double *c, double *s);

// `rsblas_drotg` on a batch given by arrays of pointers.
rsblas_status rsblas_drotg_batched(rsblas_handle handle, double *const *a, double *const *b,
    double *const *c, double *const *s, int32_t batch_count);

// `rsblas_drotg` on a batch given by strides.
rsblas_status rsblas_drotg_strided_batched(rsblas_handle handle, double *a, int64_t stride_a,
    double *b, int64_t stride_b, double *c, int64_t stride_c, double *s, int64_t stride_s,
    int32_t batch_count);

// Finds the rotation c, s that takes (a, b) to (r, 0), and stores r in a.
// Sizes and steps are 64-bit.
rsblas_status rsblas_drotg_64(rsblas_handle handle, double *a, double *b, double *c, double *s);

// `rsblas_drotg_64` on a batch given by arrays of pointers.
rsblas_status rsblas_drotg_batched_64(rsblas_handle handle, double *const *a, double *const *b,
    double *const *c, double *const *s, int64_t batch_count);

// `rsblas_drotg_64` on a batch given by strides.
rsblas_status rsblas_drotg_strided_batched_64(rsblas_handle handle, double *a, int64_t stride_a,
    double *b, int64_t stride_b, double *c, int64_t stride_c, double *s, int64_t stride_s,
    int64_t batch_count);

// Finds the rotation c, s that takes (a, b) to (r, 0), and stores r in a.
rsblas_status rsblas_crotg(rsblas_handle handle, rsblas_float_complex *a, rsblas_float_complex *b,
    float *c, rsblas_float_complex *s);

// `rsblas_crotg` on a batch given by arrays of pointers.
rsblas_status rsblas_crotg_batched(rsblas_handle handle, rsblas_float_complex *const *a,
    rsblas_float_complex *const *b, float *const *c, rsblas_float_complex *const *s,
    int32_t batch_count);

// `rsblas_crotg` on a batch given by strides.
rsblas_status rsblas_crotg_strided_batched(rsblas_handle handle, rsblas_float_complex *a,
    int64_t stride_a, rsblas_float_complex *b, int64_t stride_b, float *c, int64_t stride_c,
    rsblas_float_complex *s, int64_t stride_s, int32_t batch_count);

// Finds the rotation c, s that takes (a, b) to (r, 0), and stores r in a.
// Sizes and steps are 64-bit.
rsblas_status rsblas_crotg_64(rsblas_handle handle, rsblas_float_complex *a,
    rsblas_float_complex *b, float *c, rsblas_float_complex *s);

// `rsblas_crotg_64` on a batch given by arrays of pointers.
rsblas_status rsblas_crotg_batched_64(rsblas_handle handle, rsblas_float_complex *const *a,
    rsblas_float_complex *const *b, float *const *c, rsblas_float_complex *const *s,
    int64_t batch_count);

// `rsblas_crotg_64` on a batch given by strides.
rsblas_status rsblas_crotg_strided_batched_64(rsblas_handle handle, rsblas_float_complex *a,
    int64_t stride_a, rsblas_float_complex *b, int64_t stride_b, float *c, int64_t stride_c,
    rsblas_float_complex *s, int64_t stride_s, int64_t batch_count);

// Finds the rotation c, s that takes (a, b) to (r, 0), and stores r in a.
rsblas_status rsblas_zrotg(rsblas_handle handle, rsblas_double_complex *a, rsblas_double_complex *b,
    double *c, rsblas_double_complex *s);

// `rsblas_zrotg` on a batch given by arrays of pointers.
rsblas_status rsblas_zrotg_batched(rsblas_handle handle, rsblas_double_complex *const *a,
    rsblas_double_complex *const *b, double *const *c, rsblas_double_complex *const *s,
    int32_t batch_count);

// `rsblas_zrotg` on a batch given by strides.
rsblas_status rsblas_zrotg_strided_batched(rsblas_handle handle, rsblas_double_complex *a,
    int64_t stride_a, rsblas_double_complex *b, int64_t stride_b, double *c, int64_t stride_c,
    rsblas_double_complex *s, int64_t stride_s, int32_t batch_count);

// Finds the rotation c, s that takes (a, b) to (r, 0), and stores r in a.
// Sizes and steps are 64-bit.
rsblas_status rsblas_zrotg_64(rsblas_handle handle, rsblas_double_complex *a,
    rsblas_double_complex *b, double *c, rsblas_double_complex *s);

// `rsblas_zrotg_64` on a batch given by arrays of pointers.
rsblas_status rsblas_zrotg_batched_64(rsblas_handle handle, rsblas_double_complex *const *a,
    rsblas_double_complex *const *b, double *const *c, rsblas_double_complex *const *s,
    int64_t batch_count);

// `rsblas_zrotg_64` on a batch given by strides.
rsblas_status rsblas_zrotg_strided_batched_64(rsblas_handle handle, rsblas_double_complex *a,
    int64_t stride_a, rsblas_double_complex *b, int64_t stride_b, double *c, int64_t stride_c,
    rsblas_double_complex *s, int64_t stride_s, int64_t batch_count);

// Applies to x and y the modified rotation that the five numbers of param describe.
rsblas_status rsblas_srotm(rsblas_handle handle, int32_t n, float *x, int32_t incx, float *y,
    int32_t incy, const float *param);

// `rsblas_srotm` on a batch given by arrays of pointers.
rsblas_status rsblas_srotm_batched(rsblas_handle handle, int32_t n, float *const *x, int32_t incx,
    float *const *y, int32_t incy, const float *const *param, int32_t batch_count);

// `rsblas_srotm` on a batch given by strides.
rsblas_status rsblas_srotm_strided_batched(rsblas_handle handle, int32_t n, float *x, int32_t incx,
    int64_t stride_x, float *y, int32_t incy, int64_t stride_y, const float *param,
    int64_t stride_param, int32_t batch_count);

// Applies to x and y the modified rotation that the five numbers of param describe.
// Sizes and steps are 64-bit.
rsblas_status rsblas_srotm_64(rsblas_handle handle, int64_t n, float *x, int64_t incx, float *y,
    int64_t incy, const float *param);

// `rsblas_srotm_64` on a batch given by arrays of pointers.
rsblas_status rsblas_srotm_batched_64(rsblas_handle handle, int64_t n, float *const *x,
    int64_t incx, float *const *y, int64_t incy, const float *const *param, int64_t batch_count);

// `rsblas_srotm_64` on a batch given by strides.
rsblas_status rsblas_srotm_strided_batched_64(rsblas_handle handle, int64_t n, float *x,
    int64_t incx, int64_t stride_x, float *y, int64_t incy, int64_t stride_y, const float *param,
    int64_t stride_param, int64_t batch_count);

// Applies to x and y the modified rotation that the five numbers of param describe.
rsblas_status rsblas_drotm(rsblas_handle handle, int32_t n, double *x, int32_t incx, double *y,
    int32_t incy, const double *param);

// `rsblas_drotm` on a batch given by arrays of pointers.
rsblas_status rsblas_drotm_batched(rsblas_handle handle, int32_t n, double *const *x, int32_t incx,
    double *const *y, int32_t incy, const double *const *param, int32_t batch_count);

// `rsblas_drotm` on a batch given by strides.
rsblas_status rsblas_drotm_strided_batched(rsblas_handle handle, int32_t n, double *x, int32_t incx,
    int64_t stride_x, double *y, int32_t incy, int64_t stride_y, const double *param,
    int64_t stride_param, int32_t batch_count);

// Applies to x and y the modified rotation that the five numbers of param describe.
// Sizes and steps are 64-bit.
rsblas_status rsblas_drotm_64(rsblas_handle handle, int64_t n, double *x, int64_t incx, double *y,
    int64_t incy, const double *param);

// `rsblas_drotm_64` on a batch given by arrays of pointers.
rsblas_status rsblas_drotm_batched_64(rsblas_handle handle, int64_t n, double *const *x,
    int64_t incx, double *const *y, int64_t incy, const double *const *param, int64_t batch_count);

// `rsblas_drotm_64` on a batch given by strides.
rsblas_status rsblas_drotm_strided_batched_64(rsblas_handle handle, int64_t n, double *x,
    int64_t incx, int64_t stride_x, double *y, int64_t incy, int64_t stride_y, const double *param,
    int64_t stride_param, int64_t batch_count);

// Finds the modified rotation that zeroes y1 under the weights d1 and d2.
rsblas_status rsblas_srotmg(rsblas_handle handle, float *d1, float *d2, float *x1, const float *y1,
    float *param);

// `rsblas_srotmg` on a batch given by arrays of pointers.
rsblas_status rsblas_srotmg_batched(rsblas_handle handle, float *const *d1, float *const *d2,
    float *const *x1, const float *const *y1, float *const *param, int32_t batch_count);

// `rsblas_srotmg` on a batch given by strides.
rsblas_status rsblas_srotmg_strided_batched(rsblas_handle handle, float *d1, int64_t stride_d1,
    float *d2, int64_t stride_d2, float *x1, int64_t stride_x1, const float *y1, int64_t stride_y1,
    float *param, int64_t stride_param, int32_t batch_count);

// Finds the modified rotation that zeroes y1 under the weights d1 and d2.
// Sizes and steps are 64-bit.
rsblas_status rsblas_srotmg_64(rsblas_handle handle, float *d1, float *d2, float *x1,
    const float *y1, float *param);

// `rsblas_srotmg_64` on a batch given by arrays of pointers.
rsblas_status rsblas_srotmg_batched_64(rsblas_handle handle, float *const *d1, float *const *d2,
    float *const *x1, const float *const *y1, float *const *param, int64_t batch_count);

// `rsblas_srotmg_64` on a batch given by strides.
rsblas_status rsblas_srotmg_strided_batched_64(rsblas_handle handle, float *d1, int64_t stride_d1,
    float *d2, int64_t stride_d2, float *x1, int64_t stride_x1, const float *y1, int64_t stride_y1,
    float *param, int64_t stride_param, int64_t batch_count);

// Finds the modified rotation that zeroes y1 under the weights d1 and d2.
rsblas_status rsblas_drotmg(rsblas_handle handle, double *d1, double *d2, double *x1,
    const double *y1, double *param);

// `rsblas_drotmg` on a batch given by arrays of pointers.
rsblas_status rsblas_drotmg_batched(rsblas_handle handle, double *const *d1, double *const *d2,
    double *const *x1, const double *const *y1, double *const *param, int32_t batch_count);

// `rsblas_drotmg` on a batch given by strides.
rsblas_status rsblas_drotmg_strided_batched(rsblas_handle handle, double *d1, int64_t stride_d1,
    double *d2, int64_t stride_d2, double *x1, int64_t stride_x1, const double *y1,
    int64_t stride_y1, double *param, int64_t stride_param, int32_t batch_count);

// Finds the modified rotation that zeroes y1 under the weights d1 and d2.
// Sizes and steps are 64-bit.
rsblas_status rsblas_drotmg_64(rsblas_handle handle, double *d1, double *d2, double *x1,
    const double *y1, double *param);

// `rsblas_drotmg_64` on a batch given by arrays of pointers.
rsblas_status rsblas_drotmg_batched_64(rsblas_handle handle, double *const *d1, double *const *d2,
    double *const *x1, const double *const *y1, double *const *param, int64_t batch_count);

// `rsblas_drotmg_64` on a batch given by strides.
rsblas_status rsblas_drotmg_strided_batched_64(rsblas_handle handle, double *d1, int64_t stride_d1,
    double *d2, int64_t stride_d2, double *x1, int64_t stride_x1, const double *y1,
    int64_t stride_y1, double *param, int64_t stride_param, int64_t batch_count);

// y = alpha op(A) x + beta y, where A is m by n.
rsblas_status rsblas_sgemv(rsblas_handle handle, rsblas_operation trans, int32_t m, int32_t n,
    const float *alpha, const float *a, int32_t lda, const float *x, int32_t incx,
    const float *beta, float *y, int32_t incy);

// `rsblas_sgemv` on a batch given by arrays of pointers.
rsblas_status rsblas_sgemv_batched(rsblas_handle handle, rsblas_operation trans, int32_t m,
    int32_t n, const float *alpha, const float *const *a, int32_t lda, const float *const *x,
    int32_t incx, const float *beta, float *const *y, int32_t incy, int32_t batch_count);

// `rsblas_sgemv` on a batch given by strides.
rsblas_status rsblas_sgemv_strided_batched(rsblas_handle handle, rsblas_operation trans, int32_t m,
    int32_t n, const float *alpha, const float *a, int32_t lda, int64_t stride_a, const float *x,
    int32_t incx, int64_t stride_x, const float *beta, float *y, int32_t incy, int64_t stride_y,
    int32_t batch_count);

// y = alpha op(A) x + beta y, where A is m by n.
// Sizes and steps are 64-bit.
rsblas_status rsblas_sgemv_64(rsblas_handle handle, rsblas_operation trans, int64_t m, int64_t n,
    const float *alpha, const float *a, int64_t lda, const float *x, int64_t incx,
    const float *beta, float *y, int64_t incy);

// `rsblas_sgemv_64` on a batch given by arrays of pointers.
rsblas_status rsblas_sgemv_batched_64(rsblas_handle handle, rsblas_operation trans, int64_t m,
    int64_t n, const float *alpha, const float *const *a, int64_t lda, const float *const *x,
    int64_t incx, const float *beta, float *const *y, int64_t incy, int64_t batch_count);

// `rsblas_sgemv_64` on a batch given by strides.
rsblas_status rsblas_sgemv_strided_batched_64(rsblas_handle handle, rsblas_operation trans,
    int64_t m, int64_t n, const float *alpha, const float *a, int64_t lda, int64_t stride_a,
    const float *x, int64_t incx, int64_t stride_x, const float *beta, float *y, int64_t incy,
    int64_t stride_y, int64_t batch_count);

// y = alpha op(A) x + beta y, where A is m by n.
rsblas_status rsblas_dgemv(rsblas_handle handle, rsblas_operation trans, int32_t m, int32_t n,
    const double *alpha, const double *a, int32_t lda, const double *x, int32_t incx,
    const double *beta, double *y, int32_t incy);

// `rsblas_dgemv` on a batch given by arrays of pointers.
rsblas_status rsblas_dgemv_batched(rsblas_handle handle, rsblas_operation trans, int32_t m,
    int32_t n, const double *alpha, const double *const *a, int32_t lda, const double *const *x,
    int32_t incx, const double *beta, double *const *y, int32_t incy, int32_t batch_count);

// `rsblas_dgemv` on a batch given by strides.
rsblas_status rsblas_dgemv_strided_batched(rsblas_handle handle, rsblas_operation trans, int32_t m,
    int32_t n, const double *alpha, const double *a, int32_t lda, int64_t stride_a, const double *x,
    int32_t incx, int64_t stride_x, const double *beta, double *y, int32_t incy, int64_t stride_y,
    int32_t batch_count);

// y = alpha op(A) x + beta y, where A is m by n.
// Sizes and steps are 64-bit.
rsblas_status rsblas_dgemv_64(rsblas_handle handle, rsblas_operation trans, int64_t m, int64_t n,
    const double *alpha, const double *a, int64_t lda, const double *x, int64_t incx,
    const double *beta, double *y, int64_t incy);

// `rsblas_dgemv_64` on a batch given by arrays of pointers.
rsblas_status rsblas_dgemv_batched_64(rsblas_handle handle, rsblas_operation trans, int64_t m,
    int64_t n, const double *alpha, const double *const *a, int64_t lda, const double *const *x,
    int64_t incx, const double *beta, double *const *y, int64_t incy, int64_t batch_count);

// `rsblas_dgemv_64` on a batch given by strides.
rsblas_status rsblas_dgemv_strided_batched_64(rsblas_handle handle, rsblas_operation trans,
    int64_t m, int64_t n, const double *alpha, const double *a, int64_t lda, int64_t stride_a,
    const double *x, int64_t incx, int64_t stride_x, const double *beta, double *y, int64_t incy,
    int64_t stride_y, int64_t batch_count);

// y = alpha op(A) x + beta y, where A is m by n.
rsblas_status rsblas_cgemv(rsblas_handle handle, rsblas_operation trans, int32_t m, int32_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *a, int32_t lda,
    const rsblas_float_complex *x, int32_t incx, const rsblas_float_complex *beta,
    rsblas_float_complex *y, int32_t incy);

// `rsblas_cgemv` on a batch given by arrays of pointers.
rsblas_status rsblas_cgemv_batched(rsblas_handle handle, rsblas_operation trans, int32_t m,
    int32_t n, const rsblas_float_complex *alpha, const rsblas_float_complex *const *a, int32_t lda,
    const rsblas_float_complex *const *x, int32_t incx, const rsblas_float_complex *beta,
    rsblas_float_complex *const *y, int32_t incy, int32_t batch_count);

// `rsblas_cgemv` on a batch given by strides.
rsblas_status rsblas_cgemv_strided_batched(rsblas_handle handle, rsblas_operation trans, int32_t m,
    int32_t n, const rsblas_float_complex *alpha, const rsblas_float_complex *a, int32_t lda,
    int64_t stride_a, const rsblas_float_complex *x, int32_t incx, int64_t stride_x,
    const rsblas_float_complex *beta, rsblas_float_complex *y, int32_t incy, int64_t stride_y,
    int32_t batch_count);

// y = alpha op(A) x + beta y, where A is m by n.
// Sizes and steps are 64-bit.
rsblas_status rsblas_cgemv_64(rsblas_handle handle, rsblas_operation trans, int64_t m, int64_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *a, int64_t lda,
    const rsblas_float_complex *x, int64_t incx, const rsblas_float_complex *beta,
    rsblas_float_complex *y, int64_t incy);

// `rsblas_cgemv_64` on a batch given by arrays of pointers.
rsblas_status rsblas_cgemv_batched_64(rsblas_handle handle, rsblas_operation trans, int64_t m,
    int64_t n, const rsblas_float_complex *alpha, const rsblas_float_complex *const *a, int64_t lda,
    const rsblas_float_complex *const *x, int64_t incx, const rsblas_float_complex *beta,
    rsblas_float_complex *const *y, int64_t incy, int64_t batch_count);

// `rsblas_cgemv_64` on a batch given by strides.
rsblas_status rsblas_cgemv_strided_batched_64(rsblas_handle handle, rsblas_operation trans,
    int64_t m, int64_t n, const rsblas_float_complex *alpha, const rsblas_float_complex *a,
    int64_t lda, int64_t stride_a, const rsblas_float_complex *x, int64_t incx, int64_t stride_x,
    const rsblas_float_complex *beta, rsblas_float_complex *y, int64_t incy, int64_t stride_y,
    int64_t batch_count);

// y = alpha op(A) x + beta y, where A is m by n.
rsblas_status rsblas_zgemv(rsblas_handle handle, rsblas_operation trans, int32_t m, int32_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *a, int32_t lda,
    const rsblas_double_complex *x, int32_t incx, const rsblas_double_complex *beta,
    rsblas_double_complex *y, int32_t incy);

// `rsblas_zgemv` on a batch given by arrays of pointers.
rsblas_status rsblas_zgemv_batched(rsblas_handle handle, rsblas_operation trans, int32_t m,
    int32_t n, const rsblas_double_complex *alpha, const rsblas_double_complex *const *a,
    int32_t lda, const rsblas_double_complex *const *x, int32_t incx,
    const rsblas_double_complex *beta, rsblas_double_complex *const *y, int32_t incy,
    int32_t batch_count);

// `rsblas_zgemv` on a batch given by strides.
rsblas_status rsblas_zgemv_strided_batched(rsblas_handle handle, rsblas_operation trans, int32_t m,
    int32_t n, const rsblas_double_complex *alpha, const rsblas_double_complex *a, int32_t lda,
    int64_t stride_a, const rsblas_double_complex *x, int32_t incx, int64_t stride_x,
    const rsblas_double_complex *beta, rsblas_double_complex *y, int32_t incy, int64_t stride_y,
    int32_t batch_count);

// y = alpha op(A) x + beta y, where A is m by n.
// Sizes and steps are 64-bit.
rsblas_status rsblas_zgemv_64(rsblas_handle handle, rsblas_operation trans, int64_t m, int64_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *a, int64_t lda,
    const rsblas_double_complex *x, int64_t incx, const rsblas_double_complex *beta,
    rsblas_double_complex *y, int64_t incy);

// `rsblas_zgemv_64` on a batch given by arrays of pointers.
rsblas_status rsblas_zgemv_batched_64(rsblas_handle handle, rsblas_operation trans, int64_t m,
    int64_t n, const rsblas_double_complex *alpha, const rsblas_double_complex *const *a,
    int64_t lda, const rsblas_double_complex *const *x, int64_t incx,
    const rsblas_double_complex *beta, rsblas_double_complex *const *y, int64_t incy,
    int64_t batch_count);

// `rsblas_zgemv_64` on a batch given by strides.
rsblas_status rsblas_zgemv_strided_batched_64(rsblas_handle handle, rsblas_operation trans,
    int64_t m, int64_t n, const rsblas_double_complex *alpha, const rsblas_double_complex *a,
    int64_t lda, int64_t stride_a, const rsblas_double_complex *x, int64_t incx, int64_t stride_x,
    const rsblas_double_complex *beta, rsblas_double_complex *y, int64_t incy, int64_t stride_y,
    int64_t batch_count);

// y = alpha op(A) x + beta y, where A is an m by n band with kl diagonals below the main one and ku
// above.
rsblas_status rsblas_sgbmv(rsblas_handle handle, rsblas_operation trans, int32_t m, int32_t n,
    int32_t kl, int32_t ku, const float *alpha, const float *a, int32_t lda, const float *x,
    int32_t incx, const float *beta, float *y, int32_t incy);

// `rsblas_sgbmv` on a batch given by arrays of pointers.
rsblas_status rsblas_sgbmv_batched(rsblas_handle handle, rsblas_operation trans, int32_t m,
    int32_t n, int32_t kl, int32_t ku, const float *alpha, const float *const *a, int32_t lda,
    const float *const *x, int32_t incx, const float *beta, float *const *y, int32_t incy,
    int32_t batch_count);

// `rsblas_sgbmv` on a batch given by strides.
rsblas_status rsblas_sgbmv_strided_batched(rsblas_handle handle, rsblas_operation trans, int32_t m,
    int32_t n, int32_t kl, int32_t ku, const float *alpha, const float *a, int32_t lda,
    int64_t stride_a, const float *x, int32_t incx, int64_t stride_x, const float *beta, float *y,
    int32_t incy, int64_t stride_y, int32_t batch_count);

// y = alpha op(A) x + beta y, where A is an m by n band with kl diagonals below the main one and ku
// above.
// Sizes and steps are 64-bit.
rsblas_status rsblas_sgbmv_64(rsblas_handle handle, rsblas_operation trans, int64_t m, int64_t n,
    int64_t kl, int64_t ku, const float *alpha, const float *a, int64_t lda, const float *x,
    int64_t incx, const float *beta, float *y, int64_t incy);

// `rsblas_sgbmv_64` on a batch given by arrays of pointers.
rsblas_status rsblas_sgbmv_batched_64(rsblas_handle handle, rsblas_operation trans, int64_t m,
    int64_t n, int64_t kl, int64_t ku, const float *alpha, const float *const *a, int64_t lda,
    const float *const *x, int64_t incx, const float *beta, float *const *y, int64_t incy,
    int64_t batch_count);

// `rsblas_sgbmv_64` on a batch given by strides.
rsblas_status rsblas_sgbmv_strided_batched_64(rsblas_handle handle, rsblas_operation trans,
    int64_t m, int64_t n, int64_t kl, int64_t ku, const float *alpha, const float *a, int64_t lda,
    int64_t stride_a, const float *x, int64_t incx, int64_t stride_x, const float *beta, float *y,
    int64_t incy, int64_t stride_y, int64_t batch_count);

// y = alpha op(A) x + beta y, where A is an m by n band with kl diagonals below the main one and ku
// above.
rsblas_status rsblas_dgbmv(rsblas_handle handle, rsblas_operation trans, int32_t m, int32_t n,
    int32_t kl, int32_t ku, const double *alpha, const double *a, int32_t lda, const double *x,
    int32_t incx, const double *beta, double *y, int32_t incy);

// `rsblas_dgbmv` on a batch given by arrays of pointers.
rsblas_status rsblas_dgbmv_batched(rsblas_handle handle, rsblas_operation trans, int32_t m,
    int32_t n, int32_t kl, int32_t ku, const double *alpha, const double *const *a, int32_t lda,
    const double *const *x, int32_t incx, const double *beta, double *const *y, int32_t incy,
    int32_t batch_count);

// `rsblas_dgbmv` on a batch given by strides.
rsblas_status rsblas_dgbmv_strided_batched(rsblas_handle handle, rsblas_operation trans, int32_t m,
    int32_t n, int32_t kl, int32_t ku, const double *alpha, const double *a, int32_t lda,
    int64_t stride_a, const double *x, int32_t incx, int64_t stride_x, const double *beta,
    double *y, int32_t incy, int64_t stride_y, int32_t batch_count);

// y = alpha op(A) x + beta y, where A is an m by n band with kl diagonals below the main one and ku
// above.
// Sizes and steps are 64-bit.
rsblas_status rsblas_dgbmv_64(rsblas_handle handle, rsblas_operation trans, int64_t m, int64_t n,
    int64_t kl, int64_t ku, const double *alpha, const double *a, int64_t lda, const double *x,
    int64_t incx, const double *beta, double *y, int64_t incy);

// `rsblas_dgbmv_64` on a batch given by arrays of pointers.
rsblas_status rsblas_dgbmv_batched_64(rsblas_handle handle, rsblas_operation trans, int64_t m,
    int64_t n, int64_t kl, int64_t ku, const double *alpha, const double *const *a, int64_t lda,
    const double *const *x, int64_t incx, const double *beta, double *const *y, int64_t incy,
    int64_t batch_count);

// `rsblas_dgbmv_64` on a batch given by strides.
rsblas_status rsblas_dgbmv_strided_batched_64(rsblas_handle handle, rsblas_operation trans,
    int64_t m, int64_t n, int64_t kl, int64_t ku, const double *alpha, const double *a, int64_t lda,
    int64_t stride_a, const double *x, int64_t incx, int64_t stride_x, const double *beta,
    double *y, int64_t incy, int64_t stride_y, int64_t batch_count);

// y = alpha op(A) x + beta y, where A is an m by n band with kl diagonals below the main one and ku
// above.
rsblas_status rsblas_cgbmv(rsblas_handle handle, rsblas_operation trans, int32_t m, int32_t n,
    int32_t kl, int32_t ku, const rsblas_float_complex *alpha, const rsblas_float_complex *a,
    int32_t lda, const rsblas_float_complex *x, int32_t incx, const rsblas_float_complex *beta,
    rsblas_float_complex *y, int32_t incy);

// `rsblas_cgbmv` on a batch given by arrays of pointers.
rsblas_status rsblas_cgbmv_batched(rsblas_handle handle, rsblas_operation trans, int32_t m,
    int32_t n, int32_t kl, int32_t ku, const rsblas_float_complex *alpha,
    const rsblas_float_complex *const *a, int32_t lda, const rsblas_float_complex *const *x,
    int32_t incx, const rsblas_float_complex *beta, rsblas_float_complex *const *y, int32_t incy,
    int32_t batch_count);

// `rsblas_cgbmv` on a batch given by strides.
rsblas_status rsblas_cgbmv_strided_batched(rsblas_handle handle, rsblas_operation trans, int32_t m,
    int32_t n, int32_t kl, int32_t ku, const rsblas_float_complex *alpha,
    const rsblas_float_complex *a, int32_t lda, int64_t stride_a, const rsblas_float_complex *x,
    int32_t incx, int64_t stride_x, const rsblas_float_complex *beta, rsblas_float_complex *y,
    int32_t incy, int64_t stride_y, int32_t batch_count);

// y = alpha op(A) x + beta y, where A is an m by n band with kl diagonals below the main one and ku
// above.
// Sizes and steps are 64-bit.
rsblas_status rsblas_cgbmv_64(rsblas_handle handle, rsblas_operation trans, int64_t m, int64_t n,
    int64_t kl, int64_t ku, const rsblas_float_complex *alpha, const rsblas_float_complex *a,
    int64_t lda, const rsblas_float_complex *x, int64_t incx, const rsblas_float_complex *beta,
    rsblas_float_complex *y, int64_t incy);

// `rsblas_cgbmv_64` on a batch given by arrays of pointers.
rsblas_status rsblas_cgbmv_batched_64(rsblas_handle handle, rsblas_operation trans, int64_t m,
    int64_t n, int64_t kl, int64_t ku, const rsblas_float_complex *alpha,
    const rsblas_float_complex *const *a, int64_t lda, const rsblas_float_complex *const *x,
    int64_t incx, const rsblas_float_complex *beta, rsblas_float_complex *const *y, int64_t incy,
    int64_t batch_count);

// `rsblas_cgbmv_64` on a batch given by strides.
rsblas_status rsblas_cgbmv_strided_batched_64(rsblas_handle handle, rsblas_operation trans,
    int64_t m, int64_t n, int64_t kl, int64_t ku, const rsblas_float_complex *alpha,
    const rsblas_float_complex *a, int64_t lda, int64_t stride_a, const rsblas_float_complex *x,
    int64_t incx, int64_t stride_x, const rsblas_float_complex *beta, rsblas_float_complex *y,
    int64_t incy, int64_t stride_y, int64_t batch_count);

// y = alpha op(A) x + beta y, where A is an m by n band with kl diagonals below the main one and ku
// above.
rsblas_status rsblas_zgbmv(rsblas_handle handle, rsblas_operation trans, int32_t m, int32_t n,
    int32_t kl, int32_t ku, const rsblas_double_complex *alpha, const rsblas_double_complex *a,
    int32_t lda, const rsblas_double_complex *x, int32_t incx, const rsblas_double_complex *beta,
    rsblas_double_complex *y, int32_t incy);

// `rsblas_zgbmv` on a batch given by arrays of pointers.
rsblas_status rsblas_zgbmv_batched(rsblas_handle handle, rsblas_operation trans, int32_t m,
    int32_t n, int32_t kl, int32_t ku, const rsblas_double_complex *alpha,
    const rsblas_double_complex *const *a, int32_t lda, const rsblas_double_complex *const *x,
    int32_t incx, const rsblas_double_complex *beta, rsblas_double_complex *const *y, int32_t incy,
    int32_t batch_count);

// `rsblas_zgbmv` on a batch given by strides.
rsblas_status rsblas_zgbmv_strided_batched(rsblas_handle handle, rsblas_operation trans, int32_t m,
    int32_t n, int32_t kl, int32_t ku, const rsblas_double_complex *alpha,
    const rsblas_double_complex *a, int32_t lda, int64_t stride_a, const rsblas_double_complex *x,
    int32_t incx, int64_t stride_x, const rsblas_double_complex *beta, rsblas_double_complex *y,
    int32_t incy, int64_t stride_y, int32_t batch_count);

// y = alpha op(A) x + beta y, where A is an m by n band with kl diagonals below the main one and ku
// above.
// Sizes and steps are 64-bit.
rsblas_status rsblas_zgbmv_64(rsblas_handle handle, rsblas_operation trans, int64_t m, int64_t n,
    int64_t kl, int64_t ku, const rsblas_double_complex *alpha, const rsblas_double_complex *a,
    int64_t lda, const rsblas_double_complex *x, int64_t incx, const rsblas_double_complex *beta,
    rsblas_double_complex *y, int64_t incy);

// `rsblas_zgbmv_64` on a batch given by arrays of pointers.
rsblas_status rsblas_zgbmv_batched_64(rsblas_handle handle, rsblas_operation trans, int64_t m,
    int64_t n, int64_t kl, int64_t ku, const rsblas_double_complex *alpha,
    const rsblas_double_complex *const *a, int64_t lda, const rsblas_double_complex *const *x,
    int64_t incx, const rsblas_double_complex *beta, rsblas_double_complex *const *y, int64_t incy,
    int64_t batch_count);

// `rsblas_zgbmv_64` on a batch given by strides.
rsblas_status rsblas_zgbmv_strided_batched_64(rsblas_handle handle, rsblas_operation trans,
    int64_t m, int64_t n, int64_t kl, int64_t ku, const rsblas_double_complex *alpha,
    const rsblas_double_complex *a, int64_t lda, int64_t stride_a, const rsblas_double_complex *x,
    int64_t incx, int64_t stride_x, const rsblas_double_complex *beta, rsblas_double_complex *y,
    int64_t incy, int64_t stride_y, int64_t batch_count);

// y = alpha A x + beta y, where A is symmetric.
rsblas_status rsblas_ssymv(rsblas_handle handle, rsblas_fill uplo, int32_t n, const float *alpha,
    const float *a, int32_t lda, const float *x, int32_t incx, const float *beta, float *y,
    int32_t incy);

// `rsblas_ssymv` on a batch given by arrays of pointers.
rsblas_status rsblas_ssymv_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const float *alpha, const float *const *a, int32_t lda, const float *const *x, int32_t incx,
    const float *beta, float *const *y, int32_t incy, int32_t batch_count);

// `rsblas_ssymv` on a batch given by strides.
rsblas_status rsblas_ssymv_strided_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const float *alpha, const float *a, int32_t lda, int64_t stride_a, const float *x, int32_t incx,
    int64_t stride_x, const float *beta, float *y, int32_t incy, int64_t stride_y,
    int32_t batch_count);

// y = alpha A x + beta y, where A is symmetric.
// Sizes and steps are 64-bit.
rsblas_status rsblas_ssymv_64(rsblas_handle handle, rsblas_fill uplo, int64_t n, const float *alpha,
    const float *a, int64_t lda, const float *x, int64_t incx, const float *beta, float *y,
    int64_t incy);

// `rsblas_ssymv_64` on a batch given by arrays of pointers.
rsblas_status rsblas_ssymv_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const float *alpha, const float *const *a, int64_t lda, const float *const *x, int64_t incx,
    const float *beta, float *const *y, int64_t incy, int64_t batch_count);

// `rsblas_ssymv_64` on a batch given by strides.
rsblas_status rsblas_ssymv_strided_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const float *alpha, const float *a, int64_t lda, int64_t stride_a, const float *x, int64_t incx,
    int64_t stride_x, const float *beta, float *y, int64_t incy, int64_t stride_y,
    int64_t batch_count);

// y = alpha A x + beta y, where A is symmetric.
rsblas_status rsblas_dsymv(rsblas_handle handle, rsblas_fill uplo, int32_t n, const double *alpha,
    const double *a, int32_t lda, const double *x, int32_t incx, const double *beta, double *y,
    int32_t incy);

// `rsblas_dsymv` on a batch given by arrays of pointers.
rsblas_status rsblas_dsymv_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const double *alpha, const double *const *a, int32_t lda, const double *const *x, int32_t incx,
    const double *beta, double *const *y, int32_t incy, int32_t batch_count);

// `rsblas_dsymv` on a batch given by strides.
rsblas_status rsblas_dsymv_strided_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const double *alpha, const double *a, int32_t lda, int64_t stride_a, const double *x,
    int32_t incx, int64_t stride_x, const double *beta, double *y, int32_t incy, int64_t stride_y,
    int32_t batch_count);

// y = alpha A x + beta y, where A is symmetric.
// Sizes and steps are 64-bit.
rsblas_status rsblas_dsymv_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const double *alpha, const double *a, int64_t lda, const double *x, int64_t incx,
    const double *beta, double *y, int64_t incy);

// `rsblas_dsymv_64` on a batch given by arrays of pointers.
rsblas_status rsblas_dsymv_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const double *alpha, const double *const *a, int64_t lda, const double *const *x, int64_t incx,
    const double *beta, double *const *y, int64_t incy, int64_t batch_count);

// `rsblas_dsymv_64` on a batch given by strides.
rsblas_status rsblas_dsymv_strided_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const double *alpha, const double *a, int64_t lda, int64_t stride_a, const double *x,
    int64_t incx, int64_t stride_x, const double *beta, double *y, int64_t incy, int64_t stride_y,
    int64_t batch_count);

// y = alpha A x + beta y, where A is symmetric.
rsblas_status rsblas_csymv(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *a, int32_t lda,
    const rsblas_float_complex *x, int32_t incx, const rsblas_float_complex *beta,
    rsblas_float_complex *y, int32_t incy);

// `rsblas_csymv` on a batch given by arrays of pointers.
rsblas_status rsblas_csymv_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *const *a, int32_t lda,
    const rsblas_float_complex *const *x, int32_t incx, const rsblas_float_complex *beta,
    rsblas_float_complex *const *y, int32_t incy, int32_t batch_count);

// `rsblas_csymv` on a batch given by strides.
rsblas_status rsblas_csymv_strided_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *a, int32_t lda, int64_t stride_a,
    const rsblas_float_complex *x, int32_t incx, int64_t stride_x, const rsblas_float_complex *beta,
    rsblas_float_complex *y, int32_t incy, int64_t stride_y, int32_t batch_count);

// y = alpha A x + beta y, where A is symmetric.
// Sizes and steps are 64-bit.
rsblas_status rsblas_csymv_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *a, int64_t lda,
    const rsblas_float_complex *x, int64_t incx, const rsblas_float_complex *beta,
    rsblas_float_complex *y, int64_t incy);

// `rsblas_csymv_64` on a batch given by arrays of pointers.
rsblas_status rsblas_csymv_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *const *a, int64_t lda,
    const rsblas_float_complex *const *x, int64_t incx, const rsblas_float_complex *beta,
    rsblas_float_complex *const *y, int64_t incy, int64_t batch_count);

// `rsblas_csymv_64` on a batch given by strides.
rsblas_status rsblas_csymv_strided_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *a, int64_t lda, int64_t stride_a,
    const rsblas_float_complex *x, int64_t incx, int64_t stride_x, const rsblas_float_complex *beta,
    rsblas_float_complex *y, int64_t incy, int64_t stride_y, int64_t batch_count);

// y = alpha A x + beta y, where A is symmetric.
rsblas_status rsblas_zsymv(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *a, int32_t lda,
    const rsblas_double_complex *x, int32_t incx, const rsblas_double_complex *beta,
    rsblas_double_complex *y, int32_t incy);

// `rsblas_zsymv` on a batch given by arrays of pointers.
rsblas_status rsblas_zsymv_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *const *a, int32_t lda,
    const rsblas_double_complex *const *x, int32_t incx, const rsblas_double_complex *beta,
    rsblas_double_complex *const *y, int32_t incy, int32_t batch_count);

// `rsblas_zsymv` on a batch given by strides.
rsblas_status rsblas_zsymv_strided_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *a, int32_t lda,
    int64_t stride_a, const rsblas_double_complex *x, int32_t incx, int64_t stride_x,
    const rsblas_double_complex *beta, rsblas_double_complex *y, int32_t incy, int64_t stride_y,
    int32_t batch_count);

// y = alpha A x + beta y, where A is symmetric.
// Sizes and steps are 64-bit.
rsblas_status rsblas_zsymv_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *a, int64_t lda,
    const rsblas_double_complex *x, int64_t incx, const rsblas_double_complex *beta,
    rsblas_double_complex *y, int64_t incy);

// `rsblas_zsymv_64` on a batch given by arrays of pointers.
rsblas_status rsblas_zsymv_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *const *a, int64_t lda,
    const rsblas_double_complex *const *x, int64_t incx, const rsblas_double_complex *beta,
    rsblas_double_complex *const *y, int64_t incy, int64_t batch_count);

// `rsblas_zsymv_64` on a batch given by strides.
rsblas_status rsblas_zsymv_strided_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *a, int64_t lda,
    int64_t stride_a, const rsblas_double_complex *x, int64_t incx, int64_t stride_x,
    const rsblas_double_complex *beta, rsblas_double_complex *y, int64_t incy, int64_t stride_y,
    int64_t batch_count);

// y = alpha A x + beta y, where A is symmetric, a band with k diagonals beside the main one.
rsblas_status rsblas_ssbmv(rsblas_handle handle, rsblas_fill uplo, int32_t n, int32_t k,
    const float *alpha, const float *a, int32_t lda, const float *x, int32_t incx,
    const float *beta, float *y, int32_t incy);

// `rsblas_ssbmv` on a batch given by arrays of pointers.
rsblas_status rsblas_ssbmv_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n, int32_t k,
    const float *alpha, const float *const *a, int32_t lda, const float *const *x, int32_t incx,
    const float *beta, float *const *y, int32_t incy, int32_t batch_count);

// `rsblas_ssbmv` on a batch given by strides.
rsblas_status rsblas_ssbmv_strided_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    int32_t k, const float *alpha, const float *a, int32_t lda, int64_t stride_a, const float *x,
    int32_t incx, int64_t stride_x, const float *beta, float *y, int32_t incy, int64_t stride_y,
    int32_t batch_count);

// y = alpha A x + beta y, where A is symmetric, a band with k diagonals beside the main one.
// Sizes and steps are 64-bit.
rsblas_status rsblas_ssbmv_64(rsblas_handle handle, rsblas_fill uplo, int64_t n, int64_t k,
    const float *alpha, const float *a, int64_t lda, const float *x, int64_t incx,
    const float *beta, float *y, int64_t incy);

// `rsblas_ssbmv_64` on a batch given by arrays of pointers.
rsblas_status rsblas_ssbmv_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n, int64_t k,
    const float *alpha, const float *const *a, int64_t lda, const float *const *x, int64_t incx,
    const float *beta, float *const *y, int64_t incy, int64_t batch_count);

// `rsblas_ssbmv_64` on a batch given by strides.
rsblas_status rsblas_ssbmv_strided_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    int64_t k, const float *alpha, const float *a, int64_t lda, int64_t stride_a, const float *x,
    int64_t incx, int64_t stride_x, const float *beta, float *y, int64_t incy, int64_t stride_y,
    int64_t batch_count);

// y = alpha A x + beta y, where A is symmetric, a band with k diagonals beside the main one.
rsblas_status rsblas_dsbmv(rsblas_handle handle, rsblas_fill uplo, int32_t n, int32_t k,
    const double *alpha, const double *a, int32_t lda, const double *x, int32_t incx,
    const double *beta, double *y, int32_t incy);

// `rsblas_dsbmv` on a batch given by arrays of pointers.
rsblas_status rsblas_dsbmv_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n, int32_t k,
    const double *alpha, const double *const *a, int32_t lda, const double *const *x, int32_t incx,
    const double *beta, double *const *y, int32_t incy, int32_t batch_count);

// `rsblas_dsbmv` on a batch given by strides.
rsblas_status rsblas_dsbmv_strided_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    int32_t k, const double *alpha, const double *a, int32_t lda, int64_t stride_a, const double *x,
    int32_t incx, int64_t stride_x, const double *beta, double *y, int32_t incy, int64_t stride_y,
    int32_t batch_count);

// y = alpha A x + beta y, where A is symmetric, a band with k diagonals beside the main one.
// Sizes and steps are 64-bit.
rsblas_status rsblas_dsbmv_64(rsblas_handle handle, rsblas_fill uplo, int64_t n, int64_t k,
    const double *alpha, const double *a, int64_t lda, const double *x, int64_t incx,
    const double *beta, double *y, int64_t incy);

// `rsblas_dsbmv_64` on a batch given by arrays of pointers.
rsblas_status rsblas_dsbmv_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n, int64_t k,
    const double *alpha, const double *const *a, int64_t lda, const double *const *x, int64_t incx,
    const double *beta, double *const *y, int64_t incy, int64_t batch_count);

// `rsblas_dsbmv_64` on a batch given by strides.
rsblas_status rsblas_dsbmv_strided_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    int64_t k, const double *alpha, const double *a, int64_t lda, int64_t stride_a, const double *x,
    int64_t incx, int64_t stride_x, const double *beta, double *y, int64_t incy, int64_t stride_y,
    int64_t batch_count);

// y = alpha A x + beta y, where A is symmetric and packed.
rsblas_status rsblas_sspmv(rsblas_handle handle, rsblas_fill uplo, int32_t n, const float *alpha,
    const float *a, const float *x, int32_t incx, const float *beta, float *y, int32_t incy);

// `rsblas_sspmv` on a batch given by arrays of pointers.
rsblas_status rsblas_sspmv_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const float *alpha, const float *const *a, const float *const *x, int32_t incx,
    const float *beta, float *const *y, int32_t incy, int32_t batch_count);

// `rsblas_sspmv` on a batch given by strides.
rsblas_status rsblas_sspmv_strided_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const float *alpha, const float *a, int64_t stride_a, const float *x, int32_t incx,
    int64_t stride_x, const float *beta, float *y, int32_t incy, int64_t stride_y,
    int32_t batch_count);

// y = alpha A x + beta y, where A is symmetric and packed.
// Sizes and steps are 64-bit.
rsblas_status rsblas_sspmv_64(rsblas_handle handle, rsblas_fill uplo, int64_t n, const float *alpha,
    const float *a, const float *x, int64_t incx, const float *beta, float *y, int64_t incy);

// `rsblas_sspmv_64` on a batch given by arrays of pointers.
rsblas_status rsblas_sspmv_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const float *alpha, const float *const *a, const float *const *x, int64_t incx,
    const float *beta, float *const *y, int64_t incy, int64_t batch_count);

// `rsblas_sspmv_64` on a batch given by strides.
rsblas_status rsblas_sspmv_strided_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const float *alpha, const float *a, int64_t stride_a, const float *x, int64_t incx,
    int64_t stride_x, const float *beta, float *y, int64_t incy, int64_t stride_y,
    int64_t batch_count);

// y = alpha A x + beta y, where A is symmetric and packed.
rsblas_status rsblas_dspmv(rsblas_handle handle, rsblas_fill uplo, int32_t n, const double *alpha,
    const double *a, const double *x, int32_t incx, const double *beta, double *y, int32_t incy);

// `rsblas_dspmv` on a batch given by arrays of pointers.
rsblas_status rsblas_dspmv_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const double *alpha, const double *const *a, const double *const *x, int32_t incx,
    const double *beta, double *const *y, int32_t incy, int32_t batch_count);

// `rsblas_dspmv` on a batch given by strides.
rsblas_status rsblas_dspmv_strided_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const double *alpha, const double *a, int64_t stride_a, const double *x, int32_t incx,
    int64_t stride_x, const double *beta, double *y, int32_t incy, int64_t stride_y,
    int32_t batch_count);

// y = alpha A x + beta y, where A is symmetric and packed.
// Sizes and steps are 64-bit.
rsblas_status rsblas_dspmv_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const double *alpha, const double *a, const double *x, int64_t incx, const double *beta,
    double *y, int64_t incy);

// `rsblas_dspmv_64` on a batch given by arrays of pointers.
rsblas_status rsblas_dspmv_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const double *alpha, const double *const *a, const double *const *x, int64_t incx,
    const double *beta, double *const *y, int64_t incy, int64_t batch_count);

// `rsblas_dspmv_64` on a batch given by strides.
rsblas_status rsblas_dspmv_strided_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const double *alpha, const double *a, int64_t stride_a, const double *x, int64_t incx,
    int64_t stride_x, const double *beta, double *y, int64_t incy, int64_t stride_y,
    int64_t batch_count);

// y = alpha A x + beta y, where A is Hermitian.
rsblas_status rsblas_chemv(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *a, int32_t lda,
    const rsblas_float_complex *x, int32_t incx, const rsblas_float_complex *beta,
    rsblas_float_complex *y, int32_t incy);

// `rsblas_chemv` on a batch given by arrays of pointers.
rsblas_status rsblas_chemv_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *const *a, int32_t lda,
    const rsblas_float_complex *const *x, int32_t incx, const rsblas_float_complex *beta,
    rsblas_float_complex *const *y, int32_t incy, int32_t batch_count);

// `rsblas_chemv` on a batch given by strides.
rsblas_status rsblas_chemv_strided_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *a, int32_t lda, int64_t stride_a,
    const rsblas_float_complex *x, int32_t incx, int64_t stride_x, const rsblas_float_complex *beta,
    rsblas_float_complex *y, int32_t incy, int64_t stride_y, int32_t batch_count);

// y = alpha A x + beta y, where A is Hermitian.
// Sizes and steps are 64-bit.
rsblas_status rsblas_chemv_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *a, int64_t lda,
    const rsblas_float_complex *x, int64_t incx, const rsblas_float_complex *beta,
    rsblas_float_complex *y, int64_t incy);

// `rsblas_chemv_64` on a batch given by arrays of pointers.
rsblas_status rsblas_chemv_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *const *a, int64_t lda,
    const rsblas_float_complex *const *x, int64_t incx, const rsblas_float_complex *beta,
    rsblas_float_complex *const *y, int64_t incy, int64_t batch_count);

// `rsblas_chemv_64` on a batch given by strides.
rsblas_status rsblas_chemv_strided_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *a, int64_t lda, int64_t stride_a,
    const rsblas_float_complex *x, int64_t incx, int64_t stride_x, const rsblas_float_complex *beta,
    rsblas_float_complex *y, int64_t incy, int64_t stride_y, int64_t batch_count);

// y = alpha A x + beta y, where A is Hermitian.
rsblas_status rsblas_zhemv(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *a, int32_t lda,
    const rsblas_double_complex *x, int32_t incx, const rsblas_double_complex *beta,
    rsblas_double_complex *y, int32_t incy);

// `rsblas_zhemv` on a batch given by arrays of pointers.
rsblas_status rsblas_zhemv_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *const *a, int32_t lda,
    const rsblas_double_complex *const *x, int32_t incx, const rsblas_double_complex *beta,
    rsblas_double_complex *const *y, int32_t incy, int32_t batch_count);

// `rsblas_zhemv` on a batch given by strides.
rsblas_status rsblas_zhemv_strided_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *a, int32_t lda,
    int64_t stride_a, const rsblas_double_complex *x, int32_t incx, int64_t stride_x,
    const rsblas_double_complex *beta, rsblas_double_complex *y, int32_t incy, int64_t stride_y,
    int32_t batch_count);

// y = alpha A x + beta y, where A is Hermitian.
// Sizes and steps are 64-bit.
rsblas_status rsblas_zhemv_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *a, int64_t lda,
    const rsblas_double_complex *x, int64_t incx, const rsblas_double_complex *beta,
    rsblas_double_complex *y, int64_t incy);

// `rsblas_zhemv_64` on a batch given by arrays of pointers.
rsblas_status rsblas_zhemv_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *const *a, int64_t lda,
    const rsblas_double_complex *const *x, int64_t incx, const rsblas_double_complex *beta,
    rsblas_double_complex *const *y, int64_t incy, int64_t batch_count);

// `rsblas_zhemv_64` on a batch given by strides.
rsblas_status rsblas_zhemv_strided_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *a, int64_t lda,
    int64_t stride_a, const rsblas_double_complex *x, int64_t incx, int64_t stride_x,
    const rsblas_double_complex *beta, rsblas_double_complex *y, int64_t incy, int64_t stride_y,
    int64_t batch_count);

// y = alpha A x + beta y, where A is Hermitian, a band with k diagonals beside the main one.
rsblas_status rsblas_chbmv(rsblas_handle handle, rsblas_fill uplo, int32_t n, int32_t k,
    const rsblas_float_complex *alpha, const rsblas_float_complex *a, int32_t lda,
    const rsblas_float_complex *x, int32_t incx, const rsblas_float_complex *beta,
    rsblas_float_complex *y, int32_t incy);

// `rsblas_chbmv` on a batch given by arrays of pointers.
rsblas_status rsblas_chbmv_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n, int32_t k,
    const rsblas_float_complex *alpha, const rsblas_float_complex *const *a, int32_t lda,
    const rsblas_float_complex *const *x, int32_t incx, const rsblas_float_complex *beta,
    rsblas_float_complex *const *y, int32_t incy, int32_t batch_count);

// `rsblas_chbmv` on a batch given by strides.
rsblas_status rsblas_chbmv_strided_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    int32_t k, const rsblas_float_complex *alpha, const rsblas_float_complex *a, int32_t lda,
    int64_t stride_a, const rsblas_float_complex *x, int32_t incx, int64_t stride_x,
    const rsblas_float_complex *beta, rsblas_float_complex *y, int32_t incy, int64_t stride_y,
    int32_t batch_count);

// y = alpha A x + beta y, where A is Hermitian, a band with k diagonals beside the main one.
// Sizes and steps are 64-bit.
rsblas_status rsblas_chbmv_64(rsblas_handle handle, rsblas_fill uplo, int64_t n, int64_t k,
    const rsblas_float_complex *alpha, const rsblas_float_complex *a, int64_t lda,
    const rsblas_float_complex *x, int64_t incx, const rsblas_float_complex *beta,
    rsblas_float_complex *y, int64_t incy);

// `rsblas_chbmv_64` on a batch given by arrays of pointers.
rsblas_status rsblas_chbmv_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n, int64_t k,
    const rsblas_float_complex *alpha, const rsblas_float_complex *const *a, int64_t lda,
    const rsblas_float_complex *const *x, int64_t incx, const rsblas_float_complex *beta,
    rsblas_float_complex *const *y, int64_t incy, int64_t batch_count);

// `rsblas_chbmv_64` on a batch given by strides.
rsblas_status rsblas_chbmv_strided_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    int64_t k, const rsblas_float_complex *alpha, const rsblas_float_complex *a, int64_t lda,
    int64_t stride_a, const rsblas_float_complex *x, int64_t incx, int64_t stride_x,
    const rsblas_float_complex *beta, rsblas_float_complex *y, int64_t incy, int64_t stride_y,
    int64_t batch_count);

// y = alpha A x + beta y, where A is Hermitian, a band with k diagonals beside the main one.
rsblas_status rsblas_zhbmv(rsblas_handle handle, rsblas_fill uplo, int32_t n, int32_t k,
    const rsblas_double_complex *alpha, const rsblas_double_complex *a, int32_t lda,
    const rsblas_double_complex *x, int32_t incx, const rsblas_double_complex *beta,
    rsblas_double_complex *y, int32_t incy);

// `rsblas_zhbmv` on a batch given by arrays of pointers.
rsblas_status rsblas_zhbmv_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n, int32_t k,
    const rsblas_double_complex *alpha, const rsblas_double_complex *const *a, int32_t lda,
    const rsblas_double_complex *const *x, int32_t incx, const rsblas_double_complex *beta,
    rsblas_double_complex *const *y, int32_t incy, int32_t batch_count);

// `rsblas_zhbmv` on a batch given by strides.
rsblas_status rsblas_zhbmv_strided_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    int32_t k, const rsblas_double_complex *alpha, const rsblas_double_complex *a, int32_t lda,
    int64_t stride_a, const rsblas_double_complex *x, int32_t incx, int64_t stride_x,
    const rsblas_double_complex *beta, rsblas_double_complex *y, int32_t incy, int64_t stride_y,
    int32_t batch_count);

// y = alpha A x + beta y, where A is Hermitian, a band with k diagonals beside the main one.
// Sizes and steps are 64-bit.
rsblas_status rsblas_zhbmv_64(rsblas_handle handle, rsblas_fill uplo, int64_t n, int64_t k,
    const rsblas_double_complex *alpha, const rsblas_double_complex *a, int64_t lda,
    const rsblas_double_complex *x, int64_t incx, const rsblas_double_complex *beta,
    rsblas_double_complex *y, int64_t incy);

// `rsblas_zhbmv_64` on a batch given by arrays of pointers.
rsblas_status rsblas_zhbmv_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n, int64_t k,
    const rsblas_double_complex *alpha, const rsblas_double_complex *const *a, int64_t lda,
    const rsblas_double_complex *const *x, int64_t incx, const rsblas_double_complex *beta,
    rsblas_double_complex *const *y, int64_t incy, int64_t batch_count);

// `rsblas_zhbmv_64` on a batch given by strides.
rsblas_status rsblas_zhbmv_strided_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    int64_t k, const rsblas_double_complex *alpha, const rsblas_double_complex *a, int64_t lda,
    int64_t stride_a, const rsblas_double_complex *x, int64_t incx, int64_t stride_x,
    const rsblas_double_complex *beta, rsblas_double_complex *y, int64_t incy, int64_t stride_y,
    int64_t batch_count);

// y = alpha A x + beta y, where A is Hermitian and packed.
rsblas_status rsblas_chpmv(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *a, const rsblas_float_complex *x,
    int32_t incx, const rsblas_float_complex *beta, rsblas_float_complex *y, int32_t incy);

// `rsblas_chpmv` on a batch given by arrays of pointers.
rsblas_status rsblas_chpmv_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *const *a,
    const rsblas_float_complex *const *x, int32_t incx, const rsblas_float_complex *beta,
    rsblas_float_complex *const *y, int32_t incy, int32_t batch_count);

// `rsblas_chpmv` on a batch given by strides.
rsblas_status rsblas_chpmv_strided_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *a, int64_t stride_a,
    const rsblas_float_complex *x, int32_t incx, int64_t stride_x, const rsblas_float_complex *beta,
    rsblas_float_complex *y, int32_t incy, int64_t stride_y, int32_t batch_count);

// y = alpha A x + beta y, where A is Hermitian and packed.
// Sizes and steps are 64-bit.
rsblas_status rsblas_chpmv_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *a, const rsblas_float_complex *x,
    int64_t incx, const rsblas_float_complex *beta, rsblas_float_complex *y, int64_t incy);

// `rsblas_chpmv_64` on a batch given by arrays of pointers.
rsblas_status rsblas_chpmv_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *const *a,
    const rsblas_float_complex *const *x, int64_t incx, const rsblas_float_complex *beta,
    rsblas_float_complex *const *y, int64_t incy, int64_t batch_count);

// `rsblas_chpmv_64` on a batch given by strides.
rsblas_status rsblas_chpmv_strided_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *a, int64_t stride_a,
    const rsblas_float_complex *x, int64_t incx, int64_t stride_x, const rsblas_float_complex *beta,
    rsblas_float_complex *y, int64_t incy, int64_t stride_y, int64_t batch_count);

// y = alpha A x + beta y, where A is Hermitian and packed.
rsblas_status rsblas_zhpmv(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *a,
    const rsblas_double_complex *x, int32_t incx, const rsblas_double_complex *beta,
    rsblas_double_complex *y, int32_t incy);

// `rsblas_zhpmv` on a batch given by arrays of pointers.
rsblas_status rsblas_zhpmv_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *const *a,
    const rsblas_double_complex *const *x, int32_t incx, const rsblas_double_complex *beta,
    rsblas_double_complex *const *y, int32_t incy, int32_t batch_count);

// `rsblas_zhpmv` on a batch given by strides.
rsblas_status rsblas_zhpmv_strided_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *a, int64_t stride_a,
    const rsblas_double_complex *x, int32_t incx, int64_t stride_x,
    const rsblas_double_complex *beta, rsblas_double_complex *y, int32_t incy, int64_t stride_y,
    int32_t batch_count);

// y = alpha A x + beta y, where A is Hermitian and packed.
// Sizes and steps are 64-bit.
rsblas_status rsblas_zhpmv_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *a,
    const rsblas_double_complex *x, int64_t incx, const rsblas_double_complex *beta,
    rsblas_double_complex *y, int64_t incy);

// `rsblas_zhpmv_64` on a batch given by arrays of pointers.
rsblas_status rsblas_zhpmv_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *const *a,
    const rsblas_double_complex *const *x, int64_t incx, const rsblas_double_complex *beta,
    rsblas_double_complex *const *y, int64_t incy, int64_t batch_count);

// `rsblas_zhpmv_64` on a batch given by strides.
rsblas_status rsblas_zhpmv_strided_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *a, int64_t stride_a,
    const rsblas_double_complex *x, int64_t incx, int64_t stride_x,
    const rsblas_double_complex *beta, rsblas_double_complex *y, int64_t incy, int64_t stride_y,
    int64_t batch_count);

// x = op(A) x, where A is triangular.
rsblas_status rsblas_strmv(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int32_t n, const float *a, int32_t lda, float *x, int32_t incx);

// `rsblas_strmv` on a batch given by arrays of pointers.
rsblas_status rsblas_strmv_batched(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int32_t n, const float *const *a, int32_t lda, float *const *x,
    int32_t incx, int32_t batch_count);

// `rsblas_strmv` on a batch given by strides.
rsblas_status rsblas_strmv_strided_batched(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int32_t n, const float *a, int32_t lda,
    int64_t stride_a, float *x, int32_t incx, int64_t stride_x, int32_t batch_count);

// x = op(A) x, where A is triangular.
// Sizes and steps are 64-bit.
rsblas_status rsblas_strmv_64(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int64_t n, const float *a, int64_t lda, float *x, int64_t incx);

// `rsblas_strmv_64` on a batch given by arrays of pointers.
rsblas_status rsblas_strmv_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int64_t n, const float *const *a, int64_t lda,
    float *const *x, int64_t incx, int64_t batch_count);

// `rsblas_strmv_64` on a batch given by strides.
rsblas_status rsblas_strmv_strided_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int64_t n, const float *a, int64_t lda,
    int64_t stride_a, float *x, int64_t incx, int64_t stride_x, int64_t batch_count);

// x = op(A) x, where A is triangular.
rsblas_status rsblas_dtrmv(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int32_t n, const double *a, int32_t lda, double *x, int32_t incx);

// `rsblas_dtrmv` on a batch given by arrays of pointers.
rsblas_status rsblas_dtrmv_batched(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int32_t n, const double *const *a, int32_t lda, double *const *x,
    int32_t incx, int32_t batch_count);

// `rsblas_dtrmv` on a batch given by strides.
rsblas_status rsblas_dtrmv_strided_batched(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int32_t n, const double *a, int32_t lda,
    int64_t stride_a, double *x, int32_t incx, int64_t stride_x, int32_t batch_count);

// x = op(A) x, where A is triangular.
// Sizes and steps are 64-bit.
rsblas_status rsblas_dtrmv_64(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int64_t n, const double *a, int64_t lda, double *x, int64_t incx);

// `rsblas_dtrmv_64` on a batch given by arrays of pointers.
rsblas_status rsblas_dtrmv_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int64_t n, const double *const *a, int64_t lda,
    double *const *x, int64_t incx, int64_t batch_count);

// `rsblas_dtrmv_64` on a batch given by strides.
rsblas_status rsblas_dtrmv_strided_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int64_t n, const double *a, int64_t lda,
    int64_t stride_a, double *x, int64_t incx, int64_t stride_x, int64_t batch_count);

// x = op(A) x, where A is triangular.
rsblas_status rsblas_ctrmv(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int32_t n, const rsblas_float_complex *a, int32_t lda,
    rsblas_float_complex *x, int32_t incx);

// `rsblas_ctrmv` on a batch given by arrays of pointers.
rsblas_status rsblas_ctrmv_batched(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int32_t n, const rsblas_float_complex *const *a, int32_t lda,
    rsblas_float_complex *const *x, int32_t incx, int32_t batch_count);

// `rsblas_ctrmv` on a batch given by strides.
rsblas_status rsblas_ctrmv_strided_batched(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int32_t n, const rsblas_float_complex *a,
    int32_t lda, int64_t stride_a, rsblas_float_complex *x, int32_t incx, int64_t stride_x,
    int32_t batch_count);

// x = op(A) x, where A is triangular.
// Sizes and steps are 64-bit.
rsblas_status rsblas_ctrmv_64(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int64_t n, const rsblas_float_complex *a, int64_t lda,
    rsblas_float_complex *x, int64_t incx);

// `rsblas_ctrmv_64` on a batch given by arrays of pointers.
rsblas_status rsblas_ctrmv_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int64_t n, const rsblas_float_complex *const *a,
    int64_t lda, rsblas_float_complex *const *x, int64_t incx, int64_t batch_count);

// `rsblas_ctrmv_64` on a batch given by strides.
rsblas_status rsblas_ctrmv_strided_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int64_t n, const rsblas_float_complex *a,
    int64_t lda, int64_t stride_a, rsblas_float_complex *x, int64_t incx, int64_t stride_x,
    int64_t batch_count);

// x = op(A) x, where A is triangular.
rsblas_status rsblas_ztrmv(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int32_t n, const rsblas_double_complex *a, int32_t lda,
    rsblas_double_complex *x, int32_t incx);

// `rsblas_ztrmv` on a batch given by arrays of pointers.
rsblas_status rsblas_ztrmv_batched(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int32_t n, const rsblas_double_complex *const *a, int32_t lda,
    rsblas_double_complex *const *x, int32_t incx, int32_t batch_count);

// `rsblas_ztrmv` on a batch given by strides.
rsblas_status rsblas_ztrmv_strided_batched(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int32_t n, const rsblas_double_complex *a,
    int32_t lda, int64_t stride_a, rsblas_double_complex *x, int32_t incx, int64_t stride_x,
    int32_t batch_count);

// x = op(A) x, where A is triangular.
// Sizes and steps are 64-bit.
rsblas_status rsblas_ztrmv_64(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int64_t n, const rsblas_double_complex *a, int64_t lda,
    rsblas_double_complex *x, int64_t incx);

// `rsblas_ztrmv_64` on a batch given by arrays of pointers.
rsblas_status rsblas_ztrmv_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int64_t n, const rsblas_double_complex *const *a,
    int64_t lda, rsblas_double_complex *const *x, int64_t incx, int64_t batch_count);

// `rsblas_ztrmv_64` on a batch given by strides.
rsblas_status rsblas_ztrmv_strided_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int64_t n, const rsblas_double_complex *a,
    int64_t lda, int64_t stride_a, rsblas_double_complex *x, int64_t incx, int64_t stride_x,
    int64_t batch_count);

// x = op(A) x, where A is triangular, a band with k diagonals beside the main one.
rsblas_status rsblas_stbmv(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int32_t n, int32_t k, const float *a, int32_t lda, float *x,
    int32_t incx);

// `rsblas_stbmv` on a batch given by arrays of pointers.
rsblas_status rsblas_stbmv_batched(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int32_t n, int32_t k, const float *const *a, int32_t lda, float *const *x,
    int32_t incx, int32_t batch_count);

// `rsblas_stbmv` on a batch given by strides.
rsblas_status rsblas_stbmv_strided_batched(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int32_t n, int32_t k, const float *a, int32_t lda,
    int64_t stride_a, float *x, int32_t incx, int64_t stride_x, int32_t batch_count);

// x = op(A) x, where A is triangular, a band with k diagonals beside the main one.
// Sizes and steps are 64-bit.
rsblas_status rsblas_stbmv_64(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int64_t n, int64_t k, const float *a, int64_t lda, float *x,
    int64_t incx);

// `rsblas_stbmv_64` on a batch given by arrays of pointers.
rsblas_status rsblas_stbmv_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int64_t n, int64_t k, const float *const *a,
    int64_t lda, float *const *x, int64_t incx, int64_t batch_count);

// `rsblas_stbmv_64` on a batch given by strides.
rsblas_status rsblas_stbmv_strided_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int64_t n, int64_t k, const float *a, int64_t lda,
    int64_t stride_a, float *x, int64_t incx, int64_t stride_x, int64_t batch_count);

// x = op(A) x, where A is triangular, a band with k diagonals beside the main one.
rsblas_status rsblas_dtbmv(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int32_t n, int32_t k, const double *a, int32_t lda, double *x,
    int32_t incx);

// `rsblas_dtbmv` on a batch given by arrays of pointers.
rsblas_status rsblas_dtbmv_batched(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int32_t n, int32_t k, const double *const *a, int32_t lda,
    double *const *x, int32_t incx, int32_t batch_count);

// `rsblas_dtbmv` on a batch given by strides.
rsblas_status rsblas_dtbmv_strided_batched(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int32_t n, int32_t k, const double *a,
    int32_t lda, int64_t stride_a, double *x, int32_t incx, int64_t stride_x, int32_t batch_count);

// x = op(A) x, where A is triangular, a band with k diagonals beside the main one.
// Sizes and steps are 64-bit.
rsblas_status rsblas_dtbmv_64(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int64_t n, int64_t k, const double *a, int64_t lda, double *x,
    int64_t incx);

// `rsblas_dtbmv_64` on a batch given by arrays of pointers.
rsblas_status rsblas_dtbmv_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int64_t n, int64_t k, const double *const *a,
    int64_t lda, double *const *x, int64_t incx, int64_t batch_count);

// `rsblas_dtbmv_64` on a batch given by strides.
rsblas_status rsblas_dtbmv_strided_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int64_t n, int64_t k, const double *a,
    int64_t lda, int64_t stride_a, double *x, int64_t incx, int64_t stride_x, int64_t batch_count);

// x = op(A) x, where A is triangular, a band with k diagonals beside the main one.
rsblas_status rsblas_ctbmv(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int32_t n, int32_t k, const rsblas_float_complex *a, int32_t lda,
    rsblas_float_complex *x, int32_t incx);

// `rsblas_ctbmv` on a batch given by arrays of pointers.
rsblas_status rsblas_ctbmv_batched(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int32_t n, int32_t k, const rsblas_float_complex *const *a, int32_t lda,
    rsblas_float_complex *const *x, int32_t incx, int32_t batch_count);

// `rsblas_ctbmv` on a batch given by strides.
rsblas_status rsblas_ctbmv_strided_batched(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int32_t n, int32_t k,
    const rsblas_float_complex *a, int32_t lda, int64_t stride_a, rsblas_float_complex *x,
    int32_t incx, int64_t stride_x, int32_t batch_count);

// x = op(A) x, where A is triangular, a band with k diagonals beside the main one.
// Sizes and steps are 64-bit.
rsblas_status rsblas_ctbmv_64(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int64_t n, int64_t k, const rsblas_float_complex *a, int64_t lda,
    rsblas_float_complex *x, int64_t incx);

// `rsblas_ctbmv_64` on a batch given by arrays of pointers.
rsblas_status rsblas_ctbmv_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int64_t n, int64_t k,
    const rsblas_float_complex *const *a, int64_t lda, rsblas_float_complex *const *x, int64_t incx,
    int64_t batch_count);

// `rsblas_ctbmv_64` on a batch given by strides.
rsblas_status rsblas_ctbmv_strided_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int64_t n, int64_t k,
    const rsblas_float_complex *a, int64_t lda, int64_t stride_a, rsblas_float_complex *x,
    int64_t incx, int64_t stride_x, int64_t batch_count);

// x = op(A) x, where A is triangular, a band with k diagonals beside the main one.
rsblas_status rsblas_ztbmv(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int32_t n, int32_t k, const rsblas_double_complex *a, int32_t lda,
    rsblas_double_complex *x, int32_t incx);

// `rsblas_ztbmv` on a batch given by arrays of pointers.
rsblas_status rsblas_ztbmv_batched(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int32_t n, int32_t k, const rsblas_double_complex *const *a, int32_t lda,
    rsblas_double_complex *const *x, int32_t incx, int32_t batch_count);

// `rsblas_ztbmv` on a batch given by strides.
rsblas_status rsblas_ztbmv_strided_batched(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int32_t n, int32_t k,
    const rsblas_double_complex *a, int32_t lda, int64_t stride_a, rsblas_double_complex *x,
    int32_t incx, int64_t stride_x, int32_t batch_count);

// x = op(A) x, where A is triangular, a band with k diagonals beside the main one.
// Sizes and steps are 64-bit.
rsblas_status rsblas_ztbmv_64(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int64_t n, int64_t k, const rsblas_double_complex *a, int64_t lda,
    rsblas_double_complex *x, int64_t incx);

// `rsblas_ztbmv_64` on a batch given by arrays of pointers.
rsblas_status rsblas_ztbmv_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int64_t n, int64_t k,
    const rsblas_double_complex *const *a, int64_t lda, rsblas_double_complex *const *x,
    int64_t incx, int64_t batch_count);

// `rsblas_ztbmv_64` on a batch given by strides.
rsblas_status rsblas_ztbmv_strided_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int64_t n, int64_t k,
    const rsblas_double_complex *a, int64_t lda, int64_t stride_a, rsblas_double_complex *x,
    int64_t incx, int64_t stride_x, int64_t batch_count);

// x = op(A) x, where A is triangular and packed.
rsblas_status rsblas_stpmv(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int32_t n, const float *a, float *x, int32_t incx);

// `rsblas_stpmv` on a batch given by arrays of pointers.
rsblas_status rsblas_stpmv_batched(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int32_t n, const float *const *a, float *const *x, int32_t incx,
    int32_t batch_count);

// `rsblas_stpmv` on a batch given by strides.
rsblas_status rsblas_stpmv_strided_batched(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int32_t n, const float *a, int64_t stride_a,
    float *x, int32_t incx, int64_t stride_x, int32_t batch_count);

// x = op(A) x, where A is triangular and packed.
// Sizes and steps are 64-bit.
rsblas_status rsblas_stpmv_64(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int64_t n, const float *a, float *x, int64_t incx);

// `rsblas_stpmv_64` on a batch given by arrays of pointers.
rsblas_status rsblas_stpmv_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int64_t n, const float *const *a, float *const *x,
    int64_t incx, int64_t batch_count);

// `rsblas_stpmv_64` on a batch given by strides.
rsblas_status rsblas_stpmv_strided_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int64_t n, const float *a, int64_t stride_a,
    float *x, int64_t incx, int64_t stride_x, int64_t batch_count);

// x = op(A) x, where A is triangular and packed.
rsblas_status rsblas_dtpmv(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int32_t n, const double *a, double *x, int32_t incx);

// `rsblas_dtpmv` on a batch given by arrays of pointers.
rsblas_status rsblas_dtpmv_batched(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int32_t n, const double *const *a, double *const *x, int32_t incx,
    int32_t batch_count);

// `rsblas_dtpmv` on a batch given by strides.
rsblas_status rsblas_dtpmv_strided_batched(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int32_t n, const double *a, int64_t stride_a,
    double *x, int32_t incx, int64_t stride_x, int32_t batch_count);

// x = op(A) x, where A is triangular and packed.
// Sizes and steps are 64-bit.
rsblas_status rsblas_dtpmv_64(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int64_t n, const double *a, double *x, int64_t incx);

// `rsblas_dtpmv_64` on a batch given by arrays of pointers.
rsblas_status rsblas_dtpmv_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int64_t n, const double *const *a,
    double *const *x, int64_t incx, int64_t batch_count);

// `rsblas_dtpmv_64` on a batch given by strides.
rsblas_status rsblas_dtpmv_strided_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int64_t n, const double *a, int64_t stride_a,
    double *x, int64_t incx, int64_t stride_x, int64_t batch_count);

// x = op(A) x, where A is triangular and packed.
rsblas_status rsblas_ctpmv(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int32_t n, const rsblas_float_complex *a, rsblas_float_complex *x,
    int32_t incx);

// `rsblas_ctpmv` on a batch given by arrays of pointers.
rsblas_status rsblas_ctpmv_batched(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int32_t n, const rsblas_float_complex *const *a,
    rsblas_float_complex *const *x, int32_t incx, int32_t batch_count);

// `rsblas_ctpmv` on a batch given by strides.
rsblas_status rsblas_ctpmv_strided_batched(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int32_t n, const rsblas_float_complex *a,
    int64_t stride_a, rsblas_float_complex *x, int32_t incx, int64_t stride_x, int32_t batch_count);

// x = op(A) x, where A is triangular and packed.
// Sizes and steps are 64-bit.
rsblas_status rsblas_ctpmv_64(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int64_t n, const rsblas_float_complex *a, rsblas_float_complex *x,
    int64_t incx);

// `rsblas_ctpmv_64` on a batch given by arrays of pointers.
rsblas_status rsblas_ctpmv_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int64_t n, const rsblas_float_complex *const *a,
    rsblas_float_complex *const *x, int64_t incx, int64_t batch_count);

// `rsblas_ctpmv_64` on a batch given by strides.
rsblas_status rsblas_ctpmv_strided_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int64_t n, const rsblas_float_complex *a,
    int64_t stride_a, rsblas_float_complex *x, int64_t incx, int64_t stride_x, int64_t batch_count);

// x = op(A) x, where A is triangular and packed.
rsblas_status rsblas_ztpmv(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int32_t n, const rsblas_double_complex *a, rsblas_double_complex *x,
    int32_t incx);

// `rsblas_ztpmv` on a batch given by arrays of pointers.
rsblas_status rsblas_ztpmv_batched(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int32_t n, const rsblas_double_complex *const *a,
    rsblas_double_complex *const *x, int32_t incx, int32_t batch_count);

// `rsblas_ztpmv` on a batch given by strides.
rsblas_status rsblas_ztpmv_strided_batched(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int32_t n, const rsblas_double_complex *a,
    int64_t stride_a, rsblas_double_complex *x, int32_t incx, int64_t stride_x,
    int32_t batch_count);

// x = op(A) x, where A is triangular and packed.
// Sizes and steps are 64-bit.
rsblas_status rsblas_ztpmv_64(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int64_t n, const rsblas_double_complex *a, rsblas_double_complex *x,
    int64_t incx);

// `rsblas_ztpmv_64` on a batch given by arrays of pointers.
rsblas_status rsblas_ztpmv_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int64_t n, const rsblas_double_complex *const *a,
    rsblas_double_complex *const *x, int64_t incx, int64_t batch_count);

// `rsblas_ztpmv_64` on a batch given by strides.
rsblas_status rsblas_ztpmv_strided_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int64_t n, const rsblas_double_complex *a,
    int64_t stride_a, rsblas_double_complex *x, int64_t incx, int64_t stride_x,
    int64_t batch_count);

// Overwrites x with the y that solves op(A) y = x, where A is triangular.
rsblas_status rsblas_strsv(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int32_t n, const float *a, int32_t lda, float *x, int32_t incx);

// `rsblas_strsv` on a batch given by arrays of pointers.
rsblas_status rsblas_strsv_batched(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int32_t n, const float *const *a, int32_t lda, float *const *x,
    int32_t incx, int32_t batch_count);

// `rsblas_strsv` on a batch given by strides.
rsblas_status rsblas_strsv_strided_batched(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int32_t n, const float *a, int32_t lda,
    int64_t stride_a, float *x, int32_t incx, int64_t stride_x, int32_t batch_count);

// Overwrites x with the y that solves op(A) y = x, where A is triangular.
// Sizes and steps are 64-bit.
rsblas_status rsblas_strsv_64(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int64_t n, const float *a, int64_t lda, float *x, int64_t incx);

// `rsblas_strsv_64` on a batch given by arrays of pointers.
rsblas_status rsblas_strsv_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int64_t n, const float *const *a, int64_t lda,
    float *const *x, int64_t incx, int64_t batch_count);

// `rsblas_strsv_64` on a batch given by strides.
rsblas_status rsblas_strsv_strided_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int64_t n, const float *a, int64_t lda,
    int64_t stride_a, float *x, int64_t incx, int64_t stride_x, int64_t batch_count);

// Overwrites x with the y that solves op(A) y = x, where A is triangular.
rsblas_status rsblas_dtrsv(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int32_t n, const double *a, int32_t lda, double *x, int32_t incx);

// `rsblas_dtrsv` on a batch given by arrays of pointers.
rsblas_status rsblas_dtrsv_batched(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int32_t n, const double *const *a, int32_t lda, double *const *x,
    int32_t incx, int32_t batch_count);

// `rsblas_dtrsv` on a batch given by strides.
rsblas_status rsblas_dtrsv_strided_batched(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int32_t n, const double *a, int32_t lda,
    int64_t stride_a, double *x, int32_t incx, int64_t stride_x, int32_t batch_count);

// Overwrites x with the y that solves op(A) y = x, where A is triangular.
// Sizes and steps are 64-bit.
rsblas_status rsblas_dtrsv_64(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int64_t n, const double *a, int64_t lda, double *x, int64_t incx);

// `rsblas_dtrsv_64` on a batch given by arrays of pointers.
rsblas_status rsblas_dtrsv_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int64_t n, const double *const *a, int64_t lda,
    double *const *x, int64_t incx, int64_t batch_count);

// `rsblas_dtrsv_64` on a batch given by strides.
rsblas_status rsblas_dtrsv_strided_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int64_t n, const double *a, int64_t lda,
    int64_t stride_a, double *x, int64_t incx, int64_t stride_x, int64_t batch_count);

// Overwrites x with the y that solves op(A) y = x, where A is triangular.
rsblas_status rsblas_ctrsv(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int32_t n, const rsblas_float_complex *a, int32_t lda,
    rsblas_float_complex *x, int32_t incx);

// `rsblas_ctrsv` on a batch given by arrays of pointers.
rsblas_status rsblas_ctrsv_batched(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int32_t n, const rsblas_float_complex *const *a, int32_t lda,
    rsblas_float_complex *const *x, int32_t incx, int32_t batch_count);

// `rsblas_ctrsv` on a batch given by strides.
rsblas_status rsblas_ctrsv_strided_batched(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int32_t n, const rsblas_float_complex *a,
    int32_t lda, int64_t stride_a, rsblas_float_complex *x, int32_t incx, int64_t stride_x,
    int32_t batch_count);

// Overwrites x with the y that solves op(A) y = x, where A is triangular.
// Sizes and steps are 64-bit.
rsblas_status rsblas_ctrsv_64(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int64_t n, const rsblas_float_complex *a, int64_t lda,
    rsblas_float_complex *x, int64_t incx);

// `rsblas_ctrsv_64` on a batch given by arrays of pointers.
rsblas_status rsblas_ctrsv_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int64_t n, const rsblas_float_complex *const *a,
    int64_t lda, rsblas_float_complex *const *x, int64_t incx, int64_t batch_count);

// `rsblas_ctrsv_64` on a batch given by strides.
rsblas_status rsblas_ctrsv_strided_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int64_t n, const rsblas_float_complex *a,
    int64_t lda, int64_t stride_a, rsblas_float_complex *x, int64_t incx, int64_t stride_x,
    int64_t batch_count);

// Overwrites x with the y that solves op(A) y = x, where A is triangular.
rsblas_status rsblas_ztrsv(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int32_t n, const rsblas_double_complex *a, int32_t lda,
    rsblas_double_complex *x, int32_t incx);

// `rsblas_ztrsv` on a batch given by arrays of pointers.
rsblas_status rsblas_ztrsv_batched(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int32_t n, const rsblas_double_complex *const *a, int32_t lda,
    rsblas_double_complex *const *x, int32_t incx, int32_t batch_count);

// `rsblas_ztrsv` on a batch given by strides.
rsblas_status rsblas_ztrsv_strided_batched(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int32_t n, const rsblas_double_complex *a,
    int32_t lda, int64_t stride_a, rsblas_double_complex *x, int32_t incx, int64_t stride_x,
    int32_t batch_count);

// Overwrites x with the y that solves op(A) y = x, where A is triangular.
// Sizes and steps are 64-bit.
rsblas_status rsblas_ztrsv_64(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int64_t n, const rsblas_double_complex *a, int64_t lda,
    rsblas_double_complex *x, int64_t incx);

// `rsblas_ztrsv_64` on a batch given by arrays of pointers.
rsblas_status rsblas_ztrsv_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int64_t n, const rsblas_double_complex *const *a,
    int64_t lda, rsblas_double_complex *const *x, int64_t incx, int64_t batch_count);

// `rsblas_ztrsv_64` on a batch given by strides.
rsblas_status rsblas_ztrsv_strided_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int64_t n, const rsblas_double_complex *a,
    int64_t lda, int64_t stride_a, rsblas_double_complex *x, int64_t incx, int64_t stride_x,
    int64_t batch_count);

// Overwrites x with the y that solves op(A) y = x, where A is triangular, a band with k diagonals
// beside the main one.
rsblas_status rsblas_stbsv(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int32_t n, int32_t k, const float *a, int32_t lda, float *x,
    int32_t incx);

// `rsblas_stbsv` on a batch given by arrays of pointers.
rsblas_status rsblas_stbsv_batched(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int32_t n, int32_t k, const float *const *a, int32_t lda, float *const *x,
    int32_t incx, int32_t batch_count);

// `rsblas_stbsv` on a batch given by strides.
rsblas_status rsblas_stbsv_strided_batched(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int32_t n, int32_t k, const float *a, int32_t lda,
    int64_t stride_a, float *x, int32_t incx, int64_t stride_x, int32_t batch_count);

// Overwrites x with the y that solves op(A) y = x, where A is triangular, a band with k diagonals
// beside the main one.
// Sizes and steps are 64-bit.
rsblas_status rsblas_stbsv_64(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int64_t n, int64_t k, const float *a, int64_t lda, float *x,
    int64_t incx);

// `rsblas_stbsv_64` on a batch given by arrays of pointers.
rsblas_status rsblas_stbsv_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int64_t n, int64_t k, const float *const *a,
    int64_t lda, float *const *x, int64_t incx, int64_t batch_count);

// `rsblas_stbsv_64` on a batch given by strides.
rsblas_status rsblas_stbsv_strided_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int64_t n, int64_t k, const float *a, int64_t lda,
    int64_t stride_a, float *x, int64_t incx, int64_t stride_x, int64_t batch_count);

// Overwrites x with the y that solves op(A) y = x, where A is triangular, a band with k diagonals
// beside the main one.
rsblas_status rsblas_dtbsv(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int32_t n, int32_t k, const double *a, int32_t lda, double *x,
    int32_t incx);

// `rsblas_dtbsv` on a batch given by arrays of pointers.
rsblas_status rsblas_dtbsv_batched(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int32_t n, int32_t k, const double *const *a, int32_t lda,
    double *const *x, int32_t incx, int32_t batch_count);

// `rsblas_dtbsv` on a batch given by strides.
rsblas_status rsblas_dtbsv_strided_batched(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int32_t n, int32_t k, const double *a,
    int32_t lda, int64_t stride_a, double *x, int32_t incx, int64_t stride_x, int32_t batch_count);

// Overwrites x with the y that solves op(A) y = x, where A is triangular, a band with k diagonals
// beside the main one.
// Sizes and steps are 64-bit.
rsblas_status rsblas_dtbsv_64(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int64_t n, int64_t k, const double *a, int64_t lda, double *x,
    int64_t incx);

// `rsblas_dtbsv_64` on a batch given by arrays of pointers.
rsblas_status rsblas_dtbsv_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int64_t n, int64_t k, const double *const *a,
    int64_t lda, double *const *x, int64_t incx, int64_t batch_count);

// `rsblas_dtbsv_64` on a batch given by strides.
rsblas_status rsblas_dtbsv_strided_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int64_t n, int64_t k, const double *a,
    int64_t lda, int64_t stride_a, double *x, int64_t incx, int64_t stride_x, int64_t batch_count);

// Overwrites x with the y that solves op(A) y = x, where A is triangular, a band with k diagonals
// beside the main one.
rsblas_status rsblas_ctbsv(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int32_t n, int32_t k, const rsblas_float_complex *a, int32_t lda,
    rsblas_float_complex *x, int32_t incx);

// `rsblas_ctbsv` on a batch given by arrays of pointers.
rsblas_status rsblas_ctbsv_batched(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int32_t n, int32_t k, const rsblas_float_complex *const *a, int32_t lda,
    rsblas_float_complex *const *x, int32_t incx, int32_t batch_count);

// `rsblas_ctbsv` on a batch given by strides.
rsblas_status rsblas_ctbsv_strided_batched(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int32_t n, int32_t k,
    const rsblas_float_complex *a, int32_t lda, int64_t stride_a, rsblas_float_complex *x,
    int32_t incx, int64_t stride_x, int32_t batch_count);

// Overwrites x with the y that solves op(A) y = x, where A is triangular, a band with k diagonals
// beside the main one.
// Sizes and steps are 64-bit.
rsblas_status rsblas_ctbsv_64(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int64_t n, int64_t k, const rsblas_float_complex *a, int64_t lda,
    rsblas_float_complex *x, int64_t incx);

// `rsblas_ctbsv_64` on a batch given by arrays of pointers.
rsblas_status rsblas_ctbsv_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int64_t n, int64_t k,
    const rsblas_float_complex *const *a, int64_t lda, rsblas_float_complex *const *x, int64_t incx,
    int64_t batch_count);

// `rsblas_ctbsv_64` on a batch given by strides.
rsblas_status rsblas_ctbsv_strided_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int64_t n, int64_t k,
    const rsblas_float_complex *a, int64_t lda, int64_t stride_a, rsblas_float_complex *x,
    int64_t incx, int64_t stride_x, int64_t batch_count);

// Overwrites x with the y that solves op(A) y = x, where A is triangular, a band with k diagonals
// beside the main one.
rsblas_status rsblas_ztbsv(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int32_t n, int32_t k, const rsblas_double_complex *a, int32_t lda,
    rsblas_double_complex *x, int32_t incx);

// `rsblas_ztbsv` on a batch given by arrays of pointers.
rsblas_status rsblas_ztbsv_batched(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int32_t n, int32_t k, const rsblas_double_complex *const *a, int32_t lda,
    rsblas_double_complex *const *x, int32_t incx, int32_t batch_count);

// `rsblas_ztbsv` on a batch given by strides.
rsblas_status rsblas_ztbsv_strided_batched(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int32_t n, int32_t k,
    const rsblas_double_complex *a, int32_t lda, int64_t stride_a, rsblas_double_complex *x,
    int32_t incx, int64_t stride_x, int32_t batch_count);

// Overwrites x with the y that solves op(A) y = x, where A is triangular, a band with k diagonals
// beside the main one.
// Sizes and steps are 64-bit.
rsblas_status rsblas_ztbsv_64(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int64_t n, int64_t k, const rsblas_double_complex *a, int64_t lda,
    rsblas_double_complex *x, int64_t incx);

// `rsblas_ztbsv_64` on a batch given by arrays of pointers.
rsblas_status rsblas_ztbsv_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int64_t n, int64_t k,
    const rsblas_double_complex *const *a, int64_t lda, rsblas_double_complex *const *x,
    int64_t incx, int64_t batch_count);

// `rsblas_ztbsv_64` on a batch given by strides.
rsblas_status rsblas_ztbsv_strided_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int64_t n, int64_t k,
    const rsblas_double_complex *a, int64_t lda, int64_t stride_a, rsblas_double_complex *x,
    int64_t incx, int64_t stride_x, int64_t batch_count);

// Overwrites x with the y that solves op(A) y = x, where A is triangular and packed.
rsblas_status rsblas_stpsv(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int32_t n, const float *a, float *x, int32_t incx);

// `rsblas_stpsv` on a batch given by arrays of pointers.
rsblas_status rsblas_stpsv_batched(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int32_t n, const float *const *a, float *const *x, int32_t incx,
    int32_t batch_count);

// `rsblas_stpsv` on a batch given by strides.
rsblas_status rsblas_stpsv_strided_batched(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int32_t n, const float *a, int64_t stride_a,
    float *x, int32_t incx, int64_t stride_x, int32_t batch_count);

// Overwrites x with the y that solves op(A) y = x, where A is triangular and packed.
// Sizes and steps are 64-bit.
rsblas_status rsblas_stpsv_64(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int64_t n, const float *a, float *x, int64_t incx);

// `rsblas_stpsv_64` on a batch given by arrays of pointers.
rsblas_status rsblas_stpsv_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int64_t n, const float *const *a, float *const *x,
    int64_t incx, int64_t batch_count);

// `rsblas_stpsv_64` on a batch given by strides.
rsblas_status rsblas_stpsv_strided_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int64_t n, const float *a, int64_t stride_a,
    float *x, int64_t incx, int64_t stride_x, int64_t batch_count);

// Overwrites x with the y that solves op(A) y = x, where A is triangular and packed.
rsblas_status rsblas_dtpsv(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int32_t n, const double *a, double *x, int32_t incx);

// `rsblas_dtpsv` on a batch given by arrays of pointers.
rsblas_status rsblas_dtpsv_batched(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int32_t n, const double *const *a, double *const *x, int32_t incx,
    int32_t batch_count);

// `rsblas_dtpsv` on a batch given by strides.
rsblas_status rsblas_dtpsv_strided_batched(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int32_t n, const double *a, int64_t stride_a,
    double *x, int32_t incx, int64_t stride_x, int32_t batch_count);

// Overwrites x with the y that solves op(A) y = x, where A is triangular and packed.
// Sizes and steps are 64-bit.
rsblas_status rsblas_dtpsv_64(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int64_t n, const double *a, double *x, int64_t incx);

// `rsblas_dtpsv_64` on a batch given by arrays of pointers.
rsblas_status rsblas_dtpsv_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int64_t n, const double *const *a,
    double *const *x, int64_t incx, int64_t batch_count);

// `rsblas_dtpsv_64` on a batch given by strides.
rsblas_status rsblas_dtpsv_strided_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int64_t n, const double *a, int64_t stride_a,
    double *x, int64_t incx, int64_t stride_x, int64_t batch_count);

// Overwrites x with the y that solves op(A) y = x, where A is triangular and packed.
rsblas_status rsblas_ctpsv(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int32_t n, const rsblas_float_complex *a, rsblas_float_complex *x,
    int32_t incx);

// `rsblas_ctpsv` on a batch given by arrays of pointers.
rsblas_status rsblas_ctpsv_batched(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int32_t n, const rsblas_float_complex *const *a,
    rsblas_float_complex *const *x, int32_t incx, int32_t batch_count);

// `rsblas_ctpsv` on a batch given by strides.
rsblas_status rsblas_ctpsv_strided_batched(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int32_t n, const rsblas_float_complex *a,
    int64_t stride_a, rsblas_float_complex *x, int32_t incx, int64_t stride_x, int32_t batch_count);

// Overwrites x with the y that solves op(A) y = x, where A is triangular and packed.
// Sizes and steps are 64-bit.
rsblas_status rsblas_ctpsv_64(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int64_t n, const rsblas_float_complex *a, rsblas_float_complex *x,
    int64_t incx);

// `rsblas_ctpsv_64` on a batch given by arrays of pointers.
rsblas_status rsblas_ctpsv_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int64_t n, const rsblas_float_complex *const *a,
    rsblas_float_complex *const *x, int64_t incx, int64_t batch_count);

// `rsblas_ctpsv_64` on a batch given by strides.
rsblas_status rsblas_ctpsv_strided_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int64_t n, const rsblas_float_complex *a,
    int64_t stride_a, rsblas_float_complex *x, int64_t incx, int64_t stride_x, int64_t batch_count);

// Overwrites x with the y that solves op(A) y = x, where A is triangular and packed.
rsblas_status rsblas_ztpsv(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int32_t n, const rsblas_double_complex *a, rsblas_double_complex *x,
    int32_t incx);

// `rsblas_ztpsv` on a batch given by arrays of pointers.
rsblas_status rsblas_ztpsv_batched(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int32_t n, const rsblas_double_complex *const *a,
    rsblas_double_complex *const *x, int32_t incx, int32_t batch_count);

// `rsblas_ztpsv` on a batch given by strides.
rsblas_status rsblas_ztpsv_strided_batched(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int32_t n, const rsblas_double_complex *a,
    int64_t stride_a, rsblas_double_complex *x, int32_t incx, int64_t stride_x,
    int32_t batch_count);

// Overwrites x with the y that solves op(A) y = x, where A is triangular and packed.
// Sizes and steps are 64-bit.
rsblas_status rsblas_ztpsv_64(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    rsblas_diagonal diag, int64_t n, const rsblas_double_complex *a, rsblas_double_complex *x,
    int64_t incx);

// `rsblas_ztpsv_64` on a batch given by arrays of pointers.
rsblas_status rsblas_ztpsv_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int64_t n, const rsblas_double_complex *const *a,
    rsblas_double_complex *const *x, int64_t incx, int64_t batch_count);

// `rsblas_ztpsv_64` on a batch given by strides.
rsblas_status rsblas_ztpsv_strided_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int64_t n, const rsblas_double_complex *a,
    int64_t stride_a, rsblas_double_complex *x, int64_t incx, int64_t stride_x,
    int64_t batch_count);

// A = alpha x y^T + A, where A is m by n.
rsblas_status rsblas_sger(rsblas_handle handle, int32_t m, int32_t n, const float *alpha,
    const float *x, int32_t incx, const float *y, int32_t incy, float *a, int32_t lda);

// `rsblas_sger` on a batch given by arrays of pointers.
rsblas_status rsblas_sger_batched(rsblas_handle handle, int32_t m, int32_t n, const float *alpha,
    const float *const *x, int32_t incx, const float *const *y, int32_t incy, float *const *a,
    int32_t lda, int32_t batch_count);

// `rsblas_sger` on a batch given by strides.
rsblas_status rsblas_sger_strided_batched(rsblas_handle handle, int32_t m, int32_t n,
    const float *alpha, const float *x, int32_t incx, int64_t stride_x, const float *y,
    int32_t incy, int64_t stride_y, float *a, int32_t lda, int64_t stride_a, int32_t batch_count);

// A = alpha x y^T + A, where A is m by n.
// Sizes and steps are 64-bit.
rsblas_status rsblas_sger_64(rsblas_handle handle, int64_t m, int64_t n, const float *alpha,
    const float *x, int64_t incx, const float *y, int64_t incy, float *a, int64_t lda);

// `rsblas_sger_64` on a batch given by arrays of pointers.
rsblas_status rsblas_sger_batched_64(rsblas_handle handle, int64_t m, int64_t n, const float *alpha,
    const float *const *x, int64_t incx, const float *const *y, int64_t incy, float *const *a,
    int64_t lda, int64_t batch_count);

// `rsblas_sger_64` on a batch given by strides.
rsblas_status rsblas_sger_strided_batched_64(rsblas_handle handle, int64_t m, int64_t n,
    const float *alpha, const float *x, int64_t incx, int64_t stride_x, const float *y,
    int64_t incy, int64_t stride_y, float *a, int64_t lda, int64_t stride_a, int64_t batch_count);

// A = alpha x y^T + A, where A is m by n.
rsblas_status rsblas_dger(rsblas_handle handle, int32_t m, int32_t n, const double *alpha,
    const double *x, int32_t incx, const double *y, int32_t incy, double *a, int32_t lda);

// `rsblas_dger` on a batch given by arrays of pointers.
rsblas_status rsblas_dger_batched(rsblas_handle handle, int32_t m, int32_t n, const double *alpha,
    const double *const *x, int32_t incx, const double *const *y, int32_t incy, double *const *a,
    int32_t lda, int32_t batch_count);

// `rsblas_dger` on a batch given by strides.
rsblas_status rsblas_dger_strided_batched(rsblas_handle handle, int32_t m, int32_t n,
    const double *alpha, const double *x, int32_t incx, int64_t stride_x, const double *y,
    int32_t incy, int64_t stride_y, double *a, int32_t lda, int64_t stride_a, int32_t batch_count);

// A = alpha x y^T + A, where A is m by n.
// Sizes and steps are 64-bit.
rsblas_status rsblas_dger_64(rsblas_handle handle, int64_t m, int64_t n, const double *alpha,
    const double *x, int64_t incx, const double *y, int64_t incy, double *a, int64_t lda);

// `rsblas_dger_64` on a batch given by arrays of pointers.
rsblas_status rsblas_dger_batched_64(rsblas_handle handle, int64_t m, int64_t n,
    const double *alpha, const double *const *x, int64_t incx, const double *const *y, int64_t incy,
    double *const *a, int64_t lda, int64_t batch_count);

// `rsblas_dger_64` on a batch given by strides.
rsblas_status rsblas_dger_strided_batched_64(rsblas_handle handle, int64_t m, int64_t n,
    const double *alpha, const double *x, int64_t incx, int64_t stride_x, const double *y,
    int64_t incy, int64_t stride_y, double *a, int64_t lda, int64_t stride_a, int64_t batch_count);

// A = alpha x y^T + A, where A is m by n.
rsblas_status rsblas_cgeru(rsblas_handle handle, int32_t m, int32_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *x, int32_t incx,
    const rsblas_float_complex *y, int32_t incy, rsblas_float_complex *a, int32_t lda);

// `rsblas_cgeru` on a batch given by arrays of pointers.
rsblas_status rsblas_cgeru_batched(rsblas_handle handle, int32_t m, int32_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *const *x, int32_t incx,
    const rsblas_float_complex *const *y, int32_t incy, rsblas_float_complex *const *a, int32_t lda,
    int32_t batch_count);

// `rsblas_cgeru` on a batch given by strides.
rsblas_status rsblas_cgeru_strided_batched(rsblas_handle handle, int32_t m, int32_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *x, int32_t incx,
    int64_t stride_x, const rsblas_float_complex *y, int32_t incy, int64_t stride_y,
    rsblas_float_complex *a, int32_t lda, int64_t stride_a, int32_t batch_count);

// A = alpha x y^T + A, where A is m by n.
// Sizes and steps are 64-bit.
rsblas_status rsblas_cgeru_64(rsblas_handle handle, int64_t m, int64_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *x, int64_t incx,
    const rsblas_float_complex *y, int64_t incy, rsblas_float_complex *a, int64_t lda);

// `rsblas_cgeru_64` on a batch given by arrays of pointers.
rsblas_status rsblas_cgeru_batched_64(rsblas_handle handle, int64_t m, int64_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *const *x, int64_t incx,
    const rsblas_float_complex *const *y, int64_t incy, rsblas_float_complex *const *a, int64_t lda,
    int64_t batch_count);

// `rsblas_cgeru_64` on a batch given by strides.
rsblas_status rsblas_cgeru_strided_batched_64(rsblas_handle handle, int64_t m, int64_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *x, int64_t incx,
    int64_t stride_x, const rsblas_float_complex *y, int64_t incy, int64_t stride_y,
    rsblas_float_complex *a, int64_t lda, int64_t stride_a, int64_t batch_count);

// A = alpha x y^T + A, where A is m by n.
rsblas_status rsblas_zgeru(rsblas_handle handle, int32_t m, int32_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *x, int32_t incx,
    const rsblas_double_complex *y, int32_t incy, rsblas_double_complex *a, int32_t lda);

// `rsblas_zgeru` on a batch given by arrays of pointers.
rsblas_status rsblas_zgeru_batched(rsblas_handle handle, int32_t m, int32_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *const *x, int32_t incx,
    const rsblas_double_complex *const *y, int32_t incy, rsblas_double_complex *const *a,
    int32_t lda, int32_t batch_count);

// `rsblas_zgeru` on a batch given by strides.
rsblas_status rsblas_zgeru_strided_batched(rsblas_handle handle, int32_t m, int32_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *x, int32_t incx,
    int64_t stride_x, const rsblas_double_complex *y, int32_t incy, int64_t stride_y,
    rsblas_double_complex *a, int32_t lda, int64_t stride_a, int32_t batch_count);

// A = alpha x y^T + A, where A is m by n.
// Sizes and steps are 64-bit.
rsblas_status rsblas_zgeru_64(rsblas_handle handle, int64_t m, int64_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *x, int64_t incx,
    const rsblas_double_complex *y, int64_t incy, rsblas_double_complex *a, int64_t lda);

// `rsblas_zgeru_64` on a batch given by arrays of pointers.
rsblas_status rsblas_zgeru_batched_64(rsblas_handle handle, int64_t m, int64_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *const *x, int64_t incx,
    const rsblas_double_complex *const *y, int64_t incy, rsblas_double_complex *const *a,
    int64_t lda, int64_t batch_count);

// `rsblas_zgeru_64` on a batch given by strides.
rsblas_status rsblas_zgeru_strided_batched_64(rsblas_handle handle, int64_t m, int64_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *x, int64_t incx,
    int64_t stride_x, const rsblas_double_complex *y, int64_t incy, int64_t stride_y,
    rsblas_double_complex *a, int64_t lda, int64_t stride_a, int64_t batch_count);

// A = alpha x y^H + A, where A is m by n.
rsblas_status rsblas_cgerc(rsblas_handle handle, int32_t m, int32_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *x, int32_t incx,
    const rsblas_float_complex *y, int32_t incy, rsblas_float_complex *a, int32_t lda);

// `rsblas_cgerc` on a batch given by arrays of pointers.
rsblas_status rsblas_cgerc_batched(rsblas_handle handle, int32_t m, int32_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *const *x, int32_t incx,
    const rsblas_float_complex *const *y, int32_t incy, rsblas_float_complex *const *a, int32_t lda,
    int32_t batch_count);

// `rsblas_cgerc` on a batch given by strides.
rsblas_status rsblas_cgerc_strided_batched(rsblas_handle handle, int32_t m, int32_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *x, int32_t incx,
    int64_t stride_x, const rsblas_float_complex *y, int32_t incy, int64_t stride_y,
    rsblas_float_complex *a, int32_t lda, int64_t stride_a, int32_t batch_count);

// A = alpha x y^H + A, where A is m by n.
// Sizes and steps are 64-bit.
rsblas_status rsblas_cgerc_64(rsblas_handle handle, int64_t m, int64_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *x, int64_t incx,
    const rsblas_float_complex *y, int64_t incy, rsblas_float_complex *a, int64_t lda);

// `rsblas_cgerc_64` on a batch given by arrays of pointers.
rsblas_status rsblas_cgerc_batched_64(rsblas_handle handle, int64_t m, int64_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *const *x, int64_t incx,
    const rsblas_float_complex *const *y, int64_t incy, rsblas_float_complex *const *a, int64_t lda,
    int64_t batch_count);

// `rsblas_cgerc_64` on a batch given by strides.
rsblas_status rsblas_cgerc_strided_batched_64(rsblas_handle handle, int64_t m, int64_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *x, int64_t incx,
    int64_t stride_x, const rsblas_float_complex *y, int64_t incy, int64_t stride_y,
    rsblas_float_complex *a, int64_t lda, int64_t stride_a, int64_t batch_count);

// A = alpha x y^H + A, where A is m by n.
rsblas_status rsblas_zgerc(rsblas_handle handle, int32_t m, int32_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *x, int32_t incx,
    const rsblas_double_complex *y, int32_t incy, rsblas_double_complex *a, int32_t lda);

// `rsblas_zgerc` on a batch given by arrays of pointers.
rsblas_status rsblas_zgerc_batched(rsblas_handle handle, int32_t m, int32_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *const *x, int32_t incx,
    const rsblas_double_complex *const *y, int32_t incy, rsblas_double_complex *const *a,
    int32_t lda, int32_t batch_count);

// `rsblas_zgerc` on a batch given by strides.
rsblas_status rsblas_zgerc_strided_batched(rsblas_handle handle, int32_t m, int32_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *x, int32_t incx,
    int64_t stride_x, const rsblas_double_complex *y, int32_t incy, int64_t stride_y,
    rsblas_double_complex *a, int32_t lda, int64_t stride_a, int32_t batch_count);

// A = alpha x y^H + A, where A is m by n.
// Sizes and steps are 64-bit.
rsblas_status rsblas_zgerc_64(rsblas_handle handle, int64_t m, int64_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *x, int64_t incx,
    const rsblas_double_complex *y, int64_t incy, rsblas_double_complex *a, int64_t lda);

// `rsblas_zgerc_64` on a batch given by arrays of pointers.
rsblas_status rsblas_zgerc_batched_64(rsblas_handle handle, int64_t m, int64_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *const *x, int64_t incx,
    const rsblas_double_complex *const *y, int64_t incy, rsblas_double_complex *const *a,
    int64_t lda, int64_t batch_count);

// `rsblas_zgerc_64` on a batch given by strides.
rsblas_status rsblas_zgerc_strided_batched_64(rsblas_handle handle, int64_t m, int64_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *x, int64_t incx,
    int64_t stride_x, const rsblas_double_complex *y, int64_t incy, int64_t stride_y,
    rsblas_double_complex *a, int64_t lda, int64_t stride_a, int64_t batch_count);

// A = alpha x x^T + A, where A is symmetric.
rsblas_status rsblas_ssyr(rsblas_handle handle, rsblas_fill uplo, int32_t n, const float *alpha,
    const float *x, int32_t incx, float *a, int32_t lda);

// `rsblas_ssyr` on a batch given by arrays of pointers.
rsblas_status rsblas_ssyr_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const float *alpha, const float *const *x, int32_t incx, float *const *a, int32_t lda,
    int32_t batch_count);

// `rsblas_ssyr` on a batch given by strides.
rsblas_status rsblas_ssyr_strided_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const float *alpha, const float *x, int32_t incx, int64_t stride_x, float *a, int32_t lda,
    int64_t stride_a, int32_t batch_count);

// A = alpha x x^T + A, where A is symmetric.
// Sizes and steps are 64-bit.
rsblas_status rsblas_ssyr_64(rsblas_handle handle, rsblas_fill uplo, int64_t n, const float *alpha,
    const float *x, int64_t incx, float *a, int64_t lda);

// `rsblas_ssyr_64` on a batch given by arrays of pointers.
rsblas_status rsblas_ssyr_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const float *alpha, const float *const *x, int64_t incx, float *const *a, int64_t lda,
    int64_t batch_count);

// `rsblas_ssyr_64` on a batch given by strides.
rsblas_status rsblas_ssyr_strided_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const float *alpha, const float *x, int64_t incx, int64_t stride_x, float *a, int64_t lda,
    int64_t stride_a, int64_t batch_count);

// A = alpha x x^T + A, where A is symmetric.
rsblas_status rsblas_dsyr(rsblas_handle handle, rsblas_fill uplo, int32_t n, const double *alpha,
    const double *x, int32_t incx, double *a, int32_t lda);

// `rsblas_dsyr` on a batch given by arrays of pointers.
rsblas_status rsblas_dsyr_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const double *alpha, const double *const *x, int32_t incx, double *const *a, int32_t lda,
    int32_t batch_count);

// `rsblas_dsyr` on a batch given by strides.
rsblas_status rsblas_dsyr_strided_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const double *alpha, const double *x, int32_t incx, int64_t stride_x, double *a, int32_t lda,
    int64_t stride_a, int32_t batch_count);

// A = alpha x x^T + A, where A is symmetric.
// Sizes and steps are 64-bit.
rsblas_status rsblas_dsyr_64(rsblas_handle handle, rsblas_fill uplo, int64_t n, const double *alpha,
    const double *x, int64_t incx, double *a, int64_t lda);

// `rsblas_dsyr_64` on a batch given by arrays of pointers.
rsblas_status rsblas_dsyr_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const double *alpha, const double *const *x, int64_t incx, double *const *a, int64_t lda,
    int64_t batch_count);

// `rsblas_dsyr_64` on a batch given by strides.
rsblas_status rsblas_dsyr_strided_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const double *alpha, const double *x, int64_t incx, int64_t stride_x, double *a, int64_t lda,
    int64_t stride_a, int64_t batch_count);

// A = alpha x x^T + A, where A is symmetric.
rsblas_status rsblas_csyr(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *x, int32_t incx,
    rsblas_float_complex *a, int32_t lda);

// `rsblas_csyr` on a batch given by arrays of pointers.
rsblas_status rsblas_csyr_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *const *x, int32_t incx,
    rsblas_float_complex *const *a, int32_t lda, int32_t batch_count);

// `rsblas_csyr` on a batch given by strides.
rsblas_status rsblas_csyr_strided_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *x, int32_t incx,
    int64_t stride_x, rsblas_float_complex *a, int32_t lda, int64_t stride_a, int32_t batch_count);

// A = alpha x x^T + A, where A is symmetric.
// Sizes and steps are 64-bit.
rsblas_status rsblas_csyr_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *x, int64_t incx,
    rsblas_float_complex *a, int64_t lda);

// `rsblas_csyr_64` on a batch given by arrays of pointers.
rsblas_status rsblas_csyr_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *const *x, int64_t incx,
    rsblas_float_complex *const *a, int64_t lda, int64_t batch_count);

// `rsblas_csyr_64` on a batch given by strides.
rsblas_status rsblas_csyr_strided_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *x, int64_t incx,
    int64_t stride_x, rsblas_float_complex *a, int64_t lda, int64_t stride_a, int64_t batch_count);

// A = alpha x x^T + A, where A is symmetric.
rsblas_status rsblas_zsyr(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *x, int32_t incx,
    rsblas_double_complex *a, int32_t lda);

// `rsblas_zsyr` on a batch given by arrays of pointers.
rsblas_status rsblas_zsyr_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *const *x, int32_t incx,
    rsblas_double_complex *const *a, int32_t lda, int32_t batch_count);

// `rsblas_zsyr` on a batch given by strides.
rsblas_status rsblas_zsyr_strided_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *x, int32_t incx,
    int64_t stride_x, rsblas_double_complex *a, int32_t lda, int64_t stride_a, int32_t batch_count);

// A = alpha x x^T + A, where A is symmetric.
// Sizes and steps are 64-bit.
rsblas_status rsblas_zsyr_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *x, int64_t incx,
    rsblas_double_complex *a, int64_t lda);

// `rsblas_zsyr_64` on a batch given by arrays of pointers.
rsblas_status rsblas_zsyr_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *const *x, int64_t incx,
    rsblas_double_complex *const *a, int64_t lda, int64_t batch_count);

// `rsblas_zsyr_64` on a batch given by strides.
rsblas_status rsblas_zsyr_strided_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *x, int64_t incx,
    int64_t stride_x, rsblas_double_complex *a, int64_t lda, int64_t stride_a, int64_t batch_count);

// A = alpha x y^T + alpha y x^T + A, where A is symmetric.
rsblas_status rsblas_ssyr2(rsblas_handle handle, rsblas_fill uplo, int32_t n, const float *alpha,
    const float *x, int32_t incx, const float *y, int32_t incy, float *a, int32_t lda);

// `rsblas_ssyr2` on a batch given by arrays of pointers.
rsblas_status rsblas_ssyr2_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const float *alpha, const float *const *x, int32_t incx, const float *const *y, int32_t incy,
    float *const *a, int32_t lda, int32_t batch_count);

// `rsblas_ssyr2` on a batch given by strides.
rsblas_status rsblas_ssyr2_strided_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const float *alpha, const float *x, int32_t incx, int64_t stride_x, const float *y,
    int32_t incy, int64_t stride_y, float *a, int32_t lda, int64_t stride_a, int32_t batch_count);

// A = alpha x y^T + alpha y x^T + A, where A is symmetric.
// Sizes and steps are 64-bit.
rsblas_status rsblas_ssyr2_64(rsblas_handle handle, rsblas_fill uplo, int64_t n, const float *alpha,
    const float *x, int64_t incx, const float *y, int64_t incy, float *a, int64_t lda);

// `rsblas_ssyr2_64` on a batch given by arrays of pointers.
rsblas_status rsblas_ssyr2_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const float *alpha, const float *const *x, int64_t incx, const float *const *y, int64_t incy,
    float *const *a, int64_t lda, int64_t batch_count);

// `rsblas_ssyr2_64` on a batch given by strides.
rsblas_status rsblas_ssyr2_strided_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const float *alpha, const float *x, int64_t incx, int64_t stride_x, const float *y,
    int64_t incy, int64_t stride_y, float *a, int64_t lda, int64_t stride_a, int64_t batch_count);

// A = alpha x y^T + alpha y x^T + A, where A is symmetric.
rsblas_status rsblas_dsyr2(rsblas_handle handle, rsblas_fill uplo, int32_t n, const double *alpha,
    const double *x, int32_t incx, const double *y, int32_t incy, double *a, int32_t lda);

// `rsblas_dsyr2` on a batch given by arrays of pointers.
rsblas_status rsblas_dsyr2_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const double *alpha, const double *const *x, int32_t incx, const double *const *y, int32_t incy,
    double *const *a, int32_t lda, int32_t batch_count);

// `rsblas_dsyr2` on a batch given by strides.
rsblas_status rsblas_dsyr2_strided_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const double *alpha, const double *x, int32_t incx, int64_t stride_x, const double *y,
    int32_t incy, int64_t stride_y, double *a, int32_t lda, int64_t stride_a, int32_t batch_count);

// A = alpha x y^T + alpha y x^T + A, where A is symmetric.
// Sizes and steps are 64-bit.
rsblas_status rsblas_dsyr2_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const double *alpha, const double *x, int64_t incx, const double *y, int64_t incy, double *a,
    int64_t lda);

// `rsblas_dsyr2_64` on a batch given by arrays of pointers.
rsblas_status rsblas_dsyr2_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const double *alpha, const double *const *x, int64_t incx, const double *const *y, int64_t incy,
    double *const *a, int64_t lda, int64_t batch_count);

// `rsblas_dsyr2_64` on a batch given by strides.
rsblas_status rsblas_dsyr2_strided_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const double *alpha, const double *x, int64_t incx, int64_t stride_x, const double *y,
    int64_t incy, int64_t stride_y, double *a, int64_t lda, int64_t stride_a, int64_t batch_count);

// A = alpha x y^T + alpha y x^T + A, where A is symmetric.
rsblas_status rsblas_csyr2(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *x, int32_t incx,
    const rsblas_float_complex *y, int32_t incy, rsblas_float_complex *a, int32_t lda);

// `rsblas_csyr2` on a batch given by arrays of pointers.
rsblas_status rsblas_csyr2_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *const *x, int32_t incx,
    const rsblas_float_complex *const *y, int32_t incy, rsblas_float_complex *const *a, int32_t lda,
    int32_t batch_count);

// `rsblas_csyr2` on a batch given by strides.
rsblas_status rsblas_csyr2_strided_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *x, int32_t incx,
    int64_t stride_x, const rsblas_float_complex *y, int32_t incy, int64_t stride_y,
    rsblas_float_complex *a, int32_t lda, int64_t stride_a, int32_t batch_count);

// A = alpha x y^T + alpha y x^T + A, where A is symmetric.
// Sizes and steps are 64-bit.
rsblas_status rsblas_csyr2_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *x, int64_t incx,
    const rsblas_float_complex *y, int64_t incy, rsblas_float_complex *a, int64_t lda);

// `rsblas_csyr2_64` on a batch given by arrays of pointers.
rsblas_status rsblas_csyr2_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *const *x, int64_t incx,
    const rsblas_float_complex *const *y, int64_t incy, rsblas_float_complex *const *a, int64_t lda,
    int64_t batch_count);

// `rsblas_csyr2_64` on a batch given by strides.
rsblas_status rsblas_csyr2_strided_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *x, int64_t incx,
    int64_t stride_x, const rsblas_float_complex *y, int64_t incy, int64_t stride_y,
    rsblas_float_complex *a, int64_t lda, int64_t stride_a, int64_t batch_count);

// A = alpha x y^T + alpha y x^T + A, where A is symmetric.
rsblas_status rsblas_zsyr2(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *x, int32_t incx,
    const rsblas_double_complex *y, int32_t incy, rsblas_double_complex *a, int32_t lda);

// `rsblas_zsyr2` on a batch given by arrays of pointers.
rsblas_status rsblas_zsyr2_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *const *x, int32_t incx,
    const rsblas_double_complex *const *y, int32_t incy, rsblas_double_complex *const *a,
    int32_t lda, int32_t batch_count);

// `rsblas_zsyr2` on a batch given by strides.
rsblas_status rsblas_zsyr2_strided_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *x, int32_t incx,
    int64_t stride_x, const rsblas_double_complex *y, int32_t incy, int64_t stride_y,
    rsblas_double_complex *a, int32_t lda, int64_t stride_a, int32_t batch_count);

// A = alpha x y^T + alpha y x^T + A, where A is symmetric.
// Sizes and steps are 64-bit.
rsblas_status rsblas_zsyr2_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *x, int64_t incx,
    const rsblas_double_complex *y, int64_t incy, rsblas_double_complex *a, int64_t lda);

// `rsblas_zsyr2_64` on a batch given by arrays of pointers.
rsblas_status rsblas_zsyr2_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *const *x, int64_t incx,
    const rsblas_double_complex *const *y, int64_t incy, rsblas_double_complex *const *a,
    int64_t lda, int64_t batch_count);

// `rsblas_zsyr2_64` on a batch given by strides.
rsblas_status rsblas_zsyr2_strided_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *x, int64_t incx,
    int64_t stride_x, const rsblas_double_complex *y, int64_t incy, int64_t stride_y,
    rsblas_double_complex *a, int64_t lda, int64_t stride_a, int64_t batch_count);

// A = alpha x x^T + A, where A is symmetric and packed.
rsblas_status rsblas_sspr(rsblas_handle handle, rsblas_fill uplo, int32_t n, const float *alpha,
    const float *x, int32_t incx, float *a);

// `rsblas_sspr` on a batch given by arrays of pointers.
rsblas_status rsblas_sspr_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const float *alpha, const float *const *x, int32_t incx, float *const *a, int32_t batch_count);

// `rsblas_sspr` on a batch given by strides.
rsblas_status rsblas_sspr_strided_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const float *alpha, const float *x, int32_t incx, int64_t stride_x, float *a, int64_t stride_a,
    int32_t batch_count);

// A = alpha x x^T + A, where A is symmetric and packed.
// Sizes and steps are 64-bit.
rsblas_status rsblas_sspr_64(rsblas_handle handle, rsblas_fill uplo, int64_t n, const float *alpha,
    const float *x, int64_t incx, float *a);

// `rsblas_sspr_64` on a batch given by arrays of pointers.
rsblas_status rsblas_sspr_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const float *alpha, const float *const *x, int64_t incx, float *const *a, int64_t batch_count);

// `rsblas_sspr_64` on a batch given by strides.
rsblas_status rsblas_sspr_strided_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const float *alpha, const float *x, int64_t incx, int64_t stride_x, float *a, int64_t stride_a,
    int64_t batch_count);

// A = alpha x x^T + A, where A is symmetric and packed.
rsblas_status rsblas_dspr(rsblas_handle handle, rsblas_fill uplo, int32_t n, const double *alpha,
    const double *x, int32_t incx, double *a);

// `rsblas_dspr` on a batch given by arrays of pointers.
rsblas_status rsblas_dspr_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const double *alpha, const double *const *x, int32_t incx, double *const *a,
    int32_t batch_count);

// `rsblas_dspr` on a batch given by strides.
rsblas_status rsblas_dspr_strided_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const double *alpha, const double *x, int32_t incx, int64_t stride_x, double *a,
    int64_t stride_a, int32_t batch_count);

// A = alpha x x^T + A, where A is symmetric and packed.
// Sizes and steps are 64-bit.
rsblas_status rsblas_dspr_64(rsblas_handle handle, rsblas_fill uplo, int64_t n, const double *alpha,
    const double *x, int64_t incx, double *a);

// `rsblas_dspr_64` on a batch given by arrays of pointers.
rsblas_status rsblas_dspr_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const double *alpha, const double *const *x, int64_t incx, double *const *a,
    int64_t batch_count);

// `rsblas_dspr_64` on a batch given by strides.
rsblas_status rsblas_dspr_strided_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const double *alpha, const double *x, int64_t incx, int64_t stride_x, double *a,
    int64_t stride_a, int64_t batch_count);

// A = alpha x x^T + A, where A is symmetric and packed.
rsblas_status rsblas_cspr(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *x, int32_t incx,
    rsblas_float_complex *a);

// `rsblas_cspr` on a batch given by arrays of pointers.
rsblas_status rsblas_cspr_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *const *x, int32_t incx,
    rsblas_float_complex *const *a, int32_t batch_count);

// `rsblas_cspr` on a batch given by strides.
rsblas_status rsblas_cspr_strided_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *x, int32_t incx,
    int64_t stride_x, rsblas_float_complex *a, int64_t stride_a, int32_t batch_count);

// A = alpha x x^T + A, where A is symmetric and packed.
// Sizes and steps are 64-bit.
rsblas_status rsblas_cspr_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *x, int64_t incx,
    rsblas_float_complex *a);

// `rsblas_cspr_64` on a batch given by arrays of pointers.
rsblas_status rsblas_cspr_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *const *x, int64_t incx,
    rsblas_float_complex *const *a, int64_t batch_count);

// `rsblas_cspr_64` on a batch given by strides.
rsblas_status rsblas_cspr_strided_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *x, int64_t incx,
    int64_t stride_x, rsblas_float_complex *a, int64_t stride_a, int64_t batch_count);

// A = alpha x x^T + A, where A is symmetric and packed.
rsblas_status rsblas_zspr(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *x, int32_t incx,
    rsblas_double_complex *a);

// `rsblas_zspr` on a batch given by arrays of pointers.
rsblas_status rsblas_zspr_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *const *x, int32_t incx,
    rsblas_double_complex *const *a, int32_t batch_count);

// `rsblas_zspr` on a batch given by strides.
rsblas_status rsblas_zspr_strided_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *x, int32_t incx,
    int64_t stride_x, rsblas_double_complex *a, int64_t stride_a, int32_t batch_count);

// A = alpha x x^T + A, where A is symmetric and packed.
// Sizes and steps are 64-bit.
rsblas_status rsblas_zspr_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *x, int64_t incx,
    rsblas_double_complex *a);

// `rsblas_zspr_64` on a batch given by arrays of pointers.
rsblas_status rsblas_zspr_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *const *x, int64_t incx,
    rsblas_double_complex *const *a, int64_t batch_count);

// `rsblas_zspr_64` on a batch given by strides.
rsblas_status rsblas_zspr_strided_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *x, int64_t incx,
    int64_t stride_x, rsblas_double_complex *a, int64_t stride_a, int64_t batch_count);

// A = alpha x y^T + alpha y x^T + A, where A is symmetric and packed.
rsblas_status rsblas_sspr2(rsblas_handle handle, rsblas_fill uplo, int32_t n, const float *alpha,
    const float *x, int32_t incx, const float *y, int32_t incy, float *a);

// `rsblas_sspr2` on a batch given by arrays of pointers.
rsblas_status rsblas_sspr2_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const float *alpha, const float *const *x, int32_t incx, const float *const *y, int32_t incy,
    float *const *a, int32_t batch_count);

// `rsblas_sspr2` on a batch given by strides.
rsblas_status rsblas_sspr2_strided_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const float *alpha, const float *x, int32_t incx, int64_t stride_x, const float *y,
    int32_t incy, int64_t stride_y, float *a, int64_t stride_a, int32_t batch_count);

// A = alpha x y^T + alpha y x^T + A, where A is symmetric and packed.
// Sizes and steps are 64-bit.
rsblas_status rsblas_sspr2_64(rsblas_handle handle, rsblas_fill uplo, int64_t n, const float *alpha,
    const float *x, int64_t incx, const float *y, int64_t incy, float *a);

// `rsblas_sspr2_64` on a batch given by arrays of pointers.
rsblas_status rsblas_sspr2_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const float *alpha, const float *const *x, int64_t incx, const float *const *y, int64_t incy,
    float *const *a, int64_t batch_count);

// `rsblas_sspr2_64` on a batch given by strides.
rsblas_status rsblas_sspr2_strided_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const float *alpha, const float *x, int64_t incx, int64_t stride_x, const float *y,
    int64_t incy, int64_t stride_y, float *a, int64_t stride_a, int64_t batch_count);

// A = alpha x y^T + alpha y x^T + A, where A is symmetric and packed.
rsblas_status rsblas_dspr2(rsblas_handle handle, rsblas_fill uplo, int32_t n, const double *alpha,
    const double *x, int32_t incx, const double *y, int32_t incy, double *a);

// `rsblas_dspr2` on a batch given by arrays of pointers.
rsblas_status rsblas_dspr2_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const double *alpha, const double *const *x, int32_t incx, const double *const *y, int32_t incy,
    double *const *a, int32_t batch_count);

// `rsblas_dspr2` on a batch given by strides.
rsblas_status rsblas_dspr2_strided_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const double *alpha, const double *x, int32_t incx, int64_t stride_x, const double *y,
    int32_t incy, int64_t stride_y, double *a, int64_t stride_a, int32_t batch_count);

// A = alpha x y^T + alpha y x^T + A, where A is symmetric and packed.
// Sizes and steps are 64-bit.
rsblas_status rsblas_dspr2_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const double *alpha, const double *x, int64_t incx, const double *y, int64_t incy, double *a);

// `rsblas_dspr2_64` on a batch given by arrays of pointers.
rsblas_status rsblas_dspr2_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const double *alpha, const double *const *x, int64_t incx, const double *const *y, int64_t incy,
    double *const *a, int64_t batch_count);

// `rsblas_dspr2_64` on a batch given by strides.
rsblas_status rsblas_dspr2_strided_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const double *alpha, const double *x, int64_t incx, int64_t stride_x, const double *y,
    int64_t incy, int64_t stride_y, double *a, int64_t stride_a, int64_t batch_count);

// A = alpha x x^H + A, where A is Hermitian.
rsblas_status rsblas_cher(rsblas_handle handle, rsblas_fill uplo, int32_t n, const float *alpha,
    const rsblas_float_complex *x, int32_t incx, rsblas_float_complex *a, int32_t lda);

// `rsblas_cher` on a batch given by arrays of pointers.
rsblas_status rsblas_cher_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const float *alpha, const rsblas_float_complex *const *x, int32_t incx,
    rsblas_float_complex *const *a, int32_t lda, int32_t batch_count);

// `rsblas_cher` on a batch given by strides.
rsblas_status rsblas_cher_strided_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const float *alpha, const rsblas_float_complex *x, int32_t incx, int64_t stride_x,
    rsblas_float_complex *a, int32_t lda, int64_t stride_a, int32_t batch_count);

// A = alpha x x^H + A, where A is Hermitian.
// Sizes and steps are 64-bit.
rsblas_status rsblas_cher_64(rsblas_handle handle, rsblas_fill uplo, int64_t n, const float *alpha,
    const rsblas_float_complex *x, int64_t incx, rsblas_float_complex *a, int64_t lda);

// `rsblas_cher_64` on a batch given by arrays of pointers.
rsblas_status rsblas_cher_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const float *alpha, const rsblas_float_complex *const *x, int64_t incx,
    rsblas_float_complex *const *a, int64_t lda, int64_t batch_count);

// `rsblas_cher_64` on a batch given by strides.
rsblas_status rsblas_cher_strided_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const float *alpha, const rsblas_float_complex *x, int64_t incx, int64_t stride_x,
    rsblas_float_complex *a, int64_t lda, int64_t stride_a, int64_t batch_count);

// A = alpha x x^H + A, where A is Hermitian.
rsblas_status rsblas_zher(rsblas_handle handle, rsblas_fill uplo, int32_t n, const double *alpha,
    const rsblas_double_complex *x, int32_t incx, rsblas_double_complex *a, int32_t lda);

// `rsblas_zher` on a batch given by arrays of pointers.
rsblas_status rsblas_zher_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const double *alpha, const rsblas_double_complex *const *x, int32_t incx,
    rsblas_double_complex *const *a, int32_t lda, int32_t batch_count);

// `rsblas_zher` on a batch given by strides.
rsblas_status rsblas_zher_strided_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const double *alpha, const rsblas_double_complex *x, int32_t incx, int64_t stride_x,
    rsblas_double_complex *a, int32_t lda, int64_t stride_a, int32_t batch_count);

// A = alpha x x^H + A, where A is Hermitian.
// Sizes and steps are 64-bit.
rsblas_status rsblas_zher_64(rsblas_handle handle, rsblas_fill uplo, int64_t n, const double *alpha,
    const rsblas_double_complex *x, int64_t incx, rsblas_double_complex *a, int64_t lda);

// `rsblas_zher_64` on a batch given by arrays of pointers.
rsblas_status rsblas_zher_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const double *alpha, const rsblas_double_complex *const *x, int64_t incx,
    rsblas_double_complex *const *a, int64_t lda, int64_t batch_count);

// `rsblas_zher_64` on a batch given by strides.
rsblas_status rsblas_zher_strided_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const double *alpha, const rsblas_double_complex *x, int64_t incx, int64_t stride_x,
    rsblas_double_complex *a, int64_t lda, int64_t stride_a, int64_t batch_count);

// A = alpha x y^H + conj(alpha) y x^H + A, where A is Hermitian.
rsblas_status rsblas_cher2(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *x, int32_t incx,
    const rsblas_float_complex *y, int32_t incy, rsblas_float_complex *a, int32_t lda);

// `rsblas_cher2` on a batch given by arrays of pointers.
rsblas_status rsblas_cher2_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *const *x, int32_t incx,
    const rsblas_float_complex *const *y, int32_t incy, rsblas_float_complex *const *a, int32_t lda,
    int32_t batch_count);

// `rsblas_cher2` on a batch given by strides.
rsblas_status rsblas_cher2_strided_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *x, int32_t incx,
    int64_t stride_x, const rsblas_float_complex *y, int32_t incy, int64_t stride_y,
    rsblas_float_complex *a, int32_t lda, int64_t stride_a, int32_t batch_count);

// A = alpha x y^H + conj(alpha) y x^H + A, where A is Hermitian.
// Sizes and steps are 64-bit.
rsblas_status rsblas_cher2_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *x, int64_t incx,
    const rsblas_float_complex *y, int64_t incy, rsblas_float_complex *a, int64_t lda);

// `rsblas_cher2_64` on a batch given by arrays of pointers.
rsblas_status rsblas_cher2_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *const *x, int64_t incx,
    const rsblas_float_complex *const *y, int64_t incy, rsblas_float_complex *const *a, int64_t lda,
    int64_t batch_count);

// `rsblas_cher2_64` on a batch given by strides.
rsblas_status rsblas_cher2_strided_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *x, int64_t incx,
    int64_t stride_x, const rsblas_float_complex *y, int64_t incy, int64_t stride_y,
    rsblas_float_complex *a, int64_t lda, int64_t stride_a, int64_t batch_count);

// A = alpha x y^H + conj(alpha) y x^H + A, where A is Hermitian.
rsblas_status rsblas_zher2(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *x, int32_t incx,
    const rsblas_double_complex *y, int32_t incy, rsblas_double_complex *a, int32_t lda);

// `rsblas_zher2` on a batch given by arrays of pointers.
rsblas_status rsblas_zher2_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *const *x, int32_t incx,
    const rsblas_double_complex *const *y, int32_t incy, rsblas_double_complex *const *a,
    int32_t lda, int32_t batch_count);

// `rsblas_zher2` on a batch given by strides.
rsblas_status rsblas_zher2_strided_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *x, int32_t incx,
    int64_t stride_x, const rsblas_double_complex *y, int32_t incy, int64_t stride_y,
    rsblas_double_complex *a, int32_t lda, int64_t stride_a, int32_t batch_count);

// A = alpha x y^H + conj(alpha) y x^H + A, where A is Hermitian.
// Sizes and steps are 64-bit.
rsblas_status rsblas_zher2_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *x, int64_t incx,
    const rsblas_double_complex *y, int64_t incy, rsblas_double_complex *a, int64_t lda);

// `rsblas_zher2_64` on a batch given by arrays of pointers.
rsblas_status rsblas_zher2_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *const *x, int64_t incx,
    const rsblas_double_complex *const *y, int64_t incy, rsblas_double_complex *const *a,
    int64_t lda, int64_t batch_count);

// `rsblas_zher2_64` on a batch given by strides.
rsblas_status rsblas_zher2_strided_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *x, int64_t incx,
    int64_t stride_x, const rsblas_double_complex *y, int64_t incy, int64_t stride_y,
    rsblas_double_complex *a, int64_t lda, int64_t stride_a, int64_t batch_count);

// A = alpha x x^H + A, where A is Hermitian and packed.
rsblas_status rsblas_chpr(rsblas_handle handle, rsblas_fill uplo, int32_t n, const float *alpha,
    const rsblas_float_complex *x, int32_t incx, rsblas_float_complex *a);

// `rsblas_chpr` on a batch given by arrays of pointers.
rsblas_status rsblas_chpr_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const float *alpha, const rsblas_float_complex *const *x, int32_t incx,
    rsblas_float_complex *const *a, int32_t batch_count);

// `rsblas_chpr` on a batch given by strides.
rsblas_status rsblas_chpr_strided_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const float *alpha, const rsblas_float_complex *x, int32_t incx, int64_t stride_x,
    rsblas_float_complex *a, int64_t stride_a, int32_t batch_count);

// A = alpha x x^H + A, where A is Hermitian and packed.
// Sizes and steps are 64-bit.
rsblas_status rsblas_chpr_64(rsblas_handle handle, rsblas_fill uplo, int64_t n, const float *alpha,
    const rsblas_float_complex *x, int64_t incx, rsblas_float_complex *a);

// `rsblas_chpr_64` on a batch given by arrays of pointers.
rsblas_status rsblas_chpr_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const float *alpha, const rsblas_float_complex *const *x, int64_t incx,
    rsblas_float_complex *const *a, int64_t batch_count);

// `rsblas_chpr_64` on a batch given by strides.
rsblas_status rsblas_chpr_strided_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const float *alpha, const rsblas_float_complex *x, int64_t incx, int64_t stride_x,
    rsblas_float_complex *a, int64_t stride_a, int64_t batch_count);

// A = alpha x x^H + A, where A is Hermitian and packed.
rsblas_status rsblas_zhpr(rsblas_handle handle, rsblas_fill uplo, int32_t n, const double *alpha,
    const rsblas_double_complex *x, int32_t incx, rsblas_double_complex *a);

// `rsblas_zhpr` on a batch given by arrays of pointers.
rsblas_status rsblas_zhpr_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const double *alpha, const rsblas_double_complex *const *x, int32_t incx,
    rsblas_double_complex *const *a, int32_t batch_count);

// `rsblas_zhpr` on a batch given by strides.
rsblas_status rsblas_zhpr_strided_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const double *alpha, const rsblas_double_complex *x, int32_t incx, int64_t stride_x,
    rsblas_double_complex *a, int64_t stride_a, int32_t batch_count);

// A = alpha x x^H + A, where A is Hermitian and packed.
// Sizes and steps are 64-bit.
rsblas_status rsblas_zhpr_64(rsblas_handle handle, rsblas_fill uplo, int64_t n, const double *alpha,
    const rsblas_double_complex *x, int64_t incx, rsblas_double_complex *a);

// `rsblas_zhpr_64` on a batch given by arrays of pointers.
rsblas_status rsblas_zhpr_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const double *alpha, const rsblas_double_complex *const *x, int64_t incx,
    rsblas_double_complex *const *a, int64_t batch_count);

// `rsblas_zhpr_64` on a batch given by strides.
rsblas_status rsblas_zhpr_strided_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const double *alpha, const rsblas_double_complex *x, int64_t incx, int64_t stride_x,
    rsblas_double_complex *a, int64_t stride_a, int64_t batch_count);

// A = alpha x y^H + conj(alpha) y x^H + A, where A is Hermitian and packed.
rsblas_status rsblas_chpr2(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *x, int32_t incx,
    const rsblas_float_complex *y, int32_t incy, rsblas_float_complex *a);

// `rsblas_chpr2` on a batch given by arrays of pointers.
rsblas_status rsblas_chpr2_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *const *x, int32_t incx,
    const rsblas_float_complex *const *y, int32_t incy, rsblas_float_complex *const *a,
    int32_t batch_count);

// `rsblas_chpr2` on a batch given by strides.
rsblas_status rsblas_chpr2_strided_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *x, int32_t incx,
    int64_t stride_x, const rsblas_float_complex *y, int32_t incy, int64_t stride_y,
    rsblas_float_complex *a, int64_t stride_a, int32_t batch_count);

// A = alpha x y^H + conj(alpha) y x^H + A, where A is Hermitian and packed.
// Sizes and steps are 64-bit.
rsblas_status rsblas_chpr2_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *x, int64_t incx,
    const rsblas_float_complex *y, int64_t incy, rsblas_float_complex *a);

// `rsblas_chpr2_64` on a batch given by arrays of pointers.
rsblas_status rsblas_chpr2_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *const *x, int64_t incx,
    const rsblas_float_complex *const *y, int64_t incy, rsblas_float_complex *const *a,
    int64_t batch_count);

// `rsblas_chpr2_64` on a batch given by strides.
rsblas_status rsblas_chpr2_strided_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *x, int64_t incx,
    int64_t stride_x, const rsblas_float_complex *y, int64_t incy, int64_t stride_y,
    rsblas_float_complex *a, int64_t stride_a, int64_t batch_count);

// A = alpha x y^H + conj(alpha) y x^H + A, where A is Hermitian and packed.
rsblas_status rsblas_zhpr2(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *x, int32_t incx,
    const rsblas_double_complex *y, int32_t incy, rsblas_double_complex *a);

// `rsblas_zhpr2` on a batch given by arrays of pointers.
rsblas_status rsblas_zhpr2_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *const *x, int32_t incx,
    const rsblas_double_complex *const *y, int32_t incy, rsblas_double_complex *const *a,
    int32_t batch_count);

// `rsblas_zhpr2` on a batch given by strides.
rsblas_status rsblas_zhpr2_strided_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *x, int32_t incx,
    int64_t stride_x, const rsblas_double_complex *y, int32_t incy, int64_t stride_y,
    rsblas_double_complex *a, int64_t stride_a, int32_t batch_count);

// A = alpha x y^H + conj(alpha) y x^H + A, where A is Hermitian and packed.
// Sizes and steps are 64-bit.
rsblas_status rsblas_zhpr2_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *x, int64_t incx,
    const rsblas_double_complex *y, int64_t incy, rsblas_double_complex *a);

// `rsblas_zhpr2_64` on a batch given by arrays of pointers.
rsblas_status rsblas_zhpr2_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *const *x, int64_t incx,
    const rsblas_double_complex *const *y, int64_t incy, rsblas_double_complex *const *a,
    int64_t batch_count);

// `rsblas_zhpr2_64` on a batch given by strides.
rsblas_status rsblas_zhpr2_strided_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *x, int64_t incx,
    int64_t stride_x, const rsblas_double_complex *y, int64_t incy, int64_t stride_y,
    rsblas_double_complex *a, int64_t stride_a, int64_t batch_count);

// C = alpha op(A) op(B) + beta C, where C is m by n and op(A) is m by k.
rsblas_status rsblas_sgemm(rsblas_handle handle, rsblas_operation trans_a, rsblas_operation trans_b,
    int32_t m, int32_t n, int32_t k, const float *alpha, const float *a, int32_t lda,
    const float *b, int32_t ldb, const float *beta, float *c, int32_t ldc);

// `rsblas_sgemm` on a batch given by arrays of pointers.
rsblas_status rsblas_sgemm_batched(rsblas_handle handle, rsblas_operation trans_a,
    rsblas_operation trans_b, int32_t m, int32_t n, int32_t k, const float *alpha,
    const float *const *a, int32_t lda, const float *const *b, int32_t ldb, const float *beta,
    float *const *c, int32_t ldc, int32_t batch_count);

// `rsblas_sgemm` on a batch given by strides.
rsblas_status rsblas_sgemm_strided_batched(rsblas_handle handle, rsblas_operation trans_a,
    rsblas_operation trans_b, int32_t m, int32_t n, int32_t k, const float *alpha, const float *a,
    int32_t lda, int64_t stride_a, const float *b, int32_t ldb, int64_t stride_b, const float *beta,
    float *c, int32_t ldc, int64_t stride_c, int32_t batch_count);

// C = alpha op(A) op(B) + beta C, where C is m by n and op(A) is m by k.
// Sizes and steps are 64-bit.
rsblas_status rsblas_sgemm_64(rsblas_handle handle, rsblas_operation trans_a,
    rsblas_operation trans_b, int64_t m, int64_t n, int64_t k, const float *alpha, const float *a,
    int64_t lda, const float *b, int64_t ldb, const float *beta, float *c, int64_t ldc);

// `rsblas_sgemm_64` on a batch given by arrays of pointers.
rsblas_status rsblas_sgemm_batched_64(rsblas_handle handle, rsblas_operation trans_a,
    rsblas_operation trans_b, int64_t m, int64_t n, int64_t k, const float *alpha,
    const float *const *a, int64_t lda, const float *const *b, int64_t ldb, const float *beta,
    float *const *c, int64_t ldc, int64_t batch_count);

// `rsblas_sgemm_64` on a batch given by strides.
rsblas_status rsblas_sgemm_strided_batched_64(rsblas_handle handle, rsblas_operation trans_a,
    rsblas_operation trans_b, int64_t m, int64_t n, int64_t k, const float *alpha, const float *a,
    int64_t lda, int64_t stride_a, const float *b, int64_t ldb, int64_t stride_b, const float *beta,
    float *c, int64_t ldc, int64_t stride_c, int64_t batch_count);

// C = alpha op(A) op(B) + beta C, where C is m by n and op(A) is m by k.
rsblas_status rsblas_dgemm(rsblas_handle handle, rsblas_operation trans_a, rsblas_operation trans_b,
    int32_t m, int32_t n, int32_t k, const double *alpha, const double *a, int32_t lda,
    const double *b, int32_t ldb, const double *beta, double *c, int32_t ldc);

// `rsblas_dgemm` on a batch given by arrays of pointers.
rsblas_status rsblas_dgemm_batched(rsblas_handle handle, rsblas_operation trans_a,
    rsblas_operation trans_b, int32_t m, int32_t n, int32_t k, const double *alpha,
    const double *const *a, int32_t lda, const double *const *b, int32_t ldb, const double *beta,
    double *const *c, int32_t ldc, int32_t batch_count);

// `rsblas_dgemm` on a batch given by strides.
rsblas_status rsblas_dgemm_strided_batched(rsblas_handle handle, rsblas_operation trans_a,
    rsblas_operation trans_b, int32_t m, int32_t n, int32_t k, const double *alpha, const double *a,
    int32_t lda, int64_t stride_a, const double *b, int32_t ldb, int64_t stride_b,
    const double *beta, double *c, int32_t ldc, int64_t stride_c, int32_t batch_count);

// C = alpha op(A) op(B) + beta C, where C is m by n and op(A) is m by k.
// Sizes and steps are 64-bit.
rsblas_status rsblas_dgemm_64(rsblas_handle handle, rsblas_operation trans_a,
    rsblas_operation trans_b, int64_t m, int64_t n, int64_t k, const double *alpha, const double *a,
    int64_t lda, const double *b, int64_t ldb, const double *beta, double *c, int64_t ldc);

// `rsblas_dgemm_64` on a batch given by arrays of pointers.
rsblas_status rsblas_dgemm_batched_64(rsblas_handle handle, rsblas_operation trans_a,
    rsblas_operation trans_b, int64_t m, int64_t n, int64_t k, const double *alpha,
    const double *const *a, int64_t lda, const double *const *b, int64_t ldb, const double *beta,
    double *const *c, int64_t ldc, int64_t batch_count);

// `rsblas_dgemm_64` on a batch given by strides.
rsblas_status rsblas_dgemm_strided_batched_64(rsblas_handle handle, rsblas_operation trans_a,
    rsblas_operation trans_b, int64_t m, int64_t n, int64_t k, const double *alpha, const double *a,
    int64_t lda, int64_t stride_a, const double *b, int64_t ldb, int64_t stride_b,
    const double *beta, double *c, int64_t ldc, int64_t stride_c, int64_t batch_count);

// C = alpha op(A) op(B) + beta C, where C is m by n and op(A) is m by k.
rsblas_status rsblas_cgemm(rsblas_handle handle, rsblas_operation trans_a, rsblas_operation trans_b,
    int32_t m, int32_t n, int32_t k, const rsblas_float_complex *alpha,
    const rsblas_float_complex *a, int32_t lda, const rsblas_float_complex *b, int32_t ldb,
    const rsblas_float_complex *beta, rsblas_float_complex *c, int32_t ldc);

// `rsblas_cgemm` on a batch given by arrays of pointers.
rsblas_status rsblas_cgemm_batched(rsblas_handle handle, rsblas_operation trans_a,
    rsblas_operation trans_b, int32_t m, int32_t n, int32_t k, const rsblas_float_complex *alpha,
    const rsblas_float_complex *const *a, int32_t lda, const rsblas_float_complex *const *b,
    int32_t ldb, const rsblas_float_complex *beta, rsblas_float_complex *const *c, int32_t ldc,
    int32_t batch_count);

// `rsblas_cgemm` on a batch given by strides.
rsblas_status rsblas_cgemm_strided_batched(rsblas_handle handle, rsblas_operation trans_a,
    rsblas_operation trans_b, int32_t m, int32_t n, int32_t k, const rsblas_float_complex *alpha,
    const rsblas_float_complex *a, int32_t lda, int64_t stride_a, const rsblas_float_complex *b,
    int32_t ldb, int64_t stride_b, const rsblas_float_complex *beta, rsblas_float_complex *c,
    int32_t ldc, int64_t stride_c, int32_t batch_count);

// C = alpha op(A) op(B) + beta C, where C is m by n and op(A) is m by k.
// Sizes and steps are 64-bit.
rsblas_status rsblas_cgemm_64(rsblas_handle handle, rsblas_operation trans_a,
    rsblas_operation trans_b, int64_t m, int64_t n, int64_t k, const rsblas_float_complex *alpha,
    const rsblas_float_complex *a, int64_t lda, const rsblas_float_complex *b, int64_t ldb,
    const rsblas_float_complex *beta, rsblas_float_complex *c, int64_t ldc);

// `rsblas_cgemm_64` on a batch given by arrays of pointers.
rsblas_status rsblas_cgemm_batched_64(rsblas_handle handle, rsblas_operation trans_a,
    rsblas_operation trans_b, int64_t m, int64_t n, int64_t k, const rsblas_float_complex *alpha,
    const rsblas_float_complex *const *a, int64_t lda, const rsblas_float_complex *const *b,
    int64_t ldb, const rsblas_float_complex *beta, rsblas_float_complex *const *c, int64_t ldc,
    int64_t batch_count);

// `rsblas_cgemm_64` on a batch given by strides.
rsblas_status rsblas_cgemm_strided_batched_64(rsblas_handle handle, rsblas_operation trans_a,
    rsblas_operation trans_b, int64_t m, int64_t n, int64_t k, const rsblas_float_complex *alpha,
    const rsblas_float_complex *a, int64_t lda, int64_t stride_a, const rsblas_float_complex *b,
    int64_t ldb, int64_t stride_b, const rsblas_float_complex *beta, rsblas_float_complex *c,
    int64_t ldc, int64_t stride_c, int64_t batch_count);

// C = alpha op(A) op(B) + beta C, where C is m by n and op(A) is m by k.
rsblas_status rsblas_zgemm(rsblas_handle handle, rsblas_operation trans_a, rsblas_operation trans_b,
    int32_t m, int32_t n, int32_t k, const rsblas_double_complex *alpha,
    const rsblas_double_complex *a, int32_t lda, const rsblas_double_complex *b, int32_t ldb,
    const rsblas_double_complex *beta, rsblas_double_complex *c, int32_t ldc);

// `rsblas_zgemm` on a batch given by arrays of pointers.
rsblas_status rsblas_zgemm_batched(rsblas_handle handle, rsblas_operation trans_a,
    rsblas_operation trans_b, int32_t m, int32_t n, int32_t k, const rsblas_double_complex *alpha,
    const rsblas_double_complex *const *a, int32_t lda, const rsblas_double_complex *const *b,
    int32_t ldb, const rsblas_double_complex *beta, rsblas_double_complex *const *c, int32_t ldc,
    int32_t batch_count);

// `rsblas_zgemm` on a batch given by strides.
rsblas_status rsblas_zgemm_strided_batched(rsblas_handle handle, rsblas_operation trans_a,
    rsblas_operation trans_b, int32_t m, int32_t n, int32_t k, const rsblas_double_complex *alpha,
    const rsblas_double_complex *a, int32_t lda, int64_t stride_a, const rsblas_double_complex *b,
    int32_t ldb, int64_t stride_b, const rsblas_double_complex *beta, rsblas_double_complex *c,
    int32_t ldc, int64_t stride_c, int32_t batch_count);

// C = alpha op(A) op(B) + beta C, where C is m by n and op(A) is m by k.
// Sizes and steps are 64-bit.
rsblas_status rsblas_zgemm_64(rsblas_handle handle, rsblas_operation trans_a,
    rsblas_operation trans_b, int64_t m, int64_t n, int64_t k, const rsblas_double_complex *alpha,
    const rsblas_double_complex *a, int64_t lda, const rsblas_double_complex *b, int64_t ldb,
    const rsblas_double_complex *beta, rsblas_double_complex *c, int64_t ldc);

// `rsblas_zgemm_64` on a batch given by arrays of pointers.
rsblas_status rsblas_zgemm_batched_64(rsblas_handle handle, rsblas_operation trans_a,
    rsblas_operation trans_b, int64_t m, int64_t n, int64_t k, const rsblas_double_complex *alpha,
    const rsblas_double_complex *const *a, int64_t lda, const rsblas_double_complex *const *b,
    int64_t ldb, const rsblas_double_complex *beta, rsblas_double_complex *const *c, int64_t ldc,
    int64_t batch_count);

// `rsblas_zgemm_64` on a batch given by strides.
rsblas_status rsblas_zgemm_strided_batched_64(rsblas_handle handle, rsblas_operation trans_a,
    rsblas_operation trans_b, int64_t m, int64_t n, int64_t k, const rsblas_double_complex *alpha,
    const rsblas_double_complex *a, int64_t lda, int64_t stride_a, const rsblas_double_complex *b,
    int64_t ldb, int64_t stride_b, const rsblas_double_complex *beta, rsblas_double_complex *c,
    int64_t ldc, int64_t stride_c, int64_t batch_count);

// C = alpha op(A) op(B) + beta C, on one triangle of the n by n matrix C.
rsblas_status rsblas_sgemmt(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans_a,
    rsblas_operation trans_b, int32_t n, int32_t k, const float *alpha, const float *a, int32_t lda,
    const float *b, int32_t ldb, const float *beta, float *c, int32_t ldc);

// `rsblas_sgemmt` on a batch given by arrays of pointers.
rsblas_status rsblas_sgemmt_batched(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans_a, rsblas_operation trans_b, int32_t n, int32_t k, const float *alpha,
    const float *const *a, int32_t lda, const float *const *b, int32_t ldb, const float *beta,
    float *const *c, int32_t ldc, int32_t batch_count);

// `rsblas_sgemmt` on a batch given by strides.
rsblas_status rsblas_sgemmt_strided_batched(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans_a, rsblas_operation trans_b, int32_t n, int32_t k, const float *alpha,
    const float *a, int32_t lda, int64_t stride_a, const float *b, int32_t ldb, int64_t stride_b,
    const float *beta, float *c, int32_t ldc, int64_t stride_c, int32_t batch_count);

// C = alpha op(A) op(B) + beta C, on one triangle of the n by n matrix C.
// Sizes and steps are 64-bit.
rsblas_status rsblas_sgemmt_64(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans_a,
    rsblas_operation trans_b, int64_t n, int64_t k, const float *alpha, const float *a, int64_t lda,
    const float *b, int64_t ldb, const float *beta, float *c, int64_t ldc);

// `rsblas_sgemmt_64` on a batch given by arrays of pointers.
rsblas_status rsblas_sgemmt_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans_a, rsblas_operation trans_b, int64_t n, int64_t k, const float *alpha,
    const float *const *a, int64_t lda, const float *const *b, int64_t ldb, const float *beta,
    float *const *c, int64_t ldc, int64_t batch_count);

// `rsblas_sgemmt_64` on a batch given by strides.
rsblas_status rsblas_sgemmt_strided_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans_a, rsblas_operation trans_b, int64_t n, int64_t k, const float *alpha,
    const float *a, int64_t lda, int64_t stride_a, const float *b, int64_t ldb, int64_t stride_b,
    const float *beta, float *c, int64_t ldc, int64_t stride_c, int64_t batch_count);

// C = alpha op(A) op(B) + beta C, on one triangle of the n by n matrix C.
rsblas_status rsblas_dgemmt(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans_a,
    rsblas_operation trans_b, int32_t n, int32_t k, const double *alpha, const double *a,
    int32_t lda, const double *b, int32_t ldb, const double *beta, double *c, int32_t ldc);

// `rsblas_dgemmt` on a batch given by arrays of pointers.
rsblas_status rsblas_dgemmt_batched(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans_a, rsblas_operation trans_b, int32_t n, int32_t k, const double *alpha,
    const double *const *a, int32_t lda, const double *const *b, int32_t ldb, const double *beta,
    double *const *c, int32_t ldc, int32_t batch_count);

// `rsblas_dgemmt` on a batch given by strides.
rsblas_status rsblas_dgemmt_strided_batched(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans_a, rsblas_operation trans_b, int32_t n, int32_t k, const double *alpha,
    const double *a, int32_t lda, int64_t stride_a, const double *b, int32_t ldb, int64_t stride_b,
    const double *beta, double *c, int32_t ldc, int64_t stride_c, int32_t batch_count);

// C = alpha op(A) op(B) + beta C, on one triangle of the n by n matrix C.
// Sizes and steps are 64-bit.
rsblas_status rsblas_dgemmt_64(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans_a,
    rsblas_operation trans_b, int64_t n, int64_t k, const double *alpha, const double *a,
    int64_t lda, const double *b, int64_t ldb, const double *beta, double *c, int64_t ldc);

// `rsblas_dgemmt_64` on a batch given by arrays of pointers.
rsblas_status rsblas_dgemmt_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans_a, rsblas_operation trans_b, int64_t n, int64_t k, const double *alpha,
    const double *const *a, int64_t lda, const double *const *b, int64_t ldb, const double *beta,
    double *const *c, int64_t ldc, int64_t batch_count);

// `rsblas_dgemmt_64` on a batch given by strides.
rsblas_status rsblas_dgemmt_strided_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans_a, rsblas_operation trans_b, int64_t n, int64_t k, const double *alpha,
    const double *a, int64_t lda, int64_t stride_a, const double *b, int64_t ldb, int64_t stride_b,
    const double *beta, double *c, int64_t ldc, int64_t stride_c, int64_t batch_count);

// C = alpha op(A) op(B) + beta C, on one triangle of the n by n matrix C.
rsblas_status rsblas_cgemmt(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans_a,
    rsblas_operation trans_b, int32_t n, int32_t k, const rsblas_float_complex *alpha,
    const rsblas_float_complex *a, int32_t lda, const rsblas_float_complex *b, int32_t ldb,
    const rsblas_float_complex *beta, rsblas_float_complex *c, int32_t ldc);

// `rsblas_cgemmt` on a batch given by arrays of pointers.
rsblas_status rsblas_cgemmt_batched(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans_a, rsblas_operation trans_b, int32_t n, int32_t k,
    const rsblas_float_complex *alpha, const rsblas_float_complex *const *a, int32_t lda,
    const rsblas_float_complex *const *b, int32_t ldb, const rsblas_float_complex *beta,
    rsblas_float_complex *const *c, int32_t ldc, int32_t batch_count);

// `rsblas_cgemmt` on a batch given by strides.
rsblas_status rsblas_cgemmt_strided_batched(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans_a, rsblas_operation trans_b, int32_t n, int32_t k,
    const rsblas_float_complex *alpha, const rsblas_float_complex *a, int32_t lda, int64_t stride_a,
    const rsblas_float_complex *b, int32_t ldb, int64_t stride_b, const rsblas_float_complex *beta,
    rsblas_float_complex *c, int32_t ldc, int64_t stride_c, int32_t batch_count);

// C = alpha op(A) op(B) + beta C, on one triangle of the n by n matrix C.
// Sizes and steps are 64-bit.
rsblas_status rsblas_cgemmt_64(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans_a,
    rsblas_operation trans_b, int64_t n, int64_t k, const rsblas_float_complex *alpha,
    const rsblas_float_complex *a, int64_t lda, const rsblas_float_complex *b, int64_t ldb,
    const rsblas_float_complex *beta, rsblas_float_complex *c, int64_t ldc);

// `rsblas_cgemmt_64` on a batch given by arrays of pointers.
rsblas_status rsblas_cgemmt_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans_a, rsblas_operation trans_b, int64_t n, int64_t k,
    const rsblas_float_complex *alpha, const rsblas_float_complex *const *a, int64_t lda,
    const rsblas_float_complex *const *b, int64_t ldb, const rsblas_float_complex *beta,
    rsblas_float_complex *const *c, int64_t ldc, int64_t batch_count);

// `rsblas_cgemmt_64` on a batch given by strides.
rsblas_status rsblas_cgemmt_strided_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans_a, rsblas_operation trans_b, int64_t n, int64_t k,
    const rsblas_float_complex *alpha, const rsblas_float_complex *a, int64_t lda, int64_t stride_a,
    const rsblas_float_complex *b, int64_t ldb, int64_t stride_b, const rsblas_float_complex *beta,
    rsblas_float_complex *c, int64_t ldc, int64_t stride_c, int64_t batch_count);

// C = alpha op(A) op(B) + beta C, on one triangle of the n by n matrix C.
rsblas_status rsblas_zgemmt(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans_a,
    rsblas_operation trans_b, int32_t n, int32_t k, const rsblas_double_complex *alpha,
    const rsblas_double_complex *a, int32_t lda, const rsblas_double_complex *b, int32_t ldb,
    const rsblas_double_complex *beta, rsblas_double_complex *c, int32_t ldc);

// `rsblas_zgemmt` on a batch given by arrays of pointers.
rsblas_status rsblas_zgemmt_batched(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans_a, rsblas_operation trans_b, int32_t n, int32_t k,
    const rsblas_double_complex *alpha, const rsblas_double_complex *const *a, int32_t lda,
    const rsblas_double_complex *const *b, int32_t ldb, const rsblas_double_complex *beta,
    rsblas_double_complex *const *c, int32_t ldc, int32_t batch_count);

// `rsblas_zgemmt` on a batch given by strides.
rsblas_status rsblas_zgemmt_strided_batched(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans_a, rsblas_operation trans_b, int32_t n, int32_t k,
    const rsblas_double_complex *alpha, const rsblas_double_complex *a, int32_t lda,
    int64_t stride_a, const rsblas_double_complex *b, int32_t ldb, int64_t stride_b,
    const rsblas_double_complex *beta, rsblas_double_complex *c, int32_t ldc, int64_t stride_c,
    int32_t batch_count);

// C = alpha op(A) op(B) + beta C, on one triangle of the n by n matrix C.
// Sizes and steps are 64-bit.
rsblas_status rsblas_zgemmt_64(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans_a,
    rsblas_operation trans_b, int64_t n, int64_t k, const rsblas_double_complex *alpha,
    const rsblas_double_complex *a, int64_t lda, const rsblas_double_complex *b, int64_t ldb,
    const rsblas_double_complex *beta, rsblas_double_complex *c, int64_t ldc);

// `rsblas_zgemmt_64` on a batch given by arrays of pointers.
rsblas_status rsblas_zgemmt_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans_a, rsblas_operation trans_b, int64_t n, int64_t k,
    const rsblas_double_complex *alpha, const rsblas_double_complex *const *a, int64_t lda,
    const rsblas_double_complex *const *b, int64_t ldb, const rsblas_double_complex *beta,
    rsblas_double_complex *const *c, int64_t ldc, int64_t batch_count);

// `rsblas_zgemmt_64` on a batch given by strides.
rsblas_status rsblas_zgemmt_strided_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans_a, rsblas_operation trans_b, int64_t n, int64_t k,
    const rsblas_double_complex *alpha, const rsblas_double_complex *a, int64_t lda,
    int64_t stride_a, const rsblas_double_complex *b, int64_t ldb, int64_t stride_b,
    const rsblas_double_complex *beta, rsblas_double_complex *c, int64_t ldc, int64_t stride_c,
    int64_t batch_count);

// C = alpha A B + beta C, or with B A on the right, where A is symmetric and C is m by n.
rsblas_status rsblas_ssymm(rsblas_handle handle, rsblas_side side, rsblas_fill uplo, int32_t m,
    int32_t n, const float *alpha, const float *a, int32_t lda, const float *b, int32_t ldb,
    const float *beta, float *c, int32_t ldc);

// `rsblas_ssymm` on a batch given by arrays of pointers.
rsblas_status rsblas_ssymm_batched(rsblas_handle handle, rsblas_side side, rsblas_fill uplo,
    int32_t m, int32_t n, const float *alpha, const float *const *a, int32_t lda,
    const float *const *b, int32_t ldb, const float *beta, float *const *c, int32_t ldc,
    int32_t batch_count);

// `rsblas_ssymm` on a batch given by strides.
rsblas_status rsblas_ssymm_strided_batched(rsblas_handle handle, rsblas_side side, rsblas_fill uplo,
    int32_t m, int32_t n, const float *alpha, const float *a, int32_t lda, int64_t stride_a,
    const float *b, int32_t ldb, int64_t stride_b, const float *beta, float *c, int32_t ldc,
    int64_t stride_c, int32_t batch_count);

// C = alpha A B + beta C, or with B A on the right, where A is symmetric and C is m by n.
// Sizes and steps are 64-bit.
rsblas_status rsblas_ssymm_64(rsblas_handle handle, rsblas_side side, rsblas_fill uplo, int64_t m,
    int64_t n, const float *alpha, const float *a, int64_t lda, const float *b, int64_t ldb,
    const float *beta, float *c, int64_t ldc);

// `rsblas_ssymm_64` on a batch given by arrays of pointers.
rsblas_status rsblas_ssymm_batched_64(rsblas_handle handle, rsblas_side side, rsblas_fill uplo,
    int64_t m, int64_t n, const float *alpha, const float *const *a, int64_t lda,
    const float *const *b, int64_t ldb, const float *beta, float *const *c, int64_t ldc,
    int64_t batch_count);

// `rsblas_ssymm_64` on a batch given by strides.
rsblas_status rsblas_ssymm_strided_batched_64(rsblas_handle handle, rsblas_side side,
    rsblas_fill uplo, int64_t m, int64_t n, const float *alpha, const float *a, int64_t lda,
    int64_t stride_a, const float *b, int64_t ldb, int64_t stride_b, const float *beta, float *c,
    int64_t ldc, int64_t stride_c, int64_t batch_count);

// C = alpha A B + beta C, or with B A on the right, where A is symmetric and C is m by n.
rsblas_status rsblas_dsymm(rsblas_handle handle, rsblas_side side, rsblas_fill uplo, int32_t m,
    int32_t n, const double *alpha, const double *a, int32_t lda, const double *b, int32_t ldb,
    const double *beta, double *c, int32_t ldc);

// `rsblas_dsymm` on a batch given by arrays of pointers.
rsblas_status rsblas_dsymm_batched(rsblas_handle handle, rsblas_side side, rsblas_fill uplo,
    int32_t m, int32_t n, const double *alpha, const double *const *a, int32_t lda,
    const double *const *b, int32_t ldb, const double *beta, double *const *c, int32_t ldc,
    int32_t batch_count);

// `rsblas_dsymm` on a batch given by strides.
rsblas_status rsblas_dsymm_strided_batched(rsblas_handle handle, rsblas_side side, rsblas_fill uplo,
    int32_t m, int32_t n, const double *alpha, const double *a, int32_t lda, int64_t stride_a,
    const double *b, int32_t ldb, int64_t stride_b, const double *beta, double *c, int32_t ldc,
    int64_t stride_c, int32_t batch_count);

// C = alpha A B + beta C, or with B A on the right, where A is symmetric and C is m by n.
// Sizes and steps are 64-bit.
rsblas_status rsblas_dsymm_64(rsblas_handle handle, rsblas_side side, rsblas_fill uplo, int64_t m,
    int64_t n, const double *alpha, const double *a, int64_t lda, const double *b, int64_t ldb,
    const double *beta, double *c, int64_t ldc);

// `rsblas_dsymm_64` on a batch given by arrays of pointers.
rsblas_status rsblas_dsymm_batched_64(rsblas_handle handle, rsblas_side side, rsblas_fill uplo,
    int64_t m, int64_t n, const double *alpha, const double *const *a, int64_t lda,
    const double *const *b, int64_t ldb, const double *beta, double *const *c, int64_t ldc,
    int64_t batch_count);

// `rsblas_dsymm_64` on a batch given by strides.
rsblas_status rsblas_dsymm_strided_batched_64(rsblas_handle handle, rsblas_side side,
    rsblas_fill uplo, int64_t m, int64_t n, const double *alpha, const double *a, int64_t lda,
    int64_t stride_a, const double *b, int64_t ldb, int64_t stride_b, const double *beta, double *c,
    int64_t ldc, int64_t stride_c, int64_t batch_count);

// C = alpha A B + beta C, or with B A on the right, where A is symmetric and C is m by n.
rsblas_status rsblas_csymm(rsblas_handle handle, rsblas_side side, rsblas_fill uplo, int32_t m,
    int32_t n, const rsblas_float_complex *alpha, const rsblas_float_complex *a, int32_t lda,
    const rsblas_float_complex *b, int32_t ldb, const rsblas_float_complex *beta,
    rsblas_float_complex *c, int32_t ldc);

// `rsblas_csymm` on a batch given by arrays of pointers.
rsblas_status rsblas_csymm_batched(rsblas_handle handle, rsblas_side side, rsblas_fill uplo,
    int32_t m, int32_t n, const rsblas_float_complex *alpha, const rsblas_float_complex *const *a,
    int32_t lda, const rsblas_float_complex *const *b, int32_t ldb,
    const rsblas_float_complex *beta, rsblas_float_complex *const *c, int32_t ldc,
    int32_t batch_count);

// `rsblas_csymm` on a batch given by strides.
rsblas_status rsblas_csymm_strided_batched(rsblas_handle handle, rsblas_side side, rsblas_fill uplo,
    int32_t m, int32_t n, const rsblas_float_complex *alpha, const rsblas_float_complex *a,
    int32_t lda, int64_t stride_a, const rsblas_float_complex *b, int32_t ldb, int64_t stride_b,
    const rsblas_float_complex *beta, rsblas_float_complex *c, int32_t ldc, int64_t stride_c,
    int32_t batch_count);

// C = alpha A B + beta C, or with B A on the right, where A is symmetric and C is m by n.
// Sizes and steps are 64-bit.
rsblas_status rsblas_csymm_64(rsblas_handle handle, rsblas_side side, rsblas_fill uplo, int64_t m,
    int64_t n, const rsblas_float_complex *alpha, const rsblas_float_complex *a, int64_t lda,
    const rsblas_float_complex *b, int64_t ldb, const rsblas_float_complex *beta,
    rsblas_float_complex *c, int64_t ldc);

// `rsblas_csymm_64` on a batch given by arrays of pointers.
rsblas_status rsblas_csymm_batched_64(rsblas_handle handle, rsblas_side side, rsblas_fill uplo,
    int64_t m, int64_t n, const rsblas_float_complex *alpha, const rsblas_float_complex *const *a,
    int64_t lda, const rsblas_float_complex *const *b, int64_t ldb,
    const rsblas_float_complex *beta, rsblas_float_complex *const *c, int64_t ldc,
    int64_t batch_count);

// `rsblas_csymm_64` on a batch given by strides.
rsblas_status rsblas_csymm_strided_batched_64(rsblas_handle handle, rsblas_side side,
    rsblas_fill uplo, int64_t m, int64_t n, const rsblas_float_complex *alpha,
    const rsblas_float_complex *a, int64_t lda, int64_t stride_a, const rsblas_float_complex *b,
    int64_t ldb, int64_t stride_b, const rsblas_float_complex *beta, rsblas_float_complex *c,
    int64_t ldc, int64_t stride_c, int64_t batch_count);

// C = alpha A B + beta C, or with B A on the right, where A is symmetric and C is m by n.
rsblas_status rsblas_zsymm(rsblas_handle handle, rsblas_side side, rsblas_fill uplo, int32_t m,
    int32_t n, const rsblas_double_complex *alpha, const rsblas_double_complex *a, int32_t lda,
    const rsblas_double_complex *b, int32_t ldb, const rsblas_double_complex *beta,
    rsblas_double_complex *c, int32_t ldc);

// `rsblas_zsymm` on a batch given by arrays of pointers.
rsblas_status rsblas_zsymm_batched(rsblas_handle handle, rsblas_side side, rsblas_fill uplo,
    int32_t m, int32_t n, const rsblas_double_complex *alpha, const rsblas_double_complex *const *a,
    int32_t lda, const rsblas_double_complex *const *b, int32_t ldb,
    const rsblas_double_complex *beta, rsblas_double_complex *const *c, int32_t ldc,
    int32_t batch_count);

// `rsblas_zsymm` on a batch given by strides.
rsblas_status rsblas_zsymm_strided_batched(rsblas_handle handle, rsblas_side side, rsblas_fill uplo,
    int32_t m, int32_t n, const rsblas_double_complex *alpha, const rsblas_double_complex *a,
    int32_t lda, int64_t stride_a, const rsblas_double_complex *b, int32_t ldb, int64_t stride_b,
    const rsblas_double_complex *beta, rsblas_double_complex *c, int32_t ldc, int64_t stride_c,
    int32_t batch_count);

// C = alpha A B + beta C, or with B A on the right, where A is symmetric and C is m by n.
// Sizes and steps are 64-bit.
rsblas_status rsblas_zsymm_64(rsblas_handle handle, rsblas_side side, rsblas_fill uplo, int64_t m,
    int64_t n, const rsblas_double_complex *alpha, const rsblas_double_complex *a, int64_t lda,
    const rsblas_double_complex *b, int64_t ldb, const rsblas_double_complex *beta,
    rsblas_double_complex *c, int64_t ldc);

// `rsblas_zsymm_64` on a batch given by arrays of pointers.
rsblas_status rsblas_zsymm_batched_64(rsblas_handle handle, rsblas_side side, rsblas_fill uplo,
    int64_t m, int64_t n, const rsblas_double_complex *alpha, const rsblas_double_complex *const *a,
    int64_t lda, const rsblas_double_complex *const *b, int64_t ldb,
    const rsblas_double_complex *beta, rsblas_double_complex *const *c, int64_t ldc,
    int64_t batch_count);

// `rsblas_zsymm_64` on a batch given by strides.
rsblas_status rsblas_zsymm_strided_batched_64(rsblas_handle handle, rsblas_side side,
    rsblas_fill uplo, int64_t m, int64_t n, const rsblas_double_complex *alpha,
    const rsblas_double_complex *a, int64_t lda, int64_t stride_a, const rsblas_double_complex *b,
    int64_t ldb, int64_t stride_b, const rsblas_double_complex *beta, rsblas_double_complex *c,
    int64_t ldc, int64_t stride_c, int64_t batch_count);

// C = alpha A B + beta C, or with B A on the right, where A is Hermitian and C is m by n.
rsblas_status rsblas_chemm(rsblas_handle handle, rsblas_side side, rsblas_fill uplo, int32_t m,
    int32_t n, const rsblas_float_complex *alpha, const rsblas_float_complex *a, int32_t lda,
    const rsblas_float_complex *b, int32_t ldb, const rsblas_float_complex *beta,
    rsblas_float_complex *c, int32_t ldc);

// `rsblas_chemm` on a batch given by arrays of pointers.
rsblas_status rsblas_chemm_batched(rsblas_handle handle, rsblas_side side, rsblas_fill uplo,
    int32_t m, int32_t n, const rsblas_float_complex *alpha, const rsblas_float_complex *const *a,
    int32_t lda, const rsblas_float_complex *const *b, int32_t ldb,
    const rsblas_float_complex *beta, rsblas_float_complex *const *c, int32_t ldc,
    int32_t batch_count);

// `rsblas_chemm` on a batch given by strides.
rsblas_status rsblas_chemm_strided_batched(rsblas_handle handle, rsblas_side side, rsblas_fill uplo,
    int32_t m, int32_t n, const rsblas_float_complex *alpha, const rsblas_float_complex *a,
    int32_t lda, int64_t stride_a, const rsblas_float_complex *b, int32_t ldb, int64_t stride_b,
    const rsblas_float_complex *beta, rsblas_float_complex *c, int32_t ldc, int64_t stride_c,
    int32_t batch_count);

// C = alpha A B + beta C, or with B A on the right, where A is Hermitian and C is m by n.
// Sizes and steps are 64-bit.
rsblas_status rsblas_chemm_64(rsblas_handle handle, rsblas_side side, rsblas_fill uplo, int64_t m,
    int64_t n, const rsblas_float_complex *alpha, const rsblas_float_complex *a, int64_t lda,
    const rsblas_float_complex *b, int64_t ldb, const rsblas_float_complex *beta,
    rsblas_float_complex *c, int64_t ldc);

// `rsblas_chemm_64` on a batch given by arrays of pointers.
rsblas_status rsblas_chemm_batched_64(rsblas_handle handle, rsblas_side side, rsblas_fill uplo,
    int64_t m, int64_t n, const rsblas_float_complex *alpha, const rsblas_float_complex *const *a,
    int64_t lda, const rsblas_float_complex *const *b, int64_t ldb,
    const rsblas_float_complex *beta, rsblas_float_complex *const *c, int64_t ldc,
    int64_t batch_count);

// `rsblas_chemm_64` on a batch given by strides.
rsblas_status rsblas_chemm_strided_batched_64(rsblas_handle handle, rsblas_side side,
    rsblas_fill uplo, int64_t m, int64_t n, const rsblas_float_complex *alpha,
    const rsblas_float_complex *a, int64_t lda, int64_t stride_a, const rsblas_float_complex *b,
    int64_t ldb, int64_t stride_b, const rsblas_float_complex *beta, rsblas_float_complex *c,
    int64_t ldc, int64_t stride_c, int64_t batch_count);

// C = alpha A B + beta C, or with B A on the right, where A is Hermitian and C is m by n.
rsblas_status rsblas_zhemm(rsblas_handle handle, rsblas_side side, rsblas_fill uplo, int32_t m,
    int32_t n, const rsblas_double_complex *alpha, const rsblas_double_complex *a, int32_t lda,
    const rsblas_double_complex *b, int32_t ldb, const rsblas_double_complex *beta,
    rsblas_double_complex *c, int32_t ldc);

// `rsblas_zhemm` on a batch given by arrays of pointers.
rsblas_status rsblas_zhemm_batched(rsblas_handle handle, rsblas_side side, rsblas_fill uplo,
    int32_t m, int32_t n, const rsblas_double_complex *alpha, const rsblas_double_complex *const *a,
    int32_t lda, const rsblas_double_complex *const *b, int32_t ldb,
    const rsblas_double_complex *beta, rsblas_double_complex *const *c, int32_t ldc,
    int32_t batch_count);

// `rsblas_zhemm` on a batch given by strides.
rsblas_status rsblas_zhemm_strided_batched(rsblas_handle handle, rsblas_side side, rsblas_fill uplo,
    int32_t m, int32_t n, const rsblas_double_complex *alpha, const rsblas_double_complex *a,
    int32_t lda, int64_t stride_a, const rsblas_double_complex *b, int32_t ldb, int64_t stride_b,
    const rsblas_double_complex *beta, rsblas_double_complex *c, int32_t ldc, int64_t stride_c,
    int32_t batch_count);

// C = alpha A B + beta C, or with B A on the right, where A is Hermitian and C is m by n.
// Sizes and steps are 64-bit.
rsblas_status rsblas_zhemm_64(rsblas_handle handle, rsblas_side side, rsblas_fill uplo, int64_t m,
    int64_t n, const rsblas_double_complex *alpha, const rsblas_double_complex *a, int64_t lda,
    const rsblas_double_complex *b, int64_t ldb, const rsblas_double_complex *beta,
    rsblas_double_complex *c, int64_t ldc);

// `rsblas_zhemm_64` on a batch given by arrays of pointers.
rsblas_status rsblas_zhemm_batched_64(rsblas_handle handle, rsblas_side side, rsblas_fill uplo,
    int64_t m, int64_t n, const rsblas_double_complex *alpha, const rsblas_double_complex *const *a,
    int64_t lda, const rsblas_double_complex *const *b, int64_t ldb,
    const rsblas_double_complex *beta, rsblas_double_complex *const *c, int64_t ldc,
    int64_t batch_count);

// `rsblas_zhemm_64` on a batch given by strides.
rsblas_status rsblas_zhemm_strided_batched_64(rsblas_handle handle, rsblas_side side,
    rsblas_fill uplo, int64_t m, int64_t n, const rsblas_double_complex *alpha,
    const rsblas_double_complex *a, int64_t lda, int64_t stride_a, const rsblas_double_complex *b,
    int64_t ldb, int64_t stride_b, const rsblas_double_complex *beta, rsblas_double_complex *c,
    int64_t ldc, int64_t stride_c, int64_t batch_count);

// C = alpha op(A) op(A)^T + beta C, where C is symmetric and op(A) is n by k.
rsblas_status rsblas_ssyrk(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    int32_t n, int32_t k, const float *alpha, const float *a, int32_t lda, const float *beta,
    float *c, int32_t ldc);

// `rsblas_ssyrk` on a batch given by arrays of pointers.
rsblas_status rsblas_ssyrk_batched(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    int32_t n, int32_t k, const float *alpha, const float *const *a, int32_t lda, const float *beta,
    float *const *c, int32_t ldc, int32_t batch_count);

// `rsblas_ssyrk` on a batch given by strides.
rsblas_status rsblas_ssyrk_strided_batched(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, int32_t n, int32_t k, const float *alpha, const float *a, int32_t lda,
    int64_t stride_a, const float *beta, float *c, int32_t ldc, int64_t stride_c,
    int32_t batch_count);

// C = alpha op(A) op(A)^T + beta C, where C is symmetric and op(A) is n by k.
// Sizes and steps are 64-bit.
rsblas_status rsblas_ssyrk_64(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    int64_t n, int64_t k, const float *alpha, const float *a, int64_t lda, const float *beta,
    float *c, int64_t ldc);

// `rsblas_ssyrk_64` on a batch given by arrays of pointers.
rsblas_status rsblas_ssyrk_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, int64_t n, int64_t k, const float *alpha, const float *const *a,
    int64_t lda, const float *beta, float *const *c, int64_t ldc, int64_t batch_count);

// `rsblas_ssyrk_64` on a batch given by strides.
rsblas_status rsblas_ssyrk_strided_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, int64_t n, int64_t k, const float *alpha, const float *a, int64_t lda,
    int64_t stride_a, const float *beta, float *c, int64_t ldc, int64_t stride_c,
    int64_t batch_count);

// C = alpha op(A) op(A)^T + beta C, where C is symmetric and op(A) is n by k.
rsblas_status rsblas_dsyrk(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    int32_t n, int32_t k, const double *alpha, const double *a, int32_t lda, const double *beta,
    double *c, int32_t ldc);

// `rsblas_dsyrk` on a batch given by arrays of pointers.
rsblas_status rsblas_dsyrk_batched(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    int32_t n, int32_t k, const double *alpha, const double *const *a, int32_t lda,
    const double *beta, double *const *c, int32_t ldc, int32_t batch_count);

// `rsblas_dsyrk` on a batch given by strides.
rsblas_status rsblas_dsyrk_strided_batched(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, int32_t n, int32_t k, const double *alpha, const double *a, int32_t lda,
    int64_t stride_a, const double *beta, double *c, int32_t ldc, int64_t stride_c,
    int32_t batch_count);

// C = alpha op(A) op(A)^T + beta C, where C is symmetric and op(A) is n by k.
// Sizes and steps are 64-bit.
rsblas_status rsblas_dsyrk_64(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    int64_t n, int64_t k, const double *alpha, const double *a, int64_t lda, const double *beta,
    double *c, int64_t ldc);

// `rsblas_dsyrk_64` on a batch given by arrays of pointers.
rsblas_status rsblas_dsyrk_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, int64_t n, int64_t k, const double *alpha, const double *const *a,
    int64_t lda, const double *beta, double *const *c, int64_t ldc, int64_t batch_count);

// `rsblas_dsyrk_64` on a batch given by strides.
rsblas_status rsblas_dsyrk_strided_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, int64_t n, int64_t k, const double *alpha, const double *a, int64_t lda,
    int64_t stride_a, const double *beta, double *c, int64_t ldc, int64_t stride_c,
    int64_t batch_count);

// C = alpha op(A) op(A)^T + beta C, where C is symmetric and op(A) is n by k.
rsblas_status rsblas_csyrk(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    int32_t n, int32_t k, const rsblas_float_complex *alpha, const rsblas_float_complex *a,
    int32_t lda, const rsblas_float_complex *beta, rsblas_float_complex *c, int32_t ldc);

// `rsblas_csyrk` on a batch given by arrays of pointers.
rsblas_status rsblas_csyrk_batched(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    int32_t n, int32_t k, const rsblas_float_complex *alpha, const rsblas_float_complex *const *a,
    int32_t lda, const rsblas_float_complex *beta, rsblas_float_complex *const *c, int32_t ldc,
    int32_t batch_count);

// `rsblas_csyrk` on a batch given by strides.
rsblas_status rsblas_csyrk_strided_batched(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, int32_t n, int32_t k, const rsblas_float_complex *alpha,
    const rsblas_float_complex *a, int32_t lda, int64_t stride_a, const rsblas_float_complex *beta,
    rsblas_float_complex *c, int32_t ldc, int64_t stride_c, int32_t batch_count);

// C = alpha op(A) op(A)^T + beta C, where C is symmetric and op(A) is n by k.
// Sizes and steps are 64-bit.
rsblas_status rsblas_csyrk_64(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    int64_t n, int64_t k, const rsblas_float_complex *alpha, const rsblas_float_complex *a,
    int64_t lda, const rsblas_float_complex *beta, rsblas_float_complex *c, int64_t ldc);

// `rsblas_csyrk_64` on a batch given by arrays of pointers.
rsblas_status rsblas_csyrk_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, int64_t n, int64_t k, const rsblas_float_complex *alpha,
    const rsblas_float_complex *const *a, int64_t lda, const rsblas_float_complex *beta,
    rsblas_float_complex *const *c, int64_t ldc, int64_t batch_count);

// `rsblas_csyrk_64` on a batch given by strides.
rsblas_status rsblas_csyrk_strided_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, int64_t n, int64_t k, const rsblas_float_complex *alpha,
    const rsblas_float_complex *a, int64_t lda, int64_t stride_a, const rsblas_float_complex *beta,
    rsblas_float_complex *c, int64_t ldc, int64_t stride_c, int64_t batch_count);

// C = alpha op(A) op(A)^T + beta C, where C is symmetric and op(A) is n by k.
rsblas_status rsblas_zsyrk(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    int32_t n, int32_t k, const rsblas_double_complex *alpha, const rsblas_double_complex *a,
    int32_t lda, const rsblas_double_complex *beta, rsblas_double_complex *c, int32_t ldc);

// `rsblas_zsyrk` on a batch given by arrays of pointers.
rsblas_status rsblas_zsyrk_batched(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    int32_t n, int32_t k, const rsblas_double_complex *alpha, const rsblas_double_complex *const *a,
    int32_t lda, const rsblas_double_complex *beta, rsblas_double_complex *const *c, int32_t ldc,
    int32_t batch_count);

// `rsblas_zsyrk` on a batch given by strides.
rsblas_status rsblas_zsyrk_strided_batched(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, int32_t n, int32_t k, const rsblas_double_complex *alpha,
    const rsblas_double_complex *a, int32_t lda, int64_t stride_a,
    const rsblas_double_complex *beta, rsblas_double_complex *c, int32_t ldc, int64_t stride_c,
    int32_t batch_count);

// C = alpha op(A) op(A)^T + beta C, where C is symmetric and op(A) is n by k.
// Sizes and steps are 64-bit.
rsblas_status rsblas_zsyrk_64(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    int64_t n, int64_t k, const rsblas_double_complex *alpha, const rsblas_double_complex *a,
    int64_t lda, const rsblas_double_complex *beta, rsblas_double_complex *c, int64_t ldc);

// `rsblas_zsyrk_64` on a batch given by arrays of pointers.
rsblas_status rsblas_zsyrk_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, int64_t n, int64_t k, const rsblas_double_complex *alpha,
    const rsblas_double_complex *const *a, int64_t lda, const rsblas_double_complex *beta,
    rsblas_double_complex *const *c, int64_t ldc, int64_t batch_count);

// `rsblas_zsyrk_64` on a batch given by strides.
rsblas_status rsblas_zsyrk_strided_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, int64_t n, int64_t k, const rsblas_double_complex *alpha,
    const rsblas_double_complex *a, int64_t lda, int64_t stride_a,
    const rsblas_double_complex *beta, rsblas_double_complex *c, int64_t ldc, int64_t stride_c,
    int64_t batch_count);

// C = alpha op(A) op(B)^T + alpha op(B) op(A)^T + beta C, where C is symmetric and op(A) is n by k.
rsblas_status rsblas_ssyr2k(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    int32_t n, int32_t k, const float *alpha, const float *a, int32_t lda, const float *b,
    int32_t ldb, const float *beta, float *c, int32_t ldc);

// `rsblas_ssyr2k` on a batch given by arrays of pointers.
rsblas_status rsblas_ssyr2k_batched(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    int32_t n, int32_t k, const float *alpha, const float *const *a, int32_t lda,
    const float *const *b, int32_t ldb, const float *beta, float *const *c, int32_t ldc,
    int32_t batch_count);

// `rsblas_ssyr2k` on a batch given by strides.
rsblas_status rsblas_ssyr2k_strided_batched(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, int32_t n, int32_t k, const float *alpha, const float *a, int32_t lda,
    int64_t stride_a, const float *b, int32_t ldb, int64_t stride_b, const float *beta, float *c,
    int32_t ldc, int64_t stride_c, int32_t batch_count);

// C = alpha op(A) op(B)^T + alpha op(B) op(A)^T + beta C, where C is symmetric and op(A) is n by k.
// Sizes and steps are 64-bit.
rsblas_status rsblas_ssyr2k_64(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    int64_t n, int64_t k, const float *alpha, const float *a, int64_t lda, const float *b,
    int64_t ldb, const float *beta, float *c, int64_t ldc);

// `rsblas_ssyr2k_64` on a batch given by arrays of pointers.
rsblas_status rsblas_ssyr2k_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, int64_t n, int64_t k, const float *alpha, const float *const *a,
    int64_t lda, const float *const *b, int64_t ldb, const float *beta, float *const *c,
    int64_t ldc, int64_t batch_count);

// `rsblas_ssyr2k_64` on a batch given by strides.
rsblas_status rsblas_ssyr2k_strided_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, int64_t n, int64_t k, const float *alpha, const float *a, int64_t lda,
    int64_t stride_a, const float *b, int64_t ldb, int64_t stride_b, const float *beta, float *c,
    int64_t ldc, int64_t stride_c, int64_t batch_count);

// C = alpha op(A) op(B)^T + alpha op(B) op(A)^T + beta C, where C is symmetric and op(A) is n by k.
rsblas_status rsblas_dsyr2k(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    int32_t n, int32_t k, const double *alpha, const double *a, int32_t lda, const double *b,
    int32_t ldb, const double *beta, double *c, int32_t ldc);

// `rsblas_dsyr2k` on a batch given by arrays of pointers.
rsblas_status rsblas_dsyr2k_batched(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    int32_t n, int32_t k, const double *alpha, const double *const *a, int32_t lda,
    const double *const *b, int32_t ldb, const double *beta, double *const *c, int32_t ldc,
    int32_t batch_count);

// `rsblas_dsyr2k` on a batch given by strides.
rsblas_status rsblas_dsyr2k_strided_batched(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, int32_t n, int32_t k, const double *alpha, const double *a, int32_t lda,
    int64_t stride_a, const double *b, int32_t ldb, int64_t stride_b, const double *beta, double *c,
    int32_t ldc, int64_t stride_c, int32_t batch_count);

// C = alpha op(A) op(B)^T + alpha op(B) op(A)^T + beta C, where C is symmetric and op(A) is n by k.
// Sizes and steps are 64-bit.
rsblas_status rsblas_dsyr2k_64(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    int64_t n, int64_t k, const double *alpha, const double *a, int64_t lda, const double *b,
    int64_t ldb, const double *beta, double *c, int64_t ldc);

// `rsblas_dsyr2k_64` on a batch given by arrays of pointers.
rsblas_status rsblas_dsyr2k_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, int64_t n, int64_t k, const double *alpha, const double *const *a,
    int64_t lda, const double *const *b, int64_t ldb, const double *beta, double *const *c,
    int64_t ldc, int64_t batch_count);

// `rsblas_dsyr2k_64` on a batch given by strides.
rsblas_status rsblas_dsyr2k_strided_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, int64_t n, int64_t k, const double *alpha, const double *a, int64_t lda,
    int64_t stride_a, const double *b, int64_t ldb, int64_t stride_b, const double *beta, double *c,
    int64_t ldc, int64_t stride_c, int64_t batch_count);

// C = alpha op(A) op(B)^T + alpha op(B) op(A)^T + beta C, where C is symmetric and op(A) is n by k.
rsblas_status rsblas_csyr2k(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    int32_t n, int32_t k, const rsblas_float_complex *alpha, const rsblas_float_complex *a,
    int32_t lda, const rsblas_float_complex *b, int32_t ldb, const rsblas_float_complex *beta,
    rsblas_float_complex *c, int32_t ldc);

// `rsblas_csyr2k` on a batch given by arrays of pointers.
rsblas_status rsblas_csyr2k_batched(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    int32_t n, int32_t k, const rsblas_float_complex *alpha, const rsblas_float_complex *const *a,
    int32_t lda, const rsblas_float_complex *const *b, int32_t ldb,
    const rsblas_float_complex *beta, rsblas_float_complex *const *c, int32_t ldc,
    int32_t batch_count);

// `rsblas_csyr2k` on a batch given by strides.
rsblas_status rsblas_csyr2k_strided_batched(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, int32_t n, int32_t k, const rsblas_float_complex *alpha,
    const rsblas_float_complex *a, int32_t lda, int64_t stride_a, const rsblas_float_complex *b,
    int32_t ldb, int64_t stride_b, const rsblas_float_complex *beta, rsblas_float_complex *c,
    int32_t ldc, int64_t stride_c, int32_t batch_count);

// C = alpha op(A) op(B)^T + alpha op(B) op(A)^T + beta C, where C is symmetric and op(A) is n by k.
// Sizes and steps are 64-bit.
rsblas_status rsblas_csyr2k_64(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    int64_t n, int64_t k, const rsblas_float_complex *alpha, const rsblas_float_complex *a,
    int64_t lda, const rsblas_float_complex *b, int64_t ldb, const rsblas_float_complex *beta,
    rsblas_float_complex *c, int64_t ldc);

// `rsblas_csyr2k_64` on a batch given by arrays of pointers.
rsblas_status rsblas_csyr2k_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, int64_t n, int64_t k, const rsblas_float_complex *alpha,
    const rsblas_float_complex *const *a, int64_t lda, const rsblas_float_complex *const *b,
    int64_t ldb, const rsblas_float_complex *beta, rsblas_float_complex *const *c, int64_t ldc,
    int64_t batch_count);

// `rsblas_csyr2k_64` on a batch given by strides.
rsblas_status rsblas_csyr2k_strided_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, int64_t n, int64_t k, const rsblas_float_complex *alpha,
    const rsblas_float_complex *a, int64_t lda, int64_t stride_a, const rsblas_float_complex *b,
    int64_t ldb, int64_t stride_b, const rsblas_float_complex *beta, rsblas_float_complex *c,
    int64_t ldc, int64_t stride_c, int64_t batch_count);

// C = alpha op(A) op(B)^T + alpha op(B) op(A)^T + beta C, where C is symmetric and op(A) is n by k.
rsblas_status rsblas_zsyr2k(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    int32_t n, int32_t k, const rsblas_double_complex *alpha, const rsblas_double_complex *a,
    int32_t lda, const rsblas_double_complex *b, int32_t ldb, const rsblas_double_complex *beta,
    rsblas_double_complex *c, int32_t ldc);

// `rsblas_zsyr2k` on a batch given by arrays of pointers.
rsblas_status rsblas_zsyr2k_batched(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    int32_t n, int32_t k, const rsblas_double_complex *alpha, const rsblas_double_complex *const *a,
    int32_t lda, const rsblas_double_complex *const *b, int32_t ldb,
    const rsblas_double_complex *beta, rsblas_double_complex *const *c, int32_t ldc,
    int32_t batch_count);

// `rsblas_zsyr2k` on a batch given by strides.
rsblas_status rsblas_zsyr2k_strided_batched(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, int32_t n, int32_t k, const rsblas_double_complex *alpha,
    const rsblas_double_complex *a, int32_t lda, int64_t stride_a, const rsblas_double_complex *b,
    int32_t ldb, int64_t stride_b, const rsblas_double_complex *beta, rsblas_double_complex *c,
    int32_t ldc, int64_t stride_c, int32_t batch_count);

// C = alpha op(A) op(B)^T + alpha op(B) op(A)^T + beta C, where C is symmetric and op(A) is n by k.
// Sizes and steps are 64-bit.
rsblas_status rsblas_zsyr2k_64(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    int64_t n, int64_t k, const rsblas_double_complex *alpha, const rsblas_double_complex *a,
    int64_t lda, const rsblas_double_complex *b, int64_t ldb, const rsblas_double_complex *beta,
    rsblas_double_complex *c, int64_t ldc);

// `rsblas_zsyr2k_64` on a batch given by arrays of pointers.
rsblas_status rsblas_zsyr2k_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, int64_t n, int64_t k, const rsblas_double_complex *alpha,
    const rsblas_double_complex *const *a, int64_t lda, const rsblas_double_complex *const *b,
    int64_t ldb, const rsblas_double_complex *beta, rsblas_double_complex *const *c, int64_t ldc,
    int64_t batch_count);

// `rsblas_zsyr2k_64` on a batch given by strides.
rsblas_status rsblas_zsyr2k_strided_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, int64_t n, int64_t k, const rsblas_double_complex *alpha,
    const rsblas_double_complex *a, int64_t lda, int64_t stride_a, const rsblas_double_complex *b,
    int64_t ldb, int64_t stride_b, const rsblas_double_complex *beta, rsblas_double_complex *c,
    int64_t ldc, int64_t stride_c, int64_t batch_count);

// C = alpha op(A) op(B)^T + beta C, where C is symmetric and op(A) is n by k.
rsblas_status rsblas_ssyrkx(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    int32_t n, int32_t k, const float *alpha, const float *a, int32_t lda, const float *b,
    int32_t ldb, const float *beta, float *c, int32_t ldc);

// `rsblas_ssyrkx` on a batch given by arrays of pointers.
rsblas_status rsblas_ssyrkx_batched(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    int32_t n, int32_t k, const float *alpha, const float *const *a, int32_t lda,
    const float *const *b, int32_t ldb, const float *beta, float *const *c, int32_t ldc,
    int32_t batch_count);

// `rsblas_ssyrkx` on a batch given by strides.
rsblas_status rsblas_ssyrkx_strided_batched(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, int32_t n, int32_t k, const float *alpha, const float *a, int32_t lda,
    int64_t stride_a, const float *b, int32_t ldb, int64_t stride_b, const float *beta, float *c,
    int32_t ldc, int64_t stride_c, int32_t batch_count);

// C = alpha op(A) op(B)^T + beta C, where C is symmetric and op(A) is n by k.
// Sizes and steps are 64-bit.
rsblas_status rsblas_ssyrkx_64(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    int64_t n, int64_t k, const float *alpha, const float *a, int64_t lda, const float *b,
    int64_t ldb, const float *beta, float *c, int64_t ldc);

// `rsblas_ssyrkx_64` on a batch given by arrays of pointers.
rsblas_status rsblas_ssyrkx_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, int64_t n, int64_t k, const float *alpha, const float *const *a,
    int64_t lda, const float *const *b, int64_t ldb, const float *beta, float *const *c,
    int64_t ldc, int64_t batch_count);

// `rsblas_ssyrkx_64` on a batch given by strides.
rsblas_status rsblas_ssyrkx_strided_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, int64_t n, int64_t k, const float *alpha, const float *a, int64_t lda,
    int64_t stride_a, const float *b, int64_t ldb, int64_t stride_b, const float *beta, float *c,
    int64_t ldc, int64_t stride_c, int64_t batch_count);

// C = alpha op(A) op(B)^T + beta C, where C is symmetric and op(A) is n by k.
rsblas_status rsblas_dsyrkx(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    int32_t n, int32_t k, const double *alpha, const double *a, int32_t lda, const double *b,
    int32_t ldb, const double *beta, double *c, int32_t ldc);

// `rsblas_dsyrkx` on a batch given by arrays of pointers.
rsblas_status rsblas_dsyrkx_batched(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    int32_t n, int32_t k, const double *alpha, const double *const *a, int32_t lda,
    const double *const *b, int32_t ldb, const double *beta, double *const *c, int32_t ldc,
    int32_t batch_count);

// `rsblas_dsyrkx` on a batch given by strides.
rsblas_status rsblas_dsyrkx_strided_batched(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, int32_t n, int32_t k, const double *alpha, const double *a, int32_t lda,
    int64_t stride_a, const double *b, int32_t ldb, int64_t stride_b, const double *beta, double *c,
    int32_t ldc, int64_t stride_c, int32_t batch_count);

// C = alpha op(A) op(B)^T + beta C, where C is symmetric and op(A) is n by k.
// Sizes and steps are 64-bit.
rsblas_status rsblas_dsyrkx_64(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    int64_t n, int64_t k, const double *alpha, const double *a, int64_t lda, const double *b,
    int64_t ldb, const double *beta, double *c, int64_t ldc);

// `rsblas_dsyrkx_64` on a batch given by arrays of pointers.
rsblas_status rsblas_dsyrkx_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, int64_t n, int64_t k, const double *alpha, const double *const *a,
    int64_t lda, const double *const *b, int64_t ldb, const double *beta, double *const *c,
    int64_t ldc, int64_t batch_count);

// `rsblas_dsyrkx_64` on a batch given by strides.
rsblas_status rsblas_dsyrkx_strided_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, int64_t n, int64_t k, const double *alpha, const double *a, int64_t lda,
    int64_t stride_a, const double *b, int64_t ldb, int64_t stride_b, const double *beta, double *c,
    int64_t ldc, int64_t stride_c, int64_t batch_count);

// C = alpha op(A) op(B)^T + beta C, where C is symmetric and op(A) is n by k.
rsblas_status rsblas_csyrkx(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    int32_t n, int32_t k, const rsblas_float_complex *alpha, const rsblas_float_complex *a,
    int32_t lda, const rsblas_float_complex *b, int32_t ldb, const rsblas_float_complex *beta,
    rsblas_float_complex *c, int32_t ldc);

// `rsblas_csyrkx` on a batch given by arrays of pointers.
rsblas_status rsblas_csyrkx_batched(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    int32_t n, int32_t k, const rsblas_float_complex *alpha, const rsblas_float_complex *const *a,
    int32_t lda, const rsblas_float_complex *const *b, int32_t ldb,
    const rsblas_float_complex *beta, rsblas_float_complex *const *c, int32_t ldc,
    int32_t batch_count);

// `rsblas_csyrkx` on a batch given by strides.
rsblas_status rsblas_csyrkx_strided_batched(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, int32_t n, int32_t k, const rsblas_float_complex *alpha,
    const rsblas_float_complex *a, int32_t lda, int64_t stride_a, const rsblas_float_complex *b,
    int32_t ldb, int64_t stride_b, const rsblas_float_complex *beta, rsblas_float_complex *c,
    int32_t ldc, int64_t stride_c, int32_t batch_count);

// C = alpha op(A) op(B)^T + beta C, where C is symmetric and op(A) is n by k.
// Sizes and steps are 64-bit.
rsblas_status rsblas_csyrkx_64(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    int64_t n, int64_t k, const rsblas_float_complex *alpha, const rsblas_float_complex *a,
    int64_t lda, const rsblas_float_complex *b, int64_t ldb, const rsblas_float_complex *beta,
    rsblas_float_complex *c, int64_t ldc);

// `rsblas_csyrkx_64` on a batch given by arrays of pointers.
rsblas_status rsblas_csyrkx_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, int64_t n, int64_t k, const rsblas_float_complex *alpha,
    const rsblas_float_complex *const *a, int64_t lda, const rsblas_float_complex *const *b,
    int64_t ldb, const rsblas_float_complex *beta, rsblas_float_complex *const *c, int64_t ldc,
    int64_t batch_count);

// `rsblas_csyrkx_64` on a batch given by strides.
rsblas_status rsblas_csyrkx_strided_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, int64_t n, int64_t k, const rsblas_float_complex *alpha,
    const rsblas_float_complex *a, int64_t lda, int64_t stride_a, const rsblas_float_complex *b,
    int64_t ldb, int64_t stride_b, const rsblas_float_complex *beta, rsblas_float_complex *c,
    int64_t ldc, int64_t stride_c, int64_t batch_count);

// C = alpha op(A) op(B)^T + beta C, where C is symmetric and op(A) is n by k.
rsblas_status rsblas_zsyrkx(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    int32_t n, int32_t k, const rsblas_double_complex *alpha, const rsblas_double_complex *a,
    int32_t lda, const rsblas_double_complex *b, int32_t ldb, const rsblas_double_complex *beta,
    rsblas_double_complex *c, int32_t ldc);

// `rsblas_zsyrkx` on a batch given by arrays of pointers.
rsblas_status rsblas_zsyrkx_batched(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    int32_t n, int32_t k, const rsblas_double_complex *alpha, const rsblas_double_complex *const *a,
    int32_t lda, const rsblas_double_complex *const *b, int32_t ldb,
    const rsblas_double_complex *beta, rsblas_double_complex *const *c, int32_t ldc,
    int32_t batch_count);

// `rsblas_zsyrkx` on a batch given by strides.
rsblas_status rsblas_zsyrkx_strided_batched(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, int32_t n, int32_t k, const rsblas_double_complex *alpha,
    const rsblas_double_complex *a, int32_t lda, int64_t stride_a, const rsblas_double_complex *b,
    int32_t ldb, int64_t stride_b, const rsblas_double_complex *beta, rsblas_double_complex *c,
    int32_t ldc, int64_t stride_c, int32_t batch_count);

// C = alpha op(A) op(B)^T + beta C, where C is symmetric and op(A) is n by k.
// Sizes and steps are 64-bit.
rsblas_status rsblas_zsyrkx_64(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    int64_t n, int64_t k, const rsblas_double_complex *alpha, const rsblas_double_complex *a,
    int64_t lda, const rsblas_double_complex *b, int64_t ldb, const rsblas_double_complex *beta,
    rsblas_double_complex *c, int64_t ldc);

// `rsblas_zsyrkx_64` on a batch given by arrays of pointers.
rsblas_status rsblas_zsyrkx_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, int64_t n, int64_t k, const rsblas_double_complex *alpha,
    const rsblas_double_complex *const *a, int64_t lda, const rsblas_double_complex *const *b,
    int64_t ldb, const rsblas_double_complex *beta, rsblas_double_complex *const *c, int64_t ldc,
    int64_t batch_count);

// `rsblas_zsyrkx_64` on a batch given by strides.
rsblas_status rsblas_zsyrkx_strided_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, int64_t n, int64_t k, const rsblas_double_complex *alpha,
    const rsblas_double_complex *a, int64_t lda, int64_t stride_a, const rsblas_double_complex *b,
    int64_t ldb, int64_t stride_b, const rsblas_double_complex *beta, rsblas_double_complex *c,
    int64_t ldc, int64_t stride_c, int64_t batch_count);

// C = alpha op(A) op(A)^H + beta C, where C is Hermitian and op(A) is n by k.
rsblas_status rsblas_cherk(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    int32_t n, int32_t k, const float *alpha, const rsblas_float_complex *a, int32_t lda,
    const float *beta, rsblas_float_complex *c, int32_t ldc);

// `rsblas_cherk` on a batch given by arrays of pointers.
rsblas_status rsblas_cherk_batched(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    int32_t n, int32_t k, const float *alpha, const rsblas_float_complex *const *a, int32_t lda,
    const float *beta, rsblas_float_complex *const *c, int32_t ldc, int32_t batch_count);

// `rsblas_cherk` on a batch given by strides.
rsblas_status rsblas_cherk_strided_batched(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, int32_t n, int32_t k, const float *alpha, const rsblas_float_complex *a,
    int32_t lda, int64_t stride_a, const float *beta, rsblas_float_complex *c, int32_t ldc,
    int64_t stride_c, int32_t batch_count);

// C = alpha op(A) op(A)^H + beta C, where C is Hermitian and op(A) is n by k.
// Sizes and steps are 64-bit.
rsblas_status rsblas_cherk_64(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    int64_t n, int64_t k, const float *alpha, const rsblas_float_complex *a, int64_t lda,
    const float *beta, rsblas_float_complex *c, int64_t ldc);

// `rsblas_cherk_64` on a batch given by arrays of pointers.
rsblas_status rsblas_cherk_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, int64_t n, int64_t k, const float *alpha,
    const rsblas_float_complex *const *a, int64_t lda, const float *beta,
    rsblas_float_complex *const *c, int64_t ldc, int64_t batch_count);

// `rsblas_cherk_64` on a batch given by strides.
rsblas_status rsblas_cherk_strided_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, int64_t n, int64_t k, const float *alpha, const rsblas_float_complex *a,
    int64_t lda, int64_t stride_a, const float *beta, rsblas_float_complex *c, int64_t ldc,
    int64_t stride_c, int64_t batch_count);

// C = alpha op(A) op(A)^H + beta C, where C is Hermitian and op(A) is n by k.
rsblas_status rsblas_zherk(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    int32_t n, int32_t k, const double *alpha, const rsblas_double_complex *a, int32_t lda,
    const double *beta, rsblas_double_complex *c, int32_t ldc);

// `rsblas_zherk` on a batch given by arrays of pointers.
rsblas_status rsblas_zherk_batched(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    int32_t n, int32_t k, const double *alpha, const rsblas_double_complex *const *a, int32_t lda,
    const double *beta, rsblas_double_complex *const *c, int32_t ldc, int32_t batch_count);

// `rsblas_zherk` on a batch given by strides.
rsblas_status rsblas_zherk_strided_batched(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, int32_t n, int32_t k, const double *alpha,
    const rsblas_double_complex *a, int32_t lda, int64_t stride_a, const double *beta,
    rsblas_double_complex *c, int32_t ldc, int64_t stride_c, int32_t batch_count);

// C = alpha op(A) op(A)^H + beta C, where C is Hermitian and op(A) is n by k.
// Sizes and steps are 64-bit.
rsblas_status rsblas_zherk_64(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    int64_t n, int64_t k, const double *alpha, const rsblas_double_complex *a, int64_t lda,
    const double *beta, rsblas_double_complex *c, int64_t ldc);

// `rsblas_zherk_64` on a batch given by arrays of pointers.
rsblas_status rsblas_zherk_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, int64_t n, int64_t k, const double *alpha,
    const rsblas_double_complex *const *a, int64_t lda, const double *beta,
    rsblas_double_complex *const *c, int64_t ldc, int64_t batch_count);

// `rsblas_zherk_64` on a batch given by strides.
rsblas_status rsblas_zherk_strided_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, int64_t n, int64_t k, const double *alpha,
    const rsblas_double_complex *a, int64_t lda, int64_t stride_a, const double *beta,
    rsblas_double_complex *c, int64_t ldc, int64_t stride_c, int64_t batch_count);

// C = alpha op(A) op(B)^H + conj(alpha) op(B) op(A)^H + beta C, where C is Hermitian and op(A) is n
// by k.
rsblas_status rsblas_cher2k(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    int32_t n, int32_t k, const rsblas_float_complex *alpha, const rsblas_float_complex *a,
    int32_t lda, const rsblas_float_complex *b, int32_t ldb, const float *beta,
    rsblas_float_complex *c, int32_t ldc);

// `rsblas_cher2k` on a batch given by arrays of pointers.
rsblas_status rsblas_cher2k_batched(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    int32_t n, int32_t k, const rsblas_float_complex *alpha, const rsblas_float_complex *const *a,
    int32_t lda, const rsblas_float_complex *const *b, int32_t ldb, const float *beta,
    rsblas_float_complex *const *c, int32_t ldc, int32_t batch_count);

// `rsblas_cher2k` on a batch given by strides.
rsblas_status rsblas_cher2k_strided_batched(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, int32_t n, int32_t k, const rsblas_float_complex *alpha,
    const rsblas_float_complex *a, int32_t lda, int64_t stride_a, const rsblas_float_complex *b,
    int32_t ldb, int64_t stride_b, const float *beta, rsblas_float_complex *c, int32_t ldc,
    int64_t stride_c, int32_t batch_count);

// C = alpha op(A) op(B)^H + conj(alpha) op(B) op(A)^H + beta C, where C is Hermitian and op(A) is n
// by k.
// Sizes and steps are 64-bit.
rsblas_status rsblas_cher2k_64(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    int64_t n, int64_t k, const rsblas_float_complex *alpha, const rsblas_float_complex *a,
    int64_t lda, const rsblas_float_complex *b, int64_t ldb, const float *beta,
    rsblas_float_complex *c, int64_t ldc);

// `rsblas_cher2k_64` on a batch given by arrays of pointers.
rsblas_status rsblas_cher2k_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, int64_t n, int64_t k, const rsblas_float_complex *alpha,
    const rsblas_float_complex *const *a, int64_t lda, const rsblas_float_complex *const *b,
    int64_t ldb, const float *beta, rsblas_float_complex *const *c, int64_t ldc,
    int64_t batch_count);

// `rsblas_cher2k_64` on a batch given by strides.
rsblas_status rsblas_cher2k_strided_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, int64_t n, int64_t k, const rsblas_float_complex *alpha,
    const rsblas_float_complex *a, int64_t lda, int64_t stride_a, const rsblas_float_complex *b,
    int64_t ldb, int64_t stride_b, const float *beta, rsblas_float_complex *c, int64_t ldc,
    int64_t stride_c, int64_t batch_count);

// C = alpha op(A) op(B)^H + conj(alpha) op(B) op(A)^H + beta C, where C is Hermitian and op(A) is n
// by k.
rsblas_status rsblas_zher2k(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    int32_t n, int32_t k, const rsblas_double_complex *alpha, const rsblas_double_complex *a,
    int32_t lda, const rsblas_double_complex *b, int32_t ldb, const double *beta,
    rsblas_double_complex *c, int32_t ldc);

// `rsblas_zher2k` on a batch given by arrays of pointers.
rsblas_status rsblas_zher2k_batched(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    int32_t n, int32_t k, const rsblas_double_complex *alpha, const rsblas_double_complex *const *a,
    int32_t lda, const rsblas_double_complex *const *b, int32_t ldb, const double *beta,
    rsblas_double_complex *const *c, int32_t ldc, int32_t batch_count);

// `rsblas_zher2k` on a batch given by strides.
rsblas_status rsblas_zher2k_strided_batched(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, int32_t n, int32_t k, const rsblas_double_complex *alpha,
    const rsblas_double_complex *a, int32_t lda, int64_t stride_a, const rsblas_double_complex *b,
    int32_t ldb, int64_t stride_b, const double *beta, rsblas_double_complex *c, int32_t ldc,
    int64_t stride_c, int32_t batch_count);

// C = alpha op(A) op(B)^H + conj(alpha) op(B) op(A)^H + beta C, where C is Hermitian and op(A) is n
// by k.
// Sizes and steps are 64-bit.
rsblas_status rsblas_zher2k_64(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    int64_t n, int64_t k, const rsblas_double_complex *alpha, const rsblas_double_complex *a,
    int64_t lda, const rsblas_double_complex *b, int64_t ldb, const double *beta,
    rsblas_double_complex *c, int64_t ldc);

// `rsblas_zher2k_64` on a batch given by arrays of pointers.
rsblas_status rsblas_zher2k_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, int64_t n, int64_t k, const rsblas_double_complex *alpha,
    const rsblas_double_complex *const *a, int64_t lda, const rsblas_double_complex *const *b,
    int64_t ldb, const double *beta, rsblas_double_complex *const *c, int64_t ldc,
    int64_t batch_count);

// `rsblas_zher2k_64` on a batch given by strides.
rsblas_status rsblas_zher2k_strided_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, int64_t n, int64_t k, const rsblas_double_complex *alpha,
    const rsblas_double_complex *a, int64_t lda, int64_t stride_a, const rsblas_double_complex *b,
    int64_t ldb, int64_t stride_b, const double *beta, rsblas_double_complex *c, int64_t ldc,
    int64_t stride_c, int64_t batch_count);

// C = alpha op(A) op(B)^H + beta C, where C is Hermitian and op(A) is n by k.
rsblas_status rsblas_cherkx(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    int32_t n, int32_t k, const rsblas_float_complex *alpha, const rsblas_float_complex *a,
    int32_t lda, const rsblas_float_complex *b, int32_t ldb, const float *beta,
    rsblas_float_complex *c, int32_t ldc);

// `rsblas_cherkx` on a batch given by arrays of pointers.
rsblas_status rsblas_cherkx_batched(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    int32_t n, int32_t k, const rsblas_float_complex *alpha, const rsblas_float_complex *const *a,
    int32_t lda, const rsblas_float_complex *const *b, int32_t ldb, const float *beta,
    rsblas_float_complex *const *c, int32_t ldc, int32_t batch_count);

// `rsblas_cherkx` on a batch given by strides.
rsblas_status rsblas_cherkx_strided_batched(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, int32_t n, int32_t k, const rsblas_float_complex *alpha,
    const rsblas_float_complex *a, int32_t lda, int64_t stride_a, const rsblas_float_complex *b,
    int32_t ldb, int64_t stride_b, const float *beta, rsblas_float_complex *c, int32_t ldc,
    int64_t stride_c, int32_t batch_count);

// C = alpha op(A) op(B)^H + beta C, where C is Hermitian and op(A) is n by k.
// Sizes and steps are 64-bit.
rsblas_status rsblas_cherkx_64(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    int64_t n, int64_t k, const rsblas_float_complex *alpha, const rsblas_float_complex *a,
    int64_t lda, const rsblas_float_complex *b, int64_t ldb, const float *beta,
    rsblas_float_complex *c, int64_t ldc);

// `rsblas_cherkx_64` on a batch given by arrays of pointers.
rsblas_status rsblas_cherkx_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, int64_t n, int64_t k, const rsblas_float_complex *alpha,
    const rsblas_float_complex *const *a, int64_t lda, const rsblas_float_complex *const *b,
    int64_t ldb, const float *beta, rsblas_float_complex *const *c, int64_t ldc,
    int64_t batch_count);

// `rsblas_cherkx_64` on a batch given by strides.
rsblas_status rsblas_cherkx_strided_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, int64_t n, int64_t k, const rsblas_float_complex *alpha,
    const rsblas_float_complex *a, int64_t lda, int64_t stride_a, const rsblas_float_complex *b,
    int64_t ldb, int64_t stride_b, const float *beta, rsblas_float_complex *c, int64_t ldc,
    int64_t stride_c, int64_t batch_count);

// C = alpha op(A) op(B)^H + beta C, where C is Hermitian and op(A) is n by k.
rsblas_status rsblas_zherkx(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    int32_t n, int32_t k, const rsblas_double_complex *alpha, const rsblas_double_complex *a,
    int32_t lda, const rsblas_double_complex *b, int32_t ldb, const double *beta,
    rsblas_double_complex *c, int32_t ldc);

// `rsblas_zherkx` on a batch given by arrays of pointers.
rsblas_status rsblas_zherkx_batched(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    int32_t n, int32_t k, const rsblas_double_complex *alpha, const rsblas_double_complex *const *a,
    int32_t lda, const rsblas_double_complex *const *b, int32_t ldb, const double *beta,
    rsblas_double_complex *const *c, int32_t ldc, int32_t batch_count);

// `rsblas_zherkx` on a batch given by strides.
rsblas_status rsblas_zherkx_strided_batched(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, int32_t n, int32_t k, const rsblas_double_complex *alpha,
    const rsblas_double_complex *a, int32_t lda, int64_t stride_a, const rsblas_double_complex *b,
    int32_t ldb, int64_t stride_b, const double *beta, rsblas_double_complex *c, int32_t ldc,
    int64_t stride_c, int32_t batch_count);

// C = alpha op(A) op(B)^H + beta C, where C is Hermitian and op(A) is n by k.
// Sizes and steps are 64-bit.
rsblas_status rsblas_zherkx_64(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    int64_t n, int64_t k, const rsblas_double_complex *alpha, const rsblas_double_complex *a,
    int64_t lda, const rsblas_double_complex *b, int64_t ldb, const double *beta,
    rsblas_double_complex *c, int64_t ldc);

// `rsblas_zherkx_64` on a batch given by arrays of pointers.
rsblas_status rsblas_zherkx_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, int64_t n, int64_t k, const rsblas_double_complex *alpha,
    const rsblas_double_complex *const *a, int64_t lda, const rsblas_double_complex *const *b,
    int64_t ldb, const double *beta, rsblas_double_complex *const *c, int64_t ldc,
    int64_t batch_count);

// `rsblas_zherkx_64` on a batch given by strides.
rsblas_status rsblas_zherkx_strided_batched_64(rsblas_handle handle, rsblas_fill uplo,
    rsblas_operation trans, int64_t n, int64_t k, const rsblas_double_complex *alpha,
    const rsblas_double_complex *a, int64_t lda, int64_t stride_a, const rsblas_double_complex *b,
    int64_t ldb, int64_t stride_b, const double *beta, rsblas_double_complex *c, int64_t ldc,
    int64_t stride_c, int64_t batch_count);

// C = alpha op(A) B, or alpha B op(A) on the right, where A is triangular and C is m by n. C may be
// B, if ldc equals ldb.
rsblas_status rsblas_strmm(rsblas_handle handle, rsblas_side side, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int32_t m, int32_t n, const float *alpha,
    const float *a, int32_t lda, const float *b, int32_t ldb, float *c, int32_t ldc);

// `rsblas_strmm` on a batch given by arrays of pointers.
rsblas_status rsblas_strmm_batched(rsblas_handle handle, rsblas_side side, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int32_t m, int32_t n, const float *alpha,
    const float *const *a, int32_t lda, const float *const *b, int32_t ldb, float *const *c,
    int32_t ldc, int32_t batch_count);

// `rsblas_strmm` on a batch given by strides.
rsblas_status rsblas_strmm_strided_batched(rsblas_handle handle, rsblas_side side, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int32_t m, int32_t n, const float *alpha,
    const float *a, int32_t lda, int64_t stride_a, const float *b, int32_t ldb, int64_t stride_b,
    float *c, int32_t ldc, int64_t stride_c, int32_t batch_count);

// C = alpha op(A) B, or alpha B op(A) on the right, where A is triangular and C is m by n. C may be
// B, if ldc equals ldb.
// Sizes and steps are 64-bit.
rsblas_status rsblas_strmm_64(rsblas_handle handle, rsblas_side side, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int64_t m, int64_t n, const float *alpha,
    const float *a, int64_t lda, const float *b, int64_t ldb, float *c, int64_t ldc);

// `rsblas_strmm_64` on a batch given by arrays of pointers.
rsblas_status rsblas_strmm_batched_64(rsblas_handle handle, rsblas_side side, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int64_t m, int64_t n, const float *alpha,
    const float *const *a, int64_t lda, const float *const *b, int64_t ldb, float *const *c,
    int64_t ldc, int64_t batch_count);

// `rsblas_strmm_64` on a batch given by strides.
rsblas_status rsblas_strmm_strided_batched_64(rsblas_handle handle, rsblas_side side,
    rsblas_fill uplo, rsblas_operation trans, rsblas_diagonal diag, int64_t m, int64_t n,
    const float *alpha, const float *a, int64_t lda, int64_t stride_a, const float *b, int64_t ldb,
    int64_t stride_b, float *c, int64_t ldc, int64_t stride_c, int64_t batch_count);

// C = alpha op(A) B, or alpha B op(A) on the right, where A is triangular and C is m by n. C may be
// B, if ldc equals ldb.
rsblas_status rsblas_dtrmm(rsblas_handle handle, rsblas_side side, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int32_t m, int32_t n, const double *alpha,
    const double *a, int32_t lda, const double *b, int32_t ldb, double *c, int32_t ldc);

// `rsblas_dtrmm` on a batch given by arrays of pointers.
rsblas_status rsblas_dtrmm_batched(rsblas_handle handle, rsblas_side side, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int32_t m, int32_t n, const double *alpha,
    const double *const *a, int32_t lda, const double *const *b, int32_t ldb, double *const *c,
    int32_t ldc, int32_t batch_count);

// `rsblas_dtrmm` on a batch given by strides.
rsblas_status rsblas_dtrmm_strided_batched(rsblas_handle handle, rsblas_side side, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int32_t m, int32_t n, const double *alpha,
    const double *a, int32_t lda, int64_t stride_a, const double *b, int32_t ldb, int64_t stride_b,
    double *c, int32_t ldc, int64_t stride_c, int32_t batch_count);

// C = alpha op(A) B, or alpha B op(A) on the right, where A is triangular and C is m by n. C may be
// B, if ldc equals ldb.
// Sizes and steps are 64-bit.
rsblas_status rsblas_dtrmm_64(rsblas_handle handle, rsblas_side side, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int64_t m, int64_t n, const double *alpha,
    const double *a, int64_t lda, const double *b, int64_t ldb, double *c, int64_t ldc);

// `rsblas_dtrmm_64` on a batch given by arrays of pointers.
rsblas_status rsblas_dtrmm_batched_64(rsblas_handle handle, rsblas_side side, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int64_t m, int64_t n, const double *alpha,
    const double *const *a, int64_t lda, const double *const *b, int64_t ldb, double *const *c,
    int64_t ldc, int64_t batch_count);

// `rsblas_dtrmm_64` on a batch given by strides.
rsblas_status rsblas_dtrmm_strided_batched_64(rsblas_handle handle, rsblas_side side,
    rsblas_fill uplo, rsblas_operation trans, rsblas_diagonal diag, int64_t m, int64_t n,
    const double *alpha, const double *a, int64_t lda, int64_t stride_a, const double *b,
    int64_t ldb, int64_t stride_b, double *c, int64_t ldc, int64_t stride_c, int64_t batch_count);

// C = alpha op(A) B, or alpha B op(A) on the right, where A is triangular and C is m by n. C may be
// B, if ldc equals ldb.
rsblas_status rsblas_ctrmm(rsblas_handle handle, rsblas_side side, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int32_t m, int32_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *a, int32_t lda,
    const rsblas_float_complex *b, int32_t ldb, rsblas_float_complex *c, int32_t ldc);

// `rsblas_ctrmm` on a batch given by arrays of pointers.
rsblas_status rsblas_ctrmm_batched(rsblas_handle handle, rsblas_side side, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int32_t m, int32_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *const *a, int32_t lda,
    const rsblas_float_complex *const *b, int32_t ldb, rsblas_float_complex *const *c, int32_t ldc,
    int32_t batch_count);

// `rsblas_ctrmm` on a batch given by strides.
rsblas_status rsblas_ctrmm_strided_batched(rsblas_handle handle, rsblas_side side, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int32_t m, int32_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *a, int32_t lda, int64_t stride_a,
    const rsblas_float_complex *b, int32_t ldb, int64_t stride_b, rsblas_float_complex *c,
    int32_t ldc, int64_t stride_c, int32_t batch_count);

// C = alpha op(A) B, or alpha B op(A) on the right, where A is triangular and C is m by n. C may be
// B, if ldc equals ldb.
// Sizes and steps are 64-bit.
rsblas_status rsblas_ctrmm_64(rsblas_handle handle, rsblas_side side, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int64_t m, int64_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *a, int64_t lda,
    const rsblas_float_complex *b, int64_t ldb, rsblas_float_complex *c, int64_t ldc);

// `rsblas_ctrmm_64` on a batch given by arrays of pointers.
rsblas_status rsblas_ctrmm_batched_64(rsblas_handle handle, rsblas_side side, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int64_t m, int64_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *const *a, int64_t lda,
    const rsblas_float_complex *const *b, int64_t ldb, rsblas_float_complex *const *c, int64_t ldc,
    int64_t batch_count);

// `rsblas_ctrmm_64` on a batch given by strides.
rsblas_status rsblas_ctrmm_strided_batched_64(rsblas_handle handle, rsblas_side side,
    rsblas_fill uplo, rsblas_operation trans, rsblas_diagonal diag, int64_t m, int64_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *a, int64_t lda, int64_t stride_a,
    const rsblas_float_complex *b, int64_t ldb, int64_t stride_b, rsblas_float_complex *c,
    int64_t ldc, int64_t stride_c, int64_t batch_count);

// C = alpha op(A) B, or alpha B op(A) on the right, where A is triangular and C is m by n. C may be
// B, if ldc equals ldb.
rsblas_status rsblas_ztrmm(rsblas_handle handle, rsblas_side side, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int32_t m, int32_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *a, int32_t lda,
    const rsblas_double_complex *b, int32_t ldb, rsblas_double_complex *c, int32_t ldc);

// `rsblas_ztrmm` on a batch given by arrays of pointers.
rsblas_status rsblas_ztrmm_batched(rsblas_handle handle, rsblas_side side, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int32_t m, int32_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *const *a, int32_t lda,
    const rsblas_double_complex *const *b, int32_t ldb, rsblas_double_complex *const *c,
    int32_t ldc, int32_t batch_count);

// `rsblas_ztrmm` on a batch given by strides.
rsblas_status rsblas_ztrmm_strided_batched(rsblas_handle handle, rsblas_side side, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int32_t m, int32_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *a, int32_t lda,
    int64_t stride_a, const rsblas_double_complex *b, int32_t ldb, int64_t stride_b,
    rsblas_double_complex *c, int32_t ldc, int64_t stride_c, int32_t batch_count);

// C = alpha op(A) B, or alpha B op(A) on the right, where A is triangular and C is m by n. C may be
// B, if ldc equals ldb.
// Sizes and steps are 64-bit.
rsblas_status rsblas_ztrmm_64(rsblas_handle handle, rsblas_side side, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int64_t m, int64_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *a, int64_t lda,
    const rsblas_double_complex *b, int64_t ldb, rsblas_double_complex *c, int64_t ldc);

// `rsblas_ztrmm_64` on a batch given by arrays of pointers.
rsblas_status rsblas_ztrmm_batched_64(rsblas_handle handle, rsblas_side side, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int64_t m, int64_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *const *a, int64_t lda,
    const rsblas_double_complex *const *b, int64_t ldb, rsblas_double_complex *const *c,
    int64_t ldc, int64_t batch_count);

// `rsblas_ztrmm_64` on a batch given by strides.
rsblas_status rsblas_ztrmm_strided_batched_64(rsblas_handle handle, rsblas_side side,
    rsblas_fill uplo, rsblas_operation trans, rsblas_diagonal diag, int64_t m, int64_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *a, int64_t lda,
    int64_t stride_a, const rsblas_double_complex *b, int64_t ldb, int64_t stride_b,
    rsblas_double_complex *c, int64_t ldc, int64_t stride_c, int64_t batch_count);

// Overwrites the m by n matrix B with the X that solves op(A) X = alpha B, or X op(A) = alpha B on
// the right, where A is triangular.
rsblas_status rsblas_strsm(rsblas_handle handle, rsblas_side side, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int32_t m, int32_t n, const float *alpha,
    const float *a, int32_t lda, float *b, int32_t ldb);

// `rsblas_strsm` on a batch given by arrays of pointers.
rsblas_status rsblas_strsm_batched(rsblas_handle handle, rsblas_side side, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int32_t m, int32_t n, const float *alpha,
    const float *const *a, int32_t lda, float *const *b, int32_t ldb, int32_t batch_count);

// `rsblas_strsm` on a batch given by strides.
rsblas_status rsblas_strsm_strided_batched(rsblas_handle handle, rsblas_side side, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int32_t m, int32_t n, const float *alpha,
    const float *a, int32_t lda, int64_t stride_a, float *b, int32_t ldb, int64_t stride_b,
    int32_t batch_count);

// Overwrites the m by n matrix B with the X that solves op(A) X = alpha B, or X op(A) = alpha B on
// the right, where A is triangular.
// Sizes and steps are 64-bit.
rsblas_status rsblas_strsm_64(rsblas_handle handle, rsblas_side side, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int64_t m, int64_t n, const float *alpha,
    const float *a, int64_t lda, float *b, int64_t ldb);

// `rsblas_strsm_64` on a batch given by arrays of pointers.
rsblas_status rsblas_strsm_batched_64(rsblas_handle handle, rsblas_side side, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int64_t m, int64_t n, const float *alpha,
    const float *const *a, int64_t lda, float *const *b, int64_t ldb, int64_t batch_count);

// `rsblas_strsm_64` on a batch given by strides.
rsblas_status rsblas_strsm_strided_batched_64(rsblas_handle handle, rsblas_side side,
    rsblas_fill uplo, rsblas_operation trans, rsblas_diagonal diag, int64_t m, int64_t n,
    const float *alpha, const float *a, int64_t lda, int64_t stride_a, float *b, int64_t ldb,
    int64_t stride_b, int64_t batch_count);

// Overwrites the m by n matrix B with the X that solves op(A) X = alpha B, or X op(A) = alpha B on
// the right, where A is triangular.
rsblas_status rsblas_dtrsm(rsblas_handle handle, rsblas_side side, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int32_t m, int32_t n, const double *alpha,
    const double *a, int32_t lda, double *b, int32_t ldb);

// `rsblas_dtrsm` on a batch given by arrays of pointers.
rsblas_status rsblas_dtrsm_batched(rsblas_handle handle, rsblas_side side, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int32_t m, int32_t n, const double *alpha,
    const double *const *a, int32_t lda, double *const *b, int32_t ldb, int32_t batch_count);

// `rsblas_dtrsm` on a batch given by strides.
rsblas_status rsblas_dtrsm_strided_batched(rsblas_handle handle, rsblas_side side, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int32_t m, int32_t n, const double *alpha,
    const double *a, int32_t lda, int64_t stride_a, double *b, int32_t ldb, int64_t stride_b,
    int32_t batch_count);

// Overwrites the m by n matrix B with the X that solves op(A) X = alpha B, or X op(A) = alpha B on
// the right, where A is triangular.
// Sizes and steps are 64-bit.
rsblas_status rsblas_dtrsm_64(rsblas_handle handle, rsblas_side side, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int64_t m, int64_t n, const double *alpha,
    const double *a, int64_t lda, double *b, int64_t ldb);

// `rsblas_dtrsm_64` on a batch given by arrays of pointers.
rsblas_status rsblas_dtrsm_batched_64(rsblas_handle handle, rsblas_side side, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int64_t m, int64_t n, const double *alpha,
    const double *const *a, int64_t lda, double *const *b, int64_t ldb, int64_t batch_count);

// `rsblas_dtrsm_64` on a batch given by strides.
rsblas_status rsblas_dtrsm_strided_batched_64(rsblas_handle handle, rsblas_side side,
    rsblas_fill uplo, rsblas_operation trans, rsblas_diagonal diag, int64_t m, int64_t n,
    const double *alpha, const double *a, int64_t lda, int64_t stride_a, double *b, int64_t ldb,
    int64_t stride_b, int64_t batch_count);

// Overwrites the m by n matrix B with the X that solves op(A) X = alpha B, or X op(A) = alpha B on
// the right, where A is triangular.
rsblas_status rsblas_ctrsm(rsblas_handle handle, rsblas_side side, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int32_t m, int32_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *a, int32_t lda,
    rsblas_float_complex *b, int32_t ldb);

// `rsblas_ctrsm` on a batch given by arrays of pointers.
rsblas_status rsblas_ctrsm_batched(rsblas_handle handle, rsblas_side side, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int32_t m, int32_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *const *a, int32_t lda,
    rsblas_float_complex *const *b, int32_t ldb, int32_t batch_count);

// `rsblas_ctrsm` on a batch given by strides.
rsblas_status rsblas_ctrsm_strided_batched(rsblas_handle handle, rsblas_side side, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int32_t m, int32_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *a, int32_t lda, int64_t stride_a,
    rsblas_float_complex *b, int32_t ldb, int64_t stride_b, int32_t batch_count);

// Overwrites the m by n matrix B with the X that solves op(A) X = alpha B, or X op(A) = alpha B on
// the right, where A is triangular.
// Sizes and steps are 64-bit.
rsblas_status rsblas_ctrsm_64(rsblas_handle handle, rsblas_side side, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int64_t m, int64_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *a, int64_t lda,
    rsblas_float_complex *b, int64_t ldb);

// `rsblas_ctrsm_64` on a batch given by arrays of pointers.
rsblas_status rsblas_ctrsm_batched_64(rsblas_handle handle, rsblas_side side, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int64_t m, int64_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *const *a, int64_t lda,
    rsblas_float_complex *const *b, int64_t ldb, int64_t batch_count);

// `rsblas_ctrsm_64` on a batch given by strides.
rsblas_status rsblas_ctrsm_strided_batched_64(rsblas_handle handle, rsblas_side side,
    rsblas_fill uplo, rsblas_operation trans, rsblas_diagonal diag, int64_t m, int64_t n,
    const rsblas_float_complex *alpha, const rsblas_float_complex *a, int64_t lda, int64_t stride_a,
    rsblas_float_complex *b, int64_t ldb, int64_t stride_b, int64_t batch_count);

// Overwrites the m by n matrix B with the X that solves op(A) X = alpha B, or X op(A) = alpha B on
// the right, where A is triangular.
rsblas_status rsblas_ztrsm(rsblas_handle handle, rsblas_side side, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int32_t m, int32_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *a, int32_t lda,
    rsblas_double_complex *b, int32_t ldb);

// `rsblas_ztrsm` on a batch given by arrays of pointers.
rsblas_status rsblas_ztrsm_batched(rsblas_handle handle, rsblas_side side, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int32_t m, int32_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *const *a, int32_t lda,
    rsblas_double_complex *const *b, int32_t ldb, int32_t batch_count);

// `rsblas_ztrsm` on a batch given by strides.
rsblas_status rsblas_ztrsm_strided_batched(rsblas_handle handle, rsblas_side side, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int32_t m, int32_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *a, int32_t lda,
    int64_t stride_a, rsblas_double_complex *b, int32_t ldb, int64_t stride_b, int32_t batch_count);

// Overwrites the m by n matrix B with the X that solves op(A) X = alpha B, or X op(A) = alpha B on
// the right, where A is triangular.
// Sizes and steps are 64-bit.
rsblas_status rsblas_ztrsm_64(rsblas_handle handle, rsblas_side side, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int64_t m, int64_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *a, int64_t lda,
    rsblas_double_complex *b, int64_t ldb);

// `rsblas_ztrsm_64` on a batch given by arrays of pointers.
rsblas_status rsblas_ztrsm_batched_64(rsblas_handle handle, rsblas_side side, rsblas_fill uplo,
    rsblas_operation trans, rsblas_diagonal diag, int64_t m, int64_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *const *a, int64_t lda,
    rsblas_double_complex *const *b, int64_t ldb, int64_t batch_count);

// `rsblas_ztrsm_64` on a batch given by strides.
rsblas_status rsblas_ztrsm_strided_batched_64(rsblas_handle handle, rsblas_side side,
    rsblas_fill uplo, rsblas_operation trans, rsblas_diagonal diag, int64_t m, int64_t n,
    const rsblas_double_complex *alpha, const rsblas_double_complex *a, int64_t lda,
    int64_t stride_a, rsblas_double_complex *b, int64_t ldb, int64_t stride_b, int64_t batch_count);

// Stores the inverse of the triangular A in inv_a, with zeros in the other triangle. inv_a may be
// A, with the same leading dimension; then the other triangle is left alone.
rsblas_status rsblas_strtri(rsblas_handle handle, rsblas_fill uplo, rsblas_diagonal diag, int32_t n,
    const float *a, int32_t lda, float *inv_a, int32_t ld_inv_a);

// `rsblas_strtri` on a batch given by arrays of pointers.
rsblas_status rsblas_strtri_batched(rsblas_handle handle, rsblas_fill uplo, rsblas_diagonal diag,
    int32_t n, const float *const *a, int32_t lda, float *const *inv_a, int32_t ld_inv_a,
    int32_t batch_count);

// `rsblas_strtri` on a batch given by strides.
rsblas_status rsblas_strtri_strided_batched(rsblas_handle handle, rsblas_fill uplo,
    rsblas_diagonal diag, int32_t n, const float *a, int32_t lda, int64_t stride_a, float *inv_a,
    int32_t ld_inv_a, int64_t stride_inv_a, int32_t batch_count);

// Stores the inverse of the triangular A in inv_a, with zeros in the other triangle. inv_a may be
// A, with the same leading dimension; then the other triangle is left alone.
rsblas_status rsblas_dtrtri(rsblas_handle handle, rsblas_fill uplo, rsblas_diagonal diag, int32_t n,
    const double *a, int32_t lda, double *inv_a, int32_t ld_inv_a);

// `rsblas_dtrtri` on a batch given by arrays of pointers.
rsblas_status rsblas_dtrtri_batched(rsblas_handle handle, rsblas_fill uplo, rsblas_diagonal diag,
    int32_t n, const double *const *a, int32_t lda, double *const *inv_a, int32_t ld_inv_a,
    int32_t batch_count);

// `rsblas_dtrtri` on a batch given by strides.
rsblas_status rsblas_dtrtri_strided_batched(rsblas_handle handle, rsblas_fill uplo,
    rsblas_diagonal diag, int32_t n, const double *a, int32_t lda, int64_t stride_a, double *inv_a,
    int32_t ld_inv_a, int64_t stride_inv_a, int32_t batch_count);

// Stores the inverse of the triangular A in inv_a, with zeros in the other triangle. inv_a may be
// A, with the same leading dimension; then the other triangle is left alone.
rsblas_status rsblas_ctrtri(rsblas_handle handle, rsblas_fill uplo, rsblas_diagonal diag, int32_t n,
    const rsblas_float_complex *a, int32_t lda, rsblas_float_complex *inv_a, int32_t ld_inv_a);

// `rsblas_ctrtri` on a batch given by arrays of pointers.
rsblas_status rsblas_ctrtri_batched(rsblas_handle handle, rsblas_fill uplo, rsblas_diagonal diag,
    int32_t n, const rsblas_float_complex *const *a, int32_t lda,
    rsblas_float_complex *const *inv_a, int32_t ld_inv_a, int32_t batch_count);

// `rsblas_ctrtri` on a batch given by strides.
rsblas_status rsblas_ctrtri_strided_batched(rsblas_handle handle, rsblas_fill uplo,
    rsblas_diagonal diag, int32_t n, const rsblas_float_complex *a, int32_t lda, int64_t stride_a,
    rsblas_float_complex *inv_a, int32_t ld_inv_a, int64_t stride_inv_a, int32_t batch_count);

// Stores the inverse of the triangular A in inv_a, with zeros in the other triangle. inv_a may be
// A, with the same leading dimension; then the other triangle is left alone.
rsblas_status rsblas_ztrtri(rsblas_handle handle, rsblas_fill uplo, rsblas_diagonal diag, int32_t n,
    const rsblas_double_complex *a, int32_t lda, rsblas_double_complex *inv_a, int32_t ld_inv_a);

// `rsblas_ztrtri` on a batch given by arrays of pointers.
rsblas_status rsblas_ztrtri_batched(rsblas_handle handle, rsblas_fill uplo, rsblas_diagonal diag,
    int32_t n, const rsblas_double_complex *const *a, int32_t lda,
    rsblas_double_complex *const *inv_a, int32_t ld_inv_a, int32_t batch_count);

// `rsblas_ztrtri` on a batch given by strides.
rsblas_status rsblas_ztrtri_strided_batched(rsblas_handle handle, rsblas_fill uplo,
    rsblas_diagonal diag, int32_t n, const rsblas_double_complex *a, int32_t lda, int64_t stride_a,
    rsblas_double_complex *inv_a, int32_t ld_inv_a, int64_t stride_inv_a, int32_t batch_count);

// D = alpha op(A) op(B) + beta C. D may be C, with the same leading dimension. A and B have one
// type, C and D one, and alpha and beta have compute_type. These three are: all one standard type;
// all f16_r; a 16-bit type, the same or f32_r, and f32_r; f8_r or bf8_r for each factor, a 16-bit
// type or f32_r, and f32_r; or i8_r, i32_r and i32_r, which wraps. The compute type tf32_r is
// f32_r, but lets factors of f32_r be rounded to TF32. algo, solution_index and flags have no
// effect.
rsblas_status rsblas_gemm_ex(rsblas_handle handle, rsblas_operation trans_a,
    rsblas_operation trans_b, int32_t m, int32_t n, int32_t k, const void *alpha, const void *a,
    rsblas_datatype a_type, int32_t lda, const void *b, rsblas_datatype b_type, int32_t ldb,
    const void *beta, const void *c, rsblas_datatype c_type, int32_t ldc, void *d,
    rsblas_datatype d_type, int32_t ldd, rsblas_datatype compute_type, rsblas_gemm_algo algo,
    int32_t solution_index, uint32_t flags);

// `rsblas_gemm_ex` on a batch given by arrays of pointers.
rsblas_status rsblas_gemm_batched_ex(rsblas_handle handle, rsblas_operation trans_a,
    rsblas_operation trans_b, int32_t m, int32_t n, int32_t k, const void *alpha, const void *a,
    rsblas_datatype a_type, int32_t lda, const void *b, rsblas_datatype b_type, int32_t ldb,
    const void *beta, const void *c, rsblas_datatype c_type, int32_t ldc, void *d,
    rsblas_datatype d_type, int32_t ldd, int32_t batch_count, rsblas_datatype compute_type,
    rsblas_gemm_algo algo, int32_t solution_index, uint32_t flags);

// `rsblas_gemm_ex` on a batch given by strides.
rsblas_status rsblas_gemm_strided_batched_ex(rsblas_handle handle, rsblas_operation trans_a,
    rsblas_operation trans_b, int32_t m, int32_t n, int32_t k, const void *alpha, const void *a,
    rsblas_datatype a_type, int32_t lda, int64_t stride_a, const void *b, rsblas_datatype b_type,
    int32_t ldb, int64_t stride_b, const void *beta, const void *c, rsblas_datatype c_type,
    int32_t ldc, int64_t stride_c, void *d, rsblas_datatype d_type, int32_t ldd, int64_t stride_d,
    int32_t batch_count, rsblas_datatype compute_type, rsblas_gemm_algo algo,
    int32_t solution_index, uint32_t flags);

// D = alpha op(A) op(B) + beta C. D may be C, with the same leading dimension. A and B have one
// type, C and D one, and alpha and beta have compute_type. These three are: all one standard type;
// all f16_r; a 16-bit type, the same or f32_r, and f32_r; f8_r or bf8_r for each factor, a 16-bit
// type or f32_r, and f32_r; or i8_r, i32_r and i32_r, which wraps. The compute type tf32_r is
// f32_r, but lets factors of f32_r be rounded to TF32. algo, solution_index and flags have no
// effect.
// Sizes and steps are 64-bit.
rsblas_status rsblas_gemm_ex_64(rsblas_handle handle, rsblas_operation trans_a,
    rsblas_operation trans_b, int64_t m, int64_t n, int64_t k, const void *alpha, const void *a,
    rsblas_datatype a_type, int64_t lda, const void *b, rsblas_datatype b_type, int64_t ldb,
    const void *beta, const void *c, rsblas_datatype c_type, int64_t ldc, void *d,
    rsblas_datatype d_type, int64_t ldd, rsblas_datatype compute_type, rsblas_gemm_algo algo,
    int32_t solution_index, uint32_t flags);

// `rsblas_gemm_ex_64` on a batch given by arrays of pointers.
rsblas_status rsblas_gemm_batched_ex_64(rsblas_handle handle, rsblas_operation trans_a,
    rsblas_operation trans_b, int64_t m, int64_t n, int64_t k, const void *alpha, const void *a,
    rsblas_datatype a_type, int64_t lda, const void *b, rsblas_datatype b_type, int64_t ldb,
    const void *beta, const void *c, rsblas_datatype c_type, int64_t ldc, void *d,
    rsblas_datatype d_type, int64_t ldd, int64_t batch_count, rsblas_datatype compute_type,
    rsblas_gemm_algo algo, int32_t solution_index, uint32_t flags);

// `rsblas_gemm_ex_64` on a batch given by strides.
rsblas_status rsblas_gemm_strided_batched_ex_64(rsblas_handle handle, rsblas_operation trans_a,
    rsblas_operation trans_b, int64_t m, int64_t n, int64_t k, const void *alpha, const void *a,
    rsblas_datatype a_type, int64_t lda, int64_t stride_a, const void *b, rsblas_datatype b_type,
    int64_t ldb, int64_t stride_b, const void *beta, const void *c, rsblas_datatype c_type,
    int64_t ldc, int64_t stride_c, void *d, rsblas_datatype d_type, int64_t ldd, int64_t stride_d,
    int64_t batch_count, rsblas_datatype compute_type, rsblas_gemm_algo algo,
    int32_t solution_index, uint32_t flags);

// A product of op(A), which is m by k, and op(B), in which a minimum stands for the sum or for the
// multiplication. D may be C, with the same leading dimension. All types are f16_r, with
// single-precision arithmetic, or all f32_r or f64_r.
rsblas_status rsblas_geam_ex(rsblas_handle handle, rsblas_operation trans_a,
    rsblas_operation trans_b, int32_t m, int32_t n, int32_t k, const void *alpha, const void *a,
    rsblas_datatype a_type, int32_t lda, const void *b, rsblas_datatype b_type, int32_t ldb,
    const void *beta, const void *c, rsblas_datatype c_type, int32_t ldc, void *d,
    rsblas_datatype d_type, int32_t ldd, rsblas_datatype compute_type,
    rsblas_geam_ex_operation operation);

// C = alpha op(A) op(A)^T + beta C on one triangle of C. The types of A, of C and of execution,
// which alpha and beta have, are: a 16-bit type, the same or f32_r, and f32_r; or f32_r, f32_r or
// f64_r, and f64_r.
rsblas_status rsblas_syrk_ex(rsblas_handle handle, rsblas_fill uplo, rsblas_operation trans,
    int32_t n, int32_t k, const void *alpha, const void *a, rsblas_datatype a_type, int32_t lda,
    const void *beta, void *c, rsblas_datatype c_type, int32_t ldc, rsblas_datatype execution_type);

// C = alpha op(A) op(B) + beta C in half precision, with sums in single precision.
rsblas_status rsblas_hgemm(rsblas_handle handle, rsblas_operation trans_a, rsblas_operation trans_b,
    int32_t m, int32_t n, int32_t k, const rsblas_half *alpha, const rsblas_half *a, int32_t lda,
    const rsblas_half *b, int32_t ldb, const rsblas_half *beta, rsblas_half *c, int32_t ldc);

// `rsblas_hgemm` on a batch given by arrays of pointers.
rsblas_status rsblas_hgemm_batched(rsblas_handle handle, rsblas_operation trans_a,
    rsblas_operation trans_b, int32_t m, int32_t n, int32_t k, const rsblas_half *alpha,
    const rsblas_half *const *a, int32_t lda, const rsblas_half *const *b, int32_t ldb,
    const rsblas_half *beta, rsblas_half *const *c, int32_t ldc, int32_t batch_count);

// `rsblas_hgemm` on a batch given by strides.
rsblas_status rsblas_hgemm_strided_batched(rsblas_handle handle, rsblas_operation trans_a,
    rsblas_operation trans_b, int32_t m, int32_t n, int32_t k, const rsblas_half *alpha,
    const rsblas_half *a, int32_t lda, int64_t stride_a, const rsblas_half *b, int32_t ldb,
    int64_t stride_b, const rsblas_half *beta, rsblas_half *c, int32_t ldc, int64_t stride_c,
    int32_t batch_count);

// C = alpha op(A) op(B) + beta C in half precision, with sums in single precision.
// Sizes and steps are 64-bit.
rsblas_status rsblas_hgemm_64(rsblas_handle handle, rsblas_operation trans_a,
    rsblas_operation trans_b, int64_t m, int64_t n, int64_t k, const rsblas_half *alpha,
    const rsblas_half *a, int64_t lda, const rsblas_half *b, int64_t ldb, const rsblas_half *beta,
    rsblas_half *c, int64_t ldc);

// `rsblas_hgemm_64` on a batch given by arrays of pointers.
rsblas_status rsblas_hgemm_batched_64(rsblas_handle handle, rsblas_operation trans_a,
    rsblas_operation trans_b, int64_t m, int64_t n, int64_t k, const rsblas_half *alpha,
    const rsblas_half *const *a, int64_t lda, const rsblas_half *const *b, int64_t ldb,
    const rsblas_half *beta, rsblas_half *const *c, int64_t ldc, int64_t batch_count);

// `rsblas_hgemm_64` on a batch given by strides.
rsblas_status rsblas_hgemm_strided_batched_64(rsblas_handle handle, rsblas_operation trans_a,
    rsblas_operation trans_b, int64_t m, int64_t n, int64_t k, const rsblas_half *alpha,
    const rsblas_half *a, int64_t lda, int64_t stride_a, const rsblas_half *b, int64_t ldb,
    int64_t stride_b, const rsblas_half *beta, rsblas_half *c, int64_t ldc, int64_t stride_c,
    int64_t batch_count);

// y = alpha op(A) x + beta y for each member of a batch, where A is m by n, with sums in single
// precision.
rsblas_status rsblas_hshgemv_batched(rsblas_handle handle, rsblas_operation trans, int32_t m,
    int32_t n, const float *alpha, const rsblas_half *const *a, int32_t lda,
    const rsblas_half *const *x, int32_t incx, const float *beta, rsblas_half *const *y,
    int32_t incy, int32_t batch_count);

// y = alpha op(A) x + beta y for each member of a batch, where A is m by n, with sums in single
// precision.
rsblas_status rsblas_hshgemv_strided_batched(rsblas_handle handle, rsblas_operation trans,
    int32_t m, int32_t n, const float *alpha, const rsblas_half *a, int32_t lda, int64_t stride_a,
    const rsblas_half *x, int32_t incx, int64_t stride_x, const float *beta, rsblas_half *y,
    int32_t incy, int64_t stride_y, int32_t batch_count);

// y = alpha op(A) x + beta y for each member of a batch, where A is m by n, with sums in single
// precision.
rsblas_status rsblas_hshgemv_batched_64(rsblas_handle handle, rsblas_operation trans, int64_t m,
    int64_t n, const float *alpha, const rsblas_half *const *a, int64_t lda,
    const rsblas_half *const *x, int64_t incx, const float *beta, rsblas_half *const *y,
    int64_t incy, int64_t batch_count);

// y = alpha op(A) x + beta y for each member of a batch, where A is m by n, with sums in single
// precision.
rsblas_status rsblas_hshgemv_strided_batched_64(rsblas_handle handle, rsblas_operation trans,
    int64_t m, int64_t n, const float *alpha, const rsblas_half *a, int64_t lda, int64_t stride_a,
    const rsblas_half *x, int64_t incx, int64_t stride_x, const float *beta, rsblas_half *y,
    int64_t incy, int64_t stride_y, int64_t batch_count);

// y = alpha op(A) x + beta y for each member of a batch, where A is m by n, with sums in single
// precision.
rsblas_status rsblas_hssgemv_batched(rsblas_handle handle, rsblas_operation trans, int32_t m,
    int32_t n, const float *alpha, const rsblas_half *const *a, int32_t lda,
    const rsblas_half *const *x, int32_t incx, const float *beta, float *const *y, int32_t incy,
    int32_t batch_count);

// y = alpha op(A) x + beta y for each member of a batch, where A is m by n, with sums in single
// precision.
rsblas_status rsblas_hssgemv_strided_batched(rsblas_handle handle, rsblas_operation trans,
    int32_t m, int32_t n, const float *alpha, const rsblas_half *a, int32_t lda, int64_t stride_a,
    const rsblas_half *x, int32_t incx, int64_t stride_x, const float *beta, float *y, int32_t incy,
    int64_t stride_y, int32_t batch_count);

// y = alpha op(A) x + beta y for each member of a batch, where A is m by n, with sums in single
// precision.
rsblas_status rsblas_hssgemv_batched_64(rsblas_handle handle, rsblas_operation trans, int64_t m,
    int64_t n, const float *alpha, const rsblas_half *const *a, int64_t lda,
    const rsblas_half *const *x, int64_t incx, const float *beta, float *const *y, int64_t incy,
    int64_t batch_count);

// y = alpha op(A) x + beta y for each member of a batch, where A is m by n, with sums in single
// precision.
rsblas_status rsblas_hssgemv_strided_batched_64(rsblas_handle handle, rsblas_operation trans,
    int64_t m, int64_t n, const float *alpha, const rsblas_half *a, int64_t lda, int64_t stride_a,
    const rsblas_half *x, int64_t incx, int64_t stride_x, const float *beta, float *y, int64_t incy,
    int64_t stride_y, int64_t batch_count);

// y = alpha op(A) x + beta y for each member of a batch, where A is m by n, with sums in single
// precision.
rsblas_status rsblas_tstgemv_batched(rsblas_handle handle, rsblas_operation trans, int32_t m,
    int32_t n, const float *alpha, const rsblas_bfloat16 *const *a, int32_t lda,
    const rsblas_bfloat16 *const *x, int32_t incx, const float *beta, rsblas_bfloat16 *const *y,
    int32_t incy, int32_t batch_count);

// y = alpha op(A) x + beta y for each member of a batch, where A is m by n, with sums in single
// precision.
rsblas_status rsblas_tstgemv_strided_batched(rsblas_handle handle, rsblas_operation trans,
    int32_t m, int32_t n, const float *alpha, const rsblas_bfloat16 *a, int32_t lda,
    int64_t stride_a, const rsblas_bfloat16 *x, int32_t incx, int64_t stride_x, const float *beta,
    rsblas_bfloat16 *y, int32_t incy, int64_t stride_y, int32_t batch_count);

// y = alpha op(A) x + beta y for each member of a batch, where A is m by n, with sums in single
// precision.
rsblas_status rsblas_tstgemv_batched_64(rsblas_handle handle, rsblas_operation trans, int64_t m,
    int64_t n, const float *alpha, const rsblas_bfloat16 *const *a, int64_t lda,
    const rsblas_bfloat16 *const *x, int64_t incx, const float *beta, rsblas_bfloat16 *const *y,
    int64_t incy, int64_t batch_count);

// y = alpha op(A) x + beta y for each member of a batch, where A is m by n, with sums in single
// precision.
rsblas_status rsblas_tstgemv_strided_batched_64(rsblas_handle handle, rsblas_operation trans,
    int64_t m, int64_t n, const float *alpha, const rsblas_bfloat16 *a, int64_t lda,
    int64_t stride_a, const rsblas_bfloat16 *x, int64_t incx, int64_t stride_x, const float *beta,
    rsblas_bfloat16 *y, int64_t incy, int64_t stride_y, int64_t batch_count);

// y = alpha op(A) x + beta y for each member of a batch, where A is m by n, with sums in single
// precision.
rsblas_status rsblas_tssgemv_batched(rsblas_handle handle, rsblas_operation trans, int32_t m,
    int32_t n, const float *alpha, const rsblas_bfloat16 *const *a, int32_t lda,
    const rsblas_bfloat16 *const *x, int32_t incx, const float *beta, float *const *y, int32_t incy,
    int32_t batch_count);

// y = alpha op(A) x + beta y for each member of a batch, where A is m by n, with sums in single
// precision.
rsblas_status rsblas_tssgemv_strided_batched(rsblas_handle handle, rsblas_operation trans,
    int32_t m, int32_t n, const float *alpha, const rsblas_bfloat16 *a, int32_t lda,
    int64_t stride_a, const rsblas_bfloat16 *x, int32_t incx, int64_t stride_x, const float *beta,
    float *y, int32_t incy, int64_t stride_y, int32_t batch_count);

// y = alpha op(A) x + beta y for each member of a batch, where A is m by n, with sums in single
// precision.
rsblas_status rsblas_tssgemv_batched_64(rsblas_handle handle, rsblas_operation trans, int64_t m,
    int64_t n, const float *alpha, const rsblas_bfloat16 *const *a, int64_t lda,
    const rsblas_bfloat16 *const *x, int64_t incx, const float *beta, float *const *y, int64_t incy,
    int64_t batch_count);

// y = alpha op(A) x + beta y for each member of a batch, where A is m by n, with sums in single
// precision.
rsblas_status rsblas_tssgemv_strided_batched_64(rsblas_handle handle, rsblas_operation trans,
    int64_t m, int64_t n, const float *alpha, const rsblas_bfloat16 *a, int64_t lda,
    int64_t stride_a, const rsblas_bfloat16 *x, int64_t incx, int64_t stride_x, const float *beta,
    float *y, int64_t incy, int64_t stride_y, int64_t batch_count);

// y = alpha x + y. The types are: all one standard type; all f16_r; or x and y of a 16-bit type,
// alpha of the same or f32_r, and execution in f32_r.
rsblas_status rsblas_axpy_ex(rsblas_handle handle, int32_t n, const void *alpha,
    rsblas_datatype alpha_type, const void *x, rsblas_datatype x_type, int32_t incx, void *y,
    rsblas_datatype y_type, int32_t incy, rsblas_datatype execution_type);

// `rsblas_axpy_ex` on a batch given by arrays of pointers.
rsblas_status rsblas_axpy_batched_ex(rsblas_handle handle, int32_t n, const void *alpha,
    rsblas_datatype alpha_type, const void *x, rsblas_datatype x_type, int32_t incx, void *y,
    rsblas_datatype y_type, int32_t incy, int32_t batch_count, rsblas_datatype execution_type);

// `rsblas_axpy_ex` on a batch given by strides.
rsblas_status rsblas_axpy_strided_batched_ex(rsblas_handle handle, int32_t n, const void *alpha,
    rsblas_datatype alpha_type, const void *x, rsblas_datatype x_type, int32_t incx,
    int64_t stride_x, void *y, rsblas_datatype y_type, int32_t incy, int64_t stride_y,
    int32_t batch_count, rsblas_datatype execution_type);

// y = alpha x + y. The types are: all one standard type; all f16_r; or x and y of a 16-bit type,
// alpha of the same or f32_r, and execution in f32_r.
// Sizes and steps are 64-bit.
rsblas_status rsblas_axpy_ex_64(rsblas_handle handle, int64_t n, const void *alpha,
    rsblas_datatype alpha_type, const void *x, rsblas_datatype x_type, int64_t incx, void *y,
    rsblas_datatype y_type, int64_t incy, rsblas_datatype execution_type);

// `rsblas_axpy_ex_64` on a batch given by arrays of pointers.
rsblas_status rsblas_axpy_batched_ex_64(rsblas_handle handle, int64_t n, const void *alpha,
    rsblas_datatype alpha_type, const void *x, rsblas_datatype x_type, int64_t incx, void *y,
    rsblas_datatype y_type, int64_t incy, int64_t batch_count, rsblas_datatype execution_type);

// `rsblas_axpy_ex_64` on a batch given by strides.
rsblas_status rsblas_axpy_strided_batched_ex_64(rsblas_handle handle, int64_t n, const void *alpha,
    rsblas_datatype alpha_type, const void *x, rsblas_datatype x_type, int64_t incx,
    int64_t stride_x, void *y, rsblas_datatype y_type, int64_t incy, int64_t stride_y,
    int64_t batch_count, rsblas_datatype execution_type);

// y = alpha x + y in half precision.
rsblas_status rsblas_haxpy(rsblas_handle handle, int32_t n, const rsblas_half *alpha,
    const rsblas_half *x, int32_t incx, rsblas_half *y, int32_t incy);

// `rsblas_haxpy` on a batch given by arrays of pointers.
rsblas_status rsblas_haxpy_batched(rsblas_handle handle, int32_t n, const rsblas_half *alpha,
    const rsblas_half *const *x, int32_t incx, rsblas_half *const *y, int32_t incy,
    int32_t batch_count);

// `rsblas_haxpy` on a batch given by strides.
rsblas_status rsblas_haxpy_strided_batched(rsblas_handle handle, int32_t n,
    const rsblas_half *alpha, const rsblas_half *x, int32_t incx, int64_t stride_x, rsblas_half *y,
    int32_t incy, int64_t stride_y, int32_t batch_count);

// y = alpha x + y in half precision.
// Sizes and steps are 64-bit.
rsblas_status rsblas_haxpy_64(rsblas_handle handle, int64_t n, const rsblas_half *alpha,
    const rsblas_half *x, int64_t incx, rsblas_half *y, int64_t incy);

// `rsblas_haxpy_64` on a batch given by arrays of pointers.
rsblas_status rsblas_haxpy_batched_64(rsblas_handle handle, int64_t n, const rsblas_half *alpha,
    const rsblas_half *const *x, int64_t incx, rsblas_half *const *y, int64_t incy,
    int64_t batch_count);

// `rsblas_haxpy_64` on a batch given by strides.
rsblas_status rsblas_haxpy_strided_batched_64(rsblas_handle handle, int64_t n,
    const rsblas_half *alpha, const rsblas_half *x, int64_t incx, int64_t stride_x, rsblas_half *y,
    int64_t incy, int64_t stride_y, int64_t batch_count);

// x = alpha x. The types are as for rsblas_axpy_ex, and a complex x may have a real alpha.
rsblas_status rsblas_scal_ex(rsblas_handle handle, int32_t n, const void *alpha,
    rsblas_datatype alpha_type, void *x, rsblas_datatype x_type, int32_t incx,
    rsblas_datatype execution_type);

// `rsblas_scal_ex` on a batch given by arrays of pointers.
rsblas_status rsblas_scal_batched_ex(rsblas_handle handle, int32_t n, const void *alpha,
    rsblas_datatype alpha_type, void *x, rsblas_datatype x_type, int32_t incx, int32_t batch_count,
    rsblas_datatype execution_type);

// `rsblas_scal_ex` on a batch given by strides.
rsblas_status rsblas_scal_strided_batched_ex(rsblas_handle handle, int32_t n, const void *alpha,
    rsblas_datatype alpha_type, void *x, rsblas_datatype x_type, int32_t incx, int64_t stride_x,
    int32_t batch_count, rsblas_datatype execution_type);

// x = alpha x. The types are as for rsblas_axpy_ex, and a complex x may have a real alpha.
// Sizes and steps are 64-bit.
rsblas_status rsblas_scal_ex_64(rsblas_handle handle, int64_t n, const void *alpha,
    rsblas_datatype alpha_type, void *x, rsblas_datatype x_type, int64_t incx,
    rsblas_datatype execution_type);

// `rsblas_scal_ex_64` on a batch given by arrays of pointers.
rsblas_status rsblas_scal_batched_ex_64(rsblas_handle handle, int64_t n, const void *alpha,
    rsblas_datatype alpha_type, void *x, rsblas_datatype x_type, int64_t incx, int64_t batch_count,
    rsblas_datatype execution_type);

// `rsblas_scal_ex_64` on a batch given by strides.
rsblas_status rsblas_scal_strided_batched_ex_64(rsblas_handle handle, int64_t n, const void *alpha,
    rsblas_datatype alpha_type, void *x, rsblas_datatype x_type, int64_t incx, int64_t stride_x,
    int64_t batch_count, rsblas_datatype execution_type);

// The sum of the products of the elements of x and y. The types are: all one standard type; all
// f16_r; one 16-bit type with execution in f32_r; or x and y of f32_r, with the result and
// execution in f64_r.
rsblas_status rsblas_dot_ex(rsblas_handle handle, int32_t n, const void *x, rsblas_datatype x_type,
    int32_t incx, const void *y, rsblas_datatype y_type, int32_t incy, void *result,
    rsblas_datatype result_type, rsblas_datatype execution_type);

// `rsblas_dot_ex` on a batch given by arrays of pointers.
rsblas_status rsblas_dot_batched_ex(rsblas_handle handle, int32_t n, const void *x,
    rsblas_datatype x_type, int32_t incx, const void *y, rsblas_datatype y_type, int32_t incy,
    int32_t batch_count, void *result, rsblas_datatype result_type, rsblas_datatype execution_type);

// `rsblas_dot_ex` on a batch given by strides.
rsblas_status rsblas_dot_strided_batched_ex(rsblas_handle handle, int32_t n, const void *x,
    rsblas_datatype x_type, int32_t incx, int64_t stride_x, const void *y, rsblas_datatype y_type,
    int32_t incy, int64_t stride_y, int32_t batch_count, void *result, rsblas_datatype result_type,
    rsblas_datatype execution_type);

// The sum of the products of the elements of x and y. The types are: all one standard type; all
// f16_r; one 16-bit type with execution in f32_r; or x and y of f32_r, with the result and
// execution in f64_r.
// Sizes and steps are 64-bit.
rsblas_status rsblas_dot_ex_64(rsblas_handle handle, int64_t n, const void *x,
    rsblas_datatype x_type, int64_t incx, const void *y, rsblas_datatype y_type, int64_t incy,
    void *result, rsblas_datatype result_type, rsblas_datatype execution_type);

// `rsblas_dot_ex_64` on a batch given by arrays of pointers.
rsblas_status rsblas_dot_batched_ex_64(rsblas_handle handle, int64_t n, const void *x,
    rsblas_datatype x_type, int64_t incx, const void *y, rsblas_datatype y_type, int64_t incy,
    int64_t batch_count, void *result, rsblas_datatype result_type, rsblas_datatype execution_type);

// `rsblas_dot_ex_64` on a batch given by strides.
rsblas_status rsblas_dot_strided_batched_ex_64(rsblas_handle handle, int64_t n, const void *x,
    rsblas_datatype x_type, int64_t incx, int64_t stride_x, const void *y, rsblas_datatype y_type,
    int64_t incy, int64_t stride_y, int64_t batch_count, void *result, rsblas_datatype result_type,
    rsblas_datatype execution_type);

// As rsblas_dot_ex, with x conjugated.
rsblas_status rsblas_dotc_ex(rsblas_handle handle, int32_t n, const void *x, rsblas_datatype x_type,
    int32_t incx, const void *y, rsblas_datatype y_type, int32_t incy, void *result,
    rsblas_datatype result_type, rsblas_datatype execution_type);

// `rsblas_dotc_ex` on a batch given by arrays of pointers.
rsblas_status rsblas_dotc_batched_ex(rsblas_handle handle, int32_t n, const void *x,
    rsblas_datatype x_type, int32_t incx, const void *y, rsblas_datatype y_type, int32_t incy,
    int32_t batch_count, void *result, rsblas_datatype result_type, rsblas_datatype execution_type);

// `rsblas_dotc_ex` on a batch given by strides.
rsblas_status rsblas_dotc_strided_batched_ex(rsblas_handle handle, int32_t n, const void *x,
    rsblas_datatype x_type, int32_t incx, int64_t stride_x, const void *y, rsblas_datatype y_type,
    int32_t incy, int64_t stride_y, int32_t batch_count, void *result, rsblas_datatype result_type,
    rsblas_datatype execution_type);

// As rsblas_dot_ex, with x conjugated.
// Sizes and steps are 64-bit.
rsblas_status rsblas_dotc_ex_64(rsblas_handle handle, int64_t n, const void *x,
    rsblas_datatype x_type, int64_t incx, const void *y, rsblas_datatype y_type, int64_t incy,
    void *result, rsblas_datatype result_type, rsblas_datatype execution_type);

// `rsblas_dotc_ex_64` on a batch given by arrays of pointers.
rsblas_status rsblas_dotc_batched_ex_64(rsblas_handle handle, int64_t n, const void *x,
    rsblas_datatype x_type, int64_t incx, const void *y, rsblas_datatype y_type, int64_t incy,
    int64_t batch_count, void *result, rsblas_datatype result_type, rsblas_datatype execution_type);

// `rsblas_dotc_ex_64` on a batch given by strides.
rsblas_status rsblas_dotc_strided_batched_ex_64(rsblas_handle handle, int64_t n, const void *x,
    rsblas_datatype x_type, int64_t incx, int64_t stride_x, const void *y, rsblas_datatype y_type,
    int64_t incy, int64_t stride_y, int64_t batch_count, void *result, rsblas_datatype result_type,
    rsblas_datatype execution_type);

// The sum of the products of the elements of the half-precision vectors x and y.
rsblas_status rsblas_hdot(rsblas_handle handle, int32_t n, const rsblas_half *x, int32_t incx,
    const rsblas_half *y, int32_t incy, rsblas_half *result);

// `rsblas_hdot` on a batch given by arrays of pointers.
rsblas_status rsblas_hdot_batched(rsblas_handle handle, int32_t n, const rsblas_half *const *x,
    int32_t incx, const rsblas_half *const *y, int32_t incy, int32_t batch_count,
    rsblas_half *result);

// `rsblas_hdot` on a batch given by strides.
rsblas_status rsblas_hdot_strided_batched(rsblas_handle handle, int32_t n, const rsblas_half *x,
    int32_t incx, int64_t stride_x, const rsblas_half *y, int32_t incy, int64_t stride_y,
    int32_t batch_count, rsblas_half *result);

// The sum of the products of the elements of the half-precision vectors x and y.
// Sizes and steps are 64-bit.
rsblas_status rsblas_hdot_64(rsblas_handle handle, int64_t n, const rsblas_half *x, int64_t incx,
    const rsblas_half *y, int64_t incy, rsblas_half *result);

// `rsblas_hdot_64` on a batch given by arrays of pointers.
rsblas_status rsblas_hdot_batched_64(rsblas_handle handle, int64_t n, const rsblas_half *const *x,
    int64_t incx, const rsblas_half *const *y, int64_t incy, int64_t batch_count,
    rsblas_half *result);

// `rsblas_hdot_64` on a batch given by strides.
rsblas_status rsblas_hdot_strided_batched_64(rsblas_handle handle, int64_t n, const rsblas_half *x,
    int64_t incx, int64_t stride_x, const rsblas_half *y, int64_t incy, int64_t stride_y,
    int64_t batch_count, rsblas_half *result);

// The sum of the products of the elements of the bfloat16 vectors x and y.
rsblas_status rsblas_bfdot(rsblas_handle handle, int32_t n, const rsblas_bfloat16 *x, int32_t incx,
    const rsblas_bfloat16 *y, int32_t incy, rsblas_bfloat16 *result);

// `rsblas_bfdot` on a batch given by arrays of pointers.
rsblas_status rsblas_bfdot_batched(rsblas_handle handle, int32_t n, const rsblas_bfloat16 *const *x,
    int32_t incx, const rsblas_bfloat16 *const *y, int32_t incy, int32_t batch_count,
    rsblas_bfloat16 *result);

// `rsblas_bfdot` on a batch given by strides.
rsblas_status rsblas_bfdot_strided_batched(rsblas_handle handle, int32_t n,
    const rsblas_bfloat16 *x, int32_t incx, int64_t stride_x, const rsblas_bfloat16 *y,
    int32_t incy, int64_t stride_y, int32_t batch_count, rsblas_bfloat16 *result);

// The sum of the products of the elements of the bfloat16 vectors x and y.
// Sizes and steps are 64-bit.
rsblas_status rsblas_bfdot_64(rsblas_handle handle, int64_t n, const rsblas_bfloat16 *x,
    int64_t incx, const rsblas_bfloat16 *y, int64_t incy, rsblas_bfloat16 *result);

// `rsblas_bfdot_64` on a batch given by arrays of pointers.
rsblas_status rsblas_bfdot_batched_64(rsblas_handle handle, int64_t n,
    const rsblas_bfloat16 *const *x, int64_t incx, const rsblas_bfloat16 *const *y, int64_t incy,
    int64_t batch_count, rsblas_bfloat16 *result);

// `rsblas_bfdot_64` on a batch given by strides.
rsblas_status rsblas_bfdot_strided_batched_64(rsblas_handle handle, int64_t n,
    const rsblas_bfloat16 *x, int64_t incx, int64_t stride_x, const rsblas_bfloat16 *y,
    int64_t incy, int64_t stride_y, int64_t batch_count, rsblas_bfloat16 *result);

// The Euclidean norm of x. The types are: x of a standard type, and the result and execution of its
// real part's; or x and the result of a 16-bit type, with execution in f32_r.
rsblas_status rsblas_nrm2_ex(rsblas_handle handle, int32_t n, const void *x, rsblas_datatype x_type,
    int32_t incx, void *result, rsblas_datatype result_type, rsblas_datatype execution_type);

// `rsblas_nrm2_ex` on a batch given by arrays of pointers.
rsblas_status rsblas_nrm2_batched_ex(rsblas_handle handle, int32_t n, const void *x,
    rsblas_datatype x_type, int32_t incx, int32_t batch_count, void *result,
    rsblas_datatype result_type, rsblas_datatype execution_type);

// `rsblas_nrm2_ex` on a batch given by strides.
rsblas_status rsblas_nrm2_strided_batched_ex(rsblas_handle handle, int32_t n, const void *x,
    rsblas_datatype x_type, int32_t incx, int64_t stride_x, int32_t batch_count, void *result,
    rsblas_datatype result_type, rsblas_datatype execution_type);

// The Euclidean norm of x. The types are: x of a standard type, and the result and execution of its
// real part's; or x and the result of a 16-bit type, with execution in f32_r.
// Sizes and steps are 64-bit.
rsblas_status rsblas_nrm2_ex_64(rsblas_handle handle, int64_t n, const void *x,
    rsblas_datatype x_type, int64_t incx, void *result, rsblas_datatype result_type,
    rsblas_datatype execution_type);

// `rsblas_nrm2_ex_64` on a batch given by arrays of pointers.
rsblas_status rsblas_nrm2_batched_ex_64(rsblas_handle handle, int64_t n, const void *x,
    rsblas_datatype x_type, int64_t incx, int64_t batch_count, void *result,
    rsblas_datatype result_type, rsblas_datatype execution_type);

// `rsblas_nrm2_ex_64` on a batch given by strides.
rsblas_status rsblas_nrm2_strided_batched_ex_64(rsblas_handle handle, int64_t n, const void *x,
    rsblas_datatype x_type, int64_t incx, int64_t stride_x, int64_t batch_count, void *result,
    rsblas_datatype result_type, rsblas_datatype execution_type);

// x, y = c x + s y, c y - conj(s) x, where only c's real part counts. The types are: all one
// standard type, but c and s may be real; or one 16-bit type with execution in f32_r.
rsblas_status rsblas_rot_ex(rsblas_handle handle, int32_t n, void *x, rsblas_datatype x_type,
    int32_t incx, void *y, rsblas_datatype y_type, int32_t incy, const void *c, const void *s,
    rsblas_datatype cs_type, rsblas_datatype execution_type);

// `rsblas_rot_ex` on a batch given by arrays of pointers.
rsblas_status rsblas_rot_batched_ex(rsblas_handle handle, int32_t n, void *x,
    rsblas_datatype x_type, int32_t incx, void *y, rsblas_datatype y_type, int32_t incy,
    const void *c, const void *s, rsblas_datatype cs_type, int32_t batch_count,
    rsblas_datatype execution_type);

// `rsblas_rot_ex` on a batch given by strides.
rsblas_status rsblas_rot_strided_batched_ex(rsblas_handle handle, int32_t n, void *x,
    rsblas_datatype x_type, int32_t incx, int64_t stride_x, void *y, rsblas_datatype y_type,
    int32_t incy, int64_t stride_y, const void *c, const void *s, rsblas_datatype cs_type,
    int32_t batch_count, rsblas_datatype execution_type);

// x, y = c x + s y, c y - conj(s) x, where only c's real part counts. The types are: all one
// standard type, but c and s may be real; or one 16-bit type with execution in f32_r.
// Sizes and steps are 64-bit.
rsblas_status rsblas_rot_ex_64(rsblas_handle handle, int64_t n, void *x, rsblas_datatype x_type,
    int64_t incx, void *y, rsblas_datatype y_type, int64_t incy, const void *c, const void *s,
    rsblas_datatype cs_type, rsblas_datatype execution_type);

// `rsblas_rot_ex_64` on a batch given by arrays of pointers.
rsblas_status rsblas_rot_batched_ex_64(rsblas_handle handle, int64_t n, void *x,
    rsblas_datatype x_type, int64_t incx, void *y, rsblas_datatype y_type, int64_t incy,
    const void *c, const void *s, rsblas_datatype cs_type, int64_t batch_count,
    rsblas_datatype execution_type);

// `rsblas_rot_ex_64` on a batch given by strides.
rsblas_status rsblas_rot_strided_batched_ex_64(rsblas_handle handle, int64_t n, void *x,
    rsblas_datatype x_type, int64_t incx, int64_t stride_x, void *y, rsblas_datatype y_type,
    int64_t incy, int64_t stride_y, const void *c, const void *s, rsblas_datatype cs_type,
    int64_t batch_count, rsblas_datatype execution_type);

// C = alpha op(A) + beta op(B), where C is m by n. C may be an operand that has its leading
// dimension and is not transposed.
rsblas_status rsblas_sgeam(rsblas_handle handle, rsblas_operation trans_a, rsblas_operation trans_b,
    int32_t m, int32_t n, const float *alpha, const float *a, int32_t lda, const float *beta,
    const float *b, int32_t ldb, float *c, int32_t ldc);

// `rsblas_sgeam` on a batch given by arrays of pointers.
rsblas_status rsblas_sgeam_batched(rsblas_handle handle, rsblas_operation trans_a,
    rsblas_operation trans_b, int32_t m, int32_t n, const float *alpha, const float *const *a,
    int32_t lda, const float *beta, const float *const *b, int32_t ldb, float *const *c,
    int32_t ldc, int32_t batch_count);

// `rsblas_sgeam` on a batch given by strides.
rsblas_status rsblas_sgeam_strided_batched(rsblas_handle handle, rsblas_operation trans_a,
    rsblas_operation trans_b, int32_t m, int32_t n, const float *alpha, const float *a, int32_t lda,
    int64_t stride_a, const float *beta, const float *b, int32_t ldb, int64_t stride_b, float *c,
    int32_t ldc, int64_t stride_c, int32_t batch_count);

// C = alpha op(A) + beta op(B), where C is m by n. C may be an operand that has its leading
// dimension and is not transposed.
// Sizes and steps are 64-bit.
rsblas_status rsblas_sgeam_64(rsblas_handle handle, rsblas_operation trans_a,
    rsblas_operation trans_b, int64_t m, int64_t n, const float *alpha, const float *a, int64_t lda,
    const float *beta, const float *b, int64_t ldb, float *c, int64_t ldc);

// `rsblas_sgeam_64` on a batch given by arrays of pointers.
rsblas_status rsblas_sgeam_batched_64(rsblas_handle handle, rsblas_operation trans_a,
    rsblas_operation trans_b, int64_t m, int64_t n, const float *alpha, const float *const *a,
    int64_t lda, const float *beta, const float *const *b, int64_t ldb, float *const *c,
    int64_t ldc, int64_t batch_count);

// `rsblas_sgeam_64` on a batch given by strides.
rsblas_status rsblas_sgeam_strided_batched_64(rsblas_handle handle, rsblas_operation trans_a,
    rsblas_operation trans_b, int64_t m, int64_t n, const float *alpha, const float *a, int64_t lda,
    int64_t stride_a, const float *beta, const float *b, int64_t ldb, int64_t stride_b, float *c,
    int64_t ldc, int64_t stride_c, int64_t batch_count);

// C = alpha op(A) + beta op(B), where C is m by n. C may be an operand that has its leading
// dimension and is not transposed.
rsblas_status rsblas_dgeam(rsblas_handle handle, rsblas_operation trans_a, rsblas_operation trans_b,
    int32_t m, int32_t n, const double *alpha, const double *a, int32_t lda, const double *beta,
    const double *b, int32_t ldb, double *c, int32_t ldc);

// `rsblas_dgeam` on a batch given by arrays of pointers.
rsblas_status rsblas_dgeam_batched(rsblas_handle handle, rsblas_operation trans_a,
    rsblas_operation trans_b, int32_t m, int32_t n, const double *alpha, const double *const *a,
    int32_t lda, const double *beta, const double *const *b, int32_t ldb, double *const *c,
    int32_t ldc, int32_t batch_count);

// `rsblas_dgeam` on a batch given by strides.
rsblas_status rsblas_dgeam_strided_batched(rsblas_handle handle, rsblas_operation trans_a,
    rsblas_operation trans_b, int32_t m, int32_t n, const double *alpha, const double *a,
    int32_t lda, int64_t stride_a, const double *beta, const double *b, int32_t ldb,
    int64_t stride_b, double *c, int32_t ldc, int64_t stride_c, int32_t batch_count);

// C = alpha op(A) + beta op(B), where C is m by n. C may be an operand that has its leading
// dimension and is not transposed.
// Sizes and steps are 64-bit.
rsblas_status rsblas_dgeam_64(rsblas_handle handle, rsblas_operation trans_a,
    rsblas_operation trans_b, int64_t m, int64_t n, const double *alpha, const double *a,
    int64_t lda, const double *beta, const double *b, int64_t ldb, double *c, int64_t ldc);

// `rsblas_dgeam_64` on a batch given by arrays of pointers.
rsblas_status rsblas_dgeam_batched_64(rsblas_handle handle, rsblas_operation trans_a,
    rsblas_operation trans_b, int64_t m, int64_t n, const double *alpha, const double *const *a,
    int64_t lda, const double *beta, const double *const *b, int64_t ldb, double *const *c,
    int64_t ldc, int64_t batch_count);

// `rsblas_dgeam_64` on a batch given by strides.
rsblas_status rsblas_dgeam_strided_batched_64(rsblas_handle handle, rsblas_operation trans_a,
    rsblas_operation trans_b, int64_t m, int64_t n, const double *alpha, const double *a,
    int64_t lda, int64_t stride_a, const double *beta, const double *b, int64_t ldb,
    int64_t stride_b, double *c, int64_t ldc, int64_t stride_c, int64_t batch_count);

// C = alpha op(A) + beta op(B), where C is m by n. C may be an operand that has its leading
// dimension and is not transposed.
rsblas_status rsblas_cgeam(rsblas_handle handle, rsblas_operation trans_a, rsblas_operation trans_b,
    int32_t m, int32_t n, const rsblas_float_complex *alpha, const rsblas_float_complex *a,
    int32_t lda, const rsblas_float_complex *beta, const rsblas_float_complex *b, int32_t ldb,
    rsblas_float_complex *c, int32_t ldc);

// `rsblas_cgeam` on a batch given by arrays of pointers.
rsblas_status rsblas_cgeam_batched(rsblas_handle handle, rsblas_operation trans_a,
    rsblas_operation trans_b, int32_t m, int32_t n, const rsblas_float_complex *alpha,
    const rsblas_float_complex *const *a, int32_t lda, const rsblas_float_complex *beta,
    const rsblas_float_complex *const *b, int32_t ldb, rsblas_float_complex *const *c, int32_t ldc,
    int32_t batch_count);

// `rsblas_cgeam` on a batch given by strides.
rsblas_status rsblas_cgeam_strided_batched(rsblas_handle handle, rsblas_operation trans_a,
    rsblas_operation trans_b, int32_t m, int32_t n, const rsblas_float_complex *alpha,
    const rsblas_float_complex *a, int32_t lda, int64_t stride_a, const rsblas_float_complex *beta,
    const rsblas_float_complex *b, int32_t ldb, int64_t stride_b, rsblas_float_complex *c,
    int32_t ldc, int64_t stride_c, int32_t batch_count);

// C = alpha op(A) + beta op(B), where C is m by n. C may be an operand that has its leading
// dimension and is not transposed.
// Sizes and steps are 64-bit.
rsblas_status rsblas_cgeam_64(rsblas_handle handle, rsblas_operation trans_a,
    rsblas_operation trans_b, int64_t m, int64_t n, const rsblas_float_complex *alpha,
    const rsblas_float_complex *a, int64_t lda, const rsblas_float_complex *beta,
    const rsblas_float_complex *b, int64_t ldb, rsblas_float_complex *c, int64_t ldc);

// `rsblas_cgeam_64` on a batch given by arrays of pointers.
rsblas_status rsblas_cgeam_batched_64(rsblas_handle handle, rsblas_operation trans_a,
    rsblas_operation trans_b, int64_t m, int64_t n, const rsblas_float_complex *alpha,
    const rsblas_float_complex *const *a, int64_t lda, const rsblas_float_complex *beta,
    const rsblas_float_complex *const *b, int64_t ldb, rsblas_float_complex *const *c, int64_t ldc,
    int64_t batch_count);

// `rsblas_cgeam_64` on a batch given by strides.
rsblas_status rsblas_cgeam_strided_batched_64(rsblas_handle handle, rsblas_operation trans_a,
    rsblas_operation trans_b, int64_t m, int64_t n, const rsblas_float_complex *alpha,
    const rsblas_float_complex *a, int64_t lda, int64_t stride_a, const rsblas_float_complex *beta,
    const rsblas_float_complex *b, int64_t ldb, int64_t stride_b, rsblas_float_complex *c,
    int64_t ldc, int64_t stride_c, int64_t batch_count);

// C = alpha op(A) + beta op(B), where C is m by n. C may be an operand that has its leading
// dimension and is not transposed.
rsblas_status rsblas_zgeam(rsblas_handle handle, rsblas_operation trans_a, rsblas_operation trans_b,
    int32_t m, int32_t n, const rsblas_double_complex *alpha, const rsblas_double_complex *a,
    int32_t lda, const rsblas_double_complex *beta, const rsblas_double_complex *b, int32_t ldb,
    rsblas_double_complex *c, int32_t ldc);

// `rsblas_zgeam` on a batch given by arrays of pointers.
rsblas_status rsblas_zgeam_batched(rsblas_handle handle, rsblas_operation trans_a,
    rsblas_operation trans_b, int32_t m, int32_t n, const rsblas_double_complex *alpha,
    const rsblas_double_complex *const *a, int32_t lda, const rsblas_double_complex *beta,
    const rsblas_double_complex *const *b, int32_t ldb, rsblas_double_complex *const *c,
    int32_t ldc, int32_t batch_count);

// `rsblas_zgeam` on a batch given by strides.
rsblas_status rsblas_zgeam_strided_batched(rsblas_handle handle, rsblas_operation trans_a,
    rsblas_operation trans_b, int32_t m, int32_t n, const rsblas_double_complex *alpha,
    const rsblas_double_complex *a, int32_t lda, int64_t stride_a,
    const rsblas_double_complex *beta, const rsblas_double_complex *b, int32_t ldb,
    int64_t stride_b, rsblas_double_complex *c, int32_t ldc, int64_t stride_c, int32_t batch_count);

// C = alpha op(A) + beta op(B), where C is m by n. C may be an operand that has its leading
// dimension and is not transposed.
// Sizes and steps are 64-bit.
rsblas_status rsblas_zgeam_64(rsblas_handle handle, rsblas_operation trans_a,
    rsblas_operation trans_b, int64_t m, int64_t n, const rsblas_double_complex *alpha,
    const rsblas_double_complex *a, int64_t lda, const rsblas_double_complex *beta,
    const rsblas_double_complex *b, int64_t ldb, rsblas_double_complex *c, int64_t ldc);

// `rsblas_zgeam_64` on a batch given by arrays of pointers.
rsblas_status rsblas_zgeam_batched_64(rsblas_handle handle, rsblas_operation trans_a,
    rsblas_operation trans_b, int64_t m, int64_t n, const rsblas_double_complex *alpha,
    const rsblas_double_complex *const *a, int64_t lda, const rsblas_double_complex *beta,
    const rsblas_double_complex *const *b, int64_t ldb, rsblas_double_complex *const *c,
    int64_t ldc, int64_t batch_count);

// `rsblas_zgeam_64` on a batch given by strides.
rsblas_status rsblas_zgeam_strided_batched_64(rsblas_handle handle, rsblas_operation trans_a,
    rsblas_operation trans_b, int64_t m, int64_t n, const rsblas_double_complex *alpha,
    const rsblas_double_complex *a, int64_t lda, int64_t stride_a,
    const rsblas_double_complex *beta, const rsblas_double_complex *b, int64_t ldb,
    int64_t stride_b, rsblas_double_complex *c, int64_t ldc, int64_t stride_c, int64_t batch_count);

// C = diag(x) A, or A diag(x) on the right, where C is m by n. C may be A.
rsblas_status rsblas_sdgmm(rsblas_handle handle, rsblas_side side, int32_t m, int32_t n,
    const float *a, int32_t lda, const float *x, int32_t incx, float *c, int32_t ldc);

// `rsblas_sdgmm` on a batch given by arrays of pointers.
rsblas_status rsblas_sdgmm_batched(rsblas_handle handle, rsblas_side side, int32_t m, int32_t n,
    const float *const *a, int32_t lda, const float *const *x, int32_t incx, float *const *c,
    int32_t ldc, int32_t batch_count);

// `rsblas_sdgmm` on a batch given by strides.
rsblas_status rsblas_sdgmm_strided_batched(rsblas_handle handle, rsblas_side side, int32_t m,
    int32_t n, const float *a, int32_t lda, int64_t stride_a, const float *x, int32_t incx,
    int64_t stride_x, float *c, int32_t ldc, int64_t stride_c, int32_t batch_count);

// C = diag(x) A, or A diag(x) on the right, where C is m by n. C may be A.
// Sizes and steps are 64-bit.
rsblas_status rsblas_sdgmm_64(rsblas_handle handle, rsblas_side side, int64_t m, int64_t n,
    const float *a, int64_t lda, const float *x, int64_t incx, float *c, int64_t ldc);

// `rsblas_sdgmm_64` on a batch given by arrays of pointers.
rsblas_status rsblas_sdgmm_batched_64(rsblas_handle handle, rsblas_side side, int64_t m, int64_t n,
    const float *const *a, int64_t lda, const float *const *x, int64_t incx, float *const *c,
    int64_t ldc, int64_t batch_count);

// `rsblas_sdgmm_64` on a batch given by strides.
rsblas_status rsblas_sdgmm_strided_batched_64(rsblas_handle handle, rsblas_side side, int64_t m,
    int64_t n, const float *a, int64_t lda, int64_t stride_a, const float *x, int64_t incx,
    int64_t stride_x, float *c, int64_t ldc, int64_t stride_c, int64_t batch_count);

// C = diag(x) A, or A diag(x) on the right, where C is m by n. C may be A.
rsblas_status rsblas_ddgmm(rsblas_handle handle, rsblas_side side, int32_t m, int32_t n,
    const double *a, int32_t lda, const double *x, int32_t incx, double *c, int32_t ldc);

// `rsblas_ddgmm` on a batch given by arrays of pointers.
rsblas_status rsblas_ddgmm_batched(rsblas_handle handle, rsblas_side side, int32_t m, int32_t n,
    const double *const *a, int32_t lda, const double *const *x, int32_t incx, double *const *c,
    int32_t ldc, int32_t batch_count);

// `rsblas_ddgmm` on a batch given by strides.
rsblas_status rsblas_ddgmm_strided_batched(rsblas_handle handle, rsblas_side side, int32_t m,
    int32_t n, const double *a, int32_t lda, int64_t stride_a, const double *x, int32_t incx,
    int64_t stride_x, double *c, int32_t ldc, int64_t stride_c, int32_t batch_count);

// C = diag(x) A, or A diag(x) on the right, where C is m by n. C may be A.
// Sizes and steps are 64-bit.
rsblas_status rsblas_ddgmm_64(rsblas_handle handle, rsblas_side side, int64_t m, int64_t n,
    const double *a, int64_t lda, const double *x, int64_t incx, double *c, int64_t ldc);

// `rsblas_ddgmm_64` on a batch given by arrays of pointers.
rsblas_status rsblas_ddgmm_batched_64(rsblas_handle handle, rsblas_side side, int64_t m, int64_t n,
    const double *const *a, int64_t lda, const double *const *x, int64_t incx, double *const *c,
    int64_t ldc, int64_t batch_count);

// `rsblas_ddgmm_64` on a batch given by strides.
rsblas_status rsblas_ddgmm_strided_batched_64(rsblas_handle handle, rsblas_side side, int64_t m,
    int64_t n, const double *a, int64_t lda, int64_t stride_a, const double *x, int64_t incx,
    int64_t stride_x, double *c, int64_t ldc, int64_t stride_c, int64_t batch_count);

// C = diag(x) A, or A diag(x) on the right, where C is m by n. C may be A.
rsblas_status rsblas_cdgmm(rsblas_handle handle, rsblas_side side, int32_t m, int32_t n,
    const rsblas_float_complex *a, int32_t lda, const rsblas_float_complex *x, int32_t incx,
    rsblas_float_complex *c, int32_t ldc);

// `rsblas_cdgmm` on a batch given by arrays of pointers.
rsblas_status rsblas_cdgmm_batched(rsblas_handle handle, rsblas_side side, int32_t m, int32_t n,
    const rsblas_float_complex *const *a, int32_t lda, const rsblas_float_complex *const *x,
    int32_t incx, rsblas_float_complex *const *c, int32_t ldc, int32_t batch_count);

// `rsblas_cdgmm` on a batch given by strides.
rsblas_status rsblas_cdgmm_strided_batched(rsblas_handle handle, rsblas_side side, int32_t m,
    int32_t n, const rsblas_float_complex *a, int32_t lda, int64_t stride_a,
    const rsblas_float_complex *x, int32_t incx, int64_t stride_x, rsblas_float_complex *c,
    int32_t ldc, int64_t stride_c, int32_t batch_count);

// C = diag(x) A, or A diag(x) on the right, where C is m by n. C may be A.
// Sizes and steps are 64-bit.
rsblas_status rsblas_cdgmm_64(rsblas_handle handle, rsblas_side side, int64_t m, int64_t n,
    const rsblas_float_complex *a, int64_t lda, const rsblas_float_complex *x, int64_t incx,
    rsblas_float_complex *c, int64_t ldc);

// `rsblas_cdgmm_64` on a batch given by arrays of pointers.
rsblas_status rsblas_cdgmm_batched_64(rsblas_handle handle, rsblas_side side, int64_t m, int64_t n,
    const rsblas_float_complex *const *a, int64_t lda, const rsblas_float_complex *const *x,
    int64_t incx, rsblas_float_complex *const *c, int64_t ldc, int64_t batch_count);

// `rsblas_cdgmm_64` on a batch given by strides.
rsblas_status rsblas_cdgmm_strided_batched_64(rsblas_handle handle, rsblas_side side, int64_t m,
    int64_t n, const rsblas_float_complex *a, int64_t lda, int64_t stride_a,
    const rsblas_float_complex *x, int64_t incx, int64_t stride_x, rsblas_float_complex *c,
    int64_t ldc, int64_t stride_c, int64_t batch_count);

// C = diag(x) A, or A diag(x) on the right, where C is m by n. C may be A.
rsblas_status rsblas_zdgmm(rsblas_handle handle, rsblas_side side, int32_t m, int32_t n,
    const rsblas_double_complex *a, int32_t lda, const rsblas_double_complex *x, int32_t incx,
    rsblas_double_complex *c, int32_t ldc);

// `rsblas_zdgmm` on a batch given by arrays of pointers.
rsblas_status rsblas_zdgmm_batched(rsblas_handle handle, rsblas_side side, int32_t m, int32_t n,
    const rsblas_double_complex *const *a, int32_t lda, const rsblas_double_complex *const *x,
    int32_t incx, rsblas_double_complex *const *c, int32_t ldc, int32_t batch_count);

// `rsblas_zdgmm` on a batch given by strides.
rsblas_status rsblas_zdgmm_strided_batched(rsblas_handle handle, rsblas_side side, int32_t m,
    int32_t n, const rsblas_double_complex *a, int32_t lda, int64_t stride_a,
    const rsblas_double_complex *x, int32_t incx, int64_t stride_x, rsblas_double_complex *c,
    int32_t ldc, int64_t stride_c, int32_t batch_count);

// C = diag(x) A, or A diag(x) on the right, where C is m by n. C may be A.
// Sizes and steps are 64-bit.
rsblas_status rsblas_zdgmm_64(rsblas_handle handle, rsblas_side side, int64_t m, int64_t n,
    const rsblas_double_complex *a, int64_t lda, const rsblas_double_complex *x, int64_t incx,
    rsblas_double_complex *c, int64_t ldc);

// `rsblas_zdgmm_64` on a batch given by arrays of pointers.
rsblas_status rsblas_zdgmm_batched_64(rsblas_handle handle, rsblas_side side, int64_t m, int64_t n,
    const rsblas_double_complex *const *a, int64_t lda, const rsblas_double_complex *const *x,
    int64_t incx, rsblas_double_complex *const *c, int64_t ldc, int64_t batch_count);

// `rsblas_zdgmm_64` on a batch given by strides.
rsblas_status rsblas_zdgmm_strided_batched_64(rsblas_handle handle, rsblas_side side, int64_t m,
    int64_t n, const rsblas_double_complex *a, int64_t lda, int64_t stride_a,
    const rsblas_double_complex *x, int64_t incx, int64_t stride_x, rsblas_double_complex *c,
    int64_t ldc, int64_t stride_c, int64_t batch_count);

// Copies n elements of elem_size bytes from x on the host to y on the current GPU. Both increments
// are positive. It returns when the copy is done.
rsblas_status rsblas_set_vector(int32_t n, int32_t elem_size, const void *x, int32_t incx, void *y,
    int32_t incy);

// `rsblas_set_vector`, queued on a stream. Both arrays must last until it is done.
rsblas_status rsblas_set_vector_async(int32_t n, int32_t elem_size, const void *x, int32_t incx,
    void *y, int32_t incy, void *stream);

// `rsblas_set_vector` with 64-bit sizes.
rsblas_status rsblas_set_vector_64(int64_t n, int64_t elem_size, const void *x, int64_t incx,
    void *y, int64_t incy);

// `rsblas_set_vector_async` with 64-bit sizes.
rsblas_status rsblas_set_vector_async_64(int64_t n, int64_t elem_size, const void *x, int64_t incx,
    void *y, int64_t incy, void *stream);

// Copies n elements of elem_size bytes from x on the current GPU to y on the host. Both increments
// are positive. It returns when the copy is done.
rsblas_status rsblas_get_vector(int32_t n, int32_t elem_size, const void *x, int32_t incx, void *y,
    int32_t incy);

// `rsblas_get_vector`, queued on a stream. Both arrays must last until it is done.
rsblas_status rsblas_get_vector_async(int32_t n, int32_t elem_size, const void *x, int32_t incx,
    void *y, int32_t incy, void *stream);

// `rsblas_get_vector` with 64-bit sizes.
rsblas_status rsblas_get_vector_64(int64_t n, int64_t elem_size, const void *x, int64_t incx,
    void *y, int64_t incy);

// `rsblas_get_vector_async` with 64-bit sizes.
rsblas_status rsblas_get_vector_async_64(int64_t n, int64_t elem_size, const void *x, int64_t incx,
    void *y, int64_t incy, void *stream);

// Copies a matrix, whose elements have elem_size bytes, from A on the host to B on the current GPU.
// It returns when the copy is done.
rsblas_status rsblas_set_matrix(int32_t rows, int32_t cols, int32_t elem_size, const void *a,
    int32_t lda, void *b, int32_t ldb);

// `rsblas_set_matrix`, queued on a stream. Both arrays must last until it is done.
rsblas_status rsblas_set_matrix_async(int32_t rows, int32_t cols, int32_t elem_size, const void *a,
    int32_t lda, void *b, int32_t ldb, void *stream);

// `rsblas_set_matrix` with 64-bit sizes.
rsblas_status rsblas_set_matrix_64(int64_t rows, int64_t cols, int64_t elem_size, const void *a,
    int64_t lda, void *b, int64_t ldb);

// `rsblas_set_matrix_async` with 64-bit sizes.
rsblas_status rsblas_set_matrix_async_64(int64_t rows, int64_t cols, int64_t elem_size,
    const void *a, int64_t lda, void *b, int64_t ldb, void *stream);

// Copies a matrix, whose elements have elem_size bytes, from A on the current GPU to B on the host.
// It returns when the copy is done.
rsblas_status rsblas_get_matrix(int32_t rows, int32_t cols, int32_t elem_size, const void *a,
    int32_t lda, void *b, int32_t ldb);

// `rsblas_get_matrix`, queued on a stream. Both arrays must last until it is done.
rsblas_status rsblas_get_matrix_async(int32_t rows, int32_t cols, int32_t elem_size, const void *a,
    int32_t lda, void *b, int32_t ldb, void *stream);

// `rsblas_get_matrix` with 64-bit sizes.
rsblas_status rsblas_get_matrix_64(int64_t rows, int64_t cols, int64_t elem_size, const void *a,
    int64_t lda, void *b, int64_t ldb);

// `rsblas_get_matrix_async` with 64-bit sizes.
rsblas_status rsblas_get_matrix_async_64(int64_t rows, int64_t cols, int64_t elem_size,
    const void *a, int64_t lda, void *b, int64_t ldb, void *stream);

// A = P L U in place, for an m by n A. Row i was swapped with row ipiv(i), counted from 1. info
// takes the first zero on U's diagonal, counted from 1, or 0. See docs/solvers.md.
rsblas_status rsblas_sgetrf(rsblas_handle handle, int32_t m, int32_t n, float *a, int32_t lda,
    int32_t *ipiv, int32_t *info);

// `rsblas_sgetrf` on a batch given by arrays of pointers.
rsblas_status rsblas_sgetrf_batched(rsblas_handle handle, int32_t m, int32_t n, float *const *a,
    int32_t lda, int32_t *ipiv, int64_t stride_ipiv, int32_t *info, int32_t batch_count);

// `rsblas_sgetrf` on a batch given by strides.
rsblas_status rsblas_sgetrf_strided_batched(rsblas_handle handle, int32_t m, int32_t n, float *a,
    int32_t lda, int64_t stride_a, int32_t *ipiv, int64_t stride_ipiv, int32_t *info,
    int32_t batch_count);

// A = P L U in place, for an m by n A. Row i was swapped with row ipiv(i), counted from 1. info
// takes the first zero on U's diagonal, counted from 1, or 0. See docs/solvers.md.
// Sizes and steps are 64-bit.
rsblas_status rsblas_sgetrf_64(rsblas_handle handle, int64_t m, int64_t n, float *a, int64_t lda,
    int64_t *ipiv, int64_t *info);

// `rsblas_sgetrf_64` on a batch given by arrays of pointers.
rsblas_status rsblas_sgetrf_batched_64(rsblas_handle handle, int64_t m, int64_t n, float *const *a,
    int64_t lda, int64_t *ipiv, int64_t stride_ipiv, int64_t *info, int64_t batch_count);

// `rsblas_sgetrf_64` on a batch given by strides.
rsblas_status rsblas_sgetrf_strided_batched_64(rsblas_handle handle, int64_t m, int64_t n, float *a,
    int64_t lda, int64_t stride_a, int64_t *ipiv, int64_t stride_ipiv, int64_t *info,
    int64_t batch_count);

// A = P L U in place, for an m by n A. Row i was swapped with row ipiv(i), counted from 1. info
// takes the first zero on U's diagonal, counted from 1, or 0. See docs/solvers.md.
rsblas_status rsblas_dgetrf(rsblas_handle handle, int32_t m, int32_t n, double *a, int32_t lda,
    int32_t *ipiv, int32_t *info);

// `rsblas_dgetrf` on a batch given by arrays of pointers.
rsblas_status rsblas_dgetrf_batched(rsblas_handle handle, int32_t m, int32_t n, double *const *a,
    int32_t lda, int32_t *ipiv, int64_t stride_ipiv, int32_t *info, int32_t batch_count);

// `rsblas_dgetrf` on a batch given by strides.
rsblas_status rsblas_dgetrf_strided_batched(rsblas_handle handle, int32_t m, int32_t n, double *a,
    int32_t lda, int64_t stride_a, int32_t *ipiv, int64_t stride_ipiv, int32_t *info,
    int32_t batch_count);

// A = P L U in place, for an m by n A. Row i was swapped with row ipiv(i), counted from 1. info
// takes the first zero on U's diagonal, counted from 1, or 0. See docs/solvers.md.
// Sizes and steps are 64-bit.
rsblas_status rsblas_dgetrf_64(rsblas_handle handle, int64_t m, int64_t n, double *a, int64_t lda,
    int64_t *ipiv, int64_t *info);

// `rsblas_dgetrf_64` on a batch given by arrays of pointers.
rsblas_status rsblas_dgetrf_batched_64(rsblas_handle handle, int64_t m, int64_t n, double *const *a,
    int64_t lda, int64_t *ipiv, int64_t stride_ipiv, int64_t *info, int64_t batch_count);

// `rsblas_dgetrf_64` on a batch given by strides.
rsblas_status rsblas_dgetrf_strided_batched_64(rsblas_handle handle, int64_t m, int64_t n,
    double *a, int64_t lda, int64_t stride_a, int64_t *ipiv, int64_t stride_ipiv, int64_t *info,
    int64_t batch_count);

// A = P L U in place, for an m by n A. Row i was swapped with row ipiv(i), counted from 1. info
// takes the first zero on U's diagonal, counted from 1, or 0. See docs/solvers.md.
rsblas_status rsblas_cgetrf(rsblas_handle handle, int32_t m, int32_t n, rsblas_float_complex *a,
    int32_t lda, int32_t *ipiv, int32_t *info);

// `rsblas_cgetrf` on a batch given by arrays of pointers.
rsblas_status rsblas_cgetrf_batched(rsblas_handle handle, int32_t m, int32_t n,
    rsblas_float_complex *const *a, int32_t lda, int32_t *ipiv, int64_t stride_ipiv, int32_t *info,
    int32_t batch_count);

// `rsblas_cgetrf` on a batch given by strides.
rsblas_status rsblas_cgetrf_strided_batched(rsblas_handle handle, int32_t m, int32_t n,
    rsblas_float_complex *a, int32_t lda, int64_t stride_a, int32_t *ipiv, int64_t stride_ipiv,
    int32_t *info, int32_t batch_count);

// A = P L U in place, for an m by n A. Row i was swapped with row ipiv(i), counted from 1. info
// takes the first zero on U's diagonal, counted from 1, or 0. See docs/solvers.md.
// Sizes and steps are 64-bit.
rsblas_status rsblas_cgetrf_64(rsblas_handle handle, int64_t m, int64_t n, rsblas_float_complex *a,
    int64_t lda, int64_t *ipiv, int64_t *info);

// `rsblas_cgetrf_64` on a batch given by arrays of pointers.
rsblas_status rsblas_cgetrf_batched_64(rsblas_handle handle, int64_t m, int64_t n,
    rsblas_float_complex *const *a, int64_t lda, int64_t *ipiv, int64_t stride_ipiv, int64_t *info,
    int64_t batch_count);

// `rsblas_cgetrf_64` on a batch given by strides.
rsblas_status rsblas_cgetrf_strided_batched_64(rsblas_handle handle, int64_t m, int64_t n,
    rsblas_float_complex *a, int64_t lda, int64_t stride_a, int64_t *ipiv, int64_t stride_ipiv,
    int64_t *info, int64_t batch_count);

// A = P L U in place, for an m by n A. Row i was swapped with row ipiv(i), counted from 1. info
// takes the first zero on U's diagonal, counted from 1, or 0. See docs/solvers.md.
rsblas_status rsblas_zgetrf(rsblas_handle handle, int32_t m, int32_t n, rsblas_double_complex *a,
    int32_t lda, int32_t *ipiv, int32_t *info);

// `rsblas_zgetrf` on a batch given by arrays of pointers.
rsblas_status rsblas_zgetrf_batched(rsblas_handle handle, int32_t m, int32_t n,
    rsblas_double_complex *const *a, int32_t lda, int32_t *ipiv, int64_t stride_ipiv, int32_t *info,
    int32_t batch_count);

// `rsblas_zgetrf` on a batch given by strides.
rsblas_status rsblas_zgetrf_strided_batched(rsblas_handle handle, int32_t m, int32_t n,
    rsblas_double_complex *a, int32_t lda, int64_t stride_a, int32_t *ipiv, int64_t stride_ipiv,
    int32_t *info, int32_t batch_count);

// A = P L U in place, for an m by n A. Row i was swapped with row ipiv(i), counted from 1. info
// takes the first zero on U's diagonal, counted from 1, or 0. See docs/solvers.md.
// Sizes and steps are 64-bit.
rsblas_status rsblas_zgetrf_64(rsblas_handle handle, int64_t m, int64_t n, rsblas_double_complex *a,
    int64_t lda, int64_t *ipiv, int64_t *info);

// `rsblas_zgetrf_64` on a batch given by arrays of pointers.
rsblas_status rsblas_zgetrf_batched_64(rsblas_handle handle, int64_t m, int64_t n,
    rsblas_double_complex *const *a, int64_t lda, int64_t *ipiv, int64_t stride_ipiv, int64_t *info,
    int64_t batch_count);

// `rsblas_zgetrf_64` on a batch given by strides.
rsblas_status rsblas_zgetrf_strided_batched_64(rsblas_handle handle, int64_t m, int64_t n,
    rsblas_double_complex *a, int64_t lda, int64_t stride_a, int64_t *ipiv, int64_t stride_ipiv,
    int64_t *info, int64_t batch_count);

// A = L U in place, as getrf but with no pivoting.
rsblas_status rsblas_sgetrf_npvt(rsblas_handle handle, int32_t m, int32_t n, float *a, int32_t lda,
    int32_t *info);

// `rsblas_sgetrf_npvt` on a batch given by arrays of pointers.
rsblas_status rsblas_sgetrf_npvt_batched(rsblas_handle handle, int32_t m, int32_t n,
    float *const *a, int32_t lda, int32_t *info, int32_t batch_count);

// `rsblas_sgetrf_npvt` on a batch given by strides.
rsblas_status rsblas_sgetrf_npvt_strided_batched(rsblas_handle handle, int32_t m, int32_t n,
    float *a, int32_t lda, int64_t stride_a, int32_t *info, int32_t batch_count);

// A = L U in place, as getrf but with no pivoting.
// Sizes and steps are 64-bit.
rsblas_status rsblas_sgetrf_npvt_64(rsblas_handle handle, int64_t m, int64_t n, float *a,
    int64_t lda, int64_t *info);

// `rsblas_sgetrf_npvt_64` on a batch given by arrays of pointers.
rsblas_status rsblas_sgetrf_npvt_batched_64(rsblas_handle handle, int64_t m, int64_t n,
    float *const *a, int64_t lda, int64_t *info, int64_t batch_count);

// `rsblas_sgetrf_npvt_64` on a batch given by strides.
rsblas_status rsblas_sgetrf_npvt_strided_batched_64(rsblas_handle handle, int64_t m, int64_t n,
    float *a, int64_t lda, int64_t stride_a, int64_t *info, int64_t batch_count);

// A = L U in place, as getrf but with no pivoting.
rsblas_status rsblas_dgetrf_npvt(rsblas_handle handle, int32_t m, int32_t n, double *a, int32_t lda,
    int32_t *info);

// `rsblas_dgetrf_npvt` on a batch given by arrays of pointers.
rsblas_status rsblas_dgetrf_npvt_batched(rsblas_handle handle, int32_t m, int32_t n,
    double *const *a, int32_t lda, int32_t *info, int32_t batch_count);

// `rsblas_dgetrf_npvt` on a batch given by strides.
rsblas_status rsblas_dgetrf_npvt_strided_batched(rsblas_handle handle, int32_t m, int32_t n,
    double *a, int32_t lda, int64_t stride_a, int32_t *info, int32_t batch_count);

// A = L U in place, as getrf but with no pivoting.
// Sizes and steps are 64-bit.
rsblas_status rsblas_dgetrf_npvt_64(rsblas_handle handle, int64_t m, int64_t n, double *a,
    int64_t lda, int64_t *info);

// `rsblas_dgetrf_npvt_64` on a batch given by arrays of pointers.
rsblas_status rsblas_dgetrf_npvt_batched_64(rsblas_handle handle, int64_t m, int64_t n,
    double *const *a, int64_t lda, int64_t *info, int64_t batch_count);

// `rsblas_dgetrf_npvt_64` on a batch given by strides.
rsblas_status rsblas_dgetrf_npvt_strided_batched_64(rsblas_handle handle, int64_t m, int64_t n,
    double *a, int64_t lda, int64_t stride_a, int64_t *info, int64_t batch_count);

// A = L U in place, as getrf but with no pivoting.
rsblas_status rsblas_cgetrf_npvt(rsblas_handle handle, int32_t m, int32_t n,
    rsblas_float_complex *a, int32_t lda, int32_t *info);

// `rsblas_cgetrf_npvt` on a batch given by arrays of pointers.
rsblas_status rsblas_cgetrf_npvt_batched(rsblas_handle handle, int32_t m, int32_t n,
    rsblas_float_complex *const *a, int32_t lda, int32_t *info, int32_t batch_count);

// `rsblas_cgetrf_npvt` on a batch given by strides.
rsblas_status rsblas_cgetrf_npvt_strided_batched(rsblas_handle handle, int32_t m, int32_t n,
    rsblas_float_complex *a, int32_t lda, int64_t stride_a, int32_t *info, int32_t batch_count);

// A = L U in place, as getrf but with no pivoting.
// Sizes and steps are 64-bit.
rsblas_status rsblas_cgetrf_npvt_64(rsblas_handle handle, int64_t m, int64_t n,
    rsblas_float_complex *a, int64_t lda, int64_t *info);

// `rsblas_cgetrf_npvt_64` on a batch given by arrays of pointers.
rsblas_status rsblas_cgetrf_npvt_batched_64(rsblas_handle handle, int64_t m, int64_t n,
    rsblas_float_complex *const *a, int64_t lda, int64_t *info, int64_t batch_count);

// `rsblas_cgetrf_npvt_64` on a batch given by strides.
rsblas_status rsblas_cgetrf_npvt_strided_batched_64(rsblas_handle handle, int64_t m, int64_t n,
    rsblas_float_complex *a, int64_t lda, int64_t stride_a, int64_t *info, int64_t batch_count);

// A = L U in place, as getrf but with no pivoting.
rsblas_status rsblas_zgetrf_npvt(rsblas_handle handle, int32_t m, int32_t n,
    rsblas_double_complex *a, int32_t lda, int32_t *info);

// `rsblas_zgetrf_npvt` on a batch given by arrays of pointers.
rsblas_status rsblas_zgetrf_npvt_batched(rsblas_handle handle, int32_t m, int32_t n,
    rsblas_double_complex *const *a, int32_t lda, int32_t *info, int32_t batch_count);

// `rsblas_zgetrf_npvt` on a batch given by strides.
rsblas_status rsblas_zgetrf_npvt_strided_batched(rsblas_handle handle, int32_t m, int32_t n,
    rsblas_double_complex *a, int32_t lda, int64_t stride_a, int32_t *info, int32_t batch_count);

// A = L U in place, as getrf but with no pivoting.
// Sizes and steps are 64-bit.
rsblas_status rsblas_zgetrf_npvt_64(rsblas_handle handle, int64_t m, int64_t n,
    rsblas_double_complex *a, int64_t lda, int64_t *info);

// `rsblas_zgetrf_npvt_64` on a batch given by arrays of pointers.
rsblas_status rsblas_zgetrf_npvt_batched_64(rsblas_handle handle, int64_t m, int64_t n,
    rsblas_double_complex *const *a, int64_t lda, int64_t *info, int64_t batch_count);

// `rsblas_zgetrf_npvt_64` on a batch given by strides.
rsblas_status rsblas_zgetrf_npvt_strided_batched_64(rsblas_handle handle, int64_t m, int64_t n,
    rsblas_double_complex *a, int64_t lda, int64_t stride_a, int64_t *info, int64_t batch_count);

// Overwrites the n by nrhs B with the X that solves op(A) X = B, after getrf.
rsblas_status rsblas_sgetrs(rsblas_handle handle, rsblas_operation trans, int32_t n, int32_t nrhs,
    const float *a, int32_t lda, const int32_t *ipiv, float *b, int32_t ldb);

// `rsblas_sgetrs` on a batch given by arrays of pointers.
rsblas_status rsblas_sgetrs_batched(rsblas_handle handle, rsblas_operation trans, int32_t n,
    int32_t nrhs, const float *const *a, int32_t lda, const int32_t *ipiv, int64_t stride_ipiv,
    float *const *b, int32_t ldb, int32_t batch_count);

// `rsblas_sgetrs` on a batch given by strides.
rsblas_status rsblas_sgetrs_strided_batched(rsblas_handle handle, rsblas_operation trans, int32_t n,
    int32_t nrhs, const float *a, int32_t lda, int64_t stride_a, const int32_t *ipiv,
    int64_t stride_ipiv, float *b, int32_t ldb, int64_t stride_b, int32_t batch_count);

// Overwrites the n by nrhs B with the X that solves op(A) X = B, after getrf.
// Sizes and steps are 64-bit.
rsblas_status rsblas_sgetrs_64(rsblas_handle handle, rsblas_operation trans, int64_t n,
    int64_t nrhs, const float *a, int64_t lda, const int64_t *ipiv, float *b, int64_t ldb);

// `rsblas_sgetrs_64` on a batch given by arrays of pointers.
rsblas_status rsblas_sgetrs_batched_64(rsblas_handle handle, rsblas_operation trans, int64_t n,
    int64_t nrhs, const float *const *a, int64_t lda, const int64_t *ipiv, int64_t stride_ipiv,
    float *const *b, int64_t ldb, int64_t batch_count);

// `rsblas_sgetrs_64` on a batch given by strides.
rsblas_status rsblas_sgetrs_strided_batched_64(rsblas_handle handle, rsblas_operation trans,
    int64_t n, int64_t nrhs, const float *a, int64_t lda, int64_t stride_a, const int64_t *ipiv,
    int64_t stride_ipiv, float *b, int64_t ldb, int64_t stride_b, int64_t batch_count);

// Overwrites the n by nrhs B with the X that solves op(A) X = B, after getrf.
rsblas_status rsblas_dgetrs(rsblas_handle handle, rsblas_operation trans, int32_t n, int32_t nrhs,
    const double *a, int32_t lda, const int32_t *ipiv, double *b, int32_t ldb);

// `rsblas_dgetrs` on a batch given by arrays of pointers.
rsblas_status rsblas_dgetrs_batched(rsblas_handle handle, rsblas_operation trans, int32_t n,
    int32_t nrhs, const double *const *a, int32_t lda, const int32_t *ipiv, int64_t stride_ipiv,
    double *const *b, int32_t ldb, int32_t batch_count);

// `rsblas_dgetrs` on a batch given by strides.
rsblas_status rsblas_dgetrs_strided_batched(rsblas_handle handle, rsblas_operation trans, int32_t n,
    int32_t nrhs, const double *a, int32_t lda, int64_t stride_a, const int32_t *ipiv,
    int64_t stride_ipiv, double *b, int32_t ldb, int64_t stride_b, int32_t batch_count);

// Overwrites the n by nrhs B with the X that solves op(A) X = B, after getrf.
// Sizes and steps are 64-bit.
rsblas_status rsblas_dgetrs_64(rsblas_handle handle, rsblas_operation trans, int64_t n,
    int64_t nrhs, const double *a, int64_t lda, const int64_t *ipiv, double *b, int64_t ldb);

// `rsblas_dgetrs_64` on a batch given by arrays of pointers.
rsblas_status rsblas_dgetrs_batched_64(rsblas_handle handle, rsblas_operation trans, int64_t n,
    int64_t nrhs, const double *const *a, int64_t lda, const int64_t *ipiv, int64_t stride_ipiv,
    double *const *b, int64_t ldb, int64_t batch_count);

// `rsblas_dgetrs_64` on a batch given by strides.
rsblas_status rsblas_dgetrs_strided_batched_64(rsblas_handle handle, rsblas_operation trans,
    int64_t n, int64_t nrhs, const double *a, int64_t lda, int64_t stride_a, const int64_t *ipiv,
    int64_t stride_ipiv, double *b, int64_t ldb, int64_t stride_b, int64_t batch_count);

// Overwrites the n by nrhs B with the X that solves op(A) X = B, after getrf.
rsblas_status rsblas_cgetrs(rsblas_handle handle, rsblas_operation trans, int32_t n, int32_t nrhs,
    const rsblas_float_complex *a, int32_t lda, const int32_t *ipiv, rsblas_float_complex *b,
    int32_t ldb);

// `rsblas_cgetrs` on a batch given by arrays of pointers.
rsblas_status rsblas_cgetrs_batched(rsblas_handle handle, rsblas_operation trans, int32_t n,
    int32_t nrhs, const rsblas_float_complex *const *a, int32_t lda, const int32_t *ipiv,
    int64_t stride_ipiv, rsblas_float_complex *const *b, int32_t ldb, int32_t batch_count);

// `rsblas_cgetrs` on a batch given by strides.
rsblas_status rsblas_cgetrs_strided_batched(rsblas_handle handle, rsblas_operation trans, int32_t n,
    int32_t nrhs, const rsblas_float_complex *a, int32_t lda, int64_t stride_a, const int32_t *ipiv,
    int64_t stride_ipiv, rsblas_float_complex *b, int32_t ldb, int64_t stride_b,
    int32_t batch_count);

// Overwrites the n by nrhs B with the X that solves op(A) X = B, after getrf.
// Sizes and steps are 64-bit.
rsblas_status rsblas_cgetrs_64(rsblas_handle handle, rsblas_operation trans, int64_t n,
    int64_t nrhs, const rsblas_float_complex *a, int64_t lda, const int64_t *ipiv,
    rsblas_float_complex *b, int64_t ldb);

// `rsblas_cgetrs_64` on a batch given by arrays of pointers.
rsblas_status rsblas_cgetrs_batched_64(rsblas_handle handle, rsblas_operation trans, int64_t n,
    int64_t nrhs, const rsblas_float_complex *const *a, int64_t lda, const int64_t *ipiv,
    int64_t stride_ipiv, rsblas_float_complex *const *b, int64_t ldb, int64_t batch_count);

// `rsblas_cgetrs_64` on a batch given by strides.
rsblas_status rsblas_cgetrs_strided_batched_64(rsblas_handle handle, rsblas_operation trans,
    int64_t n, int64_t nrhs, const rsblas_float_complex *a, int64_t lda, int64_t stride_a,
    const int64_t *ipiv, int64_t stride_ipiv, rsblas_float_complex *b, int64_t ldb,
    int64_t stride_b, int64_t batch_count);

// Overwrites the n by nrhs B with the X that solves op(A) X = B, after getrf.
rsblas_status rsblas_zgetrs(rsblas_handle handle, rsblas_operation trans, int32_t n, int32_t nrhs,
    const rsblas_double_complex *a, int32_t lda, const int32_t *ipiv, rsblas_double_complex *b,
    int32_t ldb);

// `rsblas_zgetrs` on a batch given by arrays of pointers.
rsblas_status rsblas_zgetrs_batched(rsblas_handle handle, rsblas_operation trans, int32_t n,
    int32_t nrhs, const rsblas_double_complex *const *a, int32_t lda, const int32_t *ipiv,
    int64_t stride_ipiv, rsblas_double_complex *const *b, int32_t ldb, int32_t batch_count);

// `rsblas_zgetrs` on a batch given by strides.
rsblas_status rsblas_zgetrs_strided_batched(rsblas_handle handle, rsblas_operation trans, int32_t n,
    int32_t nrhs, const rsblas_double_complex *a, int32_t lda, int64_t stride_a,
    const int32_t *ipiv, int64_t stride_ipiv, rsblas_double_complex *b, int32_t ldb,
    int64_t stride_b, int32_t batch_count);

// Overwrites the n by nrhs B with the X that solves op(A) X = B, after getrf.
// Sizes and steps are 64-bit.
rsblas_status rsblas_zgetrs_64(rsblas_handle handle, rsblas_operation trans, int64_t n,
    int64_t nrhs, const rsblas_double_complex *a, int64_t lda, const int64_t *ipiv,
    rsblas_double_complex *b, int64_t ldb);

// `rsblas_zgetrs_64` on a batch given by arrays of pointers.
rsblas_status rsblas_zgetrs_batched_64(rsblas_handle handle, rsblas_operation trans, int64_t n,
    int64_t nrhs, const rsblas_double_complex *const *a, int64_t lda, const int64_t *ipiv,
    int64_t stride_ipiv, rsblas_double_complex *const *b, int64_t ldb, int64_t batch_count);

// `rsblas_zgetrs_64` on a batch given by strides.
rsblas_status rsblas_zgetrs_strided_batched_64(rsblas_handle handle, rsblas_operation trans,
    int64_t n, int64_t nrhs, const rsblas_double_complex *a, int64_t lda, int64_t stride_a,
    const int64_t *ipiv, int64_t stride_ipiv, rsblas_double_complex *b, int64_t ldb,
    int64_t stride_b, int64_t batch_count);

// As getrs, after getrf_npvt.
rsblas_status rsblas_sgetrs_npvt(rsblas_handle handle, rsblas_operation trans, int32_t n,
    int32_t nrhs, const float *a, int32_t lda, float *b, int32_t ldb);

// `rsblas_sgetrs_npvt` on a batch given by arrays of pointers.
rsblas_status rsblas_sgetrs_npvt_batched(rsblas_handle handle, rsblas_operation trans, int32_t n,
    int32_t nrhs, const float *const *a, int32_t lda, float *const *b, int32_t ldb,
    int32_t batch_count);

// `rsblas_sgetrs_npvt` on a batch given by strides.
rsblas_status rsblas_sgetrs_npvt_strided_batched(rsblas_handle handle, rsblas_operation trans,
    int32_t n, int32_t nrhs, const float *a, int32_t lda, int64_t stride_a, float *b, int32_t ldb,
    int64_t stride_b, int32_t batch_count);

// As getrs, after getrf_npvt.
// Sizes and steps are 64-bit.
rsblas_status rsblas_sgetrs_npvt_64(rsblas_handle handle, rsblas_operation trans, int64_t n,
    int64_t nrhs, const float *a, int64_t lda, float *b, int64_t ldb);

// `rsblas_sgetrs_npvt_64` on a batch given by arrays of pointers.
rsblas_status rsblas_sgetrs_npvt_batched_64(rsblas_handle handle, rsblas_operation trans, int64_t n,
    int64_t nrhs, const float *const *a, int64_t lda, float *const *b, int64_t ldb,
    int64_t batch_count);

// `rsblas_sgetrs_npvt_64` on a batch given by strides.
rsblas_status rsblas_sgetrs_npvt_strided_batched_64(rsblas_handle handle, rsblas_operation trans,
    int64_t n, int64_t nrhs, const float *a, int64_t lda, int64_t stride_a, float *b, int64_t ldb,
    int64_t stride_b, int64_t batch_count);

// As getrs, after getrf_npvt.
rsblas_status rsblas_dgetrs_npvt(rsblas_handle handle, rsblas_operation trans, int32_t n,
    int32_t nrhs, const double *a, int32_t lda, double *b, int32_t ldb);

// `rsblas_dgetrs_npvt` on a batch given by arrays of pointers.
rsblas_status rsblas_dgetrs_npvt_batched(rsblas_handle handle, rsblas_operation trans, int32_t n,
    int32_t nrhs, const double *const *a, int32_t lda, double *const *b, int32_t ldb,
    int32_t batch_count);

// `rsblas_dgetrs_npvt` on a batch given by strides.
rsblas_status rsblas_dgetrs_npvt_strided_batched(rsblas_handle handle, rsblas_operation trans,
    int32_t n, int32_t nrhs, const double *a, int32_t lda, int64_t stride_a, double *b, int32_t ldb,
    int64_t stride_b, int32_t batch_count);

// As getrs, after getrf_npvt.
// Sizes and steps are 64-bit.
rsblas_status rsblas_dgetrs_npvt_64(rsblas_handle handle, rsblas_operation trans, int64_t n,
    int64_t nrhs, const double *a, int64_t lda, double *b, int64_t ldb);

// `rsblas_dgetrs_npvt_64` on a batch given by arrays of pointers.
rsblas_status rsblas_dgetrs_npvt_batched_64(rsblas_handle handle, rsblas_operation trans, int64_t n,
    int64_t nrhs, const double *const *a, int64_t lda, double *const *b, int64_t ldb,
    int64_t batch_count);

// `rsblas_dgetrs_npvt_64` on a batch given by strides.
rsblas_status rsblas_dgetrs_npvt_strided_batched_64(rsblas_handle handle, rsblas_operation trans,
    int64_t n, int64_t nrhs, const double *a, int64_t lda, int64_t stride_a, double *b, int64_t ldb,
    int64_t stride_b, int64_t batch_count);

// As getrs, after getrf_npvt.
rsblas_status rsblas_cgetrs_npvt(rsblas_handle handle, rsblas_operation trans, int32_t n,
    int32_t nrhs, const rsblas_float_complex *a, int32_t lda, rsblas_float_complex *b, int32_t ldb);

// `rsblas_cgetrs_npvt` on a batch given by arrays of pointers.
rsblas_status rsblas_cgetrs_npvt_batched(rsblas_handle handle, rsblas_operation trans, int32_t n,
    int32_t nrhs, const rsblas_float_complex *const *a, int32_t lda, rsblas_float_complex *const *b,
    int32_t ldb, int32_t batch_count);

// `rsblas_cgetrs_npvt` on a batch given by strides.
rsblas_status rsblas_cgetrs_npvt_strided_batched(rsblas_handle handle, rsblas_operation trans,
    int32_t n, int32_t nrhs, const rsblas_float_complex *a, int32_t lda, int64_t stride_a,
    rsblas_float_complex *b, int32_t ldb, int64_t stride_b, int32_t batch_count);

// As getrs, after getrf_npvt.
// Sizes and steps are 64-bit.
rsblas_status rsblas_cgetrs_npvt_64(rsblas_handle handle, rsblas_operation trans, int64_t n,
    int64_t nrhs, const rsblas_float_complex *a, int64_t lda, rsblas_float_complex *b, int64_t ldb);

// `rsblas_cgetrs_npvt_64` on a batch given by arrays of pointers.
rsblas_status rsblas_cgetrs_npvt_batched_64(rsblas_handle handle, rsblas_operation trans, int64_t n,
    int64_t nrhs, const rsblas_float_complex *const *a, int64_t lda, rsblas_float_complex *const *b,
    int64_t ldb, int64_t batch_count);

// `rsblas_cgetrs_npvt_64` on a batch given by strides.
rsblas_status rsblas_cgetrs_npvt_strided_batched_64(rsblas_handle handle, rsblas_operation trans,
    int64_t n, int64_t nrhs, const rsblas_float_complex *a, int64_t lda, int64_t stride_a,
    rsblas_float_complex *b, int64_t ldb, int64_t stride_b, int64_t batch_count);

// As getrs, after getrf_npvt.
rsblas_status rsblas_zgetrs_npvt(rsblas_handle handle, rsblas_operation trans, int32_t n,
    int32_t nrhs, const rsblas_double_complex *a, int32_t lda, rsblas_double_complex *b,
    int32_t ldb);

// `rsblas_zgetrs_npvt` on a batch given by arrays of pointers.
rsblas_status rsblas_zgetrs_npvt_batched(rsblas_handle handle, rsblas_operation trans, int32_t n,
    int32_t nrhs, const rsblas_double_complex *const *a, int32_t lda,
    rsblas_double_complex *const *b, int32_t ldb, int32_t batch_count);

// `rsblas_zgetrs_npvt` on a batch given by strides.
rsblas_status rsblas_zgetrs_npvt_strided_batched(rsblas_handle handle, rsblas_operation trans,
    int32_t n, int32_t nrhs, const rsblas_double_complex *a, int32_t lda, int64_t stride_a,
    rsblas_double_complex *b, int32_t ldb, int64_t stride_b, int32_t batch_count);

// As getrs, after getrf_npvt.
// Sizes and steps are 64-bit.
rsblas_status rsblas_zgetrs_npvt_64(rsblas_handle handle, rsblas_operation trans, int64_t n,
    int64_t nrhs, const rsblas_double_complex *a, int64_t lda, rsblas_double_complex *b,
    int64_t ldb);

// `rsblas_zgetrs_npvt_64` on a batch given by arrays of pointers.
rsblas_status rsblas_zgetrs_npvt_batched_64(rsblas_handle handle, rsblas_operation trans, int64_t n,
    int64_t nrhs, const rsblas_double_complex *const *a, int64_t lda,
    rsblas_double_complex *const *b, int64_t ldb, int64_t batch_count);

// `rsblas_zgetrs_npvt_64` on a batch given by strides.
rsblas_status rsblas_zgetrs_npvt_strided_batched_64(rsblas_handle handle, rsblas_operation trans,
    int64_t n, int64_t nrhs, const rsblas_double_complex *a, int64_t lda, int64_t stride_a,
    rsblas_double_complex *b, int64_t ldb, int64_t stride_b, int64_t batch_count);

// Overwrites the factors from getrf with the inverse of their product. info takes the first zero on
// U's diagonal, counted from 1, or 0.
rsblas_status rsblas_sgetri(rsblas_handle handle, int32_t n, float *a, int32_t lda,
    const int32_t *ipiv, int32_t *info);

// `rsblas_sgetri` on a batch given by arrays of pointers.
rsblas_status rsblas_sgetri_batched(rsblas_handle handle, int32_t n, float *const *a, int32_t lda,
    const int32_t *ipiv, int64_t stride_ipiv, int32_t *info, int32_t batch_count);

// `rsblas_sgetri` on a batch given by strides.
rsblas_status rsblas_sgetri_strided_batched(rsblas_handle handle, int32_t n, float *a, int32_t lda,
    int64_t stride_a, const int32_t *ipiv, int64_t stride_ipiv, int32_t *info, int32_t batch_count);

// Overwrites the factors from getrf with the inverse of their product. info takes the first zero on
// U's diagonal, counted from 1, or 0.
// Sizes and steps are 64-bit.
rsblas_status rsblas_sgetri_64(rsblas_handle handle, int64_t n, float *a, int64_t lda,
    const int64_t *ipiv, int64_t *info);

// `rsblas_sgetri_64` on a batch given by arrays of pointers.
rsblas_status rsblas_sgetri_batched_64(rsblas_handle handle, int64_t n, float *const *a,
    int64_t lda, const int64_t *ipiv, int64_t stride_ipiv, int64_t *info, int64_t batch_count);

// `rsblas_sgetri_64` on a batch given by strides.
rsblas_status rsblas_sgetri_strided_batched_64(rsblas_handle handle, int64_t n, float *a,
    int64_t lda, int64_t stride_a, const int64_t *ipiv, int64_t stride_ipiv, int64_t *info,
    int64_t batch_count);

// Overwrites the factors from getrf with the inverse of their product. info takes the first zero on
// U's diagonal, counted from 1, or 0.
rsblas_status rsblas_dgetri(rsblas_handle handle, int32_t n, double *a, int32_t lda,
    const int32_t *ipiv, int32_t *info);

// `rsblas_dgetri` on a batch given by arrays of pointers.
rsblas_status rsblas_dgetri_batched(rsblas_handle handle, int32_t n, double *const *a, int32_t lda,
    const int32_t *ipiv, int64_t stride_ipiv, int32_t *info, int32_t batch_count);

// `rsblas_dgetri` on a batch given by strides.
rsblas_status rsblas_dgetri_strided_batched(rsblas_handle handle, int32_t n, double *a, int32_t lda,
    int64_t stride_a, const int32_t *ipiv, int64_t stride_ipiv, int32_t *info, int32_t batch_count);

// Overwrites the factors from getrf with the inverse of their product. info takes the first zero on
// U's diagonal, counted from 1, or 0.
// Sizes and steps are 64-bit.
rsblas_status rsblas_dgetri_64(rsblas_handle handle, int64_t n, double *a, int64_t lda,
    const int64_t *ipiv, int64_t *info);

// `rsblas_dgetri_64` on a batch given by arrays of pointers.
rsblas_status rsblas_dgetri_batched_64(rsblas_handle handle, int64_t n, double *const *a,
    int64_t lda, const int64_t *ipiv, int64_t stride_ipiv, int64_t *info, int64_t batch_count);

// `rsblas_dgetri_64` on a batch given by strides.
rsblas_status rsblas_dgetri_strided_batched_64(rsblas_handle handle, int64_t n, double *a,
    int64_t lda, int64_t stride_a, const int64_t *ipiv, int64_t stride_ipiv, int64_t *info,
    int64_t batch_count);

// Overwrites the factors from getrf with the inverse of their product. info takes the first zero on
// U's diagonal, counted from 1, or 0.
rsblas_status rsblas_cgetri(rsblas_handle handle, int32_t n, rsblas_float_complex *a, int32_t lda,
    const int32_t *ipiv, int32_t *info);

// `rsblas_cgetri` on a batch given by arrays of pointers.
rsblas_status rsblas_cgetri_batched(rsblas_handle handle, int32_t n, rsblas_float_complex *const *a,
    int32_t lda, const int32_t *ipiv, int64_t stride_ipiv, int32_t *info, int32_t batch_count);

// `rsblas_cgetri` on a batch given by strides.
rsblas_status rsblas_cgetri_strided_batched(rsblas_handle handle, int32_t n,
    rsblas_float_complex *a, int32_t lda, int64_t stride_a, const int32_t *ipiv,
    int64_t stride_ipiv, int32_t *info, int32_t batch_count);

// Overwrites the factors from getrf with the inverse of their product. info takes the first zero on
// U's diagonal, counted from 1, or 0.
// Sizes and steps are 64-bit.
rsblas_status rsblas_cgetri_64(rsblas_handle handle, int64_t n, rsblas_float_complex *a,
    int64_t lda, const int64_t *ipiv, int64_t *info);

// `rsblas_cgetri_64` on a batch given by arrays of pointers.
rsblas_status rsblas_cgetri_batched_64(rsblas_handle handle, int64_t n,
    rsblas_float_complex *const *a, int64_t lda, const int64_t *ipiv, int64_t stride_ipiv,
    int64_t *info, int64_t batch_count);

// `rsblas_cgetri_64` on a batch given by strides.
rsblas_status rsblas_cgetri_strided_batched_64(rsblas_handle handle, int64_t n,
    rsblas_float_complex *a, int64_t lda, int64_t stride_a, const int64_t *ipiv,
    int64_t stride_ipiv, int64_t *info, int64_t batch_count);

// Overwrites the factors from getrf with the inverse of their product. info takes the first zero on
// U's diagonal, counted from 1, or 0.
rsblas_status rsblas_zgetri(rsblas_handle handle, int32_t n, rsblas_double_complex *a, int32_t lda,
    const int32_t *ipiv, int32_t *info);

// `rsblas_zgetri` on a batch given by arrays of pointers.
rsblas_status rsblas_zgetri_batched(rsblas_handle handle, int32_t n,
    rsblas_double_complex *const *a, int32_t lda, const int32_t *ipiv, int64_t stride_ipiv,
    int32_t *info, int32_t batch_count);

// `rsblas_zgetri` on a batch given by strides.
rsblas_status rsblas_zgetri_strided_batched(rsblas_handle handle, int32_t n,
    rsblas_double_complex *a, int32_t lda, int64_t stride_a, const int32_t *ipiv,
    int64_t stride_ipiv, int32_t *info, int32_t batch_count);

// Overwrites the factors from getrf with the inverse of their product. info takes the first zero on
// U's diagonal, counted from 1, or 0.
// Sizes and steps are 64-bit.
rsblas_status rsblas_zgetri_64(rsblas_handle handle, int64_t n, rsblas_double_complex *a,
    int64_t lda, const int64_t *ipiv, int64_t *info);

// `rsblas_zgetri_64` on a batch given by arrays of pointers.
rsblas_status rsblas_zgetri_batched_64(rsblas_handle handle, int64_t n,
    rsblas_double_complex *const *a, int64_t lda, const int64_t *ipiv, int64_t stride_ipiv,
    int64_t *info, int64_t batch_count);

// `rsblas_zgetri_64` on a batch given by strides.
rsblas_status rsblas_zgetri_strided_batched_64(rsblas_handle handle, int64_t n,
    rsblas_double_complex *a, int64_t lda, int64_t stride_a, const int64_t *ipiv,
    int64_t stride_ipiv, int64_t *info, int64_t batch_count);

// As getri, after getrf_npvt.
rsblas_status rsblas_sgetri_npvt(rsblas_handle handle, int32_t n, float *a, int32_t lda,
    int32_t *info);

// `rsblas_sgetri_npvt` on a batch given by arrays of pointers.
rsblas_status rsblas_sgetri_npvt_batched(rsblas_handle handle, int32_t n, float *const *a,
    int32_t lda, int32_t *info, int32_t batch_count);

// `rsblas_sgetri_npvt` on a batch given by strides.
rsblas_status rsblas_sgetri_npvt_strided_batched(rsblas_handle handle, int32_t n, float *a,
    int32_t lda, int64_t stride_a, int32_t *info, int32_t batch_count);

// As getri, after getrf_npvt.
// Sizes and steps are 64-bit.
rsblas_status rsblas_sgetri_npvt_64(rsblas_handle handle, int64_t n, float *a, int64_t lda,
    int64_t *info);

// `rsblas_sgetri_npvt_64` on a batch given by arrays of pointers.
rsblas_status rsblas_sgetri_npvt_batched_64(rsblas_handle handle, int64_t n, float *const *a,
    int64_t lda, int64_t *info, int64_t batch_count);

// `rsblas_sgetri_npvt_64` on a batch given by strides.
rsblas_status rsblas_sgetri_npvt_strided_batched_64(rsblas_handle handle, int64_t n, float *a,
    int64_t lda, int64_t stride_a, int64_t *info, int64_t batch_count);

// As getri, after getrf_npvt.
rsblas_status rsblas_dgetri_npvt(rsblas_handle handle, int32_t n, double *a, int32_t lda,
    int32_t *info);

// `rsblas_dgetri_npvt` on a batch given by arrays of pointers.
rsblas_status rsblas_dgetri_npvt_batched(rsblas_handle handle, int32_t n, double *const *a,
    int32_t lda, int32_t *info, int32_t batch_count);

// `rsblas_dgetri_npvt` on a batch given by strides.
rsblas_status rsblas_dgetri_npvt_strided_batched(rsblas_handle handle, int32_t n, double *a,
    int32_t lda, int64_t stride_a, int32_t *info, int32_t batch_count);

// As getri, after getrf_npvt.
// Sizes and steps are 64-bit.
rsblas_status rsblas_dgetri_npvt_64(rsblas_handle handle, int64_t n, double *a, int64_t lda,
    int64_t *info);

// `rsblas_dgetri_npvt_64` on a batch given by arrays of pointers.
rsblas_status rsblas_dgetri_npvt_batched_64(rsblas_handle handle, int64_t n, double *const *a,
    int64_t lda, int64_t *info, int64_t batch_count);

// `rsblas_dgetri_npvt_64` on a batch given by strides.
rsblas_status rsblas_dgetri_npvt_strided_batched_64(rsblas_handle handle, int64_t n, double *a,
    int64_t lda, int64_t stride_a, int64_t *info, int64_t batch_count);

// As getri, after getrf_npvt.
rsblas_status rsblas_cgetri_npvt(rsblas_handle handle, int32_t n, rsblas_float_complex *a,
    int32_t lda, int32_t *info);

// `rsblas_cgetri_npvt` on a batch given by arrays of pointers.
rsblas_status rsblas_cgetri_npvt_batched(rsblas_handle handle, int32_t n,
    rsblas_float_complex *const *a, int32_t lda, int32_t *info, int32_t batch_count);

// `rsblas_cgetri_npvt` on a batch given by strides.
rsblas_status rsblas_cgetri_npvt_strided_batched(rsblas_handle handle, int32_t n,
    rsblas_float_complex *a, int32_t lda, int64_t stride_a, int32_t *info, int32_t batch_count);

// As getri, after getrf_npvt.
// Sizes and steps are 64-bit.
rsblas_status rsblas_cgetri_npvt_64(rsblas_handle handle, int64_t n, rsblas_float_complex *a,
    int64_t lda, int64_t *info);

// `rsblas_cgetri_npvt_64` on a batch given by arrays of pointers.
rsblas_status rsblas_cgetri_npvt_batched_64(rsblas_handle handle, int64_t n,
    rsblas_float_complex *const *a, int64_t lda, int64_t *info, int64_t batch_count);

// `rsblas_cgetri_npvt_64` on a batch given by strides.
rsblas_status rsblas_cgetri_npvt_strided_batched_64(rsblas_handle handle, int64_t n,
    rsblas_float_complex *a, int64_t lda, int64_t stride_a, int64_t *info, int64_t batch_count);

// As getri, after getrf_npvt.
rsblas_status rsblas_zgetri_npvt(rsblas_handle handle, int32_t n, rsblas_double_complex *a,
    int32_t lda, int32_t *info);

// `rsblas_zgetri_npvt` on a batch given by arrays of pointers.
rsblas_status rsblas_zgetri_npvt_batched(rsblas_handle handle, int32_t n,
    rsblas_double_complex *const *a, int32_t lda, int32_t *info, int32_t batch_count);

// `rsblas_zgetri_npvt` on a batch given by strides.
rsblas_status rsblas_zgetri_npvt_strided_batched(rsblas_handle handle, int32_t n,
    rsblas_double_complex *a, int32_t lda, int64_t stride_a, int32_t *info, int32_t batch_count);

// As getri, after getrf_npvt.
// Sizes and steps are 64-bit.
rsblas_status rsblas_zgetri_npvt_64(rsblas_handle handle, int64_t n, rsblas_double_complex *a,
    int64_t lda, int64_t *info);

// `rsblas_zgetri_npvt_64` on a batch given by arrays of pointers.
rsblas_status rsblas_zgetri_npvt_batched_64(rsblas_handle handle, int64_t n,
    rsblas_double_complex *const *a, int64_t lda, int64_t *info, int64_t batch_count);

// `rsblas_zgetri_npvt_64` on a batch given by strides.
rsblas_status rsblas_zgetri_npvt_strided_batched_64(rsblas_handle handle, int64_t n,
    rsblas_double_complex *a, int64_t lda, int64_t stride_a, int64_t *info, int64_t batch_count);

// As getri, with the inverse in C.
rsblas_status rsblas_sgetri_outofplace(rsblas_handle handle, int32_t n, const float *a, int32_t lda,
    const int32_t *ipiv, float *c, int32_t ldc, int32_t *info);

// `rsblas_sgetri_outofplace` on a batch given by arrays of pointers.
rsblas_status rsblas_sgetri_outofplace_batched(rsblas_handle handle, int32_t n,
    const float *const *a, int32_t lda, const int32_t *ipiv, int64_t stride_ipiv, float *const *c,
    int32_t ldc, int32_t *info, int32_t batch_count);

// `rsblas_sgetri_outofplace` on a batch given by strides.
rsblas_status rsblas_sgetri_outofplace_strided_batched(rsblas_handle handle, int32_t n,
    const float *a, int32_t lda, int64_t stride_a, const int32_t *ipiv, int64_t stride_ipiv,
    float *c, int32_t ldc, int64_t stride_c, int32_t *info, int32_t batch_count);

// As getri, with the inverse in C.
// Sizes and steps are 64-bit.
rsblas_status rsblas_sgetri_outofplace_64(rsblas_handle handle, int64_t n, const float *a,
    int64_t lda, const int64_t *ipiv, float *c, int64_t ldc, int64_t *info);

// `rsblas_sgetri_outofplace_64` on a batch given by arrays of pointers.
rsblas_status rsblas_sgetri_outofplace_batched_64(rsblas_handle handle, int64_t n,
    const float *const *a, int64_t lda, const int64_t *ipiv, int64_t stride_ipiv, float *const *c,
    int64_t ldc, int64_t *info, int64_t batch_count);

// `rsblas_sgetri_outofplace_64` on a batch given by strides.
rsblas_status rsblas_sgetri_outofplace_strided_batched_64(rsblas_handle handle, int64_t n,
    const float *a, int64_t lda, int64_t stride_a, const int64_t *ipiv, int64_t stride_ipiv,
    float *c, int64_t ldc, int64_t stride_c, int64_t *info, int64_t batch_count);

// As getri, with the inverse in C.
rsblas_status rsblas_dgetri_outofplace(rsblas_handle handle, int32_t n, const double *a,
    int32_t lda, const int32_t *ipiv, double *c, int32_t ldc, int32_t *info);

// `rsblas_dgetri_outofplace` on a batch given by arrays of pointers.
rsblas_status rsblas_dgetri_outofplace_batched(rsblas_handle handle, int32_t n,
    const double *const *a, int32_t lda, const int32_t *ipiv, int64_t stride_ipiv, double *const *c,
    int32_t ldc, int32_t *info, int32_t batch_count);

// `rsblas_dgetri_outofplace` on a batch given by strides.
rsblas_status rsblas_dgetri_outofplace_strided_batched(rsblas_handle handle, int32_t n,
    const double *a, int32_t lda, int64_t stride_a, const int32_t *ipiv, int64_t stride_ipiv,
    double *c, int32_t ldc, int64_t stride_c, int32_t *info, int32_t batch_count);

// As getri, with the inverse in C.
// Sizes and steps are 64-bit.
rsblas_status rsblas_dgetri_outofplace_64(rsblas_handle handle, int64_t n, const double *a,
    int64_t lda, const int64_t *ipiv, double *c, int64_t ldc, int64_t *info);

// `rsblas_dgetri_outofplace_64` on a batch given by arrays of pointers.
rsblas_status rsblas_dgetri_outofplace_batched_64(rsblas_handle handle, int64_t n,
    const double *const *a, int64_t lda, const int64_t *ipiv, int64_t stride_ipiv, double *const *c,
    int64_t ldc, int64_t *info, int64_t batch_count);

// `rsblas_dgetri_outofplace_64` on a batch given by strides.
rsblas_status rsblas_dgetri_outofplace_strided_batched_64(rsblas_handle handle, int64_t n,
    const double *a, int64_t lda, int64_t stride_a, const int64_t *ipiv, int64_t stride_ipiv,
    double *c, int64_t ldc, int64_t stride_c, int64_t *info, int64_t batch_count);

// As getri, with the inverse in C.
rsblas_status rsblas_cgetri_outofplace(rsblas_handle handle, int32_t n,
    const rsblas_float_complex *a, int32_t lda, const int32_t *ipiv, rsblas_float_complex *c,
    int32_t ldc, int32_t *info);

// `rsblas_cgetri_outofplace` on a batch given by arrays of pointers.
rsblas_status rsblas_cgetri_outofplace_batched(rsblas_handle handle, int32_t n,
    const rsblas_float_complex *const *a, int32_t lda, const int32_t *ipiv, int64_t stride_ipiv,
    rsblas_float_complex *const *c, int32_t ldc, int32_t *info, int32_t batch_count);

// `rsblas_cgetri_outofplace` on a batch given by strides.
rsblas_status rsblas_cgetri_outofplace_strided_batched(rsblas_handle handle, int32_t n,
    const rsblas_float_complex *a, int32_t lda, int64_t stride_a, const int32_t *ipiv,
    int64_t stride_ipiv, rsblas_float_complex *c, int32_t ldc, int64_t stride_c, int32_t *info,
    int32_t batch_count);

// As getri, with the inverse in C.
// Sizes and steps are 64-bit.
rsblas_status rsblas_cgetri_outofplace_64(rsblas_handle handle, int64_t n,
    const rsblas_float_complex *a, int64_t lda, const int64_t *ipiv, rsblas_float_complex *c,
    int64_t ldc, int64_t *info);

// `rsblas_cgetri_outofplace_64` on a batch given by arrays of pointers.
rsblas_status rsblas_cgetri_outofplace_batched_64(rsblas_handle handle, int64_t n,
    const rsblas_float_complex *const *a, int64_t lda, const int64_t *ipiv, int64_t stride_ipiv,
    rsblas_float_complex *const *c, int64_t ldc, int64_t *info, int64_t batch_count);

// `rsblas_cgetri_outofplace_64` on a batch given by strides.
rsblas_status rsblas_cgetri_outofplace_strided_batched_64(rsblas_handle handle, int64_t n,
    const rsblas_float_complex *a, int64_t lda, int64_t stride_a, const int64_t *ipiv,
    int64_t stride_ipiv, rsblas_float_complex *c, int64_t ldc, int64_t stride_c, int64_t *info,
    int64_t batch_count);

// As getri, with the inverse in C.
rsblas_status rsblas_zgetri_outofplace(rsblas_handle handle, int32_t n,
    const rsblas_double_complex *a, int32_t lda, const int32_t *ipiv, rsblas_double_complex *c,
    int32_t ldc, int32_t *info);

// `rsblas_zgetri_outofplace` on a batch given by arrays of pointers.
rsblas_status rsblas_zgetri_outofplace_batched(rsblas_handle handle, int32_t n,
    const rsblas_double_complex *const *a, int32_t lda, const int32_t *ipiv, int64_t stride_ipiv,
    rsblas_double_complex *const *c, int32_t ldc, int32_t *info, int32_t batch_count);

// `rsblas_zgetri_outofplace` on a batch given by strides.
rsblas_status rsblas_zgetri_outofplace_strided_batched(rsblas_handle handle, int32_t n,
    const rsblas_double_complex *a, int32_t lda, int64_t stride_a, const int32_t *ipiv,
    int64_t stride_ipiv, rsblas_double_complex *c, int32_t ldc, int64_t stride_c, int32_t *info,
    int32_t batch_count);

// As getri, with the inverse in C.
// Sizes and steps are 64-bit.
rsblas_status rsblas_zgetri_outofplace_64(rsblas_handle handle, int64_t n,
    const rsblas_double_complex *a, int64_t lda, const int64_t *ipiv, rsblas_double_complex *c,
    int64_t ldc, int64_t *info);

// `rsblas_zgetri_outofplace_64` on a batch given by arrays of pointers.
rsblas_status rsblas_zgetri_outofplace_batched_64(rsblas_handle handle, int64_t n,
    const rsblas_double_complex *const *a, int64_t lda, const int64_t *ipiv, int64_t stride_ipiv,
    rsblas_double_complex *const *c, int64_t ldc, int64_t *info, int64_t batch_count);

// `rsblas_zgetri_outofplace_64` on a batch given by strides.
rsblas_status rsblas_zgetri_outofplace_strided_batched_64(rsblas_handle handle, int64_t n,
    const rsblas_double_complex *a, int64_t lda, int64_t stride_a, const int64_t *ipiv,
    int64_t stride_ipiv, rsblas_double_complex *c, int64_t ldc, int64_t stride_c, int64_t *info,
    int64_t batch_count);

// As getri_npvt, with the inverse in C.
rsblas_status rsblas_sgetri_npvt_outofplace(rsblas_handle handle, int32_t n, const float *a,
    int32_t lda, float *c, int32_t ldc, int32_t *info);

// `rsblas_sgetri_npvt_outofplace` on a batch given by arrays of pointers.
rsblas_status rsblas_sgetri_npvt_outofplace_batched(rsblas_handle handle, int32_t n,
    const float *const *a, int32_t lda, float *const *c, int32_t ldc, int32_t *info,
    int32_t batch_count);

// `rsblas_sgetri_npvt_outofplace` on a batch given by strides.
rsblas_status rsblas_sgetri_npvt_outofplace_strided_batched(rsblas_handle handle, int32_t n,
    const float *a, int32_t lda, int64_t stride_a, float *c, int32_t ldc, int64_t stride_c,
    int32_t *info, int32_t batch_count);

// As getri_npvt, with the inverse in C.
// Sizes and steps are 64-bit.
rsblas_status rsblas_sgetri_npvt_outofplace_64(rsblas_handle handle, int64_t n, const float *a,
    int64_t lda, float *c, int64_t ldc, int64_t *info);

// `rsblas_sgetri_npvt_outofplace_64` on a batch given by arrays of pointers.
rsblas_status rsblas_sgetri_npvt_outofplace_batched_64(rsblas_handle handle, int64_t n,
    const float *const *a, int64_t lda, float *const *c, int64_t ldc, int64_t *info,
    int64_t batch_count);

// `rsblas_sgetri_npvt_outofplace_64` on a batch given by strides.
rsblas_status rsblas_sgetri_npvt_outofplace_strided_batched_64(rsblas_handle handle, int64_t n,
    const float *a, int64_t lda, int64_t stride_a, float *c, int64_t ldc, int64_t stride_c,
    int64_t *info, int64_t batch_count);

// As getri_npvt, with the inverse in C.
rsblas_status rsblas_dgetri_npvt_outofplace(rsblas_handle handle, int32_t n, const double *a,
    int32_t lda, double *c, int32_t ldc, int32_t *info);

// `rsblas_dgetri_npvt_outofplace` on a batch given by arrays of pointers.
rsblas_status rsblas_dgetri_npvt_outofplace_batched(rsblas_handle handle, int32_t n,
    const double *const *a, int32_t lda, double *const *c, int32_t ldc, int32_t *info,
    int32_t batch_count);

// `rsblas_dgetri_npvt_outofplace` on a batch given by strides.
rsblas_status rsblas_dgetri_npvt_outofplace_strided_batched(rsblas_handle handle, int32_t n,
    const double *a, int32_t lda, int64_t stride_a, double *c, int32_t ldc, int64_t stride_c,
    int32_t *info, int32_t batch_count);

// As getri_npvt, with the inverse in C.
// Sizes and steps are 64-bit.
rsblas_status rsblas_dgetri_npvt_outofplace_64(rsblas_handle handle, int64_t n, const double *a,
    int64_t lda, double *c, int64_t ldc, int64_t *info);

// `rsblas_dgetri_npvt_outofplace_64` on a batch given by arrays of pointers.
rsblas_status rsblas_dgetri_npvt_outofplace_batched_64(rsblas_handle handle, int64_t n,
    const double *const *a, int64_t lda, double *const *c, int64_t ldc, int64_t *info,
    int64_t batch_count);

// `rsblas_dgetri_npvt_outofplace_64` on a batch given by strides.
rsblas_status rsblas_dgetri_npvt_outofplace_strided_batched_64(rsblas_handle handle, int64_t n,
    const double *a, int64_t lda, int64_t stride_a, double *c, int64_t ldc, int64_t stride_c,
    int64_t *info, int64_t batch_count);

// As getri_npvt, with the inverse in C.
rsblas_status rsblas_cgetri_npvt_outofplace(rsblas_handle handle, int32_t n,
    const rsblas_float_complex *a, int32_t lda, rsblas_float_complex *c, int32_t ldc,
    int32_t *info);

// `rsblas_cgetri_npvt_outofplace` on a batch given by arrays of pointers.
rsblas_status rsblas_cgetri_npvt_outofplace_batched(rsblas_handle handle, int32_t n,
    const rsblas_float_complex *const *a, int32_t lda, rsblas_float_complex *const *c, int32_t ldc,
    int32_t *info, int32_t batch_count);

// `rsblas_cgetri_npvt_outofplace` on a batch given by strides.
rsblas_status rsblas_cgetri_npvt_outofplace_strided_batched(rsblas_handle handle, int32_t n,
    const rsblas_float_complex *a, int32_t lda, int64_t stride_a, rsblas_float_complex *c,
    int32_t ldc, int64_t stride_c, int32_t *info, int32_t batch_count);

// As getri_npvt, with the inverse in C.
// Sizes and steps are 64-bit.
rsblas_status rsblas_cgetri_npvt_outofplace_64(rsblas_handle handle, int64_t n,
    const rsblas_float_complex *a, int64_t lda, rsblas_float_complex *c, int64_t ldc,
    int64_t *info);

// `rsblas_cgetri_npvt_outofplace_64` on a batch given by arrays of pointers.
rsblas_status rsblas_cgetri_npvt_outofplace_batched_64(rsblas_handle handle, int64_t n,
    const rsblas_float_complex *const *a, int64_t lda, rsblas_float_complex *const *c, int64_t ldc,
    int64_t *info, int64_t batch_count);

// `rsblas_cgetri_npvt_outofplace_64` on a batch given by strides.
rsblas_status rsblas_cgetri_npvt_outofplace_strided_batched_64(rsblas_handle handle, int64_t n,
    const rsblas_float_complex *a, int64_t lda, int64_t stride_a, rsblas_float_complex *c,
    int64_t ldc, int64_t stride_c, int64_t *info, int64_t batch_count);

// As getri_npvt, with the inverse in C.
rsblas_status rsblas_zgetri_npvt_outofplace(rsblas_handle handle, int32_t n,
    const rsblas_double_complex *a, int32_t lda, rsblas_double_complex *c, int32_t ldc,
    int32_t *info);

// `rsblas_zgetri_npvt_outofplace` on a batch given by arrays of pointers.
rsblas_status rsblas_zgetri_npvt_outofplace_batched(rsblas_handle handle, int32_t n,
    const rsblas_double_complex *const *a, int32_t lda, rsblas_double_complex *const *c,
    int32_t ldc, int32_t *info, int32_t batch_count);

// `rsblas_zgetri_npvt_outofplace` on a batch given by strides.
rsblas_status rsblas_zgetri_npvt_outofplace_strided_batched(rsblas_handle handle, int32_t n,
    const rsblas_double_complex *a, int32_t lda, int64_t stride_a, rsblas_double_complex *c,
    int32_t ldc, int64_t stride_c, int32_t *info, int32_t batch_count);

// As getri_npvt, with the inverse in C.
// Sizes and steps are 64-bit.
rsblas_status rsblas_zgetri_npvt_outofplace_64(rsblas_handle handle, int64_t n,
    const rsblas_double_complex *a, int64_t lda, rsblas_double_complex *c, int64_t ldc,
    int64_t *info);

// `rsblas_zgetri_npvt_outofplace_64` on a batch given by arrays of pointers.
rsblas_status rsblas_zgetri_npvt_outofplace_batched_64(rsblas_handle handle, int64_t n,
    const rsblas_double_complex *const *a, int64_t lda, rsblas_double_complex *const *c,
    int64_t ldc, int64_t *info, int64_t batch_count);

// `rsblas_zgetri_npvt_outofplace_64` on a batch given by strides.
rsblas_status rsblas_zgetri_npvt_outofplace_strided_batched_64(rsblas_handle handle, int64_t n,
    const rsblas_double_complex *a, int64_t lda, int64_t stride_a, rsblas_double_complex *c,
    int64_t ldc, int64_t stride_c, int64_t *info, int64_t batch_count);

// A = L L^H or U^H U in place, in one triangle of a Hermitian A. info takes the order of the first
// leading minor that is not positive definite, or 0.
rsblas_status rsblas_spotrf(rsblas_handle handle, rsblas_fill uplo, int32_t n, float *a,
    int32_t lda, int32_t *info);

// `rsblas_spotrf` on a batch given by arrays of pointers.
rsblas_status rsblas_spotrf_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    float *const *a, int32_t lda, int32_t *info, int32_t batch_count);

// `rsblas_spotrf` on a batch given by strides.
rsblas_status rsblas_spotrf_strided_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    float *a, int32_t lda, int64_t stride_a, int32_t *info, int32_t batch_count);

// A = L L^H or U^H U in place, in one triangle of a Hermitian A. info takes the order of the first
// leading minor that is not positive definite, or 0.
// Sizes and steps are 64-bit.
rsblas_status rsblas_spotrf_64(rsblas_handle handle, rsblas_fill uplo, int64_t n, float *a,
    int64_t lda, int64_t *info);

// `rsblas_spotrf_64` on a batch given by arrays of pointers.
rsblas_status rsblas_spotrf_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    float *const *a, int64_t lda, int64_t *info, int64_t batch_count);

// `rsblas_spotrf_64` on a batch given by strides.
rsblas_status rsblas_spotrf_strided_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    float *a, int64_t lda, int64_t stride_a, int64_t *info, int64_t batch_count);

// A = L L^H or U^H U in place, in one triangle of a Hermitian A. info takes the order of the first
// leading minor that is not positive definite, or 0.
rsblas_status rsblas_dpotrf(rsblas_handle handle, rsblas_fill uplo, int32_t n, double *a,
    int32_t lda, int32_t *info);

// `rsblas_dpotrf` on a batch given by arrays of pointers.
rsblas_status rsblas_dpotrf_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    double *const *a, int32_t lda, int32_t *info, int32_t batch_count);

// `rsblas_dpotrf` on a batch given by strides.
rsblas_status rsblas_dpotrf_strided_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    double *a, int32_t lda, int64_t stride_a, int32_t *info, int32_t batch_count);

// A = L L^H or U^H U in place, in one triangle of a Hermitian A. info takes the order of the first
// leading minor that is not positive definite, or 0.
// Sizes and steps are 64-bit.
rsblas_status rsblas_dpotrf_64(rsblas_handle handle, rsblas_fill uplo, int64_t n, double *a,
    int64_t lda, int64_t *info);

// `rsblas_dpotrf_64` on a batch given by arrays of pointers.
rsblas_status rsblas_dpotrf_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    double *const *a, int64_t lda, int64_t *info, int64_t batch_count);

// `rsblas_dpotrf_64` on a batch given by strides.
rsblas_status rsblas_dpotrf_strided_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    double *a, int64_t lda, int64_t stride_a, int64_t *info, int64_t batch_count);

// A = L L^H or U^H U in place, in one triangle of a Hermitian A. info takes the order of the first
// leading minor that is not positive definite, or 0.
rsblas_status rsblas_cpotrf(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    rsblas_float_complex *a, int32_t lda, int32_t *info);

// `rsblas_cpotrf` on a batch given by arrays of pointers.
rsblas_status rsblas_cpotrf_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    rsblas_float_complex *const *a, int32_t lda, int32_t *info, int32_t batch_count);

// `rsblas_cpotrf` on a batch given by strides.
rsblas_status rsblas_cpotrf_strided_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    rsblas_float_complex *a, int32_t lda, int64_t stride_a, int32_t *info, int32_t batch_count);

// A = L L^H or U^H U in place, in one triangle of a Hermitian A. info takes the order of the first
// leading minor that is not positive definite, or 0.
// Sizes and steps are 64-bit.
rsblas_status rsblas_cpotrf_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    rsblas_float_complex *a, int64_t lda, int64_t *info);

// `rsblas_cpotrf_64` on a batch given by arrays of pointers.
rsblas_status rsblas_cpotrf_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    rsblas_float_complex *const *a, int64_t lda, int64_t *info, int64_t batch_count);

// `rsblas_cpotrf_64` on a batch given by strides.
rsblas_status rsblas_cpotrf_strided_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    rsblas_float_complex *a, int64_t lda, int64_t stride_a, int64_t *info, int64_t batch_count);

// A = L L^H or U^H U in place, in one triangle of a Hermitian A. info takes the order of the first
// leading minor that is not positive definite, or 0.
rsblas_status rsblas_zpotrf(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    rsblas_double_complex *a, int32_t lda, int32_t *info);

// `rsblas_zpotrf` on a batch given by arrays of pointers.
rsblas_status rsblas_zpotrf_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    rsblas_double_complex *const *a, int32_t lda, int32_t *info, int32_t batch_count);

// `rsblas_zpotrf` on a batch given by strides.
rsblas_status rsblas_zpotrf_strided_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    rsblas_double_complex *a, int32_t lda, int64_t stride_a, int32_t *info, int32_t batch_count);

// A = L L^H or U^H U in place, in one triangle of a Hermitian A. info takes the order of the first
// leading minor that is not positive definite, or 0.
// Sizes and steps are 64-bit.
rsblas_status rsblas_zpotrf_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    rsblas_double_complex *a, int64_t lda, int64_t *info);

// `rsblas_zpotrf_64` on a batch given by arrays of pointers.
rsblas_status rsblas_zpotrf_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    rsblas_double_complex *const *a, int64_t lda, int64_t *info, int64_t batch_count);

// `rsblas_zpotrf_64` on a batch given by strides.
rsblas_status rsblas_zpotrf_strided_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    rsblas_double_complex *a, int64_t lda, int64_t stride_a, int64_t *info, int64_t batch_count);

// Overwrites the n by nrhs B with the X that solves A X = B, after potrf.
rsblas_status rsblas_spotrs(rsblas_handle handle, rsblas_fill uplo, int32_t n, int32_t nrhs,
    const float *a, int32_t lda, float *b, int32_t ldb);

// `rsblas_spotrs` on a batch given by arrays of pointers.
rsblas_status rsblas_spotrs_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n, int32_t nrhs,
    const float *const *a, int32_t lda, float *const *b, int32_t ldb, int32_t batch_count);

// `rsblas_spotrs` on a batch given by strides.
rsblas_status rsblas_spotrs_strided_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    int32_t nrhs, const float *a, int32_t lda, int64_t stride_a, float *b, int32_t ldb,
    int64_t stride_b, int32_t batch_count);

// Overwrites the n by nrhs B with the X that solves A X = B, after potrf.
// Sizes and steps are 64-bit.
rsblas_status rsblas_spotrs_64(rsblas_handle handle, rsblas_fill uplo, int64_t n, int64_t nrhs,
    const float *a, int64_t lda, float *b, int64_t ldb);

// `rsblas_spotrs_64` on a batch given by arrays of pointers.
rsblas_status rsblas_spotrs_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    int64_t nrhs, const float *const *a, int64_t lda, float *const *b, int64_t ldb,
    int64_t batch_count);

// `rsblas_spotrs_64` on a batch given by strides.
rsblas_status rsblas_spotrs_strided_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    int64_t nrhs, const float *a, int64_t lda, int64_t stride_a, float *b, int64_t ldb,
    int64_t stride_b, int64_t batch_count);

// Overwrites the n by nrhs B with the X that solves A X = B, after potrf.
rsblas_status rsblas_dpotrs(rsblas_handle handle, rsblas_fill uplo, int32_t n, int32_t nrhs,
    const double *a, int32_t lda, double *b, int32_t ldb);

// `rsblas_dpotrs` on a batch given by arrays of pointers.
rsblas_status rsblas_dpotrs_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n, int32_t nrhs,
    const double *const *a, int32_t lda, double *const *b, int32_t ldb, int32_t batch_count);

// `rsblas_dpotrs` on a batch given by strides.
rsblas_status rsblas_dpotrs_strided_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    int32_t nrhs, const double *a, int32_t lda, int64_t stride_a, double *b, int32_t ldb,
    int64_t stride_b, int32_t batch_count);

// Overwrites the n by nrhs B with the X that solves A X = B, after potrf.
// Sizes and steps are 64-bit.
rsblas_status rsblas_dpotrs_64(rsblas_handle handle, rsblas_fill uplo, int64_t n, int64_t nrhs,
    const double *a, int64_t lda, double *b, int64_t ldb);

// `rsblas_dpotrs_64` on a batch given by arrays of pointers.
rsblas_status rsblas_dpotrs_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    int64_t nrhs, const double *const *a, int64_t lda, double *const *b, int64_t ldb,
    int64_t batch_count);

// `rsblas_dpotrs_64` on a batch given by strides.
rsblas_status rsblas_dpotrs_strided_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    int64_t nrhs, const double *a, int64_t lda, int64_t stride_a, double *b, int64_t ldb,
    int64_t stride_b, int64_t batch_count);

// Overwrites the n by nrhs B with the X that solves A X = B, after potrf.
rsblas_status rsblas_cpotrs(rsblas_handle handle, rsblas_fill uplo, int32_t n, int32_t nrhs,
    const rsblas_float_complex *a, int32_t lda, rsblas_float_complex *b, int32_t ldb);

// `rsblas_cpotrs` on a batch given by arrays of pointers.
rsblas_status rsblas_cpotrs_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n, int32_t nrhs,
    const rsblas_float_complex *const *a, int32_t lda, rsblas_float_complex *const *b, int32_t ldb,
    int32_t batch_count);

// `rsblas_cpotrs` on a batch given by strides.
rsblas_status rsblas_cpotrs_strided_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    int32_t nrhs, const rsblas_float_complex *a, int32_t lda, int64_t stride_a,
    rsblas_float_complex *b, int32_t ldb, int64_t stride_b, int32_t batch_count);

// Overwrites the n by nrhs B with the X that solves A X = B, after potrf.
// Sizes and steps are 64-bit.
rsblas_status rsblas_cpotrs_64(rsblas_handle handle, rsblas_fill uplo, int64_t n, int64_t nrhs,
    const rsblas_float_complex *a, int64_t lda, rsblas_float_complex *b, int64_t ldb);

// `rsblas_cpotrs_64` on a batch given by arrays of pointers.
rsblas_status rsblas_cpotrs_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    int64_t nrhs, const rsblas_float_complex *const *a, int64_t lda, rsblas_float_complex *const *b,
    int64_t ldb, int64_t batch_count);

// `rsblas_cpotrs_64` on a batch given by strides.
rsblas_status rsblas_cpotrs_strided_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    int64_t nrhs, const rsblas_float_complex *a, int64_t lda, int64_t stride_a,
    rsblas_float_complex *b, int64_t ldb, int64_t stride_b, int64_t batch_count);

// Overwrites the n by nrhs B with the X that solves A X = B, after potrf.
rsblas_status rsblas_zpotrs(rsblas_handle handle, rsblas_fill uplo, int32_t n, int32_t nrhs,
    const rsblas_double_complex *a, int32_t lda, rsblas_double_complex *b, int32_t ldb);

// `rsblas_zpotrs` on a batch given by arrays of pointers.
rsblas_status rsblas_zpotrs_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n, int32_t nrhs,
    const rsblas_double_complex *const *a, int32_t lda, rsblas_double_complex *const *b,
    int32_t ldb, int32_t batch_count);

// `rsblas_zpotrs` on a batch given by strides.
rsblas_status rsblas_zpotrs_strided_batched(rsblas_handle handle, rsblas_fill uplo, int32_t n,
    int32_t nrhs, const rsblas_double_complex *a, int32_t lda, int64_t stride_a,
    rsblas_double_complex *b, int32_t ldb, int64_t stride_b, int32_t batch_count);

// Overwrites the n by nrhs B with the X that solves A X = B, after potrf.
// Sizes and steps are 64-bit.
rsblas_status rsblas_zpotrs_64(rsblas_handle handle, rsblas_fill uplo, int64_t n, int64_t nrhs,
    const rsblas_double_complex *a, int64_t lda, rsblas_double_complex *b, int64_t ldb);

// `rsblas_zpotrs_64` on a batch given by arrays of pointers.
rsblas_status rsblas_zpotrs_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    int64_t nrhs, const rsblas_double_complex *const *a, int64_t lda,
    rsblas_double_complex *const *b, int64_t ldb, int64_t batch_count);

// `rsblas_zpotrs_64` on a batch given by strides.
rsblas_status rsblas_zpotrs_strided_batched_64(rsblas_handle handle, rsblas_fill uplo, int64_t n,
    int64_t nrhs, const rsblas_double_complex *a, int64_t lda, int64_t stride_a,
    rsblas_double_complex *b, int64_t ldb, int64_t stride_b, int64_t batch_count);

// A = Q R in place, for an m by n A. Q is the product of the reflections I - tau(j) v v^H, where v
// is 1 on the diagonal and column j of A below it.
rsblas_status rsblas_sgeqrf(rsblas_handle handle, int32_t m, int32_t n, float *a, int32_t lda,
    float *tau);

// `rsblas_sgeqrf` on a batch given by arrays of pointers.
rsblas_status rsblas_sgeqrf_batched(rsblas_handle handle, int32_t m, int32_t n, float *const *a,
    int32_t lda, float *tau, int64_t stride_tau, int32_t batch_count);

// `rsblas_sgeqrf` on a batch given by strides.
rsblas_status rsblas_sgeqrf_strided_batched(rsblas_handle handle, int32_t m, int32_t n, float *a,
    int32_t lda, int64_t stride_a, float *tau, int64_t stride_tau, int32_t batch_count);

// A = Q R in place, for an m by n A. Q is the product of the reflections I - tau(j) v v^H, where v
// is 1 on the diagonal and column j of A below it.
// Sizes and steps are 64-bit.
rsblas_status rsblas_sgeqrf_64(rsblas_handle handle, int64_t m, int64_t n, float *a, int64_t lda,
    float *tau);

// `rsblas_sgeqrf_64` on a batch given by arrays of pointers.
rsblas_status rsblas_sgeqrf_batched_64(rsblas_handle handle, int64_t m, int64_t n, float *const *a,
    int64_t lda, float *tau, int64_t stride_tau, int64_t batch_count);

// `rsblas_sgeqrf_64` on a batch given by strides.
rsblas_status rsblas_sgeqrf_strided_batched_64(rsblas_handle handle, int64_t m, int64_t n, float *a,
    int64_t lda, int64_t stride_a, float *tau, int64_t stride_tau, int64_t batch_count);

// A = Q R in place, for an m by n A. Q is the product of the reflections I - tau(j) v v^H, where v
// is 1 on the diagonal and column j of A below it.
rsblas_status rsblas_dgeqrf(rsblas_handle handle, int32_t m, int32_t n, double *a, int32_t lda,
    double *tau);

// `rsblas_dgeqrf` on a batch given by arrays of pointers.
rsblas_status rsblas_dgeqrf_batched(rsblas_handle handle, int32_t m, int32_t n, double *const *a,
    int32_t lda, double *tau, int64_t stride_tau, int32_t batch_count);

// `rsblas_dgeqrf` on a batch given by strides.
rsblas_status rsblas_dgeqrf_strided_batched(rsblas_handle handle, int32_t m, int32_t n, double *a,
    int32_t lda, int64_t stride_a, double *tau, int64_t stride_tau, int32_t batch_count);

// A = Q R in place, for an m by n A. Q is the product of the reflections I - tau(j) v v^H, where v
// is 1 on the diagonal and column j of A below it.
// Sizes and steps are 64-bit.
rsblas_status rsblas_dgeqrf_64(rsblas_handle handle, int64_t m, int64_t n, double *a, int64_t lda,
    double *tau);

// `rsblas_dgeqrf_64` on a batch given by arrays of pointers.
rsblas_status rsblas_dgeqrf_batched_64(rsblas_handle handle, int64_t m, int64_t n, double *const *a,
    int64_t lda, double *tau, int64_t stride_tau, int64_t batch_count);

// `rsblas_dgeqrf_64` on a batch given by strides.
rsblas_status rsblas_dgeqrf_strided_batched_64(rsblas_handle handle, int64_t m, int64_t n,
    double *a, int64_t lda, int64_t stride_a, double *tau, int64_t stride_tau, int64_t batch_count);

// A = Q R in place, for an m by n A. Q is the product of the reflections I - tau(j) v v^H, where v
// is 1 on the diagonal and column j of A below it.
rsblas_status rsblas_cgeqrf(rsblas_handle handle, int32_t m, int32_t n, rsblas_float_complex *a,
    int32_t lda, rsblas_float_complex *tau);

// `rsblas_cgeqrf` on a batch given by arrays of pointers.
rsblas_status rsblas_cgeqrf_batched(rsblas_handle handle, int32_t m, int32_t n,
    rsblas_float_complex *const *a, int32_t lda, rsblas_float_complex *tau, int64_t stride_tau,
    int32_t batch_count);

// `rsblas_cgeqrf` on a batch given by strides.
rsblas_status rsblas_cgeqrf_strided_batched(rsblas_handle handle, int32_t m, int32_t n,
    rsblas_float_complex *a, int32_t lda, int64_t stride_a, rsblas_float_complex *tau,
    int64_t stride_tau, int32_t batch_count);

// A = Q R in place, for an m by n A. Q is the product of the reflections I - tau(j) v v^H, where v
// is 1 on the diagonal and column j of A below it.
// Sizes and steps are 64-bit.
rsblas_status rsblas_cgeqrf_64(rsblas_handle handle, int64_t m, int64_t n, rsblas_float_complex *a,
    int64_t lda, rsblas_float_complex *tau);

// `rsblas_cgeqrf_64` on a batch given by arrays of pointers.
rsblas_status rsblas_cgeqrf_batched_64(rsblas_handle handle, int64_t m, int64_t n,
    rsblas_float_complex *const *a, int64_t lda, rsblas_float_complex *tau, int64_t stride_tau,
    int64_t batch_count);

// `rsblas_cgeqrf_64` on a batch given by strides.
rsblas_status rsblas_cgeqrf_strided_batched_64(rsblas_handle handle, int64_t m, int64_t n,
    rsblas_float_complex *a, int64_t lda, int64_t stride_a, rsblas_float_complex *tau,
    int64_t stride_tau, int64_t batch_count);

// A = Q R in place, for an m by n A. Q is the product of the reflections I - tau(j) v v^H, where v
// is 1 on the diagonal and column j of A below it.
rsblas_status rsblas_zgeqrf(rsblas_handle handle, int32_t m, int32_t n, rsblas_double_complex *a,
    int32_t lda, rsblas_double_complex *tau);

// `rsblas_zgeqrf` on a batch given by arrays of pointers.
rsblas_status rsblas_zgeqrf_batched(rsblas_handle handle, int32_t m, int32_t n,
    rsblas_double_complex *const *a, int32_t lda, rsblas_double_complex *tau, int64_t stride_tau,
    int32_t batch_count);

// `rsblas_zgeqrf` on a batch given by strides.
rsblas_status rsblas_zgeqrf_strided_batched(rsblas_handle handle, int32_t m, int32_t n,
    rsblas_double_complex *a, int32_t lda, int64_t stride_a, rsblas_double_complex *tau,
    int64_t stride_tau, int32_t batch_count);

// A = Q R in place, for an m by n A. Q is the product of the reflections I - tau(j) v v^H, where v
// is 1 on the diagonal and column j of A below it.
// Sizes and steps are 64-bit.
rsblas_status rsblas_zgeqrf_64(rsblas_handle handle, int64_t m, int64_t n, rsblas_double_complex *a,
    int64_t lda, rsblas_double_complex *tau);

// `rsblas_zgeqrf_64` on a batch given by arrays of pointers.
rsblas_status rsblas_zgeqrf_batched_64(rsblas_handle handle, int64_t m, int64_t n,
    rsblas_double_complex *const *a, int64_t lda, rsblas_double_complex *tau, int64_t stride_tau,
    int64_t batch_count);

// `rsblas_zgeqrf_64` on a batch given by strides.
rsblas_status rsblas_zgeqrf_strided_batched_64(rsblas_handle handle, int64_t m, int64_t n,
    rsblas_double_complex *a, int64_t lda, int64_t stride_a, rsblas_double_complex *tau,
    int64_t stride_tau, int64_t batch_count);

// geqrf on a batch whose tau is an array of pointers too.
rsblas_status rsblas_sgeqrf_ptr_batched(rsblas_handle handle, int32_t m, int32_t n, float *const *a,
    int32_t lda, float *const *tau, int32_t batch_count);

// geqrf on a batch whose tau is an array of pointers too.
rsblas_status rsblas_dgeqrf_ptr_batched(rsblas_handle handle, int32_t m, int32_t n,
    double *const *a, int32_t lda, double *const *tau, int32_t batch_count);

// geqrf on a batch whose tau is an array of pointers too.
rsblas_status rsblas_cgeqrf_ptr_batched(rsblas_handle handle, int32_t m, int32_t n,
    rsblas_float_complex *const *a, int32_t lda, rsblas_float_complex *const *tau,
    int32_t batch_count);

// geqrf on a batch whose tau is an array of pointers too.
rsblas_status rsblas_zgeqrf_ptr_batched(rsblas_handle handle, int32_t m, int32_t n,
    rsblas_double_complex *const *a, int32_t lda, rsblas_double_complex *const *tau,
    int32_t batch_count);

// Overwrites B, which has max(m, n) rows, with the least-squares solution of op(A) X = B or the one
// of least norm, and the m by n A with its factors. info takes the first zero on their diagonal,
// counted from 1, or 0.
rsblas_status rsblas_sgels(rsblas_handle handle, rsblas_operation trans, int32_t m, int32_t n,
    int32_t nrhs, float *a, int32_t lda, float *b, int32_t ldb, int32_t *info);

// `rsblas_sgels` on a batch given by arrays of pointers.
rsblas_status rsblas_sgels_batched(rsblas_handle handle, rsblas_operation trans, int32_t m,
    int32_t n, int32_t nrhs, float *const *a, int32_t lda, float *const *b, int32_t ldb,
    int32_t *info, int32_t batch_count);

// `rsblas_sgels` on a batch given by strides.
rsblas_status rsblas_sgels_strided_batched(rsblas_handle handle, rsblas_operation trans, int32_t m,
    int32_t n, int32_t nrhs, float *a, int32_t lda, int64_t stride_a, float *b, int32_t ldb,
    int64_t stride_b, int32_t *info, int32_t batch_count);

// Overwrites B, which has max(m, n) rows, with the least-squares solution of op(A) X = B or the one
// of least norm, and the m by n A with its factors. info takes the first zero on their diagonal,
// counted from 1, or 0.
// Sizes and steps are 64-bit.
rsblas_status rsblas_sgels_64(rsblas_handle handle, rsblas_operation trans, int64_t m, int64_t n,
    int64_t nrhs, float *a, int64_t lda, float *b, int64_t ldb, int64_t *info);

// `rsblas_sgels_64` on a batch given by arrays of pointers.
rsblas_status rsblas_sgels_batched_64(rsblas_handle handle, rsblas_operation trans, int64_t m,
    int64_t n, int64_t nrhs, float *const *a, int64_t lda, float *const *b, int64_t ldb,
    int64_t *info, int64_t batch_count);

// `rsblas_sgels_64` on a batch given by strides.
rsblas_status rsblas_sgels_strided_batched_64(rsblas_handle handle, rsblas_operation trans,
    int64_t m, int64_t n, int64_t nrhs, float *a, int64_t lda, int64_t stride_a, float *b,
    int64_t ldb, int64_t stride_b, int64_t *info, int64_t batch_count);

// Overwrites B, which has max(m, n) rows, with the least-squares solution of op(A) X = B or the one
// of least norm, and the m by n A with its factors. info takes the first zero on their diagonal,
// counted from 1, or 0.
rsblas_status rsblas_dgels(rsblas_handle handle, rsblas_operation trans, int32_t m, int32_t n,
    int32_t nrhs, double *a, int32_t lda, double *b, int32_t ldb, int32_t *info);

// `rsblas_dgels` on a batch given by arrays of pointers.
rsblas_status rsblas_dgels_batched(rsblas_handle handle, rsblas_operation trans, int32_t m,
    int32_t n, int32_t nrhs, double *const *a, int32_t lda, double *const *b, int32_t ldb,
    int32_t *info, int32_t batch_count);

// `rsblas_dgels` on a batch given by strides.
rsblas_status rsblas_dgels_strided_batched(rsblas_handle handle, rsblas_operation trans, int32_t m,
    int32_t n, int32_t nrhs, double *a, int32_t lda, int64_t stride_a, double *b, int32_t ldb,
    int64_t stride_b, int32_t *info, int32_t batch_count);

// Overwrites B, which has max(m, n) rows, with the least-squares solution of op(A) X = B or the one
// of least norm, and the m by n A with its factors. info takes the first zero on their diagonal,
// counted from 1, or 0.
// Sizes and steps are 64-bit.
rsblas_status rsblas_dgels_64(rsblas_handle handle, rsblas_operation trans, int64_t m, int64_t n,
    int64_t nrhs, double *a, int64_t lda, double *b, int64_t ldb, int64_t *info);

// `rsblas_dgels_64` on a batch given by arrays of pointers.
rsblas_status rsblas_dgels_batched_64(rsblas_handle handle, rsblas_operation trans, int64_t m,
    int64_t n, int64_t nrhs, double *const *a, int64_t lda, double *const *b, int64_t ldb,
    int64_t *info, int64_t batch_count);

// `rsblas_dgels_64` on a batch given by strides.
rsblas_status rsblas_dgels_strided_batched_64(rsblas_handle handle, rsblas_operation trans,
    int64_t m, int64_t n, int64_t nrhs, double *a, int64_t lda, int64_t stride_a, double *b,
    int64_t ldb, int64_t stride_b, int64_t *info, int64_t batch_count);

// Overwrites B, which has max(m, n) rows, with the least-squares solution of op(A) X = B or the one
// of least norm, and the m by n A with its factors. info takes the first zero on their diagonal,
// counted from 1, or 0.
rsblas_status rsblas_cgels(rsblas_handle handle, rsblas_operation trans, int32_t m, int32_t n,
    int32_t nrhs, rsblas_float_complex *a, int32_t lda, rsblas_float_complex *b, int32_t ldb,
    int32_t *info);

// `rsblas_cgels` on a batch given by arrays of pointers.
rsblas_status rsblas_cgels_batched(rsblas_handle handle, rsblas_operation trans, int32_t m,
    int32_t n, int32_t nrhs, rsblas_float_complex *const *a, int32_t lda,
    rsblas_float_complex *const *b, int32_t ldb, int32_t *info, int32_t batch_count);

// `rsblas_cgels` on a batch given by strides.
rsblas_status rsblas_cgels_strided_batched(rsblas_handle handle, rsblas_operation trans, int32_t m,
    int32_t n, int32_t nrhs, rsblas_float_complex *a, int32_t lda, int64_t stride_a,
    rsblas_float_complex *b, int32_t ldb, int64_t stride_b, int32_t *info, int32_t batch_count);

// Overwrites B, which has max(m, n) rows, with the least-squares solution of op(A) X = B or the one
// of least norm, and the m by n A with its factors. info takes the first zero on their diagonal,
// counted from 1, or 0.
// Sizes and steps are 64-bit.
rsblas_status rsblas_cgels_64(rsblas_handle handle, rsblas_operation trans, int64_t m, int64_t n,
    int64_t nrhs, rsblas_float_complex *a, int64_t lda, rsblas_float_complex *b, int64_t ldb,
    int64_t *info);

// `rsblas_cgels_64` on a batch given by arrays of pointers.
rsblas_status rsblas_cgels_batched_64(rsblas_handle handle, rsblas_operation trans, int64_t m,
    int64_t n, int64_t nrhs, rsblas_float_complex *const *a, int64_t lda,
    rsblas_float_complex *const *b, int64_t ldb, int64_t *info, int64_t batch_count);

// `rsblas_cgels_64` on a batch given by strides.
rsblas_status rsblas_cgels_strided_batched_64(rsblas_handle handle, rsblas_operation trans,
    int64_t m, int64_t n, int64_t nrhs, rsblas_float_complex *a, int64_t lda, int64_t stride_a,
    rsblas_float_complex *b, int64_t ldb, int64_t stride_b, int64_t *info, int64_t batch_count);

// Overwrites B, which has max(m, n) rows, with the least-squares solution of op(A) X = B or the one
// of least norm, and the m by n A with its factors. info takes the first zero on their diagonal,
// counted from 1, or 0.
rsblas_status rsblas_zgels(rsblas_handle handle, rsblas_operation trans, int32_t m, int32_t n,
    int32_t nrhs, rsblas_double_complex *a, int32_t lda, rsblas_double_complex *b, int32_t ldb,
    int32_t *info);

// `rsblas_zgels` on a batch given by arrays of pointers.
rsblas_status rsblas_zgels_batched(rsblas_handle handle, rsblas_operation trans, int32_t m,
    int32_t n, int32_t nrhs, rsblas_double_complex *const *a, int32_t lda,
    rsblas_double_complex *const *b, int32_t ldb, int32_t *info, int32_t batch_count);

// `rsblas_zgels` on a batch given by strides.
rsblas_status rsblas_zgels_strided_batched(rsblas_handle handle, rsblas_operation trans, int32_t m,
    int32_t n, int32_t nrhs, rsblas_double_complex *a, int32_t lda, int64_t stride_a,
    rsblas_double_complex *b, int32_t ldb, int64_t stride_b, int32_t *info, int32_t batch_count);

// Overwrites B, which has max(m, n) rows, with the least-squares solution of op(A) X = B or the one
// of least norm, and the m by n A with its factors. info takes the first zero on their diagonal,
// counted from 1, or 0.
// Sizes and steps are 64-bit.
rsblas_status rsblas_zgels_64(rsblas_handle handle, rsblas_operation trans, int64_t m, int64_t n,
    int64_t nrhs, rsblas_double_complex *a, int64_t lda, rsblas_double_complex *b, int64_t ldb,
    int64_t *info);

// `rsblas_zgels_64` on a batch given by arrays of pointers.
rsblas_status rsblas_zgels_batched_64(rsblas_handle handle, rsblas_operation trans, int64_t m,
    int64_t n, int64_t nrhs, rsblas_double_complex *const *a, int64_t lda,
    rsblas_double_complex *const *b, int64_t ldb, int64_t *info, int64_t batch_count);

// `rsblas_zgels_64` on a batch given by strides.
rsblas_status rsblas_zgels_strided_batched_64(rsblas_handle handle, rsblas_operation trans,
    int64_t m, int64_t n, int64_t nrhs, rsblas_double_complex *a, int64_t lda, int64_t stride_a,
    rsblas_double_complex *b, int64_t ldb, int64_t stride_b, int64_t *info, int64_t batch_count);

#ifdef __cplusplus
}
#endif

#endif
