//! One operand's place in an arena, and the numbers that it is given.

use super::arena::Arena;
use crate::error::Result;
use crate::problem::case::Case;
use crate::problem::cost::MOST_CALLS_ON_SAME_DATA;
use crate::problem::element::Element;
use crate::problem::operand::Operand;
use crate::problem::routine::{Family, Job, Structure};
use rsblas::Complex64;
use std::ops::Range;

/// Each copy of an operand starts on a boundary of this many bytes, as a GPU allocation would.
const ALIGNMENT: usize = 256;

/// Why a routine is about to run, which decides what its triangular matrix looks like.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// Well conditioned, with every entry large enough to matter to the result.
    Check,
    /// So near a matrix of signs that applying it again and again keeps a vector's size.
    Time,
}

/// How a matrix departs from plain random numbers.
#[derive(Clone, Copy)]
enum Conditioning {
    Triangle { order: usize },
    PositiveDefinite { order: usize },
}

/// The copies of an operand, end to end. Positions count real numbers from the arena's start.
pub struct Block {
    pub element: Element,
    pub range: Range<usize>,
    pub copy_len: usize,
    pub written: bool,
    conditioning: Option<Conditioning>,
    /// The elements of one copy that lie on a conditioned diagonal, in order.
    diagonal: Vec<usize>,
}

/// The bytes in one copy of an operand, as a float because a hopeless size must not wrap.
pub fn copy_bytes(case: &Case, operand: &Operand) -> f64 {
    let elements = case.batch.saturating_sub(1) as f64 * operand.stride as f64;
    let bytes = (elements + operand.span().max(1) as f64) * operand.element.size() as f64;
    (bytes / ALIGNMENT as f64).ceil() * ALIGNMENT as f64
}

impl Block {
    pub fn new(case: &Case, operand: &Operand, start: usize, copies: usize) -> Self {
        let (element, order) = (operand.element, operand.rows);
        let conditioning = match (case.routine.family, operand.shape.0) {
            (Family::Lapack(Job::Cholesky), _) => Some(Conditioning::PositiveDefinite { order }),
            (_, Structure::Triangular) => Some(Conditioning::Triangle { order }),
            _ => None,
        };
        let members = 0..if conditioning.is_some() { case.batch } else { 0 };
        let diagonal_of = |member: usize| {
            (0..order).filter_map(move |i| Some(member * operand.stride + operand.index(i, i)?))
        };
        let mut diagonal: Vec<_> = members.flat_map(diagonal_of).collect();
        diagonal.sort_unstable();
        let copy_len = copy_bytes(case, operand) as usize / element.component.size();
        let range = start..start + copies * copy_len;
        Self { element, range, copy_len, written: operand.written, conditioning, diagonal }
    }

    pub fn is_conditioned(&self) -> bool {
        self.conditioning.is_some()
    }

    /// The factor on every number off the diagonal: a power of two, so that it rounds nothing.
    fn scale(&self, purpose: Purpose) -> f64 {
        let Some(Conditioning::Triangle { order }) = self.conditioning else { return 1.0 };
        // A random matrix's norm is near its entries' size times the root of its order.
        let norm = if purpose == Purpose::Check { 2 } else { MOST_CALLS_ON_SAME_DATA };
        1.0 / (norm * order.isqrt().next_power_of_two()) as f64
    }

    /// The real part of the diagonal entry that stands where the arena had `number`.
    fn diagonal_value(&self, purpose: Purpose, number: f64) -> f64 {
        // Eighths are exact in every type.
        let coarse = (number.abs() * 8.0).floor() / 8.0;
        match (self.conditioning, purpose) {
            (Some(Conditioning::PositiveDefinite { order }), _) => order as f64 + coarse,
            (_, Purpose::Check) => (1.0 + coarse).copysign(number),
            (_, Purpose::Time) => number.signum(),
        }
    }

    pub fn fill(&self, arena: &mut Arena, purpose: Purpose) -> Result<()> {
        let places = self.range.clone().step_by(self.copy_len).flat_map(|start| {
            self.diagonal.iter().map(move |index| start + index * self.element.components())
        });
        let patch = |at| (at, self.diagonal_value(purpose, arena.number(at)));
        let patches: Vec<_> = places.map(patch).collect();
        arena.fill(self.range.clone(), self.scale(purpose), patches)
    }

    /// What a fill for [`Purpose::Check`] puts in the first copy's element `index`.
    pub fn checked_element(&self, arena: &Arena, index: usize) -> Complex64 {
        let at = self.range.start + index * self.element.components();
        let im = if self.element.complex { arena.number(at + 1) } else { 0.0 };
        let mut value = Complex64::new(arena.number(at), im) * self.scale(Purpose::Check);
        if self.diagonal.binary_search(&index).is_ok() {
            value.re = self.diagonal_value(Purpose::Check, arena.number(at));
        }
        value
    }
}
