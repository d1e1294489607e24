// Work on each element alone: z = f(x, y), and for a swap or a rotation also x = g(x, y).
//
// Parameters: OP; ELEMENT; WIDE, set if 16-byte accesses suit all operands; RUNS, a thread's
// accesses at most.
#include "division.hpp"
#include "elements.hpp"
#include "sweep.hpp"

namespace rs {

// The values of OP.
enum Op {
    OP_COPY,
    OP_SWAP,
    OP_SCALE,
    OP_SCALE_REAL,
    OP_COMBINE,
    OP_ROTATE,
    OP_ROTATE_REAL,
    OP_TRANSFORM,
    OP_MULTIPLY,
    OP_INVERT,
    OP_FILL
};

typedef TypeOf<ELEMENT> Stored;
typedef AccumulatorOf<ELEMENT> T;
typedef Access<Stored, WIDE> Run;
constexpr int RUN = sizeof(Run) / sizeof(Stored);
constexpr bool WRITES_X =
    OP == OP_SWAP || OP == OP_ROTATE || OP == OP_ROTATE_REAL || OP == OP_TRANSFORM;

struct Args {
    View x, y, z;
    // The coefficients, or a transform's five parameters; those are in `parameters` if it has a
    // base.
    Coef k[5];
    View parameters;
    Sweep sweep;
    u64 blocks;
    // An output has step 0, so that each element's work must follow the one before, in one thread.
    // Overlapping vectors need that too, but in a batch of pointers only the kernel sees them.
    u32 in_order;
    u32 runs;
};

struct Work {
    T k[4] = {};
    bool reads_x = OP != OP_FILL, reads_y = WRITES_X || OP == OP_MULTIPLY, idle = false;

    DEVICE Work(const Args& args, u64 member) {
        if constexpr (OP == OP_TRANSFORM) {
            auto h = [&](int at) {
                return args.parameters.base ? args.parameters.member<T>(member)[at]
                                            : args.k[at].get<T>();
            };
            // The flag says which entries are implied, and those are not read.
            auto flag = real(h(0));
            T one = from_components<T>(1, 0);
            idle = flag == -2;
            if (idle) return;
            k[0] = flag == 0 ? one : h(1), k[3] = flag == 0 ? one : h(4);
            k[1] = flag <= 0 ? h(3) : one, k[2] = flag <= 0 ? h(2) : -one;
        } else {
            k[0] = args.k[0].get<T>(), k[1] = args.k[1].get<T>();
        }
        if constexpr (OP == OP_COMBINE) reads_x = !is_zero(k[0]), reads_y = !is_zero(k[1]);
    }

    // Gives z, and may change x.
    DEVICE Stored operator()(const Args& args, Stored& stored_x, Stored stored_y) const {
        if constexpr (OP == OP_COPY) return conj_if(args.x.conj, stored_x);
        Stored old_x = stored_x;
        if constexpr (OP == OP_SWAP) return stored_x = stored_y, old_x;
        T x = conj_if(args.x.conj, convert<T>(stored_x)),
          y = conj_if(args.y.conj, convert<T>(stored_y)), z = k[0];
        if constexpr (OP == OP_SCALE) z = scaled(k[0], x);
        if constexpr (OP == OP_SCALE_REAL) z = times_real(x, real(k[0]));
        if constexpr (OP == OP_MULTIPLY) z = x * y;
        if constexpr (OP == OP_INVERT) z = quotient(from_components<T>(1, 0), x);
        if constexpr (OP == OP_COMBINE) {
            T p = scaled(k[0], x), q = scaled(k[1], y);
            z = reads_x && reads_y ? p + q : reads_x ? p : reads_y ? q : T();
        }
        if constexpr (OP == OP_ROTATE || OP == OP_ROTATE_REAL) {
            auto sine = [&](bool conj, T value) {
                return OP == OP_ROTATE ? conj_if(conj, k[1]) * value
                                       : times_real(value, real(k[1]));
            };
            stored_x = convert<Stored>(times_real(x, real(k[0])) + sine(false, y));
            z = times_real(y, real(k[0])) - sine(true, x);
        }
        if constexpr (OP == OP_TRANSFORM)
            stored_x = convert<Stored>(k[0] * x + k[1] * y), z = k[2] * x + k[3] * y;
        return convert<Stored>(z);
    }
};

// Whether an element of the vector x may share a byte with another element's place in z.
DEVICE bool overlap(const Args& args, const Stored* x, const Stored* z) {
    constexpr i64 SIZE = sizeof(Stored);
    i64 apart = (i64)z - (i64)x, x_step = args.x.row_step * SIZE, z_step = args.z.row_step * SIZE;
    i64 x_span = (args.z.rows - 1) * x_step, z_span = (args.z.rows - 1) * z_step;
    if (apart + least(z_span, 0ll) >= most(x_span, 0ll) + SIZE ||
        apart + most(z_span, 0ll) + SIZE <= least(x_span, 0ll))
        return false;
    if (x_step != z_step || x_step == 0) return true;
    // Two rows of one matrix interleave.
    i64 within_step = magnitude(apart % x_step);
    return apart != 0 && least(within_step, magnitude(x_step) - within_step) < SIZE;
}

DEVICE void run(const Args& args, u64 block) {
    Spot spot(args.sweep, block);
    if (!spot.inside) return;
    Work work(args, spot.member);
    if (work.idle) return;
    // An operand that is not read may have no array of pointers to look in.
    Stored* z = spot.column<Stored>(args.z);
    Stored* x = work.reads_x ? spot.column<Stored>(args.x) : z;
    Stored* y = work.reads_y ? spot.column<Stored>(args.y) : z;
    // A thread's accesses are `gap` rows apart from row `first` on.
    auto walk = [&](auto run, auto& xs, auto& ys, i64 first, int gap, auto each) {
        auto along = [&](Stored* start, const View& view) {
            i64 step = RUN > 1 ? 1 : view.row_step, apart = gap * step;
            return [=](int u) { return as_global(start + first * step + u * apart); };
        };
        auto in_x = along(x, args.x), in_y = along(y, args.y), in_z = along(z, args.z);
        if (work.reads_x) each([&](int u) { xs[u] = load<decltype(run)>(in_x(u)); });
        if (work.reads_y) each([&](int u) { ys[u] = load<decltype(run)>(in_y(u)); });
        each([&](int u) {
            UNROLL for (u32 e = 0; e < sizeof(run) / sizeof(Stored); e++)
                ys[u].at[e] = work(args, xs[u].at[e], ys[u].at[e]);
            // The order is the reference's, which shows if x is z.
            if (OP == OP_TRANSFORM) store(in_x(u), xs[u]);
            store(in_z(u), ys[u]);
            if (WRITES_X && OP != OP_TRANSFORM) store(in_x(u), xs[u]);
        });
    };

    if (args.in_order || (work.reads_x && args.z.cols == 1 && overlap(args, x, z))) {
        Access<Stored, false> xs[1] = {}, ys[1] = {};
        if (spot.chunk == 0 && spot.lane == 0)
            NO_UNROLL for (i64 i = 0; i < args.z.rows; i++)
                walk(xs[0], xs, ys, i, 0, [](auto visit) { visit(0); });
        return;
    }
    auto in_parallel = [&](auto run) {
        decltype(run) xs[RUNS] = {}, ys[RUNS] = {};
        i64 first = spot.row(0, args.runs, RUN);
        int gap = spot.lanes * RUN, left = least<i64>(args.z.rows - first, args.runs * gap);
        walk(run, xs, ys, first, gap, [&](auto visit) {
            UNROLL for (int u = 0; u < RUNS; u++)
                if (u * gap < left) visit(u);
        });
    };
    if constexpr (WIDE) in_parallel(Run());
    else with_access<Stored>((u64)x | (u64)y | (u64)z, in_parallel);
}

}  // namespace rs

KERNEL(1)
