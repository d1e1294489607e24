// The cuBLAS preload's choice of who takes a call.
#pragma once

#include "abi.h"
#include "preload/preload.h"

// Whether the current GPU is not a Hopper, the only kind for which rsblas has TF32 kernels.
bool gpu_lacks_tf32(void);

// The twin, with the handle's stream and modes; or null if the call is for cuBLAS.
rsblas_handle twin_for_call(cublasHandle_t handle, int factors, cublasComputeType_t compute_type);
// The same for a solver, to which cuBLAS's math modes do not apply.
rsblas_handle twin_for_solver(cublasHandle_t handle);
