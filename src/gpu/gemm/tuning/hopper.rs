//! Hopper.

use super::Tuning;

pub(super) const TUNING: Tuning = Tuning::NOMINAL;
