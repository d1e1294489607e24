// What Hopper's GEMM kernels share: blocks that stay and take tile after tile, a ring of panels
// from producers to consumers, and the consumers' way of writing C. A group of four waves
// multiplies 64 columns of a tile.
//
// Parameters, beside those of the headers: STAGES.
#pragma once
#include "hopper.hpp"
#include "tile.hpp"

extern __shared__ __align__(1024) unsigned char swizzled_bytes[];

namespace rs {

constexpr int GROUP = 4 * WAVE, GROUPS = TILE_N / 64, WAVE_N = 16;

struct Job {
    Output output;
    Schedule schedule;
    i64 k;
    u64 tiles;

    // Calls `work` for each of a block's tiles, with the panels of this DEPTH to do.
    template <class Sum, int DEPTH, class Work>
    DEVICE void each_tile(u64 block, u64 blocks, Work work) const {
        bool needed = !is_zero(output.alpha.get<Sum>());
        NO_UNROLL for (u64 number = block; number < tiles; number += blocks) {
            Tile tile(schedule, output, k, number);
            work(tile, needed ? (int)(tile.k_end - tile.k_begin + DEPTH - 1) / DEPTH : 0);
        }
    }
};

// A place in the ring of stages, and the parity of the lap. Shared memory holds the stages, then
// WAVE_BYTES for each wave that multiplies, and then the gates.
template <int STAGE_BYTES, int WAVE_BYTES> struct RingOf {
    static constexpr int WAVES_AT = STAGES * STAGE_BYTES,
                         GATES_AT = WAVES_AT + 4 * GROUPS * WAVE_BYTES;
    static_assert(GATES_AT + 16 * STAGES <= SHARED_BYTES, "the block's layout");

    u32 base = shared_address(swizzled_bytes), stage = 0, lap = 0;

    // One thread calls this, and then all meet at a barrier.
    static DEVICE void set_up(int producers, int consumers) {
        for (RingOf ring; ring.lap == 0; ring.advance())
            ring.full().set_up(producers), ring.empty().set_up(consumers);
        release_to_copy_engine();
    }

    static DEVICE unsigned char* of_wave(int wave) {
        return swizzled_bytes + WAVES_AT + wave * WAVE_BYTES;
    }

    DEVICE u32 panel() const { return base + stage * STAGE_BYTES; }
    DEVICE Gate full() const { return {base + GATES_AT + 16 * stage}; }
    DEVICE Gate empty() const { return {full().at + 8}; }
    DEVICE void advance() {
        if (++stage == STAGES) stage = 0, lap ^= 1;
    }
};

// A wave's sums pass through this, a box's height at a time.
template <class Sum> using WaveStaging = Staging<Sum, BOX / Parts<Sum>::COUNT, WAVE_N, 1, WAVE>;

// A lane's sum 4 j + e is in the real row 8 j + 2 (lane % 4) + e % 2 and in the wave's column
// lane / 4 + 8 (e / 2). A complex row is two real ones.
template <class Sum, class Out, int N>
DEVICE void write_by_lanes(const Output& output, const Tile& tile, i64 left, void* memory,
                           const float (&sums)[N]) {
    constexpr int REALS = Parts<Sum>::COUNT;
    int lane = thread_index() % WAVE;
    WaveStaging<Sum> staging{(Sum*)memory};
    Writer<Sum, Out> writer(output, tile.member, tile.split);
    NO_UNROLL for (int turn = 0; turn < 2 * N / BOX; turn++) {
        i64 top = tile.top + turn * (BOX / REALS);
        if (!writer.covers(top, left)) break;
        __syncwarp();
        UNROLL for (int pair = 0; pair < N / 2; pair++)
            if (pair / 16 == turn)
                store(staging.at(0, (pair % 16 / 2 * 8 + lane % 4 * 2) / REALS,
                                 lane / 4 + pair % 2 * 8),
                      Pack<float, 2>{{sums[2 * pair], sums[2 * pair + 1]}});
        __syncwarp();
        staging.write(writer, top, left, lane);
    }
}

}  // namespace rs
