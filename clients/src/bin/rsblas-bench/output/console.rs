//! Standard output, the files that flags name, and the progress bar.

use crate::error::{Error, Result};
use indicatif::{ProgressBar, ProgressStyle};
use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::PathBuf;

/// Prints to standard output. A reader that has left, as `head` does, ends the run quietly.
pub fn print(text: &str) -> Result<()> {
    match std::io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Err(Error::Failed(String::new())),
        outcome => Ok(outcome?),
    }
}

/// The file that a flag names. It is made before the run, so that a bad path does not cost one.
pub fn create(flag: &str, path: &Option<PathBuf>) -> Result<Option<File>> {
    let create = |path| {
        File::create(path).map_err(|error| Error::Failed(format!("{flag} {path:?}: {error}")))
    };
    path.as_ref().map(create).transpose()
}

pub fn progress(tasks: usize) -> ProgressBar {
    let bar = if tasks == 1 { ProgressBar::hidden() } else { ProgressBar::new(tasks as u64) };
    let style = ProgressStyle::with_template("{bar:24} {pos}/{len} {elapsed} {wide_msg}");
    bar.with_style(style.expect("a valid template"))
}
