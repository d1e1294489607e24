//! The embedded kernel source, and the parameters that make a variant of it.

use crate::gpu::target::Target;
use std::collections::HashMap;
use std::fmt::{self, Display};
use std::hash::{BuildHasherDefault, Hash, Hasher};

/// A kernel's main file, the headers that it includes, and the names of its parameters.
#[derive(Debug)]
pub(crate) struct Source {
    pub name: &'static str,
    pub text: &'static str,
    pub headers: &'static [(&'static str, &'static str)],
    pub parameters: &'static [&'static str],
}

/// Embeds `kernels/NAME.hip` with its own headers. Those that every kernel has are added.
macro_rules! source {
    ($name:literal, [$($header:literal),*], $parameters:expr) => {
        source!(@all $name, ["platform.hpp", "numbers.hpp", "view.hpp" $(, $header)*], $parameters)
    };
    (@all $name:literal, [$($header:literal),*], $parameters:expr) => {
        $crate::gpu::kernel::Source {
            name: $name,
            text: source!(@text $name, ".hip"),
            headers: &[$(($header, source!(@text $header, ""))),*],
            parameters: &$parameters,
        }
    };
    (@text $file:literal, $suffix:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/kernels/", $file, $suffix))
    };
}
pub(crate) use source;

const MOST_PARAMETERS: usize = 24;

/// One compilation of a source. No parameter is ever a problem's size, so variants are finite.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Variant {
    pub source: &'static Source,
    values: [u16; MOST_PARAMETERS],
    pub threads: u32,
    pub shared_bytes: u32,
}

impl Variant {
    /// `values` go with the source's parameters, in order.
    #[inline]
    pub fn new(source: &'static Source, values: &[u32], threads: u32, shared_bytes: u32) -> Self {
        debug_assert_eq!(values.len(), source.parameters.len());
        let values = std::array::from_fn(|at| values.get(at).map_or(0, |value| *value as u16));
        Self { source, values, threads, shared_bytes }
    }

    fn parameters(&self) -> impl Iterator<Item = (&'static str, u16)> {
        self.source.parameters.iter().copied().zip(self.values)
    }

    pub fn name(&self) -> String {
        self.to_string()
    }

    pub fn text(&self, target: &Target) -> String {
        self.main_file(target).to_string()
    }

    /// What the compiler is given: the parameters, and then the source. As options, the parameters
    /// would also apply to the header that hiprtc puts first, and could clash with its names.
    fn main_file(&self, target: &Target) -> impl Display {
        let launch =
            [("WAVE", target.wave), ("THREADS", self.threads), ("SHARED_BYTES", self.shared_bytes)];
        fmt::from_fn(move |f| {
            writeln!(f, "#define KERNEL_NAME {self}")?;
            for (name, value) in
                self.parameters().map(|(name, value)| (name, value.into())).chain(launch)
            {
                writeln!(f, "#define {name} {value}")?;
            }
            write!(f, "#line 1\n{}", self.source.text)
        })
    }

    /// The main file and then the headers, each with its terminator.
    pub(super) fn files(&self, target: &Target) -> impl Display {
        fmt::from_fn(move |f| {
            write!(f, "{}\0", self.main_file(target))?;
            self.source.headers.iter().try_for_each(|(_, text)| write!(f, "{text}\0"))
        })
    }

    fn key(&self) -> (&'static str, &[u16], u32, u32) {
        (self.source.name, &self.values, self.threads, self.shared_bytes)
    }
}

/// The kernel's symbol, which is what a profiler shows: its source and then its values.
impl Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "rsblas_{}", self.source.name)?;
        self.parameters().try_for_each(|(_, value)| write!(f, "_{value}"))
    }
}

impl PartialEq for Variant {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl Eq for Variant {}

impl Hash for Variant {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.values.hash(state);
    }
}

/// Every launch looks its variant up. Variants are a fixed set, so a cheap hash is safe.
pub(crate) type ByVariant<T> = HashMap<Variant, T, BuildHasherDefault<Mixer>>;

/// Hashes whole words of eight bytes.
#[derive(Default)]
pub(crate) struct Mixer(u64);

impl Hasher for Mixer {
    fn write(&mut self, bytes: &[u8]) {
        for word in bytes.as_chunks().0 {
            // The odd number nearest to 2⁶⁴ over the golden ratio.
            let spread = (self.0 ^ u64::from_ne_bytes(*word)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            self.0 = spread ^ spread >> 32;
        }
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
