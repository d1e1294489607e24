// C = alpha A B + beta C by tiles, with STAGES panels of each factor in flight in shared memory.
//
// Parameters, beside those of the headers: OUT, C's type; WAVES_M, WAVES_N and WAVES_K, how the
// block's waves divide a tile and each panel's depth; ORDER_A, ORDER_B, PAD_A and PAD_B, the
// panels' layouts; WIDE, which is 1 if 16-byte copies suit both factors and 2 if that depends on a
// member's pointers; CONJ_B; RESIDENT, the blocks that are to fit on a compute unit.
#include "panel.hpp"
#include "tile.hpp"

namespace rs {

typedef Numbered<OUT>::Type Out;

struct Args {
    // B comes transposed, so that both have k along their rows.
    View a, b;
    Output output;
    Schedule schedule;
    u64 blocks;
};

constexpr int WAVE_M = TILE_M / WAVES_M, WAVE_N = TILE_N / WAVES_N, WAVE_K = TILE_K / WAVES_K;
constexpr int STEPS = WAVE_K / (Unit::K_LANES * K_STEP);
constexpr int LANE_M = WAVE_M / Unit::A_LANES, LANE_N = WAVE_N / Unit::B_LANES,
              PARTS = Parts<In>::COUNT;

typedef Layout<TILE_M, ORDER_A, PAD_A> LayoutA;
typedef Layout<TILE_N, ORDER_B, PAD_B> LayoutB;
typedef Fragment<LayoutA, Unit::A_LANES, LANE_M> FragmentA;
typedef Fragment<LayoutB, Unit::B_LANES, LANE_N> FragmentB;
constexpr int STAGE_BYTES = LayoutA::BYTES + LayoutB::BYTES;

static_assert(THREADS == WAVES_M * WAVES_N * WAVES_K * WAVE, "the waves make up the block");
static_assert(STEPS * Unit::K_LANES * K_STEP * WAVES_K == TILE_K &&
                  K_STEP * PARTS % Unit::DEPTH == 0,
              "whole steps");
static_assert(LANE_M * Unit::A_LANES == WAVE_M && LANE_N * Unit::B_LANES == WAVE_N,
              "whole instructions");
static_assert(STAGES * STAGE_BYTES <= SHARED_BYTES, "the panels fit");

// A lane's place in the block.
struct Lane {
    int lane = thread_index() % WAVE, wave = thread_index() / WAVE;
    int top = wave % WAVES_M * WAVE_M, left = wave / WAVES_M % WAVES_N * WAVE_N,
        slice = wave / (WAVES_M * WAVES_N);
};

// A lane's sums. A complex row counts as two real ones, and so does a complex k:
// a b = (re a, im a) re b + (-im a, re a) im b.
struct Totals {
    static constexpr int GROUPS = PARTS * LANE_M / Unit::A_ROWS;
    Unit::Total at[GROUPS][LANE_N][Unit::OUTS] = {};

    DEVICE void add_product(const FragmentA& a, const FragmentB& b) {
        UNROLL for (int k = 0; k < K_STEP * PARTS; k += Unit::DEPTH)
            UNROLL for (int i = 0; i < GROUPS; i++) {
                Pack<Unit::Factor, Unit::DEPTH> rows[Unit::A_ROWS];
                UNROLL for (int r = 0; r < Unit::A_ROWS; r++) {
                    int row = i * Unit::A_ROWS + r, part = row % PARTS;
                    rows[r] = a.line(row / PARTS, k, part);
                    UNROLL for (int e = 0; e < Unit::DEPTH; e++) {
                        if (k + e < K_STEP) continue;
                        Unit::Factor& other = rows[r].at[e];
                        if (part == CONJ_B) other = negated(other);
                        if (Unit::DEPTH > 1) other = copied_once(other);
                    }
                }
                UNROLL for (int n = 0; n < LANE_N; n++) {
                    // Back and forth, so that neighbours always share an operand.
                    int j = i % 2 ? LANE_N - 1 - n : n;
                    Unit::multiply(at[i][j], rows, b.line(j, k, 0));
                }
            }
        if constexpr (UNIT == UNIT_FMA)
            UNROLL for (auto& group : at)
                UNROLL for (auto& column : group) finish_here(column[0]);
    }
};

template <bool WIDE_COPIES>
DEVICE void multiply(const Args& args, const Tile& tile, const In* a, const In* b, Totals& totals) {
    constexpr int PIECE = WIDE_COPIES ? 16 : alignof(In);
    Copier<LayoutA, ORDER_A == MIRRORED ? sizeof(In) : PIECE> copy_a(args.a, a, tile.top,
                                                                     tile.k_begin, tile.k_end);
    Copier<LayoutB, ORDER_B == MIRRORED ? sizeof(In) : PIECE> copy_b(args.b, b, tile.left,
                                                                     tile.k_begin, tile.k_end);
    auto start = [&](int stage, int part, int parts) {
        copy_a.start(shared_bytes + stage, part, parts);
        copy_b.start(shared_bytes + stage + LayoutA::BYTES, part, parts);
    };
    auto finish = [&](int stage) {
        copy_a.finish(shared_bytes + stage);
        copy_b.finish(shared_bytes + stage + LayoutA::BYTES);
        end_copy_group();
    };

    Lane me;
    int k = me.slice * WAVE_K + Unit::k_lane(me.lane) * K_RUN;
    int origin_a = LayoutA::at(me.top + FragmentA::row(Unit::a_lane(me.lane), 0), k);
    int origin_b =
        LayoutA::BYTES + LayoutB::at(me.left + FragmentB::row(Unit::b_lane(me.lane), 0), k);
    FragmentA next_a;
    FragmentB next_b;
    auto read = [&](int stage, int step) {
        next_a.read(shared_bytes + stage + origin_a, step);
        next_b.read(shared_bytes + stage + origin_b, step);
    };

    // Stages go by their byte offsets.
    int reading = 0, writing = 0;
    NO_UNROLL for (; writing < (STAGES - 1) * STAGE_BYTES; writing += STAGE_BYTES)
        start(writing, 0, 1), finish(writing);
    wait_for_copies<STAGES - 2>();
    barrier();
    read(reading, 0);

    // Each step's fragments are read a step ahead. So by the one barrier, in a panel's last step,
    // everybody has read all of that panel, and its stage is free for the next round's copies.
    constexpr int COPY_STEPS =
        decltype(copy_a)::ASYNC && decltype(copy_b)::ASYNC ? most(STEPS - 1, 1) : 1;
    NO_UNROLL for (i64 left = tile.k_end - tile.k_begin; left > 0; left -= TILE_K)
        UNROLL for (int step = 0; step < STEPS; step++) {
            FragmentA now_a = next_a;
            FragmentB now_b = next_b;
            if (step < COPY_STEPS) start(writing, step, COPY_STEPS);
            if (step == STEPS - 1) {
                finish(writing);
                wait_for_copies<STAGES - 2>();
                barrier();
                writing = reading;
                reading = reading == (STAGES - 1) * STAGE_BYTES ? 0 : reading + STAGE_BYTES;
            }
            read(reading, (step + 1) % STEPS);
            totals.add_product(now_a, now_b);
        }
    wait_for_copies<0>();
}

// The most columns of the tile, out of halvings, that can be staged at once.
template <int COLS> __device__ constexpr int staged_columns() {
    if constexpr (COLS % 2 || Staging<Sum, TILE_M, COLS, WAVES_K, THREADS>::BYTES <= SHARED_BYTES)
        return COLS;
    else return staged_columns<COLS / 2>();
}

DEVICE void write(const Writer<Sum, Out>& writer, const Tile& tile, const Totals& totals) {
    constexpr int COLS = staged_columns<TILE_N>();
    Staging<Sum, TILE_M, COLS, WAVES_K, THREADS> staging{(Sum*)shared_bytes};
    static_assert(staging.BYTES <= SHARED_BYTES, "the sums fit");
    Lane me;
    NO_UNROLL for (int first = 0; first < TILE_N; first += COLS) {
        barrier();
        UNROLL for (int j = 0; j < LANE_N; j++)
            UNROLL for (int e = 0; e < Unit::OUTS; e++) {
                int col = me.left + FragmentB::row(Unit::out_b_lane(me.lane, e), j) - first;
                if (COLS < TILE_N && (col < 0 || col >= COLS)) continue;
                UNROLL for (int i = 0; i < Totals::GROUPS; i++) {
                    int real_row = i * Unit::A_ROWS + Unit::out_row(e);
                    int row =
                        me.top + FragmentA::row(Unit::out_a_lane(me.lane, e), real_row / PARTS);
                    ((RealOf<Sum>*)staging.at(me.slice, row, col))[real_row % PARTS] =
                        in_vgpr(totals.at[i][j][e]);
                }
            }
        barrier();
        staging.write(writer, tile.top, tile.left + first, thread_index());
    }
}

DEVICE void sum(const Args& args, const Tile& tile, Totals& totals) {
    if (is_zero(args.output.alpha.get<Sum>())) return;
    const In *a = args.a.member<In>(tile.member), *b = args.b.member<In>(tile.member);
    if constexpr (WIDE != 2) multiply<WIDE == 1>(args, tile, a, b, totals);
    else if (((u64)a | (u64)b) % 16 == 0) multiply<true>(args, tile, a, b, totals);
    else multiply<false>(args, tile, a, b, totals);
}

// The 2 k terms of herk's diagonal are all positive, so in one chain their rounding errors outgrow
// those of any other entry. A Hermitian C's diagonal tiles take k in halves, which halves the error,
// unless the sums are already wider than C's or shared by several waves or blocks.
constexpr bool MAY_HALVE = IS_COMPLEX<Sum> && CONJ_B && TILE_M == TILE_N && WAVES_K == 1 &&
                           sizeof(Unit::Total) == sizeof(RealOf<Sum>) && ORDER_A == ORDER_B;
// A k up to this is summed whole. Beyond it the first half must not be empty.
constexpr int SHORT_CHAIN = 64;
static_assert(!MAY_HALVE || 2 * TILE_K <= SHORT_CHAIN, "the first half of k could be empty");

DEVICE void run(const Args& args, u64 block) {
    const Output& output = args.output;
    Tile tile(args.schedule, output, args.a.cols, block);
    bool halves = MAY_HALVE && output.c.rest == HERMITIAN && !output.shares &&
                  tile.top == tile.left && args.a.cols > SHORT_CHAIN;
    if (halves) tile.k_end = args.a.cols / (2 * TILE_K) * TILE_K;
    NO_UNROLL for (;;) {
        Totals totals;
        sum(args, tile, totals);
        Writer<Sum, Out> writer(output, tile.member, tile.split);
        if (halves && tile.k_begin) writer.add_to_old();
        write(writer, tile, totals);
        if (!halves || tile.k_begin) return;
        tile.k_begin = tile.k_end, tile.k_end = args.a.cols;
        barrier();
    }
}

}  // namespace rs

KERNEL(RESIDENT)
