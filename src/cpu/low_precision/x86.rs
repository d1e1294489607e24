//! The units of x86-64's vectors: AVX2's integer multiply-adds, VNNI and AVX-512 BF16. Also the
//! rounding of their sums, which the compiler does not put in vectors.

use super::PIECE;
use super::extensions::Extension;
use super::pack::{Bfloats, Bytes, Panels, pack};
use super::unit::{Arithmetic, Tile, Unit};
use crate::cpu::target::Target;
use crate::cpu::tuning::tuning;
use crate::element::{Bfloat, Element, Half};
use std::arch::x86_64::*;
use std::mem::transmute;

/// The rows and the columns of a tile of pairs of bf16, which AMX has too.
pub(super) const SIDE: usize = 32;

const SHORTS: Unit = Unit { size: [16, 6], speed: 2, multiply: multiply_shorts, ..Unit::INTEGERS };

/// VNNI takes one factor as unsigned. So A gets 128 added, and the sums start from what takes that off.
const VNNI: Unit = Unit {
    group: 4,
    speed: 4,
    packers: [pack::<Bytes>; 2],
    flips: [0x8080_8080, 0],
    surveys: [None, Some(note_offsets)],
    multiply: multiply_bytes,
    ..SHORTS
};
const WIDE_VNNI: Unit = Unit { size: [48, 8], multiply: multiply_bytes_widely, ..VNNI };

pub(super) const BFLOATS: Unit = Unit {
    size: [SIDE; 2],
    grain: PIECE,
    packers: [pack::<Bfloats>; 2],
    surveys: [Some(note_least_exponent); 2],
    multiply: multiply_bfloats,
    ..SHORTS
};

pub(super) fn best(element: Element, work: usize) -> Option<Unit> {
    let (target, is_large) = (Target::current(), work >= tuning().amx_work);
    let is_wide = target == Target::Avx512 && is_x86_feature_detected!("avx512bw");
    #[cfg(target_os = "linux")]
    if is_wide
        && is_large
        && let Some(unit) = super::amx::unit(element)
    {
        return Some(unit);
    }
    match element {
        Element::I8 if target == Target::Portable => None,
        Element::I8 if !Extension::Dot.is_allowed() => Some(SHORTS),
        Element::I8 if is_wide && is_x86_feature_detected!("avx512vnni") => Some(WIDE_VNNI),
        Element::I8 => Some(if is_x86_feature_detected!("avxvnni") { VNNI } else { SHORTS }),
        Element::Bf16 if is_wide && is_large && tuning().has_fast_bf16 == 1 => {
            (Extension::Bf16.is_allowed() && is_x86_feature_detected!("avx512bf16"))
                .then_some(BFLOATS)
        }
        _ => None,
    }
}

#[target_feature(enable = "avx2")]
unsafe fn multiply_shorts(tile: &Tile) {
    let with = Arithmetic(
        |_| _mm256_setzero_si256(),
        |word| _mm256_set1_epi32(word as i32),
        |sums, a, b| _mm256_add_epi32(sums, _mm256_madd_epi16(a, b)),
        |one, other| _mm256_add_epi32(one, other),
    );
    tile.on_vectors::<_, 2, 6>([0, 6], with);
}

/// Notes -128 times the sum of each column.
#[target_feature(enable = "avx2")]
unsafe fn note_offsets(panels: &Panels, panel: *mut u32) {
    let (ones, factor) = (_mm256_set1_epi8(1), _mm256_set1_epi16(-128));
    for j in 0..panels.rows {
        let mut sums = _mm256_setzero_si256();
        for piece in 0..panels.words.div_ceil(PIECE) {
            let halves = panel.add(PIECE * (1 + piece * panels.rows + j)).cast::<[__m256i; 2]>();
            let [low, high] = halves.read_unaligned();
            let pairs =
                _mm256_add_epi16(_mm256_maddubs_epi16(ones, low), _mm256_maddubs_epi16(ones, high));
            sums = _mm256_add_epi32(sums, _mm256_madd_epi16(pairs, factor));
        }
        *panel.add(j) = transmute::<__m256i, [u32; 8]>(sums).into_iter().fold(0, u32::wrapping_add);
    }
}

#[target_feature(enable = "avx2,avxvnni")]
unsafe fn multiply_bytes(tile: &Tile) {
    let splat = |word| _mm256_set1_epi32(word as i32);
    let with = Arithmetic(
        |j| splat(*tile.b.add(j)),
        splat,
        |sums, a, b| _mm256_dpbusd_avx_epi32(sums, a, b),
        |one, other| _mm256_add_epi32(one, other),
    );
    tile.on_vectors::<_, 2, 6>([0, 6], with);
}

#[target_feature(enable = "avx512f,avx512vnni")]
unsafe fn multiply_bytes_widely(tile: &Tile) {
    let splat = |word| _mm512_set1_epi32(word as i32);
    let with = Arithmetic(
        |j| splat(*tile.b.add(j)),
        splat,
        |sums, a, b| _mm512_dpbusd_epi32(sums, a, b),
        |one, other| _mm512_add_epi32(one, other),
    );
    tile.on_vectors::<_, 3, 8>([0, 8], with);
}

/// Notes the exponent field of the smallest number that is not zero.
#[target_feature(enable = "avx512f,avx512bw")]
unsafe fn note_least_exponent(panels: &Panels, panel: *mut u32) {
    let numbers =
        std::slice::from_raw_parts(panel.add(PIECE).cast::<u16>(), 2 * SIDE * panels.words);
    // Without its sign and less one, a zero is the largest.
    let least = numbers.iter().fold(u16::MAX, |least, bits| least.min((bits << 1).wrapping_sub(1)));
    *panel = (u32::from(least) + 1) >> 8;
}

/// The instructions on pairs flush subnormal factors and sums to zero. There are none of those if every
/// product is a multiple of the least normal number.
pub(super) unsafe fn may_flush(tile: &Tile) -> bool {
    const LEAST_SUM: u32 = 2 * (127 + 7) - 126;
    *tile.a == 0 || *tile.b == 0 || *tile.a + *tile.b < LEAST_SUM
}

/// A tile of pairs, where `step` is as in [`Arithmetic`].
#[inline(always)]
unsafe fn on_pairs(tile: &Tile, step: impl Fn(__m512, __m512, __m512) -> __m512 + Copy) {
    for left in (0..SIDE).step_by(8) {
        let with = Arithmetic(
            #[inline(always)]
            |_| _mm512_setzero_ps(),
            #[inline(always)]
            |word| _mm512_set1_ps(f32::from_bits(word)),
            step,
            #[inline(always)]
            |one, other| _mm512_add_ps(one, other),
        );
        tile.on_vectors::<_, 2, 8>([left, SIDE], with);
    }
}

/// For a tile that [`may_flush`].
#[target_feature(enable = "avx512f")]
pub(super) unsafe fn multiply_small_bfloats(tile: &Tile) {
    let low = |pairs| _mm512_castsi512_ps(_mm512_slli_epi32::<16>(_mm512_castps_si512(pairs)));
    let high = |pairs| {
        _mm512_castsi512_ps(_mm512_and_si512(
            _mm512_castps_si512(pairs),
            _mm512_set1_epi32(-1 << 16),
        ))
    };
    on_pairs(tile, |sums, a, b| {
        _mm512_fmadd_ps(high(a), high(b), _mm512_fmadd_ps(low(a), low(b), sums))
    });
}

#[target_feature(enable = "avx512f,avx512bf16")]
unsafe fn multiply_bfloats(tile: &Tile) {
    if may_flush(tile) {
        return multiply_small_bfloats(tile);
    }
    let pairs = |words| transmute::<__m512, __m512bh>(words);
    on_pairs(tile, |sums, a, b| _mm512_dpbf16_ps(sums, pairs(a), pairs(b)));
}

/// Must be inlined into a kernel with F16C.
#[inline(always)]
pub(super) unsafe fn round_to_halves(sums: [f32; PIECE]) -> [Half; PIECE] {
    let [low, high] = transmute::<[f32; PIECE], [__m256; 2]>(sums);
    transmute::<[__m128i; 2], [Half; PIECE]>([
        _mm256_cvtps_ph::<_MM_FROUND_TO_NEAREST_INT>(low),
        _mm256_cvtps_ph::<_MM_FROUND_TO_NEAREST_INT>(high),
    ])
}

/// Must be inlined into a kernel with AVX2. The instruction for this would flush subnormal numbers.
#[inline(always)]
pub(super) unsafe fn round_to_bfloats(sums: [f32; PIECE]) -> [Bfloat; PIECE] {
    let round = std::convert::identity(
        #[inline(always)]
        |sums| {
            // Just under half a unit, and also a NaN's bits.
            let (bits, below_half) = (_mm256_castps_si256(sums), _mm256_set1_epi32(0x7fff));
            let odd = _mm256_and_si256(_mm256_srli_epi32::<16>(bits), _mm256_set1_epi32(1));
            let raised = _mm256_add_epi32(_mm256_add_epi32(bits, below_half), odd);
            let is_nan = _mm256_castps_si256(_mm256_cmp_ps::<_CMP_UNORD_Q>(sums, sums));
            _mm256_blendv_epi8(_mm256_srli_epi32::<16>(raised), below_half, is_nan)
        },
    );
    let [low, high] = transmute::<[f32; PIECE], [__m256; 2]>(sums);
    let shuffled = _mm256_packus_epi32(round(low), round(high));
    transmute::<__m256i, [Bfloat; PIECE]>(_mm256_permute4x64_epi64::<0b11_01_10_00>(shuffled))
}
