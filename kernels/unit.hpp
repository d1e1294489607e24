// The instruction families that multiply, behind one description.
//
// A warp multiplies a few rows of A by a few columns of B over a few k. Each lane holds A_ROWS rows
// and one column, each DEPTH deep. Which ones is told by its `a_lane`, `b_lane` and `k_lane`, out
// of A_LANES, B_LANES and K_LANES. The main loop is free to say which real row, column and k those
// stand for. The lane's result `e` belongs to row `out_row(e)` of `out_a_lane` and to `out_b_lane`.
//
// Parameters: UNIT, the family; OPERAND, the real type that its instruction takes, which holds the
// factors' components exactly; K_STEP, the k that a lane holds in one step.
#pragma once
#include "numbers.hpp"

#define UNIT_FMA 1
#define UNIT_MMA 2
#define UNIT_MFMA 3
#define UNIT_WMMA 4

namespace rs {

typedef TypeOf<OPERAND> Operand;
// The type of the instruction's accumulators.
typedef AccumulatorOf<OPERAND> Register;

#if UNIT == UNIT_FMA

struct Unit {
    static constexpr int A_LANES = 8, B_LANES = WARP / 8, K_LANES = 1, A_ROWS = 1, DEPTH = 1,
                         OUTS = 1;
    typedef Pack<Operand, DEPTH> Line;

    static DEVICE int a_lane(int lane) { return lane / 2 % 8; }
    static DEVICE int b_lane(int lane) { return lane / 16 * 2 + lane % 2; }
    static DEVICE int k_lane(int) { return 0; }
    static DEVICE int out_row(int) { return 0; }
    static DEVICE int out_a_lane(int lane, int) { return a_lane(lane); }
    static DEVICE int out_b_lane(int lane, int) { return b_lane(lane); }

    static DEVICE void multiply(Register* d, const Line (&a)[1], const Line& b) {
        d[0] = fused(a[0].at[0], b.at[0], d[0]);
    }
};

#elif UNIT == UNIT_MMA
#include "unit_nvidia.hpp"
#elif UNIT == UNIT_MFMA || UNIT == UNIT_WMMA
#include "unit_amd.hpp"
#else
#error "unknown UNIT"
#endif

}  // namespace rs
