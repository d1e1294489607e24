//! Beyond BLAS: sums, scalings and copies of matrices, and copies to and from a GPU.

use crate::table::argument::*;
use crate::table::routine::*;
use crate::table::types::Element;

pub fn matrices() -> Vec<Routine> {
    let trans = flag("trans", Flag::CopyOperation);
    vec![
        routine("geam", &[TRANS_A, TRANS_B, M, N, ALPHA, A, BETA, B, C.written()])
            .doc(
                "C = alpha op(A) + beta op(B), where C is m by n. C may be an operand that has its \
                 leading dimension and is not transposed.",
            )
            .call("Geam", &[])
            .all_types(HANDLE, ["sgeam", "dgeam", "cgeam", "zgeam"]),
        routine("dgmm", &[SIDE, M, N, A, X, C.written()])
            .doc("C = diag(x) A, or A diag(x) on the right, where C is m by n. C may be A.")
            .call("Dgmm", &[])
            .all_types(HANDLE, ["sdgmm", "ddgmm", "cdgmm", "zdgmm"]),
        routine("omatcopy", &[LAYOUT, trans, ROWS, COLS, ALPHA, A, B.written()])
            .doc("B = alpha op(A), where A is rows by cols.")
            .call("Omatcopy", &[])
            .all_types(HOST, ["somatcopy", "domatcopy", "comatcopy", "zomatcopy"]),
        routine("imatcopy", &[LAYOUT, trans, ROWS, COLS, ALPHA, A.written(), int("ldb")])
            .doc(
                "A = alpha op(A) in place, where A is rows by cols. Its leading dimension becomes \
                 ldb.",
            )
            .call("Imatcopy", &[])
            .all_types(HOST, ["simatcopy", "dimatcopy", "cimatcopy", "zimatcopy"]),
    ]
}

pub fn transfers() -> Vec<Routine> {
    let transfer =
        |name, arguments| routine(name, arguments).only(Element::Any, &[Export::Transfer], name);
    let of_vector = &[N, int("elem_size"), X, Y.written()][..];
    let of_matrix = &[ROWS, COLS, int("elem_size"), A, B.written()][..];
    vec![
        transfer("set_vector", of_vector)
            .doc(
                "Copies n elements of elem_size bytes from x on the host to y on the current GPU. \
                 Both increments are positive.",
            )
            .call("CopyVector", &[("to_host", "false")]),
        transfer("get_vector", of_vector)
            .doc(
                "Copies n elements of elem_size bytes from x on the current GPU to y on the host. \
                 Both increments are positive.",
            )
            .call("CopyVector", &[("to_host", "true")]),
        transfer("set_matrix", of_matrix)
            .doc(
                "Copies a matrix, whose elements have elem_size bytes, from A on the host to B on \
                 the current GPU.",
            )
            .call("CopyMatrix", &[("to_host", "false")]),
        transfer("get_matrix", of_matrix)
            .doc(
                "Copies a matrix, whose elements have elem_size bytes, from A on the current GPU \
                 to B on the host.",
            )
            .call("CopyMatrix", &[("to_host", "true")]),
    ]
}
