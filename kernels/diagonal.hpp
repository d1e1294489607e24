// A block on the diagonal of a lower triangle, held in shared memory, and a subwarp's solve or
// product with it. The library turns an upper triangle into a lower one by reversing its indices.
//
// A lane holds ROWS neighbouring rows of each right-hand side. In step s, lane s finishes its rows
// and hands them to the lanes below. Solving substitutes, so it is backward stable.
//
// Parameters: ELEMENT; SOLVE, else multiply; ROWS; SHAPED, set if the triangle is banded or packed.
#pragma once
#include "division.hpp"
#include "lanes.hpp"
#include "view.hpp"

namespace rs {

typedef TypeOf<ELEMENT> T;
// A warp of 64 is two subwarps: a block as tall as such a warp would not always fit in shared
// memory.
constexpr int SUBWARP = 32, BLOCK = SUBWARP * ROWS;

DEVICE T entry_of(const View& t, const T* start, i64 i, i64 j) {
    return conj_if(t.conj, start[SHAPED ? t.packed_offset(i, j) : t.dense_offset(i, j)]);
}

struct Diagonal {
    // Column by column, each as ROWS lines of one entry per lane, so that a warp reads whole lines.
    static constexpr int PITCH = BLOCK + 1, BYTES = BLOCK * PITCH * sizeof(T);

    T* entries;
    int order, reach, lane = thread_index() % SUBWARP, leader = thread_index() % WARP - lane;
    bool unit, divides = false;
    // The lane's own little triangle. A solve uses the reciprocals of its diagonal, unless one is
    // out of range: then it `divides`.
    T own[ROWS][ROWS] = {};
    Reciprocal<T> reciprocals[ROWS] = {};

    // The block that starts at row and column `first`. All threads make it, and then meet at a
    // barrier.
    DEVICE Diagonal(void* memory, const View& t, const T* start, i64 first)
        : entries((T*)memory), order(least<i64>(t.rows - first, BLOCK)),
          reach(least<i64>(-t.lowest, BLOCK)), unit(t.rest == UNIT_DIAGONAL) {
        constexpr int IN_FLIGHT = least(BLOCK * BLOCK / THREADS, 16);
        bool along_rows = t.runs_along_rows();
        int padded = (order + ROWS - 1) / ROWS * ROWS;
        NO_UNROLL for (u32 base = thread_index(); base < (u32)padded * BLOCK;
                       base += IN_FLIGHT * THREADS) {
            T values[IN_FLIGHT];
            auto each = [&](auto visit) {
                UNROLL for (int u = 0; u < IN_FLIGHT; u++) {
                    int fast = (base + u * THREADS) % BLOCK, slow = (base + u * THREADS) / BLOCK;
                    visit(values[u], along_rows ? slow : fast, along_rows ? fast : slow);
                }
            };
            each([&](T& value, int i, int j) {
                bool stored = i < order && i - j >= unit && i - j <= reach;
                value = stored ? entry_of(t, start, first + i, first + j)
                               : from_components<T>(i == j, 0);
            });
            each([&](T value, int i, int j) {
                entries[j * PITCH + i % ROWS * SUBWARP + i / ROWS] = value;
            });
        }
    }

    // Each warp that will use the block calls this once, after the barrier.
    DEVICE void prepare() {
        u32 out_of_range = 0;
        UNROLL for (int r = 0; r < ROWS; r++) {
            UNROLL for (int q = 0; q <= r; q++) own[r][q] = own_entry(r, q);
            if (!SOLVE) continue;
            reciprocals[r] = Reciprocal<T>::of(own[r][r]);
            out_of_range |= !Reciprocal<T>::suits(own[r][r]);
        }
        if (SOLVE)
            UNROLL for (int apart = 1; apart < SUBWARP; apart *= 2)
                out_of_range |= word_of_lane(out_of_range, lane ^ apart);
        divides = SOLVE && word_of_lane(out_of_range, 0);
    }

    template <int SIDES> DEVICE void apply(T (&b)[SIDES][ROWS]) const {
        if (!SOLVE) multiply(b);
        else if (divides) solve<true>(b);
        else solve<false>(b);
    }

private:
    DEVICE T at(int r, int col) const { return entries[col * PITCH + r * SUBWARP + lane]; }
    DEVICE T own_entry(int r, int q) const {
        return lane * ROWS < order ? at(r, lane * ROWS + q) : from_components<T>(1, 0);
    }
    DEVICE bool within_band(int apart) const { return !SHAPED || apart <= reach; }

    // This lane's rows of the columns that belong to lane `step`, and that lane's x.
    template <int SIDES> struct Terms {
        T columns[ROWS][ROWS], factors[ROWS][SIDES];
    };

    template <int SIDES> DEVICE Terms<SIDES> fetch(int step, const T (&x)[SIDES][ROWS]) const {
        Terms<SIDES> terms;
        UNROLL for (int q = 0; q < ROWS; q++) {
            UNROLL for (int r = 0; r < ROWS; r++) terms.columns[q][r] = at(r, step * ROWS + q);
            UNROLL for (int c = 0; c < SIDES; c++)
                terms.factors[q][c] = value_of_lane(x[c][q], leader + step);
        }
        return terms;
    }

    // The lanes below lane `step` add their products, or in a solve subtract them.
    template <int SIDES>
    DEVICE void spread(int step, const Terms<SIDES>& terms, T (&sums)[SIDES][ROWS]) const {
        if (lane > step)
            UNROLL for (int q = 0; q < ROWS; q++)
                UNROLL for (int c = 0; c < SIDES; c++)
                    UNROLL for (int r = 0; r < ROWS; r++)
                        if (T entry = terms.columns[q][r];
                            within_band((lane - step) * ROWS + r - q))
                            sums[c][r] =
                                fused(SOLVE ? -entry : entry, terms.factors[q][c], sums[c][r]);
    }

    // The lane's rows of x, if all lanes above it have been taken off b.
    template <bool DIVIDE, int SIDES>
    DEVICE void finish(const T (&b)[SIDES][ROWS], T (&x)[SIDES][ROWS]) const {
        UNROLL for (int c = 0; c < SIDES; c++)
            UNROLL for (int r = 0; r < ROWS; r++) {
                T rest = b[c][r];
                UNROLL for (int q = 0; q < r; q++)
                    if (within_band(r - q)) rest = fused(-own[r][q], x[c][q], rest);
                x[c][r] = DIVIDE                  ? quotient(rest, own_entry(r, r))
                          : IS_COMPLEX<T> && unit ? rest
                                                  : reciprocals[r].times(rest);
            }
    }

    template <bool DIVIDE, int SIDES> DEVICE void solve(T (&b)[SIDES][ROWS]) const {
        // Every lane finishes in every step, which costs no more than one lane doing so. A lane's b
        // stops changing at its own step, so the last round gives each lane its true x.
        T x[SIDES][ROWS];
        if constexpr (SIDES == 1) {
            // The steps are one dependent chain, so each ends with the next one's fetch, and the
            // branch overlaps the shuffles. Unrolled, each `spread` would get a branch of its own.
            finish<DIVIDE>(b, x);
            Terms<SIDES> terms = fetch(0, x);
            NO_UNROLL for (int step = 0; (step + 1) * ROWS < order; step++) {
                spread(step, terms, b);
                finish<DIVIDE>(b, x);
                terms = fetch(step + 1, x);
            }
        } else {
            NO_UNROLL for (int step = 0;; step++) {
                finish<DIVIDE>(b, x);
                if ((step + 1) * ROWS >= order) break;
                spread(step, fetch(step, x), b);
            }
        }
        UNROLL for (int c = 0; c < SIDES; c++)
            UNROLL for (int r = 0; r < ROWS; r++) b[c][r] = x[c][r];
    }

    template <int SIDES> DEVICE void multiply(T (&b)[SIDES][ROWS]) const {
        T sums[SIDES][ROWS] = {};
        NO_UNROLL for (int step = 0; (step + 1) * ROWS < order; step++)
            spread(step, fetch(step, b), sums);
        UNROLL for (int c = 0; c < SIDES; c++)
            UNROLL for (int r = ROWS - 1; r >= 0; r--) {
                UNROLL for (int q = 0; q < r; q++)
                    if (within_band(r - q)) sums[c][r] = fused(own[r][q], b[c][q], sums[c][r]);
                b[c][r] = sums[c][r] + scaled(own[r][r], b[c][r]);
            }
    }
};

}  // namespace rs
