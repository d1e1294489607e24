// y = alpha A x + beta y, streaming A once along the direction in which it is contiguous.
//
// Parameters: ELEMENT; DOTS, set if A is contiguous along its rows; WIDE, set if 16-byte accesses
// suit A (and x, with DOTS); SHAPED, set if A is triangular, banded or packed; LINES, how many of
// A's contiguous lines a thread loads from at a time, and RUNS, how many accesses along each.
#include "lanes.hpp"
#include "epilogue.hpp"

namespace rs {

typedef TypeOf<ELEMENT> T;
typedef Access<T, WIDE> Run;
constexpr int RUN = sizeof(Run) / sizeof(T);

struct Args {
    View a, x;
    Epilogue epilogue;
    u64 blocks, row_blocks;
    // The columns in one split.
    i64 depth;
    // 2^lanes_log threads lie along a line of A, and the rest across lines.
    u32 lanes_log;
};

// A thread's entries in one step are ROWS by COLS accesses, and it keeps a sum per row of them.
constexpr int ROWS = DOTS ? LINES : RUNS, COLS = DOTS ? RUNS : LINES;
constexpr int ROW_RUN = DOTS ? 1 : RUN, COL_RUN = DOTS ? RUN : 1;

// Adds the products of a run that starts at (i, j), as stored, with `x`. The sums are conjugated
// if A is, so x comes conjugated too.
template <class X> DEVICE void accumulate(const View& a, i64 i, i64 j, Run run, X x, T* sums) {
    if constexpr (SHAPED) {
        if (!a.stores(i, j)) return;
        if (a.on_diagonal(i, j)) {
            if (a.rest == UNIT_DIAGONAL) sums[0] = sums[0] + x.at[0];
            if (a.rest == UNIT_DIAGONAL || a.rest == NO_DIAGONAL) return;
            if (a.rest == HERMITIAN) run.at[0] = from_components<T>(real(run.at[0]), 0);
        }
    }
    UNROLL for (int e = 0; e < RUN; e++)
        sums[e % ROW_RUN] = fused(run.at[e], x.at[e % COL_RUN], sums[e % ROW_RUN]);
}

DEVICE void run(const Args& args, u64 block) {
    const View& a = args.a;
    int lanes = 1 << args.lanes_log, across = THREADS >> args.lanes_log;
    int lane = thread_index() & (lanes - 1), line = thread_index() >> args.lanes_log;
    int row_threads = DOTS ? across : lanes, row_thread = DOTS ? line : lane;
    int col_threads = DOTS ? lanes : across, col_thread = DOTS ? lane : line;
    int row_gap = row_threads * ROW_RUN, col_gap = col_threads * COL_RUN;

    i64 top = take_digit(block, args.row_blocks) * (ROWS * row_gap);
    u32 split = take_digit(block, args.epilogue.splits);
    Writer<T, T> writer(args.epilogue, block, split);
    i64 begin = split * args.depth, end = least(begin + args.depth, a.cols);
    if constexpr (SHAPED) {
        // Only these columns store anything in the block's rows. They are what is split.
        i64 first = most(top + a.lowest, 0ll),
            last = least(top + ROWS * row_gap + a.highest, a.cols);
        begin += first, end = least(begin + args.depth, last);
    }

    i64 row = top + row_thread * ROW_RUN;
    T sums[ROWS * ROW_RUN] = {};
    if (writer.reads_factors && begin < end && row < a.rows) {
        const T *matrix = a.member<T>(block), *x = args.x.member<T>(block);
        // A row past the end repeats the thread's first, and its sum is dropped.
        i64 rows[ROWS];
        UNROLL for (int r = 0; r < ROWS; r++)
            rows[r] = row + r * row_gap < a.rows ? row + r * row_gap : row;
        i64 row_step = DOTS ? a.row_step : 1, col_step = DOTS ? 1 : a.col_step;

        typedef Access<T, WIDE && DOTS> Xs;
        auto step = [&](i64 col, bool whole) {
            Run runs[COLS][ROWS];
            Xs xs[COLS];
            UNROLL for (int c = 0; c < COLS; c++) {
                i64 j = col + c * col_gap;
                bool inside = whole || j < end;
                UNROLL for (int r = 0; r < ROWS; r++) {
                    i64 at =
                        SHAPED ? a.packed_offset(rows[r], j) : rows[r] * row_step + j * col_step;
                    runs[c][r] = inside && (!SHAPED || a.stores(rows[r], j))
                                     ? load<Run>(matrix + at)
                                     : Run();
                }
                xs[c] = inside ? load<Xs>(x + j * (COL_RUN > 1 ? 1 : args.x.row_step)) : Xs();
            }
            UNROLL for (int c = 0; c < COLS; c++) {
                UNROLL for (T& value : xs[c].at) value = conj_if(args.x.conj != a.conj, value);
                UNROLL for (int r = 0; r < ROWS; r++)
                    accumulate(a, rows[r], col + c * col_gap, runs[c][r], xs[c],
                               sums + r * ROW_RUN);
            }
        };
        i64 col = begin + col_thread * COL_RUN;
        NO_UNROLL for (; col + (COLS - 1) * col_gap < end; col += COLS * col_gap) step(col, true);
        if (col < end) step(col, false);
    }

    sum_across(sums, DOTS ? 1 : lanes, col_threads);
    if (col_thread == 0)
        UNROLL for (int e = 0; e < ROWS * ROW_RUN; e++) {
            i64 i = row + e / ROW_RUN * row_gap + e % ROW_RUN;
            if (i < a.rows) writer.put(i, 0, sums[e]);
        }
}

}  // namespace rs

KERNEL(1)
