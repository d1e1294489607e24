// Inverts a lower triangle that is one diagonal block, in place, and leaves its diagonal as it was.
// A block takes one member, and solves against the columns of the identity.
//
// Parameters: those of diagonal.hpp.
#include "diagonal.hpp"

namespace rs {

struct Args {
    View t;
    u64 blocks;
};

static_assert(SOLVE && Diagonal::BYTES <= SHARED_BYTES, "the block fits");

DEVICE void run(const Args& args, u64 member) {
    const View& t = args.t;
    T* start = t.member<T>(member);
    Diagonal diagonal(shared_bytes, t, start, 0);
    // After this all of the triangle has been read.
    barrier();
    diagonal.prepare();
    // The loop goes by a warp's first column, so that its subwarps stay together.
    int top = thread_index() % SUBWARP * ROWS, ours = thread_index() % WARP / SUBWARP;
    NO_UNROLL for (int first = word_of_lane(thread_index() / SUBWARP, 0); first < t.rows - 1;
                   first += THREADS / SUBWARP) {
        int col = first + ours;
        T values[1][ROWS];
        UNROLL for (int r = 0; r < ROWS; r++) values[0][r] = from_components<T>(top + r == col, 0);
        diagonal.apply(values);
        UNROLL for (int r = 0; r < ROWS; r++)
            if (col < top + r && top + r < t.rows)
                start[t.dense_offset(top + r, col)] = values[0][r];
    }
}

}  // namespace rs

KERNEL(1)
