// LU or Cholesky of a narrow panel in registers, with a thread for each row. The threads pass each
// other one row or column in a step, through shared memory.
//
// Parameters: ELEMENT; CHOLESKY, else LU; COLS, the most columns. A team has COLS threads, or
// else whole warps.
#include "elements.hpp"
#include "pivots.hpp"
#include "team.hpp"

namespace rs {

typedef TypeOf<ELEMENT> T;
typedef RealOf<T> R;
typedef Access<T, true> Run;
constexpr int RUN = sizeof(Run) / sizeof(T);

struct Args {
    View a;
    Integers pivots, info;
    u64 blocks, members;
    u32 team_log;
};

// What a team, or one warp of it, posts in a step. Steps take turns between two of these, so that
// each needs only one barrier.
struct Post {
    Run line[COLS / RUN];
    // Of a row that may be the pivot's.
    Format<R>::Bits rank;
    int place;

    DEVICE T& operator[](int at) { return line[at / RUN].at[at % RUN]; }
};
constexpr int POSTS = THREADS / (COLS < WARP ? COLS : WARP);
static_assert(2 * POSTS * sizeof(Post) <= SHARED_BYTES, "the posts fit");

struct Row {
    Team team;
    int cols;
    bool exists;
    // Where the row stands after the swaps so far. It moves only when it is written back.
    int place = team.thread;
    T at[COLS] = {};

    // Calls `visit` with the first column of each run from column `j` on, up to a few past the
    // last.
    template <class Visit> DEVICE void each_run(int j, Visit visit) const {
        constexpr int GROUP = least(COLS, 8);
        UNROLL for (int group = 0; group < COLS; group += GROUP)
            if (group + GROUP > j && (group <= j || group < cols))
                UNROLL for (int c = group; c < group + GROUP; c += RUN)
                    if (c + RUN > j) visit(c);
    }

    // The first of the team's posts for step `j`.
    DEVICE Post* posts(int j) const {
        return (Post*)shared_bytes + j % 2 * POSTS + team.number * most((u32)team.size / WARP, 1u);
    }

    // Takes `times` the posted line off the columns after `j`.
    DEVICE void eliminate(int j, T times, const Post& post) {
        each_run(j + 1, [&](int first) {
            Run run = post.line[first / RUN];
            UNROLL for (int e = 0; e < RUN; e++)
                if (first + e > j)
                    at[first + e] = fused(-times, conj_if(CHOLESKY, run.at[e]), at[first + e]);
        });
    }

    // Whether this lane has the first place with the highest rank, among the team's in its warp.
    DEVICE bool wins(Format<R>::Bits rank, int place) const {
        bool is_ahead = true;
        auto compare = [&](u32 word) {
            word = is_ahead ? word : 0;
            u32 highest = COLS >= WARP || team.size >= WARP
                              ? largest_across<WARP>(word)
                              : largest_across<least(COLS, WARP)>(word);
            is_ahead = is_ahead && word == highest;
        };
        if (sizeof(R) == 8) compare((u64)rank >> 32);
        compare(rank), compare(~place);
        return is_ahead;
    }

    // Gives the pivot, and sets `from` to the place that its row had.
    DEVICE T lu_step(int j, bool pivots, int& from) {
        bool competes = exists & (place >= j) & (pivots | (place == j));
        Format<R>::Bits rank = pivot_rank(at[j]) + 1;
        if (!competes) rank = 0;
        Post *all = posts(j), *best = all;
        if (wins(rank, place)) {
            Post& own = all[(u32)team.thread / WARP];
            own.rank = rank, own.place = place;
            each_run(j, [&](int first) {
                Run run;
                UNROLL for (int e = 0; e < RUN; e++) run.at[e] = at[first + e];
                own.line[first / RUN] = run;
            });
        }
        team.meet();
        if (team.size > WARP) {
            // Each warp finds the best post, with a lane for each.
            int warp = team.thread % WARP & (team.size / WARP - 1);
            best += largest_across<WARP>(wins(all[warp].rank, all[warp].place) ? warp : 0);
        }
        T pivot = (*best)[j];
        from = best->place, place = place == from ? j : place == j ? from : place;
        if (exists && place > j) {
            if (!is_zero(pivot)) at[j] = quotient(at[j], pivot);
            eliminate(j, at[j], *best);
        }
        return pivot;
    }

    // Gives the pivot.
    DEVICE R cholesky_step(int j) {
        R pivot = value_of_lane(real(at[j]), thread_index() % WARP - place + j);
        R root = square_root(pivot);
        if (place == j) at[j] = from_components<T>(root, 0);
        else if (exists && place > j)
            at[j] = from_components<T>(real(at[j]) / root, IS_COMPLEX<T> ? imag(at[j]) / root : 0);
        (*posts(j))[place] = at[j];
        warp_barrier();
        eliminate(j, at[j], *posts(j));
        return pivot;
    }
};

DEVICE void run(const Args& args, u64 block) {
    const View& a = args.a;
    Team team{(int)args.team_log};
    u64 member = block * (THREADS >> team.size_log) + team.number;
    Row row{team, (int)a.cols, member < args.members && team.thread < a.rows};
    int end = !row.exists ? 0 : CHOLESKY ? team.thread + 1 : row.cols;
    T* start = a.member<T>(least(member, args.members - 1));
    auto each = [&](auto visit) {
        T* entry = start + row.place * a.row_step;
        UNROLL for (int c = 0; c < COLS; c++, entry += a.col_step) visit(row.at[c], entry, c < end);
    };
    each([](T& value, T* entry, bool inside) { value = load_element(entry, inside); });

    int steps = least(a.rows, a.cols), failed = 0, own_pivot = 0;
    UNROLL for (int j = 0; j < COLS; j++) {
        if (j >= steps) SKIP_THE_REST;
        int from = 0;
        bool fails = CHOLESKY ? !(row.cholesky_step(j) > 0)
                              : is_zero(row.lu_step(j, args.pivots.are_given(), from));
        if (fails && !failed) failed = j + 1;
        if (team.thread == j) own_pivot = from;
    }

    if (!row.exists) return;
    each([](T value, T* entry, bool inside) {
        if (inside) store_element(entry, value);
    });
    if (args.pivots.are_given() && team.thread < steps)
        args.pivots.set(member, team.thread, args.pivots.first + own_pivot + 1);
    if (team.thread == 0) args.info.report(member, failed);
}

}  // namespace rs

KERNEL(COLS * sizeof(rs::T) > 256 ? 1 : 2)
