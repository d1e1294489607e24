/* Starting a device, and keeping each handle on its own. The two emulated cards differ. */
#include "harness.h"

SCENARIO(emulated, a_late_driver_gets_one_warm_up_and_one_retry_in_a_process) {
    Product product = new_product(1);
    emulator.startup_race(HIPEMU_RACE_UNTIL_FREE);
    rsblas_handle handle = new_handle(NULL), second;
    EQUAL(calls_of("hipMemGetInfo"), 2);
    EQUAL(calls_of("hipFree"), 1);
    OK(gpu.PeekAtLastError());
    OK(multiply(handle, product));
    CHECK(is_right(product));

    emulator.startup_race(HIPEMU_RACE_UNTIL_FREE);
    EQUAL(rsblas_create_handle(&second), rsblas_status_no_device);
    EQUAL(calls_of("hipMemGetInfo"), 3);
    EQUAL(calls_of("hipFree"), 1);
}

SCENARIO(emulated, a_driver_that_stays_away_is_no_device) {
    rsblas_handle handle = NULL;
    emulator.startup_race(HIPEMU_RACE_FOR_EVER);
    EQUAL(rsblas_create_handle(&handle), rsblas_status_no_device);
    SAYS("hipMemGetInfo gave error 1 ");
    CHECK(!handle);
    EQUAL(calls_of("hipMemGetInfo"), 2);
    EQUAL(calls_of("hipFree"), 1);
    EQUAL(calls_of("hipModuleLaunchKernel"), 0);
    emulator.startup_race(HIPEMU_NO_RACE);
    OK(rsblas_create_handle(&handle));
}

SCENARIO(emulated, no_other_error_at_the_start_is_retried) {
    static const int codes[] = {OUT_OF_MEMORY, 3, 100, INVALID_DEVICE, ILLEGAL_ADDRESS, UNKNOWN};
    for (size_t at = 0; at < COUNT(codes); at++) {
        rsblas_handle handle;
        emulator.fail("hipMemGetInfo", 1, codes[at], HIPEMU_ONCE);
        CHECK(rsblas_create_handle(&handle) != rsblas_status_success);
        EQUAL(calls_of("hipMemGetInfo"), at + 1);
        EQUAL(calls_of("hipFree"), 0);
    }
}

/* HIPEMU_CARD names an APU and then a discrete card. */
SCENARIO(probe, start_without_the_memory_query) {
    open_runtime();
    rsblas_handle handle;
    emulator.fail("hipMemGetInfo", 1, INVALID_VALUE, HIPEMU_ALWAYS);
    static const char *const needed[] = {"hipMalloc", "hipMemcpyAsync"};
    for (size_t at = 0; at < COUNT(needed); at++) {
        emulator.fail(needed[at], 1, UNKNOWN, HIPEMU_ONCE);
        EQUAL(rsblas_create_handle(&handle), rsblas_status_no_device);
        SAYS(needed[at]);
    }
    /* A copy that reports success and does nothing. */
    emulator.fail("hipMemcpyAsync", 1, UNKNOWN, HIPEMU_SILENT);
    EQUAL(rsblas_create_handle(&handle), rsblas_status_no_device);

    OK(rsblas_create_handle(&handle));
    OK(gpu.PeekAtLastError());
    EQUAL(counts(0).bytes, 0);
    emulator.log_clear();
    OK(rsblas_create_handle(&handle));
    EQUAL(calls_of("hipMalloc") + calls_of("hipFree"), 0);
    Product product = new_product(1);
    OK(multiply(handle, product));
    CHECK(is_right(product));

    OK(gpu.SetDevice(1));
    EQUAL(rsblas_create_handle(&handle), rsblas_status_no_device);
    SAYS("hipMemGetInfo gave error 1 ");
}

static void check_stays_on_its_device(bool captured, bool stale_error) {
    OK(gpu.SetDevice(1));
    Product product = new_product(1);
    void *stream = new_stream();
    rsblas_handle handle = new_handle(NULL);
    hipemu_counts before[] = {counts(0), counts(1)};
    OK(gpu.SetDevice(0));
    if (captured) OK(gpu.StreamBeginCapture(stream, GLOBAL));
    if (stale_error) gpu.SetDevice(1000);
    OK(rsblas_set_stream(handle, stream));
    OK(multiply(handle, product));
    EQUAL(current_device(), 0);
    check_no_growth(before[0], 0);
    CHECK(counts(1).modules > before[1].modules && (captured || counts(1).bytes > before[1].bytes));
    if (captured) OK(gpu.GraphLaunch(end_capture(stream), stream));
    OK(rsblas_synchronize(handle, -1));
    OK(rsblas_destroy_handle(handle));
    EQUAL(current_device(), 0);
    OK(gpu.SetDevice(1));
    CHECK(is_right(product));
}

SCENARIO(emulated, a_handle_stays_on_its_device_while_another_is_current) {
    check_stays_on_its_device(false, false);
}

SCENARIO(emulated, a_handle_stays_on_its_device_in_a_capture) {
    check_stays_on_its_device(true, false);
}

SCENARIO(emulated, a_handle_stays_on_its_device_with_a_stale_error) {
    check_stays_on_its_device(false, true);
}

SCENARIO(emulated, each_device_has_its_own_kernels_which_new_handles_reuse) {
    hipemu_counts first_round[2];
    Product products[2];
    for (int round = 0; round < 4; round++) {
        int device = round % 2;
        OK(gpu.SetDevice(device));
        if (round < 2) products[device] = new_product(device);
        rsblas_handle handle = new_handle(NULL);
        OK(multiply(handle, products[device]));
        CHECK(is_right(products[device]));
        OK(rsblas_destroy_handle(handle));
        if (round < 2) first_round[device] = counts(device);
        check_no_growth(first_round[device], device);
    }
}

SCENARIO(emulated, a_stream_of_another_device_is_wrong_device) {
    Product product = new_product(1);
    void *own = new_stream(), *kept;
    rsblas_handle handle = new_handle(own);
    OK(gpu.SetDevice(1));
    EQUAL(rsblas_set_stream(handle, new_stream()), rsblas_status_wrong_device);
    SAYS("device 1");
    OK(rsblas_get_stream(handle, &kept));
    CHECK(kept == own);
    OK(gpu.SetDevice(0));
    OK(multiply(handle, product));
    CHECK(is_right(product));
}

SCENARIO(probe, use_a_stream_of_another_device) {
    open_runtime();
    Product product = new_product(1);
    rsblas_handle handle = new_handle(NULL);
    OK(gpu.SetDevice(1));
    OK(rsblas_set_stream(handle, new_stream()));
    EQUAL(multiply(handle, product), rsblas_status_wrong_device);
}

SCENARIO(emulated, a_fault_on_one_device_leaves_the_other_working) {
    Product product = new_product(1);
    rsblas_handle healthy = new_handle(NULL);
    OK(gpu.SetDevice(1));
    rsblas_handle faulted = new_handle(NULL);
    OK(emulator.fault(1, ILLEGAL_ADDRESS));
    EQUAL(rsblas_synchronize(faulted, -1), rsblas_status_device_error);
    OK(multiply(healthy, product));
    OK(gpu.SetDevice(0));
    CHECK(is_right(product));
}
