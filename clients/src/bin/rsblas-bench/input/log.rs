//! A file of a program's calls, and the distinct cases that it comes to.

use super::flags::{Dialect, one_line};
use super::options::Options;
use crate::error::{Error, Result};
use crate::problem::case::Case;
use clap::Parser;
use std::collections::HashMap;
use std::io::Read;
use std::path::Path;

/// A file's text, with `\n` for every kind of line end.
pub struct Source {
    pub name: String,
    pub text: String,
}

impl Source {
    /// `-` is standard input.
    pub fn read(path: &Path) -> Result<Self> {
        let mut bytes = Vec::new();
        let name = if path == "-" { "standard input".into() } else { path.display().to_string() };
        if path == "-" {
            std::io::stdin().read_to_end(&mut bytes)?;
        } else {
            bytes =
                std::fs::read(path).map_err(|error| Error::Failed(format!("{name}: {error}")))?;
        }
        // A byte order mark overrides the encoding. A log that was truncated while open has NULs.
        let text = encoding_rs::UTF_8.decode(&bytes).0.replace('\0', "");
        Ok(Self { name, text: text.replace("\r\n", "\n").replace('\r', "\n") })
    }
}

/// The distinct calls of a log, in the order of their first lines.
#[derive(Default)]
pub struct Log {
    /// Each case, and how often the log has it.
    pub cases: Vec<(Case, usize)>,
    /// What is wrong with each distinct call that cannot be run.
    pub complaints: Vec<String>,
    /// Both lead to places in `cases`. A log is mostly repeats, so each line is parsed once.
    by_line: HashMap<(Dialect, String), Vec<usize>>,
    by_case: HashMap<String, usize>,
}

/// The cases of one line. Where and how to time them is the replaying command's business.
fn cases_of(dialect: Dialect, flags: &str) -> Result<Vec<Case>> {
    let words = ["rsblas-bench"].into_iter().chain(flags.split_whitespace());
    let mut options = Options::try_parse_from(words).map_err(|error| one_line(&error))?;
    if options.yaml.is_some() {
        return Err(Error::Failed("its calls are in another file; give that to --yaml".into()));
    }
    options.flags.dialect = dialect;
    options.flags.cases()
}

impl Log {
    /// Counts `count` calls with these flags, which stand at `place`.
    pub fn add(
        &mut self,
        place: &dyn std::fmt::Display,
        dialect: Dialect,
        flags: String,
        count: usize,
    ) {
        let Self { cases, complaints, by_line, by_case } = self;
        let places = by_line.entry((dialect, flags)).or_insert_with_key(|(_, flags)| {
            let parsed = cases_of(dialect, flags).unwrap_or_else(|error| {
                complaints.push(format!("{place}: {error}"));
                Vec::new()
            });
            let place = |case: Case| {
                *by_case.entry(case.to_string()).or_insert_with(|| {
                    cases.push((case, 0));
                    cases.len() - 1
                })
            };
            parsed.into_iter().map(place).collect()
        });
        places.iter().for_each(|&place| cases[place].1 = cases[place].1.saturating_add(count));
    }
}
