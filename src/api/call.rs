//! What every safe routine does: it checks its views against the handle and each other, turns them
//! into BLAS's arguments, and hands those to `op` as a C function would.
//!
//! The views have checked their own bounds, and their borrows keep an output apart from the rest.
//! With the checks here, that is all that `Place::new` asks for. A GPU's work outlasts the borrows;
//! `residence` keeps it in order.

use super::residence::{Access, Residence};
use super::vector::Home;
use super::{Handle, Matrix, Uplo, Vector, VectorMut};
use crate::backend::Routine;
use crate::gpu::Queue;
use crate::log::{self, Topic};
use crate::op::{self, Entry, Executor, Flag, Interface, Number, Operation, Signature, Twist};
use crate::scalar::Scalar;
use crate::status::{Error, Result, Status};
use crate::view::{self, Batch, Place};
use std::fmt::Arguments;
use std::sync::PoisonError;

/// A call with at most so many arrays.
pub(super) struct Call<'a, const OPERANDS: usize = 3> {
    entry: Entry,
    handle: &'a Handle,
    buffers: [Option<(&'a Residence, Access)>; OPERANDS],
    /// The call's layout: that of its output matrix, or else of its only one.
    pub row_major: bool,
    pub a: Twist,
    pub b: Twist,
    /// The members of a batch.
    pub count: usize,
}

/// An array as BLAS takes it: its lowest address, and its increment or leading dimension.
pub(super) type Array<T> = (Place<T>, i64);

/// A scalar argument, which [`Call::run`] keeps for as long as the call needs its address.
pub(super) enum Given<T: Scalar> {
    Whole(T),
    Real(T::Real),
}

impl Handle {
    #[inline]
    pub(super) fn call(&self, name: &'static str, signature: &'static Signature) -> Call<'_> {
        self.call_with(name, signature)
    }

    #[inline]
    pub(super) fn call_with<const OPERANDS: usize>(
        &self,
        name: &'static str,
        signature: &'static Signature,
    ) -> Call<'_, OPERANDS> {
        Call {
            entry: Entry { name, signature },
            handle: self,
            buffers: [None; OPERANDS],
            row_major: false,
            a: Twist::NONE,
            b: Twist::NONE,
            count: 1,
        }
    }
}

impl<'a, const OPERANDS: usize> Call<'a, OPERANDS> {
    #[cold]
    pub fn refuse(&self, status: Status, why: Arguments) -> Error {
        let error = Error::new(status, format_args!("{}: {why}", self.entry.name));
        log::line(Topic::Error, format_args!("{error} ({status})"));
        error
    }

    /// Checks that the handle can reach an operand, and notes its buffer.
    #[inline]
    pub fn reaches(&mut self, name: &str, home: Home<'a>, access: Access) -> Result<()> {
        let own = self.handle.on_gpu().map(|queue| queue.device.ordinal);
        let its = home.map(|buffer| buffer.memory.ordinal());
        if its != own {
            return Err(self.elsewhere(name, its, own));
        }
        if let Some(buffer) = home {
            self.buffers.rotate_right(1);
            self.buffers[0] = Some((buffer, access));
        }
        Ok(())
    }

    #[cold]
    fn elsewhere(&self, name: &str, its: Option<i32>, own: Option<i32>) -> Error {
        let status =
            if its.and(own).is_some() { Status::WrongDevice } else { Status::InvalidPointer };
        let [its, own] =
            [its, own].map(|at| at.map_or("the host".into(), |at| format!("GPU {at}")));
        self.refuse(status, format_args!("{name} is on {its}, and the handle on {own}"))
    }

    #[inline]
    pub fn has_sizes(&self, name: &str, (m, n): Sizes, (rows, cols): Sizes) -> Result<()> {
        if (m, n) == (rows, cols) {
            return Ok(());
        }
        let why = format_args!("{name} is {m} by {n}; expected {rows} by {cols}");
        Err(self.refuse(Status::InvalidSize, why))
    }

    /// An input vector, which must have `len` elements.
    #[inline]
    pub fn vector<T: Copy>(
        &mut self,
        name: &str,
        x: Vector<'a, T>,
        len: usize,
    ) -> Result<Array<T>> {
        self.any_vector(name, x, len, Access::Read)
    }

    #[inline]
    pub fn vector_mut<T: Copy>(
        &mut self,
        name: &str,
        y: VectorMut<'a, T>,
        len: usize,
    ) -> Result<Array<T>> {
        self.any_vector(name, y.0, len, Access::Write)
    }

    #[inline]
    fn any_vector<T: Copy>(
        &mut self,
        name: &str,
        x: Vector<'a, T>,
        len: usize,
        access: Access,
    ) -> Result<Array<T>> {
        self.reaches(name, x.home, access)?;
        if x.len() != len {
            let why = format_args!("{name} has {} elements; expected {len}", x.len());
            return Err(self.refuse(Status::InvalidSize, why));
        }
        let lowest = if x.view.step < 0 { x.reversed() } else { x };
        Ok((bare(lowest.view.place), x.view.step as i64))
    }

    /// The view of a matrix, which must have these sizes.
    #[inline]
    pub fn matrix<T: Copy>(
        &mut self,
        name: &str,
        a: Matrix<'a, T>,
        sizes: Sizes,
        access: Access,
    ) -> Result<view::Matrix<T>> {
        self.reaches(name, a.home, access)?;
        self.has_sizes(name, (a.rows(), a.cols()), sizes)?;
        Ok(a.view)
    }

    /// Gives the call the layout of `view`, and gives that as an array.
    #[inline]
    pub fn lay_out_as<T: Copy>(&mut self, view: view::Matrix<T>) -> Array<T> {
        self.row_major = leading_dimension(view, false).is_none();
        self.stored(view, Operation::None).0
    }

    /// The op(A) that comes closest to making `view` of a matrix in the call's layout.
    #[inline]
    pub fn operation_for<T: Copy>(&self, view: view::Matrix<T>) -> Operation {
        match leading_dimension(view, self.row_major) {
            Some(_) => Operation::None,
            None if view.is_conj() => Operation::ConjugateTranspose,
            None => Operation::Transpose,
        }
    }

    /// The A for which `view` is op(A), and what else it takes to read that in the call's layout.
    #[inline]
    pub fn stored<T: Copy>(&self, view: view::Matrix<T>, op: Operation) -> (Array<T>, Twist) {
        let a = if op == Operation::None { view } else { view.transpose() };
        let ld = leading_dimension(a, self.row_major);
        let twist = Twist {
            other_layout: ld.is_none(),
            conjugated: a.is_conj() != (op == Operation::ConjugateTranspose),
        };
        let ld = ld.or(leading_dimension(a, !self.row_major));
        ((bare(a.place), ld.expect("a view's rows or columns are contiguous")), twist)
    }

    /// `view` as op(A), and then as op(B).
    #[inline]
    pub fn factors<T: Copy>(&mut self, views: [view::Matrix<T>; 2]) -> [(Flag, Array<T>); 2] {
        let [(trans_a, (a, twist_a)), (trans_b, (b, twist_b))] = views.map(|view| {
            let op = self.operation_for(view);
            (op as Flag, self.stored(view, op))
        });
        (self.a, self.b) = (twist_a, twist_b);
        [(trans_a, a), (trans_b, b)]
    }

    /// Runs the call that `make` builds on these scalars.
    #[inline]
    pub fn run<T: Scalar, C: op::Call<Routine: Routine>, const N: usize>(
        &self,
        scalars: [Given<T>; N],
        make: impl FnOnce([Number<T>; N]) -> C,
    ) -> Result<()> {
        // SAFETY: the scalars are on the host, as the call will say, and they outlive it.
        let call = make(scalars.each_ref().map(|given| unsafe {
            match given {
                Given::Whole(value) => Number::whole(value),
                Given::Real(value) => Number::real(value),
            }
        }));
        self.start(&call)
    }

    /// Runs a call that stores one number, and gives that.
    #[inline]
    pub fn result<V, C: op::Call<Routine: Routine>>(
        &self,
        mut value: V,
        make: impl FnOnce(Place<V>) -> C,
    ) -> Result<V> {
        // SAFETY: a result for the host is stored before `start` returns, or never.
        self.start(&make(unsafe { Place::new(&raw mut value, Batch::Strided(1)) }))?;
        Ok(value)
    }

    /// Runs a call that has no scalars.
    #[inline]
    pub fn start<C: op::Call<Routine: Routine>>(&self, call: &C) -> Result<()> {
        let Self { entry, row_major, a, b, count, .. } = *self;
        let adapt = move |base| Interface { row_major, a, b, netlib_quick_returns: false, ..base };
        // Scalars and results are on the host, whatever pointer mode C code has set.
        let on = Executor { queue: self.handle.on_gpu(), scalars_on_gpu: false, as_rocblas: false };
        let run = || op::run(entry, on, int(count), call, adapt);
        let result = match on.queue {
            Some(queue) => self.in_order(queue, &run),
            // The short way drops strides, which a group's place needs.
            None if count != 1 || OPERANDS > 3 || log::may_watch_calls() => run(),
            None => op::run_on_host(call, adapt(Interface::HOST)).map_err(Error::from),
        };
        result.inspect_err(|error| {
            log::line(Topic::Error, format_args!("{}: {error} ({})", entry.name, error.status()));
        })
    }

    /// Has `run` queue its work after whatever other streams are doing to the same buffers.
    fn in_order(&self, queue: &Queue, run: &dyn Fn() -> Result<()>) -> Result<()> {
        let unchanging = self.handle.stream.read().unwrap_or_else(PoisonError::into_inner);
        let (stream, buffers) = (unchanging.on_this_thread(), self.buffers.iter().flatten());
        buffers.clone().try_for_each(|(buffer, access)| buffer.prepare(queue, stream, *access))?;
        // A routine that fails may have queued some of its work.
        let result = run();
        buffers.for_each(|(buffer, access)| buffer.record(stream, *access));
        result
    }
}

/// Rows and columns.
pub(super) type Sizes = (usize, usize);

/// A size as an argument. Only an empty matrix can have one that does not fit.
#[inline]
pub(super) fn int(size: usize) -> i64 {
    size.try_into().unwrap_or(i64::MAX)
}

/// The same place with its offset added to its address, as an argument from C would have it.
#[inline]
pub(super) fn bare<T>(place: Place<T>) -> Place<T> {
    let (base, offset, batch) = place.into_raw();
    // SAFETY: a safe view has no array of pointers, so these are the same elements.
    unsafe { Place::new(base.wrapping_offset(offset), batch) }
}

/// `None` if `view` cannot be read in this layout.
#[inline]
pub(super) fn leading_dimension<T: Copy>(view: view::Matrix<T>, row_major: bool) -> Option<i64> {
    let view::Matrix { rows, cols, row_step, col_step, .. } =
        if row_major { view.transpose() } else { view };
    let ld = if rows == 0 || cols <= 1 { int(rows).max(1) } else { col_step as i64 };
    ((rows <= 1 || cols == 0 || row_step == 1) && ld >= int(rows)).then_some(ld)
}

/// The triangle that `uplo` is after a transpose.
pub(super) fn opposite(uplo: Uplo) -> Uplo {
    if uplo == Uplo::Upper { Uplo::Lower } else { Uplo::Upper }
}

/// BLAS names some routines apart for real and for complex types.
pub(super) fn by_type<T: Scalar>(
    real: &'static Signature,
    complex: &'static Signature,
) -> &'static Signature {
    if T::COMPLEX { complex } else { real }
}
