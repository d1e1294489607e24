// Keeps each twin's settings the same as those of its cuBLAS handle.

#include "handles.h"
#include <dlfcn.h>

// The preload calls these in cuBLAS, and does not export them.
cublasStatus_t cublasGetStream_v2(cublasHandle_t, cudaStream_t *);
cublasStatus_t cublasGetPointerMode_v2(cublasHandle_t, cublasPointerMode_t *);
cublasStatus_t cublasGetMathMode(cublasHandle_t, cublasMath_t *);

int fold_or_refuse(rsblas_status status) {
    switch (status) {
    // rsblas gives these three before it touches anything.
    case rsblas_status_not_implemented:
    case rsblas_status_invalid_size:
    case rsblas_status_invalid_value: return REFUSED;
    case rsblas_status_success: return CUBLAS_STATUS_SUCCESS;
    case rsblas_status_invalid_pointer: return CUBLAS_STATUS_INVALID_VALUE;
    case rsblas_status_memory_error: return CUBLAS_STATUS_ALLOC_FAILED;
    case rsblas_status_arch_mismatch: return CUBLAS_STATUS_ARCH_MISMATCH;
    case rsblas_status_launch_failed:
    case rsblas_status_device_error: return CUBLAS_STATUS_EXECUTION_FAILED;
    default: return CUBLAS_STATUS_INTERNAL_ERROR;
    }
}

// cuBLAS has loaded the driver and made a context current.
bool gpu_lacks_tf32(void) {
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

EXPORT cublasStatus_t cublasCreate_v2(cublasHandle_t *handle) {
    report_at_exit();
    cublasStatus_t status = REAL(cublasCreate_v2, (handle));
    struct pair *pair = status == CUBLAS_STATUS_SUCCESS ? add_twin(*handle) : NULL;
    struct pair *lt = pair ? add_lt_twin(*handle) : NULL;
    if (pair) pair->lacks_tf32 = gpu_lacks_tf32();
    if (lt) lt->lacks_tf32 = pair->lacks_tf32;
    return status;
}

EXPORT cublasStatus_t cublasDestroy_v2(cublasHandle_t handle) {
    remove_twin(handle), remove_lt_twin(handle);
    return REAL(cublasDestroy_v2, (handle));
}

EXPORT cublasStatus_t cublasSetStream_v2(cublasHandle_t handle, cudaStream_t stream) {
    cublasStatus_t status = REAL(cublasSetStream_v2, (handle, stream));
    struct pair *pair = pair_of(handle);
    if (status == CUBLAS_STATUS_SUCCESS && pair) {
        pair->stale = true;
        // cuBLAS forgets the caller's workspace here, so the caller may free it.
        pair->lent = (struct lent){.stream = stream};
        OURS(rsblas_set_workspace, pair->twin, NULL, 0);
    }
    return status;
}

EXPORT cublasStatus_t cublasSetWorkspace_v2(cublasHandle_t handle, void *workspace, size_t size) {
    cublasStatus_t status = REAL(cublasSetWorkspace_v2, (handle, workspace, size));
    struct pair *pair = pair_of(handle);
    if (status == CUBLAS_STATUS_SUCCESS && pair) {
        pair->lent.workspace = workspace, pair->lent.size = workspace ? size : 0;
        // What suits cuBLAS is far too small for that mode, which has a workspace of its own.
        if (!(pair->usual_math_mode & rsblas_split_int8_math))
            OURS(rsblas_set_workspace, pair->twin, workspace, size);
    }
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
    struct pair *pair = pair_of(handle);
    cudaStream_t stream = NULL;
    cublasPointerMode_t pointer_mode = 0;
    cublasMath_t math_mode = CUBLAS_DEFAULT_MATH;
    if (!pair || REAL(cublasGetStream_v2, (handle, &stream)) ||
        REAL(cublasGetPointerMode_v2, (handle, &pointer_mode)) ||
        REAL(cublasGetMathMode, (handle, &math_mode)) ||
        is_for_cublas(pair, math_mode, factors, compute_type))
        return NULL;
    return twin_with(pair, stream, pointer_mode, precision_of(math_mode));
}

rsblas_handle twin_for_solver(cublasHandle_t handle) {
    struct pair *pair = pair_of(handle);
    cudaStream_t stream = NULL;
    if (!pair || REAL(cublasGetStream_v2, (handle, &stream))) return NULL;
    return twin_with(pair, stream, rsblas_pointer_mode_host, USUAL);
}
