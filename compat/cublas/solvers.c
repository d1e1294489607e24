// cuBLAS's batched solvers. Null pivots ask for no pivoting. The host's `info` takes the position
// of a bad argument, so a call that rsblas refuses is left to cuBLAS, which finds it.

#include "translate.h"

// gels asks for its workspace before it touches anything.
static rsblas_status without_starving(rsblas_status status) {
    return status == rsblas_status_memory_error ? rsblas_status_not_implemented : status;
}

static int conclude_solver(struct tally *tally, rsblas_status status, int *host_info) {
    if (status == rsblas_status_invalid_pointer) return REFUSED;
    int theirs = conclude(tally, status);
    if (theirs == CUBLAS_STATUS_SUCCESS && host_info) *host_info = 0;
    return theirs;
}

#define SOLVER(name, parameters, arguments, is_ours, host_info, run)                               \
    EXPORT cublasStatus_t name parameters {                                                        \
        static struct tally tally = {.of = #name};                                                 \
        rsblas_handle twin = is_ours ? twin_for_solver(handle) : NULL;                             \
        int status = twin ? conclude_solver(&tally, run, host_info) : REFUSED;                     \
        return status != REFUSED ? status : LEAVE(name, arguments);                                \
    }

#define RUN(letter, routine, ...) OURS(rsblas_##letter##routine##_batched, twin, __VA_ARGS__, batch)
// Untyped, since the vendor's complex types are not ours.
#define P(pointer) ((void *)pointer)
#define HANDLE cublasHandle_t handle

// clang-format off
#define SOLVERS(L, l, T)                                                                           \
    SOLVER(cublas##L##getrfBatched,                                                                \
           (HANDLE, int n, T *const *a, int lda, int *pivots, int *info, int batch),               \
           (handle, n, a, lda, pivots, info, batch), true, NULL,                                   \
           pivots ? RUN(l, getrf, n, n, P(a), lda, pivots, n, info)                                \
                  : RUN(l, getrf_npvt, n, n, P(a), lda, info))                                     \
    SOLVER(cublas##L##getriBatched,                                                                \
           (HANDLE, int n, const T *const *a, int lda, const int *pivots, T *const *c, int ldc,    \
            int *info, int batch),                                                                 \
           (handle, n, a, lda, pivots, c, ldc, info, batch), true, NULL,                           \
           pivots ? RUN(l, getri_outofplace, n, P(a), lda, pivots, n, P(c), ldc, info)             \
                  : RUN(l, getri_npvt_outofplace, n, P(a), lda, P(c), ldc, info))                  \
    SOLVER(cublas##L##getrsBatched,                                                                \
           (HANDLE, cublasOperation_t trans, int n, int nrhs, const T *const *a, int lda,          \
            const int *pivots, T *const *b, int ldb, int *info, int batch),                        \
           (handle, trans, n, nrhs, a, lda, pivots, b, ldb, info, batch), info, info,              \
           pivots ? RUN(l, getrs, our_operation(trans), n, nrhs, P(a), lda, pivots, n, P(b), ldb)  \
                  : RUN(l, getrs_npvt, our_operation(trans), n, nrhs, P(a), lda, P(b), ldb))       \
    SOLVER(cublas##L##geqrfBatched,                                                                \
           (HANDLE, int m, int n, T *const *a, int lda, T *const *tau, int *info, int batch),      \
           (handle, m, n, a, lda, tau, info, batch), info, info,                                   \
           RUN(l, geqrf_ptr, m, n, P(a), lda, P(tau)))                                             \
    SOLVER(cublas##L##gelsBatched,                                                                 \
           (HANDLE, cublasOperation_t trans, int m, int n, int nrhs, T *const *a, int lda,         \
            T *const *c, int ldc, int *info, int *infos, int batch),                               \
           (handle, trans, m, n, nrhs, a, lda, c, ldc, info, infos, batch), info, info,            \
           without_starving(                                                                       \
               RUN(l, gels, our_operation(trans), m, n, nrhs, P(a), lda, P(c), ldc, infos)))       \
    /* It has no place for the pivots. */                                                          \
    EXPORT cublasStatus_t cublas##L##matinvBatched(HANDLE, int n, const T *const *a, int lda,      \
                                                   T *const *c, int ldc, int *info, int batch) {   \
        static struct tally tally = {.of = "cublas" #L "matinvBatched"};                           \
        return LEAVE(cublas##L##matinvBatched, (handle, n, a, lda, c, ldc, info, batch));          \
    }
// clang-format on

SOLVERS(S, s, float)
SOLVERS(D, d, double)
SOLVERS(C, c, cuComplex)
SOLVERS(Z, z, cuDoubleComplex)
