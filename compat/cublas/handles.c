// Gives each cuBLAS handle a twin, and keeps the twin's settings the same as the handle's.

#include "preload.h"
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

struct library libcublas = {.file = REAL_CUBLAS};

// With an AMD card in the machine too, rsblas might pick that one. This runs before any thread.
__attribute__((constructor)) static void choose_cuda(void) { setenv("RSBLAS_RUNTIME", "cuda", 0); }

// The preload calls these in cuBLAS, and does not export them.
cublasStatus_t cublasGetStream_v2(cublasHandle_t, cudaStream_t *);
cublasStatus_t cublasGetPointerMode_v2(cublasHandle_t, cublasPointerMode_t *);
cublasStatus_t cublasGetMathMode(cublasHandle_t, cublasMath_t *);

struct pair {
    cublasHandle_t real;
    rsblas_handle twin;
    // The twin's stream. cublasSetStream marks it stale, since a new stream may reuse an address.
    _Atomic cudaStream_t stream;
    _Atomic bool stale;
    struct pair *next;
};

static struct pair *pairs;
static pthread_mutex_t pairs_lock = PTHREAD_MUTEX_INITIALIZER;

static struct pair *look_up(cublasHandle_t handle, bool remove) {
    pthread_mutex_lock(&pairs_lock);
    struct pair **link = &pairs;
    while (*link && (*link)->real != handle) link = &(*link)->next;
    struct pair *pair = *link;
    if (pair && remove) *link = pair->next;
    pthread_mutex_unlock(&pairs_lock);
    return pair;
}

static void add_twin(cublasHandle_t handle) {
    struct pair *pair = calloc(1, sizeof *pair);
    if (!pair) return;
    if (OURS(rsblas_create_handle, &pair->twin) != rsblas_status_success) {
        static _Atomic bool warned;
        if (!atomic_exchange(&warned, true))
            fprintf(stderr, "rsblas: the cuBLAS preload leaves a handle's calls to cuBLAS: %s\n",
                    last_message());
        free(pair);
        return;
    }
    pair->real = handle;
    pthread_mutex_lock(&pairs_lock);
    pair->next = pairs;
    pairs = pair;
    pthread_mutex_unlock(&pairs_lock);
}

EXPORT cublasStatus_t cublasCreate_v2(cublasHandle_t *handle) {
    report_at_exit();
    cublasStatus_t status = REAL(cublasCreate_v2, (handle));
    if (status == CUBLAS_STATUS_SUCCESS) add_twin(*handle);
    return status;
}

EXPORT cublasStatus_t cublasDestroy_v2(cublasHandle_t handle) {
    struct pair *pair = look_up(handle, true);
    if (pair) OURS(rsblas_destroy_handle, pair->twin);
    free(pair);
    return REAL(cublasDestroy_v2, (handle));
}

EXPORT cublasStatus_t cublasSetStream_v2(cublasHandle_t handle, cudaStream_t stream) {
    cublasStatus_t status = REAL(cublasSetStream_v2, (handle, stream));
    struct pair *pair = look_up(handle, false);
    if (status == CUBLAS_STATUS_SUCCESS && pair) {
        pair->stale = true;
        // cuBLAS forgets the caller's workspace here, so the caller may free it.
        OURS(rsblas_set_workspace, pair->twin, NULL, 0);
    }
    return status;
}

EXPORT cublasStatus_t cublasSetWorkspace_v2(cublasHandle_t handle, void *workspace, size_t size) {
    cublasStatus_t status = REAL(cublasSetWorkspace_v2, (handle, workspace, size));
    struct pair *pair = look_up(handle, false);
    if (status == CUBLAS_STATUS_SUCCESS && pair)
        OURS(rsblas_set_workspace, pair->twin, workspace, size);
    return status;
}

// Whether the math mode asks for a faster arithmetic on such factors, which only cuBLAS has.
static bool asks_for_shortcut(cublasMath_t mode, int factors) {
    if (factors == rsblas_datatype_f64_r || factors == rsblas_datatype_f64_c)
        return mode & CUBLAS_FP64_EMULATED_FIXEDPOINT_MATH;
    mode &=
        ~(CUBLAS_FP64_EMULATED_FIXEDPOINT_MATH | CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION);
    return (factors == rsblas_datatype_f32_r || factors == rsblas_datatype_f32_c) &&
           mode != CUBLAS_DEFAULT_MATH && mode != CUBLAS_PEDANTIC_MATH;
}

// The settings are read from the real handle at each call, so it does not matter how they got
// there.
rsblas_handle twin_for_call(cublasHandle_t handle, int factors) {
    struct pair *pair = look_up(handle, false);
    cudaStream_t stream = NULL;
    cublasPointerMode_t pointer_mode = 0;
    cublasMath_t math_mode = CUBLAS_DEFAULT_MATH;
    if (!pair || REAL(cublasGetStream_v2, (handle, &stream)) ||
        REAL(cublasGetPointerMode_v2, (handle, &pointer_mode)) ||
        REAL(cublasGetMathMode, (handle, &math_mode)) || asks_for_shortcut(math_mode, factors))
        return NULL;
    if (pair->stale || pair->stream != stream) {
        if (OURS(rsblas_set_stream, pair->twin, stream)) return NULL;
        pair->stream = stream;
        pair->stale = false;
    }
    return OURS(rsblas_set_pointer_mode, pair->twin, pointer_mode) ? NULL : pair->twin;
}
