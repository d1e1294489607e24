// Prepares a single-precision product for the bf16 kernels: `src/gpu/gemm/parts.rs` explains how.
//
// Parameters: STEP; TYPE, real or complex; RUNS, a thread's entries.
#include "sweep.hpp"
#include "terms.hpp"

namespace rs {

enum Step { CHOOSE, SCAN, CUT_A, CUT_B };
constexpr Step WORK = (Step)STEP;
typedef Numbered<TYPE>::Type T;

// The coefficients of the later launches. A way that is not taken has alpha 0 and beta 1.
struct Choice {
    Complex<float> by_parts, alpha, beta, native_alpha, native_beta;
};

struct Args {
    // Memory runs down the columns of `from`. If `along_k`, it is the factor's transpose.
    View from, to;
    Coef alpha, beta;
    Choice* choice;
    Sweep sweep;
    u64 blocks;
    // With the zeros that pad it, a column of `from` is `length` long and the factor `depth` deep.
    i64 length, depth;
    u32 along_k;
};

DEVICE void choose(const Args& args, bool by_parts) {
    auto whole = [](T x) { return Complex<float>{real(x), imag(x)}; };
    Complex<float> alpha = whole(args.alpha.get<T>()), beta = whole(args.beta.get<T>()), zero = {},
                   one = {1, 0};
    *as_global(args.choice) =
        by_parts ? Choice{one, alpha, beta, zero, one} : Choice{zero, zero, one, alpha, beta};
}

// Zero, or from 2^-48 up to 2^48. Then no part is subnormal, a product of parts that underflows is
// too small to matter, and no sum of under 2^30 terms overflows in any order.
DEVICE bool in_range(float x) {
    u32 bits = bit_cast<u32>(x) << 1;
    return bits == 0 || (bits >> 24) - (127 - 48) < 96;
}

// Writes x's six terms at the real row `row`, in the `half` of each term's depth.
DEVICE void cut(const Args& args, BFloat* to, i64 row, int half, i64 k, float x) {
    BFloat parts[PARTS];
    UNROLL for (BFloat& part : parts) part = convert<BFloat>(x), x -= convert<float>(part);
    UNROLL for (int term = 0; term < TERMS; term++)
        to[args.to.dense_offset(row, (term * Parts<T>::COUNT + half) * args.depth + k)] =
            parts[WORK == CUT_A ? part_of_a(term) : part_of_b(term)];
}

DEVICE void run(const Args& args, u64 block) {
    // With a zero alpha the factors must not be read, and an infinite one tells zero from tiny.
    T alpha = args.alpha.get<T>();
    bool suits = !is_zero(alpha) && is_finite(real(alpha)) && is_finite(imag(alpha));
    if constexpr (WORK == CHOOSE) {
        if (thread_index() == 0) choose(args, suits);
        return;
    }
    Spot spot(args.sweep, block);
    if (!spot.inside || !suits || (WORK != SCAN && args.choice->by_parts.re == 0)) return;
    const View& from = args.from;
    const T* column = spot.column<T>(from);
    T values[RUNS];
    UNROLL for (int u = 0; u < RUNS; u++) {
        i64 i = spot.row(u, RUNS, 1);
        values[u] = i < from.rows && (i64)spot.col < from.cols ? from.element(column, i) : T();
    }
    UNROLL for (int u = 0; u < RUNS; u++) {
        float re = real(values[u]), im = imag(values[u]);
        i64 i = spot.row(u, RUNS, 1), j = spot.col;
        if constexpr (WORK == SCAN) {
            // All threads that get here store the same words.
            if (!in_range(re) || !in_range(im)) return choose(args, false);
        } else if (i < args.length) {
            BFloat* to = args.to.member<BFloat>(spot.member);
            i64 row = args.along_k ? j : i, k = args.along_k ? i : j;
            // A complex row of A is two real ones: a b = (re a, im a) re b + (-im a, re a) im b.
            if constexpr (IS_COMPLEX<T> && WORK == CUT_A) {
                cut(args, to, 2 * row, 0, k, re), cut(args, to, 2 * row, 1, k, -im);
                cut(args, to, 2 * row + 1, 0, k, im), cut(args, to, 2 * row + 1, 1, k, re);
            } else {
                cut(args, to, row, 0, k, re);
                if (IS_COMPLEX<T>) cut(args, to, row, 1, k, im);
            }
        }
    }
}

}  // namespace rs

KERNEL(1)
