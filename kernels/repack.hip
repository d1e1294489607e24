// Copies factors to where TMA and `wgmma` can take them: into columns that start at multiples of 16
// bytes, transposed if need be. One launch takes both factors, since a small product's time is that
// of its launches.
//
// Parameters: ELEMENT, any type of the factors' size; RUNS, a thread's 16-byte stores in a straight
// copy.
#include "sweep.hpp"

namespace rs {

typedef TypeOf<ELEMENT> T;
typedef Access<T, true> Run;
constexpr int RUN = sizeof(Run) / sizeof(T);

struct Copy {
    // `to` is contiguous down its columns. If `from` is not, the sweep goes along its rows, so that
    // a warp's loads are neighbours.
    View from, to;
    Sweep sweep;
    u32 transposes;
};

struct Args {
    Copy copies[2];
    Coef alpha;
    // Those of the first copy, and all.
    u64 first_blocks, blocks;
};

// The run of a column that starts at row `top`, with zeros past its end.
DEVICE Run gather(const T* column, i64 rows, i64 top, i64 step) {
    int left = least<i64>(most<i64>(rows - top, 0), RUN);
    Run run;
    UNROLL for (int e = 0; e < RUN; e++) run.at[e] = e < left ? column[(top + e) * step] : T();
    return run;
}

DEVICE void copy_straight(const Copy& copy, const Spot& spot) {
    Run runs[RUNS];
    UNROLL for (int u = 0; u < RUNS; u++)
        runs[u] = gather(spot.column<T>(copy.from), copy.from.rows, spot.row(u, RUNS, RUN), 1);
    UNROLL for (int u = 0; u < RUNS; u++)
        if (i64 i = spot.row(u, RUNS, RUN); i < copy.from.rows)
            store(spot.column<T>(copy.to) + i, runs[u]);
}

// A block takes LINES columns, PIECES runs long, through shared memory.
constexpr int LINES = 64, PIECES = 16, EACH = LINES * PIECES / THREADS;
static_assert(LINES * (PIECES + 1) * sizeof(Run) <= SHARED_BYTES, "the runs fit");

DEVICE void copy_transposing(const Copy& copy, const Spot& spot) {
    const View& from = copy.from;
    Run(*staged)[PIECES + 1] = (Run(*)[PIECES + 1]) shared_bytes;
    int thread = thread_index(), piece = thread / LINES * EACH;
    i64 left = spot.chunk * LINES, top = ((i64)spot.col * EACH - piece) * RUN;
    const T* column = from.member<T>(spot.member) + (left + spot.lane) * from.col_step;
    if (left + spot.lane < from.cols)
        UNROLL for (int u = 0; u < EACH; u++)
            staged[spot.lane][piece + u] =
                gather(column, from.rows, top + (piece + u) * RUN, from.row_step);
    barrier();
    UNROLL for (int u = 0; u < EACH; u++) {
        int line = thread / PIECES + u * (THREADS / PIECES);
        i64 i = top + thread % PIECES * RUN, j = left + line;
        if (i < from.rows && j < from.cols)
            store(copy.to.member<T>(spot.member) + j * copy.to.col_step + i,
                  staged[line][thread % PIECES]);
    }
}

DEVICE void run(const Args& args, u64 block) {
    bool second = block >= args.first_blocks;
    const Copy& copy = args.copies[second];
    Spot spot(copy.sweep, second ? block - args.first_blocks : block);
    // With a zero alpha, a product's factors must not be read.
    if (!spot.inside || is_zero(args.alpha.get<AccumulatorOf<ELEMENT>>())) return;
    if (copy.transposes) copy_transposing(copy, spot);
    else copy_straight(copy, spot);
}

}  // namespace rs

KERNEL(1)
