// x = alpha T⁻¹ x or x = alpha T x in place, for a triangle of any order, in one launch.
//
// Each band of BLOCK rows multiplies what lies left of its diagonal block, and then applies that
// block. With a mailbox a solve has a block for each band, which takes the pieces of x as the bands
// above post them. With none, one block does all bands in an order that keeps its inputs intact.
//
// Parameters, beside those of diagonal.hpp: DOTS, set if T is contiguous along its rows.
#include "diagonal.hpp"

namespace rs {

struct Args {
    View t, x;
    Coef alpha;
    u64 blocks, bands;
    // Zeros: a ticket counter, and then a word for each 32 bits of each member's x. A word carries
    // its own "posted" mark, so that one trip to memory brings both.
    u64* mailbox;
};

constexpr int WORDS = sizeof(T) / 4;
constexpr u64 POSTED = 1ull << 32;
typedef Pack<u32, WORDS, 4> Words;

// How threads share a square left of the diagonal, so that neighbours read neighbouring entries.
constexpr int COL_THREADS = DOTS ? 16 : THREADS / BLOCK, ROW_THREADS = THREADS / COL_THREADS;
constexpr int MY_ROWS = BLOCK / ROW_THREADS, MY_COLS = BLOCK / COL_THREADS;
static_assert(MY_ROWS * ROW_THREADS == BLOCK && MY_COLS * COL_THREADS == BLOCK,
              "threads tile the square");

// Shared memory starts with room for `sum_across`.
constexpr int PIECES_AT = MY_ROWS * THREADS * sizeof(T),
              DIAGONAL_AT = PIECES_AT + 3 * BLOCK * sizeof(T);
static_assert(DIAGONAL_AT + Diagonal::BYTES <= SHARED_BYTES, "all of it fits");

DEVICE T collect(const u64* box) {
    for (;; pause()) {
        Words words;
        u64 posted = POSTED;
        UNROLL for (int w = 0; w < WORDS; w++) {
            u64 word = peek(box + w);
            words.at[w] = word, posted &= word;
        }
        if (posted) return bit_cast<T>(words);
    }
}

DEVICE void do_band(const Args& args, u64 member, i64 top, T alpha) {
    const View& t = args.t;
    const T* matrix = t.member<T>(member);
    T *x = args.x.member<T>(member), *pieces = (T*)(shared_bytes + PIECES_AT),
      *row_sums = pieces + 2 * BLOCK;
    u64* boxes = args.mailbox ? args.mailbox + 1 + member * t.rows * WORDS : nullptr;
    int thread = thread_index();
    bool first_warp = word_of_lane(thread, 0) == 0;
    int row = DOTS ? thread / COL_THREADS : thread % ROW_THREADS,
        col = DOTS ? thread % COL_THREADS : thread / ROW_THREADS;

    T mine[1][ROWS] = {};
    auto each_of_mine = [&](auto visit) {
        UNROLL for (int r = 0; r < ROWS; r++)
            if (i64 i = top + thread * ROWS + r; thread < SUBWARP && i < t.rows)
                visit(mine[0][r], i);
    };
    each_of_mine([&](T& value, i64 i) { value = x[i * args.x.row_step]; });
    Diagonal diagonal(shared_bytes + DIAGONAL_AT, t, matrix, top);
    barrier();
    if (first_warp) diagonal.prepare();

    T sums[MY_ROWS] = {};
    NO_UNROLL for (i64 left = most(top + t.lowest, 0ll) / BLOCK * BLOCK; left < top;
                   left += BLOCK) {
        T entries[MY_COLS][MY_ROWS], *piece = pieces + left / BLOCK % 2 * BLOCK;
        auto each = [&](auto visit) {
            UNROLL for (int c = 0; c < MY_COLS; c++)
                UNROLL for (int r = 0; r < MY_ROWS; r++) {
                    // A row past the end repeats the last, and its sum is dropped.
                    i64 i = least(top + row + r * ROW_THREADS, t.rows - 1),
                        j = left + col + c * COL_THREADS;
                    visit(c, r, i, j, !SHAPED || t.stores(i, j));
                }
        };
        each([&](int c, int r, i64 i, i64 j, bool stored) {
            entries[c][r] = stored ? entry_of(t, matrix, i, j) : T();
        });
        if (thread < BLOCK)
            piece[thread] = boxes ? collect(boxes + (left + thread) * WORDS)
                                  : x[(left + thread) * args.x.row_step];
        barrier();
        each([&](int c, int r, i64, i64, bool stored) {
            if (stored) sums[r] = fused(entries[c][r], piece[col + c * COL_THREADS], sums[r]);
        });
    }
    sum_across(sums, DOTS ? 1 : ROW_THREADS, COL_THREADS);
    if (col == 0)
        UNROLL for (int r = 0; r < MY_ROWS; r++) row_sums[row + r * ROW_THREADS] = sums[r];
    barrier();

    if (SOLVE)
        each_of_mine([&](T& value, i64 i) { value = scaled(alpha, value) - row_sums[i - top]; });
    if (first_warp) diagonal.apply(mine);
    each_of_mine([&](T value, i64 i) {
        if (boxes)
            UNROLL for (int w = 0; w < WORDS; w++)
                post(boxes + i * WORDS + w, POSTED | bit_cast<Words>(value).at[w]);
        x[i * args.x.row_step] = SOLVE ? value : scaled(alpha, value + row_sums[i - top]);
    });
    barrier();
}

DEVICE void run(const Args& args, u64 block) {
    u64 first = 0, end = args.bands;
    if (args.mailbox) {
        // Bands go to blocks in the order in which they start, so none waits for one that has not.
        if (thread_index() == 0) store(shared_bytes, take_ticket(args.mailbox));
        barrier();
        block = load<u64>(shared_bytes);
        first = take_digit(block, args.bands), end = first + 1;
    }
    T alpha = args.alpha.get<T>();
    NO_UNROLL for (u64 band = first; band < end; band++) {
        i64 top = (SOLVE ? band : args.bands - 1 - band) * BLOCK, i = top + thread_index();
        if (!is_zero(alpha)) do_band(args, block, top, alpha);
        else if (i < least(top + BLOCK, args.t.rows))
            args.x.member<T>(block)[i * args.x.row_step] = T();
    }
}

}  // namespace rs

KERNEL(rs::IS_COMPLEX<rs::T> ? 1 : 2)
