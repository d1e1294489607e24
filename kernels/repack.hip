// Copies factors to where TMA and `wgmma` can take them: into columns that start at multiples of 16
// bytes, transposed if need be. One launch takes both factors, since a small product's time is that
// of its launches.
//
// Parameters: ELEMENT, any type of the factors' size; RUNS, a thread's 16-byte stores.
#include "sweep.hpp"

namespace rs {

typedef TypeOf<ELEMENT> T;
typedef Access<T, true> Run;
constexpr int RUN = sizeof(Run) / sizeof(T);

struct Copy {
    // `to` is contiguous down its columns. If `from` is not, the sweep goes along the rows, so that
    // a warp's loads are neighbours, and a thread's stores fill whole sectors.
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

DEVICE void run(const Args& args, u64 block) {
    bool second = block >= args.first_blocks;
    const Copy& copy = args.copies[second];
    Spot spot(copy.sweep, second ? block - args.first_blocks : block);
    i64 j = copy.transposes ? spot.row(0, 1, 1) : (i64)spot.col;
    // With a zero alpha, a product's factors must not be read.
    if (!spot.inside || j >= copy.from.cols || is_zero(args.alpha.get<AccumulatorOf<ELEMENT>>()))
        return;
    auto top = [&](int u) {
        return copy.transposes ? ((i64)spot.col * RUNS + u) * RUN : spot.row(u, RUNS, RUN);
    };
    const T* from = copy.from.member<T>(spot.member) + j * copy.from.col_step;
    Run runs[RUNS];
    auto read = [&](i64 step) {
        UNROLL for (int u = 0; u < RUNS; u++) {
            int left = least<i64>(most<i64>(copy.from.rows - top(u), 0), RUN);
            const T* first = from + top(u) * step;
            UNROLL for (int e = 0; e < RUN; e++) runs[u].at[e] = e < left ? first[e * step] : T();
        }
    };
    if (copy.transposes) read(copy.from.row_step);
    else read(1);
    T* to = copy.to.member<T>(spot.member) + j * copy.to.col_step;
    UNROLL for (int u = 0; u < RUNS; u++)
        if (top(u) < copy.from.rows) store(to + top(u), runs[u]);
}

}  // namespace rs

KERNEL(1)
