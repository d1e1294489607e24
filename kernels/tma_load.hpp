// How a producer has TMA bring a factor's panels into the pipeline.
//
// TMA takes several times as long to fill a line that is out of bounds with zeros as to fetch one.
// So a box at the factor's edge has its own, shorter tensor map. What is left in the stage from
// earlier reaches only entries past D's edge, or steps of k that are skipped.
#pragma once
#include "pipeline.hpp"

namespace rs {

struct Factor {
    TensorMap whole, edge;
    // Zero if all members of the batch share it.
    u32 batched;
    // Set if no panel is read twice. Then L2 need not keep it, and so many panels are prefetched
    // while the kernel ahead ends.
    u32 read_once, prefetched;
};

// A panel's k, and the k of one `wgmma`.
constexpr int DEPTH = LINE_BYTES / sizeof(TypeOf<OPERAND_A>), STEP_DEPTH = DEPTH / STEPS;

// The panels of ROWS rows of a factor, of which each of SHARERS blocks fetches some lines for all.
template <int ROWS, int ORDER, int SHARERS> struct Panels {
    static constexpr bool ALONG_K = ORDER == ORDER_BY_ROWS;
    static constexpr int BOXES = (ROWS + WGMMA_M - 1) / WGMMA_M,
                         BYTES = ALONG_K ? ROWS * LINE_BYTES : BOXES * BOX_BYTES;

    const Factor& factor;
    // `rows` are those that the factor has, which may be none.
    int top, rows, member, sharer;

    // For the panel whose steps take this `depth`.
    DEVICE int bytes(int depth) const {
        return (ALONG_K ? rows : (rows + WGMMA_M - 1) / WGMMA_M * depth) * LINE_BYTES;
    }

    // Calls `visit(map, offset, corner)` for each of this block's boxes.
    template <class Visit> DEVICE void each_box(int k, int depth, Visit visit) const {
        if constexpr (ALONG_K) {
            int first = sharer * (ROWS / SHARERS);
            if (first < rows)
                visit(first + ROWS / SHARERS <= rows ? factor.whole : factor.edge,
                      first * LINE_BYTES, Corner{k, top + first, member});
        } else {
            int first = sharer * (depth / SHARERS);
            UNROLL for (int box = 0; box < BOXES; box++)
                if (box * WGMMA_M < rows)
                    visit(depth == DEPTH ? factor.whole : factor.edge,
                          box * BOX_BYTES + first * LINE_BYTES,
                          Corner{top + box * WGMMA_M, k + first, member});
        }
    }
};

}  // namespace rs
