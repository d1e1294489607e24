// y = alpha A x + beta y, streaming a general A once along the direction in which it is contiguous.
//
// Parameters: ELEMENT and OUTPUT, the types; DOTS, set if A is contiguous along its rows; WIDE, set
// if 16-byte accesses suit A (and x, with DOTS); LINES, how many of A's contiguous lines a thread
// loads from at a time, and RUNS, how many accesses along each.
#include "lanes.hpp"
#include "epilogue.hpp"

namespace rs {

typedef TypeOf<ELEMENT> In;
typedef AccumulatorOf<ELEMENT> T;
typedef Access<In, WIDE> Run;
constexpr int RUN = sizeof(Run) / sizeof(In);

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

DEVICE void run(const Args& args, u64 block) {
    const View& a = args.a;
    int lanes = 1 << args.lanes_log, across = THREADS >> args.lanes_log;
    int lane = thread_index() & (lanes - 1), line = thread_index() >> args.lanes_log;
    int row_threads = DOTS ? across : lanes, row_thread = DOTS ? line : lane;
    int col_threads = DOTS ? lanes : across, col_thread = DOTS ? lane : line;
    int row_gap = row_threads * ROW_RUN, col_gap = col_threads * COL_RUN;

    i64 top = take_digit(block, args.row_blocks) * (ROWS * row_gap);
    u32 split = take_digit(block, args.epilogue.splits);
    Writer<T, TypeOf<OUTPUT>> writer(args.epilogue, block, split);
    i64 begin = split * args.depth, end = least(begin + args.depth, a.cols);

    i64 row = top + row_thread * ROW_RUN;
    T sums[ROWS * ROW_RUN] = {};
    if (writer.reads_factors && begin < end && row < a.rows) {
        const In *matrix = a.member<In>(block), *x = args.x.member<In>(block);
        // A row past the end repeats the thread's first, and its sum is dropped.
        i64 rows[ROWS];
        UNROLL for (int r = 0; r < ROWS; r++)
            rows[r] = row + r * row_gap < a.rows ? row + r * row_gap : row;
        i64 row_step = DOTS ? a.row_step : 1, col_step = DOTS ? 1 : a.col_step;

        typedef Access<In, WIDE && DOTS> Xs;
        auto step = [&](i64 col, bool whole) {
            Run runs[COLS][ROWS];
            Xs xs[COLS];
            UNROLL for (int c = 0; c < COLS; c++) {
                i64 j = col + c * col_gap;
                bool inside = whole || j < end;
                UNROLL for (int r = 0; r < ROWS; r++)
                    runs[c][r] =
                        inside ? load<Run>(matrix + (rows[r] * row_step + j * col_step)) : Run();
                xs[c] = inside ? load<Xs>(x + j * (COL_RUN > 1 ? 1 : args.x.row_step)) : Xs();
            }
            // The sums are conjugated if A is, so x comes conjugated too.
            UNROLL for (int c = 0; c < COLS; c++)
                UNROLL for (int r = 0; r < ROWS; r++)
                    UNROLL for (int e = 0; e < RUN; e++) {
                        T from_x =
                            conj_if(args.x.conj != a.conj, convert<T>(xs[c].at[e % COL_RUN]));
                        T& sum = sums[r * ROW_RUN + e % ROW_RUN];
                        sum = fused(convert<T>(runs[c][r].at[e]), from_x, sum);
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
