// A += alpha x yᵀ, and if MIRRORED that term's transpose too, on the stored part of A.
//
// Parameters: ELEMENT; MIRRORED; ROWS and COLS, a thread's entries.
#include "elements.hpp"
#include "sweep.hpp"

namespace rs {

typedef TypeOf<ELEMENT> T;

struct Args {
    // A is contiguous down its columns.
    View a, x, y;
    Coef alpha;
    // Each of its columns stands for COLS of A's.
    Sweep sweep;
    u64 blocks;
};

DEVICE void run(const Args& args, u64 block) {
    const View& a = args.a;
    Spot spot(args.sweep, block);
    i64 top = spot.row(0, ROWS, 1), left = spot.col * COLS;
    // From here on, places are counted from the thread's first entry.
    auto near = [](i64 distance) {
        return (int)most<i64>(least<i64>(distance, 1 << 20), -(1 << 20));
    };
    int rows = near(a.rows - top), cols = near(a.cols - left), lanes = spot.lanes,
        lowest = near(a.lowest + top - left), highest = near(a.highest + top - left);
    if (!spot.inside || lowest >= COLS || highest < -(ROWS - 1) * lanes) return;
    T alpha = args.alpha.get<T>();
    if (is_zero(alpha)) return;
    T* corner = a.member<T>(spot.member) + a.packed_offset(top, left);
    auto each = [&](auto visit) {
        T* column = corner;
        i64 step = a.col_step + a.col_growth * left;
        UNROLL for (int c = 0; c < COLS; c++, column += step, step += a.col_growth) {
            int end = c < cols ? least(c - lowest + 1, rows) : 0;
            UNROLL for (int r = 0; r < ROWS; r++)
                visit(c, r, column + r * lanes, r * lanes >= c - highest && r * lanes < end);
        }
    };
    auto fetch = [&](auto& values, const View& of, i64 first, int apart, int end) {
        const T* from = of.member<T>(spot.member) + first * of.row_step;
        UNROLL for (T& value : values) {
            value = conj_if(of.conj, load_element(from, end > 0));
            from += apart * of.row_step, end -= apart;
        }
    };

    bool hermitian = IS_COMPLEX<T> && a.rest == HERMITIAN;
    int diagonal = near(a.diagonal + top - left);
    with_access<T>((u64)corner, [&](auto one) {
        typedef decltype(one) One;
        One values[COLS][ROWS];
        each([&](int c, int r, T* entry, bool stored) {
            values[c][r] = load_element((One*)entry, stored);
        });
        T x_down[ROWS], y_along[COLS], y_down[ROWS] = {}, x_along[COLS] = {};
        fetch(x_down, args.x, top, lanes, rows), fetch(y_along, args.y, left, 1, cols);
        if (MIRRORED)
            fetch(y_down, args.y, top, lanes, rows), fetch(x_along, args.x, left, 1, cols);
        each([&](int c, int r, T* entry, bool stored) {
            T value = fused(x_down[r], scaled(alpha, y_along[c]), values[c][r].at[0]);
            if (MIRRORED) value = value + conj_if(hermitian, y_down[r] * scaled(alpha, x_along[c]));
            if (hermitian && c - r * lanes == diagonal) value = from_components<T>(real(value), 0);
            if (stored) store(entry, One{{value}});
        });
    });
}

}  // namespace rs

KERNEL(MIRRORED ? 2 : 3)
