//! Pivots and `info` as kernels take them. `kernels/pivots.hpp` has the other side.

use super::arguments::View;
use super::kernel::mirrored;
use crate::backend::Index;
use crate::panel::{Info, Pivots};
use crate::view::Vector;

mirrored! {
    pub(super) struct Integers {
        list: View,
        first: u64,
        wide: u64,
    }
}

impl Integers {
    fn new(given: Option<(Index, usize)>, len: usize) -> Self {
        let (list, wide) = match given.map(|it| it.0) {
            Some(Index::I32(place)) => (Vector::new(place, len, 1).into(), 0),
            Some(Index::I64(place)) => (Vector::new(place, len, 1).into(), 1),
            None => (View::none(), 0),
        };
        Self { list, first: given.map_or(0, |it| it.1 as u64), wide }
    }

    pub fn none() -> Self {
        Self::new(None, 0)
    }

    pub fn pivots(pivots: Option<Pivots>, len: usize) -> Self {
        Self::new(pivots.map(|it| (it.list, it.first)), len)
    }

    pub fn info(info: Option<Info>) -> Self {
        Self::new(info.map(|it| (it.into, it.first)), 1)
    }
}
