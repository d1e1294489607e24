//! Takes a plain product to the planner, or to the kernels that suit it better or that its math mode asks for.

use super::problem::Matmul;
use crate::gpu::Gpu;
use crate::gpu::arguments::{Element, View, Wide};
use crate::gpu::device::lock;
use crate::gpu::epilogue::Epilogue;
use crate::gpu::gemv::Types;
use crate::gpu::math_mode::Single;
use crate::status::Result;

/// Each column is a pass over A.
const MOST_PASSES: u64 = 3;

impl Gpu<'_> {
    pub(in crate::gpu) fn multiply_plain(&self, matmul: &Matmul) -> Result<()> {
        let is_free = || !lock(self.planning).is_forced();
        if matmul.a.element.bytes() == 2 {
            let upright =
                if matmul.size()[0] < matmul.size()[1] { matmul.transposed() } else { *matmul };
            if self.suits_gemv(&upright) && is_free() {
                return self.multiply_by_columns(&upright);
            }
        } else if self.suits_mirroring(matmul)? && is_free() {
            return self.multiply_mirroring(matmul);
        }
        self.multiply_in_math_mode(matmul)
    }

    pub(in crate::gpu) fn multiply_in_math_mode(&self, matmul: &Matmul) -> Result<()> {
        match self.math_mode {
            mode if matmul.tf32 => self.multiply(matmul, mode.with_tf32()),
            mode if mode.split_int8 && matmul.a.element.real() == Element::F64 => {
                self.multiply_with_int8(matmul)
            }
            mode if mode.single == Single::SplitBf16 => self.multiply_with_bf16(matmul),
            mode => self.multiply(matmul, mode),
        }
    }

    /// The matrix cores would get a 16-bit A that is not aligned only by way of a copy, which costs as
    /// much as a few passes over it, and a strided vector likewise.
    fn suits_gemv(&self, matmul: &Matmul) -> bool {
        let (Matmul { a, b, d, .. }, [_, n, k]) = (matmul, matmul.size());
        (1..=if self.count == 1 && a.view.pointers == 0 { MOST_PASSES } else { 1 }).contains(&n)
            && k > 0
            && (a.view.wide(a.element) != Wide::Yes || n == 1 && b.view.row_step != 1)
            && a.view.by_columns().row_step == 1
            && d.view.is_dense()
            && [a.element, Element::F32].contains(&d.element)
    }

    /// Several columns become a batch that shares A.
    fn multiply_by_columns(&self, matmul: &Matmul) -> Result<()> {
        let (Matmul { a, b, d, .. }, n) = (matmul, matmul.size()[1]);
        let types = Types { element: a.element, output: d.element };
        let epilogue = matmul.epilogue();
        if n == 1 {
            return self.multiply_vector(types, a.view, b.view, epilogue);
        }
        let column = |all: View| View { cols: 1, batch_stride: all.col_step, ..all };
        let epilogue = Epilogue { c: column(epilogue.c), d: column(epilogue.d), ..epilogue };
        let a = View { batch_stride: 0, ..a.view };
        Gpu { count: n as usize, ..*self }.multiply_vector(types, a, column(b.view), epilogue)
    }
}
