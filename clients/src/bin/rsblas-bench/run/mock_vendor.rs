//! Tests the cuBLAS interface on host memory, against a mock that has cuBLAS's argument lists.

#[path = "../../../../tests/mocks/mod.rs"]
mod mocks;

use super::library::{Library, Peer};
use super::local::Local;
use crate::error::Error;
use crate::input::cases::case_of;
use crate::input::options::{Device, Selection};
use crate::input::suite;

fn mock_cublas() -> Library {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("libcublas.so.13");
    mocks::build("cublas.c", &["-DCREATE=rsblas_create_host_handle"], &file);
    let peer = Peer(file.to_str().unwrap());
    Library::gpu_peer(peer, peer.load().unwrap()).unwrap()
}

#[test]
fn cublas_is_called_with_its_own_enums_and_argument_lists() {
    let mut local = Local::new(None, vec![mock_cublas()]).unwrap();
    let common =
        "-m 7 -n 5 -k 9 --alpha 2 --alphai 1 --beta -3 --lda 11 --ldb 12 --ldc 13 --incx 2";
    for flags in [
        "-f axpy",
        "-f dotc -r z",
        "-f nrm2 -r z",
        "-f iamax -r d",
        "-f axpy_ex -r h",
        "-f dot_ex -r bf16",
        "-f gemv -r c --transposeA C",
        "-f symv --uplo L",
        "-f trmv -r d --diag U",
        "-f trsv -r z --uplo L --transposeA T",
        "-f gemm -r z --transposeA T --transposeB C",
        "-f gemm_batched -r d --batch_count 3",
        "-f gemm_strided_batched --batch_count 3 --stride_b 99",
        "-f gemm_ex -r bf16_r --c_type f32_r --transposeA T",
        "-f gemm_strided_batched_ex -r bf16_r --c_type f32_r --batch_count 3",
        "-f gemm_ex -r i8_r --transposeA T",
        "-f gemm_ex -r f8_r --transposeA T",
        "-f gemm_ex -r f8_r --b_type bf8_r --c_type f16_r --transposeA T",
        "-f gemm_strided_batched_ex -r bf8_r --b_type f8_r --c_type f32_r --transposeA T --batch_count 3",
        "-f gemm --math_mode 1",
        "-f gemm_ex --math_mode 1",
        "-f syrk -r d --transposeA T",
        "-f trmm -r d --uplo L",
        "-f trsm -r d --side R",
    ] {
        local.load(&case_of(&format!("{flags} {common}")).unwrap(), 1 << 16).unwrap();
        assert!(local.check(0).expect(flags).right, "{flags}");
        local.time(0, 100).expect(flags);
    }
    for flags in ["-f gemm_ex -r f16_r --compute_type f16_r", "-f gemm_ex -r f8_r"] {
        local.load(&case_of(flags).unwrap(), 0).unwrap();
        assert!(matches!(local.time(0, 1), Err(Error::Missing(_))), "{flags}");
    }
}

#[test]
fn cublas_has_a_name_for_every_case_of_the_gpu_suite() {
    let library = mock_cublas();
    for task in suite::tasks(Device::Gpu, &Selection::default(), false).unwrap() {
        library.find(&task.case).unwrap();
    }
}
