//! What proptest chooses and shrinks: a case's sizes, and the seed of all the rest.

use crate::back_end::Effort;
use crate::form::{Batching, Form};
use crate::random::Random;
use proptest::prelude::*;

/// Which of the sizes m, n and k multiply to give a routine's memory and work.
#[derive(Clone, Copy, PartialEq)]
pub enum Extent {
    /// n.
    Vector,
    /// m n.
    Matrix,
    /// n n, with a bandwidth k.
    Square,
    /// m n k.
    Product,
    /// n n k.
    SquareProduct,
}

#[derive(Clone, Copy, Debug)]
pub struct Case {
    pub sizes: [usize; 3],
    pub count: usize,
    pub seed: u64,
    /// Whether operands and their columns start on wide boundaries.
    pub aligned: bool,
    pub device_scalars: bool,
    /// Whether to pass null for what the call does not touch.
    pub nulls: bool,
}

/// Small sizes, sizes at and beside the multiples that tiles have, and a few long ones.
fn size() -> impl Strategy<Value = usize> {
    let beside = |(bits, times, by): (u32, usize, usize)| (times << bits) + by - 1;
    prop_oneof![
        1 => 0..=1usize,
        4 => 1..=9usize,
        6 => 1..=70usize,
        5 => (3..=9u32, 1..=3usize, 0..=2usize).prop_map(beside),
        3 => 70..=700usize,
        1 => 700..=20_000usize,
    ]
}

impl Case {
    pub fn strategy(extent: Extent, effort: Effort, form: Form) -> impl Strategy<Value = Self> {
        let batched = matches!(form, Form::Handle { batching, .. } if batching != Batching::Plain);
        let drawn = (
            [size(), size(), size()],
            1..=if batched { 4usize } else { 1 },
            any::<u64>().no_shrink(),
            any::<[bool; 3]>(),
        );
        drawn.prop_map(move |(mut sizes, count, seed, [aligned, device_scalars, nulls])| {
            let many = effort.many.filter(|_| batched && seed % 4 == 0);
            let count = many.map_or(count, |many| many.min(effort.volume / 1024));
            if extent == Extent::Vector && sizes[1] > 600 {
                sizes[1] *= 1 + sizes[0] % 16;
            }
            // Halving any size, not the largest, leaves tall, wide and deep shapes.
            let mut choice = Random(seed);
            while !fits(extent, sizes, count, effort) {
                let size = &mut sizes[choice.below(3)];
                *size = if *size > 8 { size.div_ceil(2) } else { *size };
            }
            Self { sizes, count, seed, aligned, device_scalars, nulls }
        })
    }
}

fn fits(extent: Extent, [m, n, k]: [usize; 3], count: usize, effort: Effort) -> bool {
    let (area, volume) = match extent {
        Extent::Vector => (n, n),
        Extent::Matrix => (m * n, 0),
        Extent::Square => (n * n.max(k), 0),
        Extent::Product => ((m * n).max(k * m.max(n)), m * n * k),
        Extent::SquareProduct => (n * n.max(k), n * n * k),
    };
    area * count <= effort.area && volume * count <= effort.volume
}
