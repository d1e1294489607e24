//! Deals out a batch of columns to threads: the host's side of `kernels/sweep.hpp`.

use super::kernel::mirrored;

/// The threads in a block of any kernel that sweeps.
pub(super) const THREADS: u32 = 256;

mirrored! {
    #[derive(Default)]
    pub(super) struct Sweep {
        lines: u64,
        cols: u64,
        /// The blocks that share a column.
        pub chunks: u64,
        lanes_log: u32,
    }
}

impl Sweep {
    /// Over `count` members, where a thread takes `each` rows and at most `lanes` share a column.
    #[inline]
    pub fn new([rows, cols]: [u64; 2], count: usize, each: u32, lanes: u32) -> Self {
        let threads = rows.div_ceil(each.into()).max(1);
        let lanes = threads.min(lanes.into()).next_power_of_two();
        let (chunks, lanes_log) = (threads.div_ceil(lanes), lanes.ilog2());
        Self { lines: cols * count as u64, cols, chunks, lanes_log }
    }

    pub fn blocks(&self) -> u64 {
        self.lines.div_ceil((THREADS >> self.lanes_log).into()) * self.chunks
    }
}
