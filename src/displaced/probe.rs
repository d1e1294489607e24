//! Finds a BLAS's calling convention by making calls that are harmless under every convention.
//!
//! A name or a version would not do: MKL chooses its convention when the program runs.

use std::ffi::{CStr, c_void};
use std::mem::transmute;
use std::ptr::NonNull;

/// The ways in which a convention differs from ours, which is gfortran's with 32-bit integers.
pub(crate) type Convention = u8;

/// The names with no suffix take 64-bit integers.
pub(crate) const ILP64: Convention = 1;
/// A complex function stores its result through a hidden first argument, as for f2c and Intel.
pub(crate) const RESULT_FIRST: Convention = 2;
/// The same for the names that end in `_64_`, which may come from another library.
pub(crate) const RESULT_FIRST_64: Convention = 4;
/// A single-precision function returns a double, as for f2c.
pub(crate) const DOUBLE_RESULT: Convention = 8;

/// A function, and a test on it for one difference.
pub(super) struct Probe {
    pub symbol: &'static CStr,
    difference: Convention,
    /// # Safety
    /// The address is `symbol`'s, in an initialized library.
    differs: unsafe fn(NonNull<c_void>) -> bool,
}

pub(super) const PROBES: [Probe; 8] = [
    Probe { symbol: c"ddot_", difference: ILP64, differs: ddot_reads_64_bits },
    Probe { symbol: c"idamax_", difference: ILP64, differs: idamax_reads_64_bits },
    Probe { symbol: c"zdotc_", difference: RESULT_FIRST, differs: stores_result_first },
    Probe { symbol: c"zdotu_", difference: RESULT_FIRST, differs: stores_result_first },
    Probe { symbol: c"cdotc_", difference: RESULT_FIRST, differs: stores_result_first },
    Probe { symbol: c"cdotu_", difference: RESULT_FIRST, differs: stores_result_first },
    Probe { symbol: c"zdotc_64_", difference: RESULT_FIRST_64, differs: stores_result_first },
    Probe { symbol: c"sdot_", difference: DOUBLE_RESULT, differs: sdot_returns_a_double },
];

/// The differences that a library's own symbols decide, and those of them that it has.
#[derive(Clone, Copy, Default)]
pub(super) struct Verdict {
    pub decides: Convention,
    pub convention: Convention,
}

/// Puts a library to each probe that it has the function for.
///
/// # Safety
/// `function` gives the address of a name in one initialized library.
pub(super) unsafe fn judge(function: impl Fn(&CStr) -> Option<NonNull<c_void>>) -> Verdict {
    let (mut decides, mut convention) = (0, 0);
    for Probe { symbol, difference, differs } in PROBES {
        let Some(address) = function(symbol).filter(|_| decides & difference == 0) else {
            continue;
        };
        // A library has one way to give a result. Asking twice would be fatal in libmkl_rt,
        // which defines `zdotc_64_` even when its interface layer lacks it.
        let differs = if difference == RESULT_FIRST_64 && decides & RESULT_FIRST != 0 {
            convention & RESULT_FIRST != 0
        } else {
            // SAFETY: the caller's promise.
            unsafe { differs(address) }
        };
        decides |= difference;
        convention |= if differs { difference } else { 0 };
    }
    Verdict { decides, convention }
}

/// 1 in its low 32 bits and negative as a whole, so that a vector has one element or none.
const ONE_OR_NEGATIVE: i64 = i64::MIN + 1;

type Dot<T> = extern "C" fn(&i64, &T, &i64, &T, &i64) -> f64;

unsafe fn ddot_reads_64_bits(ddot: NonNull<c_void>) -> bool {
    // SAFETY: the caller's promise.
    let ddot = unsafe { transmute::<NonNull<c_void>, Dot<f64>>(ddot) };
    ddot(&ONE_OR_NEGATIVE, &1.0, &1, &1.0, &1).to_bits() == 0
}

unsafe fn idamax_reads_64_bits(idamax: NonNull<c_void>) -> bool {
    type Idamax = extern "C" fn(&i64, &f64, &i64) -> i32;
    // SAFETY: the caller's promise.
    let idamax = unsafe { transmute::<NonNull<c_void>, Idamax>(idamax) };
    idamax(&ONE_OR_NEGATIVE, &1.0, &1) == 0
}

unsafe fn sdot_returns_a_double(sdot: NonNull<c_void>) -> bool {
    // SAFETY: the caller's promise. A float comes back in the low half of the same register.
    let sdot = unsafe { transmute::<NonNull<c_void>, Dot<f32>>(sdot) };
    sdot(&1, &1.0, &1, &1.0, &1).to_bits() == 1f64.to_bits()
}

/// The first argument is either a size of -1, or the place for the dot product of two zeros.
unsafe fn stores_result_first(dot: NonNull<c_void>) -> bool {
    type Pair = [i64; 2];
    type ComplexDot = extern "C" fn(&mut Pair, &Pair, &Pair, &Pair, &Pair, &Pair);
    // SAFETY: the caller's promise. A function ignores an extra argument in a register.
    let dot = unsafe { transmute::<NonNull<c_void>, ComplexDot>(dot) };
    let (mut first, one, zero) = ([-1; 2], [1, 0], [0; 2]);
    dot(&mut first, &one, &zero, &one, &zero, &one);
    first != [-1; 2]
}
