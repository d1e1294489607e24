// A block's threads in equal teams, each with a small problem of its own. All teams take the same
// steps, so they share the block's barriers.
#pragma once
#include "lanes.hpp"

namespace rs {

// The shared memory that `all` uses, at the block's start.
constexpr int POSTED_BYTES = THREADS / WARP * 16;

// Of the power of two that is the least from `number` on, which is below 2²⁴.
DEVICE int log_of(int number) {
    return (bit_cast<u32>((float)(2 * most(number, 1) - 1)) >> 23) - 127;
}

struct Team {
    int size_log, size = 1 << size_log, thread = thread_index() & (size - 1),
                  number = thread_index() >> size_log;

    // A barrier for the team. Every thread of the block calls it.
    DEVICE void meet() const {
        if (size <= WARP) warp_barrier();
        else barrier();
    }

    // Joins the values of `count` neighbouring lanes, in all of them.
    template <class T, class Join> static DEVICE T across(int count, T value, Join join) {
        NO_UNROLL for (int apart = 1; apart < count; apart *= 2)
            value = join(value, value_of_lane(value, (thread_index() % WARP) ^ apart));
        return value;
    }

    // The same for the team. Every thread of the block calls it.
    template <class T, class Join> DEVICE T all(T value, Join join) const {
        static_assert(sizeof(T) * (THREADS / WARP) <= POSTED_BYTES, "the values fit");
        value = across(least(size, WARP), value, join);
        if (size <= WARP) return value;
        T* posted = (T*)shared_bytes + number * (size / WARP);
        barrier();
        if (thread % WARP == 0) posted[thread / WARP] = value;
        barrier();
        value = posted[0];
        NO_UNROLL for (int warp = 1; warp < size / WARP; warp++) value = join(value, posted[warp]);
        return value;
    }

    // How many of its threads go down a column of so many rows, as a power of two.
    DEVICE int down_log(i64 rows, int most_threads = THREADS) const {
        return log_of(least<i64>(rows, least(size, most_threads)));
    }

    // Shares the entries of a rectangle out.
    template <class Index, class Visit>
    DEVICE void each(Index top, Index rows, Index left, Index cols, Visit visit) const {
        int log = down_log(rows - top);
        NO_UNROLL for (Index j = left + (thread >> log); j < cols; j += size >> log)
            NO_UNROLL for (Index i = top + (thread & ((1 << log) - 1)); i < rows; i += 1 << log)
                visit(i, j);
    }

    template <class Index, class Visit>
    DEVICE void each(Index first, Index end, Visit visit) const {
        NO_UNROLL for (Index at = first + thread; at < end; at += size) visit(at);
    }

    // Shares out a rectangle with so many lines, neighbours to neighbouring threads. It calls
    // `visit(line, first, step)` with the thread's share of a line. The step is a power of two.
    template <class Visit> DEVICE void each_line(int lines, Visit visit) const {
        int log = down_log(lines);
        NO_UNROLL for (int line = thread & ((1 << log) - 1); line < lines; line += 1 << log)
            visit(line, thread >> log, size >> log);
    }
};

// A loop whose step is a power of two. It is counted, so that unrolling it takes no division.
template <class Index, class Visit>
DEVICE void for_steps(Index first, Index end, int step, Visit visit) {
    Index count = (end - first + step - 1) >> log_of(step);
    UNROLL_BY_4 for (; count > 0; count--, first += step) visit(first);
}

}  // namespace rs
