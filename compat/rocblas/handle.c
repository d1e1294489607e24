// rocBLAS's functions that are not routines: handles, their settings, statuses and the version.

#include "translate.h"
#include <string.h>

rocblas_status fold(rsblas_status status) {
    if (status == rsblas_status_wrong_device) return rsblas_status_invalid_value;
    return status <= rsblas_status_arch_mismatch ? status : rsblas_status_internal_error;
}

EXPORT const char *rocblas_status_to_string(rocblas_status status) {
#define NAME(name)                                                                                 \
    case rsblas_status_##name: return "rocblas_status_" #name
    switch (status) {
        NAME(success);
        NAME(invalid_handle);
        NAME(not_implemented);
        NAME(invalid_pointer);
        NAME(invalid_size);
        NAME(memory_error);
        NAME(internal_error);
        NAME(perf_degraded);
        NAME(size_query_mismatch);
        NAME(size_increased);
        NAME(size_unchanged);
        NAME(invalid_value);
        NAME(continue);
        NAME(check_numerics_fail);
        NAME(excluded_from_build);
        NAME(arch_mismatch);
    }
    return "not a rocblas_status";
}

EXPORT rocblas_status rocblas_create_handle(rocblas_handle *handle) {
    return fold(handle ? create(handle) : rsblas_status_invalid_handle);
}

EXPORT rocblas_status rocblas_destroy_handle(rocblas_handle handle) {
    return fold(destroy(handle));
}

// The first handle loads the GPU runtime. Kernels are still compiled at their first use.
EXPORT void rocblas_initialize(void) {
    struct handle *handle;
    if (create(&handle) == rsblas_status_success) destroy(handle);
}

EXPORT rocblas_status rocblas_set_stream(rocblas_handle handle, hipStream_t stream) {
    return fold(OURS(rsblas_set_stream, ours(handle), stream));
}

EXPORT rocblas_status rocblas_get_stream(rocblas_handle handle, hipStream_t *stream) {
    return fold(OURS(rsblas_get_stream, ours(handle), stream));
}

EXPORT rocblas_status rocblas_set_pointer_mode(rocblas_handle handle, rocblas_pointer_mode mode) {
    return fold(OURS(rsblas_set_pointer_mode, ours(handle), mode));
}

EXPORT rocblas_status rocblas_get_pointer_mode(rocblas_handle handle, rocblas_pointer_mode *mode) {
    return fold(OURS(rsblas_get_pointer_mode, ours(handle), (rsblas_pointer_mode *)mode));
}

EXPORT rocblas_status rocblas_set_atomics_mode(rocblas_handle handle, rocblas_atomics_mode mode) {
    SET(atomics_mode, mode, 1);
}

EXPORT rocblas_status rocblas_get_atomics_mode(rocblas_handle handle, rocblas_atomics_mode *mode) {
    GET(atomics_mode, mode);
}

EXPORT rocblas_status rocblas_set_math_mode(rocblas_handle handle, rocblas_math_mode mode) {
    enum { XF32_XDL_MATH_OP = 1 };
    return fold(set_math_mode(handle, mode, 1, mode == XF32_XDL_MATH_OP ? TF32 : USUAL));
}

EXPORT rocblas_status rocblas_get_math_mode(rocblas_handle handle, rocblas_math_mode *mode) {
    GET(math_mode, mode);
}

EXPORT rocblas_status rocblas_set_performance_metric(rocblas_handle handle,
                                                     rocblas_performance_metric metric) {
    SET(performance_metric, metric, 2);
}

EXPORT rocblas_status rocblas_get_performance_metric(rocblas_handle handle,
                                                     rocblas_performance_metric *metric) {
    GET(performance_metric, metric);
}

EXPORT rocblas_status rocblas_set_workspace(rocblas_handle handle, void *workspace, size_t size) {
    return fold(OURS(rsblas_set_workspace, ours(handle), size ? workspace : NULL, size));
}

// The handle goes back to memory of its own, whose size is fixed: no routine needs more.
EXPORT rocblas_status rocblas_set_device_memory_size(rocblas_handle handle, size_t size UNUSED) {
    return rocblas_set_workspace(handle, NULL, 0);
}

EXPORT rocblas_status rocblas_get_device_memory_size(rocblas_handle handle, size_t *size) {
    return fold(OURS(rsblas_get_workspace_size, ours(handle), size));
}

EXPORT rocblas_status rocblas_start_device_memory_size_query(rocblas_handle handle) {
    if (!handle) return rsblas_status_invalid_handle;
    if (in_query(handle)) return rsblas_status_size_query_mismatch;
    handle->query = QUERY_STARTED;
    return rsblas_status_success;
}

EXPORT bool rocblas_is_device_memory_size_query(rocblas_handle handle) { return in_query(handle); }

EXPORT rocblas_status rocblas_stop_device_memory_size_query(rocblas_handle handle, size_t *size) {
    if (!handle) return rsblas_status_invalid_handle;
    if (!in_query(handle)) return rsblas_status_size_query_mismatch;
    if (!size) return rsblas_status_invalid_pointer;
    *size = 0;
    bool answered = handle->query == QUERY_ANSWERED;
    handle->query = NO_QUERY;
    return answered ? rocblas_get_device_memory_size(handle, size) : rsblas_status_success;
}

// The release whose interface this is. rocBLAS's fourth part names the build.
#if ROCM == 6
static const char VERSION[] = "4.4.1.rsblas";
#else
static const char VERSION[] = "5.2.0.rsblas";
#endif

EXPORT rocblas_status rocblas_get_version_string_size(size_t *size) {
    if (!size) return rsblas_status_invalid_pointer;
    *size = sizeof VERSION;
    return rsblas_status_success;
}

EXPORT rocblas_status rocblas_get_version_string(char *buffer, size_t size) {
    if (!buffer) return rsblas_status_invalid_pointer;
    if (size < sizeof VERSION) return rsblas_status_invalid_size;
    memcpy(buffer, VERSION, sizeof VERSION);
    return rsblas_status_success;
}
