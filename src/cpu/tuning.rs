//! The thresholds and fitted constants of the CPU back end, with their values on each microarchitecture.
//!
//! `zen` was measured on Zen 4 and 5, and `xeon` on Emerald Rapids. `arm` has not been measured, and
//! leaves out what pays on only one of the others. `RSBLAS_CPU_TUNING` picks a table and overrides entries.

use crate::{heap, settings};
use std::sync::atomic::{AtomicPtr, Ordering};

// These are compiled into the entry points and the kernels, where reading a table would show.

/// Levels 1 and 2 on less than this go from the entry point straight to a kernel, on one thread.
pub(super) const DIRECT_BYTES: usize = 128 << 10;
/// `nrm2` squares this many bytes of singles one by one, in less time than it takes to reach a kernel.
pub(super) const SCALAR_NORM_BYTES: usize = 64;
/// Longer columns repay the masked steps that align them, and `gemv`'s walk by groups.
pub(super) const ALIGNED_COLUMN_BYTES: usize = 768;
pub(super) const SHORT_COLUMN_VECTORS: usize = 16;
/// `symv` takes vectors of sixteen lanes beyond so many reals in a column, where they repay their longer diagonals.
pub(super) const WIDE_SYMV_ORDER: usize = 128;
/// A product with all sizes below this, or of one tile and up to `TILE_DEPTH`, is not worth a plan.
/// Below both, a column of `c` gets the same bits alone as among others, which LAPACK's testers compare.
pub(super) const TINY_SIZE: usize = 32;
pub(super) const TILE_DEPTH: usize = 64;
/// Up to this depth, a tile of one vector spends its time on its call and its stores.
pub(super) const FEW_STEPS: usize = 8;
/// Solves of up to order 4 with this many real right-hand sides take less time than filling vectors.
pub(super) const SCALAR_SOLVE_COLUMNS: usize = 12;
/// A matrix with up to so many reals on a side takes less time without vectors in a `gemv` with strides.
/// In a `symv` or an update, one with half as many numbers does.
pub(super) const TINY_REALS: usize = 8;
/// About so many elements take less time one by one than it takes to reach a kernel, or to rule out an overlap.
pub(super) const FEW_ELEMENTS: usize = 8;
/// A matrix with columns up to this long is updated a column at a time, which needs hardly any masks.
pub(super) const LONE_COLUMN_BYTES: usize = 512;
/// A map on matrices of up to so many entries goes one number at a time.
pub(super) const FEW_ENTRIES: usize = 36;
/// No table may call a wider band narrow.
pub(super) const WIDEST_NARROW_BAND: usize = 64;

const K: usize = 1 << 10;
const M: usize = 1 << 20;
const NEVER: usize = usize::MAX / 2;

macro_rules! tables {
    ($($(#[$doc:meta])* $name:ident in $range:expr => $zen:expr, $xeon:expr, $arm:expr;)*) => {
        #[derive(Clone, Copy)]
        pub(super) struct Tuning {
            $($(#[$doc])* pub $name: usize,)*
        }

        static ZEN: Tuning = Tuning { $($name: $zen),* };
        static XEON: Tuning = Tuning { $($name: $xeon),* };
        static ARM: Tuning = Tuning { $($name: $arm),* };

        /// `None` if there is no such entry, or the value is outside the range in which it works.
        fn set(tuning: &mut Tuning, name: &str, value: usize) -> Option<()> {
            match name {
                $(stringify!($name) => $range.contains(&value).then(|| tuning.$name = value),)*
                _ => None,
            }
        }
    };
}

// name in range => zen, xeon, arm. Work is counted in multiply-adds times the bytes of a real.
tables! {
    /// The bytes of operands that repay a thread, in work that is bound by moving them.
    thread_bytes in K..=64 * M => 64 * K, 64 * K, 64 * K;
    /// The least that threads share if their sums must come back, which takes a Xeon a microsecond.
    threaded_read_bytes in 0..=NEVER => 128 * K, 192 * K, 128 * K;
    /// The time of a batch's members that repays a thread.
    thread_nanos in 1..=64 * M => 4000, 4000, 4000;
    /// The work of a product, and of a triangular block, that repays a thread.
    gemm_thread_work in K..=64 * M => 512 * K, 512 * K, 512 * K;
    trsm_thread_work in K..=64 * M => 256 * K, 256 * K, 256 * K;
    /// The least work of a product that threads share.
    threaded_gemm_work in 0..=NEVER => M, 2 * M, M;
    /// A share is the work that repays a thread. With so many for each, threads that finish early help the
    /// others. With fewer than the second, a call that comes after a pause wakes none.
    helped_shares in 0..=NEVER => 256, 16, 256;
    waking_shares in 0..=K => 4, 4, 4;

    /// Maps and searches this long use at most 256-bit vectors, which memory then feeds faster.
    half_width_bytes in 0..=NEVER => 4 * M, NEVER, NEVER;
    /// Maps this long go as four streams, which the hardware prefetches faster than one.
    map_streams_bytes in 64..=NEVER => NEVER, 4 * M, NEVER;
    /// Slices of a sum this long use at most 256-bit vectors, and but for `dot` four streams.
    long_sum_bytes in 0..=NEVER => 256 * K, 256 * K, 256 * K;
    /// Slices of a `dot` this long go as four streams of each vector.
    dot_streams_bytes in 0..=NEVER => NEVER, 256 * K, NEVER;

    /// `gemv` cuts longer columns, so that the vector beside them stays in L2.
    gemv_block_bytes in K..=NEVER => 64 * K, 64 * K, 64 * K;
    /// The columns, or if transposed the bytes of each, that repay a partial sum.
    gemv_slice_cols in 16..=M => 64, 64, 64;
    gemv_slice_bytes in K..=NEVER => 4 * K, 4 * K, 4 * K;
    /// A smaller matrix does not repay passing partial sums of columns between cores.
    gemv_sliced_bytes in 0..=NEVER => 256 * K, 256 * K, 256 * K;
    /// With a `y` this long, threads take pieces of it and need no partial sums.
    gemv_long_y_bytes in 0..=NEVER => 64 * K, 64 * K, 64 * K;
    /// A block this large is prefetched: as it is, and if transposed, which keeps up with L3 only without.
    prefetch_bytes in 0..=NEVER => 2 * M, 2 * M, 2 * M;
    prefetch_dots_bytes in 0..=NEVER => 12 * M, 12 * M, 12 * M;
    /// Every block of a matrix this large is prefetched, however small.
    prefetch_whole_bytes in 0..=NEVER => 12 * M, NEVER, NEVER;
    /// The hardware follows columns this long by itself, and prefetches only hold it up.
    unprefetched_column_bytes in 0..=NEVER => NEVER, 4 * K, NEVER;
    /// A matrix of short columns this large is prefetched: as it is, and if transposed.
    prefetch_short_bytes in 0..=NEVER => 6 * M, NEVER, NEVER;
    prefetch_short_dots_bytes in 0..=NEVER => 2 * M, NEVER, NEVER;
    /// A transposed matrix from this size to `prefetch_bytes` goes by groups of columns that are
    /// aligned alike, since a load from two lines of L2 takes half as long again.
    staggered_bytes in 0..=NEVER => NEVER, 48 * K, NEVER;
    /// With columns this long, `symv` reads eight at a time even if that spills registers.
    symv_streams_bytes in 0..=NEVER => 12 * K, 12 * K, 12 * K;
    /// `trsv` goes by panels in a larger triangle. If its columns are contiguous they must be longer
    /// than the second, or the threads' pieces are too short for the prefetchers.
    trsv_panels_bytes in 0..=NEVER => 1792 * K, 1792 * K, 1792 * K;
    trsv_panels_column_bytes in 0..=NEVER => 6 * K, 0, 0;
    /// `trmv` with a larger triangle is a `gemv` from a copy, for the sake of threads.
    trmv_copied_bytes in 0..=NEVER => 384 * K, 384 * K, 384 * K;
    /// A band goes by rows in a product if it stores up to so many diagonals, and in a solve so many reals
    /// in a column.
    narrow_band_diagonals in 0..=WIDEST_NARROW_BAND => 15, 15, 15;
    narrow_solve_reals in 0..=WIDEST_NARROW_BAND => 4, 4, 4;
    /// Up to this order, `trsm` reads whole vectors of right-hand sides too few times to repay a copy.
    trsm_in_place_order in 0..=NEVER => 8, 8, 8;

    /// A factorization's panel with up to so many rows goes one number at a time.
    scalar_panel_rows in 0..=NEVER => 6, 6, 6;
    /// So does a solve with factors of up to this order and one right-hand side.
    scalar_solve_order in 0..=NEVER => 11, 11, 11;
    /// Up to the first so many rows a matrix is factored in one piece, and else by so many columns.
    whole_panel_rows in 0..=32 => 24, 24, 24;
    panel_cols in 8..=32 => 8, 8, 8;
    /// Row swaps in columns that span more than this prefetch the next columns' far rows.
    prefetch_swaps_bytes in 0..=NEVER => M, M, M;
    /// From this order on, LU factors its next block of columns beside the update of the rest. A block
    /// is the order over the second, and at most the third.
    look_ahead_order in 64..=NEVER => 512, 512, 512;
    look_ahead_share in 2..=64 => 5, 5, 5;
    look_ahead_cols in 32..=K => 256, 256, 256;

    /// Up to this size a product's operands are taken to be in cache.
    cached_size in 0..=128 => 128, 128, 128;
    /// Split-K is for products of at most so many entries, in k-slices at least so deep.
    split_k_entries in 0..=64 * K => 16 * K, 16 * K, 16 * K;
    split_k_depth in 16..=M => 512, 512, 512;
    /// It is also for a streamed `a` of at least so many bytes, with columns up to the second so long. Pieces of
    /// those would be too short to stream. A k-slice has the third so many terms for each column of `c`.
    split_streamed_bytes in 0..=NEVER => NEVER, 8 * M, NEVER;
    split_streamed_column_bytes in 0..=NEVER => 32 * K, 32 * K, 32 * K;
    split_streamed_depth in 1..=K => 8, 8, 8;
    /// A tile of one vector and up to four real columns gets several accumulators beyond this depth.
    chains_depth in 0..=NEVER => 64, 64, 64;
    /// The least depth for dot products, and the most lines that are copied to lie along it.
    dots_depth in 0..=NEVER => 32, 32, 32;
    dots_copied_lines in 0..=32 => 16, 16, 16;
    /// Out of cache, dot products take up to so many tiles across, given so many vectors of depth for
    /// each, and so many rows if the thin operand must be copied.
    dots_tiles in 0..=6 => 6, 6, 6;
    dots_vectors in 1..=K => 6, 6, 6;
    dots_rows in 0..=NEVER => 32, 32, 32;
    /// Their depth in one pass: in bytes for one tile across, which keeps `b` in L2, and in vectors for
    /// several, which keeps a row of `a` in L1.
    dots_pass_bytes in 64..=64 * K => 16 * K, 16 * K, 16 * K;
    dots_pass_vectors in 4..=K => 64, 64, 64;
    /// The least depth that repays transposing `c`, and the most that its copy takes, to stay in L2.
    swapped_depth in 0..=NEVER => 8, 8, 8;
    swapped_bytes in 16 * K..=M => 96 * K, 96 * K, 96 * K;
    /// KC, in bytes of a column of `b`. It spreads the cost of updating `c`.
    kc_bytes in 128..=8 * K => 3 * K, 3 * K, 3 * K;
    /// The most in a block of `a`. More saves little traffic, and crowds out a core's other thread.
    a_block_bytes in K..=M => 512 * K, 512 * K, 512 * K;
    /// KC when a large operand is read across its lines, unpacked: the streams that the hardware follows.
    streamed_kc in 8..=64 => 16, 16, 16;
    /// A streamed `a` under this size waits in the cores' caches, and takes four times that KC.
    streamed_cached_bytes in 0..=NEVER => 0, 8 * M, 0;
    /// An operand is streamed if the other has at most the first so many tiles across. With at most the
    /// second it is never packed, nor with at most the third if it spans no more than `compact_bytes`.
    streamed_tiles in 0..=K => 4, 4, 4;
    unpacked_tiles in 0..=K => 2, 2, 2;
    compact_tiles in 0..=K => 32, 32, 32;
    compact_bytes in 0..=NEVER => 160 * K, 160 * K, 160 * K;
    /// A block this shallow and so many tiles high has too little in a column of tiles to repay a call.
    shallow_depth in 0..=NEVER => 32, 32, 32;
    shallow_tiles in 0..=K => 4, 4, 4;
    /// A triangular result with up to so many reals in a column takes a general product's routes, at any depth.
    tiny_triangle_reals in 0..=NEVER => 16, 16, 16;
    /// Up to this order `syr2k` is one general product, which is added to its transpose. No tile is then
    /// wasted on the diagonal.
    mirror_image_order in 0..=256 => 64, 64, 64;
    /// Up to this k, and from this order for each unit of it, `syr2k` is one product of copies, since
    /// its time goes to passing over `c`.
    stacked_depth in 0..=256 => 32, 32, 32;
    stacked_order in 1..=NEVER => 8, 8, 8;
    /// The least depth for the unrolled micro-kernel that prefetches.
    unrolled_depth in 0..=NEVER => 16, 16, 16;
    /// A block of `c` that spans less is in cache, where prefetching it takes the slots of its loads.
    prefetch_c_bytes in 0..=NEVER => 4 * M, 4 * M, 4 * M;
    /// The multiply-adds that are lost when two threads write the same cache line of `c`.
    shared_line_cost in 0..=16 * K => 4 * K, K, 4 * K;
    /// Those that a thread loses on an entry of an operand: read in place, packed, and transposed as well.
    reading_cost in 0..=K => 8, 8, 8;
    packing_cost in 0..=K => 16, 24, 16;
    transposing_cost in 0..=K => 16, 32, 16;

    /// In a product of 8-bit or 16-bit numbers: the most rows and columns of a block, whose sums are to
    /// stay in cache, and KC in words.
    low_precision_side in 48..=640 => 512, 512, 512;
    low_precision_kc in 16..=512 => 256, 512, 256;
    /// With few columns, the least depth and bytes of a k-slice of a matrix that lies by columns.
    thin_slice_depth in 64..=NEVER => 512, 128, 512;
    thin_slice_bytes in 1..=NEVER => 512 * K, 512 * K, 512 * K;
    /// The multiply-adds that repay AMX's or AVX-512 BF16's large tiles, and whether the latter outruns
    /// single precision.
    amx_work in 0..=NEVER => 32 * K, 32 * K, 32 * K;
    has_fast_bf16 in 0..=1 => 1, 0, 0;

    /// The cost model's cycles: a multiply-add's latency; storing a vector, or part of one on AVX2;
    /// a horizontal sum; starting a route other than plain tiles; and calling a transposing copy.
    latency_cycles in 0..=K => 4, 4, 4;
    store_cycles in 0..=K => 2, 2, 2;
    masked_store_cycles in 0..=K => 6, 6, 6;
    sum_cycles in 0..=K => 3, 3, 3;
    setup_cycles in 0..=K => 60, 60, 60;
    copy_cycles in 0..=K => 100, 100, 100;
}

/// Null until it is known. Not a lock, which a forked child could inherit held.
static CHOSEN: AtomicPtr<Tuning> = AtomicPtr::new(std::ptr::null_mut());

#[inline(always)]
pub(super) fn tuning() -> &'static Tuning {
    // SAFETY: what is stored there is never changed or freed.
    unsafe { CHOSEN.load(Ordering::Acquire).as_ref() }.unwrap_or_else(choose)
}

#[cold]
fn choose() -> &'static Tuning {
    #[cfg(target_arch = "x86_64")]
    let usual =
        if std::arch::x86_64::__cpuid(0).ebx.to_le_bytes() == *b"Genu" { &XEON } else { &ZEN };
    #[cfg(not(target_arch = "x86_64"))]
    let usual = &ARM;
    let expected = "zen, xeon, arm or name=value within the entry's range, with commas";
    let asked = settings::read("RSBLAS_CPU_TUNING", expected, |list| overridden(*usual, list));
    let chosen = asked.and_then(|it| heap::boxed(it).ok()).map_or(usual, |it| &*Box::leak(it));
    CHOSEN.store(std::ptr::from_ref(chosen).cast_mut(), Ordering::Release);
    chosen
}

fn overridden(mut tuning: Tuning, list: &str) -> Option<Tuning> {
    for item in list.split(',').map(str::trim) {
        match item.split_once('=') {
            Some((name, "never")) => set(&mut tuning, name, NEVER)?,
            Some((name, value)) => set(&mut tuning, name, value.parse().ok()?)?,
            None if item == "zen" => tuning = ZEN,
            None if item == "xeon" => tuning = XEON,
            None if item == "arm" => tuning = ARM,
            None => return None,
        }
    }
    Some(tuning)
}
