// B = alpha T⁻¹ B or B = alpha T B in place, for a triangle that is one diagonal block.
//
// Parameters, beside those of diagonal.hpp: COLS, the columns of B that a subwarp takes at a time.
#include "diagonal.hpp"

namespace rs {

struct Args {
    View t, b;
    Coef alpha;
    u64 blocks, blocks_per_member;
};

static_assert(Diagonal::BYTES <= SHARED_BYTES, "the block fits");

DEVICE void run(const Args& args, u64 block) {
    const View& b = args.b;
    // The loops go by a warp's first column, so that its subwarps stay together.
    int top = thread_index() % SUBWARP * ROWS, ours = thread_index() % WARP / SUBWARP * COLS;
    int in_block = word_of_lane(thread_index() / SUBWARP, 0);
    i64 first = (take_digit(block, args.blocks_per_member) * (THREADS / SUBWARP) + in_block) * COLS;
    i64 stride = args.blocks_per_member * (THREADS / SUBWARP) * COLS;
    T alpha = args.alpha.get<T>(), values[COLS][ROWS] = {};
    T* start = b.member<T>(block);
    auto each = [&](i64 left, auto visit) {
        UNROLL for (int c = 0; c < COLS; c++)
            UNROLL for (int r = 0; r < ROWS; r++)
                if (top + r < b.rows && left + ours + c < b.cols)
                    visit(values[c][r], start[b.dense_offset(top + r, left + ours + c)]);
    };
    if (is_zero(alpha)) {
        for (i64 left = first; left < b.cols; left += stride)
            each(left, [](T&, T& entry) { entry = T(); });
        return;
    }

    auto fetch = [&](i64 left) { each(left, [&](T& value, T& entry) { value = entry; }); };
    fetch(first);
    Diagonal diagonal(shared_bytes, args.t, args.t.member<T>(block), 0);
    barrier();
    diagonal.prepare();
    NO_UNROLL for (i64 left = first; left < b.cols; left += stride) {
        UNROLL for (auto& column : values)
            UNROLL for (T& value : column) value = scaled(alpha, value);
        diagonal.apply(values);
        each(left, [](T& value, T& entry) { entry = value; });
        fetch(left + stride);
    }
}

}  // namespace rs

KERNEL(1)
