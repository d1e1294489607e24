// How a consumer writes a transposed product, which has no C, and whose D is contiguous along its
// rows in aligned runs of four. A thread's accumulators are then neighbours in memory, and two
// lanes trade half of theirs to make runs.
#pragma once
#include "pipeline.hpp"

namespace rs {

// The thread's run in 16 columns of a row, whose entries in the order of accumulators are `mine`
// and four later.
template <class Value> DEVICE void trade(const Value* mine, Value (&run)[4]) {
    int lane = thread_index() % WARP, odd = lane % 2;
    UNROLL for (int e = 0; e < 2; e++) {
        Value low = mine[e], high = mine[4 + e];
        Value traded = bit_cast<Value>(word_of_lane(bit_cast<u32>(odd ? low : high), lane ^ 1));
        run[e] = odd ? traded : low, run[2 + e] = odd ? high : traded;
    }
}

// The first column of that run.
DEVICE int own_col() { return thread_index() % 2 * 8 + thread_index() % 4 / 2 * 4; }

template <class Out, int N>
DEVICE void write_transposed(const Writer<Register, Out>& writer, int top, int left,
                             const Register (&accumulators)[N]) {
    const View& d = writer.epilogue.d;
    top += own_row(), left += own_col();
    UNROLL for (int eight = 0; eight < 2 * N / REGISTERS; eight++) {
        int i = top + eight / 2 * WGMMA_M + eight % 2 * 8, cols = i < d.rows ? d.cols - left : 0;
        Out* to = writer.d + i * d.row_step + left;
        UNROLL for (int col = 0; col + 16 <= TILE_N; col += 16) {
            const Register* mine = accumulators + eight / 2 * REGISTERS + col / 2 + eight % 2 * 2;
            Register run[4] = {mine[0], mine[1], mine[4], mine[5]};
            if constexpr (sizeof(Out) > 1) trade(mine, run);
            Pack<Out, 4> entries;
            writer.template apply<false>(entries.at, run);
            // Bytes are traded afterwards, in one word.
            if constexpr (sizeof(Out) == 1) {
                u32 lane = thread_index() % WARP, word = bit_cast<u32>(entries);
                word = pick_bytes(word, word_of_lane(word, lane ^ 1), lane % 2 ? 0x3276 : 0x5410);
                entries = bit_cast<Pack<Out, 4>>(word);
            }
            if (col < cols) store(to + col, entries);
        }
    }
}

// The same for a fused product that has no aux, and a D of any type.
template <int WGMMAS>
DEVICE void write_transposed(const FusedWriter<Register>& writer, int top, int left,
                             const FusedEntries<WGMMAS>& own) {
    constexpr int COLS = TILE_N % 48 && TILE_N > 48 ? 64 : 48, ALONG = (TILE_N + COLS - 1) / COLS;
    const View& d = writer.epilogue.d;
    NO_UNROLL for (int number = 0; number < WGMMAS * ALONG; number++) {
        int first = number % ALONG * COLS;
        WgmmaPatch<COLS / 2> patch(d, top + number / ALONG * WGMMA_M, left, first);
        if (patch.rows + thread_index() % WARP / 4 <= 0) return;
        float values[COLS / 2], biases[2], runs[COLS / 8][4];
        own.take(number, values, biases);
        writer.add_columns(patch, values, biases);
        activate(writer.fusion.activation, writer.is_coarse(), values);
        writer.note_largest(patch, values);
        writer.scale_result(values);
        UNROLL for (int at = 0; at < COLS / 8; at++)
            trade(values + at / 2 * 8 + at % 2 * 2, runs[at]);
        int j = left + first + own_col(), cols = least((int)d.cols, left + TILE_N) - j;
        with_type<float, true>(writer.fusion.d_type, [&](auto zero) {
            auto* to = d.member<decltype(zero)>(writer.member) + patch.top * d.row_step + j;
            UNROLL for (int at = 0; at < COLS / 8; at++) {
                Pack<decltype(zero), 4> entries;
                convert_all(entries.at, runs[at]);
                int row = at % 2 * 8, col = at / 2 * 16;
                if (row < patch.rows && col < cols) store(to + row * d.row_step + col, entries);
            }
        });
    }
}

}  // namespace rs
