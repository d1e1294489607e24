//! AMD's GPUs with wavefronts of 64. No card has been timed for it, so it keeps off stream-K unless the gain is clear.

use super::Tuning;

pub(super) const TUNING: Tuning = Tuning { stream_k_slowdown: 1.15, ..Tuning::NOMINAL };
