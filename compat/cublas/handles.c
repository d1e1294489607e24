// Gives each cuBLAS handle a twin, and keeps the twin's settings the same as the handle's.

#include "preload.h"
#include <dlfcn.h>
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
    // The twin's math mode at the start, and the precision that it was last set for, or -1.
    rsblas_math_mode usual_math_mode;
    _Atomic int precision;
    bool lacks_tf32;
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

// Whether the current GPU is not a Hopper, the only kind for which rsblas has TF32 kernels. cuBLAS
// has loaded the driver and made a context current.
static bool gpu_lacks_tf32(void) {
    enum { COMPUTE_CAPABILITY_MAJOR = 75, HOPPER = 9 };
    void *driver = dlopen("libcuda.so.1", RTLD_LAZY | RTLD_NOLOAD);
    if (!driver) return false;
    int (*get_device)(int *) = dlsym(driver, "cuCtxGetDevice");
    int (*get_attribute)(int *, int, int) = dlsym(driver, "cuDeviceGetAttribute");
    int device, major = 0;
    if (get_device && get_attribute && !get_device(&device))
        get_attribute(&major, COMPUTE_CAPABILITY_MAJOR, device);
    dlclose(driver);
    return major != HOPPER;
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
    OURS(rsblas_get_math_mode, pair->twin, &pair->usual_math_mode);
    pair->precision = -1;
    pair->lacks_tf32 = gpu_lacks_tf32();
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

// The part of a math mode that concerns single precision.
static cublasMath_t for_single(cublasMath_t mode) {
    return mode & ~(CUBLAS_FP64_EMULATED_FIXEDPOINT_MATH |
                    CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION);
}

static enum precision precision_of(cublasMath_t mode) {
    if (for_single(mode) == CUBLAS_TF32_TENSOR_OP_MATH) return TF32;
    return for_single(mode) == CUBLAS_PEDANTIC_MATH ? PEDANTIC : USUAL;
}

// Whether a gemm asks for a faster arithmetic that only cuBLAS has here. Where its math mode and
// its compute type disagree, cuBLAS decides too.
static bool is_for_cublas(const struct pair *pair, cublasMath_t mode, int factors,
                          cublasComputeType_t compute_type) {
    if (factors == rsblas_datatype_f64_r || factors == rsblas_datatype_f64_c)
        return mode & CUBLAS_FP64_EMULATED_FIXEDPOINT_MATH;
    if (factors != rsblas_datatype_f32_r && factors != rsblas_datatype_f32_c) return false;
    enum precision precision = precision_of(mode);
    if (precision == USUAL && for_single(mode) != CUBLAS_DEFAULT_MATH) return true;
    if (compute_type == CUBLAS_COMPUTE_32F_PEDANTIC)
        return our_math_mode(precision, pair->usual_math_mode) & rsblas_tf32_math;
    bool tf32 = precision == TF32 || compute_type == CUBLAS_COMPUTE_32F_FAST_TF32;
    return tf32 && !tf32_is_forbidden() &&
           (precision == PEDANTIC || factors == rsblas_datatype_f32_c || pair->lacks_tf32);
}

// The settings are read from the real handle at each call, so it does not matter how they got
// there.
rsblas_handle twin_for_call(cublasHandle_t handle, int factors, cublasComputeType_t compute_type) {
    struct pair *pair = look_up(handle, false);
    cudaStream_t stream = NULL;
    cublasPointerMode_t pointer_mode = 0;
    cublasMath_t math_mode = CUBLAS_DEFAULT_MATH;
    if (!pair || REAL(cublasGetStream_v2, (handle, &stream)) ||
        REAL(cublasGetPointerMode_v2, (handle, &pointer_mode)) ||
        REAL(cublasGetMathMode, (handle, &math_mode)) ||
        is_for_cublas(pair, math_mode, factors, compute_type))
        return NULL;
    enum precision precision = precision_of(math_mode);
    if (pair->precision != (int)precision) {
        rsblas_math_mode mode = our_math_mode(precision, pair->usual_math_mode);
        if (OURS(rsblas_set_math_mode, pair->twin, mode)) return NULL;
        pair->precision = precision;
    }
    if (pair->stale || pair->stream != stream) {
        if (OURS(rsblas_set_stream, pair->twin, stream)) return NULL;
        pair->stream = stream;
        pair->stale = false;
    }
    return OURS(rsblas_set_pointer_mode, pair->twin, pointer_mode) ? NULL : pair->twin;
}
