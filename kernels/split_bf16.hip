// Prepares a single-precision product for the bf16 kernels: `src/gpu/gemm/split_bf16.rs` says how.
//
// Parameters: STEP; ELEMENT, real or complex; RUNS, a thread's entries.
#include "sweep.hpp"
#include "bf16_slices.hpp"

namespace rs {

// The values of STEP.
enum Step { STEP_CHOOSE, STEP_SCAN, STEP_SLICE_A, STEP_SLICE_B };

typedef TypeOf<ELEMENT> T;

// The coefficients of the later launches. A way that is not taken has a zero alpha, and keeps
// what it finds. The sliced way comes first, and so takes C into D, unless C must not be read.
struct Choice {
    Complex<float> sliced, alpha, beta, native_alpha, native_beta;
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

DEVICE void choose(const Args& args, bool sliced) {
    auto whole = [](T x) { return Complex<float>{real(x), imag(x)}; };
    Complex<float> alpha = whole(args.alpha.get<T>()), beta = whole(args.beta.get<T>()), zero = {},
                   one = {1, 0};
    Complex<float> kept = is_zero(beta) ? zero : one;
    *as_global(args.choice) =
        sliced ? Choice{one, alpha, beta, zero, one} : Choice{zero, zero, kept, alpha, beta};
}

// Zero, or from 2^-48 up to 2^48. Then no slice is subnormal, a product of slices that underflows
// is too small to matter, and no sum of under 2^30 terms overflows in any order.
DEVICE bool in_range(float x) {
    u32 bits = bit_cast<u32>(x) << 1;
    return bits == 0 || (bits >> 24) - (127 - 48) < 96;
}

// Writes x's six terms at the real row `row`, in the `half` of each term's depth.
DEVICE void write_terms(const Args& args, BFloat* to, i64 row, int half, i64 k, float x) {
    BFloat slices[SLICES];
    UNROLL for (BFloat& slice : slices) slice = convert<BFloat>(x), x -= convert<float>(slice);
    UNROLL for (int term = 0; term < TERMS; term++)
        to[args.to.dense_offset(row, (term * COMPONENTS<T> + half) * args.depth + k)] =
            slices[STEP == STEP_SLICE_A ? slice_of_a(term) : slice_of_b(term)];
}

DEVICE void run(const Args& args, u64 block) {
    // With a zero alpha the factors must not be read. An infinite one would turn a tiny sum that
    // the slices round to zero into a NaN.
    T alpha = args.alpha.get<T>();
    bool suits = !is_zero(alpha) && is_finite(real(alpha)) && is_finite(imag(alpha));
    if constexpr (STEP == STEP_CHOOSE) {
        if (thread_index() == 0) choose(args, suits);
        return;
    }
    Spot spot(args.sweep, block);
    if (!spot.inside || !suits || (STEP != STEP_SCAN && args.choice->sliced.re == 0)) return;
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
        if constexpr (STEP == STEP_SCAN) {
            // All threads that get here store the same words.
            if (!in_range(re) || !in_range(im)) return choose(args, false);
        } else if (i < args.length) {
            BFloat* to = args.to.member<BFloat>(spot.member);
            i64 row = args.along_k ? j : i, k = args.along_k ? i : j;
            // A complex row of A is two real ones: a b = (re a, im a) re b + (-im a, re a) im b.
            if constexpr (IS_COMPLEX<T> && STEP == STEP_SLICE_A) {
                write_terms(args, to, 2 * row, 0, k, re), write_terms(args, to, 2 * row, 1, k, -im);
                write_terms(args, to, 2 * row + 1, 0, k, im),
                    write_terms(args, to, 2 * row + 1, 1, k, re);
            } else {
                write_terms(args, to, row, 0, k, re);
                if (IS_COMPLEX<T>) write_terms(args, to, row, 1, k, im);
            }
        }
    }
}

}  // namespace rs

KERNEL(1)
