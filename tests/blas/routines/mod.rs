//! What each routine's arguments are, and what it must make of them.

/// A member's arguments, from variables that have the names of the C parameters.
macro_rules! args {
    ($($arg:ident),+) => {
        $crate::call::Member { args: vec![$((stringify!($arg), $arg.into())),+], judge: None }
    };
}

mod level1;
mod level2;
mod level3;
mod quotients;
mod rearrange;
mod rotations;
mod stability;

use crate::call::Member;
use crate::case::Extent;
use crate::draw::Draw;
use crate::form::Precision;

pub const MATCHES: &str = "matches_plain_loops";
pub const LARGE: &str = "matches_plain_loops_over_several_blocks";
pub const THIN: &str = "matches_plain_loops_on_thin_shapes";

#[derive(Clone, Copy)]
pub struct Routine {
    /// The name, with `?` for the type's letter; or the names for `letters` in turn after a colon.
    pattern: &'static str,
    letters: &'static str,
    pub behaviour: &'static str,
    pub extent: Extent,
    /// Its number of cases, in tenths of the usual.
    pub weight: u64,
    pub build: fn(&mut Draw) -> Member,
}

impl Routine {
    fn new(
        pattern: &'static str,
        letters: &'static str,
        extent: Extent,
        build: fn(&mut Draw) -> Member,
    ) -> Self {
        Self { pattern, letters, behaviour: MATCHES, extent, weight: 10, build }
    }

    fn that(self, behaviour: &'static str) -> Self {
        Self { behaviour, ..self }
    }

    pub fn family(&self) -> &'static str {
        self.pattern.split(':').next().unwrap().trim_start_matches('?')
    }

    pub fn names(self) -> impl Iterator<Item = (Precision, String)> {
        self.letters.char_indices().map(move |(position, letter)| {
            let precision =
                Precision { double: "dz".contains(letter), complex: "cz".contains(letter) };
            let name = match self.pattern.split_once(':') {
                Some((_, names)) => names.split_whitespace().nth(position).unwrap().into(),
                None => self.pattern.replace('?', &letter.to_string()),
            };
            (precision, name)
        })
    }
}

pub fn all() -> Vec<Routine> {
    [
        level1::all(),
        rotations::all(),
        level2::all(),
        level3::all(),
        quotients::all(),
        rearrange::all(),
        stability::all(),
    ]
    .concat()
}
