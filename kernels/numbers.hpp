// The element types, their arithmetic, and packs of them that move in one access.
#pragma once
#include "platform.hpp"

namespace rs {

template <class T> __device__ constexpr T least(T a, T b) { return a < b ? a : b; }
template <class T> __device__ constexpr T most(T a, T b) { return a < b ? b : a; }
__device__ constexpr int lowest_bit(int n) { return n & -n; }

template <class R> struct Complex {
    R re, im;
};
struct Half {
    u16 bits;
};
struct BFloat {
    u16 bits;
};

// A type by the library's number for it, and the type in which its products are summed.
template <int> struct Numbered;
template <> struct Numbered<0> {
    typedef float Type, Sum;
};
template <> struct Numbered<1> {
    typedef double Type, Sum;
};
template <> struct Numbered<2> {
    typedef Complex<float> Type, Sum;
};
template <> struct Numbered<3> {
    typedef Complex<double> Type, Sum;
};
template <> struct Numbered<4> {
    typedef Half Type;
    typedef float Sum;
};
template <> struct Numbered<5> {
    typedef BFloat Type;
    typedef float Sum;
};
template <> struct Numbered<6> {
    typedef i8 Type;
    typedef int Sum;
};
template <> struct Numbered<7> {
    typedef int Type, Sum;
};

template <class T> struct Parts {
    typedef T Real;
    static constexpr int COUNT = 1;
};
template <class R> struct Parts<Complex<R>> {
    typedef R Real;
    static constexpr int COUNT = 2;
};
template <class T> using RealOf = typename Parts<T>::Real;
template <class T> constexpr bool IS_COMPLEX = Parts<T>::COUNT == 2;

template <class A, class B> constexpr bool IS_SAME = false;
template <class A> constexpr bool IS_SAME<A, A> = true;

template <class T> DEVICE RealOf<T> real(T x) {
    if constexpr (IS_COMPLEX<T>) return x.re;
    else return x;
}
template <class T> DEVICE RealOf<T> imag(T x) {
    if constexpr (IS_COMPLEX<T>) return x.im;
    else return RealOf<T>();
}
template <class T> DEVICE T from_parts(RealOf<T> re, [[maybe_unused]] RealOf<T> im) {
    if constexpr (IS_COMPLEX<T>) return T{re, im};
    else return re;
}
template <class T> DEVICE T conj_if([[maybe_unused]] bool conj, T x) {
    if constexpr (IS_COMPLEX<T>) return T{x.re, conj ? -x.im : x.im};
    else return x;
}
template <class T> DEVICE bool is_zero(T x) { return real(x) == 0 && imag(x) == 0; }
template <class T> DEVICE bool is_one(T x) { return real(x) == 1 && imag(x) == 0; }

// a b + c. Integers wrap.
DEVICE int fused(int a, int b, int c) { return (int)((u32)a * (u32)b + (u32)c); }
template <class R> DEVICE Complex<R> fused(Complex<R> a, Complex<R> b, Complex<R> c) {
    return {fused(-a.im, b.im, fused(a.re, b.re, c.re)),
            fused(a.im, b.re, fused(a.re, b.im, c.im))};
}

template <class R> DEVICE Complex<R> operator+(Complex<R> a, Complex<R> b) {
    return {a.re + b.re, a.im + b.im};
}
template <class R> DEVICE Complex<R> operator-(Complex<R> a, Complex<R> b) {
    return {a.re - b.re, a.im - b.im};
}
template <class R> DEVICE Complex<R> operator-(Complex<R> a) { return {-a.re, -a.im}; }
template <class R> DEVICE Complex<R> operator*(Complex<R> a, Complex<R> b) {
    return {fused(-a.im, b.im, a.re * b.re), fused(a.im, b.re, a.re * b.im)};
}

template <class R> DEVICE R magnitude(R x) { return x < 0 ? -x : x; }
// Flips the sign bit as an integer: subtracting would take a turn in the pipe that multiplies.
template <class R> DEVICE R negated(R x) {
#if CAPABILITY > 0
    if constexpr (sizeof(R) == 8)
        asm("{ .reg .b32 low, high; mov.b64 {low, high}, %0; xor.b32 high, high, 0x80000000; mov.b64 %0, {low, high}; }"
            : "+d"(x));
    else
#endif
        if constexpr (sizeof(R) >= 4)
        x = -x;
    return x;
}

// A copy that is made once. NVIDIA's assembler would repeat a plain one before each use, but it
// cannot know that `KERNEL`'s grid is too narrow for `zero` to be anything else.
template <class R> DEVICE R copied_once(R x) {
    if constexpr (CAPABILITY > 0 && sizeof(R) == 8) {
        u64 zero = grid_x() >> 30;
        return bit_cast<R>(bit_cast<u64>(x) ^ (zero << 32 | zero));
    } else return x;
}

template <class R> DEVICE bool is_finite(R x) { return x - x == 0; }
template <class T> DEVICE T times_real(T x, RealOf<T> by) {
    return from_parts<T>(real(x) * by, imag(x) * by);
}

// a / b. A complex divisor is scaled by its larger part, so that nothing is squared out of range.
template <class T> DEVICE T quotient(T a, T b) {
    if constexpr (IS_COMPLEX<T>) {
        bool flat = magnitude(b.re) >= magnitude(b.im);
        auto large = flat ? b.re : b.im, ratio = (flat ? b.im : b.re) / large;
        T turned = flat ? T{a.re + a.im * ratio, a.im - a.re * ratio}
                        : T{a.re * ratio + a.im, a.im * ratio - a.re};
        auto stretch = 1 + ratio * ratio;
        return {turned.re / stretch / large, turned.im / stretch / large};
    } else {
        return a / b;
    }
}

// a + b, where integers wrap.
template <class T> DEVICE T plus(T a, T b) { return a + b; }
DEVICE int plus(int a, int b) { return fused(1, a, b); }

DEVICE int scaled(int coefficient, int x) { return fused(coefficient, x, 0); }

// A coefficient of one does not multiply: in complex arithmetic that would turn an Inf into a NaN.
template <class T> DEVICE T scaled(T coefficient, T x) {
    return IS_COMPLEX<T> && is_one(coefficient) ? x : coefficient * x;
}

DEVICE u16 float_to_bfloat(float value) {
    u32 bits = bit_cast<u32>(value);
    // Rounds to nearest, ties to even. That carry could turn a NaN into an Inf.
    return value != value ? 0x7fff : (bits + 0x7fff + (bits >> 16 & 1)) >> 16;
}

template <class To, class From> DEVICE To convert(From x) {
    if constexpr (IS_SAME<To, From>) return x;
    else if constexpr (IS_SAME<From, Half>) return half_to_float(x.bits);
    else if constexpr (IS_SAME<From, BFloat>) return bit_cast<float>((u32)x.bits << 16);
    else if constexpr (IS_SAME<To, Half>) return Half{float_to_half(x)};
    else if constexpr (IS_SAME<To, BFloat>) return BFloat{float_to_bfloat(x)};
    else return from_parts<To>((RealOf<To>)real(x), (RealOf<To>)imag(x));
}

// N neighbours at an address that is a multiple of ALIGN.
template <class T, int N, int ALIGN = least(16, lowest_bit(N * sizeof(T)))>
struct alignas(ALIGN) Pack {
    T at[N];
};

// An access of 16 bytes if FULL, else of one element, which is aligned only as its real part.
template <class T, bool FULL>
using Access = Pack<T, FULL ? 16 / sizeof(T) : 1, FULL ? 16 : alignof(T)>;

template <class P> DEVICE P load(const void* from) { return *(const P*)from; }
template <class P> DEVICE void store(void* to, const P& value) { *(P*)to = value; }

}  // namespace rs
