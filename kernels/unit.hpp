// The instruction families that multiply, behind one description.
//
// A warp multiplies a few rows of A by a few columns of B over a few k. Each lane holds A_ROWS rows
// and one column, each DEPTH deep. Which ones is told by its `a_lane`, `b_lane` and `k_lane`, out
// of A_LANES, B_LANES and K_LANES. The main loop is free to say which real row, column and k those
// stand for. The lane's result `e` belongs to row `out_row(e)` of `out_a_lane` and to `out_b_lane`.
//
// Parameters: UNIT, the family; OPERAND, the real type that its instruction takes, which holds the
// factors' components exactly; K_STEP, the k that a lane holds in one step. An OPERAND of FP8 is
// A's format: the instruction takes both factors as they are, and INPUT_B is B's.
#pragma once
#include "numbers.hpp"

#define UNIT_FMA 1
#define UNIT_MMA 2
#define UNIT_MFMA 3
#define UNIT_WMMA 4
#define UNIT_DOT 5

namespace rs {

typedef TypeOf<OPERAND> Operand;
// The type of the instruction's accumulators.
typedef AccumulatorOf<OPERAND> Register;
// So many operands that are neighbours in k. Short ones are packed into words.
template <int DEPTH>
using LineOf = Either<sizeof(Operand) >= 4, Pack<Operand, DEPTH>,
                      Pack<u32, (DEPTH * sizeof(Operand) + 3) / 4>>;

#define FP8_OPERANDS (OPERAND == TYPE_E4M3 || OPERAND == TYPE_E5M2)
// Picks one of four by the formats of A and B.
#if OPERAND == TYPE_E4M3 && INPUT_B == TYPE_E4M3
#define BY_FORMATS(e4m3_e4m3, e4m3_e5m2, e5m2_e4m3, e5m2_e5m2) e4m3_e4m3
#elif OPERAND == TYPE_E4M3
#define BY_FORMATS(e4m3_e4m3, e4m3_e5m2, e5m2_e4m3, e5m2_e5m2) e4m3_e5m2
#elif INPUT_B == TYPE_E4M3
#define BY_FORMATS(e4m3_e4m3, e4m3_e5m2, e5m2_e4m3, e5m2_e5m2) e5m2_e4m3
#else
#define BY_FORMATS(e4m3_e4m3, e4m3_e5m2, e5m2_e4m3, e5m2_e5m2) e5m2_e5m2
#endif

// CDNA 3 reads FP8 in the FNUZ formats. Factors pass through `halved_to_fnuz` on their way into
// shared memory, so the sums come out a quarter of their size.
#if FP8_OPERANDS && (defined(__gfx940__) || defined(__gfx941__) || defined(__gfx942__))
constexpr bool FNUZ = true;
static_assert(OPERAND == TYPE_E4M3 && INPUT_B == TYPE_E4M3, "FNUZ has no code for E5M2's Inf");
#else
constexpr bool FNUZ = false;
#endif

#if UNIT == UNIT_FMA || UNIT == UNIT_DOT

// Each lane multiplies on its own: one pair of numbers, or with AMD's dot products a word of them.
struct Unit {
    static constexpr int A_LANES = 8, B_LANES = WARP / 8, K_LANES = 1, A_ROWS = 1,
                         DEPTH = most<int>(4 / sizeof(Operand), 1), OUTS = 1;
    typedef LineOf<DEPTH> Line;

    static DEVICE int a_lane(int lane) { return lane / 2 % 8; }
    static DEVICE int b_lane(int lane) { return lane / 16 * 2 + lane % 2; }
    static DEVICE int k_lane(int) { return 0; }
    static DEVICE int out_row(int) { return 0; }
    static DEVICE int out_a_lane(int lane, int) { return a_lane(lane); }
    static DEVICE int out_b_lane(int lane, int) { return b_lane(lane); }

    static DEVICE void multiply(Register* d, const Line (&a)[1], const Line& b) {
#if UNIT == UNIT_FMA
        d[0] = fused(a[0].at[0], b.at[0], d[0]);
#elif OPERAND == TYPE_F16
        typedef _Float16 Pair __attribute__((vector_size(4)));
        d[0] = __builtin_amdgcn_fdot2(bit_cast<Pair>(a[0]), bit_cast<Pair>(b), d[0], false);
#elif OPERAND == TYPE_I8
        d[0] = __builtin_amdgcn_sdot4(a[0].at[0], b.at[0], d[0], false);
#else
#error "there is no dot product for this OPERAND"
#endif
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
