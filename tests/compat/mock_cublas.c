// A cuBLAS that keeps a handle's settings and computes nothing: it notes which routine was reached.

#include <stdlib.h>

struct handle {
    void *stream;
    int pointer_mode, math_mode;
};

int cublasCreate_v2(struct handle **handle) { return *handle = calloc(1, sizeof **handle), 0; }
int cublasDestroy_v2(struct handle *handle) { return free(handle), 0; }
int cublasSetWorkspace_v2(struct handle *handle) { return !handle; }

#define SETTING(T, field, set, get)                                                                \
    int set(struct handle *handle, T value) { return handle->field = value, 0; }                   \
    int get(struct handle *handle, T *value) { return *value = handle->field, 0; }

SETTING(void *, stream, cublasSetStream_v2, cublasGetStream_v2)
SETTING(int, pointer_mode, cublasSetPointerMode_v2, cublasGetPointerMode_v2)
SETTING(int, math_mode, cublasSetMathMode, cublasGetMathMode)

static const char *reached = "";

const char *mock_reached(void) {
    const char *name = reached;
    reached = "";
    return name;
}

#define ROUTINE(name)                                                                              \
    int name(struct handle *handle) { return reached = #name, !handle; }

ROUTINE(cublasSaxpy_v2)
ROUTINE(cublasSdot_v2)
ROUTINE(cublasSgemm_v2)
ROUTINE(cublasSgemmStridedBatched_64)
ROUTINE(cublasStrsm_v2)
ROUTINE(cublasSgemmEx)
ROUTINE(cublasGemmEx)
ROUTINE(cublasGemmBatchedEx)
ROUTINE(cublasSgetrfBatched)
ROUTINE(cublasSgetrsBatched)
ROUTINE(cublasSgetriBatched)
ROUTINE(cublasSgeqrfBatched)
ROUTINE(cublasSgelsBatched)
ROUTINE(cublasSmatinvBatched)
ROUTINE(cublasSgemmGroupedBatched)
