//! A back end that computes nothing, and lists what a routine would read and write.

use crate::backend::{Backend, Gemv, LowPrecision, Map, RankUpdate, Reduce, Triangular, Work};
use crate::coef::{Coef, Reading};
use crate::element::Element;
use crate::fused::{Broadcast, Fused};
use crate::matmul::{self, Matmul, Ring, Semiring};
use crate::panel::{Factored, Factorization, Factors, Panel};
use crate::scalar::Scalar;
use crate::view::{Batch, Fill, Matrix, Place, Rest, Shaped, Vector};
use std::cell::RefCell;
use std::convert::Infallible;

/// The stored entries of a view, with their type as a value.
#[derive(Clone, Copy)]
pub(crate) struct Operand {
    pub view: Shaped<()>,
    pub element: Element,
    pub written: bool,
    /// It is where the pointer mode says.
    pub scalar: bool,
    /// A number on the device, and its type: if that is zero, the operand is not read.
    pub unless_zero: Option<(*const u8, Element)>,
}

impl<T: Scalar> From<Shaped<T>> for Operand {
    fn from(shaped: Shaped<T>) -> Self {
        Self::from(matmul::Operand::new(Element::of::<T>(), shaped))
    }
}

impl From<matmul::Operand> for Operand {
    fn from(matmul::Operand { element, view }: matmul::Operand) -> Self {
        Self { view, ..Self::untyped(view.matrix, element) }
    }
}

impl<T: Scalar> From<Matrix<T>> for Operand {
    fn from(matrix: Matrix<T>) -> Self {
        Self::untyped(matrix.cast(), Element::of::<T>())
    }
}

impl<T: Scalar> From<Vector<T>> for Operand {
    fn from(vector: Vector<T>) -> Self {
        vector.as_column().into()
    }
}

impl<T: Scalar> From<Place<T>> for Operand {
    fn from(place: Place<T>) -> Self {
        Self::number(place.cast(), Element::of::<T>())
    }
}

impl Operand {
    fn untyped(matrix: Matrix<()>, element: Element) -> Self {
        Self { view: matrix.into(), element, written: false, scalar: false, unless_zero: None }
    }

    fn number(place: Place<()>, element: Element) -> Self {
        Self { scalar: true, ..Self::untyped(Vector::new(place, 1, 1).as_column(), element) }
    }

    pub fn base(&self) -> *mut () {
        self.view.matrix.place.base()
    }
}

#[derive(Default)]
pub(crate) struct Survey(RefCell<Vec<Operand>>);

impl Survey {
    pub fn operands(self) -> Vec<Operand> {
        self.0.into_inner()
    }

    /// An array that an earlier step wrote is no input, unless it was surely read before that.
    #[inline(never)]
    pub fn reads(&self, inputs: &[Operand]) {
        let mut all = self.0.borrow_mut();
        for input in inputs {
            let mut same = all.iter().filter(|known| known.base() == input.base());
            if !same.find(|known| known.unless_zero.is_none()).is_some_and(|first| first.written) {
                all.push(*input);
            }
        }
    }

    /// They are read unless the coefficient, of type `whole`, is zero.
    #[inline(never)]
    fn reads_times<T: Scalar>(&self, coef: Coef<T>, whole: Element, inputs: &[Operand]) {
        let unless_zero = match coef {
            _ if coef.is(T::ZERO) => return,
            Coef::Value(_) => None,
            Coef::Device(at, Reading::Real) => Some((at.cast(), whole.real())),
            Coef::Device(at, Reading::Half) => Some((at.cast(), Element::F16)),
            Coef::Device(at, Reading::Bfloat) => Some((at.cast(), Element::Bf16)),
            Coef::Device(at, _) => Some((at.cast(), whole)),
        };
        inputs.iter().for_each(|&input| self.reads(&[Operand { unless_zero, ..input }]));
    }

    #[inline(never)]
    fn writes(&self, outputs: &[Operand]) -> Result<(), Infallible> {
        self.0.borrow_mut().extend(outputs.iter().map(|&it| Operand { written: true, ..it }));
        Ok(())
    }

    fn step(&self, inputs: &[Operand], outputs: &[Operand]) -> Result<(), Infallible> {
        self.reads(inputs);
        self.writes(outputs)
    }

    pub fn bfloats(x: Vector<u16>) -> Operand {
        Operand::untyped(x.as_column().cast(), Element::Bf16)
    }

    pub fn changes(&self, operands: &[Operand]) -> Result<(), Infallible> {
        self.step(operands, operands)
    }

    /// `output = alpha f(terms) + beta old`.
    fn sum<T: Scalar>(
        &self,
        (alpha, terms): (Coef<T>, &[Operand]),
        (beta, old): (Coef<T>, Operand),
        output: Operand,
    ) -> Result<(), Infallible> {
        self.reads_times(alpha, output.element.accumulator(), terms);
        self.reads_times(beta, output.element.accumulator(), &[old]);
        self.writes(&[output])
    }
}

impl Backend for Survey {
    type Error = Infallible;

    fn map<T: Scalar>(&self, map: Map<T>) -> Result<(), Infallible> {
        match map {
            Map::Copy { x, y } | Map::Invert { x: Some(x), y } => {
                self.step(&[x.into()], &[y.into()])
            }
            Map::Invert { x: None, y } => self.writes(&[y.into()]),
            Map::Scale { x, .. } | Map::ScaleReal { x, .. } => self.changes(&[x.into()]),
            Map::Swap { x, y }
            | Map::Rotate { x, y, .. }
            | Map::RotateReal { x, y, .. }
            | Map::Transform { x, y, .. } => self.changes(&[x.into(), y.into()]),
            Map::Axpby { alpha, x, beta, y } => {
                self.sum((alpha, &[x.into()]), (beta, y.into()), y.into())
            }
            Map::Geam { alpha, a, beta, b, c } => {
                self.sum((alpha, &[a.into()]), (beta, b.into()), c.into())
            }
            Map::ScaleRows { x, a, c } => self.step(&[a.into(), x.into()], &[c.into()]),
            Map::Givens { a, b, c, s, .. } => {
                self.step(&[a.into(), b.into()], &[a.into(), b.into(), c.into(), s.into()])
            }
            Map::ModifiedGivens { d1, d2, x1, y1, .. } => {
                let numbers = [d1, d2, x1, y1].map(Operand::from);
                self.step(&numbers, &numbers[..3])
            }
        }
    }

    fn reduce<T: Scalar>(&self, reduce: Reduce<T>) -> Result<(), Infallible> {
        match reduce {
            Reduce::Dot { x, y, into } => self.step(&[x.into(), y.into()], &[into.into()]),
            Reduce::Norm { x, into } | Reduce::AbsSum { x, into } => {
                self.step(&[x.into()], &[into.into()])
            }
            Reduce::Find { x, .. } => self.step(&[x.into()], &[]),
        }
    }

    fn gemv<T: Scalar>(&self, Gemv { alpha, a, x, beta, y }: Gemv<T>) -> Result<(), Infallible> {
        self.sum((alpha, &[a.into(), x.into()]), (beta, y.into()), y.into())
    }

    fn rank_update<T: Scalar>(&self, update: RankUpdate<T>) -> Result<(), Infallible> {
        let RankUpdate { alpha, x, y, a, .. } = update;
        self.sum((alpha, &[x.into(), y.into()]), (Coef::ONE, a.into()), a.into())
    }

    fn matmul(&self, Matmul { alpha, a, b, beta, c, d, .. }: Matmul) -> Result<(), Infallible> {
        let c = c.map_or(d.into(), |c| Operand::untyped(c.matrix, d.element));
        self.sum((alpha, &[a.into(), b.into()]), (beta, c), d.into())
    }

    /// Groups are not listed, since an operand here has one shape.
    fn fused(&self, fused: &Fused) -> Result<(), Infallible> {
        let &Fused { product: Matmul { alpha, a, b, beta, c, d, .. }, aux, backward, .. } = fused;
        if fused.groups.is_some() {
            return Ok(());
        }
        let sizes = [d.view.matrix.rows, d.view.matrix.cols];
        for (bias, len) in fused.biases.iter().zip(sizes) {
            let of = |it: &Broadcast| {
                Operand::untyped(Vector::new(it.place, len, 1).as_column(), it.element)
            };
            self.reads(bias.as_ref().map(of).as_slice());
        }
        let aux = aux.map(Operand::from);
        self.reads(aux.filter(|_| backward).as_slice());
        self.writes(aux.filter(|_| !backward).as_slice())?;
        let c = Operand::untyped(c.unwrap_or(d.view).matrix, fused.c_element);
        self.sum((alpha, &[a.into(), b.into()]), (beta, c), d.into())
    }

    fn semiring(&self, &Semiring { ring, product }: &Semiring) -> Result<(), Infallible> {
        let Matmul { alpha, a, beta, d, .. } = product;
        if ring != Ring::PlusTimes || a.element != Element::F32 {
            return self.matmul(product);
        }
        self.reads_times(alpha, Element::F64, &[a.into()]);
        self.reads_times(beta, Element::F64, &[d.into()]);
        self.writes(&[d.into()])
    }

    fn triangular_block<T: Scalar>(&self, _: &Triangular<T>) -> usize {
        usize::MAX
    }

    fn triangular<T: Scalar>(&self, problem: Triangular<T>) -> Result<(), Infallible> {
        let Triangular { alpha, t, b, .. } = problem;
        self.sum((alpha, &[t.into()]), (alpha, b.into()), b.into())
    }

    fn inverse_block<T: Scalar>(&self) -> usize {
        usize::MAX
    }

    fn invert_block<T: Scalar>(&self, t: Shaped<T>) -> Result<(), Infallible> {
        self.changes(&[t.into()])
    }

    fn panel_cols<T: Scalar>(&self, _: Factorization, _: usize) -> usize {
        usize::MAX
    }

    fn solve_order<T: Scalar>(&self) -> usize {
        usize::MAX
    }

    fn panel<T: Scalar>(&self, step: &Panel<T>) -> Result<(), Infallible> {
        let lower = |a| Operand::from(Shaped::triangle(a, Fill::Lower, Rest::Hermitian));
        let stored = |Factors { form, a, .. }: Factors<T>| match form {
            Factored::Cholesky => lower(a),
            _ => a.into(),
        };
        match *step {
            Panel::Lu { a, .. } | Panel::Qr { a, .. } | Panel::Swap { a, .. } => {
                self.changes(&[a.into()])
            }
            Panel::Cholesky { a, .. } => self.changes(&[lower(a)]),
            Panel::Solve { factors, b } => self.step(&[stored(factors), b.into()], &[b.into()]),
            Panel::Invert { factors, into, .. } => self.step(&[stored(factors)], &[into.into()]),
            Panel::Reflect(reflection) => self.changes(&[reflection.c.into()]),
            Panel::FindZero { .. } => Ok(()),
        }
    }

    /// What lies in the room is no operand.
    fn with_room<T: Scalar>(&self, _: usize, work: Work<Self, T>) -> Result<bool, Infallible> {
        // SAFETY: nothing looks through a view on it.
        work(self, unsafe { Place::new(std::ptr::null(), Batch::Strided(0)) })?;
        self.0.borrow_mut().retain(|it| !it.base().is_null());
        Ok(true)
    }

    fn low_precision(&self, element: Element, work: &LowPrecision) -> Result<(), Infallible> {
        let of = |x: Vector<()>| Operand::untyped(x.as_column(), element);
        let result = |into| [Operand::number(into, element.of_dot())];
        match *work {
            LowPrecision::Scale { x, .. } => self.changes(&[of(x)]),
            LowPrecision::Axpy { alpha, x, y } => {
                self.sum((alpha, &[of(x)]), (Coef::ONE, of(y)), of(y))
            }
            LowPrecision::Rotate { x, y, .. } => self.changes(&[of(x), of(y)]),
            LowPrecision::Dot { x, y, into } => self.step(&[of(x), of(y)], &result(into)),
            LowPrecision::Norm { x, into } => self.step(&[of(x)], &result(into)),
        }
    }
}
