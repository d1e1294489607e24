// Writes out both triangles of a symmetric or Hermitian matrix.
//
// Parameters: ELEMENT; RUNS, a thread's entries.
#include "sweep.hpp"

namespace rs {

typedef TypeOf<ELEMENT> T;

struct Args {
    // `to` is contiguous down its columns, and aligned.
    View from, to;
    // With a zero alpha there may be no matrix to read.
    Coef alpha;
    Sweep sweep;
    u64 blocks;
};

DEVICE void run(const Args& args, u64 block) {
    const View& from = args.from;
    Spot spot(args.sweep, block);
    if (!spot.inside || is_zero(args.alpha.get<T>())) return;
    const T* start = from.member<T>(spot.member);
    i64 j = spot.col;
    T values[RUNS];
    UNROLL for (int u = 0; u < RUNS; u++) {
        i64 i = spot.row(u, RUNS, 1);
        i64 at = from.stores(i, j) ? from.dense_offset(i, j) : from.dense_offset(j, i);
        values[u] = load_or_zeros<T>(start + at, i < from.rows);
    }
    bool hermitian = from.rest == HERMITIAN;
    UNROLL for (int u = 0; u < RUNS; u++) {
        i64 i = spot.row(u, RUNS, 1);
        T value = conj_if(hermitian && !from.stores(i, j), values[u]);
        if (hermitian && i == j) value = from_components<T>(real(value), 0);
        if (i < from.rows) store(spot.column<T>(args.to) + i, Pack<T, 1>{{value}});
    }
}

}  // namespace rs

KERNEL(1)
