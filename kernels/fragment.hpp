// A fragment: the part of a panel that one lane reads from shared memory and multiplies in a step.
//
// Parameters: K_STEP, the k that a lane holds in one step, in runs of K_RUN.
#pragma once
#include "unit.hpp"

namespace rs {

// A lane's COUNT rows of a panel, for one step. LANES lanes have different rows.
template <class L, int LANES, int COUNT> struct PlainFragment {
    typedef typename L::In In;
    // Rows go to a lane in runs as long as one access brings.
    static constexpr int RUN = L::ALONG_K ? 1 : least<int>(lowest_bit(COUNT), 16 / sizeof(In));
    static constexpr int DEEP_RUN = L::ALONG_K ? K_RUN : 1;
    In at[COUNT][K_STEP];

    // Where the lane's row `r` is among the warp's rows.
    static DEVICE int row(int lane, int r) {
        return r / RUN * (LANES * RUN) + lane * RUN + r % RUN;
    }

    // Where its row `r` and its k `e` of a step are, from its first row and first k in the panel.
    static DEVICE int place(int step, int r, int e) {
        return L::at(row(0, r), (step * K_STEP + e / K_RUN * K_RUN) * Unit::K_LANES + e % K_RUN);
    }

    DEVICE void read(const unsigned char* origin, int step) {
        UNROLL for (int e = 0; e < K_STEP; e += DEEP_RUN)
            UNROLL for (int r = 0; r < COUNT; r += RUN) {
                auto run = load<Pack<In, RUN * DEEP_RUN>>(origin + place(step, r, e));
                UNROLL for (int i = 0; i < RUN * DEEP_RUN; i++)
                    at[r + i % RUN][e + i % DEEP_RUN] = run.at[i];
            }
    }

    // Row `r` from the real k `first` on, as the instruction takes it. A complex k counts as two
    // real ones: this `component` of the entry, and then the other.
    DEVICE Unit::Line line(int r, int first, int component) const {
        // B's FP8 may have another format than the Operand, and keeps it.
        typedef Either<FP8_OPERANDS, In, Operand> To;
        Pack<To, Unit::DEPTH> line;
        UNROLL for (int e = 0; e < Unit::DEPTH; e++) {
            In value = at[r][(first + e) % K_STEP];
            int other = (first + e) / K_STEP;
            line.at[e] = convert<To>(component ^ other ? imag(value) : real(value));
        }
        if constexpr (sizeof(Operand) < 4) return bit_cast<Unit::Line>(line);
        else return line;
    }
};

// The same for short numbers that the instruction takes as they are. They stay in words: compilers
// would give each a register of its own, and pack them again for every instruction.
template <class L, int LANES, int COUNT> struct PackedFragment {
    typedef PlainFragment<L, LANES, COUNT> Plain;
    static constexpr int IN_WORD = 4 / sizeof(typename L::In);
    // A word holds neighbours in k if the panel does, and else neighbouring rows.
    static constexpr int ROWS = L::ALONG_K ? 1 : IN_WORD, DEPTH = IN_WORD / ROWS;
    u32 words[COUNT / ROWS][K_STEP / DEPTH];

    static DEVICE int row(int lane, int r) { return Plain::row(lane, r); }

    DEVICE void read(const unsigned char* origin, int step) {
        constexpr int DOWN = Plain::RUN / ROWS, DEEP = Plain::DEEP_RUN / DEPTH;
        UNROLL for (int e = 0; e < K_STEP / DEPTH; e += DEEP)
            UNROLL for (int r = 0; r < COUNT / ROWS; r += DOWN) {
                auto run =
                    load<Pack<u32, DOWN * DEEP>>(origin + Plain::place(step, r * ROWS, e * DEPTH));
                UNROLL for (int i = 0; i < DOWN * DEEP; i++)
                    words[r + i % DOWN][e + i % DEEP] = run.at[i];
            }
    }

    DEVICE Unit::Line line(int r, int first, int) const {
        Unit::Line line;
        UNROLL for (int e = 0; e < Unit::DEPTH / IN_WORD; e++) {
            int k = first + e * IN_WORD;
            if constexpr (L::ALONG_K) line.at[e] = words[r][k / DEPTH];
            else
                line.at[e] = pick_bytes(two_rows(r, k), two_rows(r, k + IN_WORD / 2),
                                        r % 2 ? 0x7632 : 0x5410);
        }
        return line;
    }

private:
    // Half a word, from `k` on, of row `r` and of its neighbour: the even one's first.
    DEVICE u32 two_rows(int r, int k) const {
        const u32* own = words[r / ROWS];
        if constexpr (IN_WORD == 2) return own[k];
        else return pick_bytes(own[k], own[k + 1], r % 4 < 2 ? 0x5140 : 0x7362);
    }
};

template <class L, int LANES, int COUNT>
using Fragment = Either<(sizeof(Operand) < 4 && sizeof(Operand) == sizeof(typename L::In) &&
                         (L::ALONG_K || COUNT * sizeof(Operand) % 4 == 0)),
                        PackedFragment<L, LANES, COUNT>, PlainFragment<L, LANES, COUNT>>;

}  // namespace rs
