//! Where cases come from: flags, a log to replay, or a suite.

pub mod cases;
mod draw;
pub mod flags;
mod models;
pub mod options;
pub mod replay;
pub mod sizes;
pub mod suite;
pub mod task;
mod types;
