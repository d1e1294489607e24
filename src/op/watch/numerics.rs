//! Looks for a NaN or an Inf in a call's operands. A GPU's are brought to the host a piece at a time.

use super::Seen;
use crate::algo::Operand;
use crate::element::Element;
use crate::op::Value;
use crate::status::{Error, Result, Status};
use crate::view::{Batch, Entry, Shaped};
use crate::{heap, log};

/// The elements that come from a GPU in one copy.
const WINDOW: isize = 1 << 18;
/// The size of a buffer on the stack, which serves if one of [`WINDOW`] cannot be allocated.
const SPARE_BYTES: usize = 1024;

/// A value that is not finite.
struct Found {
    member: isize,
    offset: isize,
    value: f64,
}

/// A view's stored entries in the order of memory: each one's offset, and whether only its real
/// component counts.
fn entries(view: Shaped<()>) -> impl Iterator<Item = (isize, bool)> {
    let steps = [view.matrix.row_step, view.matrix.col_step].map(isize::unsigned_abs);
    let by_rows = view.row_growth != 0 || view.col_growth == 0 && steps[0] > steps[1];
    let view = if by_rows { view.transpose() } else { view };
    let cells = (0..view.matrix.cols).flat_map(move |j| view.stored_rows(j).map(move |i| (i, j)));
    cells.filter_map(move |(i, j)| match view.entry(i, j) {
        Entry::At(offset) | Entry::ConjugateAt(offset) => Some((offset, false)),
        Entry::RealAt(offset) => Some((offset, true)),
        Entry::One | Entry::Absent => None,
    })
}

impl Seen<'_> {
    /// Reports the first NaN or Inf in the inputs, or with `written` in the outputs. Only a call that
    /// has a status can fail.
    pub(super) fn check_numerics(&self, operands: &[Operand], written: bool) -> Result<()> {
        for operand in operands.iter().filter(|it| it.written == written) {
            // SAFETY: the survey lists only what the call reads or has written.
            let Some(Found { member, offset, value }) = (unsafe { self.find_in(operand) })? else {
                continue;
            };
            let is_it = |(_, value): &(&str, Value)| matches!(value, Value::Array(array) if array.base() == operand.base());
            // One array may be both an input and an output, and outputs come last.
            let mut names = self.arguments().filter(is_it).map(|(name, _)| name);
            let name = if written { names.last() } else { names.next() }.unwrap_or("result");
            let what = if value.is_nan() { "NaN" } else { "Inf" };
            let role = if written { "output" } else { "input" };
            let of = std::fmt::from_fn(|f| match self.count {
                ..=1 => Ok(()),
                _ => write!(f, " of member {member}"),
            });
            let message = format_args!("{role} {name} holds {what} at element {offset}{of}");
            if self.fails_on_numerics() {
                return Err(Error::new(Status::CheckNumericsFail, message));
            }
            log::warn(format_args!("{}: {message}", self.name()));
            break;
        }
        Ok(())
    }

    /// The first value that is not finite.
    ///
    /// # Safety
    /// The operand is one of this call.
    unsafe fn find_in(&self, operand: &Operand) -> Result<Option<Found>> {
        let Operand { view, element, scalar, unless_zero, .. } = *operand;
        // SAFETY: the caller's promise covers the coefficient.
        let coefficient = unless_zero.map(|(at, element)| unsafe { self.number(at, element) });
        if matches!(element, Element::I8 | Element::I32)
            || coefficient.transpose()? == Some([0.0; 2])
        {
            return Ok(None);
        }
        let (base, offset, batch) = view.matrix.place.into_raw();
        let (size, on_gpu) = (element.bytes() as isize, self.queue().is_some());
        let span = |(low, high): (isize, isize), (at, _)| (low.min(at), high.max(at));
        let (low, high) = entries(view).fold((isize::MAX, isize::MIN), span);
        if low > high {
            return Ok(None);
        }
        let wanted = if on_gpu { WINDOW.min(high + 1 - low) * size } else { 0 };
        let (mut large, mut spare) = (heap::zeros(wanted as usize), [0; SPARE_BYTES]);
        let window = large.as_deref_mut().unwrap_or(&mut spare);
        let most = window.len() as isize / size;
        for member in 0..self.count as isize {
            let start: *const u8 = match batch {
                Batch::Strided(stride) => base.cast::<u8>().wrapping_offset(member * stride * size),
                Batch::Pointers => {
                    let (slot, mut bytes) =
                        (base.cast::<usize>().wrapping_offset(member), [0; size_of::<usize>()]);
                    // SAFETY: the array has a pointer for each member.
                    unsafe { self.fetch(slot.cast(), scalar, &mut bytes) }?;
                    std::ptr::with_exposed_provenance(usize::from_ne_bytes(bytes))
                }
            };
            let address = |at: isize| start.wrapping_offset((offset + at) * size);
            let mut held = 0..0;
            for (at, real) in entries(view) {
                if on_gpu && !held.contains(&at) {
                    let first = at - (at - low) % most;
                    held = first..(first + most).min(high + 1);
                    let window = &mut window[..held.len() * size as usize];
                    // SAFETY: what lies between two entries is in their allocation.
                    unsafe { self.fetch(address(first), scalar, window) }?;
                }
                let here = if on_gpu {
                    window[((at - held.start) * size) as usize..].as_ptr()
                } else {
                    address(at)
                };
                // SAFETY: an entry is there, in host memory.
                let parts = unsafe { element.read(here) };
                if let Some(&value) =
                    parts[..if real { 1 } else { 2 }].iter().find(|it| !it.is_finite())
                {
                    return Ok(Some(Found { member, offset: offset + at, value }));
                }
            }
        }
        Ok(None)
    }
}
