// Division that is exact when the quotient is, and that leaves the range only when the quotient
// does.
#pragma once
#include "numbers.hpp"

namespace rs {

// The bits of a floating-point type.
template <class R> struct Format;
template <> struct Format<float> {
    typedef u32 Bits;
    static constexpr int FRACTION = 23, BIAS = 127;
};
template <> struct Format<double> {
    typedef u64 Bits;
    static constexpr int FRACTION = 52, BIAS = 1023;
};

template <class R> DEVICE R power_of_two(int exponent) {
    typedef Format<R> F;
    return bit_cast<R>((typename F::Bits)(exponent + F::BIAS) << F::FRACTION);
}

// The exponent of x's larger component, clamped so that `power_of_two` takes it and its negative.
template <class T> DEVICE int exponent_of(T x) {
    typedef Format<RealOf<T>> F;
    auto field = [](RealOf<T> component) {
        return (int)(bit_cast<typename F::Bits>(component) << 1 >> (F::FRACTION + 1));
    };
    return least(most(most(field(real(x)), field(imag(x))), 1), 2 * F::BIAS - 1) - F::BIAS;
}

// a conj(b). The imaginary component's products are rounded apart, so that they cancel if a is b.
template <class R> DEVICE Complex<R> times_conjugate(Complex<R> a, Complex<R> b) {
    return {fused(a.im, b.im, a.re * b.re), fused(a.im, b.re, R()) - fused(a.re, b.im, R())};
}

// a / b. Complex operands are scaled by powers of two, so that nothing is squared out of range.
template <class T> DEVICE T quotient(T a, T b) {
    if constexpr (IS_COMPLEX<T>) {
        typedef RealOf<T> R;
        T numerator = a;
        R denominator = b.re;
        int shift = 0;
        if (b.im != 0 && is_finite(b.re) && is_finite(b.im)) {
            int of_a = exponent_of(a), of_b = exponent_of(b);
            a = times_real(a, power_of_two<R>(-of_a)), b = times_real(b, power_of_two<R>(-of_b));
            numerator = times_conjugate(a, b), denominator = times_conjugate(b, b).re;
            shift = of_a - of_b;
        } else if (b.im != 0) {
            denominator = magnitude(b.re) + magnitude(b.im);
        }
        T scaled = {numerator.re / denominator, numerator.im / denominator};
        return times_real(times_real(scaled, power_of_two<R>(shift / 2)),
                          power_of_two<R>(shift - shift / 2));
    } else {
        return a / b;
    }
}

// 1 / d to twice the precision, as `high + low`. A product with it rounds to an exact quotient, and
// takes one instruction more than one with the plain reciprocal, by which 49 / 49 is not 1.
template <class R> struct Reciprocal {
    R high, low;

    // Whether `low` is a normal number, and a complex divisor's square is too.
    static DEVICE bool suits(R d) {
        int exponent = exponent_of(d);
        return 2 * magnitude(exponent) < Format<R>::BIAS - 2 * Format<R>::FRACTION;
    }

    static DEVICE Reciprocal of(R d) {
        // `high` is rounded toward zero, so that `low` has the same sign: else Inf high + Inf low
        // would be a NaN.
        R high = 1 / d;
        if (!(fused(-d, high, R(1)) > 0))
            high = bit_cast<R>(bit_cast<typename Format<R>::Bits>(high) - 1);
        return {high, fused(-d, high, R(1)) * high};
    }

    DEVICE R times(R x) const { return fused(x, high, x * low); }
};

// x / d is x conj(turn) / (d conj(turn)), where `turn` has d's direction and the divisor is real.
template <class R> struct Reciprocal<Complex<R>> {
    Complex<R> turn;
    Reciprocal<R> rest;

    static DEVICE bool suits(Complex<R> d) {
        return Reciprocal<R>::suits(magnitude(d.re) + magnitude(d.im));
    }

    static DEVICE Reciprocal of(Complex<R> d) {
        if (d.im == 0) return {{1, 0}, Reciprocal<R>::of(d.re)};
        // This scale keeps x conj(turn) just below the quotient in size.
        Complex<R> turn = times_real(d, power_of_two<R>(suits(d) ? -2 * exponent_of(d) - 4 : 0));
        return {turn, Reciprocal<R>::of(times_conjugate(d, turn).re)};
    }

    DEVICE Complex<R> times(Complex<R> x) const {
        x = times_conjugate(x, turn);
        return {rest.times(x.re), rest.times(x.im)};
    }
};

}  // namespace rs
