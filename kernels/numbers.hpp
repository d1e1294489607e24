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

// The two 8-bit formats of the Open Compute Project.
enum class E4m3 : u8 {};
enum class E5m2 : u8 {};

// The values of a parameter that is a type. They start at one, so that in an `#if` a name that is
// missing here equals none of them.
#define TYPE_F32 1
#define TYPE_F64 2
#define TYPE_C32 3
#define TYPE_C64 4
#define TYPE_F16 5
#define TYPE_BF16 6
#define TYPE_I8 7
#define TYPE_I32 8
#define TYPE_E4M3 9
#define TYPE_E5M2 10

// How a type is stored, and the type in which its products are summed.
template <class S, class A = S> struct Types {
    typedef S Stored;
    typedef A Accumulator;
};
template <int TYPE> struct Named;
template <> struct Named<TYPE_F32> : Types<float> {};
template <> struct Named<TYPE_F64> : Types<double> {};
template <> struct Named<TYPE_C32> : Types<Complex<float>> {};
template <> struct Named<TYPE_C64> : Types<Complex<double>> {};
template <> struct Named<TYPE_F16> : Types<Half, float> {};
template <> struct Named<TYPE_BF16> : Types<BFloat, float> {};
template <> struct Named<TYPE_I8> : Types<i8, int> {};
template <> struct Named<TYPE_I32> : Types<int> {};
template <> struct Named<TYPE_E4M3> : Types<E4m3, float> {};
template <> struct Named<TYPE_E5M2> : Types<E5m2, float> {};
template <int TYPE> using TypeOf = typename Named<TYPE>::Stored;
template <int TYPE> using AccumulatorOf = typename Named<TYPE>::Accumulator;

// How a matrix lies in memory. A MIRRORED one is symmetric or Hermitian, and stores one triangle.
#define ORDER_BY_COLUMNS 1
#define ORDER_BY_ROWS 2
#define ORDER_MIRRORED 3

// Whether 16-byte accesses suit an operand. IF_ALIGNED depends on a batch member's pointer.
#define WIDE_NO 1
#define WIDE_YES 2
#define WIDE_IF_ALIGNED 3

template <class T> struct Component {
    typedef T Real;
};
template <class R> struct Component<Complex<R>> {
    typedef R Real;
};
template <class T> using RealOf = typename Component<T>::Real;
template <class T> constexpr int COMPONENTS = sizeof(T) / sizeof(RealOf<T>);
template <class T> constexpr bool IS_COMPLEX = COMPONENTS<T> == 2;

template <class A, class B> constexpr bool IS_SAME = false;
template <class A> constexpr bool IS_SAME<A, A> = true;

template <bool FIRST, class A, class B> struct Choose : Types<A> {};
template <class A, class B> struct Choose<false, A, B> : Types<B> {};
template <bool FIRST, class A, class B> using Either = typename Choose<FIRST, A, B>::Stored;

template <class T> DEVICE RealOf<T> real(T x) {
    if constexpr (IS_COMPLEX<T>) return x.re;
    else return x;
}
template <class T> DEVICE RealOf<T> imag(T x) {
    if constexpr (IS_COMPLEX<T>) return x.im;
    else return RealOf<T>();
}
template <class T> DEVICE T from_components(RealOf<T> re, [[maybe_unused]] RealOf<T> im) {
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

// A copy that is made once. NVIDIA's assembler would repeat a plain one before each use, so this
// one goes through a zero that it cannot foresee: no grid is 2³⁰ blocks wide.
template <class R> DEVICE R copied_once(R x) {
    if constexpr (CAPABILITY > 0 && sizeof(R) == 8) {
        u64 zero = grid_x() >> 30;
        return bit_cast<R>(bit_cast<u64>(x) ^ (zero << 32 | zero));
    } else return x;
}

template <class R> DEVICE bool is_finite(R x) { return x - x == 0; }
template <class T> DEVICE T times_real(T x, RealOf<T> by) {
    return from_components<T>(real(x) * by, imag(x) * by);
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

// An E4M3's bits, put in a half's places, make a number 2^8 too small. All ones is its only NaN.
DEVICE float e4m3_to_float(u32 bits) {
    return half_to_float((bits & 0x7f) == 0x7f ? 0x7e00 : (bits & 0x80) << 8 | (bits & 0x7f) << 7) *
           256;
}

#if CAPABILITY >= 89
template <class To> DEVICE u16 floats_to_fp8(float low, float high) {
    u16 pair;
    if constexpr (IS_SAME<To, E4m3>)
        asm("cvt.rn.satfinite.e4m3x2.f32 %0, %1, %2;" : "=h"(pair) : "f"(high), "f"(low));
    else asm("cvt.rn.satfinite.e5m2x2.f32 %0, %1, %2;" : "=h"(pair) : "f"(high), "f"(low));
    return pair;
}
#endif

// Rounds to nearest, ties to even, and saturates: an Inf too becomes the largest finite number.
template <class To> DEVICE To float_to_fp8(float value) {
#if CAPABILITY >= 89
    return To((u8)floats_to_fp8<To>(value, value));
#else
    constexpr int FRACTION = IS_SAME<To, E4m3> ? 3 : 2, BIAS = (64 >> FRACTION) - 1,
                  DROPPED = 23 - FRACTION;
    // Its last place is the format's smallest number.
    constexpr float ANCHOR = (1 << 24 >> BIAS) >> FRACTION;
    float size = least(magnitude(value), IS_SAME<To, E4m3> ? 448.0f : 57344.0f);
    u32 bits = bit_cast<u32>(size) - ((127 - BIAS) << 23);
    u32 code = size < 2.0f / (1 << BIAS)
                   ? bit_cast<u32>(size + ANCHOR) - bit_cast<u32>(ANCHOR)
                   : (bits + (1 << DROPPED) / 2 - 1 + (bits >> DROPPED & 1)) >> DROPPED;
    return To(value != value ? 0x7f : (bit_cast<u32>(value) >> 24 & 0x80) | code);
#endif
}

// Four E4M3s as FNUZ numbers of half their size. FNUZ's exponent bias is one more, so the bits
// stay, except that it has no negative zero and that code, 0x80, is its only NaN.
DEVICE u32 halved_to_fnuz(u32 codes) {
    constexpr u32 ones = 0x01010101;
    u32 sizes = codes & 0x7f * ones;
    // In each byte, the top bit of the sum tells whether the size is all ones, or is not zero.
    u32 is_nan = (sizes + ones) >> 7 & ones, signs = (codes ^ sizes) & (sizes + 0x7f * ones);
    return (sizes + is_nan) | signs;
}

template <class To, class From> DEVICE To convert(From x) {
    if constexpr (IS_SAME<To, From>) return x;
    else if constexpr (IS_SAME<From, E4m3> || IS_SAME<From, E5m2>) {
        float wide = IS_SAME<From, E4m3> ? e4m3_to_float((u8)x) : half_to_float((u8)x << 8);
        // A bf16 holds every such number, so there is nothing to round.
        if constexpr (IS_SAME<To, BFloat>) return BFloat{(u16)(bit_cast<u32>(wide) >> 16)};
        else return wide;
    } else if constexpr (IS_SAME<From, Half>) return half_to_float(x.bits);
    else if constexpr (IS_SAME<From, BFloat>) return bit_cast<float>((u32)x.bits << 16);
    else if constexpr (IS_SAME<To, Half>) return Half{float_to_half(x)};
    else if constexpr (IS_SAME<To, BFloat>) return BFloat{float_to_bfloat(x)};
    else if constexpr (IS_SAME<To, E4m3> || IS_SAME<To, E5m2>) return float_to_fp8<To>(x);
    else return from_components<To>((RealOf<To>)real(x), (RealOf<To>)imag(x));
}

template <class To, class From> DEVICE void round_into(To& to, From x) { to = convert<To>(x); }

// N neighbours at an address that is a multiple of ALIGN.
template <class T, int N, int ALIGN = least(16, lowest_bit(N * sizeof(T)))>
struct alignas(ALIGN) Pack {
    T at[N];
};

// An access of 16 bytes if FULL, else of one element, which is aligned only as its real part.
template <class T, bool FULL>
using Access = Pack<T, FULL ? 16 / sizeof(T) : 1, FULL ? 16 : alignof(T)>;

// Rounds each of `from` into `to`, two at a time where there is an instruction for that.
template <class To, class From, int N> DEVICE void convert_all(To (&to)[N], const From (&from)[N]) {
#if CAPABILITY >= 80
    if constexpr (sizeof(To) == 2 && N % 2 == 0) {
        UNROLL for (int e = 0; e < N; e += 2) {
            u32 word;
            if constexpr (IS_SAME<To, Half>)
                asm("cvt.rn.f16x2.f32 %0, %1, %2;" : "=r"(word) : "f"(from[e + 1]), "f"(from[e]));
            else asm("cvt.rn.bf16x2.f32 %0, %1, %2;" : "=r"(word) : "f"(from[e + 1]), "f"(from[e]));
            auto pair = bit_cast<Pack<To, 2>>(word);
            to[e] = pair.at[0], to[e + 1] = pair.at[1];
        }
    } else
#endif
#if CAPABILITY >= 89
    if constexpr (sizeof(To) == 1 && N % 2 == 0) {
        UNROLL for (int e = 0; e < N; e += 2) {
            auto pair = bit_cast<Pack<To, 2>>(floats_to_fp8<To>(from[e], from[e + 1]));
            to[e] = pair.at[0], to[e + 1] = pair.at[1];
        }
    } else
#endif
        UNROLL for (int e = 0; e < N; e++) to[e] = convert<To>(from[e]);
}

template <class P> DEVICE P load(const void* from) { return *(const P*)from; }
template <class P> DEVICE void store(void* to, const P& value) { *(P*)to = value; }

// A complex number need be aligned only as its real part. Where it is aligned as a whole, one store
// takes half the time of two.
template <class T> DEVICE void store_element(T* to, T value) {
    if (IS_COMPLEX<T> && (u64)to % sizeof(T) == 0) store(to, Pack<T, 1>{{value}});
    else *to = value;
}

}  // namespace rs
