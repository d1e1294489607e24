/* The launch guard: no failed launch goes unseen, and the last error stays the caller's. */
#include "harness.h"

#define LAUNCH "hipModuleLaunchKernel"

static void check_names_the_code(int code) {
    char text[32];
    snprintf(text, sizeof text, "gave error %d ", code);
    SAYS(text);
}

static void check_peeks(const Routine *routine) {
    rsblas_handle handle = new_handle(NULL);
    emulator.log_clear();
    OK(run(handle, routine));
    CHECK(calls_of(LAUNCH) > 0);
    for (size_t at = 0; at < emulator.log_size(); at++) {
        if (!logged(at).kernel) continue;
        OK(strcmp(logged(at - 1).function, "hipPeekAtLastError"));
        OK(strcmp(logged(at + 1).function, "hipPeekAtLastError"));
    }
    OK(rsblas_destroy_handle(handle));
}

SCENARIO(emulated, every_launch_of_every_routine_stands_between_two_peeks) {
    for_each_routine(check_peeks);
}

static void check_stops(const Routine *routine) {
    rsblas_handle handle = new_handle(NULL);
    for (int flags = HIPEMU_ONCE; flags <= HIPEMU_SILENT; flags += HIPEMU_SILENT) {
        for (size_t nth = 1;; nth++) {
            CONTEXT("%s, launch %zu, flags %d", name_of(routine), nth, flags);
            gpu.GetLastError();
            emulator.log_clear();
            emulator.fail(LAUNCH, nth, INVALID_VALUE, flags);
            rsblas_status status = run(handle, routine);
            if (emulator.clear_failures()) break;
            EQUAL(status, rsblas_status_launch_failed);
            EQUAL(calls_of(LAUNCH), nth);
            SAYS(name_of(routine));
            SAYS("kernel rsblas_");
            check_names_the_code(INVALID_VALUE);
        }
    }
    OK(rsblas_destroy_handle(handle));
}

SCENARIO(emulated, every_routine_stops_at_a_failure_that_is_returned_or_only_recorded) {
    for_each_routine(check_stops);
}

SCENARIO(emulated, each_code_of_a_launch_has_its_status) {
    static const int statuses[][2] = {
        {2, rsblas_status_memory_error},    {701, rsblas_status_memory_error},
        {9, rsblas_status_launch_failed},   {17, rsblas_status_invalid_pointer},
        {98, rsblas_status_arch_mismatch},  {200, rsblas_status_arch_mismatch},
        {209, rsblas_status_arch_mismatch}, {400, rsblas_status_wrong_device},
        {4321, rsblas_status_launch_failed},
        /* On a healthy GPU, ROCm 6 gives this code for a block that is too large. */
        {LAUNCH_FAILURE, rsblas_status_launch_failed},
    };
    rsblas_handle handle = new_handle(NULL);
    Product product = new_product(1);
    for (size_t at = 0; at < COUNT(statuses); at++) {
        CONTEXT("code %d", statuses[at][0]);
        emulator.fail(LAUNCH, 1, statuses[at][0], HIPEMU_ONCE);
        EQUAL(multiply(handle, product), statuses[at][1]);
        SAYS("kernel rsblas_gemm");
        check_names_the_code(statuses[at][0]);
    }
    /* The last of those is now a stale error that looks like a fault. */
    OK(multiply(handle, product));
    CHECK(is_right(product));
}

static void check_refused(int how) {
    rsblas_handle handle = new_handle(NULL);
    Product product = new_product(1);
    OK(multiply(handle, product));
    CHECK(is_right(product));
    for (int nth = 1; nth <= 2; nth++) {
        CONTEXT("launch %d", nth);
        spoil = (struct spoil){.launch = nth, .how = how};
        launches = 0;
        EQUAL(multiply(handle, product), rsblas_status_launch_failed);
        puts(rsblas_last_error_message());
        EQUAL(launches, nth);
        SAYS("kernel rsblas_");
        check_names_the_code(spoil.code);
        if (gpu.keeps_errors) EQUAL(gpu.GetLastError(), spoil.code);
    }
    OK(multiply(handle, product));
    CHECK(is_right(product));
}

SCENARIO(anywhere, a_launch_of_no_blocks_is_launch_failed) { check_refused(NO_BLOCKS); }

SCENARIO(anywhere, a_launch_of_too_many_threads_is_launch_failed) {
    check_refused(TOO_MANY_THREADS);
}

SCENARIO(anywhere, a_launch_with_too_much_shared_memory_is_launch_failed) {
    check_refused(TOO_MUCH_SHARED_MEMORY);
}

SCENARIO(anywhere, code_for_another_gpu_is_arch_mismatch) {
    forgo_the_cache();
    rsblas_handle handle = new_handle(NULL);
    Product product = new_product(1);
    spoil.target = true;
    EQUAL(multiply_vector(handle, product), rsblas_status_arch_mismatch);
    puts(rsblas_last_error_message());
    SAYS("kernel rsblas_gemv");
    SAYS("gave error ");
    spoil.target = false;
    OK(multiply_vector(handle, product));
}

SCENARIO(anywhere, a_stale_error_fails_no_call_and_stays_where_the_runtime_keeps_errors) {
    Product product = new_product(1);
    void *stream = new_stream();
    rsblas_handle handle;
#define DESPITE_A_STALE_ERROR(call)                                                                \
    EQUAL(gpu.SetDevice(1000), INVALID_DEVICE);                                                    \
    OK(call);                                                                                      \
    EQUAL(gpu.GetLastError(), gpu.keeps_errors ? INVALID_DEVICE : 0)
    DESPITE_A_STALE_ERROR(rsblas_create_handle(&handle));
    DESPITE_A_STALE_ERROR(rsblas_set_stream(handle, stream));
    for (int round = 0; round < 2; round++) {
        DESPITE_A_STALE_ERROR(multiply(handle, product));
        DESPITE_A_STALE_ERROR(rsblas_synchronize(handle, 60000));
        CHECK(is_right(product));
    }
    EQUAL(gpu.SetDevice(1000), INVALID_DEVICE);
    OK(rsblas_destroy_handle(handle));
    if (gpu.keeps_errors) EQUAL(gpu.GetLastError(), INVALID_DEVICE);
}

static void check_keeps_a_stale_error(const Routine *routine) {
    rsblas_handle handle = new_handle(NULL);
    reset_operands();
    EQUAL(gpu.SetDevice(1000), INVALID_DEVICE);
    OK(run(handle, routine));
    EQUAL(gpu.GetLastError(), gpu.keeps_errors ? INVALID_DEVICE : 0);
    CHECK(operands_are_right());
    OK(rsblas_destroy_handle(handle));
}

SCENARIO(anywhere, a_stale_error_fails_no_routine) { for_each_routine(check_keeps_a_stale_error); }

SCENARIO(anywhere, a_failure_with_the_code_of_the_stale_error_is_reported) {
    rsblas_handle handle = new_handle(NULL);
    Product product = new_product(1);
    for (int round = 0; round < 2; round++) {
        spoil = (struct spoil){.launch = 1, .how = NO_BLOCKS};
        EQUAL(multiply_vector(handle, product), rsblas_status_launch_failed);
        CHECK(spoil.code);
        EQUAL(gpu.PeekAtLastError(), spoil.code);
    }
}

SCENARIO(emulated, an_error_that_rsblas_handles_is_not_left_behind) {
    Product product = new_product(1);
    for (int stale = 0; stale <= 1; stale++) {
        rsblas_handle handle = new_handle(NULL);
        if (stale) gpu.SetDevice(1000);
        emulator.fail("hipMalloc", 1, OUT_OF_MEMORY, HIPEMU_ALWAYS);
        OK(multiply(handle, product));
        EQUAL(emulator.clear_failures(), 0);
        EQUAL(gpu.GetLastError(), stale && gpu.keeps_errors ? INVALID_DEVICE : 0);
        CHECK(is_right(product));
    }
}

SCENARIO(emulated, an_inverse_in_place_takes_a_few_launches_for_each_block) {
    enum { ORDER = 256 };
    static double zeros[ORDER * ORDER];
    double *a = new_buffer(sizeof zeros);
    copy(a, zeros, sizeof zeros);
    rsblas_handle handle = new_handle(NULL);
    emulator.log_clear();
    OK(rsblas_dtrtri(handle, rsblas_fill_upper, rsblas_diagonal_unit, ORDER, a, ORDER, a, ORDER));
    printf("%zu launches\n", calls_of("hipModuleLaunchKernel"));
    CHECK(calls_of("hipModuleLaunchKernel") <= 20);
}
