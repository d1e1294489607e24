// D = alpha A B + beta C by tiles, with a pipeline of STAGES panels of each factor in shared
// memory.
//
// Parameters, beside those of the headers: INPUT_A, INPUT_B and OUTPUT, the types; TILE_M and
// TILE_N; WARPS_M, WARPS_N and WARPS_K, how the block's warps divide a tile and each panel's depth;
// ORDER_A, ORDER_B, PAD_A and PAD_B, the panels' layouts; WIDE, whether 16-byte copies suit both
// factors; CONJ_B; STREAM_K; RESIDENT, the blocks that are to fit on a compute unit; UNCHECKED,
// whether whole panels have a loop of their own, with no checks of k; TRANSPOSES, whether panels
// always lie by columns.
#include "fragment.hpp"
#include "panel.hpp"
#include "scheduler.hpp"
#include "staging.hpp"

namespace rs {

typedef TypeOf<INPUT_A> InA;
typedef TypeOf<INPUT_B> InB;
typedef TypeOf<OUTPUT> Out;
typedef AccumulatorOf<INPUT_A> Accumulator;

typedef WorkOf<i64> Work;

struct Args {
    Product product;
    Schedule schedule;
    u64 blocks;

    DEVICE const Product& product_of(const Work& work) const {
        if constexpr (GROUPED) return as_global(schedule.groups.products)[work.member];
        else return product;
    }
};

constexpr int WARP_M = TILE_M / WARPS_M, WARP_N = TILE_N / WARPS_N, WARP_K = TILE_K / WARPS_K;
constexpr int STEPS = WARP_K / (Unit::K_LANES * K_STEP);
constexpr int LANE_M = WARP_M / Unit::A_LANES, LANE_N = WARP_N / Unit::B_LANES,
              REALS = COMPONENTS<InA>;

// Shared memory keeps a factor's order, so that copies need not transpose, unless it TRANSPOSES.
template <int ORDER>
constexpr int SHARED_ORDER = TRANSPOSES && ORDER == ORDER_BY_ROWS ? ORDER_BY_COLUMNS : ORDER;
typedef Layout<InA, TILE_M, SHARED_ORDER<ORDER_A>, PAD_A> LayoutA;
typedef Layout<InB, TILE_N, SHARED_ORDER<ORDER_B>, PAD_B> LayoutB;
typedef Fragment<LayoutA, true, LANE_M> FragmentA;
typedef Fragment<LayoutB, false, LANE_N> FragmentB;
constexpr int STAGE_BYTES = LayoutA::BYTES + LayoutB::BYTES;

static_assert(THREADS == WARPS_M * WARPS_N * WARPS_K * WARP, "the warps make up the block");
static_assert(STEPS * Unit::K_LANES * K_STEP * WARPS_K == TILE_K &&
                  K_STEP * REALS % Unit::DEPTH == 0,
              "whole steps");
static_assert(LANE_M * Unit::A_LANES == WARP_M && LANE_N * Unit::B_LANES == WARP_N,
              "whole instructions");
static_assert(STAGES * STAGE_BYTES <= SHARED_BYTES, "the panels fit");
static_assert((LayoutA::SWIZZLE | LayoutB::SWIZZLE) == 0 ||
                  (LayoutA::BYTES | LayoutB::BYTES) % 128 == 0,
              "the swizzle's alignment");

// A lane's place in the block.
struct Lane {
    // The remainder tells the compiler its range.
    u32 thread = (u32)thread_index_anew() % THREADS;
    int lane = thread % WARP, warp = thread / WARP;
    int top = warp % WARPS_M * WARP_M, left = warp / WARPS_M % WARPS_N * WARP_N,
        slice = warp / (WARPS_M * WARPS_N);
};

// A lane's accumulators. A complex row counts as two real ones, and so does a complex k:
// a b = (re a, im a) re b + (-im a, re a) im b.
struct Accumulators {
    static constexpr int GROUPS = REALS * LANE_M / Unit::A_ROWS;
    Register all[GROUPS * LANE_N * Unit::OUTS] = {};

    DEVICE Register* at(int group, int col) { return all + (group * LANE_N + col) * Unit::OUTS; }

    DEVICE void add_product(const FragmentA& a, const FragmentB& b) {
        UNROLL for (int k = 0; k < K_STEP * REALS; k += Unit::DEPTH)
            UNROLL for (int i = 0; i < GROUPS; i++) {
                Unit::Line rows[Unit::A_ROWS];
                UNROLL for (int r = 0; r < Unit::A_ROWS; r++) {
                    int row = i * Unit::A_ROWS + r, component = row % REALS;
                    rows[r] = a.line(row / REALS, k, component);
                    UNROLL for (int e = 0; e < Unit::DEPTH; e++) {
                        if (k + e < K_STEP) continue;
                        auto& other = rows[r].at[e];
                        if (component == CONJ_B) other = negated(other);
                        if (Unit::DEPTH > 1) other = copied_once(other);
                    }
                }
                UNROLL for (int n = 0; n < LANE_N; n++) {
                    // Back and forth, so that neighbours always share an operand.
                    int j = i % 2 ? LANE_N - 1 - n : n;
                    Unit::multiply(at(i, j), rows, b.line(j, k, 0));
                }
            }
        if constexpr (UNIT == UNIT_FMA || UNIT == UNIT_DOT)
            UNROLL for (Register& sum : all) finish_here(sum);
    }

    // Calls `visit(row, col, component, accumulator)` with its place in the tile.
    template <class Visit> DEVICE void each(const Lane& me, Visit visit) {
        UNROLL for (int j = 0; j < LANE_N; j++)
            UNROLL for (int e = 0; e < Unit::OUTS; e++)
                UNROLL for (int i = 0; i < GROUPS; i++) {
                    int real_row = i * Unit::A_ROWS + Unit::out_row(e);
                    visit(me.top + FragmentA::row(Unit::out_a_lane(me.lane, e), real_row / REALS),
                          me.left + FragmentB::row(Unit::out_b_lane(me.lane, e), j),
                          real_row % REALS, at(i, j)[e]);
                }
    }
};

// Multiplies a piece of work, panel by panel, with copies of PIECE bytes.
template <int PIECE> struct MainLoop {
    typedef Copier<LayoutA, ORDER_A, ORDER_A == ORDER_MIRRORED ? sizeof(InA) : PIECE> CopierA;
    typedef Copier<LayoutB, ORDER_B, ORDER_B == ORDER_MIRRORED ? sizeof(InA) : PIECE> CopierB;
    // Copies through registers need no free stage to start. They start as soon as the last have
    // left those registers, and have a whole panel's products in which to arrive.
    static constexpr bool EARLY = (!ASYNC_COPIES || UNCHECKED) && CopierA::HELD && CopierB::HELD;
    static constexpr bool ASYNC = CopierA::ASYNC && CopierB::ASYNC;
    static constexpr int COPY_STEPS = ASYNC ? most(STEPS - 1, 1) : 1;

    CopierA copy_a;
    CopierB copy_b;
    i64 depth;
    int origin_a, origin_b;
    FragmentA next_a;
    FragmentB next_b;
    // Stages go by their byte offsets.
    int reading = 0, writing = 0;

    DEVICE MainLoop(const Product& of, const Work& work, const InA* a, const InB* b, Lane me = {})
        : copy_a(of.a, a, work.top, work.k_begin, work.k_end, me.thread),
          copy_b(of.b, b, work.left, work.k_begin, work.k_end, me.thread),
          depth(work.k_end - work.k_begin),
          origin_a(FragmentA::origin(me.lane, me.top, me.slice * WARP_K)),
          origin_b(FragmentB::origin(me.lane, me.left, me.slice * WARP_K)) {}

    // Calls `after_panel` with the k that is left, unless the loop is UNCHECKED.
    template <class After> DEVICE void add_to(Accumulators& accumulators, After after_panel) {
        NO_UNROLL for (; writing < (STAGES - 1) * STAGE_BYTES; writing += STAGE_BYTES)
            start<true>(0, 1), finish<true>();
        wait_for_copies<STAGES - 2>();
        barrier();
        if constexpr (EARLY) start<true>(0, 1);
        if constexpr (READS_AHEAD) read(0);
        if constexpr (UNCHECKED && (PIECE == 16 || WIDE == WIDE_NO)) {
            bool suits = copy_a.is_compact() && copy_b.is_compact();
            int panels = suits ? least<i64>(depth / TILE_K, 1 << 30) - (STAGES - 1 + EARLY) : 0;
            NO_UNROLL for (int left = in_sgpr(panels); left > 0; left--)
                add_panel<false>(accumulators);
            panels = most(panels, 0);
            copy_a.catch_up(panels), copy_b.catch_up(panels), depth -= (i64)panels * TILE_K;
        }
        NO_UNROLL for (; depth > 0; depth -= TILE_K)
            add_panel<true>(accumulators), after_panel(depth - TILE_K);
        wait_for_copies<0>();
    }

private:
    template <bool CHECKED> DEVICE void start(int portion, int portions) {
        copy_a.template start<CHECKED>(shared_bytes + writing, portion, portions);
        copy_b.template start<CHECKED>(shared_bytes + writing + LayoutA::BYTES, portion, portions);
    }

    template <bool CHECKED> DEVICE void finish() {
        copy_a.template finish<CHECKED>(shared_bytes + writing);
        copy_b.template finish<CHECKED>(shared_bytes + writing + LayoutA::BYTES);
        end_copy_group();
    }

    DEVICE void read(int step) {
        next_a.read(reading + origin_a, step);
        next_b.read(reading + LayoutA::BYTES + origin_b, step);
    }

    // By the one barrier, everybody has read all of a panel, and its stage is free for the next
    // round's copies.
    template <bool CHECKED> DEVICE void turn_stages() {
        if constexpr (EARLY) keep_order();
        finish<CHECKED>();
        wait_for_copies<STAGES - 2>();
        barrier();
        writing = reading;
        reading = reading == (STAGES - 1) * STAGE_BYTES ? 0 : reading + STAGE_BYTES;
        if constexpr (EARLY) start<CHECKED>(0, 1), keep_order();
    }

    template <bool CHECKED> DEVICE void add_panel(Accumulators& accumulators) {
        UNROLL for (int step = 0; step < STEPS; step++) {
            if constexpr (!READS_AHEAD) read(step);
            FragmentA now_a = next_a;
            FragmentB now_b = next_b;
            if (!EARLY && step < COPY_STEPS) start<CHECKED>(step, COPY_STEPS);
            if constexpr (READS_AHEAD) {
                if (step == STEPS - 1) turn_stages<CHECKED>();
                read((step + 1) % STEPS);
            }
            accumulators.add_product(now_a, now_b);
        }
        if constexpr (!READS_AHEAD) turn_stages<CHECKED>();
    }
};

// The most columns of the tile, out of halvings, that can be staged at once.
template <int COLS> __device__ constexpr int staged_columns() {
    if constexpr (COLS % 2 ||
                  Staging<Accumulator, TILE_M, COLS, WARPS_K, THREADS>::BYTES <= SHARED_BYTES)
        return COLS;
    else return staged_columns<COLS / 2>();
}

template <class Writer>
DEVICE void write(const Writer& writer, const Work& work, Accumulators& accumulators) {
    constexpr int COLS = staged_columns<TILE_N>();
    Staging<Accumulator, TILE_M, COLS, WARPS_K, THREADS> staging{(Accumulator*)shared_bytes};
    static_assert(staging.BYTES <= SHARED_BYTES, "the accumulators fit");
    Lane me;
    NO_UNROLL for (int first = 0; first < TILE_N; first += COLS) {
        barrier();
        accumulators.each(me, [&](int row, int col, int component, Register sum) {
            if (COLS == TILE_N || (u32)(col - first) < COLS)
                ((RealOf<Accumulator>*)staging.at(me.slice, row, col - first))[component] =
                    in_vgpr(sum) * (FNUZ ? 4 : 1);
        });
        barrier();
        staging.write(writer, work.top, work.left + first, me.thread);
        if constexpr (FUSED)
            if (writer.sums_rows())
                barrier(), staging.template sum_rows<TILE_N>(writer, work.top, work.left + first,
                                                             me.thread);
    }
    writer.finish();
}

template <class After>
DEVICE void multiply(const Product& of, const Work& work, Accumulators& sums, After after_panel) {
    if (!reads_factors<Accumulator>(of.epilogue)) return;
    const InA* a = of.a.member<InA>(work.member);
    const InB* b = of.b.member<InB>(work.member);
    if constexpr (WIDE != WIDE_NO)
        if (WIDE == WIDE_YES || ((u64)a | (u64)b) % 16 == 0)
            return MainLoop<16>(of, work, a, b).add_to(sums, after_panel);
    if constexpr (WIDE != WIDE_YES)
        MainLoop<alignof(InA)>(of, work, a, b).add_to(sums, after_panel);
}

#if BLOCK_SCALES

// Each block of k is summed apart, and joins the others with its two scales.
DEVICE void accumulate(const Product& of, const Work& work, Accumulators& accumulators) {
    static_assert(SCALED_DEPTH % TILE_K == 0 && !UNCHECKED, "a block ends with a checked panel");
    Accumulators of_block;
    multiply(of, work, of_block, [&](i64 left) {
        i64 end = work.k_end - left;
        if (left > 0 && end % SCALED_DEPTH) return;
        auto scale = [&](int at, i64 index) {
            return block_scale(of.epilogue, work.member, at, index, end - 1);
        };
        of_block.each(Lane(), [&](int row, int col, int, Register& sum) {
            Register& whole = accumulators.all[&sum - of_block.all];
            whole = fused(sum, *scale(0, work.top + row) * *scale(1, work.left + col), whole);
            sum = 0;
        });
    });
}

#else

DEVICE void accumulate(const Product& of, const Work& work, Accumulators& accumulators) {
    multiply(of, work, accumulators, [](i64) {});
}

#endif

// The math mode `split_int8` queues a double-precision product that usually has nothing to do.
DEVICE bool changes_nothing(const Epilogue& of) {
    if constexpr (FUSED || !IS_SAME<RealOf<InA>, double>) return false;
    else
        return !reads_factors<Accumulator>(of) && is_one(of.beta.get<Accumulator>()) &&
               of.c.base == of.d.base && of.c.offset == of.d.offset &&
               of.c.batch_stride == of.d.batch_stride && !of.partials;
}

typedef Scheduler<i64, TILE_M, TILE_N, TILE_K, STREAM_K> TileScheduler;

#if STREAM_K

// The first blocks are stream-K's workers. Each of the rest takes one whole tile.
DEVICE void run(const Args& args, u64 block) {
    const StreamK& stream_k = args.schedule.stream_k;
    const Epilogue& epilogue = args.product.epilogue;
    if (changes_nothing(epilogue)) return;
    auto any = [](bool flag) {
        barrier();
        if (thread_index() == 0) store<u32>(shared_bytes, flag);
        barrier();
        return load<u32>(shared_bytes) != 0;
    };
    auto team = [&] { return Team<THREADS, decltype(any)>{1, 0, thread_index_anew(), any}; };
    // Each piece is worked out twice, so that it takes no registers during the main loop.
    bool more = true;
    auto piece = [&](int number) {
        u64 worker = anew(block);
        TileScheduler scheduler(args.schedule, epilogue, worker,
                                stream_k.tiles + worker - stream_k.workers);
        Work work;
        NO_UNROLL do work = scheduler.next();
        while (number--);
        more = scheduler.has_piece();
        return work;
    };
    if (block < stream_k.workers) stream_k.open_counters(block, team());
    NO_UNROLL for (int number = 0;; number++) {
        Accumulators accumulators;
        accumulate(args.product, piece(number), accumulators);
        Work work = piece(number);
        if (stream_k.reduce(block, work.peers, number > 0, team(), accumulators.all))
            write(WriterOf<Accumulator, Out>(epilogue, work.member, 0), work, accumulators);
        if (!more) return;
        barrier();
    }
}

#else

// The 2 k terms of herk's diagonal are all positive, so in one chain their rounding errors outgrow
// those of any other entry. A Hermitian D's diagonal tiles take k in halves, which halves the
// error, unless the accumulators are wider than D's entries or k is already split among warps or
// blocks.
constexpr bool MAY_HALVE = IS_COMPLEX<Accumulator> && CONJ_B && TILE_M == TILE_N && WARPS_K == 1 &&
                           sizeof(Register) == sizeof(RealOf<Accumulator>) && ORDER_A == ORDER_B;
// A k up to this is summed whole. Beyond it the first half must not be empty.
constexpr int SHORT_CHAIN = 64;
static_assert(!MAY_HALVE || 2 * TILE_K <= SHORT_CHAIN, "the first half of k could be empty");
static_assert(!MAY_HALVE || !UNCHECKED, "the halves' work is kept");

// Blocks go to the chiplets in turn. This renumbers them, so that each chiplet's L2 serves tiles
// that are neighbours.
DEVICE u64 by_chiplet(u64 block, u64 blocks) {
    u64 each = blocks / CHIPLETS;
    return block < each * CHIPLETS ? block % CHIPLETS * each + block / CHIPLETS : block;
}

DEVICE void run(const Args& args, u64 block) {
    if (changes_nothing(args.product.epilogue)) return;
    // A grouped product may have far more blocks than tiles.
    if constexpr (!GROUPED) block = by_chiplet(block, args.blocks);
    auto scheduler = [&](u64 item) {
        return TileScheduler(args.schedule, args.product.epilogue, 0, item);
    };
    if (GROUPED && !scheduler(block).has_work()) return;
    Work work = scheduler(block).next();
    const View &a = args.product.a, &d = args.product.epilogue.d;
    bool halves = MAY_HALVE && d.rest == HERMITIAN && !args.product.epilogue.partials &&
                  work.top == work.left && a.cols > SHORT_CHAIN;
    if (halves) work.k_end = a.cols / (2 * TILE_K) * TILE_K;
    NO_UNROLL for (;;) {
        Accumulators accumulators;
        accumulate(args.product_of(work), work, accumulators);
        // The largest tiles have no registers to keep it during the main loop.
        if constexpr (UNCHECKED) work = scheduler(anew(block)).next();
        WriterOf<Accumulator, Out> writer(args.product_of(work).epilogue, work.member, work.split);
#if !FUSED
        if (halves && work.k_begin) writer.add_to_d();
#endif
        write(writer, work, accumulators);
        if (!halves || work.k_begin) return;
        work.k_begin = work.k_end, work.k_end = a.cols;
        barrier();
    }
}

#endif

}  // namespace rs

KERNEL(RESIDENT)
