//! A batch of products, to be run in one math mode and in another.

use crate::back_end::Session;
use crate::device_memory::{buffer, ok};
use libtest_mimic::Failed;
use num_complex::Complex;
use num_traits::Float;
use rsblas::ffi::*;

pub const PLAIN: i32 = 111;
pub const TRANSPOSED: i32 = 112;
pub const ADJOINT: i32 = 113;
/// Rows below each column, which hold NaN and must stay so.
pub const GAP: usize = 4;

/// A strided batch of products. A real one has no imaginary parts.
#[derive(Clone)]
pub struct Problem<R> {
    pub complex: bool,
    pub operations: [i32; 2],
    pub sizes: [usize; 3],
    pub count: usize,
    pub coefficients: [Complex<R>; 2],
    pub device_scalars: bool,
    /// The caller's workspace, if any.
    pub workspace: Option<usize>,
    /// A, B and C.
    pub arrays: [Vec<Complex<R>>; 3],
}

impl<R: Float + rsblas::Plain> Problem<R> {
    /// `component` gives each one, for an array and a row and column of the matrix that is multiplied.
    pub fn with(
        complex: bool,
        operations: [i32; 2],
        sizes: [usize; 3],
        count: usize,
        mut component: impl FnMut(usize, usize, usize) -> R,
    ) -> Self {
        let number = |re, im| Complex::new(re, if complex { im } else { R::zero() });
        let coefficients = [[1.3, -0.7], [-0.6, 0.9]]
            .map(|both| both.map(|it| R::from(it).unwrap()))
            .map(|[re, im]| number(re, im));
        let (device_scalars, workspace, arrays) = Default::default();
        let mut this = Self {
            complex,
            operations,
            sizes,
            count,
            coefficients,
            device_scalars,
            workspace,
            arrays,
        };
        this.arrays = [0, 1, 2].map(|array| {
            let (ld, cols) = this.layout(array);
            let entry = |at| {
                let (down, along) = (at % ld, at / ld % cols);
                let (i, j) = if this.is_transposed(array) { (along, down) } else { (down, along) };
                match down < ld - GAP {
                    true => number(component(array, i, j), component(array, i, j)),
                    false => R::nan().into(),
                }
            };
            (0..ld * cols * count).map(entry).collect()
        });
        this
    }

    fn is_transposed(&self, array: usize) -> bool {
        array < 2 && self.operations[array] != PLAIN
    }

    /// An array's leading dimension and columns.
    pub fn layout(&self, array: usize) -> (usize, usize) {
        let [m, n, k] = self.sizes;
        let (rows, cols) = [(m, k), (k, n), (m, n)][array];
        if self.is_transposed(array) { (cols + GAP, rows) } else { (rows + GAP, cols) }
    }

    pub fn offset(&self, array: usize, member: usize, i: usize, j: usize) -> usize {
        let ((ld, cols), (i, j)) =
            (self.layout(array), if self.is_transposed(array) { (j, i) } else { (i, j) });
        (member * cols + j) * ld + i
    }

    pub fn entry(&self, array: usize, member: usize, i: usize, j: usize) -> Complex<R> {
        let value = self.arrays[array][self.offset(array, member, i, j)];
        if array < 2 && self.operations[array] == ADJOINT { value.conj() } else { value }
    }

    /// C after the call.
    pub fn run(&self, session: &Session, mode: i32) -> Result<Vec<Complex<R>>, Failed> {
        let reals = 1 + usize::from(self.complex);
        let flat = |values: &[Complex<R>]| -> Vec<R> {
            values.iter().flat_map(|x| [x.re, x.im].into_iter().take(reals)).collect()
        };
        let send = |values: &[Complex<R>]| {
            let mut memory = buffer::<R>(session, values.len() * reals)?;
            memory.write(0, &flat(values)).map(|()| memory)
        };
        let [mut a, mut b, mut c] = [0, 1, 2].map(|array| send(&self.arrays[array]).unwrap());
        let (mut on_host, mut on_device) = (flat(&self.coefficients), send(&self.coefficients)?);
        let alpha = if self.device_scalars { on_device.as_mut_ptr() } else { on_host.as_mut_ptr() };
        let mut workspace = self.workspace.map(|bytes| buffer::<u8>(session, bytes)).transpose()?;
        let start = workspace.as_mut().map_or(std::ptr::null_mut(), |it| it.as_mut_ptr());
        let [(lda, stride_a), (ldb, stride_b), (ldc, stride_c)] = [0, 1, 2]
            .map(|array| self.layout(array))
            .map(|(ld, cols)| (ld as i32, (ld * cols) as i64));
        let (handle, [op_a, op_b], [m, n, k]) =
            (session.handle, self.operations, self.sizes.map(|it| it as i32));
        macro_rules! call {
            ($gemm:ident) => {
                $gemm(
                    handle,
                    op_a,
                    op_b,
                    m,
                    n,
                    k,
                    alpha.cast(),
                    a.as_mut_ptr().cast(),
                    lda,
                    stride_a,
                    b.as_mut_ptr().cast(),
                    ldb,
                    stride_b,
                    alpha.add(reals).cast(),
                    c.as_mut_ptr().cast(),
                    ldc,
                    stride_c,
                    self.count as i32,
                )
            };
        }
        // SAFETY: the arrays have these layouts, and outlast the wait for C.
        unsafe {
            ok(rsblas_set_math_mode(handle, mode));
            ok(rsblas_set_pointer_mode(handle, self.device_scalars.into()));
            ok(rsblas_set_workspace(handle, start.cast(), self.workspace.unwrap_or(0)));
            ok(match (size_of::<R>(), self.complex) {
                (4, true) => call!(rsblas_cgemm_strided_batched),
                (4, false) => call!(rsblas_sgemm_strided_batched),
                (_, true) => call!(rsblas_zgemm_strided_batched),
                (_, false) => call!(rsblas_dgemm_strided_batched),
            });
        }
        let whole =
            |parts: &[R]| Complex::new(parts[0], parts.get(1).copied().unwrap_or(R::zero()));
        Ok(c.to_vec()?.chunks(reals).map(whole).collect())
    }
}

pub fn same<R: Float>(one: &[Complex<R>], other: &[Complex<R>]) -> bool {
    let same = |x: R, y: R| x == y || x.is_nan() && y.is_nan();
    one.iter().zip(other).all(|(x, y)| same(x.re, y.re) && same(x.im, y.im))
}
