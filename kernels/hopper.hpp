// Hopper's own instructions: barriers in shared memory, the tensor copy engine, and `wgmma`.
//
// Parameters: IN, which is f16 or bf16; ORDER_A and ORDER_B, 1 for a factor that is contiguous
// along k.
#pragma once
#include "numbers.hpp"

namespace rs {

// An `mbarrier`, by its address in shared memory.
struct Gate {
    u32 at;

    DEVICE void set_up(int arrivals) const {
        asm volatile("mbarrier.init.shared.b64 [%0], %1;" ::"r"(at), "r"(arrivals));
    }

    // Arrives, and holds the gate shut until this many bytes have been copied.
    DEVICE void expect(int bytes) const {
        asm volatile("mbarrier.arrive.expect_tx.shared.b64 _, [%0], %1;" ::"r"(at), "r"(bytes)
                     : "memory");
    }

    DEVICE void arrive() const {
        asm volatile("mbarrier.arrive.shared.b64 _, [%0];" ::"r"(at) : "memory");
    }

    // Arrives at the same gate of this block of the cluster.
    DEVICE void arrive_in(u32 block) const {
        asm volatile("{ .reg .b32 there; mapa.shared::cluster.u32 there, %0, %1;"
                     "mbarrier.arrive.shared::cluster.b64 _, [there]; }" ::"r"(at),
                     "r"(block)
                     : "memory");
    }

    DEVICE void wait(u32 parity) const {
        asm volatile("{ .reg .pred open; again: mbarrier.try_wait.parity.shared.b64 open, [%0], %1;"
                     "@!open bra again; }" ::"r"(at),
                     "r"(parity)
                     : "memory");
    }
};

// A barrier for all blocks of a cluster, after which each can use the gates of the others.
DEVICE void cluster_barrier() {
    asm volatile("fence.mbarrier_init.release.cluster; barrier.cluster.arrive; barrier.cluster.wait;" ::
                     : "memory");
}

// Lets the copy engine and `wgmma` see this thread's writes to shared memory.
DEVICE void release_to_copy_engine() {
    asm volatile("fence.proxy.async.shared::cta;" ::: "memory");
}

// A `CUtensorMap` over (along memory, across it, batch member). A box's lines are 128 bytes, and
// their 16-byte pieces are swizzled by the line's number. What is out of bounds is zero, or
// dropped.
struct alignas(64) TensorMap {
    u64 opaque[16];

    DEVICE void prefetch() const { asm volatile("prefetch.tensormap [%0];" ::"l"(this)); }

    DEVICE void load(u32 to, Gate gate, int along, int across, int member) const {
        asm volatile(
            "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes [%0], [%1, {%3, %4, %5}], [%2];" ::
                "r"(to),
            "l"(this), "r"(gate.at), "r"(along), "r"(across), "r"(member)
            : "memory");
    }

    // The same, into both blocks of a cluster of two and through the gates of both.
    DEVICE void load_for_pair(u32 to, Gate gate, int along, int across, int member) const {
        asm volatile(
            "cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster [%0], [%1, {%3, %4, %5}], [%2], %6;" ::
                "r"(to),
            "l"(this), "r"(gate.at), "r"(along), "r"(across), "r"(member), "h"((u16)3)
            : "memory");
    }

    DEVICE void store(u32 from, int along, int across, int member) const {
        asm volatile(
            "cp.async.bulk.tensor.3d.global.shared::cta.bulk_group [%1, {%2, %3, %4}], [%0]; cp.async.bulk.commit_group;" ::
                "r"(from),
            "l"(this), "r"(along), "r"(across), "r"(member)
            : "memory");
    }
};

// Waits until at most PENDING of this thread's tensor stores are still reading shared memory.
template <int PENDING> DEVICE void wait_for_stores() {
    asm volatile("cp.async.bulk.wait_group.read %0;" ::"n"(PENDING) : "memory");
}

// Two neighbours, rounded to the type IN.
DEVICE u32 narrowed(float first, float second) {
    u32 word;
    if (IN == 4) asm("cvt.rn.f16x2.f32 %0, %1, %2;" : "=r"(word) : "f"(second), "f"(first));
    else asm("cvt.rn.bf16x2.f32 %0, %1, %2;" : "=r"(word) : "f"(second), "f"(first));
    return word;
}

// Stores four 8 by 8 matrices of 16-bit elements. Each lane gives the address of one line.
DEVICE void store_matrices(u32 line, const u32 (&words)[4]) {
    asm volatile("stmatrix.sync.aligned.m8n8.x4.shared.b16 [%0], {%1, %2, %3, %4};" ::"r"(line),
                 "r"(words[0]), "r"(words[1]), "r"(words[2]), "r"(words[3])
                 : "memory");
}

constexpr int BOX = 64, BOX_BYTES = BOX * BOX * 2;

// Describes the 16 k from `step` on of a panel made of boxes: its address, the bytes from one box
// to the next, the bytes from 8 lines to the next 8, and the swizzle.
DEVICE u64 describe(u32 panel, bool along_k, int step) {
    u32 low = ((panel & 0x3ffff) >> 4) + step * (along_k ? 2 : 128) + (BOX_BYTES >> 4 << 16);
    return low | (u64)(1024 >> 4) << 32 | 1ull << 62;
}

#define TEN(t)                                                                                     \
    "%" #t "0,%" #t "1,%" #t "2,%" #t "3,%" #t "4,%" #t "5,%" #t "6,%" #t "7,%" #t "8,%" #t "9,"
#define SUMS_4(i) "+f"(d[i]), "+f"(d[i + 1]), "+f"(d[i + 2]), "+f"(d[i + 3])
#define SUMS_16(i) SUMS_4(i), SUMS_4(i + 4), SUMS_4(i + 8), SUMS_4(i + 12)
#define SUMS_32(i) SUMS_16(i), SUMS_16(i + 16)
#if IN == 4
#define TYPES ".f32.f16.f16"
#else
#define TYPES ".f32.bf16.bf16"
#endif
#define WGMMA(width, sums, b_a, adding, orders, ...)                                               \
    asm volatile("{ .reg .pred adds; setp.ne.b32 adds, " adding ", 0;"                             \
                 "wgmma.mma_async.sync.aligned.m64n" #width "k16" TYPES " {" sums "}, " b_a        \
                 ", adds, 1, 1, " orders "; }"                                                     \
                 : __VA_ARGS__                                                                     \
                 : "l"(b), "l"(a), "r"((int)adds), "n"(1 - ORDER_B), "n"(1 - ORDER_A))

// Four waves start to multiply 2 N rows of A by 64 columns of B, 16 deep, and to add that to `d` if
// it `adds`. The instruction's rows are C's columns, so that a lane's neighbouring sums are
// neighbours in C.
template <int N> DEVICE void multiply_async(float (&d)[N], u64 a, u64 b, bool adds = true) {
    if constexpr (N == 32)
        WGMMA(64, TEN() TEN(1) TEN(2) "%30,%31", "%32, %33", "%34", "%35, %36", SUMS_32(0));
    else if constexpr (N == 64)
        WGMMA(128, TEN() TEN(1) TEN(2) TEN(3) TEN(4) TEN(5) "%60,%61,%62,%63", "%64, %65", "%66",
              "%67, %68", SUMS_32(0), SUMS_32(32));
    else if constexpr (N == 96)
        WGMMA(192,
              TEN() TEN(1) TEN(2) TEN(3) TEN(4) TEN(5) TEN(6) TEN(7)
                  TEN(8) "%90,%91,%92,%93,%94,%95",
              "%96, %97", "%98", "%99, %100", SUMS_32(0), SUMS_32(32), SUMS_32(64));
    else
        WGMMA(256,
              TEN() TEN(1) TEN(2) TEN(3) TEN(4) TEN(5) TEN(6) TEN(7) TEN(8) TEN(9) TEN(10)
                  TEN(11) "%120,%121,%122,%123,%124,%125,%126,%127",
              "%128, %129", "%130", "%131, %132", SUMS_32(0), SUMS_32(32), SUMS_32(64),
              SUMS_32(96));
}

DEVICE void begin_products() { asm volatile("wgmma.fence.sync.aligned;" ::: "memory"); }
DEVICE void end_products() { asm volatile("wgmma.commit_group.sync.aligned;" ::: "memory"); }
template <int PENDING> DEVICE void wait_for_products() {
    asm volatile("wgmma.wait_group.sync.aligned %0;" ::"n"(PENDING) : "memory");
}

// Four waves give up registers, or take those that others gave up.
template <int LEFT> DEVICE void give_registers() {
    asm volatile("setmaxnreg.dec.sync.aligned.u32 %0;" ::"n"(LEFT));
}
template <int WANTED> DEVICE void take_registers() {
    asm volatile("setmaxnreg.inc.sync.aligned.u32 %0;" ::"n"(WANTED));
}

// Keeps the compiler from moving a use of the sums across this point.
template <int N> DEVICE void pin(float (&sums)[N]) {
    UNROLL for (float& sum : sums) asm volatile("" : "+f"(sum)::"memory");
}

}  // namespace rs
