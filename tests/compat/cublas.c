// A cuBLAS program, linked against the mock. With VENDOR_HEADERS its declarations and values are
// NVIDIA's own.

#include "check.h"

#ifdef VENDOR_HEADERS
#include <cublas_v2.h>
#else
#include "cublas/abi.h"
#include "cublas_exports.h"
enum { CUBLAS_OP_N, CUBLAS_OP_T, CUBLAS_OP_C, CUBLAS_OP_CONJG };
enum {
    CUBLAS_FILL_MODE_LOWER = 0,
    CUBLAS_FILL_MODE_UPPER,
    CUBLAS_DIAG_NON_UNIT = 0,
    CUBLAS_DIAG_UNIT,
    CUBLAS_SIDE_LEFT = 0,
    CUBLAS_SIDE_RIGHT
};
enum {
    CUDA_R_32F = 0,
    CUDA_R_16F = 2,
    CUDA_R_8I = 3,
    CUDA_C_32F = 4,
    CUBLAS_COMPUTE_32F_FAST_16F = 74,
    CUBLAS_GEMM_DEFAULT = -1
};
enum { CUBLAS_POINTER_MODE_DEVICE = 1, CUBLAS_TENSOR_OP_MATH = 1 };
cublasStatus_t cublasSetPointerMode_v2(cublasHandle_t, cublasPointerMode_t);
cublasStatus_t cublasSetMathMode(cublasHandle_t, cublasMath_t);
#endif

#define N CUBLAS_OP_N
#define T CUBLAS_OP_T
#define F16 CUDA_R_16F
#define F32 CUDA_R_32F

// The name of the routine that reached the mock since the last time of asking, or "".
const char *mock_reached(void);
#define TAKEN(call) (OK(call), CHECK(!*mock_reached()))
#define LEFT(routine, ...) (OK(routine(__VA_ARGS__)), CHECK(!strcmp(mock_reached(), #routine)))

static cublasHandle_t new_handle(void) {
    cublasHandle_t handle;
    OK(cublasCreate_v2(&handle));
    return handle;
}

SCENARIO(blas_calls_are_taken_over) {
    cublasHandle_t handle = new_handle();
    float *a = FLOATS(1, 2, 3, 4), *b = FLOATS(1, 0, 1, 1), *c = FLOATS(1, 1, 1, 1);
    TAKEN(cublasSgemm_v2(handle, T, N, 2, 2, 2, &ONE, a, 2, b, 2, &TWO, c, 2));
    HOLDS(c, 3, 5, 5, 9);
    TAKEN(cublasSgemmStridedBatched_64(handle, N, N, 2, 1, 2, &ONE, a, 2, 0, b, 2, 2, &ONE, c, 2, 2,
                                       2));
    HOLDS(c, 4, 7, 9, 15);
    TAKEN(cublasStrsm_v2(handle, CUBLAS_SIDE_LEFT, CUBLAS_FILL_MODE_LOWER, N, CUBLAS_DIAG_NON_UNIT,
                         2, 2, &ONE, a, 2, c, 2));
    HOLDS(c, 4, -0.25, 9, -0.75);
    TAKEN(cublasStrsm_v2(handle, CUBLAS_SIDE_RIGHT, CUBLAS_FILL_MODE_UPPER, N, CUBLAS_DIAG_UNIT, 2,
                         2, &ONE, a, 2, b, 2));
    HOLDS(b, 1, 0, -2, 1);
    OK(cublasDestroy_v2(handle));
}

SCENARIO(mixed_products_are_taken_over) {
    cublasHandle_t handle = new_handle();
    uint16_t *a = ON_GPU(uint16_t, H1, H2, H3, H4), *b = ON_GPU(uint16_t, H1, 0, H1, H1);
    float *c = FLOATS(1, 1, 1, 1), *z = FLOATS(1, 1), i[] = {0, 1};
    TAKEN(cublasSgemmEx(handle, T, N, 2, 2, 2, &ONE, a, F16, 2, b, F16, 2, &TWO, c, F32, 2));
    HOLDS(c, 3, 5, 5, 9);
    TAKEN(cublasGemmBatchedEx(handle, T, N, 2, 1, 2, &ONE, ON_GPU(const void *, a, a), F16, 2,
                              ON_GPU(const void *, b, b + 2), F16, 2, &ONE,
                              ON_GPU(void *, c, c + 2), F32, 2, 2, CUBLAS_COMPUTE_32F,
                              CUBLAS_GEMM_DEFAULT));
    HOLDS(c, 4, 8, 8, 16);
    TAKEN(cublasGemmEx(handle, CUBLAS_OP_C, N, 1, 1, 1, i, FLOATS(1, 2), CUDA_C_32F, 1,
                       FLOATS(3, 4), CUDA_C_32F, 1, i, z, CUDA_C_32F, 1, CUBLAS_COMPUTE_32F,
                       CUBLAS_GEMM_DEFAULT));
    HOLDS(z, 1, 12);
}

SCENARIO(each_handle_s_stream_and_pointer_mode_are_followed) {
    cublasHandle_t handle = new_handle(), other = new_handle();
    float *x = FLOATS(1, 2), *y = FLOATS(1, 1), *alpha = FLOATS(3), *result = FLOATS(0), sum;
    cudaStream_t stream;
    OK(gpu_create_stream(&stream, NON_BLOCKING));
    OK(cublasSetStream_v2(handle, stream));
    OK(cublasSetPointerMode_v2(handle, CUBLAS_POINTER_MODE_DEVICE));
    TAKEN(cublasSaxpy_v2(handle, 2, alpha, x, 1, y, 1));
    TAKEN(cublasSdot_v2(handle, 2, x, 1, y, 1, result));
    TAKEN(cublasSdot_v2(other, 2, x, 1, y, 1, &sum));
    CHECK(sum == 3);
    HOLDS(result, 0);
    OK(gpu_wait(stream));
    HOLDS(result, 18);
}

SCENARIO(the_workspace_is_used_until_a_stream_is_set) {
    enum { LONG = 1 << 16 };
    static const float zeros[LONG];
    static char marks[LONG];
    memset(marks, 7, LONG);
    cublasHandle_t handle = new_handle();
    float *x = upload(zeros, sizeof zeros), sum;
    void *used = upload(marks, LONG), *forgotten = upload(marks, LONG);
    OK(cublasSetWorkspace_v2(handle, used, LONG));
    TAKEN(cublasSdot_v2(handle, LONG, x, 1, x, 1, &sum));
    CHECK(!holds(used, marks, LONG));
    OK(cublasSetWorkspace_v2(handle, forgotten, LONG));
    OK(cublasSetStream_v2(handle, NULL));
    TAKEN(cublasSdot_v2(handle, LONG, x, 1, x, 1, &sum));
    CHECK(holds(forgotten, marks, LONG));
}

SCENARIO(the_batched_solvers_are_taken) {
    cublasHandle_t handle = new_handle();
    float *a = FLOATS(1, 2, 3, 4), *b = FLOATS(7, 10), *c = FLOATS(0, 0, 0, 0), *tall = FLOATS(3, 4);
    float **as = ON_GPU(float *, a), **bs = ON_GPU(float *, b), **cs = ON_GPU(float *, c);
    int *pivots = ON_GPU(int, 0, 0), *failed = ON_GPU(int, 7), info = 7;
    TAKEN(cublasSgetrfBatched(handle, 2, as, 2, pivots, failed, 1));
    TAKEN(cublasSgetrsBatched(handle, N, 2, 1, (void *)as, 2, pivots, bs, 2, &info, 1));
    TAKEN(cublasSgetriBatched(handle, 2, (void *)as, 2, pivots, cs, 2, failed, 1));
    CHECK(info == 0 && holds(pivots, (int[]){2, 2}, 8) && holds(failed, (int[]){0}, 4));
    HOLDS(b, 1, 2);
    HOLDS(c, -2, 1, 1.5, -0.5);
    TAKEN(cublasSgeqrfBatched(handle, 2, 1, ON_GPU(float *, tall), 2, cs, &info, 1));
    HOLDS(tall, -5, 0.5);
    TAKEN(cublasSgelsBatched(handle, N, 2, 1, 1, ON_GPU(float *, FLOATS(4, 0)), 2, bs, 2, &info,
                             failed, 1));
    HOLDS(b, 0.25, 2);
}

SCENARIO(what_rsblas_lacks_is_left_to_cublas) {
    cublasHandle_t handle = new_handle();
    float *a = FLOATS(2), *c = FLOATS(1);
    LEFT(cublasSmatinvBatched, handle, 1, NULL, 1, NULL, 1, NULL, 1);
    LEFT(cublasSgemmEx, handle, N, N, 1, 1, 1, &ONE, a, CUDA_R_8I, 1, a, CUDA_R_8I, 1, &ONE, c, F32,
         1);
    LEFT(cublasSgemm_v2, handle, CUBLAS_OP_CONJG, N, 1, 1, 1, &ONE, a, 1, a, 1, &ONE, c, 1);
    LEFT(cublasGemmEx, handle, N, N, 1, 1, 1, &ONE, a, F32, 1, a, F32, 1, &ONE, c, F32, 1,
         CUBLAS_COMPUTE_32F_FAST_16F, CUBLAS_GEMM_DEFAULT);
    OK(cublasSetMathMode(handle, CUBLAS_TENSOR_OP_MATH));
    LEFT(cublasSgemm_v2, handle, N, N, 1, 1, 1, &ONE, a, 1, a, 1, &ONE, c, 1);
    HOLDS(c, 1);
    TAKEN(cublasSaxpy_v2(handle, 1, &ONE, a, 1, c, 1));
    OK(cublasSetMathMode(handle,
                         CUBLAS_PEDANTIC_MATH | CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION));
    TAKEN(cublasSgemm_v2(handle, N, N, 1, 1, 1, &ONE, a, 1, a, 1, &ONE, c, 1));
    HOLDS(c, 7);

    void (*read_counts)(uint64_t *, uint64_t *) = dlsym(RTLD_DEFAULT, "rsblas_cublas_counts");
    uint64_t taken, left;
    read_counts(&taken, &left);
    CHECK(taken == 2 && left == 5);
}

#define ONE_BY_ONE(type, compute)                                                                  \
    handle, N, N, 1, 1, 1, &ONE, a, type, 1, a, type, 1, &ZERO, c, type, 1, compute,               \
        CUBLAS_GEMM_DEFAULT

// tf32.rs reads each call's arithmetic in the bench log.
SCENARIO(tf32_is_asked_for_in_each_way) {
    cublasHandle_t handle = new_handle();
    float *a = FLOATS(2), *c = FLOATS(1);
    TAKEN(cublasGemmEx(ONE_BY_ONE(F32, CUBLAS_COMPUTE_32F_FAST_TF32)));
    HOLDS(c, 4);
    TAKEN(cublasGemmEx(ONE_BY_ONE(F32, CUBLAS_COMPUTE_32F)));
    OK(cublasSetMathMode(handle, CUBLAS_TF32_TENSOR_OP_MATH));
    TAKEN(cublasSgemm_v2(handle, N, N, 1, 1, 1, &ONE, a, 1, a, 1, &ZERO, c, 1));
    OK(cublasSetMathMode(handle, CUBLAS_PEDANTIC_MATH));
    TAKEN(cublasGemmEx(ONE_BY_ONE(F32, CUBLAS_COMPUTE_32F)));
    OK(cublasSetMathMode(handle, CUBLAS_DEFAULT_MATH));
    TAKEN(cublasGemmEx(ONE_BY_ONE(F32, CUBLAS_COMPUTE_32F)));
}

SCENARIO(tf32_that_is_complex_or_disputed_is_left_to_cublas) {
    cublasHandle_t handle = new_handle();
    float *a = FLOATS(2, 0), *c = FLOATS(1, 0);
    LEFT(cublasGemmEx, ONE_BY_ONE(CUDA_C_32F, CUBLAS_COMPUTE_32F_FAST_TF32));
    OK(cublasSetMathMode(handle, CUBLAS_TF32_TENSOR_OP_MATH));
    LEFT(cublasGemmEx, ONE_BY_ONE(F32, CUBLAS_COMPUTE_32F_PEDANTIC));
    OK(cublasSetMathMode(handle, CUBLAS_PEDANTIC_MATH));
    LEFT(cublasGemmEx, ONE_BY_ONE(F32, CUBLAS_COMPUTE_32F_FAST_TF32));
}

SCENARIO(failures_have_cublas_s_statuses) {
    cublasHandle_t handle = new_handle();
    float *x = FLOATS(1), *y = FLOATS(1);
    CHECK(cublasSaxpy_v2(handle, 1, NULL, x, 1, y, 1) == CUBLAS_STATUS_INVALID_VALUE);
    gpu_fail("hipModuleLaunchKernel", 1, BAD_CONFIGURATION, 0);
    CHECK(cublasSaxpy_v2(handle, 1, &ONE, x, 1, y, 1) == CUBLAS_STATUS_EXECUTION_FAILED);
    CHECK(!*mock_reached());
}

SCENARIO(the_cpu_s_blas_is_not_replaced) {
    new_handle();
    CHECK(rsblas_is_hidden());
}

SCENARIO(cublas_gets_everything) { LEFT(cublasSaxpy_v2, new_handle(), 1, &ONE, NULL, 1, NULL, 1); }

SCENARIO(grouped_products_are_taken_over) {
    cublasHandle_t handle = new_handle();
    float *a = FLOATS(1, 2, 3, 4), *b = FLOATS(1, 0, 1, 1), *c = FLOATS(1, 1, 1, 1, 1, 1, 1, 1, 1);
    const float **as = ON_GPU(const float *, a, a, a + 2, a),
                **bs = ON_GPU(const float *, b, b, b + 2, b);
    float **cs = ON_GPU(float *, c, c + 4, c + 6, c + 8), alphas[] = {1, 1, 2}, betas[] = {1, 1, 0};
    // The second group has two members, and the third other scalars.
    int m[] = {2, 2, 1}, n[] = {2, 1, 1}, k[] = {2, 1, 2}, lds[] = {2, 2, 2}, sizes[] = {1, 2, 1};
    cublasOperation_t of_a[] = {N, N, T}, of_b[] = {N, N, N};
#define GROUPS handle, of_a, of_b, m, n, k, alphas, as, lds, bs, lds, betas, cs, lds, 3, sizes
    TAKEN(cublasSgemmGroupedBatched(GROUPS));
    HOLDS(c, 2, 3, 5, 7, 2, 3, 4, 5, 2);
    m[2] = -1;
    LEFT(cublasSgemmGroupedBatched, GROUPS);
    HOLDS(c, 2, 3, 5, 7, 2, 3, 4, 5, 2);
}
