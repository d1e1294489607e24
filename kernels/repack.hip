// Copies columns of 16-bit elements, aligned or not, to where each starts at a multiple of 16
// bytes. One launch takes both factors, since a small product's time is that of its launches.
//
// Parameters: RUNS, a thread's stores.
#include "sweep.hpp"

namespace rs {

struct Copy {
    View from, to;
    Sweep sweep;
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
    // With a zero alpha, a product's factors must not be read.
    if (!spot.inside || is_zero(args.alpha.get<float>())) return;
    const u16* from = spot.column<u16>(copy.from);
    Pack<u16, 8> runs[RUNS];
    UNROLL for (int u = 0; u < RUNS; u++) {
        i64 i = spot.row(u, RUNS, 8);
        int left = least<i64>(most<i64>(copy.from.rows - i, 0), 8);
        UNROLL for (int e = 0; e < 8; e++) runs[u].at[e] = e < left ? from[i + e] : 0;
    }
    UNROLL for (int u = 0; u < RUNS; u++)
        if (i64 i = spot.row(u, RUNS, 8); i < copy.from.rows)
            store(spot.column<u16>(copy.to) + i, runs[u]);
}

}  // namespace rs

KERNEL(1)
