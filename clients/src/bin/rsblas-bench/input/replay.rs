//! Reads the calls out of a log written under `RSBLAS_LOG=bench` or `ROCBLAS_LAYER=2`.

use super::flags::Dialect;
use super::log::{Log, Source};
use crate::error::{Result, fail};

/// Each line and its number. One that ends in a backslash goes on in the next, as in a script.
fn commands(text: &str) -> impl Iterator<Item = (usize, String)> {
    let mut lines = (1..).zip(text.split('\n'));
    std::iter::from_fn(move || {
        let (number, first) = lines.next()?;
        let mut command = first.trim_end().to_owned();
        while command.ends_with('\\') && command.contains("blas-bench") {
            command.pop();
            command.extend(lines.next().map(|(_, line)| line.trim_end()));
        }
        Some((number, command))
    })
}

/// The flags on a line, if it runs either bench, without what a logger or a script puts around them.
fn flags_of(line: &str) -> Option<(Dialect, String)> {
    let programs = [(Dialect::Rsblas, "rsblas-bench"), (Dialect::Rocblas, "rocblas-bench")];
    let found = |(dialect, name)| Some((dialect, line.split_once(name)?));
    let (dialect, (before, rest)) = programs.into_iter().find_map(found)?;
    let after_name = rest.trim_start_matches(".exe");
    let rest = after_name.trim_start_matches(['"', '\'']);
    let commented = before.trim_start_matches('\u{feff}').trim_start().starts_with('#');
    if commented || !rest.starts_with(char::is_whitespace) || !rest.trim_start().starts_with('-') {
        return None;
    }
    // A comment, a colour code, or the end of a JSON or CSV string that holds the whole command.
    let in_string = before.matches('"').count() % 2 == 1 && !after_name.starts_with('"');
    let ends = |c| matches!(c, '#' | ';' | '\x1b') || in_string && matches!(c, '"' | '\\');
    let flags = rest.split(ends).next()?.trim_end_matches(|c: char| !c.is_ascii_graphic());
    let words = flags.split_whitespace().take_while(|word| !word.contains(['>', '|', '&']));
    Some((dialect, words.map(|word| word.trim_matches(['"', '\''])).collect::<Vec<_>>().join(" ")))
}

pub fn read(Source { name, text }: &Source) -> Result<Log> {
    let mut log = Log::default();
    for (number, line) in commands(text) {
        if let Some((dialect, flags)) = flags_of(&line) {
            log.add(&format_args!("{name}, line {number}"), dialect, flags, 1);
        }
    }
    if log.cases.is_empty() && log.complaints.is_empty() {
        let hint = if text.contains("rocblas_function") { "; --yaml reads a profile" } else { "" };
        fail!("{name} has no rsblas-bench or rocblas-bench line{hint}");
    }
    Ok(log)
}
