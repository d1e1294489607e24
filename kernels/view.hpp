// Operands and coefficients as the library passes them, from `src/gpu/arguments.rs`.
#pragma once
#include "numbers.hpp"

namespace rs {

// What stands where a matrix stores nothing.
enum Rest : int { ABSENT, UNIT_DIAGONAL, SYMMETRIC, HERMITIAN };

// A matrix in each member of a batch; a vector is a matrix of one column. `src/view` explains it.
struct View {
    char* base;
    i64 offset, batch_stride;
    i64 rows, cols, row_step, col_step;
    i64 lowest, highest, diagonal;
    int row_growth, col_growth;
    Rest rest;
    u16 conj, pointers;

    template <class T> DEVICE T* member(u64 index) const {
        T* start = pointers ? as_global((T**)base)[index] : (T*)base + (i64)index * batch_stride;
        return as_global(start + offset);
    }

    DEVICE i64 dense_offset(i64 i, i64 j) const { return i * row_step + j * col_step; }

    DEVICE i64 packed_offset(i64 i, i64 j) const {
        return dense_offset(i, j) + (row_growth * i * (i - 1) + col_growth * j * (j - 1)) / 2;
    }

    DEVICE bool stores(i64 i, i64 j) const { return lowest <= j - i && j - i <= highest; }
    DEVICE bool on_diagonal(i64 i, i64 j) const { return j - i == diagonal; }

    DEVICE bool runs_along_rows() const {
        return row_growth != 0 || (col_growth == 0 && magnitude(row_step) != 1);
    }

    // Element i of a vector.
    template <class T> DEVICE T element(const T* start, i64 i) const {
        return conj_if(conj, start[i * row_step]);
    }
};

enum Reading : int { VALUE, PLAIN, CONJUGATE, REAL, GATE, HALF, BFLOAT };

// A scalar argument: a value, or how to read one from device memory.
struct Coef {
    double re, im;
    const void* at;
    Reading reading;

    template <class T> DEVICE T get() const {
        typedef RealOf<T> R;
        T value = from_components<T>((R)re, (R)im);
        if (reading == VALUE) return value;
        const void* at = as_global((const char*)this->at);
        if constexpr (IS_SAME<T, float>) {
            if (reading == HALF) return convert<float>(load<Half>(at));
            if (reading == BFLOAT) return convert<float>(load<BFloat>(at));
        }
        if (reading == REAL) return from_components<T>(load<R>(at), 0);
        T stored = load<T>(at);
        if (reading == GATE) return is_zero(stored) ? T() : value;
        return conj_if(reading == CONJUGATE, stored);
    }
};

// Takes the fastest digit off a block's number: gives `number % base` and leaves the rest.
DEVICE u64 take_digit(u64& number, u64 base) {
    if (base == 1) return 0;
    // A 64-bit division is a long subroutine on every GPU.
    u64 rest = (number | base) >> 32 ? number / base : (u32)number / (u32)base;
    u64 digit = number - rest * base;
    number = rest;
    return digit;
}

DEVICE u32 take_digit(u32& number, u32 base) {
    if (base == 1) return 0;
    u32 digit = number % base;
    number /= base;
    return digit;
}

// The lower triangle of a square with this `side` folds into a rectangle of (side + 1) / 2 rows and
// `side | 1` columns, a short row beside a long one. This unfolds a place in that rectangle, into
// the upper triangle if `upper`.
DEVICE void unfold_triangle(u64& row, u64& col, u64 side, bool upper) {
    u64 short_row = row + 1 - side % 2;
    u64 major = col < short_row ? short_row - 1 : side - 1 - row,
        minor = col < short_row ? col : col - short_row;
    row = upper ? minor : major, col = upper ? major : minor;
}

}  // namespace rs
