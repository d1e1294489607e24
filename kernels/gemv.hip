// y = alpha A x + beta y, streaming a general A once along the direction in which it is contiguous.
//
// A team takes some rows of a member, and a split of its columns.
//
// Parameters: ELEMENT and OUTPUT, the types; DOTS, set if A is contiguous along its rows; WIDE,
// whether 16-byte accesses suit A (and x, with DOTS); LINES, how many of A's contiguous lines a
// thread loads from at a time, and RUNS, how many accesses along each.
#include "elements.hpp"
#include "epilogue.hpp"
#include "lanes.hpp"

namespace rs {

typedef TypeOf<ELEMENT> In;
typedef AccumulatorOf<ELEMENT> T;
typedef Pack<In, WIDE == WIDE_NO ? 1 : 16 / sizeof(In)> Run;
constexpr int RUN = sizeof(Run) / sizeof(In);

struct Args {
    View a, x;
    Epilogue epilogue;
    u64 blocks, teams, row_blocks;
    // The columns in one split.
    i64 depth;
    // Of a team's 2^team_log threads, 2^lanes_log lie along a line of A, and the rest across lines.
    u32 team_log, lanes_log;
};

// A thread's entries in one step are ROWS by COLS accesses, and it keeps a sum per row of them.
constexpr int ROWS = DOTS ? LINES : RUNS, COLS = DOTS ? RUNS : LINES;
constexpr int ROW_RUN = DOTS ? 1 : RUN, COL_RUN = DOTS ? RUN : 1;

// For a batch's pointer that is not aligned after all, or complex numbers that are only by halves.
template <class Run> DEVICE Run gather(const In* from) {
    Run run;
    UNROLL for (In& element : run.at) element = load_element(from++);
    return run;
}

DEVICE void run(const Args& args, u64 block) {
    const View& a = args.a;
    int thread = thread_index() & ((1 << args.team_log) - 1);
    int lanes = 1 << args.lanes_log, across = 1 << (args.team_log - args.lanes_log);
    int lane = thread & (lanes - 1), line = thread >> args.lanes_log;
    int row_threads = DOTS ? across : lanes, row_thread = DOTS ? line : lane;
    int col_threads = DOTS ? lanes : across, col_thread = DOTS ? lane : line;
    int row_gap = row_threads * ROW_RUN, col_gap = col_threads * COL_RUN;

    u64 number = block * (THREADS >> args.team_log) + (thread_index() >> args.team_log),
        member = least(number, args.teams - 1);
    i64 top = take_digit(member, args.row_blocks) * (ROWS * row_gap);
    u32 split = take_digit(member, args.epilogue.splits);
    Writer<T, TypeOf<OUTPUT>> writer(args.epilogue, member, split);
    i64 begin = split * args.depth, end = least(begin + args.depth, a.cols);

    i64 row = number < args.teams ? top + row_thread * ROW_RUN : a.rows;
    T sums[ROWS * ROW_RUN] = {};
    if (writer.reads_factors && begin < end && row < a.rows) {
        const In *matrix = a.member<In>(member), *x = args.x.member<In>(member);
        // A row past the end repeats the thread's first, and its sum is dropped.
        i64 rows[ROWS];
        UNROLL for (int r = 0; r < ROWS; r++)
            rows[r] = row + r * row_gap < a.rows ? row + r * row_gap : row;
        i64 row_step = DOTS ? a.row_step : 1, col_step = DOTS ? 1 : a.col_step;

        typedef Pack<In, COL_RUN> Xs;
        auto step = [&](i64 col, bool whole, bool aligned) {
            Run runs[COLS][ROWS];
            Xs xs[COLS];
            // A column past the end repeats the first and is skipped. To choose zeros in its place
            // would make each 16-bit load wait for the one before.
            auto exists = [&](int c) { return whole || col + c * col_gap < end; };
            UNROLL for (int c = 0; c < (aligned ? COLS : 1); c++) {
                i64 j = exists(c) ? col + c * col_gap : col;
                auto fetch = [&](auto none, const In* from) {
                    return aligned ? load<decltype(none)>(from) : gather<decltype(none)>(from);
                };
                UNROLL for (int r = 0; r < ROWS; r++)
                    runs[c][r] = fetch(Run(), matrix + (rows[r] * row_step + j * col_step));
                xs[c] = fetch(Xs(), x + j * (COL_RUN > 1 ? 1 : args.x.row_step));
            }
            // The sums are conjugated if A is, so x comes conjugated too.
            UNROLL for (int c = 0; c < (aligned ? COLS : 1); c++)
                UNROLL for (int r = 0; r < ROWS; r++)
                    UNROLL for (int e = 0; e < RUN; e++) {
                        T from_x =
                            conj_if(args.x.conj != a.conj, convert<T>(xs[c].at[e % COL_RUN]));
                        T& sum = sums[r * ROW_RUN + e % ROW_RUN];
                        if (exists(c)) sum = fused(convert<T>(runs[c][r].at[e]), from_x, sum);
                    }
        };
        i64 col = begin + col_thread * COL_RUN;
        if ((WIDE == WIDE_IF_ALIGNED || IS_COMPLEX<In>) &&
            ((u64)matrix % sizeof(Run) || (u64)x % sizeof(Xs)))
            NO_UNROLL for (; col < end; col += col_gap) step(col, true, false);
        NO_UNROLL for (; col + (COLS - 1) * col_gap < end; col += COLS * col_gap)
            step(col, true, true);
        if (col < end) step(col, false, true);
    }

    sum_across(sums, DOTS ? 1 : lanes, col_threads);
    if (col_thread != 0 || row >= a.rows) return;
    auto each = [&](auto visit) {
        UNROLL for (int e = 0; e < ROWS * ROW_RUN; e++)
            visit(e, row + e / ROW_RUN * row_gap + e % ROW_RUN);
    };
    if (writer.partial)
        return each([&](int e, i64 i) {
            if (i < a.rows) writer.put(i, 0, sums[e]);
        });
    // All of y is asked for before any is written.
    TypeOf<OUTPUT> ys[ROWS * ROW_RUN] = {};
    i64 y_step = args.epilogue.d.row_step;
    if (writer.reads_c) {
        auto* old = writer.c();
        each([&](int e, i64 i) { ys[e] = old[(i < a.rows ? i : row) * args.epilogue.c.row_step]; });
    }
    writer.apply(ys, sums);
    each([&](int e, i64 i) {
        if (i < a.rows) writer.d[i * y_step] = ys[e];
    });
}

}  // namespace rs

KERNEL(1)
