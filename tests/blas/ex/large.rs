//! Products large enough for a GPU's largest tiles, and for blocks that take several of them.
//!
//! A's rows and B's columns repeat, at periods that no tile divides. So a small plain product gives
//! every entry of C, and an entry that comes from the wrong place still differs.

use super::block::Type::{self, *};
use crate::back_end::{BackEnd, Session};
use crate::device_memory::{buffer, ok};
use crate::random::Random;
use crate::setting;
use libtest_mimic::{Failed, Trial};
use rsblas::Complex64;
use rsblas::ffi::{rsblas_gemm_ex, rsblas_set_pointer_mode};

const PERIODS: [usize; 2] = [61, 59];
/// Bytes of this make a NaN in every type.
const UNSET: u8 = 0xff;

/// Entries that repeat. Their parts are 0 and ±1, so that even a bf16 holds their sums.
struct Pattern {
    size: [usize; 2],
    values: Vec<Complex64>,
}

impl Pattern {
    fn random(element: Type, size: [usize; 2], random: &mut Random) -> Self {
        let mut part = || random.below(3) as f64 - 1.0;
        let value = |_| Complex64::new(part(), if element.is_complex() { part() } else { 0.0 });
        Self { size, values: (0..size[0] * size[1]).map(value).collect() }
    }

    fn get(&self, i: usize, j: usize) -> Complex64 {
        self.values[i % self.size[0] + j % self.size[1] * self.size[0]]
    }
}

/// A matrix as it lies in memory.
struct Stored {
    element: Type,
    rows: usize,
    ld: usize,
    bytes: Vec<u8>,
}

impl Stored {
    fn unset(element: Type, [rows, cols]: [usize; 2], alignment: usize) -> Self {
        let ld = rows.next_multiple_of(alignment);
        Self { element, rows, ld, bytes: vec![UNSET; ld * cols * element.bytes()] }
    }

    fn fill(&mut self, entry: impl Fn(usize, usize) -> Complex64) {
        let (element, part) = (self.element, self.element.part().0);
        for (j, column) in self.bytes.chunks_mut(self.ld * element.bytes()).enumerate() {
            for (i, bytes) in column.chunks_mut(element.bytes()).take(self.rows).enumerate() {
                let Complex64 { re, im } = entry(i, j);
                for (bytes, value) in bytes.chunks_mut(part).zip([re, im]) {
                    bytes.copy_from_slice(&element.encode(value).to_le_bytes()[..part]);
                }
            }
        }
    }

    /// The first entry that is not as `wanted`, or that lies between columns and was written.
    fn first_wrong(&self, wanted: &Pattern) -> Option<(usize, usize)> {
        let (element, part) = (self.element, self.element.part().0);
        let value = |bytes: &[u8]| {
            element.decode(bytes.iter().rfold(0, |bits, byte| bits << 8 | u64::from(*byte)))
        };
        self.bytes.chunks(self.ld * element.bytes()).enumerate().find_map(|(j, column)| {
            let is_wrong = |(i, bytes): (usize, &[u8])| match wanted.get(i, j) {
                _ if i >= self.rows => bytes.iter().any(|byte| *byte != UNSET),
                Complex64 { re, im } => {
                    bytes.chunks(part).map(value).zip([re, im]).any(|(x, y)| x != y)
                }
            };
            column.chunks(element.bytes()).enumerate().position(is_wrong).map(|i| (i, j))
        })
    }
}

/// `longest` bounds m and n.
fn check(
    session: &Session,
    [input, out]: [Type; 2],
    longest: usize,
    seed: u64,
) -> Result<(), Failed> {
    let mut random = Random(seed);
    let alignment = random.pick(&[1, 8, 8, 64]);
    let [m, n, k] = [(longest, 3), (longest, 3), (longest.min(2048), 6)].map(|(most, octaves)| {
        let least = (most / 2) >> random.below(octaves);
        (least + random.below(least)).next_multiple_of(alignment.min(8))
    });
    let [trans_a, trans_b, adds] = [(); 3].map(|()| random.below(2) == 1);
    // Only the GPU sees this zero, and then it must not read the factors.
    let skips = random.below(6) == 0;
    let coefficients = [if skips { 0.0 } else { -1.0 }, if adds { 2.0 } else { 0.0 }];
    let [a, b, c] = [[PERIODS[0], k], [k, PERIODS[1]], PERIODS]
        .map(|size| Pattern::random(input, size, &mut random));

    let store = |element, pattern: &Pattern, [rows, cols]: [usize; 2], transposed, is_read| {
        let size = if transposed { [cols, rows] } else { [rows, cols] };
        let mut stored = Stored::unset(element, size, alignment);
        if is_read {
            stored.fill(|i, j| if transposed { pattern.get(j, i) } else { pattern.get(i, j) });
        }
        stored
    };
    let compute = if input.bytes() == 2 { F32 } else { input };
    let mut scalars = Stored::unset(compute, [2, 1], 1);
    scalars.fill(|i, _| coefficients[i].into());
    let mut stored = [
        store(input, &a, [m, k], trans_a, !skips),
        store(input, &b, [k, n], trans_b, !skips),
        store(out, &c, [m, n], false, adds),
        scalars,
    ];
    let mut memory = Vec::new();
    for Stored { bytes, .. } in &stored {
        memory.push(buffer::<u8>(session, bytes.len())?);
        memory.last_mut().unwrap().write(0, bytes)?;
    }
    let [at_a, at_b, at_c, on_device] = [0, 1, 2, 3].map(|it| memory[it].as_mut_ptr());
    let alpha = if skips { on_device } else { stored[3].bytes.as_mut_ptr() };
    let [lda, ldb, ldc] = [0, 1, 2].map(|it| stored[it].ld as i32);
    let [op_a, op_b] = [trans_a, trans_b].map(|transposed| 111 + i32::from(transposed));
    // SAFETY: the arrays have these layouts, and outlast the wait for C.
    #[rustfmt::skip]
    unsafe {
        ok(rsblas_set_pointer_mode(session.handle, skips.into()));
        ok(rsblas_gemm_ex(
            session.handle, op_a, op_b, m as i32, n as i32, k as i32,
            alpha.cast(), at_a.cast(), input as i32, lda, at_b.cast(), input as i32, ldb,
            alpha.add(compute.bytes()).cast(), at_c.cast(), out as i32, ldc,
            at_c.cast(), out as i32, ldc, compute as i32, 0, 0, 0,
        ));
    };
    stored[2].bytes = memory[2].to_vec()?;

    let entry = |at| {
        let (i, j) = (at % PERIODS[0], at / PERIODS[0]);
        let sum: Complex64 = (0..k).map(|l| a.get(i, l) * b.get(l, j)).sum();
        coefficients[0] * sum + coefficients[1] * c.get(i, j)
    };
    let wanted = Pattern { size: PERIODS, values: (0..c.values.len()).map(entry).collect() };
    match stored[2].first_wrong(&wanted) {
        Some(at) => Err(format!("seed {seed}: {m}×{n}×{k} is wrong at {at:?}").into()),
        None => Ok(()),
    }
}

pub fn trials(back_end: BackEnd) -> Vec<Trial> {
    let all = [[F64; 2], [C64; 2], [F32; 2], [C32; 2], [F16; 2], [Bf16; 2], [F16, F32]];
    // On an H100 this many cases reach every 16-bit tile, and most others for large products.
    let (types, cases, longest) = match back_end {
        BackEnd::Gpu => (&all[..], 60, 2048),
        BackEnd::Emulated("gfx942") => (&all[3..5], 4, 64),
        _ => return Vec::new(),
    };
    let trial = |types @ [input, out]: [Type; 2]| {
        let name = format!("gemm_ex_{input:?}_to_{out:?}_is_exact_when_large").to_lowercase();
        let longest = if input.bytes() == 2 { 2 * longest } else { longest };
        back_end.trial(&name, move || {
            let (session, first) = (back_end.open()?, setting("RSBLAS_TEST_SEED").unwrap_or(0));
            (0..setting("RSBLAS_TEST_CASES").unwrap_or(cases))
                .try_for_each(|case| check(&session, types, longest, first.wrapping_add(case)))
        })
    };
    types.iter().copied().map(trial).collect()
}
