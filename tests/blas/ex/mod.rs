//! The routines whose types are arguments, and those of 16-bit numbers.
//!
//! The data makes every sum exact in the compute type, so a result must be the correctly rounded
//! one. A partial sum that was kept in a narrower type would miss it.

pub mod block;
pub mod large;
mod semiring;
mod small_numbers;
mod tf32;
mod units;

use crate::back_end::{BackEnd, Session};
use crate::draw::Flag;
use crate::form::Batching::{self, Plain, Pointers, Strided};
use crate::random::{Random, mix};
use block::Type::{self, *};
use block::{Array, Block};
use libtest_mimic::{Failed, Trial};
use rsblas::Complex64;

/// The types of the vectors or factors, of a second kind of operand, and of the arithmetic.
type Types = [Type; 3];

#[derive(Clone, Copy)]
struct Routine {
    name: &'static str,
    types: &'static [Types],
    build: fn(&mut Block, Types, [usize; 3]),
}

macro_rules! types {
    ($($a:ident $b:ident $c:ident),+) => { &[$([$a, $b, $c]),+] };
    (standard $($more:tt)*) => { types![F32 F32 F32, F64 F64 F64, C32 C32 C32, C64 C64 C64 $($more)*] };
}

const LOW_PRECISION_PRODUCTS: &[Types] = types![F16 F32 F32, Bf16 Bf16 F32, I8 I32 I32, F16 F16 F32, Bf16 F32 F32, E4m3 Bf16 F32, E5m2 F32 F32];
const DOTS: &[Types] = types![standard, F16 F16 F16, F16 F16 F32, Bf16 Bf16 F32, F32 F64 F64];

#[rustfmt::skip]
const ROUTINES: [Routine; 17] = [
    Routine { name: "gemm_ex", build: gemm, types: types![standard, F16 F16 F16] },
    Routine { name: "hshgemv", build: gemv, types: types![F16 F16 F32] },
    Routine { name: "hssgemv", build: gemv, types: types![F16 F32 F32] },
    Routine { name: "tstgemv", build: gemv, types: types![Bf16 Bf16 F32] },
    Routine { name: "tssgemv", build: gemv, types: types![Bf16 F32 F32] },
    Routine { name: "hgemm", build: gemm, types: types![F16 F16 F16] },
    Routine { name: "geam_ex", build: semiring::geam, types: types![F16 F16 F16, F32 F32 F32, F64 F64 F64] },
    Routine { name: "syrk_ex", build: semiring::syrk,
        types: types![F16 F16 F32, F16 F32 F32, Bf16 Bf16 F32, Bf16 F32 F32, F32 F32 F64, F32 F64 F64] },
    Routine { name: "axpy_ex", build: axpy,
        types: types![standard, F16 F16 F16, F16 F16 F32, F16 F32 F32, Bf16 Bf16 F32, Bf16 F32 F32] },
    Routine { name: "haxpy", build: axpy, types: types![F16 F16 F16] },
    Routine { name: "scal_ex", build: scal,
        types: types![standard, C32 F32 C32, C64 F64 C64, F16 F16 F16, F16 F16 F32, F16 F32 F32,
            Bf16 Bf16 F32, Bf16 F32 F32] },
    Routine { name: "rot_ex", build: rot,
        types: types![standard, C32 F32 C32, C64 F64 C64, F16 F16 F32, Bf16 Bf16 F32] },
    Routine { name: "dot_ex", build: |b, types, sizes| dot(b, types, sizes, false), types: DOTS },
    Routine { name: "dotc_ex", build: |b, types, sizes| dot(b, types, sizes, true), types: DOTS },
    Routine { name: "hdot", build: |b, types, sizes| dot(b, types, sizes, false), types: types![F16 F16 F32] },
    Routine { name: "bfdot", build: |b, types, sizes| dot(b, types, sizes, false), types: types![Bf16 Bf16 F32] },
    Routine { name: "nrm2_ex", build: nrm2,
        types: types![F32 F32 F32, F64 F64 F64, C32 F32 F32, C64 F64 F64, F16 F16 F32, Bf16 Bf16 F32] },
];

/// m, n and k: whole large tiles, odd edges, a deep sum that is split, no tiles, no sum, a single
/// column, and more than the host's block. Vectors are m k long.
const SHAPES: [[usize; 3]; 9] = [
    [256, 256, 48],
    [67, 45, 83],
    [16, 32, 2304],
    [13, 9, 17],
    [20, 7, 0],
    [144, 1, 272],
    [272, 528, 336],
    [1031, 40, 1045],
    [33, 1100, 20],
];

fn gemm(block: &mut Block, [input, out, compute]: Types, [m, n, k]: [usize; 3]) {
    let operations = [Flag::NONE, Flag::NONE, Flag::TRANSPOSE, Flag::ADJOINT];
    let [trans_a, trans_b] = [(); 2].map(|()| block.random.pick(&operations));
    let unit = if compute == I32 { 40_002.0 } else { 1.0 };
    let alpha = if m * n * k < 5000 && block.random.below(4) == 0 { 0.0 } else { -1.5 * unit };
    let beta = block.random.pick(&[0.0, 1.0, -0.5 * unit, -0.5 * unit]);
    block.ints([trans_a.1 as usize, trans_b.1 as usize, m, n, k]);
    let alpha = block.scalar(compute, alpha);
    let a = block.matrix(input, trans_a.sizes(m, k), alpha.re != 0.0);
    let b = block.matrix(input, trans_b.sizes(k, n), alpha.re != 0.0);
    let beta = block.scalar(compute, beta);
    let c = block.matrix(out, (m, n), beta.re != 0.0);
    let apart = block.typed && block.random.below(2) == 0;
    let d = if apart { block.matrix(out, (m, n), false) } else { c.clone() };
    if block.typed && !apart {
        block.again(&c);
    }
    block.batch_count();
    block.kind(compute);
    block.ints([0; 3]);
    let of = |trans, a: &Array, member, i, j| match trans {
        Flag::NONE => a.get(member, i, j),
        Flag::TRANSPOSE => a.get(member, j, i),
        _ => a.get(member, j, i).conj(),
    };
    block.expect(&d, |member, i, j| {
        let terms = (0..k).map(|l| of(trans_a, &a, member, i, l) * of(trans_b, &b, member, l, j));
        alpha * terms.sum::<Complex64>() + beta * c.get(member, i, j)
    });
}

/// op(A) is m by k.
fn gemv(block: &mut Block, [input, out, compute]: Types, [m, _, k]: [usize; 3]) {
    let trans = block.random.pick(&[Flag::NONE, Flag::NONE, Flag::TRANSPOSE, Flag::ADJOINT]);
    let (alpha, beta) =
        (block.random.pick(&[0.0, -1.5, -1.5, -1.5]), block.random.pick(&[0.0, -0.5]));
    let (rows, cols) = trans.sizes(m, k);
    block.ints([trans.1 as usize, rows, cols]);
    let alpha = block.scalar(compute, alpha);
    // A leading dimension is at least 1 here, and an empty matrix leaves y as it is.
    let a = block.matrix(input, (rows.max(1), cols), alpha.re != 0.0);
    let x = block.vector(input, k, true, alpha.re != 0.0);
    let beta = block.scalar(compute, beta);
    let y = block.vector(out, m, true, beta.re != 0.0);
    block.batch_count();
    let of_a =
        |member, i, l| if trans == Flag::NONE { a.get(member, i, l) } else { a.get(member, l, i) };
    if k > 0 {
        block.expect(&y, |member, i, _| {
            let terms = (0..k).map(|l| of_a(member, i, l) * x.get(member, l, 0));
            alpha * terms.sum::<Complex64>() + beta * y.get(member, i, 0)
        });
    }
}

/// Passes the length and alpha.
fn length_and_alpha(block: &mut Block, element: Type, n: usize) -> Complex64 {
    block.ints([n]);
    let alpha = block.random.pick(&[0.0, 1.0, -1.4375, -1.4375, 27.75, 27.75]);
    let alpha = block.scalar(element, alpha);
    block.kind(element);
    alpha
}

fn axpy(block: &mut Block, [element, scalar, execution]: Types, [m, _, k]: [usize; 3]) {
    let alpha = length_and_alpha(block, scalar, m * k);
    let x = block.vector(element, m * k, true, alpha.re != 0.0);
    let y = block.vector(element, m * k, true, true);
    block.batch_count();
    block.kind(execution);
    block.expect(&y, |member, i, _| alpha * x.get(member, i, 0) + y.get(member, i, 0));
}

fn scal(block: &mut Block, [element, scalar, execution]: Types, [m, _, k]: [usize; 3]) {
    let alpha = length_and_alpha(block, scalar, m * k);
    let x = block.vector(element, m * k, false, true);
    block.batch_count();
    block.kind(execution);
    block.expect(&x, |member, i, _| alpha * x.get(member, i, 0));
}

fn rot(block: &mut Block, [element, scalar, execution]: Types, [m, _, k]: [usize; 3]) {
    block.ints([m * k]);
    let [x, y] = [(); 2].map(|()| block.vector(element, m * k, true, true));
    let (c, s) = (block.scalar(scalar, 0.78125).re, block.scalar(scalar, -0.6171875));
    block.kind(scalar);
    block.batch_count();
    block.kind(execution);
    block.expect(&x, |member, i, _| c * x.get(member, i, 0) + s * y.get(member, i, 0));
    block.expect(&y, |member, i, _| c * y.get(member, i, 0) - s.conj() * x.get(member, i, 0));
}

fn dot(block: &mut Block, [element, result, execution]: Types, [m, _, k]: [usize; 3], conj: bool) {
    block.ints([m * k]);
    let [x, y] = [(); 2].map(|()| block.vector(element, m * k, true, true));
    block.batch_count();
    let first = |member, i| if conj { x.get(member, i, 0).conj() } else { x.get(member, i, 0) };
    block.results(result, 0.5, |it| (0..m * k).map(|i| first(it, i) * y.get(it, i, 0)).sum());
    block.kind(result);
    block.kind(execution);
}

fn nrm2(block: &mut Block, [element, result, execution]: Types, [m, _, k]: [usize; 3]) {
    // Longer sums of squares would not be exact in `f32`.
    let n = (m * k).min(40_000);
    block.ints([n]);
    let x = block.vector(element, n, true, true);
    block.batch_count();
    let squares = |member| (0..n).map(|i| x.get(member, i, 0).norm_sqr()).sum::<f64>();
    // The root is rounded to `f32` first.
    block.results(result, 0.501, |member| squares(member).sqrt().into());
    block.kind(result);
    block.kind(execution);
}

impl Routine {
    fn is_low_precision_product(&self) -> bool {
        self.name == "gemm_ex" && self.types.len() == 1
    }

    /// Whether it has no batched and no 64-bit form.
    fn is_alone(&self) -> bool {
        matches!(self.name, "geam_ex" | "syrk_ex")
    }

    /// Runs one case, whose seed also picks the form, the alignment and the pointer mode.
    fn run(
        &self,
        session: &Session,
        types: Types,
        sizes: [usize; 3],
        batch: (Batching, usize),
        seed: u64,
    ) -> Result<(), String> {
        let is_lacking = batch.0 == Plain && self.name.ends_with("gemv");
        let batch = if is_lacking {
            (Strided, 1)
        } else if self.is_alone() {
            (Plain, 1)
        } else {
            batch
        };
        let (mut random, typed) = (Random(mix(seed)), self.name.ends_with("_ex"));
        let aligned = sizes[0].is_multiple_of(16) && (seed as usize) / SHAPES.len() % 4 != 3;
        let form = ["", "_batched", "_strided_batched"][batch.0 as usize];
        let (name, ex) = (self.name.trim_end_matches("_ex"), if typed { "_ex" } else { "" });
        let width = random.pick(&["", "_64"]);
        let symbol = format!("rsblas_{name}{form}{ex}{}", if self.is_alone() { "" } else { width });
        let device_scalars = random.pick(&[false, true]);
        let mut block = Block::new(random, batch.0, batch.1, aligned, typed);
        (self.build)(&mut block, types, sizes);
        block.verify(session, &symbol, device_scalars).map_err(|why| format!("{types:?} {why}"))
    }

    fn rounds_correctly(&self, back_end: BackEnd) -> Result<(), Failed> {
        let (session, types) = (back_end.open()?, self.types);
        // Each case on the emulator compiles a kernel.
        let shapes = match (back_end, self.is_low_precision_product()) {
            (BackEnd::Emulated(_), true) if back_end.takes_all() => &SHAPES[..5],
            (BackEnd::Emulated(_), true) => &SHAPES[..2],
            (BackEnd::Emulated(_), false) => &SHAPES[2..4],
            (_, true) => &SHAPES[..],
            (_, false) => &SHAPES[1..6],
        };
        let most = crate::setting("RSBLAS_TEST_VOLUME").map_or(usize::MAX, |most| most as usize);
        let shapes = Vec::from_iter(shapes.iter().filter(|[m, n, k]| m * n * k <= most));
        let rounds = if matches!(back_end, BackEnd::Gpu) { 3 } else { 1 };
        let mut seed = mix(crate::setting("RSBLAS_TEST_SEED").unwrap_or(0)
            ^ self.name.len() as u64
            ^ ((types[0][0] as u64) << 8)
            ^ ((types[0][1] as u64) << 16));
        for _ in 0..crate::setting("RSBLAS_TEST_CASES").unwrap_or(rounds) {
            for (&types, &&sizes) in
                types.iter().flat_map(|it| shapes.iter().map(move |to| (it, to)))
            {
                seed = seed.wrapping_add(1);
                let count = if sizes.iter().product::<usize>() > 1 << 20 { 1 } else { 3 };
                let batch =
                    [(Plain, 1), (Pointers, count), (Strided, count)][mix(seed) as usize % 3];
                self.run(&session, types, sizes, batch, seed)?;
            }
        }
        Ok(())
    }

    /// Vectors of one entry, and sums for each kind of plan. None is aligned, so the increments vary.
    fn takes_any_increments(&self, back_end: BackEnd) -> Result<(), Failed> {
        let session = back_end.open()?;
        let shapes = [[1, 1, 1], [1, 1, 70], [70, 1, 1], [13, 1, 17], [67, 1, 1100]];
        for (seed, &sizes) in (0..).zip(shapes.iter().flat_map(|sizes| [sizes; 12])) {
            let batching = [Strided, Pointers][seed as usize % 2];
            self.run(&session, self.types[0], sizes, (batching, 2), seed)?;
        }
        Ok(())
    }

    fn takes_long_batches(&self, back_end: BackEnd) -> Result<(), Failed> {
        let (session, mut types) = (back_end.open()?, self.types.iter().rev().cycle());
        for (&count, batching) in back_end.long_batches().iter().zip([Strided, Pointers, Strided]) {
            self.run(&session, *types.next().unwrap(), [2, 2, 1], (batching, count), count as u64)?;
        }
        Ok(())
    }

    fn refuses_other_types(&self, back_end: BackEnd) -> Result<(), Failed> {
        let session = back_end.open()?;
        for types in [[F16, F64, F64], [Bf16, Bf16, Bf16], [I32, I32, I32], [F32, F32, F64]] {
            if self.types.contains(&types) {
                continue;
            }
            let why = self.run(&session, types, [3, 3, 3], (Plain, 1), 0).expect_err("a refusal");
            assert!(why.contains("status 2: rsblas_") && why.contains("_type is 1"), "{why}");
        }
        Ok(())
    }
}

pub fn trials(back_end: BackEnd) -> Vec<Trial> {
    let mut trials = large::trials(back_end);
    trials.extend(small_numbers::trials(back_end));
    trials.extend(units::trials(back_end));
    trials.extend(tf32::trial(back_end));
    // The last four differ from others only in the types that they load and store.
    let all =
        matches!(back_end, BackEnd::Gpu | BackEnd::Cpu("portable") | BackEnd::Emulated("gfx942"));
    let products = LOW_PRECISION_PRODUCTS[..if all { 7 } else { 3 }].chunks(1);
    for routine in products.map(|types| Routine { types, ..ROUTINES[0] }).chain(ROUTINES) {
        let (low_precision, [input, out, _]) =
            (routine.is_low_precision_product(), routine.types[0]);
        let typed = format!("gemm_ex_{input:?}_to_{out:?}").to_lowercase();
        let name = if low_precision { &typed } else { routine.name };
        let mut add = |behaviour, test: fn(&Routine, BackEnd) -> Result<(), Failed>| {
            trials.push(
                back_end.trial(&format!("{name}_{behaviour}"), move || test(&routine, back_end)),
            );
        };
        if low_precision || back_end.takes_all() {
            add("gives_the_correctly_rounded_result", Routine::rounds_correctly);
        }
        if matches!(name, "hssgemv" | "tstgemv") && back_end.takes_all() {
            add("takes_any_increments", Routine::takes_any_increments);
        }
        if !back_end.long_batches().is_empty()
            && !routine.is_alone()
            && (input == I8 || !matches!(back_end, BackEnd::Emulated(_)))
        {
            add("takes_long_batches", Routine::takes_long_batches);
        }
        if name.ends_with("_ex") && back_end.takes_all() {
            add("refuses_other_types_and_writes_nothing", Routine::refuses_other_types);
        }
    }
    trials
}
