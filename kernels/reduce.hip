// Reduces each vector of a batch to a number. When several blocks share a vector they leave
// their states in the workspace, and a second launch joins those in a fixed order.
//
// Parameters: OP; ELEMENT; WIDE, set if 16-byte accesses suit the vectors; RUNS, a thread's
// accesses in flight.
#include "lanes.hpp"
#include "sweep.hpp"

#define OP_DOT 1
#define OP_NORM 2
#define OP_ABS_SUM 3
#define OP_LARGEST 4
#define OP_SMALLEST 5
#define OP_WIDE_DOT 6
#define DOTS (OP == OP_DOT || OP == OP_WIDE_DOT)

namespace rs {

typedef TypeOf<ELEMENT> Stored;
typedef Either<OP == OP_WIDE_DOT, double, AccumulatorOf<ELEMENT>> T;
typedef RealOf<T> R;
typedef Access<Stored, WIDE> Run;
constexpr int RUN = sizeof(Run) / sizeof(Stored);

// Each State starts as the result for no elements, takes in elements and other states, and stores
// its result as element `at` of an array whose elements have `bytes` bytes.
#if DOTS || OP == OP_ABS_SUM

struct State {
#if DOTS
    typedef Either<OP == OP_WIDE_DOT, double, Stored> Result;
    T sum = {};
    DEVICE void take(T x, T y, i64) { sum = fused(x, y, sum); }
#else
    typedef RealOf<Stored> Result;
    R sum = {};
    DEVICE void take(T x, T, i64) { sum += magnitude(real(x)) + magnitude(imag(x)); }
#endif
    DEVICE void join(const State& other) { sum = sum + other.sum; }
    DEVICE void store(void* results, u64 at, u32) const {
        ((Result*)results)[at] = convert<Result>(sum);
    }
};

#elif OP == OP_NORM

// Squares are summed in double precision, whose range holds any narrower type's. Doubles themselves
// go to three sums, for small, middling and large values, each scaled to stay in range (Blue,
// 1978).
struct State {
    static constexpr double SMALL = 0x1p-511, LARGE = 0x1p486, UP = 0x1p537, DOWN = 0x1p-538;
    static constexpr int SUMS = sizeof(R) == 8 ? 3 : 1, OF_SMALL = 1 % SUMS, OF_LARGE = 2 % SUMS;
    double sums[SUMS] = {};

    DEVICE void take_component(double x) {
        if (SUMS > 1 && magnitude(x) > LARGE) sums[OF_LARGE] += (x * DOWN) * (x * DOWN);
        else if (SUMS > 1 && magnitude(x) < SMALL) sums[OF_SMALL] += (x * UP) * (x * UP);
        else sums[0] = fused(x, x, sums[0]);
    }
    DEVICE void take(T x, T, i64) {
        take_component(real(x));
        if (IS_COMPLEX<T>) take_component(imag(x));
    }
    DEVICE void join(const State& other) {
        UNROLL for (int e = 0; e < SUMS; e++) sums[e] += other.sums[e];
    }

    DEVICE double norm() const {
        if (SUMS > 1 && sums[OF_LARGE] > 0)
            return square_root(sums[OF_LARGE] + sums[0] * DOWN * DOWN) / DOWN;
        double middling = square_root(sums[0]),
               small = SUMS > 1 ? square_root(sums[OF_SMALL]) / UP : 0;
        if (small == 0 || middling != middling) return middling;
        double larger = most(middling, small), ratio = least(middling, small) / larger;
        return larger * square_root(1 + ratio * ratio);
    }
    DEVICE void store(void* results, u64 at, u32) const {
        ((RealOf<Stored>*)results)[at] = convert<RealOf<Stored>>((R)norm());
    }
};

#elif OP == OP_LARGEST || OP == OP_SMALLEST

// The first index, counted from 1, with the highest key. A NaN wins only as the first element.
struct State {
    R key = 0;
    i64 index = 0;

    // A thread takes its elements in order.
    DEVICE void take(T x, T, i64 i) {
        R size = magnitude(real(x)) + magnitude(imag(x)), infinity = bit_cast<float>(0x7f800000u);
        R own = OP == OP_LARGEST ? size : -size;
        if (index == 0) *this = {size == size ? own : i == 0 ? infinity : -infinity, i + 1};
        else if (own > key) *this = {own, i + 1};
    }
    DEVICE void join(const State& other) {
        if (other.index && (!index || other.key > key || (other.key == key && other.index < index)))
            *this = other;
    }
    DEVICE void store(void* results, u64 at, u32 bytes) const {
        if (bytes == 4) ((int*)results)[at] = index;
        else ((i64*)results)[at] = index;
    }
};

#else
#error "unknown OP"
#endif

static_assert(sizeof(State) <= 24, "the library allows this much workspace for a state");

struct Args {
    View x, y;
    Sweep sweep;
    u64 blocks;
    // Set in the first of two launches, and then in the second, with the states of each member.
    State* leave;
    const State* left;
    u64 left_count;
    struct {
        void* at;
        // If not null, the host is waiting for the one result, and for this word to become
        // `signal`.
        u64* done;
        u64 signal;
    } results;
    u32 result_bytes;
};

DEVICE State of_elements(const Args& args, const Spot& spot) {
    State state;
    const Stored* x = args.x.member<Stored>(spot.member);
    const Stored* y = DOTS ? args.y.member<Stored>(spot.member) : x;
    i64 n = args.x.rows, round = args.sweep.chunks * RUNS * spot.lanes * RUN;
    NO_UNROLL for (i64 first = 0; first + spot.row(0, RUNS, RUN) < n; first += round) {
        Run xs[RUNS] = {}, ys[RUNS] = {};
        UNROLL for (int u = 0; u < RUNS; u++)
            if (i64 i = first + spot.row(u, RUNS, RUN); i < n) {
                xs[u] = load<Run>(x + (RUN > 1 ? i : i * args.x.row_step));
                if (DOTS) ys[u] = load<Run>(y + (RUN > 1 ? i : i * args.y.row_step));
            }
        UNROLL for (int u = 0; u < RUNS; u++)
            if (i64 i = first + spot.row(u, RUNS, RUN); i < n)
                UNROLL for (int e = 0; e < RUN; e++)
                    state.take(conj_if(args.x.conj, convert<T>(xs[u].at[e])),
                               conj_if(args.y.conj, convert<T>(ys[u].at[e])), i + e);
    }
    return state;
}

DEVICE void run(const Args& args, u64 block) {
    Spot spot(args.sweep, block);
    State state[1];
    if (spot.inside && args.left)
        for (u64 at = spot.lane; at < args.left_count; at += spot.lanes)
            state[0].join(args.left[spot.member * args.left_count + at]);
    else if (spot.inside && args.x.rows > 0) state[0] = of_elements(args, spot);

    fold_across(state, 1, spot.lanes, [](State one, State other) { return one.join(other), one; });
    if (!spot.inside || spot.lane != 0) return;
    if (args.leave) {
        args.leave[spot.member * args.sweep.chunks + spot.chunk] = state[0];
        return;
    }
    state[0].store(args.results.at, spot.member, args.result_bytes);
    if (args.results.done) {
        release_to_host();
        *(volatile u64*)args.results.done = args.results.signal;
    }
}

}  // namespace rs

KERNEL(1)
