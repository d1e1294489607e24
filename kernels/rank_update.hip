// A += alpha x yᵀ, and if MIRRORED that term's transpose too, on the stored part of A.
//
// Parameters: ELEMENT; MIRRORED; RUNS, a thread's entries.
#include "sweep.hpp"

namespace rs {

typedef TypeOf<ELEMENT> T;

struct Args {
    View a, x, y;
    Coef alpha;
    Sweep sweep;
    u64 blocks;
};

DEVICE void run(const Args& args, u64 block) {
    const View& a = args.a;
    Spot spot(args.sweep, block);
    T alpha = args.alpha.get<T>();
    i64 j = spot.col;
    if (!spot.inside || is_zero(alpha)) return;
    const T *x = args.x.member<T>(spot.member), *y = args.y.member<T>(spot.member);
    T* column = a.member<T>(spot.member) + a.packed_offset(0, j);
    bool hermitian = a.rest == HERMITIAN;
    T with_x = scaled(alpha, args.y.element(y, j));
    T with_y = MIRRORED ? scaled(alpha, args.x.element(x, j)) : T();

    T values[RUNS] = {};
    auto each = [&](auto visit) {
        UNROLL for (int u = 0; u < RUNS; u++)
            if (i64 i = spot.row(u, RUNS, 1); i < a.rows && a.stores(i, j)) visit(values[u], i);
    };
    each([&](T& value, i64 i) {
        value = fused(args.x.element(x, i), with_x, column[i * a.row_step]);
        if (MIRRORED) value = value + conj_if(hermitian, args.y.element(y, i) * with_y);
    });
    each([&](T value, i64 i) {
        column[i * a.row_step] =
            hermitian && a.on_diagonal(i, j) ? from_components<T>(real(value), 0) : value;
    });
}

}  // namespace rs

KERNEL(1)
