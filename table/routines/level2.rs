//! Routines on a matrix and vectors.

use crate::table::argument::*;
use crate::table::routine::*;

const FULL: (&str, &str) = ("storage", "Storage::Full");
const BAND: (&str, &str) = ("storage", "Storage::Band");
const PACKED: (&str, &str) = ("storage", "Storage::Packed");
const SYMMETRIC: (&str, &str) = ("hermitian", "false");
const HERMITIAN: (&str, &str) = ("hermitian", "true");
const RANK_1: (&str, &str) = ("mirrored", "false");
const RANK_2: (&str, &str) = ("mirrored", "true");

pub fn products() -> Vec<Routine> {
    let y = Y.written();
    vec![
        routine("gemv", &[TRANS, M, N, ALPHA, A, X, BETA, y])
            .doc("y = alpha op(A) x + beta y, where A is m by n.")
            .call("Gemv", &[("band", "false")])
            .all_types(EVERYWHERE, ["sgemv", "dgemv", "cgemv", "zgemv"]),
        routine("gbmv", &[TRANS, M, N, int("kl"), int("ku"), ALPHA, A, X, BETA, y])
            .doc(
                "y = alpha op(A) x + beta y, where A is an m by n band with kl diagonals below the \
                 main one and ku above.",
            )
            .call("Gemv", &[("band", "true")])
            .all_types(EVERYWHERE, ["sgbmv", "dgbmv", "cgbmv", "zgbmv"]),
        routine("symv", &[UPLO, N, ALPHA, A, X, BETA, y])
            .doc("y = alpha A x + beta y, where A is symmetric.")
            .call("Symv", &[SYMMETRIC, FULL])
            .real(EVERYWHERE, ["ssymv", "dsymv"])
            .complex(HANDLE, ["csymv", "zsymv"]),
        routine("sbmv", &[UPLO, N, K, ALPHA, A, X, BETA, y])
            .doc(
                "y = alpha A x + beta y, where A is symmetric, a band with k diagonals beside the \
                 main one.",
            )
            .call("Symv", &[SYMMETRIC, BAND])
            .real(EVERYWHERE, ["ssbmv", "dsbmv"]),
        routine("spmv", &[UPLO, N, ALPHA, AP, X, BETA, y])
            .doc("y = alpha A x + beta y, where A is symmetric and packed.")
            .call("Symv", &[SYMMETRIC, PACKED])
            .real(EVERYWHERE, ["sspmv", "dspmv"]),
        routine("hemv", &[UPLO, N, ALPHA, A, X, BETA, y])
            .doc("y = alpha A x + beta y, where A is Hermitian.")
            .call("Symv", &[HERMITIAN, FULL])
            .complex(EVERYWHERE, ["chemv", "zhemv"]),
        routine("hbmv", &[UPLO, N, K, ALPHA, A, X, BETA, y])
            .doc(
                "y = alpha A x + beta y, where A is Hermitian, a band with k diagonals beside the \
                 main one.",
            )
            .call("Symv", &[HERMITIAN, BAND])
            .complex(EVERYWHERE, ["chbmv", "zhbmv"]),
        routine("hpmv", &[UPLO, N, ALPHA, AP, X, BETA, y])
            .doc("y = alpha A x + beta y, where A is Hermitian and packed.")
            .call("Symv", &[HERMITIAN, PACKED])
            .complex(EVERYWHERE, ["chpmv", "zhpmv"]),
    ]
}

pub fn triangular() -> Vec<Routine> {
    let x = X.written();
    vec![
        routine("trmv", &[UPLO, TRANS, DIAG, N, A, x])
            .doc("x = op(A) x, where A is triangular.")
            .call("Trmv", &[FULL])
            .all_types(EVERYWHERE, ["strmv", "dtrmv", "ctrmv", "ztrmv"]),
        routine("tbmv", &[UPLO, TRANS, DIAG, N, K, A, x])
            .doc("x = op(A) x, where A is triangular, a band with k diagonals beside the main one.")
            .call("Trmv", &[BAND])
            .all_types(EVERYWHERE, ["stbmv", "dtbmv", "ctbmv", "ztbmv"]),
        routine("tpmv", &[UPLO, TRANS, DIAG, N, AP, x])
            .doc("x = op(A) x, where A is triangular and packed.")
            .call("Trmv", &[PACKED])
            .all_types(EVERYWHERE, ["stpmv", "dtpmv", "ctpmv", "ztpmv"]),
        routine("trsv", &[UPLO, TRANS, DIAG, N, A, x])
            .doc("Overwrites x with the y that solves op(A) y = x, where A is triangular.")
            .call("Trsv", &[FULL])
            .all_types(EVERYWHERE, ["strsv", "dtrsv", "ctrsv", "ztrsv"]),
        routine("tbsv", &[UPLO, TRANS, DIAG, N, K, A, x])
            .doc(
                "Overwrites x with the y that solves op(A) y = x, where A is triangular, a band \
                 with k diagonals beside the main one.",
            )
            .call("Trsv", &[BAND])
            .all_types(EVERYWHERE, ["stbsv", "dtbsv", "ctbsv", "ztbsv"]),
        routine("tpsv", &[UPLO, TRANS, DIAG, N, AP, x])
            .doc(
                "Overwrites x with the y that solves op(A) y = x, where A is triangular and packed.",
            )
            .call("Trsv", &[PACKED])
            .all_types(EVERYWHERE, ["stpsv", "dtpsv", "ctpsv", "ztpsv"]),
    ]
}

pub fn rank_updates() -> Vec<Routine> {
    let (a, ap) = (A.written(), AP.written());
    vec![
        routine("ger", &[M, N, ALPHA, X, Y, a])
            .doc("A = alpha x y^T + A, where A is m by n.")
            .call("Ger", &[("conj", "false")])
            .real(EVERYWHERE, ["sger", "dger"]),
        routine("geru", &[M, N, ALPHA, X, Y, a])
            .doc("A = alpha x y^T + A, where A is m by n.")
            .call("Ger", &[("conj", "false")])
            .complex(EVERYWHERE, ["cgeru", "zgeru"]),
        routine("gerc", &[M, N, ALPHA, X, Y, a])
            .doc("A = alpha x y^H + A, where A is m by n.")
            .call("Ger", &[("conj", "true")])
            .complex(EVERYWHERE, ["cgerc", "zgerc"]),
        routine("syr", &[UPLO, N, ALPHA, X, a])
            .doc("A = alpha x x^T + A, where A is symmetric.")
            .call("Syr", &[SYMMETRIC, RANK_1, FULL])
            .real(EVERYWHERE, ["ssyr", "dsyr"])
            .complex(HANDLE, ["csyr", "zsyr"]),
        routine("syr2", &[UPLO, N, ALPHA, X, Y, a])
            .doc("A = alpha x y^T + alpha y x^T + A, where A is symmetric.")
            .call("Syr", &[SYMMETRIC, RANK_2, FULL])
            .real(EVERYWHERE, ["ssyr2", "dsyr2"])
            .complex(HANDLE, ["csyr2", "zsyr2"]),
        routine("spr", &[UPLO, N, ALPHA, X, ap])
            .doc("A = alpha x x^T + A, where A is symmetric and packed.")
            .call("Syr", &[SYMMETRIC, RANK_1, PACKED])
            .real(EVERYWHERE, ["sspr", "dspr"])
            .complex(HANDLE, ["cspr", "zspr"]),
        routine("spr2", &[UPLO, N, ALPHA, X, Y, ap])
            .doc("A = alpha x y^T + alpha y x^T + A, where A is symmetric and packed.")
            .call("Syr", &[SYMMETRIC, RANK_2, PACKED])
            .real(EVERYWHERE, ["sspr2", "dspr2"]),
        routine("her", &[UPLO, N, ALPHA.real(), X, a])
            .doc("A = alpha x x^H + A, where A is Hermitian.")
            .call("Syr", &[HERMITIAN, RANK_1, FULL])
            .complex(EVERYWHERE, ["cher", "zher"]),
        routine("her2", &[UPLO, N, ALPHA, X, Y, a])
            .doc("A = alpha x y^H + conj(alpha) y x^H + A, where A is Hermitian.")
            .call("Syr", &[HERMITIAN, RANK_2, FULL])
            .complex(EVERYWHERE, ["cher2", "zher2"]),
        routine("hpr", &[UPLO, N, ALPHA.real(), X, ap])
            .doc("A = alpha x x^H + A, where A is Hermitian and packed.")
            .call("Syr", &[HERMITIAN, RANK_1, PACKED])
            .complex(EVERYWHERE, ["chpr", "zhpr"]),
        routine("hpr2", &[UPLO, N, ALPHA, X, Y, ap])
            .doc("A = alpha x y^H + conj(alpha) y x^H + A, where A is Hermitian and packed.")
            .call("Syr", &[HERMITIAN, RANK_2, PACKED])
            .complex(EVERYWHERE, ["chpr2", "zhpr2"]),
    ]
}
