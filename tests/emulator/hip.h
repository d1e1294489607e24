// HIP's interface as the emulator implements it: the calls, their error codes and their constants.
#pragma once

#include <stddef.h>

extern "C" {
#include "hip_calls.h"
}

#define HIPEMU_ERRORS(X)                                                                           \
    X(hipSuccess, 0, "no error")                                                                   \
    X(hipErrorInvalidValue, 1, "invalid argument")                                                 \
    X(hipErrorOutOfMemory, 2, "out of memory")                                                     \
    X(hipErrorNotInitialized, 3, "initialization error")                                           \
    X(hipErrorDeinitialized, 4, "driver shutting down")                                            \
    X(hipErrorInvalidConfiguration, 9, "invalid configuration argument")                           \
    X(hipErrorInvalidPitchValue, 12, "invalid pitch argument")                                     \
    X(hipErrorInvalidDevicePointer, 17, "invalid device pointer")                                  \
    X(hipErrorInvalidMemcpyDirection, 21, "invalid copy direction for memcpy")                     \
    X(hipErrorInsufficientDriver, 35, "driver version is insufficient for runtime version")        \
    X(hipErrorInvalidDeviceFunction, 98, "invalid device function")                                \
    X(hipErrorNoDevice, 100, "no ROCm-capable device is detected")                                 \
    X(hipErrorInvalidDevice, 101, "invalid device ordinal")                                        \
    X(hipErrorInvalidImage, 200, "device kernel image is invalid")                                 \
    X(hipErrorInvalidContext, 201, "invalid device context")                                       \
    X(hipErrorNoBinaryForGpu, 209, "no kernel image is available for execution on the device")     \
    X(hipErrorInvalidHandle, 400, "invalid resource handle")                                       \
    X(hipErrorIllegalState, 401, "the operation cannot be performed in the present state")         \
    X(hipErrorNotFound, 500, "named symbol not found")                                             \
    X(hipErrorNotReady, 600, "device not ready")                                                   \
    X(hipErrorIllegalAddress, 700, "an illegal memory access was encountered")                     \
    X(hipErrorLaunchOutOfResources, 701, "too many resources requested for launch")                \
    X(hipErrorLaunchTimeOut, 702, "the launch timed out and was terminated")                       \
    X(hipErrorContextIsDestroyed, 709, "context is destroyed")                                     \
    X(hipErrorLaunchFailure, 719, "unspecified launch failure")                                    \
    X(hipErrorNotSupported, 801, "operation not supported")                                        \
    X(hipErrorStreamCaptureUnsupported, 900, "operation not permitted when stream is capturing")   \
    X(hipErrorStreamCaptureInvalidated, 901, "a previous error invalidated the capture")           \
    X(hipErrorStreamCaptureMerge, 902, "operation would merge separate captures")                  \
    X(hipErrorStreamCaptureUnmatched, 903, "capture was not ended in the stream that began it")    \
    X(hipErrorStreamCaptureUnjoined, 904, "capturing stream has unjoined work")                    \
    X(hipErrorStreamCaptureIsolation, 905, "dependency on uncaptured work in another stream")      \
    X(hipErrorStreamCaptureImplicit, 906, "the null stream would depend on a capturing stream")    \
    X(hipErrorCapturedEvent, 907, "the event was last recorded in a capturing stream")             \
    X(hipErrorStreamCaptureWrongThread, 908, "capture was begun by another thread")                \
    X(hipErrorUnknown, 999, "unknown error")

#define HIPEMU_ENUMERATOR(name, number, text) name = number,
enum { HIPEMU_ERRORS(HIPEMU_ENUMERATOR) };

enum {
    HIPRTC_ERROR_INVALID_INPUT = 3,
    HIPRTC_ERROR_INVALID_PROGRAM = 4,
    HIPRTC_ERROR_INVALID_OPTION = 5,
    HIPRTC_ERROR_COMPILATION = 6,
    HIPRTC_ERROR_INTERNAL_ERROR = 11,
};

enum {
    hipMemcpyHostToHost,
    hipMemcpyHostToDevice,
    hipMemcpyDeviceToHost,
    hipMemcpyDeviceToDevice,
    hipMemcpyDefault,
};

enum { hipStreamCaptureModeGlobal, hipStreamCaptureModeThreadLocal, hipStreamCaptureModeRelaxed };

enum : unsigned {
    hipStreamNonBlocking = 1,
    hipEventDisableTiming = 2,
    hipDeviceMallocUncached = 3,
    hipHostMallocUncached = 0x10000000,
    hipHostMallocCoherent = 0x40000000,
    hipHostMallocNonCoherent = 0x80000000,
};
