// Agrees with a vendor's headers only if the runtime table does. headers.sh translates the table's
// Rust into table.h, which uses the vocabulary of this file.
#ifdef __HIP_PLATFORM_AMD__
#include <hip/hip_runtime_api.h>
#include <hip/hiprtc.h>
#else
#include <cuda.h>
#include <cuda_runtime_api.h>
#include <nvrtc.h>
#endif

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <type_traits>

using c_char = char;
using c_int = int;
using c_uint = unsigned;
using c_void = void;
using u32 = uint32_t;
using u64 = uint64_t;
using usize = size_t;
using Code = int;
using Object = void *;
using Strings = const char **;
template <class T> using Ptr = T *;

// Whether our type stands for theirs: enums as int, and an opaque thing as void.
template <class Ours, class Theirs> constexpr bool fits() {
    using Plain = std::remove_cv_t<Theirs>;
    if constexpr (std::is_pointer_v<Ours> && std::is_pointer_v<Plain>)
        return std::is_void_v<std::remove_pointer_t<Ours>> ||
               fits<std::remove_cv_t<std::remove_pointer_t<Ours>>, std::remove_pointer_t<Plain>>();
    else if constexpr (std::is_enum_v<Plain>)
        return std::is_same_v<Ours, int> && sizeof(Plain) == sizeof(int);
    else if constexpr (std::is_same_v<Plain, unsigned long long>)
        return std::is_same_v<Ours, u64>;
    else
        return std::is_same_v<Ours, Plain>;
}

template <class Result, class... Ours> struct Signature {
    template <class R, class... Theirs, class = std::enable_if_t<sizeof...(Ours) == sizeof...(Theirs)>>
    static constexpr bool is(R (*)(Theirs...)) {
        return fits<Result, R>() && (fits<Ours, Theirs>() && ...);
    }
};
#define CALL(name, ...) static_assert(Signature<__VA_ARGS__>::is(name), #name);

static int wrong;
// Not static, since a stream's constant is a pointer.
#define CONSTANT(ours, theirs)                                                                     \
    static const int check_##theirs =                                                              \
        intptr_t(ours) == intptr_t(theirs) ? 0 : wrong += puts(#ours " is not " #theirs);

#ifdef __HIP_PLATFORM_AMD__
// Overloads that are templates defeat deduction.
constexpr hipError_t (*plain_malloc)(void **, size_t) = hipMalloc;
constexpr hipError_t (*plain_host_malloc)(void **, size_t, unsigned) = hipHostMalloc;
#define hipMalloc plain_malloc
#define hipHostMalloc plain_host_malloc

#ifdef hipHostMallocUncached
#define HOST_UNCACHED_IF_KNOWN hipHostMallocUncached
#else
#define HOST_UNCACHED_IF_KNOWN HIP_HOST_UNCACHED
#endif
#else
using CudaConfig = cudaLaunchConfig_t;
using TensorMap = CUtensorMap;
using Encode = void;
template <class Function> using Option = Function *;
#endif

#include "table.h"

#ifdef __HIP_PLATFORM_AMD__
using Properties = hipDeviceProp_t;
PROPERTIES(hipGetDeviceProperties)
static_assert(offsetof(Properties, gcnArchName) ==
              (HIP_VERSION_MAJOR < 6 ? OLD_ARCHITECTURE_AT : ARCHITECTURE_AT));
#if HIP_VERSION_MAJOR >= 6
PROPERTIES(hipGetDevicePropertiesR0600)
STREAMDEVICE(hipStreamGetDevice)
#endif
static_assert(may_be_fault(hipErrorIllegalAddress) && may_be_fault(hipErrorLaunchFailure) &&
              may_be_fault(hipErrorLaunchTimeOut) && may_be_fault(hipErrorAssert) &&
              may_be_fault(hipErrorECCNotCorrectable));
static_assert(hipStreamCaptureStatusNone == 0 && HIPRTC_SUCCESS == 0);
#else
using Properties = cudaDeviceProp;
PROPERTIES(cudaGetDeviceProperties)
STREAMDEVICE(cudaStreamGetDevice)
FIND(cudaGetDriverEntryPointByVersion)
ENCODE(cuTensorMapEncodeTiled)
static_assert(sizeof(TensorMap) == 128);
static_assert(may_be_fault(cudaErrorIllegalAddress) && may_be_fault(cudaErrorLaunchFailure) &&
              may_be_fault(cudaErrorLaunchTimeout) && may_be_fault(cudaErrorAssert) &&
              may_be_fault(cudaErrorECCUncorrectable) && may_be_fault(cudaErrorNvlinkUncorrectable) &&
              may_be_fault(cudaErrorContained) && may_be_fault(cudaErrorHardwareStackError) &&
              may_be_fault(cudaErrorIllegalInstruction) && may_be_fault(cudaErrorMisalignedAddress) &&
              may_be_fault(cudaErrorInvalidAddressSpace) && may_be_fault(cudaErrorInvalidPc));
static_assert(cudaStreamCaptureStatusNone == 0 && NVRTC_SUCCESS == 0);

// guard.rs asserts the same numbers of its own structs.
static_assert(offsetof(CudaConfig, gridDim) == 0 && offsetof(CudaConfig, blockDim) == 12 &&
              offsetof(CudaConfig, dynamicSmemBytes) == 24 && offsetof(CudaConfig, stream) == 32 &&
              offsetof(CudaConfig, attrs) == 40 && offsetof(CudaConfig, numAttrs) == 48 &&
              sizeof(CudaConfig) == 56);
static_assert(offsetof(cudaLaunchAttribute, val) == 8 && sizeof(cudaLaunchAttribute) == 72);
#endif
static_assert(offsetof(Properties, name) == 0 && sizeof(Properties) <= PROPERTY_BYTES);

int main() { return wrong != 0; }
