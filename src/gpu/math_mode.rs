//! The shortcuts in a handle's matrix products that its owner has asked for.

use crate::settings;
use std::sync::OnceLock;

/// How single-precision products are computed, by its number in C.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Single {
    #[default]
    Exact = 0,
    Tf32 = 1,
    SplitBf16 = 100,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct MathMode {
    pub single: Single,
    /// Subnormal f16 and bf16 factors may count as zero.
    pub flush_subnormals: bool,
    /// Double-precision products may run on the int8 kernels.
    pub split_int8: bool,
}

/// Their bits in C.
const FLUSH_SUBNORMALS: i32 = 256;
const SPLIT_INT8: i32 = 512;

impl MathMode {
    pub fn numbered(number: i32) -> Option<Self> {
        let mut all = [Single::Exact, Single::Tf32, Single::SplitBf16].into_iter();
        let single =
            all.find(|single| *single as i32 == number & !(FLUSH_SUBNORMALS | SPLIT_INT8))?;
        let [flush_subnormals, split_int8] =
            [FLUSH_SUBNORMALS, SPLIT_INT8].map(|bit| number & bit != 0);
        Some(Self { single, flush_subnormals, split_int8 })
    }

    pub fn with_tf32(self) -> Self {
        Self { single: Single::Tf32, ..self }
    }

    pub fn number(self) -> i32 {
        self.single as i32
            + i32::from(self.flush_subnormals) * FLUSH_SUBNORMALS
            + i32::from(self.split_int8) * SPLIT_INT8
    }

    /// From names with commas between them, of which at most one is for single precision.
    fn named(list: &str) -> Option<Self> {
        list.split(',').try_fold(Self::default(), |mode, name| match (name.trim(), mode.single) {
            ("default", _) => Some(mode),
            ("tf32", Single::Exact) => Some(Self { single: Single::Tf32, ..mode }),
            ("split_bf16", Single::Exact) => Some(Self { single: Single::SplitBf16, ..mode }),
            ("flush_subnormals", _) => Some(Self { flush_subnormals: true, ..mode }),
            ("split_int8", _) => Some(Self { split_int8: true, ..mode }),
            _ => None,
        })
    }

    pub(super) fn of_new_handles() -> Self {
        static ASKED: OnceLock<Option<MathMode>> = OnceLock::new();
        let expected =
            "default, tf32 or split_bf16, and split_int8 and flush_subnormals, with commas between";
        ASKED
            .get_or_init(|| settings::read("RSBLAS_MATH_MODE", expected, Self::named))
            .unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_names_one_way_for_single_precision_and_may_add_the_others() {
        let number = |list| MathMode::named(list).map(MathMode::number);
        assert_eq!(
            ["default", "tf32", "flush_subnormals, split_bf16", "split_int8,tf32"].map(number),
            [0, 1, 356, 513].map(Some)
        );
        assert_eq!(["tf32,split_bf16", "tf32,", "fast"].map(number), [None; 3]);
        assert_eq!(
            [257, 2, -1].map(|it| MathMode::numbered(it).map(MathMode::number)),
            [Some(257), None, None]
        );
    }
}
