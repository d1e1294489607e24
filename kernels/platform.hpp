// What differs between AMD and NVIDIA GPUs, apart from the matrix instructions.
//
// No vendor header is included. The library defines KERNEL_NAME, WARP, THREADS and SHARED_BYTES;
// CAPABILITY, NVIDIA's compute capability, which is zero on AMD and may be less than the card's;
// ASYNC_COPIES; and the parameters that each kernel's file lists. Blocks have one dimension. "Warp"
// also stands for AMD's wavefront.
#pragma once

// hiprtc and NVRTC predefine these; plain clang does not.
#if !defined(__global__) && !defined(__CUDACC_RTC__)
#define __global__ __attribute__((global))
#define __device__ __attribute__((device))
#define __shared__ __attribute__((shared))
#define __launch_bounds__(threads) __attribute__((amdgpu_flat_work_group_size(1, threads)))
#endif

#define DEVICE __device__ inline __attribute__((always_inline))
#define UNROLL _Pragma("unroll")
#define UNROLL_BY_4 _Pragma("unroll 4")
#define NO_UNROLL _Pragma("unroll 1")

extern __shared__ __attribute__((aligned(16))) unsigned char shared_bytes[];

namespace rs {

typedef signed char i8;
typedef unsigned char u8;
typedef unsigned short u16;
typedef unsigned int u32;
typedef long long i64;
typedef unsigned long long u64;

template <class To, class From> DEVICE To bit_cast(const From& from) {
    static_assert(sizeof(To) == sizeof(From), "a cast keeps the size");
    To to;
#if defined(__CUDACC_RTC__)
    memcpy(&to, &from, sizeof(To));
#else
    __builtin_memcpy(&to, &from, sizeof(To));
#endif
    return to;
}

#if defined(__AMDGCN__)

// Leaves an unrolled loop on a condition that holds for all later passes too. ROCm 6 does not
// unroll a large loop that has a second exit, and its arrays then go to scratch memory.
#define SKIP_THE_REST continue
// A kernel may define this anew, as an attribute.
#define REGISTER_LIMIT
#define KERNEL_HEAD(blocks)                                                                        \
    extern "C" REGISTER_LIMIT __global__ void __launch_bounds__(THREADS) KERNEL_NAME(rs::Args args)

DEVICE int thread_index() { return __builtin_amdgcn_workitem_id_x(); }
DEVICE u32 grid_x() { return __builtin_amdgcn_workgroup_id_x(); }
DEVICE u32 grid_y() { return __builtin_amdgcn_workgroup_id_y(); }

DEVICE void barrier() {
    __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
    __builtin_amdgcn_s_barrier();
    __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}

// Orders a warp's accesses to shared memory. All of it calls this.
DEVICE void warp_barrier() {
    __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront");
    __builtin_amdgcn_wave_barrier();
    __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "wavefront");
}

// Makes the compiler finish a value here. Left alone, it puts off a whole panel's multiply-adds
// until after the barrier, and spills their factors.
template <class T> DEVICE void finish_here([[maybe_unused]] T& value) {
#if __has_builtin(__builtin_amdgcn_s_barrier)
    asm volatile("" : "+v"(value)::"memory");
#endif
}

// Moves an MFMA accumulator out of the AGPRs. Every one must pass through this on its way to LDS:
// ROCm 6.3 otherwise pairs an AGPR with a VGPR in one ds_write2, and then rejects its own code.
template <class T> DEVICE T in_vgpr(T value) {
#if __has_builtin(__builtin_amdgcn_s_barrier)
    asm("" : "+v"(value));
#endif
    return value;
}

// For a number that is the same in all of a warp, so that a loop over it counts in the scalar unit.
DEVICE int in_sgpr(int number) {
#if __has_builtin(__builtin_amdgcn_s_barrier)
    number = __builtin_amdgcn_readfirstlane(number);
#endif
    return number;
}

// Has the compiler work out again, not keep in registers, what follows from these values. Only
// NVIDIA's needs telling.
DEVICE void forget(i64&, int&, int&) {}

// The compiler cannot hoist what depends on these, and so keep it in registers through a main loop.
// The number is the same in all of a warp.
DEVICE u64 anew(u64 number) {
#if __has_builtin(__builtin_amdgcn_s_barrier)
    asm volatile("" : "+s"(number));
#endif
    return number;
}
DEVICE int thread_index_anew() {
    int thread = thread_index();
    finish_here(thread);
    return thread;
}

DEVICE u32 word_of_lane(u32 word, int lane) { return __builtin_amdgcn_ds_bpermute(lane * 4, word); }

// Four of the eight bytes of two words, by the hexadecimal digits of `picks`.
DEVICE u32 pick_bytes(u32 low, u32 high, u32 picks) {
    u32 spread = (picks << 8 | picks) & 0x00ff00ff;
    return __builtin_amdgcn_perm(high, low, (spread << 4 | spread) & 0x0f0f0f0f);
}

// Adds the products of two words' bytes, which have no sign.
DEVICE u32 dot_of_bytes(u32 a, u32 b, u32 sum) {
    UNROLL for (int at = 0; at < 32; at += 8) sum += (a >> at & 255) * (b >> at & 255);
    return sum;
}

DEVICE int high_product(int a, int b) { return (int)((i64)a * b >> 32); }
DEVICE i64 nearest_integer(double x) { return (i64)__builtin_rint(x); }
DEVICE float fused(float a, float b, float c) { return __builtin_fmaf(a, b, c); }
DEVICE double fused(double a, double b, double c) { return __builtin_fma(a, b, c); }
DEVICE float half_to_float(u16 bits) { return bit_cast<_Float16>(bits); }
DEVICE u16 float_to_half(float value) { return bit_cast<u16>((_Float16)value); }

// On ROCm 5.7 and 6.0 the built-in has only single precision. Plain clang has no device library.
#if defined(__HIPCC_RTC__)
DEVICE double square_root(double x) { return __ocml_sqrt_f64(x); }
#else
DEVICE double square_root(double x) { return __builtin_sqrt(x); }
#endif

// Both are right to two units in the last place, or give zero for a subnormal result.
DEVICE float power_of_two(float x) { return __builtin_exp2f(x); }
DEVICE float reciprocal(float x) { return 1 / x; }

DEVICE void prefetch_to_l1(const void*) {}

// Words that blocks, or a block and the host, pass each other while the kernel runs.
DEVICE void raise_to(u32* word, u32 value) {
#if __has_builtin(__atomic_fetch_max)
    __atomic_fetch_max(word, value, __ATOMIC_RELAXED);
#else
    for (u32 seen = __atomic_load_n(word, __ATOMIC_RELAXED); seen < value;)
        __atomic_compare_exchange_n(word, &seen, value, true, __ATOMIC_RELAXED, __ATOMIC_RELAXED);
#endif
}
DEVICE u64 take_ticket(u64* counter) { return __atomic_fetch_add(counter, 1, __ATOMIC_RELAXED); }
DEVICE void post(u64* word, u64 value) { __atomic_store_n(word, value, __ATOMIC_RELAXED); }
DEVICE u64 peek(const u64* word) { return __atomic_load_n(word, __ATOMIC_RELAXED); }
DEVICE void pause() { __builtin_amdgcn_s_sleep(1); }
DEVICE void replace_if_equal(u64* word, u64 expected, u64 value) {
    __atomic_compare_exchange_n(word, &expected, value, false, __ATOMIC_RELAXED, __ATOMIC_RELAXED);
}

// Orders this thread's accesses, and those that it has seen, for all blocks of the device.
DEVICE void device_fence() { __builtin_amdgcn_fence(__ATOMIC_ACQ_REL, "agent"); }

// Lets the host see this thread's stores so far before its later ones.
DEVICE void release_to_host() { __builtin_amdgcn_fence(__ATOMIC_RELEASE, ""); }

// Tells the compiler that a pointer is not into LDS or scratch. Otherwise it makes flat accesses,
// which every wait for LDS waits for too. A cast that did not pass through an integer would be
// dropped.
template <class T> DEVICE T* as_global(T* pointer) {
#if __has_builtin(__builtin_amdgcn_s_barrier)
    return (T*)(__attribute__((address_space(1))) T*)(u64)pointer;
#else
    return pointer;
#endif
}

// Reads global memory if `valid`, and else gives zeros. A choice of address needs no branch.
template <class T> DEVICE T load_or_zeros(const void* from, bool valid) {
    static __device__ const T zeros = {};
    return *as_global(valid ? (const T*)from : &zeros);
}

// Reads 16 bytes of global memory, long before they are needed.
template <class T> DEVICE T load_early(const void* from) { return *as_global((const T*)from); }

// The compiler moves no instruction across this.
DEVICE void keep_order() { __builtin_amdgcn_sched_barrier(0); }

#elif defined(__CUDA_ARCH__)

#define SKIP_THE_REST break
// Before Volta there is no __grid_constant__, and a volatile access stands for a relaxed atomic
// one.
#if CAPABILITY >= 70
#define GRID_CONSTANT __grid_constant__
#define RELAXED "relaxed.gpu"
#else
#define GRID_CONSTANT
#define RELAXED "volatile"
#endif
#define KERNEL_HEAD(blocks)                                                                        \
    extern "C" __global__ void __launch_bounds__(THREADS, blocks)                                  \
        KERNEL_NAME(const GRID_CONSTANT rs::Args args)

DEVICE int thread_index() { return threadIdx.x; }
DEVICE u32 grid_x() { return blockIdx.x; }
DEVICE u32 grid_y() { return blockIdx.y; }
DEVICE void barrier() { __syncthreads(); }
DEVICE void warp_barrier() { __syncwarp(); }
template <class T> DEVICE void finish_here(T&) {}
template <class T> DEVICE T in_vgpr(T value) { return value; }
DEVICE int in_sgpr(int number) { return number; }
DEVICE void forget(i64& a, int& b, int& c) { asm volatile("" : "+l"(a), "+r"(b), "+r"(c)); }
DEVICE u64 anew(u64 number) {
    asm volatile("" : "+l"(number));
    return number;
}
DEVICE int thread_index_anew() {
    int thread;
    asm volatile("mov.u32 %0, %%tid.x;" : "=r"(thread));
    return thread;
}
DEVICE u32 word_of_lane(u32 word, int lane) { return __shfl_sync(~0u, word, lane); }
DEVICE u32 pick_bytes(u32 low, u32 high, u32 picks) { return __byte_perm(low, high, picks); }
#if CAPABILITY >= 61
DEVICE u32 dot_of_bytes(u32 a, u32 b, u32 sum) {
    asm("dp4a.u32.u32 %0, %1, %2, %0;" : "+r"(sum) : "r"(a), "r"(b));
    return sum;
}
#endif
DEVICE int high_product(int a, int b) { return __mulhi(a, b); }
DEVICE i64 nearest_integer(double x) { return __double2ll_rn(x); }
DEVICE float fused(float a, float b, float c) { return fmaf(a, b, c); }
DEVICE double fused(double a, double b, double c) { return fma(a, b, c); }

DEVICE double square_root(double x) { return sqrt(x); }

DEVICE float power_of_two(float x) {
    asm("ex2.approx.ftz.f32 %0, %0;" : "+f"(x));
    return x;
}
DEVICE float reciprocal(float x) {
    asm("rcp.approx.ftz.f32 %0, %0;" : "+f"(x));
    return x;
}

DEVICE void prefetch_to_l1(const void* at) { asm volatile("prefetch.global.L1 [%0];" ::"l"(at)); }

DEVICE void raise_to(u32* word, u32 value) { atomicMax(word, value); }
DEVICE u64 take_ticket(u64* counter) { return atomicAdd(counter, 1ull); }
DEVICE void post(u64* word, u64 value) {
    asm volatile("st." RELAXED ".global.u64 [%0], %1;" ::"l"(word), "l"(value) : "memory");
}
DEVICE u64 peek(const u64* word) {
    u64 value;
    asm volatile("ld." RELAXED ".global.u64 %0, [%1];" : "=l"(value) : "l"(word) : "memory");
    return value;
}
DEVICE void pause() {}
DEVICE void replace_if_equal(u64* word, u64 expected, u64 value) {
    atomicCAS(word, expected, value);
}
DEVICE void device_fence() {
#if CAPABILITY >= 70
    asm volatile("fence.acq_rel.gpu;" ::: "memory");
#else
    __threadfence();
#endif
}
DEVICE void release_to_host() { __threadfence_system(); }

DEVICE float half_to_float(u16 bits) {
    float value;
    asm("cvt.f32.f16 %0, %1;" : "=f"(value) : "h"(bits));
    return value;
}

DEVICE u16 float_to_half(float value) {
    u16 bits;
    asm("cvt.rn.f16.f32 %0, %1;" : "=h"(bits) : "f"(value));
    return bits;
}

template <class T> DEVICE T* as_global(T* pointer) {
    __builtin_assume(__isGlobal(pointer));
    return pointer;
}

template <class T> DEVICE T load_or_zeros(const void* from, bool valid) {
    if (!valid) return T();
    return *(const T*)from;
}

template <class T> DEVICE T load_early(const void* from) {
    T words;
    asm volatile("ld.global.cg.v4.b32 {%0, %1, %2, %3}, [%4];"
                 : "=r"(words.at[0]), "=r"(words.at[1]), "=r"(words.at[2]), "=r"(words.at[3])
                 : "l"(from));
    return words;
}

DEVICE void keep_order() {}

#else
#error "rsblas's kernels know only AMD and NVIDIA GPUs"
#endif

// The parts of a GPU that each have an L2 of their own.
#if defined(__gfx942__) || defined(__gfx950__)
constexpr int CHIPLETS = 8;
#else
constexpr int CHIPLETS = 1;
#endif

// Programmatic dependent launch: from Hopper on, a kernel may start while the one ahead of it ends,
// which hides most of the gap between them. So no kernel touches global memory before this.
DEVICE void wait_for_prerequisites() {
#if CAPABILITY >= 90
    asm volatile("griddepcontrol.wait;" ::: "memory");
#endif
}

// Lets the next kernel's blocks take their places now, rather than when this one's have all ended.
// That suits only a pair whose speed does not depend on how those blocks are spread.
DEVICE void launch_dependents() {
#if CAPABILITY >= 90
    asm volatile("griddepcontrol.launch_dependents;");
#endif
}

// Defines the kernel, which calls `run(args, block)` for each of `args.blocks` blocks and is to fit
// `resident` times on a compute unit. The library folds a long grid into rows of 2^21 blocks, since
// AMD allows fewer than 2^32 threads in a row.
#define KERNEL(resident)                                                                           \
    KERNEL_HEAD(resident) {                                                                        \
        rs::u64 block = ((rs::u64)rs::grid_y() << 21) + rs::grid_x();                              \
        rs::wait_for_prerequisites();                                                              \
        if (block < args.blocks) rs::run(args, block);                                             \
    }

// The library ends each source with CHECK_ARGS, and with CHECK_FIELD for every field of its own
// version of `Args`.
#if defined(__CUDACC_RTC__)
#define OFFSET_OF(field) __INTADDR__(&((Checked*)0)->field)
#else
#define OFFSET_OF(field) __builtin_offsetof(Checked, field)
#endif
#define CHECK_ARGS(size)                                                                           \
    struct Checked {                                                                               \
        rs::Args args;                                                                             \
    };                                                                                             \
    static_assert(sizeof(Checked) == size, "the library's Args has another size");
#define CHECK_FIELD(field, offset, size)                                                           \
    static_assert(OFFSET_OF(field) == offset && sizeof(((Checked*)0)->field) == size,              \
                  "the library lays out " #field " in another way");

#if CAPABILITY >= 80
DEVICE u32 shared_address(const void* pointer) { return (u32)__cvta_generic_to_shared(pointer); }

// Reads four 8 by 8 matrices of 16-bit elements. Each lane gives the address of one line.
template <bool TRANSPOSED> DEVICE void load_matrices(u32 (&words)[4], const void* line) {
#define LOAD_MATRICES(how)                                                                         \
    asm volatile("ldmatrix.sync.aligned.m8n8.x4" how ".shared.b16 {%0, %1, %2, %3}, [%4];"         \
                 : "=r"(words[0]), "=r"(words[1]), "=r"(words[2]), "=r"(words[3])                  \
                 : "r"(shared_address(line)))
    if constexpr (TRANSPOSED) LOAD_MATRICES(".trans");
    else LOAD_MATRICES("");
}
#else
template <bool TRANSPOSED> __device__ void load_matrices(u32 (&words)[4], const void* line);
#endif

#if ASYNC_COPIES
// Starts to copy from global to shared memory, or to write zeros there if not `valid`.
template <int BYTES> DEVICE void copy_async(void* to, const void* from, bool valid) {
    int size = valid ? BYTES : 0;
    if constexpr (BYTES == 16)
        asm volatile(
            "cp.async.cg.shared.global.L2::128B [%0], [%1], 16, %2;" ::"r"(shared_address(to)),
            "l"(from), "r"(size));
    else
        asm volatile(
            "cp.async.ca.shared.global.L2::128B [%0], [%1], %3, %2;" ::"r"(shared_address(to)),
            "l"(from), "r"(size), "n"(BYTES));
}

// Closes a group of this thread's copies, and waits until at most PENDING groups are unfinished.
DEVICE void end_copy_group() { asm volatile("cp.async.commit_group;"); }
template <int PENDING> DEVICE void wait_for_copies() {
    asm volatile("cp.async.wait_group %0;" ::"n"(PENDING) : "memory");
}
#else
template <int BYTES> __device__ void copy_async(void* to, const void* from, bool valid);
DEVICE void end_copy_group() {}
template <int PENDING> DEVICE void wait_for_copies() {}
#endif

}  // namespace rs
