//! The table of routines. Everything else in the bench works from these rows.

use super::element::Component::{self, Bf16, F16, F32, F64};
use super::element::Element;
use Family::*;
use Types::*;

/// What a routine computes. With the [`Shape`], this fixes its operands, work and reference.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Scal,
    Copy,
    Axpy,
    Axpby,
    Swap,
    Rot,
    Rotm,
    Rotg,
    Rotmg,
    Dot { conjugate: bool },
    Nrm2,
    Asum,
    Iamax,
    Iamin,
    MatVec,
    TriVec { solve: bool },
    Outer { conjugate: bool },
    Rank1,
    Rank2,
    Gemm,
    Gemmt,
    Geam,
    Dgmm,
    Matcopy { in_place: bool },
    Trtri,
    Symm,
    RankK,
    RankKx,
    Rank2K,
    TriMat { solve: bool },
    Lapack(Job),
}

/// A whole factorization by the reference LAPACK, over the BLAS being timed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Job {
    Lu,
    Cholesky,
    Qr,
    Eigen,
}

/// What the stored entries of a matrix stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Structure {
    General,
    Symmetric,
    Hermitian,
    Triangular,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Storage {
    Full,
    Band,
    Packed,
}

/// The kind of a routine's special matrix.
pub type Shape = (Structure, Storage);

pub const GE: Shape = (Structure::General, Storage::Full);
const GB: Shape = (Structure::General, Storage::Band);
const SY: Shape = (Structure::Symmetric, Storage::Full);
const SB: Shape = (Structure::Symmetric, Storage::Band);
const SP: Shape = (Structure::Symmetric, Storage::Packed);
const HE: Shape = (Structure::Hermitian, Storage::Full);
const HB: Shape = (Structure::Hermitian, Storage::Band);
const HP: Shape = (Structure::Hermitian, Storage::Packed);
const TR: Shape = (Structure::Triangular, Storage::Full);
const TB: Shape = (Structure::Triangular, Storage::Band);
const TP: Shape = (Structure::Triangular, Storage::Packed);

/// The element types that a routine exists for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Types {
    All,
    Real,
    Complex,
    /// Each operand's type is an argument.
    Mixed,
    /// The name says the type of the inputs, and that of the output.
    Named(Component, Component),
}

/// How a batch is passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Plain,
    /// As arrays of pointers.
    Batched,
    Strided,
}

impl Form {
    /// The form whose suffix a routine's name contains.
    pub fn named_in(name: &str) -> Self {
        let mut forms = [Self::Strided, Self::Batched].into_iter();
        forms.find(|form| name.contains(form.suffix())).unwrap_or(Self::Plain)
    }

    pub fn suffix(self) -> &'static str {
        match self {
            Self::Plain => "",
            Self::Batched => "_batched",
            Self::Strided => "_strided_batched",
        }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Routine {
    pub name: &'static str,
    pub types: Types,
    pub family: Family,
    pub shape: Shape,
    /// The arguments in BLAS order. An operand (`A`, `B`, `C`, `x`, `y`) stands for its pointer and
    /// whichever of type, leading dimension, increment and stride follow it. Each `inout` is a
    /// number in host memory, the next of the case's `inout_values`, and `type` is that of the scalars.
    arguments: &'static str,
}

const fn row(
    name: &'static str,
    types: Types,
    family: Family,
    shape: Shape,
    arguments: &'static str,
) -> Routine {
    Routine { name, types, family, shape, arguments }
}

const GEMV: &str = "transposeA m n alpha A x beta y";
const GEMM: &str = "transposeA transposeB m n k alpha A B beta C";
const CBLAS_GEMM: &str = "layout transposeA transposeB m n k alpha A B beta C";

pub static ROUTINES: &[Routine] = &[
    row("scal", All, Scal, GE, "n alpha x"),
    row("copy", All, Copy, GE, "n x y"),
    row("axpy", All, Axpy, GE, "n alpha x y"),
    row("axpby", All, Axpby, GE, "n alpha x beta y"),
    row("swap", All, Swap, GE, "n x y"),
    row("rot", All, Rot, GE, "n x y cos sin"),
    row("rotm", Real, Rotm, GE, "n x y param"),
    row("rotg", All, Rotg, GE, "inout inout inout inout"),
    row("rotmg", Real, Rotmg, GE, "inout inout inout inout inout"),
    row("dot", All, Dot { conjugate: false }, GE, "n x y"),
    row("dotc", Complex, Dot { conjugate: true }, GE, "n x y"),
    row("dsdot", Named(F32, F64), Dot { conjugate: false }, GE, "n x y"),
    row("sdsdot", Named(F32, F32), Dot { conjugate: false }, GE, "n alpha x y"),
    row("nrm2", All, Nrm2, GE, "n x"),
    row("asum", All, Asum, GE, "n x"),
    row("iamax", All, Iamax, GE, "n x"),
    row("iamin", All, Iamin, GE, "n x"),
    row("scal_ex", Mixed, Scal, GE, "n alpha type x"),
    row("axpy_ex", Mixed, Axpy, GE, "n alpha type x y"),
    row("rot_ex", Mixed, Rot, GE, "n x y cos sin type"),
    row("dot_ex", Mixed, Dot { conjugate: false }, GE, "n x y"),
    row("dotc_ex", Mixed, Dot { conjugate: true }, GE, "n x y"),
    row("nrm2_ex", Mixed, Nrm2, GE, "n x"),
    row("gemv", All, MatVec, GE, GEMV),
    row("hshgemv", Named(F16, F16), MatVec, GE, GEMV),
    row("hssgemv", Named(F16, F32), MatVec, GE, GEMV),
    row("tstgemv", Named(Bf16, Bf16), MatVec, GE, GEMV),
    row("tssgemv", Named(Bf16, F32), MatVec, GE, GEMV),
    row("gbmv", All, MatVec, GB, "transposeA m n kl ku alpha A x beta y"),
    row("symv", All, MatVec, SY, "uplo n alpha A x beta y"),
    row("sbmv", Real, MatVec, SB, "uplo n k alpha A x beta y"),
    row("spmv", Real, MatVec, SP, "uplo n alpha A x beta y"),
    row("hemv", Complex, MatVec, HE, "uplo n alpha A x beta y"),
    row("hbmv", Complex, MatVec, HB, "uplo n k alpha A x beta y"),
    row("hpmv", Complex, MatVec, HP, "uplo n alpha A x beta y"),
    row("trmv", All, TriVec { solve: false }, TR, "uplo transposeA diag n A x"),
    row("tbmv", All, TriVec { solve: false }, TB, "uplo transposeA diag n k A x"),
    row("tpmv", All, TriVec { solve: false }, TP, "uplo transposeA diag n A x"),
    row("trsv", All, TriVec { solve: true }, TR, "uplo transposeA diag n A x"),
    row("tbsv", All, TriVec { solve: true }, TB, "uplo transposeA diag n k A x"),
    row("tpsv", All, TriVec { solve: true }, TP, "uplo transposeA diag n A x"),
    row("ger", Real, Outer { conjugate: false }, GE, "m n alpha x y A"),
    row("geru", Complex, Outer { conjugate: false }, GE, "m n alpha x y A"),
    row("gerc", Complex, Outer { conjugate: true }, GE, "m n alpha x y A"),
    row("syr", All, Rank1, SY, "uplo n alpha x A"),
    row("spr", All, Rank1, SP, "uplo n alpha x A"),
    row("her", Complex, Rank1, HE, "uplo n alpha x A"),
    row("hpr", Complex, Rank1, HP, "uplo n alpha x A"),
    row("syr2", All, Rank2, SY, "uplo n alpha x y A"),
    row("spr2", Real, Rank2, SP, "uplo n alpha x y A"),
    row("her2", Complex, Rank2, HE, "uplo n alpha x y A"),
    row("hpr2", Complex, Rank2, HP, "uplo n alpha x y A"),
    row("gemm", All, Gemm, GE, GEMM),
    row("gemm_ex", Mixed, Gemm, GE, GEMM),
    row("sbgemm", Named(Bf16, F32), Gemm, GE, GEMM),
    row("gemm_batch", All, Gemm, GE, CBLAS_GEMM),
    row("gemm_batch_strided", All, Gemm, GE, CBLAS_GEMM),
    row("gemmt", All, Gemmt, SY, "uplo transposeA transposeB n k alpha A B beta C"),
    row("geam", All, Geam, GE, "transposeA transposeB m n alpha A beta B C"),
    row("dgmm", All, Dgmm, GE, "side m n A x C"),
    row("omatcopy", All, Matcopy { in_place: false }, GE, "layout transposeA m n alpha A B"),
    row("imatcopy", All, Matcopy { in_place: true }, GE, "layout transposeA m n alpha A ldb"),
    row("symm", All, Symm, SY, "side uplo m n alpha A B beta C"),
    row("hemm", Complex, Symm, HE, "side uplo m n alpha A B beta C"),
    row("syrk", All, RankK, SY, "uplo transposeA n k alpha A beta C"),
    row("herk", Complex, RankK, HE, "uplo transposeA n k alpha A beta C"),
    row("syrkx", All, RankKx, SY, "uplo transposeA n k alpha A B beta C"),
    row("herkx", Complex, RankKx, HE, "uplo transposeA n k alpha A B beta C"),
    row("syr2k", All, Rank2K, SY, "uplo transposeA n k alpha A B beta C"),
    row("her2k", Complex, Rank2K, HE, "uplo transposeA n k alpha A B beta C"),
    row("trmm", All, TriMat { solve: false }, TR, "side uplo transposeA diag m n alpha A B"),
    row("trsm", All, TriMat { solve: true }, TR, "side uplo transposeA diag m n alpha A B"),
    row("trtri", All, Trtri, TR, "uplo diag n A B"),
    row("getrf", Real, Lapack(Job::Lu), GE, "n n A results info"),
    row("potrf", Real, Lapack(Job::Cholesky), SY, "uplo n A info"),
    row("geqrf", Real, Lapack(Job::Qr), GE, "n n A results work info"),
    row("syevd", Real, Lapack(Job::Eigen), SY, "jobz uplo n A results work iwork info"),
];

impl Routine {
    pub fn arguments(&self) -> impl Iterator<Item = &'static str> {
        self.arguments.split(' ')
    }

    pub fn takes(&self, argument: &str) -> bool {
        self.arguments().any(|name| name == argument)
    }

    /// The values of `-r` that it takes.
    pub fn letters(&self) -> &'static str {
        match (self.types, self.name) {
            (_, "axpy" | "gemm") => "s d c z h",
            (_, "gemm_ex") => "s d c z h bf16 i8 f8 bf8",
            (_, "dot") | (Mixed, _) => "s d c z h bf16",
            (All, _) => "s d c z",
            (Real, _) => "s d",
            (Complex, _) => "c z",
            (Named(input, _), _) => Element::real(input).names().letter,
        }
    }

    /// The form of one of CBLAS's routines that always take a batch.
    pub fn own_form(&self) -> Option<Form> {
        match self.name {
            "gemm_batch" => Some(Form::Batched),
            "gemm_batch_strided" => Some(Form::Strided),
            _ => None,
        }
    }

    /// Whether it can be timed with the suffixes `_batched` and `_strided_batched`.
    pub fn has_batched_forms(&self) -> bool {
        let plain_only =
            matches!(self.family, Rotm | Rotg | Rotmg | Axpby | Matcopy { .. } | Lapack(_));
        let is_fortran_s = matches!(self.types, Named(..)) && !self.is_mixed_gemv();
        !(plain_only || is_fortran_s || self.own_form().is_some())
    }

    /// Whether it is one of the GPU libraries' `gemv`s on 16-bit numbers, which take only batches.
    pub fn is_mixed_gemv(&self) -> bool {
        matches!((self.types, self.family), (Named(..), MatVec))
    }

    pub fn is_lapack(&self) -> bool {
        matches!(self.family, Lapack(_))
    }

    /// Whether it is one of the GPU libraries' additions, which Fortran lacks or spells otherwise.
    pub fn is_extension(&self) -> bool {
        self.types == Mixed || matches!(self.family, Geam | Dgmm | Trtri | RankKx)
    }

    pub fn is_rank_k(&self) -> bool {
        matches!(self.family, RankK | RankKx | Rank2K)
    }

    /// Whether it does many operations for each entry that it reads.
    pub fn is_level3(&self) -> bool {
        self.is_rank_k()
            || matches!(self.family, Gemm | Gemmt | Symm | TriMat { .. } | Trtri | Lapack(_))
    }
}
