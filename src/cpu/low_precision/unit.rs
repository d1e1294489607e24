//! The units that multiply panels of words, the loop that those on vectors share, and the choice of one.

use super::PIECE;
use super::pack::{Packing, Panels, Shorts, Singles, pack};
use super::source::Fp8;
use crate::cpu::kernel::Kernel;
use crate::cpu::simd::{LINE, Lanes, prefetch, unroll};
use crate::cpu::target::Target;
use crate::element::{Bfloat, Element, Half};

/// How many words early A is prefetched from L2.
const A_LEAD: usize = 6;

/// The product of a panel of each factor.
#[derive(Clone, Copy)]
pub(super) struct Tile {
    /// They point at the panels' notes.
    pub a: *const u32,
    pub b: *const u32,
    pub words: usize,
    /// They are `f32` or `i32`, with columns that are `pitch` apart.
    pub sums: *mut u32,
    pub pitch: usize,
    /// The product is added to the sums, and does not replace them.
    pub adds: bool,
}

/// Writes the notes of one of the panels.
pub(super) type Survey = unsafe fn(&Panels, *mut u32);

#[derive(Clone, Copy)]
pub(super) struct Unit {
    /// A tile's rows, which are whole pieces, and its columns.
    pub size: [usize; 2],
    /// The numbers in a word, and what a panel's words are a multiple of.
    pub group: usize,
    pub grain: usize,
    /// Roughly, its speed over that of single precision.
    pub speed: usize,
    /// These three are for A and for B.
    pub packers: [unsafe fn(&Packing); 2],
    pub flips: [u32; 2],
    pub surveys: [Option<Survey>; 2],
    pub multiply: unsafe fn(&Tile),
    /// Runs work that calls `multiply`.
    pub session: unsafe fn(&mut dyn FnMut()),
}

impl Unit {
    /// It is exact, and runs anywhere.
    pub const INTEGERS: Self = Self {
        size: [PIECE, 2],
        group: 2,
        grain: 1,
        speed: 1,
        packers: [pack::<Shorts>; 2],
        flips: [0; 2],
        surveys: [None; 2],
        multiply: multiply_shorts,
        session: |work| work(),
    };

    /// For factors of these types, and a product with so many multiply-adds.
    pub fn best(types: [Element; 2], work: usize) -> Self {
        #[cfg(target_arch = "x86_64")]
        let special = super::x86::best(types[0], work);
        #[cfg(target_arch = "aarch64")]
        let special = super::neon::best(types[0], work);
        #[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
        let special = None;
        special.unwrap_or_else(|| match types[0] {
            Element::I8 => Self::INTEGERS,
            _ => Self::widening(types),
        })
    }

    fn widening(types: [Element; 2]) -> Self {
        let packer = |element| match element {
            Element::F16 => pack::<Singles<Half>> as unsafe fn(&Packing),
            Element::Bf16 => pack::<Singles<Bfloat>>,
            Element::E4m3 => pack::<Singles<Fp8<3>>>,
            _ => pack::<Singles<Fp8<2>>>,
        };
        // SAFETY: passed on to whoever calls the unsafe pointer.
        let (target, multiply) = (Target::current(), |tile: &Tile| unsafe { tile.call() });
        let (down, width) = tile_of_singles(target);
        let size = [down * target.len::<f32>(), width];
        Self { size, group: 1, packers: types.map(packer), multiply, ..Self::INTEGERS }
    }
}

/// Its vectors down, and its columns.
const fn tile_of_singles(target: Target) -> (usize, usize) {
    match (target.len::<f32>(), target.has_32_registers()) {
        (4, true) => (4, 6),
        (4, false) => (4, 2),
        _ => target.tile(),
    }
}

/// What a unit does with vectors of words: give a column's first sums, spread a word of B, add the
/// products of A's and B's words to sums, and add two sums.
pub(super) struct Arithmetic<Start, Splat, Step, Add>(pub Start, pub Splat, pub Step, pub Add);

impl Tile {
    /// Computes `WIDTH` columns from `left` on, in `DOWN` vectors each. B's panel has so many `cols`.
    #[inline(always)]
    pub unsafe fn on_vectors<V: Copy, const DOWN: usize, const WIDTH: usize>(
        &self,
        [left, cols]: [usize; 2],
        Arithmetic(start, splat, step, add): Arithmetic<
            impl Fn(usize) -> V,
            impl Fn(u32) -> V,
            impl Fn(V, V, V) -> V,
            impl Fn(V, V) -> V,
        >,
    ) {
        let mut sums = [[start(0); DOWN]; WIDTH];
        unroll!(j < WIDTH => { sums[j] = [start(left + j); DOWN]; });
        let (mut a, mut b) =
            (self.a.add(PIECE).cast::<[V; DOWN]>(), self.b.add(PIECE + left * PIECE));
        for first in (0..self.words).step_by(PIECE) {
            for word in 0..PIECE.min(self.words - first) {
                // In a smaller tile, a prefetch here makes the compiler spill or move sums.
                if const { size_of::<[V; DOWN]>() == 3 * LINE } {
                    unroll!(i < DOWN => { prefetch::<false>(a.wrapping_add(A_LEAD).cast::<V>().wrapping_add(i)); });
                }
                let column = a.read_unaligned();
                unroll!(j < WIDTH => {
                    let factor = splat(*b.add(j * PIECE + word));
                    unroll!(i < DOWN => { sums[j][i] = step(sums[j][i], column[i], factor); });
                });
                a = a.add(1);
            }
            b = b.wrapping_add(cols * PIECE);
        }
        unroll!(j < WIDTH => {
            let to = self.sums.add((left + j) * self.pitch).cast::<V>();
            unroll!(i < DOWN => {
                let sum = if self.adds { add(to.add(i).read_unaligned(), sums[j][i]) } else { sums[j][i] };
                to.add(i).write_unaligned(sum);
            });
        });
    }
}

impl Kernel<f32> for Tile {
    type Out = ();

    #[inline(always)]
    unsafe fn run<S: Lanes<f32>>(&self) {
        let with = Arithmetic(
            #[inline(always)]
            |_| S::zero(),
            #[inline(always)]
            |word| S::splat(f32::from_bits(word)),
            #[inline(always)]
            |sums, a: S, b| {
                // Beside the prefetches, only multiply-adds that keep their order stay in registers.
                if S::LEN == PIECE { a.mul_add(b, sums).ordered() } else { a.mul_add(b, sums) }
            },
            #[inline(always)]
            |one: S, other| one.add(other),
        );
        match const { tile_of_singles(S::TARGET) } {
            (4, 6) => self.on_vectors::<S, 4, 6>([0, 6], with),
            (4, _) => self.on_vectors::<S, 4, 2>([0, 2], with),
            (2, _) => self.on_vectors::<S, 2, 6>([0, 6], with),
            _ => self.on_vectors::<S, 3, 8>([0, 8], with),
        }
    }
}

unsafe fn multiply_shorts(tile: &Tile) {
    type Four = [i32; 4];
    let halves = |word: i32| [word << 16 >> 16, word >> 16];
    let dot = |a, b| {
        let ([a0, a1], [b0, b1]) = (halves(a), halves(b));
        a0 * b0 + a1 * b1
    };
    let add = |one: Four, other: Four| std::array::from_fn(|at| one[at].wrapping_add(other[at]));
    let step = |sums, a: Four, b: Four| add(sums, std::array::from_fn(|at| dot(a[at], b[at])));
    let with = Arithmetic(|_| [0; 4], |word| [word as i32; 4], step, add);
    tile.on_vectors::<Four, 4, 2>([0, 2], with);
}
