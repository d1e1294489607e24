//! A stretch of random numbers of one type, from which every case cuts its operands.
//!
//! It repeats a short pool, so filling it is a copy and the reference can read any input without
//! a download. Between cases, only what was overwritten is filled again.

use super::memory::Memory;
use crate::error::Result;
use crate::problem::element::Component;
use rsblas::Handle;
use std::borrow::Cow;
use std::ops::Range;

/// The pool's length: a prime, so that no plausible leading dimension repeats a column.
const PERIOD: usize = 1_000_003;

pub struct Arena {
    component: Component,
    pool: Vec<u8>,
    pub memory: Memory,
    /// How many numbers it holds.
    pub len: usize,
}

/// The pool's number at `index`: never zero, and within ±1, or ±8 for integers.
fn random(component: Component, index: usize) -> f64 {
    // The SplitMix64 generator.
    let mut bits = (index as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^= bits >> 31;
    let uniform = bits as i64 as f64 / i64::MAX as f64;
    let size =
        if component.epsilon() == 0.0 { (8.0 * uniform.abs()).ceil() } else { uniform.abs() };
    size.max(1e-4).max(component.range()[0]).copysign(uniform)
}

fn pool(component: Component, len: usize, value: impl Fn(usize) -> f64) -> Vec<u8> {
    let mut bytes = vec![0; len.min(PERIOD) * component.size()];
    for (index, slot) in bytes.chunks_mut(component.size()).enumerate() {
        component.encode(value(index), slot);
    }
    bytes
}

impl Arena {
    pub fn new(gpu: Option<&Handle>, component: Component, len: usize) -> Result<Self> {
        let memory = Memory::new(gpu, len * component.size())?;
        let pool = pool(component, len, |index| random(component, index));
        let mut arena = Self { component, pool, memory, len };
        arena.fill(0..len, 1.0, [])?;
        Ok(arena)
    }

    /// The number that a plain fill puts at `index`.
    pub fn number(&self, index: usize) -> f64 {
        self.component.decode(&self.pool[index % PERIOD * self.component.size()..])
    }

    /// Fills `range` with its numbers times `scale`, but for `patches`, which are in order.
    pub fn fill(
        &mut self,
        range: Range<usize>,
        scale: f64,
        patches: impl IntoIterator<Item = (usize, f64)>,
    ) -> Result<()> {
        let source = match scale == 1.0 {
            true => Cow::Borrowed(&self.pool),
            false => {
                Cow::Owned(pool(self.component, range.end, |index| self.number(index) * scale))
            }
        };
        let (size, mut at) = (self.component.size(), range.start);
        let mut patches = patches.into_iter().peekable();
        while at < range.end {
            let len = (PERIOD - at % PERIOD).min(range.end - at);
            let mut chunk = Cow::Borrowed(&source[at % PERIOD * size..][..len * size]);
            while let Some((index, value)) = patches.next_if(|(index, _)| *index < at + len) {
                self.component.encode(value, &mut chunk.to_mut()[(index - at) * size..]);
            }
            self.memory.write(at * size, &chunk)?;
            at += len;
        }
        Ok(())
    }
}
