//! Work on 8-bit and 16-bit elements. A product with few columns reads its matrix in place (`thin`),
//! and any other is packed into 32-bit words for the best `unit` that the CPU has (`blocked`).

#[cfg(all(target_arch = "x86_64", target_os = "linux"))]
mod amx;
mod blocked;
mod epilogue;
mod extensions;
#[cfg(target_arch = "aarch64")]
mod neon;
mod pack;
mod source;
mod thin;
mod unit;
mod vectors;
#[cfg(target_arch = "x86_64")]
mod x86;

pub(super) use vectors::on_vectors;

use super::host::{Host, value};
use crate::matmul::{Matmul, Operand};
use crate::view::Matrix;
use epilogue::Epilogue;

/// The kernels move numbers in pieces of so many, which as 32-bit words are a cache line.
const PIECE: usize = 16;

/// It has k along its rows.
type Factor = Operand<Matrix<()>>;

#[derive(Clone, Copy)]
struct Product {
    host: Host,
    /// A, and B transposed.
    factors: [Factor; 2],
    epilogue: Epilogue,
}

impl Product {
    fn sizes(&self) -> (usize, usize, usize) {
        let [a, b] = self.factors.map(|it| it.view);
        (a.rows, b.rows, a.cols)
    }

    fn transpose_if(self, transpose: bool) -> Self {
        let Self { factors: [a, b], epilogue, .. } = self;
        if transpose {
            Self { factors: [b, a], epilogue: epilogue.transpose(), ..self }
        } else {
            self
        }
    }
}

impl Host {
    pub(super) unsafe fn low_precision_matmul(self, product: &Matmul) {
        let &Matmul { alpha, a, b, beta, c, d, .. } = product;
        let (alpha, beta, output, d) = (value(alpha).re, value(beta).re, d.element, d.view.matrix);
        let c = c.map_or(d, |c| c.matrix);
        let epilogue = Epilogue { host: self, output, alpha, beta, c, d };
        let factors = [(a.element, a.view.matrix), (b.element, b.view.matrix.transpose())]
            .map(|(element, view)| Factor { element, view });
        let product = Product { host: self, factors, epilogue };
        let (m, n, k) = product.sizes();
        if m == 0 || n == 0 {
            return;
        } else if k == 0 || alpha == 0.0 {
            return epilogue.write(0..m, 0..n, None);
        }
        let tall = product.transpose_if(m < n);
        if thin::suits(&tall) {
            thin::compute(&tall);
        } else {
            blocked::compute(&product.transpose_if(d.row_step != 1));
        }
    }
}
