// y = alpha A x + beta y, with a few neighbouring threads for each row. The rows run on through a
// batch, several matrices to a warp. It is for small matrices and for bands, and takes a symmetric
// matrix in one launch.
//
// Parameters: ELEMENT and OUTPUT, the types; SHAPED, set if A is anything but a general matrix in
// full storage.
#include "elements.hpp"
#include "epilogue.hpp"
#include "lanes.hpp"
#include "sweep.hpp"

namespace rs {

typedef TypeOf<ELEMENT> In;
typedef AccumulatorOf<ELEMENT> T;

struct Args {
    View a, x;
    Epilogue epilogue;
    // Its columns are the rows of A.
    Sweep sweep;
    u64 blocks;
};

constexpr int IN_FLIGHT = sizeof(In) > 8 || SHAPED ? 4 : 8;

// A row or a column of a matrix. In packed storage its step grows with each entry.
struct Line {
    const In* start;
    i64 step;
    int growth;

    DEVICE i64 offset(i64 at) const {
        return at * step + (SHAPED ? growth * at * (at - 1) / 2 : 0);
    }
};

// Adds a lane's share of the products of two lines, from `begin` to `end`. Neighbouring rows give a
// lane the same columns, so that they share sectors.
DEVICE T add_products(T sum, const Spot& spot, Line line, Line x, bool conj_x, i64 begin, i64 end) {
    i64 at = begin + ((spot.lane - begin) & (spot.lanes - 1));
    const In *entry = line.start + line.offset(at), *from_x = x.start + at * x.step;
    i64 gap = line.offset(at + spot.lanes) - line.offset(at), x_gap = spot.lanes * x.step;
    int gap_growth = SHAPED ? line.growth * spot.lanes * spot.lanes : 0;
    with_access<In>((u64)entry | (u64)from_x, [&](auto one) {
        typedef decltype(one) One;
        NO_UNROLL for (; at < end; at += IN_FLIGHT * spot.lanes) {
            int left = least<i64>(end - at, IN_FLIGHT * THREADS);
            One entries[IN_FLIGHT], xs[IN_FLIGHT];
            UNROLL for (int u = 0; u < IN_FLIGHT; u++) {
                entries[u] = load_element((One*)entry, u * spot.lanes < left);
                xs[u] = load_element((One*)from_x, u * spot.lanes < left);
                entry += gap, gap += gap_growth, from_x += x_gap;
            }
            UNROLL for (int u = 0; u < IN_FLIGHT; u++)
                sum = fused(convert<T>(entries[u].at[0]), conj_if(conj_x, convert<T>(xs[u].at[0])),
                            sum);
        }
    });
    return sum;
}

// A lane's terms of row `i`. The sum is conjugated if A is, so x comes conjugated too.
DEVICE T sum_of_lane(const Args& args, const Spot& spot, i64 i) {
    const View& a = args.a;
    const In* matrix = a.member<In>(spot.member);
    Line down{matrix, a.row_step, a.row_growth}, along{matrix, a.col_step, a.col_growth},
        x{args.x.member<In>(spot.member), args.x.row_step, 0};
    Line row{matrix + down.offset(i), along.step, along.growth};
    bool conj_x = args.x.conj != a.conj;
    if constexpr (!SHAPED) {
        return add_products(T(), spot, row, x, conj_x, 0, a.cols);
    } else {
        // With anything but zeros for the rest, A is a triangle, and its diagonal is taken apart.
        bool apart = a.rest != ABSENT, hermitian = a.rest == HERMITIAN;
        bool has_diagonal = apart && spot.lane == 0;
        T own_x = convert<T>(load_element(x.start + i * x.step, has_diagonal)),
          diagonal = convert<T>(
              load_element(row.start + row.offset(i), has_diagonal && a.rest != UNIT_DIAGONAL));
        i64 lowest = a.lowest + (apart && a.lowest == 0),
            highest = a.highest - (apart && a.lowest != 0);
        T sum = add_products(T(), spot, row, x, conj_x, most(i + lowest, 0ll),
                             least(i + highest + 1, a.cols));
        if (hermitian || a.rest == SYMMETRIC) {
            Line column{matrix + along.offset(i), down.step, down.growth};
            T mirrored = add_products(T(), spot, column, x, conj_x != hermitian,
                                      most(i - highest, 0ll), least(i - lowest + 1, a.cols));
            sum = sum + conj_if(hermitian, mirrored);
        }
        if (hermitian) diagonal = from_components<T>(real(diagonal), 0);
        own_x = conj_if(conj_x, own_x);
        return a.rest == UNIT_DIAGONAL ? sum + own_x : fused(diagonal, own_x, sum);
    }
}

DEVICE void run(const Args& args, u64 block) {
    Spot spot(args.sweep, block);
    T sum[1] = {};
    if (spot.inside && !is_zero(args.epilogue.alpha.get<T>()))
        sum[0] = sum_of_lane(args, spot, spot.col);
    sum_across(sum, 1, spot.lanes);
    if (spot.inside && spot.lane == 0)
        Writer<T, TypeOf<OUTPUT>>(args.epilogue, spot.member, 0).put(spot.col, 0, sum[0]);
}

}  // namespace rs

KERNEL(SHAPED && rs::IS_COMPLEX<rs::T> ? 2 : 3)
