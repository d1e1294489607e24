// B = alpha T⁻¹ B or B = alpha T B in place, for a small triangle, or for the two of a
// factorization in turn. A team takes a member, or a run of the columns of its B, into shared
// memory. There each column has a thread, or a few that share its sums.
//
// Parameters: ELEMENT; SOLVE, else multiply; SHAPED, set if the triangle is banded or packed.
#include "pivots.hpp"
#include "team.hpp"

namespace rs {

typedef TypeOf<ELEMENT> T;

// What B starts as, and what is kept of it.
enum Role : int { RIGHT_HAND_SIDES, INVERSE, INVERSE_BELOW_DIAGONAL };

struct Args {
    // Both are lower triangles. The second is an upper one with its indices reversed, if it has
    // rows.
    View first, second, b;
    Coef alpha;
    // `info` takes the first zero on the second triangle's diagonal.
    Integers pivots, info;
    // The teams that have work, and how many share a member.
    u64 blocks, teams, runs;
    // The columns of B in a run, and the bytes of shared memory for each team.
    u32 run_cols, room;
    // A team has 2^team_log threads, and a column 2^share_log.
    u32 team_log, share_log;
    // The rows are swapped back after the triangles, not ahead of them.
    u32 swaps_last;
    Role role;
};

// A triangle lies in strips of this many rows. A thread keeps the sums of one in registers.
constexpr int STRIP = 4;
typedef Pack<T, STRIP> Strip;

// Where a strip's columns start. Each has a spare one, against bank conflicts.
DEVICE int start_of_strip(int strip) { return strip * (2 * strip + 3); }

struct Task {
    const Args& args;
    Team team;
    u64 member;
    i64 left;
    // A team that has no work has no columns.
    int cols, order = args.b.rows, pitch = order | 1;
    Strip* strips = (Strip*)(shared_bytes + POSTED_BYTES + team.number * args.room);
    Reciprocal<T>* reciprocals =
        (Reciprocal<T>*)(strips + start_of_strip((order + STRIP - 1) / STRIP));
    T* columns = (T*)(reciprocals + order);

    // Calls `visit(i, j, row of B, entry of B)` for the run's entries in the order of their memory,
    // and `keep(i, j, value)` with what it gives.
    template <class Visit, class Keep>
    DEVICE void each_of_b(bool swaps, Visit visit, Keep keep) const {
        const View& b = args.b;
        if (cols == 0) return;
        T* start = b.member<T>(member) + left * b.col_step;
        bool by_rows = !swaps && cols > 1 && magnitude(b.row_step) != 1;
        team.each_line(by_rows ? cols : order, [&](int p, int first, int step) {
            int row = swaps ? args.pivots.source(member, p, order, 0, order, false) : p;
            T* line = start + row * (by_rows ? b.col_step : b.row_step);
            i64 apart = by_rows ? b.row_step : b.col_step;
            in_flight(
                first, by_rows ? order : cols, step,
                [&](int q) {
                    return visit(by_rows ? q : p, by_rows ? p : q, by_rows ? q : row,
                                 line[q * apart]);
                },
                [&](int q, T value) { keep(by_rows ? q : p, by_rows ? p : q, value); });
        });
    }

    DEVICE void fetch_b(T alpha) const {
        auto read = [&](int, int j, int row, T& entry) {
            return args.role == RIGHT_HAND_SIDES ? entry : from_components<T>(row == left + j, 0);
        };
        each_of_b(args.pivots.are_given() && !args.swaps_last, read,
                  [&](int i, int j, T value) { columns[j * pitch + i] = scaled(alpha, value); });
    }

    DEVICE void put_back(bool zeros) const {
        auto write = [&](int i, int j, int, T& entry) {
            if (args.role != INVERSE_BELOW_DIAGONAL || i > j)
                store_element(&entry, zeros ? T() : columns[j * pitch + i]);
            return T();
        };
        each_of_b(args.pivots.are_given() && args.swaps_last, write, [](int, int, T) {});
    }

    // Gives the last row whose diagonal entry this thread found to be zero, counted from 1.
    DEVICE int fetch_triangle(const View& t) const {
        if (cols == 0) return 0;
        const T* start = t.member<T>(member);
        auto place = [&](int i, int j) {
            return start + (SHAPED ? t.packed_offset(i, j) : t.dense_offset(i, j));
        };
        bool by_rows = t.runs_along_rows(), unit = t.rest == UNIT_DIAGONAL;
        int reach = least<i64>(-t.lowest, order), zero = 0;
        team.each_line(order, [&](int p, int first, int step) {
            // The other index takes only the values at which the triangle stores something.
            int begin = by_rows ? p + unit : most(p - reach, 0),
                end = by_rows ? least(p + reach + 1, order) : p + 1 - unit;
            in_flight(
                first + ((begin - first + step - 1) & -step), end, step,
                [&](int q) { return *place(by_rows ? q : p, by_rows ? p : q); },
                [&](int q, T value) {
                    u32 i = by_rows ? q : p, j = by_rows ? p : q;
                    strips[start_of_strip(i / STRIP) + j].at[i % STRIP] = conj_if(t.conj, value);
                });
        });
        if (SOLVE && !unit)
            team.each(0, order, [&](int i) {
                T entry = conj_if(t.conj, *place(i, i));
                reciprocals[i] = Reciprocal<T>::of(entry);
                if (is_zero(entry)) zero = i + 1;
            });
        return zero;
    }

    // Finishes the rows from `top` of a column whose row i is `x[i * step]`. `sums` are their
    // products with the rows above.
    DEVICE void finish_strip(const View& t, int top, const Strip& sums, T* x, int step) const {
        const Strip* corner = strips + start_of_strip(top / STRIP) + top;
        bool unit = t.rest == UNIT_DIAGONAL;
        T own[STRIP];
        Strip block[STRIP];
        UNROLL for (int r = 0; r < STRIP; r++)
            own[r] = top + r < order ? x[(top + r) * step] : T(), block[r] = corner[r];
        UNROLL for (int r = 0; r < STRIP; r++) {
            if (top + r >= order) break;
            T sum = sums.at[r], diagonal = block[r].at[r];
            UNROLL for (int q = 0; q < r; q++)
                if (!SHAPED || q - r >= t.lowest) sum = fused(block[q].at[r], own[q], sum);
            if (SOLVE) {
                sum = own[r] - sum;
                own[r] = sum = unit                             ? sum
                               : Reciprocal<T>::suits(diagonal) ? reciprocals[top + r].times(sum)
                                                                : quotient(sum, diagonal);
            } else {
                sum = sum + (unit ? own[r] : scaled(diagonal, own[r]));
            }
            x[(top + r) * step] = sum;
        }
    }

    // A solve goes down the strips, and a product up, so that the rows above are the ones needed.
    DEVICE void apply(const View& t, bool reversed) const {
        int sharing = 1 << args.share_log, share = team.thread & (sharing - 1),
            col = team.thread >> args.share_log;
        if (team.size > WARP && word_of_lane(col, 0) >= (u32)cols) return;
        int step = reversed ? -1 : 1, count = (order + STRIP - 1) / STRIP,
            reach = least<i64>(-t.lowest, order);
        T* x = columns + col * pitch + (reversed ? order - 1 : 0);
        NO_UNROLL for (int turn = 0; turn < count; turn++) {
            int top = (SOLVE ? turn : count - 1 - turn) * STRIP, end = col < cols ? top : 0;
            const Strip* strip = strips + start_of_strip(top / STRIP);
            Strip sums = {};
            UNROLL_BY_4 for (int j = (SHAPED ? most(top - reach, 0) : 0) + share; j < end;
                             j += sharing) {
                Strip entries = strip[j];
                T factor = load<Pack<T, 1>>(x + j * step).at[0];
                UNROLL for (int r = 0; r < STRIP; r++)
                    if (!SHAPED || top + r - j <= reach)
                        sums.at[r] = fused(entries.at[r], factor, sums.at[r]);
            }
            sums = Team::across(top > 0 ? sharing : 1, sums, [](Strip one, Strip other) {
                UNROLL for (int r = 0; r < STRIP; r++) one.at[r] = one.at[r] + other.at[r];
                return one;
            });
            if (col < cols && share == 0) finish_strip(t, top, sums, x, step);
            if (sharing > 1) warp_barrier();
        }
    }
};

DEVICE void run(const Args& args, u64 block) {
    Team team{(int)args.team_log};
    u64 member = block * (THREADS >> team.size_log) + team.number;
    bool has_work = member < args.teams;
    i64 left = take_digit(member, args.runs) * args.run_cols;
    int cols = has_work ? least<i64>(args.b.cols - left, args.run_cols) : 0;
    Task task{args, team, member, left, cols};
    T alpha = args.alpha.get<T>();
    if (!is_zero(alpha)) {
        task.fetch_b(alpha);
        int zero = 0;
        NO_UNROLL for (int turn = 0; turn < (args.second.rows ? 2 : 1); turn++) {
            const View& t = turn ? args.second : args.first;
            zero = task.fetch_triangle(t);
            team.meet();
            task.apply(t, turn);
            team.meet();
        }
        if (args.info.are_given()) {
            zero = team.all(zero, [](int a, int b) { return most(a, b); });
            if (has_work && team.thread == 0)
                args.info.report(member, zero ? task.order + 1 - zero : 0);
        }
    }
    task.put_back(is_zero(alpha));
}

}  // namespace rs

KERNEL(sizeof(rs::T) > 8 ? 4 : 6)
