//! The one description of every routine, and all that is generated from it.
//!
//! `build.rs` writes the Rust files at each build. `cargo run --example generate` writes the C
//! files, which are committed.

pub mod argument;
pub mod function;
pub mod routine;
pub mod routines;
pub mod types;

/// The Rust files.
pub mod output {
    pub mod calls;
    pub mod exports;
}
