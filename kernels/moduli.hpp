// Integers of up to 125 bits as their residues modulo coprime bytes, for the math mode that
// `src/gpu/gemm/split_int8` explains.
#pragma once
#include "view.hpp"

namespace rs {

// Fewer would be less accurate than FP64, and more would need factors of over 64 bits.
constexpr int FEWEST_MODULI = 14, MOST_MODULI = 16;

__device__ constexpr u32 modulus(int at) {
    constexpr u32 ALL[MOST_MODULI] = {256, 255, 253, 251, 247, 241, 239, 233,
                                      229, 227, 223, 217, 211, 199, 197, 193};
    return ALL[at];
}

// A complex product is three real ones: of the real components, the imaginary ones, and their sums.
// That loses nothing in integers.
template <class T> constexpr int PLANES = IS_COMPLEX<T> ? 3 : 1;

// A plane has its rows in this order, so that a word of a product's residues has four rows that
// are 32 apart. Then a warp both reads residues and writes entries in whole lines.
DEVICE i64 place_of_row(i64 row) { return (row & -128) + row % 32 * 4 + row / 32 % 4; }

// In the product of magnitudes, a row's root mean square becomes this.
constexpr int MAGNITUDE_OF_MEAN = 128;

// What the GPU has found out about a product. It starts as zeros. The host knows where the
// coefficients lie.
struct Choice {
    Complex<double> native_alpha, native_beta;
    // The alpha of the product of magnitudes, and of each product of residues, which is its
    // modulus. A product that is not needed has zero.
    int bounds, moduli[MOST_MODULI];
    // Of the moduli. With none the native kernel does the work.
    int count;
    // For each factor, the bits of the largest `gap` of its rows.
    u32 gaps[2];
    // The complement of the least entry in the product of magnitudes.
    u32 shortfall;
};

// Its limbs go from the lowest up.
struct Long {
    u32 limbs[4] = {1};

    __device__ constexpr void multiply(u32 factor) {
        u64 carry = 0;
        for (u32& limb : limbs) carry += (u64)limb * factor, limb = (u32)carry, carry >>= 32;
    }
};

// The Chinese remainder theorem for the first COUNT moduli: an integer is congruent to the sum of
// its residues times their weights, modulo the moduli's product.
template <int COUNT> struct Basis {
    Long product;
    // For each byte of a weight, from the lowest up, those of four moduli in a word.
    u32 weights[16][MOST_MODULI / 4] = {};
    double size = 1;

    __device__ constexpr Basis() {
        for (int at = 0; at < COUNT; at++) {
            product.multiply(modulus(at)), size *= modulus(at);
            Long weight;
            u32 rest = 1, inverse = 1;
            for (int other = 0; other < COUNT; other++)
                if (other != at)
                    weight.multiply(modulus(other)), rest = rest * modulus(other) % modulus(at);
            while (rest * inverse % modulus(at) != 1) inverse++;
            weight.multiply(inverse);
            for (int byte = 0; byte < 16; byte++)
                weights[byte][at / 4] |= (weight.limbs[byte / 4] >> byte % 4 * 8 & 255) << at % 4 * 8;
        }
    }

    // Rows and columns of at most this norm have products under half of the moduli's, by a margin
    // that covers the rounding of the norms and of `rebuilt`'s quotient.
    __device__ constexpr double longest() const {
        double root = 0x1p64;
        for (int step = 0; step < 20; step++) root = (root + 0.495 * size / root) / 2;
        return root;
    }
};

DEVICE double longest_norm(int count) {
    static_assert(MOST_MODULI == FEWEST_MODULI + 2, "there are three cases");
    constexpr double FIRST = Basis<14>().longest(), SECOND = Basis<15>().longest(),
                     THIRD = Basis<16>().longest();
    return count == 14 ? FIRST : count == 15 ? SECOND : THIRD;
}

// The largest power of two that takes a row of this `norm` to at most the `longest`.
struct Scale {
    static constexpr u64 ONE = 1023ull << 52;
    u64 bits;

    DEVICE Scale(double norm, double longest)
        : bits(norm == 0 ? ONE : (bit_cast<u64>(longest) - bit_cast<u64>(norm) + ONE) >> 52 << 52) {
    }

    DEVICE double up() const { return bit_cast<double>(bits); }
    DEVICE double down() const { return bit_cast<double>(2 * ONE - bits); }
};

// At most its magnitude, and within 8% of it.
template <class T> DEVICE double size_of(T x) {
    double re = magnitude(real(x)), im = magnitude(imag(x));
    return IS_COMPLEX<T> ? most(most(re, im), (re + im) * 0.7071) : re;
}

// A number under 2^20 that is congruent to `x` modulo `p`, which the compiler must know.
DEVICE u32 folded(i64 x, u32 p) {
    u32 powers[2] = {}, power = 1;
    UNROLL for (int byte = 0; byte < 8; byte++)
        powers[byte / 4] |= power << byte % 4 * 8, power = power * 256 % p;
    // With 2^63 added, no byte has a sign.
    u64 biased = (u64)x ^ 1ull << 63;
    u32 sum = dot_of_bytes((u32)biased, powers[0], p - (u32)((1ull << 63) % p));
    return dot_of_bytes(biased >> 32, powers[1], sum);
}

// A float near this has its units in its low bits, which saves conversions.
constexpr float ANCHOR = 0x1.8p23f;

// The low byte of the result is the residue nearest to zero, for an `x` under 2^21.
DEVICE u32 nearest_residue(u32 x, u32 p) {
    float value = bit_cast<float>(x + bit_cast<u32>(+ANCHOR)) - ANCHOR;
    return x - bit_cast<u32>(fused(value, 1.0f / p, ANCHOR)) * p;
}

// A sum of residues times their weights, as limbs that have not passed their carries on.
template <int COUNT> struct Weighted {
    i64 limbs[4];

    // From the bytes of these words.
    static DEVICE Weighted of(const u32 (&residues)[MOST_MODULI / 4]) {
        constexpr Basis<COUNT> BASIS;
        Weighted sum;
        UNROLL for (int limb = 0; limb < 4; limb++) {
            u32 bytes[4] = {};
            UNROLL for (int byte = 0; byte < 4; byte++)
                UNROLL for (int word = 0; word < MOST_MODULI / 4; word++)
                    if (u32 weights = BASIS.weights[4 * limb + byte][word])
                        bytes[byte] = dot_of_bytes(residues[word], weights, bytes[byte]);
            sum.limbs[limb] = ((i64)(bytes[2] + (bytes[3] << 8)) << 16) + (bytes[0] + (bytes[1] << 8));
        }
        return sum;
    }

    DEVICE Weighted operator-(Weighted other) const {
        UNROLL for (int at = 0; at < 4; at++) other.limbs[at] = limbs[at] - other.limbs[at];
        return other;
    }

    // The congruent integer nearest to zero. It is exact if a double holds it, and else within a
    // unit in the last place.
    DEVICE double rebuilt() const {
        constexpr Basis<COUNT> BASIS;
        constexpr float PER_TOP_LIMB = (float)(0x1p96 / BASIS.size);
        float top = (float)(limbs[3] + (limbs[2] >> 32));
        int quotient = bit_cast<int>(fused(top, PER_TOP_LIMB, ANCHOR)) - bit_cast<int>(+ANCHOR);
        u32 rest[4];
        i64 carry = 0;
        UNROLL for (int at = 0; at < 4; at++) {
            carry += limbs[at] - (i64)quotient * BASIS.product.limbs[at];
            rest[at] = (u32)carry, carry >>= 32;
        }
        double value = (int)rest[3];
        UNROLL for (int at = 2; at >= 0; at--) value = fused(value, 0x1p32, (double)rest[at]);
        return value;
    }
};

}  // namespace rs
