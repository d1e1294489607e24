//! `gemv` on 16-bit numbers with sums in single precision, which is a product with one column.

use super::argument::has_work;
use super::{Call, Checked, Interface, MixedGemv, Operation};
use crate::matmul::{Matmul, Operand};
use crate::view::Vector;

impl Call for MixedGemv<f32> {
    type Routine = Matmul;
    const LEVEL: u8 = 2;

    fn check(&self, interface: Interface) -> Checked<Matmul> {
        let trans = named!(self.trans).operation()?;
        let sizes = (named!(self.m).size()?, named!(self.n).size()?);
        let a = interface.matrix(self.a, named!(self.lda), sizes)?;
        let a = if trans == Operation::None { a } else { a.transpose() };
        let x = interface.vector(self.x, a.cols, named!(self.incx).increment()?);
        let y = interface.vector(self.y, a.rows, named!(self.incy).increment()?);
        if x.len == 0 || y.len == 0 {
            return Ok(None);
        }
        let (alpha, beta) =
            (named!(self.alpha).coef(interface)?, named!(self.beta).coef(interface)?);
        let work =
            has_work(interface, alpha, [named!(self.a), named!(self.x)], beta, named!(self.y))?;
        // Back ends take the step of a single entry for that of a contiguous line.
        let column = |element, it: Vector<()>| {
            Operand::new(
                element,
                Vector { step: if it.len == 1 { 1 } else { it.step }, ..it }.as_column(),
            )
        };
        let (a, b, d) =
            (Operand::new(self.input, a), column(self.input, x), column(self.output, y));
        let (alpha, beta) = (alpha.cast(), beta.cast());
        Ok(work.then_some(Matmul { alpha, a, b, beta, c: None, d, tf32: false }))
    }
}
