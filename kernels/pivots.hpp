// The lists of integers that factorizations and solvers take: pivots, and `info`.
#pragma once
#include "division.hpp"
#include "view.hpp"

namespace rs {

// They have either width, and are absent if the list's base is null.
struct Integers {
    View list;
    // The rows or columns of the whole matrix that come before the view's.
    i64 first;
    u64 wide;

    DEVICE bool are_given() const { return list.base; }

    DEVICE i64 get(u64 member, i64 at) const {
        return wide ? list.member<i64>(member)[at] : list.member<int>(member)[at];
    }
    DEVICE void set(u64 member, i64 at, i64 value) const {
        if (wide) list.member<i64>(member)[at] = value;
        else list.member<int>(member)[at] = value;
    }

    // Sets `info` to a column that `failed`, counted from 1, unless an earlier one has.
    DEVICE void report(u64 member, i64 failed) const {
        if (first == 0 || get(member, 0) == 0) set(member, 0, failed ? first + failed : 0);
    }

    // The row of the view that `pivot` swaps row `i` with. One outside the `rows` swaps nothing.
    template <class Index> DEVICE Index in_view(i64 pivot, Index i, Index rows) const {
        u64 other = (u64)pivot - first - 1;
        return other < (u64)rows ? (Index)other : i;
    }

    template <class Index> DEVICE Index partner(u64 member, Index i, Index rows) const {
        return in_view(get(member, i), i, rows);
    }

    // The row that ends up as `row` after the swaps from `begin` to `end`, which are made in turn,
    // or from the last if `backward`. So a thread finds its row with no help from the others.
    template <class Index>
    DEVICE Index source(u64 member, Index row, Index rows, Index begin, Index end,
                        bool backward) const {
        auto follow = [&](const auto* others) {
            UNROLL_BY_4 for (Index step = begin; step < end; step++) {
                Index i = backward ? step : begin + end - 1 - step,
                      other = in_view(others[i], i, rows);
                row = row == i ? other : row == other ? i : row;
            }
            return row;
        };
        return wide ? follow(list.member<i64>(member)) : follow(list.member<int>(member));
    }
};

// Orders sizes, with a NaN above all.
template <class R> DEVICE typename Format<R>::Bits rank_of(R size) {
    return bit_cast<typename Format<R>::Bits>(size) << 1 >> 1;
}

// The pivot is the first entry with the highest of these.
template <class T> DEVICE auto pivot_rank(T entry) {
    return rank_of(IS_COMPLEX<T> ? magnitude(real(entry)) + magnitude(imag(entry)) : real(entry));
}

}  // namespace rs
