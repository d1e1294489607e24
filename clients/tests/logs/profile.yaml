# In the form that ROCBLAS_LAYER=4 gives.
- { rocblas_function: "rocblas_gemm_ex", atomics_mode: atomics_allowed, a_type: "bf16_r", b_type: "bf16_r", c_type: "bf16_r", d_type: "bf16_r", compute_type: "f32_r", transA: 'T', transB: 'N', M: 12, N: 7, K: 16, alpha: 1.0, lda: 16, beta: 0.0, ldb: 16, ldc: 12, ldd: 12, batch_count: 1, algo: 0, solution_index: 0, flags: none, call_count: 136 }
- { rocblas_function: "rocblas_sgemm_strided_batched", atomics_mode: atomics_not_allowed, transA: 'N', transB: 'T', M: 4, N: 5, K: 6, alpha: .nan, lda: 4, stride_a: 24, ldb: 5, stride_b: 0, beta: -1.0, ldc: 4, stride_c: 20, batch_count: 3, call_count: 2 }
- { rocblas_function: "rocblas_ztrsm_64", side: 'R', uplo: 'L', transA: 'C', diag: 'N', m: 8, n: 3, lda: 3, ldb: 8, call_count: 9 }
- { rocblas_function: "rocblas_csscal", N: 100, incx: 2, call_count: 1 }
- { rocblas_function: "rocblas_gemm_ex", atomics_mode: atomics_not_allowed, a_type: "bf16_r", b_type: "bf16_r", c_type: "bf16_r", d_type: "bf16_r", compute_type: "f32_r", transA: 'T', transB: 'N', M: 12, N: 7, K: 16, alpha: 1.0, lda: 16, beta: 0.0, ldb: 16, ldc: 12, ldd: 12, batch_count: 1, algo: 0, solution_index: 0, flags: fp16_alt_impl, call_count: 4 }
- { rocblas_function: "rocblas_idamax", N: 50, incx: 1, call_count: 31 }
