// B = alpha T⁻¹ B or B = alpha T B in place, for a small triangle, or for the two of a
// factorization in turn. A team takes a member, or a run of the columns of its B, into shared
// memory. Then the block gives each of its teams' columns one thread.
//
// Parameters: ELEMENT; SOLVE, else multiply; SHAPED, set if the triangle is banded or packed.
#include "elements.hpp"
#include "pivots.hpp"
#include "team.hpp"

namespace rs {

typedef TypeOf<ELEMENT> T;

// What B starts as, and what is kept of it.
enum Role : int { RIGHT_HAND_SIDES, INVERSE, INVERSE_BELOW_DIAGONAL };

struct Args {
    // Both are lower triangles. The second, if it has rows, is an upper one with reversed indices.
    View first, second, b;
    Coef alpha;
    // `info` takes the first zero on the second triangle's diagonal.
    Integers pivots, info;
    // The teams that have work, and how many share a member.
    u64 blocks, teams, runs;
    // The columns of B in a run, and the bytes of shared memory for each team.
    u32 run_cols, room;
    // A team has 2^team_log threads, and at most 2^cols_log columns.
    u32 team_log, cols_log;
    // The rows are swapped back after the triangles, not ahead of them.
    u32 swaps_last;
    Role role;
};

// A triangle lies in strips of this many rows. A thread keeps the sums of one in registers.
constexpr int STRIP = 4;
typedef Pack<T, STRIP> Strip;
typedef Pack<T, 1> One;

// Where a strip's columns start. Each has a spare one, against bank conflicts.
DEVICE int start_of_strip(int strip) { return strip * (2 * strip + 3); }

// A team's shared memory.
struct Room {
    int order, pitch = order | 1, strip_count = (order + STRIP - 1) / STRIP;
    Strip* strips;
    Reciprocal<T>* reciprocals = (Reciprocal<T>*)(strips + start_of_strip(strip_count));
    T* columns = (T*)(reciprocals + order);

    DEVICE Room(const Args& args, int team)
        : order(args.b.rows), strips((Strip*)(shared_bytes + POSTED_BYTES + team * args.room)) {}
};

// A team's part: it brings the operands in, and B back. One that has no work has no columns.
struct Transfer {
    const Args& args;
    Team team;
    Room room;
    u64 member;
    i64 left;
    int cols;

    // Calls `visit(staged, global, i, j)` for the run's entries, with i as it is in global memory.
    template <class Visit> DEVICE void each_of_b(bool swaps, Visit visit) const {
        const View& b = args.b;
        if (cols == 0) return;
        T* start = b.member<T>(member) + left * b.col_step;
        bool by_rows = !swaps && cols > 1 && magnitude(b.row_step) != 1;
        team.each_line(by_rows ? cols : room.order, [&](int line, int first, int step) {
            int own =
                swaps ? args.pivots.source(member, line, room.order, 0, room.order, false) : line;
            int staged_gap = by_rows ? 1 : room.pitch;
            i64 gap = by_rows ? b.row_step : b.col_step;
            T *staged = room.columns + line * (by_rows ? room.pitch : 1) + first * staged_gap,
              *global = start + own * (by_rows ? b.col_step : b.row_step) + first * gap;
            for_steps(first, by_rows ? room.order : cols, step, [&](int at) {
                visit(staged, as_global(global), by_rows ? at : own, by_rows ? own : at);
                staged += step * staged_gap, global += step * gap;
            });
        });
    }

    DEVICE void fetch_b() const {
        bool swaps = args.pivots.are_given() && !args.swaps_last;
        if (args.role == RIGHT_HAND_SIDES)
            each_of_b(swaps,
                      [](T* staged, T* global, int, int) { copy_to_shared(staged, global); });
        else
            each_of_b(swaps, [](T* staged, T*, int i, int j) {
                store(staged, One{{from_components<T>(i == j, 0)}});
            });
    }

    DEVICE void put_back(bool zeros) const {
        bool whole = args.role != INVERSE_BELOW_DIAGONAL;
        each_of_b(args.pivots.are_given() && args.swaps_last,
                  [&](T* staged, T* global, int i, int j) {
                      T value = load<One>(staged).at[0];
                      if (whole || i > j) store_element(global, zeros ? T() : value);
                  });
    }

    // Gives the last row whose diagonal entry this thread found to be zero, counted from 1.
    DEVICE int fetch_triangle(const View& t) const {
        if (cols == 0) return 0;
        const T* start = t.member<T>(member);
        auto place = [&](int i, int j) {
            return start + (SHAPED ? t.packed_offset(i, j) : t.dense_offset(i, j));
        };
        bool unit = t.rest == UNIT_DIAGONAL;
        int zero = 0;
        team.each_line(room.order, [&](int i, int share, int step) {
            int first = share + (SHAPED ? most<i64>(i + t.lowest, 0) : 0);
            T* staged = room.strips[start_of_strip((u32)i / STRIP) + first].at + (u32)i % STRIP;
            const T* global = place(i, first);
            for_steps(first, i + 1 - unit, step, [&](int j) {
                copy_to_shared(staged, SHAPED ? place(i, j) : global);
                staged += step * STRIP, global += step * t.col_step;
            });
            if (!SOLVE || unit || share != 0) return;
            T entry = conj_if(t.conj, load_element(place(i, i)));
            room.reciprocals[i] = Reciprocal<T>::of(entry);
            if (is_zero(entry)) zero = i + 1;
        });
        return zero;
    }
};

// A thread's part: one column, whose row i is `x[i * step]`.
struct Column {
    Room room;
    T* x;
    int step, reach;
    bool unit, conj;
    T alpha;

    DEVICE T row(int i) const { return load<One>(x + i * step).at[0]; }

    // The products of the strip from `top` with the rows above it.
    DEVICE Strip sums_above(const Strip* strip, int top) const {
        Strip sums = {};
        NO_UNROLL for (int left = SHAPED ? most(top - reach, 0) & -STRIP : 0; left < top;
                       left += STRIP)
            UNROLL for (int q = 0; q < STRIP; q++) {
                Strip entries = strip[left + q];
                // Conjugating x and then the sum conjugates the entries.
                T factor = conj_if(conj, row(left + q));
                UNROLL for (int r = 0; r < STRIP; r++)
                    if (!SHAPED || top + r - left - q <= reach)
                        sums.at[r] = fused(entries.at[r], factor, sums.at[r]);
            }
        return sums;
    }

    DEVICE void finish_strip(int top) const {
        const Strip* strip = room.strips + start_of_strip(top / STRIP);
        Strip sums = sums_above(strip, top), corner[STRIP];
        T own[STRIP];
        UNROLL for (int r = 0; r < STRIP; r++)
            own[r] = row(least(top + r, room.order - 1)), corner[r] = strip[top + r];
        UNROLL for (int r = 0; r < STRIP; r++) {
            if (top + r >= room.order) break;
            T sum = conj_if(conj, sums.at[r]), diagonal = conj_if(conj, corner[r].at[r]);
            UNROLL for (int q = 0; q < r; q++)
                if (!SHAPED || r - q <= reach)
                    sum = fused(conj_if(conj, corner[q].at[r]), own[q], sum);
            if constexpr (SOLVE) {
                sum = scaled(alpha, own[r]) - sum;
                own[r] = sum = unit ? sum
                               : Reciprocal<T>::suits(diagonal)
                                   ? room.reciprocals[top + r].times(sum)
                                   : quotient(sum, diagonal);
            } else {
                sum = scaled(alpha, sum + (unit ? own[r] : scaled(diagonal, own[r])));
            }
            store(x + (top + r) * step, One{{sum}});
        }
    }
};

// A solve goes down the strips, and a product up, so that the rows above are the ones needed.
DEVICE void apply(const Args& args, u64 block, const View& t, bool reversed, T alpha) {
    // Few columns fill few warps. Blocks give them to different ones, and so to different
    // schedulers.
    int thread = (thread_index() + ((u32)block * 0x9e3779b1 >> 30) * WARP) % THREADS;
    int team = thread >> args.cols_log, col = thread - (team << args.cols_log),
        teams = THREADS >> args.team_log;
    u64 number = block * teams + team;
    if (team >= teams || number >= args.teams || col >= (int)args.run_cols) return;
    if ((i64)(take_digit(number, args.runs) * args.run_cols) + col >= args.b.cols) return;
    Room room(args, team);
    Column column{room,
                  room.columns + col * room.pitch + (reversed ? room.order - 1 : 0),
                  reversed ? -1 : 1,
                  (int)least<i64>(-t.lowest, room.order),
                  t.rest == UNIT_DIAGONAL,
                  t.conj != 0,
                  alpha};
    NO_UNROLL for (int turn = 0; turn < room.strip_count; turn++)
        column.finish_strip((SOLVE ? turn : room.strip_count - 1 - turn) * STRIP);
}

DEVICE void run(const Args& args, u64 block) {
    Team team{(int)args.team_log};
    u64 member = block * (THREADS >> team.size_log) + team.number;
    bool has_work = member < args.teams;
    i64 left = take_digit(member, args.runs) * args.run_cols;
    int cols = has_work ? least<i64>(args.b.cols - left, args.run_cols) : 0;
    Transfer transfer{args, team, Room(args, team.number), member, left, cols};
    // With two triangles it is one.
    T alpha = args.alpha.get<T>();
    if (!is_zero(alpha)) {
        transfer.fetch_b();
        int zero = 0;
        NO_UNROLL for (int turn = 0; turn < (args.second.rows ? 2 : 1); turn++) {
            const View& t = turn ? args.second : args.first;
            zero = transfer.fetch_triangle(t);
            finish_copies(), barrier();
            apply(args, block, t, turn, alpha);
            barrier();
        }
        if (args.info.are_given()) {
            zero = team.all(zero, [](int a, int b) { return most(a, b); });
            if (has_work && team.thread == 0)
                args.info.report(member, zero ? args.b.rows + 1 - zero : 0);
        }
    }
    transfer.put_back(is_zero(alpha));
}

}  // namespace rs

KERNEL(sizeof(rs::T) > 8 ? 4 : sizeof(rs::T) > 4 ? 6 : 8)
