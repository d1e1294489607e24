// How a consumer writes a transposed product, which has no C, and whose D is contiguous along its
// rows in aligned runs of four. A thread's accumulators are then neighbours in memory, and two
// lanes trade half of theirs to make runs.
#pragma once
#include "pipeline.hpp"

namespace rs {

template <class Out, int N>
DEVICE void write_transposed(const Writer<Register, Out>& writer, int top, int left,
                             const Register (&accumulators)[N]) {
    const View& d = writer.epilogue.d;
    int lane = thread_index() % WARP, odd = lane % 2;
    top += thread_index() % WARPGROUP / WARP * 16 + lane / 4, left += odd * 8 + lane % 4 / 2 * 4;
    UNROLL for (int eight = 0; eight < 2 * N / REGISTERS; eight++) {
        int i = top + eight / 2 * WGMMA_M + eight % 2 * 8, cols = i < d.rows ? d.cols - left : 0;
        Out* to = writer.d + i * d.row_step + left;
        UNROLL for (int col = 0; col + 16 <= TILE_N; col += 16) {
            const Register* mine = accumulators + eight / 2 * REGISTERS + col / 2 + eight % 2 * 2;
            Register run[4];
            UNROLL for (int e = 0; e < 2; e++) {
                Register low = mine[e], high = mine[4 + e];
                Register traded =
                    bit_cast<Register>(word_of_lane(bit_cast<u32>(odd ? low : high), lane ^ 1));
                run[e] = odd ? traded : low, run[2 + e] = odd ? high : traded;
            }
            Pack<Out, 4> entries;
            writer.template apply<false>(entries.at, run);
            if (col < cols) store(to + col, entries);
        }
    }
}

}  // namespace rs
