// One step of a factorization, as `src/panel.rs` defines them, on a panel of any height. A team
// takes a member, or a run of the columns of its B.
//
// Parameters, beside those of the headers: STEP.
#include "elements.hpp"
#include "unblocked.hpp"

namespace rs {

enum Step { STEP_LU, STEP_QR, STEP_REFLECT, STEP_SWAP, STEP_FIND_ZERO };

struct Args {
    View a, b, tau;
    Integers pivots, info;
    // The teams that have work, and how many share a member.
    u64 blocks, teams, runs;
    // The columns of B in a run, and the elements of shared memory for each team.
    u32 run_cols, room;
    u32 team_log, backward;
};

struct Task {
    const Args& args;
    Team team;
    // A team that has no work repeats the last one's reads, and writes nothing.
    bool has_work;
    u64 member;
    i64 left;

    DEVICE bool leads() const { return has_work && team.thread == 0; }

    DEVICE Sheet whole(const View& view) const {
        return {view.member<T>(member), (Index)view.rows,     (Index)view.cols,
                (Index)view.row_step,   (Index)view.col_step, view.conj != 0};
    }

    // Calls `visit(staged, global)` for each entry, in the order of the view's memory.
    template <class Visit> DEVICE void each_entry(const Sheet& sheet, Visit visit) const {
        bool by_rows = args.a.row_step != 1;
        Index down = by_rows ? sheet.cols : sheet.rows, along = by_rows ? sheet.rows : sheet.cols;
        T* start = args.a.member<T>(member);
        team.each(Index(), down, Index(), along, [&](Index p, Index q) {
            Index i = by_rows ? q : p, j = by_rows ? p : q;
            visit(sheet(i, j), start[args.a.dense_offset(i, j)]);
        });
    }

    // A, in the team's shared memory if it is STAGED.
    DEVICE Sheet fetch() const {
        if constexpr (!STAGED) return whole(args.a);
        T* room = (T*)(shared_bytes + POSTED_BYTES) + team.number * args.room;
        Sheet a{room, (Index)args.a.rows, (Index)args.a.cols, 1, (Index)args.a.rows | 1, false};
        each_entry(a, [](T& own, T& entry) { copy_to_shared(&own, &entry); });
        finish_copies();
        if (args.a.conj) each_entry(a, [](T& own, T&) { own = conj_if(true, own); });
        barrier();
        return a;
    }

    DEVICE void put_back(const Sheet& a) const {
        if (STAGED && has_work) each_entry(a, [](T& own, T& entry) { store_element(&entry, own); });
    }

    DEVICE void report(i64 failed) const {
        if (leads()) args.info.report(member, failed);
    }

    // The team's run of B, where it lies.
    DEVICE Sheet own_columns() const {
        Sheet b = whole(args.b);
        b.start += left * b.col_step;
        b.cols = has_work ? least<i64>(args.b.cols - left, args.run_cols) : 0;
        return b;
    }

    // Where the rows are contiguous, a thread takes a column.
    DEVICE void swap_by_columns(const Sheet& b, Index count) const {
        team.each(Index(), b.cols, [&](Index col) {
            NO_UNROLL for (Index step = 0; step < count; step++) {
                Index i = args.backward ? count - 1 - step : step,
                      other = args.pivots.partner(member, i, b.rows);
                T kept = b(i, col);
                b(i, col) = b(other, col), b(other, col) = kept;
            }
        });
    }

    // A thread takes a row. If there are too many, the swaps are made in groups, and the threads
    // take the two rows of each.
    DEVICE void swap_by_rows(const Sheet& b, Index count) const {
        constexpr int AT_ONCE = 64 / sizeof(T);
        bool takes_all = b.rows <= team.size;
        Index group = takes_all ? count : team.size / 2;
        NO_UNROLL for (Index done = 0; done < count; done += group) {
            Index swaps = least(count - done, group),
                  begin = args.backward ? count - done - swaps : done;
            Index row = takes_all ? team.thread : begin + team.thread % swaps;
            if (!takes_all && team.thread >= swaps) row = args.pivots.partner(member, row, b.rows);
            Index from =
                args.pivots.source(member, row, b.rows, begin, begin + swaps, args.backward);
            Index end = from == row ? 0 : b.cols;
            NO_UNROLL for (Index first = 0; first < (Index)args.run_cols; first += AT_ONCE) {
                T values[AT_ONCE];
                UNROLL for (int u = 0; u < AT_ONCE; u++)
                    values[u] = load_element(&b(from, first + u), first + u < end);
                team.meet();
                UNROLL for (int u = 0; u < AT_ONCE; u++)
                    if (first + u < end) store_element(&b(row, first + u), values[u]);
            }
            barrier();
        }
    }

    DEVICE void find_zero(const Sheet& x) const {
        u64 first = ~0ull;
        team.each(Index(), x.rows, [&](Index i) {
            if (is_zero(x(i, 0))) first = least<u64>(first, i);
        });
        report(team.all(first, [](u64 a, u64 b) { return least(a, b); }) + 1);
    }
};

// It is a template so that only the step that STEP names is compiled.
template <Step KIND = STEP> DEVICE void run(const Args& args, u64 block) {
    Team team{(int)args.team_log};
    u64 number = block * (THREADS >> args.team_log) + team.number,
        member = least(number, args.teams - 1);
    i64 left = take_digit(member, args.runs) * args.run_cols;
    Task task{args, team, number < args.teams, member, left};
    if constexpr (KIND == STEP_LU) {
        Sheet a = task.fetch();
        task.report(factor_lu(team, a, args.pivots.are_given(), [&](Index j, Index row) {
            if (task.leads()) args.pivots.set(member, j, args.pivots.first + row + 1);
        }));
        task.put_back(a);
    } else if constexpr (KIND == STEP_QR) {
        Sheet a = task.fetch();
        factor_qr(team, a, [&](Index j, T tau) {
            if (task.leads()) args.tau.member<T>(member)[j] = tau;
        });
        task.put_back(a);
    } else if constexpr (KIND == STEP_REFLECT) {
        Sheet v = task.whole(args.a), c = task.own_columns();
        NO_UNROLL for (Index step = 0; step < v.cols; step++) {
            Index j = args.backward ? v.cols - 1 - step : step;
            reflect(team, v, j, args.tau.element(args.tau.member<T>(member), j), c, 0,
                    args.run_cols);
        }
    } else if constexpr (KIND == STEP_SWAP) {
        Sheet b = task.own_columns();
        if (b.row_step == 1) task.swap_by_rows(b, args.pivots.list.rows);
        else task.swap_by_columns(b, args.pivots.list.rows);
    } else {
        static_assert(KIND == STEP_FIND_ZERO, "unknown STEP");
        task.find_zero(task.whole(args.a));
    }
}

}  // namespace rs

KERNEL(1)
