// The unblocked LU and QR, by one team. Each needs a barrier before it, and ends with one.
//
// Parameters: ELEMENT; STAGED, whether the matrices are in shared memory.
#pragma once
#include "pivots.hpp"
#include "team.hpp"

namespace rs {

typedef TypeOf<ELEMENT> T;
typedef RealOf<T> R;
typedef Either<STAGED, int, i64> Index;

struct Sheet {
    T* start;
    Index rows, cols, row_step, col_step;
    // For `get` only.
    bool conj;

    DEVICE T& operator()(Index i, Index j) const { return start[i * row_step + j * col_step]; }
    DEVICE T get(Index i, Index j) const { return conj_if(!STAGED && conj, (*this)(i, j)); }
};

// Calls `note(j, row)` with each pivot if it `pivots`. Gives the first zero one, counted from 1.
template <class Note>
DEVICE Index factor_lu(const Team& team, const Sheet& a, bool pivots, Note note) {
    struct Candidate {
        u64 rank;
        i64 row;
    };
    auto better = [](Candidate one, Candidate other) {
        bool wins = one.rank > other.rank || (one.rank == other.rank && one.row < other.row);
        return Candidate{wins ? one.rank : other.rank, wins ? one.row : other.row};
    };
    Index failed = 0;
    NO_UNROLL for (Index j = 0; j < least(a.rows, a.cols); j++) {
        if (pivots) {
            Candidate best = {0, j};
            team.each(j, a.rows, [&](Index i) { best = better(best, {pivot_rank(a(i, j)), i}); });
            Index row = team.all(best, better).row;
            note(j, row);
            barrier();
            team.each(Index(), a.cols, [&](Index col) {
                T kept = a(j, col);
                a(j, col) = a(row, col), a(row, col) = kept;
            });
            barrier();
        }
        T pivot = a(j, j);
        if (!is_zero(pivot))
            team.each(j + 1, a.rows, [&](Index i) { a(i, j) = quotient(a(i, j), pivot); });
        else if (!failed) failed = j + 1;
        barrier();
        team.each(j + 1, a.rows, j + 1, a.cols,
                  [&](Index i, Index col) { a(i, col) = fused(-a(i, j), a(j, col), a(i, col)); });
        barrier();
    }
    return failed;
}

// Applies reflection `j` of `v` to the columns of `c` from `left` on. No team has more than
// `most_cols` in all.
DEVICE void reflect(const Team& team, const Sheet& v, Index j, T tau, const Sheet& c, Index left,
                    Index most_cols) {
    // As few threads share a column as keep the team busy, and in global memory fill its sectors.
    int spare_log =
        most(team.size_log - log_of(least<Index>(most_cols - left, THREADS)), STAGED ? 0 : 3);
    int log = least(team.down_log(c.rows - j, WARP), spare_log), down = 1 << log;
    NO_UNROLL for (Index first = left; first < most_cols; first += team.size >> log) {
        Index col = first + (team.thread >> log), top = j + 1 + (team.thread & (down - 1));
        bool changes = col < c.cols && !is_zero(tau), has_head = changes && top == j + 1;
        Index end = changes ? c.rows : 0;
        T dot = has_head ? c(j, col) : T();
        for_steps(top, end, down,
                  [&](Index i) { dot = fused(conj_if(true, v.get(i, j)), c(i, col), dot); });
        T times = -(tau * Team::across(down, dot, [](T a, T b) { return a + b; }));
        if (has_head) c(j, col) = c(j, col) + times;
        for_steps(top, end, down,
                  [&](Index i) { c(i, col) = fused(times, v.get(i, j), c(i, col)); });
    }
    team.meet();
}

// Calls `note(j, tau)` for each reflection.
template <class Note> DEVICE void factor_qr(const Team& team, const Sheet& a, Note note) {
    typedef typename Format<R>::Bits Bits;
    NO_UNROLL for (Index j = 0; j < least(a.rows, a.cols); j++) {
        T alpha = a(j, j), tau = T();
        Bits largest = 0;
        team.each(j + 1, a.rows, [&](Index i) {
            largest = most(largest, most(rank_of(real(a(i, j))), rank_of(imag(a(i, j)))));
        });
        largest = team.all(largest, [](Bits a, Bits b) { return most(a, b); });
        // The column is scaled to about 1, so that no square leaves the range.
        int exponent = most(exponent_of(bit_cast<R>(largest)), exponent_of(alpha));
        R scale = power_of_two<R>(-exponent), squares = 0;
        auto add_square = [](T x, R sum) {
            return fused(real(x), real(x), fused(imag(x), imag(x), sum));
        };
        team.each(j + 1, a.rows,
                  [&](Index i) { squares = add_square(times_real(a(i, j), scale), squares); });
        squares = team.all(squares, [](R a, R b) { return a + b; });
        team.meet();
        if (largest != 0 || imag(alpha) != 0) {
            alpha = times_real(alpha, scale);
            R beta = square_root(add_square(alpha, squares));
            if (rank_of(real(alpha)) == bit_cast<Bits>(real(alpha))) beta = -beta;
            tau = from_components<T>((beta - real(alpha)) / beta, -imag(alpha) / beta);
            T gap = alpha - from_components<T>(beta, 0);
            team.each(j + 1, a.rows,
                      [&](Index i) { a(i, j) = quotient(times_real(a(i, j), scale), gap); });
            if (team.thread == 0) a(j, j) = from_components<T>(beta * power_of_two<R>(exponent), 0);
        }
        note(j, tau);
        team.meet();
        reflect(team, a, j, conj_if(true, tau), a, j + 1, a.cols);
    }
}

}  // namespace rs
