// Tests of running kernels: memory checks, barriers and warp operations.
#include "harness.h"

TEST(accesses_are_checked_to_the_byte) {
    Kernel kernel(R"(KERNEL {
        unsigned char *global = (unsigned char *)args.data;
        unsigned char *at = (args.mode & 8 ? shared_bytes : global) + args.at;
        switch (args.mode & 7) {
        case 0: *at = 1; break;
        case 1: global[0] = *at; break;
        case 2: *(Vector<float, 4>::type *)global = *(Vector<float, 4>::type *)at; break;
        case 3: __builtin_memcpy(global, at, 12); break;
        case 4: __atomic_fetch_add((int *)at, 1, __ATOMIC_RELAXED); break;
        case 5: global[0] = shared_bytes[47]; break;
        }
    })");
    void *data = device_array<char>(47);
    kernel.lds = 47;
    for (int space : {0, 8}) {
        const char *outside = space ? "of 47 bytes of LDS" : "outside this device's allocations";
        // Mode, the last good offset, the first bad one.
        int cases[][3] = {{0, 46, 47}, {0, 0, -1},  {1, 46, 47}, {1, 0, -1},
                          {2, 16, 32}, {3, 35, 36}, {4, 40, 44}};
        for (auto [mode, good, bad] : cases) {
            OK(kernel.run({data, good, mode | space}));
            CHECK(kernel.faults({data, bad, mode | space}, outside));
        }
        CHECK(kernel.faults({data, 8, 2 | space}, "misaligned"));
    }
    CHECK(kernel.faults({data, 0, 5}, "offset 47"));
    int on_the_host;
    CHECK(kernel.faults({&on_the_host}, "outside"));
    CHECK(kernel.faults({nullptr}, ""));
}

TEST(huge_allocations_are_garbage_and_cost_little) {
    Kernel kernel(store_mode);
    long count = 1L << 32;
    int *data = device_array(count);
    OK(kernel.run({data, count - 1, 5}));
    CHECK(fetch(data + count - 1) == 5 && fetch(data + count / 2) == -1);
    CHECK(kernel.faults({data, count}, "outside"));
}

TEST(blocks_know_their_place_and_get_fresh_lds) {
    Kernel kernel(R"(
        __device__ constexpr int strides[] = {1, 2, 6};
        KERNEL {
            int id[] = {int(__builtin_amdgcn_workgroup_id_x()), int(__builtin_amdgcn_workgroup_id_y()),
                        int(__builtin_amdgcn_workgroup_id_z())}, index = 0;
            #pragma unroll 3
            for (int axis = 0; axis < 3; axis++) index += id[axis] * strides[axis];
            auto root = [](auto x) { return __builtin_sqrtf(__builtin_fmaf(x, x, 0)); };
            args.data[index] = int(root(_Float16(index))) + *(int *)shared_bytes;
            *(int *)shared_bytes = __builtin_bit_cast(int, 1.0f);
        })");
    int *data = device_array(24);
    Args args = {data};
    void *params[] = {&args};
    OK(hipModuleLaunchKernel(kernel.function, 2, 3, 4, 1, 1, 1, 4, nullptr, params, nullptr));
    for (int index = 0; index < 24; index++) EQUAL(fetch(data + index), index - 1);
}

TEST(a_missing_or_divergent_barrier_shows) {
    Kernel kernel(R"(
        __device__ __forceinline__ void sync() {
            __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
            __builtin_amdgcn_s_barrier();
        }
        KERNEL {
            int *lds = (int *)shared_bytes;
            if (THREAD >= 200) return;
            if (THREAD == args.at) *lds = 7;
            if (args.mode > 0) sync();
            if (args.mode == 2 && THREAD < 64) sync();
            if (args.mode == 3) { if (THREAD < 64) sync(); else __builtin_amdgcn_s_barrier(); }
            while (args.mode == 4) __builtin_amdgcn_s_sleep(1);
            if (THREAD == 100) args.data[__builtin_amdgcn_workgroup_id_x()] = *lds;
        })");
    int *data = device_array(2);
    kernel.blocks = 2, kernel.threads = 256, kernel.lds = 4;
    for (long writer : {0, 199})
        for (int barriers : {0, 1}) {
            OK(kernel.run({data, writer, barriers}));
            EQUAL(fetch(data) == 7 && fetch(data + 1) == 7, barriers);
        }
    CHECK(kernel.faults({data, 0, 2}, "only 64 of 200 live threads"));
    CHECK(kernel.faults({data, 0, 3}, "another barrier"));
    kernel.threads = 2;
    CHECK(kernel.faults({data, 0, 4}, "endless wait"));
}

TEST(warp_operations_span_the_cards_warp) {
    setenv("HIPEMU_CARD", "gfx906,gfx1030", 1);
    for (int device : {0, 1}) {
        OK(hipSetDevice(device));
        Kernel kernel(R"(KERNEL {
            args.data[THREAD] = __builtin_amdgcn_ds_bpermute(4 * (THREAD + 1), THREAD);
            __builtin_amdgcn_wave_barrier();
            __builtin_amdgcn_sched_barrier(0);
            if (THREAD % 2) args.data[128 + THREAD] = __builtin_amdgcn_readfirstlane(THREAD);
        })",
                      device ? "gfx1030" : "gfx906");
        int *data = device_array(256), warp = device ? 32 : 64;
        kernel.threads = 128;
        OK(kernel.run({data}));
        for (int thread = 0; thread < 128; thread++) {
            int first = thread / warp * warp;
            EQUAL(fetch(data + thread), first + (thread + 1) % warp);
            EQUAL(fetch(data + 128 + thread), thread % 2 ? first + 1 : -1);
        }
    }
}

TEST_EVERY_VERSION(the_built_in_square_root_of_a_double_is_coarse_on_rocm_5) {
    Kernel kernel(R"(KERNEL {
        ((double *)args.data)[0] = __builtin_sqrt(double(args.mode));
        ((double *)args.data)[1] = __ocml_sqrt_f64(args.mode);
    })");
    double *roots = device_array<double>(2);
    OK(kernel.run({roots, 0, 9}));
    EQUAL(fetch(roots) != 3, rocm() == 5);
    CHECK(fetch(roots) > 3 - 1e-6 && fetch(roots) < 3 + 1e-6 && fetch(roots + 1) == 3);
}
