//! A case bound to a library's function, ready to be called in a tight loop.
//!
//! The C conventions of 64-bit Linux give each pointer or integer one register or stack slot, keep
//! real numbers in registers of their own, and ignore extra arguments. So a few function types serve
//! every routine.

use super::arguments::{ArgumentWriter, Constants, Interface, through_cblas};
use super::cublas_lt::LtProduct;
use super::data::Data;
use crate::problem::case::Case;
use crate::problem::element::Component;
use std::ffi::c_void;

/// The argument counts that calls are padded to. The short ones keep a tiny call's cost honest.
/// Only the longest passes real numbers by value, which only a batch of CBLAS has.
const ARITIES: [usize; 5] = [6, 10, 13, 16, LONGEST];
const LONGEST: usize = 30;

enum Returns {
    Nothing,
    Status,
    /// A number of this type, to be stored in the array at this address.
    Number(Component, usize),
}

pub struct Calls {
    pub interface: Interface,
    function: *const c_void,
    returns: Returns,
    /// The arguments for each copy of the data and, within it, for each call that the case takes.
    words: Vec<usize>,
    floats: [f64; 2],
    arity: usize,
    members: usize,
    /// Where in `words` the next call's arguments are.
    next: usize,
    _constants: Constants,
    _lt: Option<LtProduct>,
}

/// # Safety
/// `function` takes these arguments, or the first of them, and returns an `R`.
#[inline(always)]
unsafe fn invoke<R>(function: *const c_void, floats: [f64; 2], words: &[usize]) -> R {
    macro_rules! with {
        (@word $index:literal) => { usize };
        (@float $index:literal) => { f64 };
        ($([$float:literal])* $($index:literal)*) => {
            std::mem::transmute::<
                *const c_void,
                unsafe extern "C" fn($(with!(@float $float),)* $(with!(@word $index)),*) -> R,
            >(function)($(floats[$float],)* $(words[$index]),*)
        };
    }
    // SAFETY: the caller's promise.
    unsafe {
        match words.len() {
            6 => with!(0 1 2 3 4 5),
            10 => with!(0 1 2 3 4 5 6 7 8 9),
            13 => with!(0 1 2 3 4 5 6 7 8 9 10 11 12),
            16 => with!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15),
            _ => {
                with!([0][1] 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27
                28 29)
            }
        }
    }
}

impl Calls {
    pub fn new(
        interface: Interface,
        function: *const c_void,
        lt: Option<LtProduct>,
        case: &Case,
        data: &mut Data,
    ) -> Self {
        let fortran = interface == Interface::Fortran;
        let returns = match case.result_type() {
            _ if interface == Interface::Cblas => Returns::Nothing,
            _ if !fortran => Returns::Status,
            Some(element) if !through_cblas(case) => {
                Returns::Number(element.component, data.results_address())
            }
            _ => Returns::Nothing,
        };
        let (copies, members) = (data.copies, if fortran { case.batch } else { 1 });
        let (constants, words, floats) = Default::default();
        let mut writer = ArgumentWriter { interface, case, data, constants, words, floats };
        let mut arity = 0;
        for call in 0..copies * members {
            match &lt {
                Some(product) => writer.call_lt(product, call),
                None => writer.call(call / members, call % members),
            }
            let len = writer.words.len() - call * arity;
            let len = if writer.floats.is_empty() { len } else { LONGEST };
            arity = ARITIES.into_iter().find(|arity| *arity >= len).expect("a listed arity");
            writer.words.resize((call + 1) * arity, 0);
        }
        let ArgumentWriter { words, constants, floats, .. } = writer;
        let floats = floats.first_chunk().copied().unwrap_or_default();
        Self {
            interface,
            function,
            returns,
            words,
            floats,
            arity,
            members,
            next: 0,
            _constants: constants,
            _lt: lt,
        }
    }

    /// Makes the next call use the first copy of the data.
    pub fn rewind(&mut self) {
        self.next = 0;
    }

    /// Runs the case `count` times, on one copy after another, up to the first bad status.
    ///
    /// # Safety
    /// The function is the one that the interface names for the case, and the data is still loaded.
    pub unsafe fn run(&mut self, count: usize) -> Result<(), i32> {
        /// Stores a member's result. The array at `results` has room for every member's.
        fn store<R>(results: usize) -> impl Fn(usize, R) -> i32 {
            move |member, value| {
                // SAFETY: as said above.
                unsafe { (results as *mut R).add(member).write(value) };
                0
            }
        }
        // SAFETY: the caller's promise, and `returns` is what the interface says of the function.
        unsafe {
            match self.returns {
                Returns::Nothing => self.repeat(count, |_, (): ()| 0),
                Returns::Status => self.repeat(count, |_, status| status),
                Returns::Number(Component::F32, results) => {
                    self.repeat(count, store::<f32>(results))
                }
                Returns::Number(Component::F64, results) => {
                    self.repeat(count, store::<f64>(results))
                }
                Returns::Number(_, results) => self.repeat(count, store::<i32>(results)),
            }
        }
    }

    /// # Safety
    /// As for [`Self::run`], and the function returns an `R`.
    unsafe fn repeat<R>(
        &mut self,
        count: usize,
        status_of: impl Fn(usize, R) -> i32,
    ) -> Result<(), i32> {
        let (&Self { function, floats, arity, members, mut next, .. }, words) =
            (&*self, &self.words[..]);
        for _ in 0..count {
            for member in 0..members {
                // SAFETY: the caller's promise.
                let returned = unsafe { invoke(function, floats, &words[next..next + arity]) };
                match status_of(member, returned) {
                    0 => next += arity,
                    status => return Err(status),
                }
            }
            if next == words.len() {
                next = 0;
            }
        }
        self.next = next;
        Ok(())
    }
}
