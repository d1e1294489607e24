//! How a product is cut into blocks that fit the workspace, and where a block's arrays lie in it.

use super::{MODULI, RESIDUES};
use crate::gpu::arguments::{Coef, Element, View};
use crate::gpu::gemm::problem::{Matmul, pieces};
use crate::gpu::workspace::OWN_BYTES;
use crate::status::Result;

/// The arrays' sizes are multiples of this, so that their lines are whole cache lines.
pub(super) const PAD: u64 = 128;
/// A sum of products of residues stays within 2³⁰, as the epilogue needs.
const DEEPEST: u64 = 1 << 16;
/// Room for the kernels' `Choice`.
pub(super) const CHOICE_BYTES: usize = 256;

/// What is left to the products' own plans.
pub(super) fn spare_bytes(room: usize) -> usize {
    (room / 8).min(OWN_BYTES)
}

/// The most of a product that is computed at once.
#[derive(Clone, Copy, Debug)]
pub(super) struct Block {
    pub size: [u64; 3],
    pub members: usize,
    /// The most that it may take.
    pub moduli: u32,
}

impl Block {
    /// Cuts the longest side into more and more equal pieces.
    pub fn fitting(matmul: &Matmul, count: usize, room: usize) -> Option<Self> {
        let (whole, room) = (matmul.size(), room - spare_bytes(room));
        let mut size = [whole[0], whole[1], whole[2].min(DEEPEST)];
        loop {
            size = [0, 1, 2]
                .map(|at| whole[at].div_ceil(whole[at].div_ceil(size[at])).next_multiple_of(PAD));
            let each = Layout { size, count: 1, element: matmul.a.element }.bytes();
            if each <= room {
                return Some(Self { size, members: count.min(room / each), moduli: *MODULI.end() });
            }
            // Of equal sides this takes m: pieces of k each round the sum.
            let longest = size.iter_mut().rev().max().filter(|len| **len > PAD)?;
            *longest -= (*longest / 16).next_multiple_of(PAD);
        }
    }

    pub fn first(&self, matmul: &Matmul) -> Matmul {
        let [m, n, k] = [0, 1, 2].map(|at| 0..self.size[at].min(matmul.size()[at]));
        matmul.block(&m, &n).terms(&k)
    }

    /// Calls `work` with each block's product and number of members.
    pub fn each(
        &self,
        matmul: &Matmul,
        count: usize,
        work: impl Fn(&Matmul, usize) -> Result<()>,
    ) -> Result<()> {
        let along = |at: usize| pieces(matmul.size()[at], self.size[at]);
        for members in pieces(count as u64, self.members as u64) {
            let (some, count) = (matmul.members_from(members.start), members.count());
            for (rows, cols) in along(1).flat_map(|cols| along(0).map(move |it| (it, cols.clone())))
            {
                along(2).try_for_each(|k| work(&some.block(&rows, &cols).terms(&k), count))?;
            }
        }
        Ok(())
    }
}

/// The workspace of one block: the choice, the norms of A's rows and of B's columns, and the residues of
/// A, B and D.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    /// m, n and k, padded.
    pub size: [u64; 3],
    count: usize,
    element: Element,
}

impl Layout {
    pub fn of(matmul: &Matmul, count: usize) -> Self {
        let size = matmul.size().map(|len| len.next_multiple_of(PAD));
        Self { size, count, element: matmul.a.element }
    }

    /// The real products for one modulus.
    pub fn products(&self) -> usize {
        self.count * if self.element.is_complex() { 3 } else { 1 }
    }

    /// The bytes that A, B and D have for one modulus.
    pub fn modulus_bytes(&self) -> [u64; 3] {
        let [m, n, k] = self.size;
        [(m, k), (n, k), (m, n)]
            .map(|(rows, cols)| rows.saturating_mul(cols).saturating_mul(self.products() as u64))
    }

    /// Where each of the five arrays starts, and where the last ends.
    pub fn offsets(&self) -> [usize; 6] {
        let norms = |at: usize| self.size[at].saturating_mul(8 * self.count as u64);
        let [a, b, d] = self.modulus_bytes().map(|it| it.saturating_mul((*MODULI.end()).into()));
        let mut end = 0_usize;
        [CHOICE_BYTES as u64, norms(0), norms(1), a, b, d].map(|bytes| {
            end = end.saturating_add(bytes as usize);
            end
        })
    }

    pub fn bytes(&self) -> usize {
        self.offsets()[5]
    }

    /// The bytes that go to and from memory outside the int8 products. A factor is read twice.
    pub fn traffic(&self, moduli: u32) -> f32 {
        let [a, b, d] = self.modulus_bytes().map(|bytes| bytes as f32);
        let entry = (self.element.bytes() as usize * self.count) as f32 / self.products() as f32;
        (a + b + d) * (moduli as f32 + 2.0 * entry)
    }

    /// The int8 product of the arrays at these places.
    pub fn product(&self, output: Element, alpha: Coef, [a, b, d]: [*mut u8; 3]) -> Matmul {
        let [m, n, k] = self.size;
        let a = View::contiguous(a, k, m).transpose();
        let views = [a, View::contiguous(b, k, n), View::contiguous(d, m, n)];
        Matmul::of_views([RESIDUES[0], RESIDUES[1], output], alpha, views, Coef::ZERO)
    }

    /// One with the plans of its products of residues.
    pub fn any_product(&self) -> Matmul {
        self.product(RESIDUES[2], Coef::ONE, [std::ptr::null_mut(); 3])
    }
}
