//! The trial that each of AMD's matrix-core kernels must pass before it is trusted, since none has
//! run on a real card: one small product with a known answer.

use super::groups::Groups;
use super::problem::Matmul;
use super::schedule::Schedule;
use super::tiled::Tiled;
use crate::element::{Bfloat, Half, Short};
use crate::gpu::Gpu;
use crate::gpu::arguments::{Coef, Element, Order, View};
use crate::gpu::device::Device;
use crate::gpu::fusion::{Fusing, Fusion};
use crate::gpu::kernel::Kernel;
use crate::gpu::runtime::table::constant::{DEVICE_TO_HOST, HOST_TO_DEVICE, STREAM_PER_THREAD};
use crate::heap;
use crate::status::Result;
use num_complex::Complex;

/// Entries are -1, 0 and 1, with no pattern that a wrong layout could keep. Every type holds their
/// sums exactly.
///
/// Some matrix cores keep only 14 bits of an FP8 sum, and AMD does not say how many its own do. So
/// there the first panel starts with a term of 2¹⁴, and the second takes it back.
fn entry(kernel: &Tiled, factor: u64, row: u64, k: u64) -> Complex<i32> {
    if kernel.operand.is_fp8() && k.is_multiple_of(kernel.tile_k.into()) {
        return if k > 0 && factor == 0 { -128 } else { 128 }.into();
    }
    let mixed = |part: u64| {
        let seed =
            (((row << 12 | k) << 1 | factor) << 1 | part).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        ((seed ^ seed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 40) as i32 % 3 - 1
    };
    Complex::new(mixed(0), if kernel.input_a.is_complex() { mixed(1) } else { 0 })
}

/// Only factors are FP8, so the size is zero or a power of two. Zero is the negative one, which is
/// CDNA 3's NaN.
fn fp8(value: i32, fraction_bits: u32) -> u8 {
    let bias = (64 >> fraction_bits) - 1;
    let exponent = value.unsigned_abs().checked_ilog2().map_or(0, |power| power + bias);
    u8::from(value <= 0) << 7 | (exponent << fraction_bits) as u8
}

/// Appends a small whole number in the form of `element`.
fn push(bytes: &mut Vec<u8>, element: Element, value: Complex<i32>) {
    for part in [value.re, value.im].into_iter().take(1 + usize::from(element.is_complex())) {
        match element {
            Element::F32 | Element::C32 => bytes.extend((part as f32).to_le_bytes()),
            Element::F64 | Element::C64 => bytes.extend(f64::from(part).to_le_bytes()),
            Element::F16 => bytes.extend(Half::round(part as f32).data.to_le_bytes()),
            Element::Bf16 => bytes.extend(Bfloat::round(part as f32).data.to_le_bytes()),
            Element::I8 => bytes.push(part as u8),
            Element::E4m3 => bytes.push(fp8(part, 3)),
            Element::E5m2 => bytes.push(fp8(part, 2)),
            Element::I32 => bytes.extend(part.to_le_bytes()),
        }
    }
}

/// Whether two arrays of whole numbers agree. RDNA 3's 16-bit products are reported to be a few units
/// in the last place off even where no rounding is needed, while a wrong layout is off by one or more.
fn agree(element: Element, found: &[u8], wanted: &[u8]) -> bool {
    let size = element.bytes() as usize;
    // SAFETY: each chunk is one whole element.
    let parts = |bytes: &[u8]| unsafe { element.read(bytes.as_ptr()) };
    let [found, wanted] = [found, wanted].map(|all| all.chunks_exact(size).flat_map(parts));
    found.zip(wanted).all(|(found, wanted)| (found - wanted).abs() <= 1.0 / 64.0)
}

impl Gpu<'_> {
    /// Whether the kernel gives right answers on this device.
    pub(super) fn trusts(&self, kernel: &Tiled) -> Result<bool> {
        let device = self.device;
        device.trusts(&kernel.variant(), || prove(device, kernel))
    }
}

fn prove(device: &'static Device, kernel: &Tiled) -> Result<bool> {
    let &Tiled { input_a: input, input_b, output, conj_b, fusing, .. } = kernel;
    let out = if fusing != Fusing::Plain && output == Element::I32 { Element::F32 } else { output };
    let (inputs, orders) = ([input, input_b], [kernel.order_a, kernel.order_b]);
    let (rows, depth) =
        ([kernel.tile_m, kernel.tile_n].map(u64::from), u64::from(2 * kernel.tile_k));
    let room = |count: u64, of: Element| heap::with_capacity(count as usize * of.bytes() as usize);
    let mut factors = room((rows[0] + rows[1]) * depth, input)?;
    let mut wanted = room(rows[0] * rows[1], out)?;
    for (factor, rows) in (0..).zip(rows) {
        for at in 0..rows * depth {
            let by_rows = orders[factor as usize] == Order::ByRows;
            let (row, k) = if by_rows { (at / depth, at % depth) } else { (at % rows, at / rows) };
            push(&mut factors, inputs[factor as usize], entry(kernel, factor, row, k));
        }
    }
    for (j, i) in (0..rows[1]).flat_map(|j| (0..rows[0]).map(move |i| (j, i))) {
        let b = |k| if conj_b { entry(kernel, 1, j, k).conj() } else { entry(kernel, 1, j, k) };
        push(&mut wanted, out, (0..depth).map(|k| entry(kernel, 0, i, k) * b(k)).sum());
    }

    let (runtime, stream) = (device.runtime, STREAM_PER_THREAD);
    // After the operands comes room for a block scale, and for the table of one group.
    let room_at = (factors.len() + wanted.len()).next_multiple_of(256);
    let memory = device.trial_memory(room_at + 256 + Groups::bytes(1))?;
    let b_at = (rows[0] * depth) as usize * input.bytes() as usize;
    let [a, b, c] = [0, b_at, factors.len()].map(|at| memory.start().wrapping_add(at));
    let view = |start, factor: usize| match orders[factor] {
        Order::ByRows => View::contiguous(start, depth, rows[factor]).transpose(),
        _ => View::contiguous(start, rows[factor], depth),
    };
    let views = [view(a, 0), view(b, 1).transpose(), View::contiguous(c, rows[0], rows[1])];
    // A sum's residue modulo 256 is its low byte.
    let alpha = if out == Element::I8 { Coef::value(256.0, 0.0) } else { Coef::ONE };
    let mut matmul = Matmul::of_views([input, input_b, out], alpha, views, Coef::ZERO);
    let (scale, fusion) = (memory.start().wrapping_add(room_at), Fusion::of_type(out));
    matmul.fusion = [None, Some(fusion), Some(fusion.with_block_scale(scale))][fusing as usize];
    matmul.groups = kernel.grouped.then(|| Groups::single(&matmul, scale.wrapping_add(256)));

    let copy = |to: *mut u8, from: *const u8, bytes, kind| {
        // SAFETY: both ranges have this size, and the wait ends the copy before they go.
        runtime.check(&runtime.calls.copy_async, |copy| unsafe {
            copy(to.cast(), from.cast(), bytes, kind, stream)
        })?;
        runtime.wait_for_stream(stream)
    };
    let mut found = heap::zeros(wanted.len())?;
    // C starts as NaN, or -1, so that a kernel that writes nothing fails.
    found.fill(0xff);
    copy(c, found.as_ptr(), found.len(), HOST_TO_DEVICE)?;
    copy(a, factors.as_ptr(), factors.len(), HOST_TO_DEVICE)?;
    copy(scale, 1f32.to_le_bytes().as_ptr(), size_of::<f32>(), HOST_TO_DEVICE)?;
    Gpu::lone(device, stream, |gpu| gpu.run_tiled(kernel, Schedule::Whole, &matmul))?;
    copy(found.as_mut_ptr(), c, found.len(), DEVICE_TO_HOST)?;
    Ok(agree(out, &found, &wanted))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bytes(element: Element, value: i32) -> Vec<u8> {
        let mut bytes = Vec::new();
        push(&mut bytes, element, value.into());
        bytes
    }

    #[test]
    fn a_last_place_is_forgiven_and_a_whole_one_is_not() {
        for element in [Element::F16, Element::Bf16, Element::F32] {
            assert!(agree(element, &bytes(element, -37), &bytes(element, -37)));
            assert!(!agree(element, &bytes(element, -38), &bytes(element, -37)));
            assert!(!agree(element, &bytes(element, 1), &bytes(element, -1)));
            assert!(!agree(
                element,
                &bytes(element, 0).iter().map(|_| 0xff).collect::<Vec<_>>(),
                &bytes(element, 0)
            ));
        }
        assert!(agree(Element::F32, &(-5.0f32).next_up().to_le_bytes(), &bytes(Element::F32, -5)));
    }
}
