//! Products of matrices of the `half` crate's numbers.

use super::level3::{is_empty, of_sum};
use super::{Handle, MatrixMut, Operand, Plain};
use crate::coef::Coef;
use crate::element::Element;
use crate::matmul::{self, Matmul};
use crate::status::Result;
use half::{bf16, f16};

// SAFETY: it is any 16 bits.
unsafe impl Plain for f16 {}
// SAFETY: as above.
unsafe impl Plain for bf16 {}

trait Sealed<C> {
    /// The types of the factors and of the result.
    const ELEMENTS: [Element; 2];
}

/// [`f16`](struct@f16) or [`bf16`], whose products can be stored as `C`: the same type, or `f32`.
#[allow(private_bounds)]
pub trait HalfFactor<C>: Sealed<C> + Copy {}

macro_rules! products {
    ($($factor:ty, $result:ty => $input:ident, $output:ident;)+) => {$(
        impl HalfFactor<$result> for $factor {}
        impl Sealed<$result> for $factor {
            const ELEMENTS: [Element; 2] = [Element::$input, Element::$output];
        }
    )+};
}

products! {
    f16, f16 => F16, F16;
    f16, f32 => F16, F32;
    bf16, bf16 => Bf16, Bf16;
    bf16, f32 => Bf16, F32;
}

/// # Half precision
impl Handle {
    /// `c = alpha a b + beta c`, summed in `f32` and rounded once. It needs the feature `half`.
    pub fn gemm_half<'a, T: HalfFactor<C> + 'a, C: Copy + 'a>(
        &self,
        alpha: f32,
        a: impl Into<Operand<'a, T>>,
        b: impl Into<Operand<'a, T>>,
        beta: f32,
        c: impl Into<MatrixMut<'a, C>>,
    ) -> Result<()> {
        let (call, [input, out]) = (self.call("gemm_half"), T::ELEMENTS);
        let (a, b, c) = call.product(a.into().0, b.into().0, c.into().0)?;
        let (alpha, beta) = (of_sum(alpha, a.cols).cast(), Coef::Value(beta).cast());
        let [a, b] = [a, b].map(|factor| matmul::Operand::new(input, factor));
        let d = matmul::Operand::new(out, c);
        call.run(is_empty(c), Matmul { alpha, a, b, beta, c: None, d })
    }
}
