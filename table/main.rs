//! Rewrites the committed files that come from the table: `cargo run --example generate`.
//!
//! With the argument `rust` it prints the Rust files instead, which `build.rs` writes.

#[path = "mod.rs"]
mod table;

mod output {
    pub mod handwritten;
    pub mod headers;
    pub mod stand_ins;
    pub mod symbols;
}

use std::path::{Path, PathBuf};
use table::output::{calls, exports};

fn path_of(file: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(file)
}

fn read(file: &str) -> String {
    std::fs::read_to_string(path_of(file)).unwrap_or_else(|error| panic!("{file}: {error}"))
}

/// Each committed file, and what it should hold.
fn files() -> Vec<(String, String)> {
    let routines = table::routines::all();
    let functions = table::function::functions(&routines);
    let mut files = output::headers::files(&functions);
    files.extend(output::stand_ins::files(&functions));
    files.push(output::symbols::file(&functions));
    files
}

fn main() -> std::io::Result<()> {
    if std::env::args().nth(1).as_deref() == Some("rust") {
        let table = table::routines::all();
        let (calls, signatures) = (calls::calls(&table), calls::signatures(&table));
        println!("{calls}{signatures}\n{}", exports::exports(&table, true));
        return Ok(());
    }
    for (file, text) in files() {
        if std::fs::read_to_string(path_of(&file)).ok().as_ref() != Some(&text) {
            std::fs::write(path_of(&file), text)?;
            println!("wrote {file}");
        }
    }
    Ok(())
}

#[test]
fn the_committed_files_are_up_to_date() {
    for (file, text) in files() {
        assert!(read(&file) == text, "{file} is stale: run `cargo run --example generate`");
    }
}
