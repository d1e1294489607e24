// Tests of the runtime's versions, its devices, its modules and the controls.
#include "harness.h"

#include <dlfcn.h>

// Not asked of the runtime: its first call reads the settings, which each test makes for itself.
inline int rocm_under_test() { return atoi(getenv("ROCM_UNDER_TEST")); }

TEST_EVERY_VERSION(each_version_has_its_own_symbols_and_numbers) {
    setenv("HIPEMU_CARD", "gfx950,gfx1100", 1);
    setenv("HIPEMU_CUS", "3", 1);
    EQUAL(rocm(), rocm_under_test());
    void *runtime = dlopen(("libamdhip64.so." + std::to_string(rocm())).c_str(), RTLD_NOW);
    EQUAL(dlsym(runtime, "hiprtcGetCode") != nullptr, rocm() < 7);
    void *renamed = dlsym(runtime, "hipGetDevicePropertiesR0600");
    EQUAL(renamed != nullptr, rocm() > 5);
    char properties[1472];
    OK(hipGetDeviceProperties(properties, 0));
    OK(strcmp(properties + 396, "gfx950:sramecc+:xnack-"));
    if (renamed) {
        OK(reinterpret_cast<int (*)(void *, int)>(renamed)(properties, 1));
        OK(strcmp(properties + 1160, "gfx1100"));
    }
    int expected[][3] = {{0, 87, 64}, {1, 87, 32}, {0, 74, 163840}, {1, 74, 65536}, {1, 63, 3}};
    for (auto [device, attribute, wanted] : expected) {
        int value;
        OK(hipDeviceGetAttribute(&value, attribute, device));
        EQUAL(value, wanted);
    }
    alignas(8) int attributes[8];
    OK(hipPointerGetAttributes(attributes, device_array(4) + 3));
    EQUAL(attributes[0], rocm() == 5 ? 1 : 2);
    EQUAL(hipPointerGetAttributes(attributes, properties), rocm() == 5 ? 1 : 0);
}

TEST_EVERY_VERSION(a_success_erases_the_last_error_before_rocm_7) {
    EQUAL(hipSetDevice(2), 101);
    EQUAL(hipPeekAtLastError(), 101);
    std::thread([] { OK(hipPeekAtLastError()); }).join();
    OK(hipSetDevice(1));
    EQUAL(hipGetLastError(), rocm_under_test() == 7 ? 101 : 0);
    OK(hipGetLastError());
}

TEST_EVERY_VERSION(no_device_is_an_error_that_never_clears) {
    setenv("HIPEMU_CARD", "none", 1);
    int count = -1, code = rocm() == 5 ? 101 : 100;
    EQUAL(hipGetDeviceCount(&count), 100);
    EQUAL(count, 0);
    EQUAL(hipSetDevice(0), code);
    EQUAL(hipGetLastError(), code);
    EQUAL(hipGetLastError(), code);
}

TEST(variants_lack_what_their_names_say) {
    std::string out = getenv("EMULATOR_DIR");
    void *runtime = dlopen((out + "/rocm6-no-hipMalloc/lib/libamdhip64.so.6").c_str(), RTLD_NOW);
    CHECK(runtime && dlsym(runtime, "hipFree") && !dlsym(runtime, "hipMalloc"));
    runtime = dlopen((out + "/rocm5-no-hiprtc/lib/libamdhip64.so.5").c_str(), RTLD_NOW);
    CHECK(runtime && dlsym(runtime, "hipMalloc") && !dlsym(runtime, "hiprtcGetCode"));
}

TEST(the_nth_call_fails_and_is_logged) {
    hipemu_fail("hipSetDevice", 2, 999, HIPEMU_ONCE);
    OK(hipSetDevice(1));
    OK(hipInit(0));
    EQUAL(hipSetDevice(0), 999);
    OK(hipSetDevice(0));
    hipemu_call entry;
    EQUAL(hipemu_log_size(), 4);
    CHECK(hipemu_log_get(3, &entry) && entry.device == 1 && entry.thread == hipemu_thread());
    CHECK(hipemu_log_get(2, &entry) && entry.injected && entry.result == 999);
    CHECK(!hipemu_log_get(4, &entry));

    int major, minor;
    hipemu_fail(nullptr, 2, 11, HIPEMU_ALWAYS | HIPEMU_THIS_THREAD);
    hipemu_fail("hipFree", 1, 1, HIPEMU_ONCE);
    OK(hipInit(0));
    EQUAL(hiprtcVersion(&major, &minor), 11);
    std::thread([] { OK(hipInit(0)); }).join();
    EQUAL(hipInit(0), 11);
    EQUAL(hipemu_clear_failures(), 1);

    hipemu_fail("hipInit", 1, 701, HIPEMU_SILENT);
    OK(hipInit(0));
    EQUAL(hipGetLastError(), 701);
}

TEST(a_failure_can_come_from_the_environment) {
    setenv("HIPEMU_FAIL", "hipInit:2:3:always", 1);
    for (int wanted : {0, 3, 3}) EQUAL(hipInit(0), wanted);
}

TEST(live_objects_are_counted_on_their_device) {
    setenv("HIPEMU_MEMORY_MB", "1", 1);
    OK(hipSetDevice(1));
    void *buffer = device_array(25), *stream = new_stream(), *event, *too_big;
    OK(hipEventCreate(&event));
    Kernel kernel(store_mode);
    hipemu_counts live = counts(1);
    CHECK(live.buffers == 1 && live.bytes == 100 && live.streams == 1 && live.events == 1);
    CHECK(live.modules == 1 && counts(0).buffers == 0);
    EQUAL(hipMalloc(&too_big, 1 << 20), 2);
    OK(hipFree(buffer) | hipStreamDestroy(stream) | hipEventDestroy(event));
    OK(hipModuleUnload(kernel.module));
    live = counts(1);
    OK(live.buffers | live.bytes | live.streams | live.events | live.modules | live.risky_waits);
    EQUAL(hipFree(buffer), 1);
    EQUAL(hipStreamQuery(stream), 709);
}

TEST(the_startup_race_ends_with_a_free_or_never) {
    Kernel kernel(store_mode);
    size_t free, total;
    for (int race : {HIPEMU_RACE_UNTIL_FREE, HIPEMU_RACE_FOR_EVER}) {
        hipemu_startup_race(race);
        EQUAL(hipMemGetInfo(&free, &total), 1);
        OK(hipFree(nullptr));
        EQUAL(hipMemGetInfo(&free, &total), race == HIPEMU_RACE_FOR_EVER);
    }
    CHECK(aborts([&] { kernel.launch({nullptr}); }, "before the driver was up"));
}

TEST(a_call_after_teardown_aborts) {
    // A handler that is registered before the library is loaded runs after its teardown.
    static int (*init)(unsigned);
    std::string path = getenv("EMULATOR_DIR") + std::string("/rocm6/lib/libamdhip64.so.6");
    auto exit_late = [&] {
        atexit([] { init(0); });
        init =
            reinterpret_cast<int (*)(unsigned)>(dlsym(dlopen(path.c_str(), RTLD_NOW), "hipInit"));
        OK(init(0));
    };
    CHECK(aborts(exit_late, "hipInit called after the runtime's teardown"));
}

TEST(the_compiler_rejects_bad_source_and_unknown_cards) {
    Compiled broken = compile("KERNEL { no_such_name(); }", "gfx942");
    CHECK(broken.result == 6 && broken.log.find("no_such_name") != std::string::npos);
    EQUAL(compile("KERNEL { __shared__ int own[4]; own[0] = 1; }", "gfx942").result, 6);
    EQUAL(compile("KERNEL { (void)&__builtin_amdgcn_mfma_f32_16x16x4f32; }", "gfx1030").result, 6);
    EQUAL(compile(store_mode, "gfx9999").result, 6);
    setenv("HIPEMU_COMPILER_CRASH", "1", 1);
    CHECK(aborts([] { compile(store_mode, "gfx9999"); }, "gfx9999"));
}

TEST(a_kernel_can_be_refused_by_its_name) {
    setenv("HIPEMU_REFUSE_COMPILE", "other,rob", 1);
    EQUAL(compile(store_mode, "gfx942").result, 6);
    setenv("HIPEMU_REFUSE_COMPILE", "other,", 1);
    std::string code = compile(store_mode, "gfx942").code;
    void *module;
    OK(hipModuleLoadData(&module, code.data()));
    setenv("HIPEMU_REFUSE_LOAD", "rob", 1);
    EQUAL(hipModuleLoadData(&module, code.data()), 209);
}

TEST_EVERY_VERSION(damaged_or_foreign_code_is_refused) {
    std::string code = compile(store_mode, "gfx942").code;
    void *module, *function;
    for (size_t at : {size_t(0), size_t(26), code.size() / 2, code.size() - 1}) {
        code[at] ^= 1;
        EQUAL(hipModuleLoadData(&module, code.data()), 200);
        code[at] ^= 1;
    }
    EQUAL(hipModuleLoadData(&module, code.substr(0, 100).data()), 200);
    EQUAL(hipModuleLoadData(&module, compile(store_mode, "gfx90a").code.data()), 209);
    OK(hipModuleLoadData(&module, code.data()));
    EQUAL(hipModuleGetFunction(&function, module, "other"), 500);
}

TEST(launch_limits_are_enforced) {
    Kernel kernel(store_mode);
    Args args = {device_array(1)};
    void *params[] = {&args};
    // Grid x, y, z, threads, LDS bytes, result.
    unsigned cases[][6] = {{0, 1, 1, 1, 0, 1},     {1, 65537, 1, 1, 0, 1},
                           {1, 1, 65537, 1, 0, 1}, {1 << 24, 1, 1, 256, 0, 9},
                           {1, 1, 1, 1025, 0, 9},  {1, 1, 1, 257, 0, 719},
                           {1, 1, 1, 1, 65537, 1}, {1, 1, 1, 256, 65536, 0}};
    for (auto [x, y, z, threads, lds, result] : cases)
        EQUAL(hipModuleLaunchKernel(kernel.function, x, y, z, threads, 1, 1, lds, nullptr, params,
                                    nullptr),
              result);
    hipemu_call entry;
    CHECK(hipemu_log_get(hipemu_log_size() - 1, &entry) && !strcmp(entry.kernel, "probe"));
}

TEST(devices_share_no_functions_streams_or_memory) {
    Kernel kernel(store_mode);
    OK(hipSetDevice(1));
    void *memory = device_array(1), *stream = new_stream();
    EQUAL(kernel.launch({memory}), 400);
    OK(hipSetDevice(0));
    CHECK(kernel.faults({memory}, "outside this device's allocations"));
    kernel.stream = stream;
    EQUAL(kernel.launch({device_array(1)}), 400);
}

TEST(an_apu_is_integrated) {
    setenv("HIPEMU_CARD", "gfx1100,gfx1151", 1);
    for (int device : {0, 1}) {
        int integrated;
        OK(hipDeviceGetAttribute(&integrated, 16, device));
        EQUAL(integrated, device);
    }
}
