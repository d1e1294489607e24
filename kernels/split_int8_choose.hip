// Chooses the number of moduli for a product, or leaves it to the native kernel.
//
// Rounding a row a and a column b to integers, at norms of up to L, changes their product by at
// most 2 √k ‖a‖ ‖b‖ / L. That is within 4 √k u |a|·|b| if L cos ≥ 2^52, where u is 2^-53 and cos is
// |a|·|b| / (‖a‖ ‖b‖). So the choice needs a lower bound on the least cosine. There are two:
//
// - The angle between |a| and |b| is at most the sum of their angles to (1, ..., 1), which the
//   norms give. That is enough for entries of like size.
// - Otherwise the magnitudes are rounded down to bytes, and multiplied.
//
// Parameters: STEP; ELEMENT, real or complex.
#include "lanes.hpp"
#include "moduli.hpp"

namespace rs {

// The values of STEP.
enum Step { STEP_NORMS, STEP_SCAN, STEP_CHOOSE };

typedef TypeOf<ELEMENT> T;

struct Args {
    // A factor with k along its rows, or for the scan the products of magnitudes as one column.
    View from;
    Coef alpha, beta;
    Choice* choice;
    // For each member, `padded_rows` of them.
    double* norms;
    u64 blocks, padded_rows;
    // Which factor it is, or which of the two rounds of choosing.
    u32 turn;
    // With more, the native kernel is faster.
    int most_moduli;
    // C is D.
    u32 in_place;
};

// A row's gap is one less the cosine of its angle to (1, ..., 1), or this if it cannot be scaled.
constexpr float UNFIT = 2;

// With a zero alpha the factors must not be read. An infinite one would turn a tiny sum that rounds
// to zero into a NaN.
DEVICE bool suits(const Coef& coefficient) {
    T alpha = coefficient.get<T>();
    return !is_zero(alpha) && is_finite(real(alpha)) && is_finite(imag(alpha));
}

DEVICE void find_norms(const Args& args, u64 member) {
    constexpr int SIDE = 16, IN_FLIGHT = 8;
    static_assert(THREADS == SIDE * SIDE, "each row has as many threads as the block has rows");
    if (!suits(args.alpha)) return;
    const View& from = args.from;
    int stride = from.runs_along_rows() ? 1 : SIDE, lane = thread_index() / stride % SIDE;
    i64 row = take_digit(member, args.padded_rows / SIDE) * SIDE +
              thread_index() / (SIDE / stride) % SIDE;
    const T* start = from.member<T>(member) + row * from.row_step;
    // Of the squares, and of the sizes.
    double sums[2] = {};
    NO_UNROLL for (i64 k = lane; k < from.cols && row < from.rows; k += IN_FLIGHT * SIDE) {
        T values[IN_FLIGHT];
        UNROLL for (int u = 0; u < IN_FLIGHT; u++)
            values[u] =
                load_or_zeros<T>(start + (k + u * SIDE) * from.col_step, k + u * SIDE < from.cols);
        UNROLL for (T x : values) {
            sums[0] = fused(real(x), real(x), sums[0]), sums[1] += size_of(x);
            if (IS_COMPLEX<T>) sums[0] = fused(imag(x), imag(x), sums[0]);
        }
    }
    sum_across(sums, stride, SIDE);
    if (lane) return;
    double norm = square_root(sums[0]);
    as_global(args.norms)[member * args.padded_rows + row] = norm;
    if (sums[0] == 0 && sums[1] == 0) return;
    // In this range no scale and no product overflows, and squares that underflow do not count. A
    // NaN or an Inf is outside it.
    bool fits = norm >= 0x1p-480 && norm <= 0x1p480;
    float gap = fits ? (float)most(1 - sums[1] / (norm * square_root((double)from.cols)), 0.0) : UNFIT;
    raise_to(as_global(args.choice)->gaps + args.turn, bit_cast<u32>(gap));
}

DEVICE void scan(const Args& args, u64 block) {
    Choice* choice = as_global(args.choice);
    if (!choice->bounds) return;
    const Pack<u32, 4>* runs = args.from.member<Pack<u32, 4>>(0);
    u32 shortfall = 0;
    UNROLL_BY_4 for (u64 at = block * THREADS + thread_index(); at < (u64)args.from.rows / 4;
                     at += args.blocks * THREADS) {
        Pack<u32, 4> run = runs[at];
        UNROLL for (u32 entry : run.at) shortfall = most(shortfall, ~entry);
    }
    shortfall = largest_across<WARP>(shortfall);
    if (thread_index() % WARP == 0) raise_to(&choice->shortfall, shortfall);
}

DEVICE void choose(const Args& args) {
    Choice& choice = *as_global(args.choice);
    double a = bit_cast<float>(choice.gaps[0]), b = bit_cast<float>(choice.gaps[1]);
    bool fits = suits(args.alpha) && a < UNFIT && b < UNFIT;
    // The last term covers the gaps' rounding.
    double cosine = (1 - a) * (1 - b) - square_root(a * (2 - a) * b * (2 - b)) - 0x1p-16;
    if (choice.bounds)
        cosine = most(cosine, (double)~choice.shortfall /
                                  (MAGNITUDE_OF_MEAN * MAGNITUDE_OF_MEAN * args.from.cols));
    int count = 0;
    for (int tried = args.most_moduli; tried >= FEWEST_MODULI; tried--) {
        // The angles' bound is loose for entries of like size. Any other may be tight, and then the
        // usual error needs two more bits to be as small as a native product's.
        double needed = tried == FEWEST_MODULI && !choice.bounds ? 0x1p52 : 0x1p54;
        if (fits && cosine * longest_norm(tried) >= needed) count = tried;
    }
    // The product of magnitudes costs as much as a modulus, so it must be able to save two.
    choice.bounds = args.turn == 0 && fits && (count == 0 || count >= FEWEST_MODULI + 2);
    choice.count = count;
    UNROLL for (int at = 0; at < MOST_MODULI; at++) choice.moduli[at] = at < count ? modulus(at) : 0;

    // The native kernel runs first. If it is not to multiply, it leaves D as it is, or takes
    // another C into it unless that must not be read.
    T alpha = args.alpha.get<T>(), beta = args.beta.get<T>();
    if (count) alpha = T(), beta = from_components<T>(args.in_place || !is_zero(beta), 0);
    choice.native_alpha = {real(alpha), imag(alpha)}, choice.native_beta = {real(beta), imag(beta)};
}

DEVICE void run(const Args& args, u64 block) {
    if constexpr (STEP == STEP_NORMS) find_norms(args, block);
    else if constexpr (STEP == STEP_SCAN) scan(args, block);
    else if (thread_index() == 0) choose(args);
}

}  // namespace rs

KERNEL(1)
