// C = alpha A B + beta C in single precision, on Hopper's bf16 tensor cores. A group of four waves
// for each factor cuts its panels into three bf16 parts on their way to shared memory, and two
// groups multiply the parts. `src/gpu/gemm/parts.rs` says for which data that is right.
//
// Parameters, beside those of the headers: TYPE; WIDE, set if 16-byte loads suit both factors.
#include "ring.hpp"
#include "terms.hpp"

namespace rs {

typedef Numbered<TYPE>::Type T;

struct Args {
    // B comes transposed, so that both have k along their rows.
    View a, b;
    Job job;
    u64 blocks;
};

// As real numbers, a tile is two boxes square and a panel one box deep.
constexpr int REALS = Parts<T>::COUNT, DEPTH = BOX / REALS;
constexpr int PART_BYTES = 2 * BOX_BYTES, FACTOR_BYTES = PARTS * PART_BYTES;
typedef RingOf<2 * FACTOR_BYTES, WaveStaging<T>::BYTES> Ring;
static_assert(TILE_M * REALS == 2 * BOX && GROUPS == 2 && THREADS == 4 * GROUP, "the block's shape");

// Stores the parts of neighbours that start at `at` in a line of a panel.
template <int N> DEVICE void cut(unsigned char* panel, int line, int at, Pack<float, N> x) {
    panel += at / BOX * BOX_BYTES + line * 128 + (at % BOX * 2 ^ line % 8 * 16);
    UNROLL for (int part = 0; part < PARTS; part++) {
        Pack<u32, N / 2> words;
        UNROLL for (int w = 0; w < N / 2; w++) {
            words.at[w] = narrowed(x.at[2 * w], x.at[2 * w + 1]);
            x.at[2 * w] -= bit_cast<float>(words.at[w] << 16);
            x.at[2 * w + 1] -= bit_cast<float>(words.at[w] & 0xffff0000);
        }
        store(panel + part * PART_BYTES, words);
    }
}

// The same for two complex neighbours. With k and A's rows doubled, a complex product is a real
// one: a b = (re a, im a) re b + (-im a, re a) im b.
template <bool OF_A, bool ALONG_K>
DEVICE void cut_complex(unsigned char* panel, int line, int at, Complex<float> p, Complex<float> q) {
    if constexpr (OF_A && ALONG_K) {
        cut<4>(panel, 2 * line, 2 * at, {{p.re, -p.im, q.re, -q.im}});
        cut<4>(panel, 2 * line + 1, 2 * at, {{p.im, p.re, q.im, q.re}});
    } else if constexpr (OF_A) {
        cut<4>(panel, 2 * line, 2 * at, {{p.re, p.im, q.re, q.im}});
        cut<4>(panel, 2 * line + 1, 2 * at, {{-p.im, p.re, -q.im, q.re}});
    } else if constexpr (ALONG_K) {
        cut<4>(panel, line, 2 * at, {{p.re, p.im, q.re, q.im}});
    } else {
        cut<2>(panel, 2 * line, at, {{p.re, q.re}});
        cut<2>(panel, 2 * line + 1, at, {{p.im, q.im}});
    }
}

// One thread's runs of a factor's panel. Lines are contiguous in global and in shared memory.
template <bool OF_A> struct Share {
    static constexpr bool ALONG_K = OF_A ? ORDER_A : ORDER_B;
    static constexpr int ROWS = OF_A ? TILE_M : TILE_N, RUN = WIDE ? 4 / REALS : 2;
    static constexpr int LINES = ALONG_K ? ROWS : DEPTH, LENGTH = ALONG_K ? DEPTH : ROWS;
    static constexpr int ACROSS = least(LENGTH / RUN, WAVE), DOWN = GROUP / ACROSS;
    typedef Pack<T, RUN> Run;

    int line = (u32)thread_index() % GROUP / ACROSS, at = (u32)thread_index() % ACROSS * RUN;
    Run runs[LINES / DOWN][LENGTH / RUN / ACROSS];

    // Calls `visit` with each run, and with how far down and along from the first one it lies.
    template <class Visit> DEVICE void each(Visit visit) {
        UNROLL for (int down = 0; down < LINES; down += DOWN)
            UNROLL for (int along = 0; along < LENGTH; along += ACROSS * RUN)
                visit(runs[down / DOWN][along / (ACROSS * RUN)], down, along);
    }

    // What lies past the `rows` and the `depth` that are left arrives as zeros.
    DEVICE void fetch(const T* corner, i64 line_step, int rows, int depth) {
        int lines = (ALONG_K ? rows : depth) - line, length = (ALONG_K ? depth : rows) - at;
        // The runs leave no registers to keep each one's offset and bounds between panels.
        forget(line_step, lines, length);
        corner += line * line_step + at;
        each([&](Run& run, int down, int along) {
            const T* from = corner + down * line_step + along;
            if constexpr (WIDE) run = down < lines && along < length ? load<Run>(from) : Run();
            else
                UNROLL for (int e = 0; e < RUN; e++)
                    run.at[e] = down < lines && along + e < length ? from[e] : T();
        });
    }

    DEVICE void deposit(unsigned char* panel, [[maybe_unused]] bool conj) {
        each([&](auto& run, int down, int along) {
            if constexpr (IS_COMPLEX<T>)
                cut_complex<OF_A, ALONG_K>(panel, line + down, at + along, conj_if(conj, run.at[0]),
                                           conj_if(conj, run.at[1]));
            else cut(panel, line + down, at + along, run);
        });
    }
};

template <bool OF_A> DEVICE void produce(const Args& args, u64 block) {
    const View& factor = OF_A ? args.a : args.b;
    Ring ring;
    Share<OF_A> share;
    args.job.each_tile<T, DEPTH>(block, args.blocks, [&](const Tile& tile, int panels) {
        if (!panels) return;
        i64 top = OF_A ? tile.top : tile.left;
        const T* corner = factor.member<T>(tile.member) + factor.dense_offset(top, tile.k_begin);
        int rows = least<i64>(factor.rows - top, share.ROWS);
        NO_UNROLL for (int left = tile.k_end - tile.k_begin; left > 0;
                       left -= DEPTH, corner += DEPTH * factor.col_step, ring.advance()) {
            share.fetch(corner, share.ALONG_K ? factor.row_step : factor.col_step, rows, left);
            ring.empty().wait(ring.lap ^ 1);
            share.deposit(swizzled_bytes + (2 * ring.stage + !OF_A) * FACTOR_BYTES,
                          !OF_A && args.a.conj != args.b.conj);
            release_to_copy_engine();
            ring.full().arrive();
        }
    });
}

DEVICE void consume(const Args& args, u64 block) {
    Ring ring;
    // Taken from one lane, so that the compiler knows it to be the same in the whole wave.
    int wave = word_of_lane(thread_index() / WAVE, 0);
    args.job.each_tile<T, DEPTH>(block, args.blocks, [&](const Tile& tile, int panels) {
        // The tensor cores truncate their sums, so they add up one panel only.
        float totals[BOX] = {};
        NO_UNROLL for (; panels > 0; panels--, ring.advance()) {
            u32 a = ring.panel(), b = a + FACTOR_BYTES + wave / 4 * BOX_BYTES;
            float sums[BOX];
            ring.full().wait(ring.lap);
            begin_products();
            UNROLL for (int term = 0; term < TERMS; term++)
                UNROLL for (int step = 0; step < BOX / 16; step++)
                    multiply_async(sums, describe(a + part_of_a(term) * PART_BYTES, ORDER_A, step),
                                   describe(b + part_of_b(term) * PART_BYTES, ORDER_B, step),
                                   term || step);
            end_products();
            wait_for_products<0>();
            pin(sums);
            if (thread_index() % WAVE == 0) ring.empty().arrive();
            UNROLL for (int e = 0; e < BOX; e++) totals[e] += sums[e];
        }
        write_by_lanes<T, T>(args.job.output, tile, tile.left + wave * WAVE_N, Ring::of_wave(wave),
                             totals);
    });
}

DEVICE void run(const Args& args, u64 block) {
    if (thread_index() == 0) Ring::set_up(2 * GROUP, 4 * GROUPS);
    barrier();
    int group = word_of_lane(thread_index() / GROUP, 0);
    // An even share of the registers is 128, which two sets of sums fill.
    if (group < GROUPS) {
        take_registers<160>();
        consume(args, block);
    } else {
        give_registers<96>();
        if (group == GROUPS) produce<true>(args, block);
        else produce<false>(args, block);
    }
}

}  // namespace rs

KERNEL(1)
