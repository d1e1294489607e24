// C = alpha A B + beta C for 16-bit types on Hopper. One thread has the copy engine fill the ring.
//
// Parameters, beside those of the headers: OUT, C's type; BUFFERS, which if not zero says that beta
// is zero and the copy engine can write C, and how many boxes of it a wave can have on their way;
// CLUSTER, which is 2 if blocks go in pairs that take tiles side by side and fetch A once for both.
#include "ring.hpp"

namespace rs {

typedef Numbered<OUT>::Type Out;

struct Args {
    TensorMap a, b, c;
    Job job;
    u64 blocks;
    // Zero for a factor that all members of the batch share.
    u32 a_batched, b_batched;
};

constexpr int A_BOXES = TILE_M / BOX, STAGE_BYTES = (A_BOXES + GROUPS) * BOX_BYTES;
constexpr int C_BOX_BYTES = BOX * WAVE_N * 2;
typedef RingOf<STAGE_BYTES, BUFFERS ? BUFFERS * C_BOX_BYTES : WaveStaging<float>::BYTES> Ring;
static_assert(THREADS == (GROUPS + 1) * GROUP, "the block's shape");
static_assert(!BUFFERS || OUT == IN, "the engine writes the factors' type");

// The schedule counts a cluster's tiles as one.
template <class Work> DEVICE void each_tile(const Args& args, u64 block, Work work) {
    args.job.each_tile<float, BOX>(block / CLUSTER, args.blocks / CLUSTER, [&](Tile tile, int panels) {
        tile.left = tile.left * CLUSTER + block % CLUSTER * TILE_N;
        work(tile, panels);
    });
}

DEVICE void produce(const Args& args, u64 block) {
    Ring ring;
    each_tile(args, block, [&](const Tile& tile, int panels) {
        NO_UNROLL for (int k = tile.k_begin; panels > 0; panels--, k += BOX, ring.advance()) {
            ring.empty().wait(ring.lap ^ 1);
            ring.full().expect(STAGE_BYTES);
            auto fetch = [&](const TensorMap& factor, bool along_k, int box, int row, u32 batched,
                             bool for_pair) {
                u32 to = ring.panel() + box * BOX_BYTES;
                int along = along_k ? k : row, across = along_k ? row : k,
                    member = tile.member * batched;
                if (for_pair) factor.load_for_pair(to, ring.full(), along, across, member);
                else factor.load(to, ring.full(), along, across, member);
            };
            // The blocks of a pair take turns at A's boxes.
            UNROLL for (int box = 0; box < A_BOXES; box++)
                if (((u32)block + box + panels) % CLUSTER == 0)
                    fetch(args.a, ORDER_A, box, tile.top + box * BOX, args.a_batched, CLUSTER > 1);
            UNROLL for (int box = 0; box < GROUPS; box++)
                fetch(args.b, ORDER_B, A_BOXES + box, tile.left + box * BOX, args.b_batched, false);
        }
    });
    // The block must last until its partner has finished with its gates.
    if constexpr (CLUSTER > 1)
        NO_UNROLL for (int stage = 0; stage < STAGES; stage++, ring.advance())
            ring.empty().wait(ring.lap ^ 1);
}

// In the order that `write_by_lanes` describes.
typedef float Sums[TILE_M / 2];

DEVICE void write_by_engine(const Args& args, const Tile& tile, int left, u32 buffers,
                            const Sums& sums, u32& written) {
    int lane = thread_index() % WAVE;
    float alpha = args.job.output.alpha.get<float>();
    UNROLL for (int box = 0; box < A_BOXES; box++) {
        u32 buffer = buffers + written++ % most(BUFFERS, 1) * C_BOX_BYTES;
        if (lane == 0) wait_for_stores<most(BUFFERS, 1) - 1>();
        __syncwarp();
        UNROLL for (int quad = 0; quad < 4; quad++) {
            u32 words[4];
            UNROLL for (int w = 0; w < 4; w++) {
                const float* pair = sums + box * 32 + quad * 8 + w * 2;
                words[w] = narrowed(alpha * pair[0], alpha * pair[1]);
            }
            store_matrices(buffer + lane % 16 * 128 + ((quad * 2 + lane / 16) ^ lane % 8) * 16,
                           words);
        }
        release_to_copy_engine();
        __syncwarp();
        if (lane == 0) args.c.store(buffer, tile.top + box * BOX, left, tile.member);
    }
}

DEVICE void consume(const Args& args, u64 block) {
    Ring ring;
    // Taken from one lane, so that the compiler knows it to be the same in the whole wave.
    int wave = word_of_lane(thread_index() / WAVE, 0), in_group = thread_index() % GROUP;
    unsigned char* own = Ring::of_wave(wave);
    u32 written = 0;
    each_tile(args, block, [&](const Tile& tile, int panels) {
        i64 left = tile.left + wave * WAVE_N;
        Sums sums = {};
        Gate in_use = {};
        auto release = [&] {
            if (!in_use.at || in_group >= CLUSTER) return;
            if constexpr (CLUSTER == 1) in_use.arrive();
            else in_use.arrive_in(in_group);
        };
        pin(sums);
        NO_UNROLL for (; panels > 0; panels--, ring.advance()) {
            ring.full().wait(ring.lap);
            begin_products();
            UNROLL for (int step = 0; step < BOX / 16; step++)
                multiply_async(
                    sums, describe(ring.panel(), ORDER_A, step),
                    describe(ring.panel() + (A_BOXES + wave / 4) * BOX_BYTES, ORDER_B, step));
            end_products();
            wait_for_products<1>();
            release();
            in_use = ring.empty();
        }
        wait_for_products<0>();
        pin(sums);
        release();
        if constexpr (BUFFERS > 0)
            write_by_engine(args, tile, left, shared_address(own), sums, written);
        else write_by_lanes<float, Out>(args.job.output, tile, left, own, sums);
    });
    // Only the last stores are left, and a block of this kernel has a compute unit to itself.
    let_next_kernel_start();
    wait_for_stores<0>();
}

DEVICE void run(const Args& args, u64 block) {
    bool producer = thread_index() == GROUPS * GROUP;
    if (producer) {
        args.a.prefetch();
        args.b.prefetch();
        Ring::set_up(1, GROUPS * CLUSTER);
    }
    if constexpr (CLUSTER == 1) barrier();
    else cluster_barrier();
    // An even share of the registers, 168 or 128, is too few beside this many sums.
    constexpr bool CROWDED = TILE_M * GROUPS > 256;
    if (word_of_lane(thread_index() / GROUP, 0) < GROUPS) {
        if constexpr (CROWDED) take_registers<GROUPS == 2 ? 224 : 160>();
        consume(args, block);
    } else {
        if constexpr (CROWDED) give_registers<GROUPS == 2 ? 56 : 32>();
        if (producer) produce(args, block);
    }
}

}  // namespace rs

#if CLUSTER > 1
extern "C" __global__ void __cluster_dims__(CLUSTER, 1, 1) KERNEL_NAME(const __grid_constant__ rs::Args);
#endif
KERNEL(1)
