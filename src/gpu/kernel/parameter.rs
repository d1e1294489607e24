//! The values that a kernel's compile-time parameters take, and how its source spells them.

use crate::element::Element;
use std::fmt::{self, Display, Formatter, Write};

pub(crate) trait Parameter: Copy {
    fn pack(self) -> u16;
    /// The inverse of [`Self::pack`].
    fn unpack(packed: u16) -> Self;
    /// Its value in a `#define`.
    fn spell(self, f: &mut Formatter) -> fmt::Result {
        write!(f, "{}", self.pack())
    }
}

impl Parameter for u32 {
    fn pack(self) -> u16 {
        debug_assert!(self <= u16::MAX.into());
        self as u16
    }

    fn unpack(packed: u16) -> Self {
        packed.into()
    }
}

impl Parameter for bool {
    fn pack(self) -> u16 {
        self.into()
    }

    fn unpack(packed: u16) -> Self {
        packed != 0
    }
}

impl Parameter for Element {
    fn pack(self) -> u16 {
        self as u16
    }

    fn unpack(packed: u16) -> Self {
        Self::at(packed.into())
    }

    fn spell(self, f: &mut Formatter) -> fmt::Result {
        write!(f, "TYPE_{}", capitals(self.short_name()))
    }
}

/// `ByRows` or `by_rows` as `BY_ROWS`.
pub(crate) fn capitals(name: &str) -> impl Display {
    in_words(name, char::to_ascii_uppercase)
}

/// `ByRows` as `by_rows`.
pub(crate) fn lower_case(name: &str) -> impl Display {
    in_words(name, char::to_ascii_lowercase)
}

fn in_words(name: &str, case: fn(&char) -> char) -> impl Display {
    fmt::from_fn(move |f| {
        name.char_indices().try_for_each(|(at, letter)| {
            if at > 0 && letter.is_ascii_uppercase() {
                f.write_char('_')?;
            }
            f.write_char(case(&letter))
        })
    })
}

/// Declares an enum that is a parameter. A kernel gets a value by its name, after the prefix, so the
/// two sides share no numbers. It is displayed in lower case.
macro_rules! choice {
    ($(#[$meta:meta])* $vis:vis enum $name:ident as $prefix:literal {
        $($(#[$value_meta:meta])* $value:ident),* $(,)?
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        $vis enum $name { $($(#[$value_meta])* $value),* }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$value),*];
            const NAMES: &[&str] = &[$(stringify!($value)),*];
        }

        impl $crate::gpu::kernel::Parameter for $name {
            fn pack(self) -> u16 {
                self as u16
            }

            fn unpack(packed: u16) -> Self {
                Self::ALL[usize::from(packed)]
            }

            fn spell(self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                write!(f, "{}{}", $prefix, $crate::gpu::kernel::capitals(Self::NAMES[self as usize]))
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                write!(f, "{}", $crate::gpu::kernel::lower_case(Self::NAMES[*self as usize]))
            }
        }
    };
}
pub(crate) use choice;

/// `text` if the flag is set: a part of a kernel's name.
pub(crate) fn suffix(flag: bool, text: &'static str) -> &'static str {
    if flag { text } else { "" }
}
