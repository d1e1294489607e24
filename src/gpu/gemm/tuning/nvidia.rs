//! NVIDIA's GPUs other than Hopper. No card has been timed for it.

use super::Tuning;

pub(super) const TUNING: Tuning = Tuning::NOMINAL;
