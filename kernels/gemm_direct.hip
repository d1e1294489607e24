// D = alpha A B + beta C straight from global memory, for matrices too small to fill a tile and for
// a depth too small to be worth staging. Threads run on through a batch, several matrices to a
// warp.
//
// Parameters: INPUT_A, INPUT_B and OUTPUT, the types; ROWS and COLS, a thread's entries; DEPTH, the
// terms that it loads at a time; WIDE, set if a thread's rows of A, of C and of D are one aligned
// access.
#include "epilogue.hpp"

namespace rs {

typedef TypeOf<INPUT_A> InA;
typedef TypeOf<INPUT_B> InB;
typedef AccumulatorOf<INPUT_A> Accumulator;
typedef TypeOf<OUTPUT> Out;

struct Args {
    // B comes transposed, so that both have k along their rows.
    View a, b;
    Epilogue epilogue;
    u64 blocks, threads, row_threads, col_threads;
};

constexpr int RUN = WIDE ? ROWS : 1;
template <class T> using Run = Pack<T, RUN, WIDE ? least<int>(16, RUN * sizeof(T)) : alignof(T)>;

DEVICE void run(const Args& args, u64 block) {
    const View &a = args.a, &b = args.b;
    u64 member = block * THREADS + thread_index();
    if (member >= args.threads) return;
    i64 top = take_digit(member, args.row_threads) * RUN,
        left = take_digit(member, args.col_threads) * COLS;
    Writer<Accumulator, Out> writer(args.epilogue, member, 0);
    auto row = [&](int r) { return top + r * (i64)args.row_threads; };

    Run<Accumulator> accumulators[COLS][ROWS / RUN] = {};
    if (writer.reads_factors && a.cols > 0) {
        // An entry past the edge repeats the thread's first, and is dropped.
        const InA *from_a[ROWS / RUN], *a0 = a.member<InA>(member);
        const InB *from_b[COLS], *b0 = b.member<InB>(member);
        UNROLL for (int r = 0; r < ROWS / RUN; r++)
            from_a[r] = a0 + (row(r) < a.rows ? row(r) : top) * a.row_step;
        UNROLL for (int c = 0; c < COLS; c++)
            from_b[c] = b0 + (left + c < b.rows ? left + c : left) * b.row_step;

        NO_UNROLL for (i64 first = 0; first < a.cols; first += DEPTH) {
            Run<InA> as[DEPTH][ROWS / RUN];
            InB bs[DEPTH][COLS];
            UNROLL for (int d = 0; d < DEPTH; d++) {
                i64 k = first + d;
                UNROLL for (int r = 0; r < ROWS / RUN; r++)
                    as[d][r] = k < a.cols ? load<Run<InA>>(from_a[r] + k * a.col_step) : Run<InA>();
                UNROLL for (int c = 0; c < COLS; c++)
                    bs[d][c] = k < a.cols ? from_b[c][k * b.col_step] : InB();
            }
            UNROLL for (int d = 0; d < DEPTH; d++)
                UNROLL for (int c = 0; c < COLS; c++) {
                    Accumulator factor = conj_if(a.conj != b.conj, convert<Accumulator>(bs[d][c]));
                    UNROLL for (int r = 0; r < ROWS; r++) {
                        Accumulator& sum = accumulators[c][r / RUN].at[r % RUN];
                        sum = fused(convert<Accumulator>(as[d][r / RUN].at[r % RUN]), factor, sum);
                    }
                }
        }
    }

    const View &c = args.epilogue.c, &d = args.epilogue.d;
    auto each = [&](auto visit) {
        UNROLL for (int col = 0; col < COLS; col++)
            UNROLL for (int r = 0; r < ROWS / RUN; r++)
                if (WIDE ? left + col < d.cols : writer.covers(row(r), left + col)) visit(col, r);
    };
    Run<Out> values[COLS][ROWS / RUN] = {};
    if (writer.reads_c) {
        const Out* from = writer.c();
        each([&](int col, int r) {
            values[col][r] = load<Run<Out>>(from + c.dense_offset(row(r), left + col));
        });
    }
    Out* corner = writer.d + d.dense_offset(top, left);
    i64 row_gap = args.row_threads * d.row_step;
    each([&](int col, int r) {
        writer.apply(values[col][r].at, accumulators[col][r].at,
                     !WIDE && writer.is_real(row(r), left + col));
        store(corner + r * row_gap + col * d.col_step, values[col][r]);
    });
}

}  // namespace rs

KERNEL(1)
