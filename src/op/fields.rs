//! Any call's arguments by their names in C, for the logs.

use super::*;
use crate::backend::Index;
use crate::element::Element;
use crate::scalar::Scalar;

#[derive(Clone, Copy)]
pub(crate) enum Value {
    Int(i64),
    Flag(Flag),
    /// A scalar argument, and its type unless another argument gives that.
    Number(*const u8, Option<Element>),
    Array(Place<()>),
}

pub(crate) trait Fields {
    fn field(&self, name: &str) -> Option<Value>;

    /// The type in the routine's name, unless its types are arguments.
    fn element(&self) -> Option<Element>;
}

macro_rules! values {
    ($([$($generics:tt)*] $it:ident: $from:ty => $value:expr;)+) => {$(
        impl<$($generics)*> From<$from> for Value {
            fn from($it: $from) -> Self {
                $value
            }
        }
    )+};
}

values! {
    [] it: i64 => Self::Int(it);
    [] it: u32 => Self::Int(it.into());
    [] it: Flag => Self::Flag(it);
    [] it: AnyNumber => Self::Number(it.0, None);
    [T] it: Place<T> => Self::Array(it.cast());
    [T: Scalar] it: Number<T> => {
        let whole = Element::of::<T>();
        Self::Number(it.at.cast(), Some(if it.is_real() { whole.real() } else { whole }))
    };
    [] it: Index => match it {
        Index::I32(place) => place.into(),
        Index::I64(place) => place.into(),
    };
}

macro_rules! fields {
    ($($call:ident $(<$t:ident>)?: $($field:ident)+;)+) => {$(
        impl$(<$t: Scalar>)? Fields for $call$(<$t>)? {
            fn field(&self, name: &str) -> Option<Value> {
                find(stringify!($($field)+), &[$(self.$field.into()),+], name)
            }

            fn element(&self) -> Option<Element> {
                [$(Some(Element::of::<$t>()),)? None][0]
            }
        }
    )+};
}

#[inline(never)]
fn find(names: &str, values: &[Value], name: &str) -> Option<Value> {
    names.split_ascii_whitespace().position(|known| known == name).map(|at| values[at])
}

fields! {
    Transfer<T>: n x incx y incy;
    Scal<T>: n alpha x incx;
    Axpy<T>: n alpha x incx y incy;
    Axpby<T>: n alpha x incx beta y incy;
    Rot<T>: n x incx y incy c s;
    Rotm<T>: n x incx y incy param;
    Rotg<T>: a b c s;
    Rotmg<T>: d1 d2 x1 y1 param;
    Dot<T>: n x incx y incy result;
    Nrm2<T>: n x incx result;
    Asum<T>: n x incx result;
    Find<T>: n x incx result;
    Gemv<T>: trans m n kl ku alpha a lda x incx beta y incy;
    Symv<T>: uplo n k alpha a lda x incx beta y incy;
    Trmv<T>: uplo trans diag n k a lda x incx;
    Ger<T>: m n alpha x incx y incy a lda;
    Syr<T>: uplo n alpha x incx y incy a lda;
    Gemm<T>: uplo trans_a trans_b m n k alpha a lda b ldb beta c ldc;
    Symm<T>: side uplo m n alpha a lda b ldb beta c ldc;
    Syrk<T>: uplo trans n k alpha a lda b ldb beta c ldc;
    Trmm<T>: side uplo trans diag m n alpha a lda b ldb c ldc;
    Trtri<T>: uplo diag n a lda inv_a ld_inv_a;
    Geam<T>: trans_a trans_b m n alpha a lda beta b ldb c ldc;
    Dgmm<T>: side m n a lda x incx c ldc;
    Omatcopy<T>: layout trans rows cols alpha a lda b ldb;
    Imatcopy<T>: layout trans rows cols alpha a lda ldb;
    Dsdot<T>: n x incx y incy result;
    Sdsdot<T>: n alpha x incx y incy result;
    Sbgemm<T>: trans_a trans_b m n k alpha a lda b ldb beta c ldc;
    AxpyEx: n alpha alpha_type x x_type incx y y_type incy execution_type;
    ScalEx: n alpha alpha_type x x_type incx execution_type;
    RotEx: n x x_type incx y y_type incy c s cs_type execution_type;
    DotEx: n x x_type incx y y_type incy result result_type execution_type;
    Nrm2Ex: n x x_type incx result result_type execution_type;
    GemmEx: trans_a trans_b m n k alpha a a_type lda b b_type ldb beta c c_type ldc d d_type ldd
        compute_type algo solution_index flags;
}
