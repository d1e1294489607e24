// The sums of y = alpha A x + beta y for a symmetric, Hermitian or triangular A, reading its
// triangle once.
//
// A block takes one square tile (p, q) of the triangle. Its row sums are partial sum q of stretch p
// of y, and its column sums partial sum p of stretch q; `split_k_reduce.hip` adds them up. So y may
// be x.
//
// Parameters: ELEMENT; EACH, a thread's rows and columns of the tile; WIDE, set if 16-byte loads
// suit A; BY_ROWS and BY_COLUMNS, set if the sums along A's rows, and those down its columns,
// count.
#include "epilogue.hpp"

namespace rs {

typedef TypeOf<ELEMENT> T;

struct Args {
    // A is contiguous down its columns. The epilogue has as many splits as A has tiles on a side.
    View a, x;
    Epilogue epilogue;
    u64 blocks;
};

constexpr int SIDE = 16, TILE = SIDE * EACH, PITCH = TILE + 1;
static_assert(THREADS == SIDE * SIDE && 2 * SIDE * PITCH * sizeof(T) <= SHARED_BYTES,
              "a square of threads");
typedef Access<T, WIDE> Run;
constexpr int RUN = sizeof(Run) / sizeof(T);

// How far a thread's row `r` is below its first.
DEVICE int below(int r) { return r / RUN * RUN * SIDE + r % RUN; }

// With EDGE, the tile crosses the diagonal or the matrix's edge.
template <bool EDGE>
DEVICE void sum_tile(const Args& args, u64 member, i64 top, i64 left, T (&rows)[EACH],
                     T (&cols)[EACH]) {
    const View& a = args.a;
    const T *matrix = a.member<T>(member), *x = args.x.member<T>(member);
    constexpr bool MIRRORED = BY_ROWS && BY_COLUMNS;
    bool hermitian = MIRRORED && a.rest == HERMITIAN, unit = !MIRRORED && a.rest == UNIT_DIAGONAL;
    // The sums are conjugated if A is, so x comes conjugated too.
    auto x_at = [&](i64 i) {
        return !EDGE || i < a.rows ? conj_if(a.conj, args.x.element(x, i)) : T();
    };
    T x_down[EACH];
    UNROLL for (int r = 0; r < EACH; r++) x_down[r] = x_at(top + below(r));
    UNROLL for (int c = 0; c < EACH; c++) {
        i64 j = left + c * SIDE;
        const T* column = matrix + a.packed_offset(top, j);
        T x_along = x_at(j);
        Run runs[EACH / RUN];
        if (!EDGE)
            UNROLL for (int r = 0; r < EACH; r += RUN) runs[r / RUN] = load<Run>(column + below(r));
        UNROLL for (int r = 0; r < EACH; r++) {
            i64 i = top + below(r);
            bool stored = !EDGE || (i < a.rows && j < a.cols && a.stores(i, j));
            bool diagonal = EDGE && i == j;
            T entry = !EDGE ? runs[r / RUN].at[r % RUN] : stored ? column[below(r)] : T();
            if (hermitian && diagonal) entry = from_components<T>(real(entry), 0);
            auto add = [&](T& sum, T factor, T from_x) {
                if (stored) sum = unit && diagonal ? sum + from_x : fused(factor, from_x, sum);
            };
            if (BY_ROWS) add(rows[r], entry, x_along);
            if (BY_COLUMNS && !(BY_ROWS && diagonal))
                add(cols[c], conj_if(hermitian, entry), x_down[r]);
        }
    }
}

DEVICE void run(const Args& args, u64 block) {
    if (is_zero(args.epilogue.alpha.get<T>())) return;
    u64 tiles = args.epilogue.splits, q = take_digit(block, tiles | 1),
        p = take_digit(block, (tiles + 1) / 2);
    unfold_triangle(p, q, tiles, args.a.lowest == 0);

    int thread = thread_index(), down = thread % SIDE, along = thread / SIDE;
    i64 n = args.a.rows, top = (i64)p * TILE, left = (i64)q * TILE;
    T rows[EACH] = {}, cols[EACH] = {};
    if (p == q || most(top, left) + TILE > n)
        sum_tile<true>(args, block, top + down * RUN, left + along, rows, cols);
    else sum_tile<false>(args, block, top + down * RUN, left + along, rows, cols);

    T* posted = (T*)shared_bytes;
    UNROLL for (int e = 0; e < EACH; e++) {
        posted[along * PITCH + below(e) + down * RUN] = rows[e];
        posted[(SIDE + down) * PITCH + e * SIDE + along] = cols[e];
    }
    barrier();
    // On the diagonal both kinds of sum belong to one partial sum.
    int at = thread % TILE, kind = thread / TILE, terms = p == q ? 2 * SIDE : SIDE;
    i64 i = (kind ? left : top) + at;
    if (kind >= (p == q ? 1 : 2) || i >= n) return;
    T sum = {};
    for (int term = 0; term < terms; term++) sum = sum + posted[(kind * SIDE + term) * PITCH + at];
    ((T*)args.epilogue.partials)[(block * tiles + (kind ? p : q)) * n + i] = sum;
}

}  // namespace rs

KERNEL(2)
