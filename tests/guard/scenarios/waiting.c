/* Waiting for the GPU, and not waiting for it: timeouts, faults and exit. */
#include "harness.h"

#include <time.h>

static double now_ms(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * 1e3 + time.tv_nsec / 1e6;
}

static void check_never_waited_at_risk(void) {
    if (emulator.get_counts) EQUAL(counts(0).risky_waits, 0);
}

/* A handle that has its kernels and its workspace. */
static rsblas_handle used_handle(void *stream, Product product) {
    rsblas_handle handle = new_handle(stream);
    OK(multiply(handle, product));
    CHECK(is_right(product));
    return handle;
}

SCENARIO(anywhere, synchronize_gives_timeout_and_later_success) {
    Product product = new_product(1);
    void *stream = new_stream();
    rsblas_handle handle = used_handle(stream, product);
    hold(stream, true);
    OK(multiply(handle, product));
    EQUAL(rsblas_synchronize(handle, 0), rsblas_status_timeout);
    double start = now_ms();
    EQUAL(rsblas_synchronize(handle, 50), rsblas_status_timeout);
    CHECK(now_ms() - start >= 50);
    SAYS("50ms");
    if (gpu.keeps_errors) OK(gpu.PeekAtLastError());
    hold(stream, false);
    OK(rsblas_synchronize(handle, INT64_MAX));
    OK(rsblas_synchronize(handle, 0));
    CHECK(is_right(product));
    check_never_waited_at_risk();
}

SCENARIO(emulated, synchronize_finishes_the_handles_work_and_waits_for_no_other) {
    Product product = new_product(1);
    void *other = new_stream();
    rsblas_handle handle = new_handle(new_stream());
    hold(other, true);
    size_t before = counts(0).queued;
    OK(multiply(handle, product));
    CHECK(counts(0).queued > before);
    OK(rsblas_synchronize(handle, -1));
    EQUAL(counts(0).queued, before);
    check_never_waited_at_risk();
}

SCENARIO(anywhere, after_a_timeout_destroying_the_handle_does_not_wait) {
    Product product = new_product(1);
    void *stream = new_stream(), *idle = new_stream();
    rsblas_handle other = used_handle(idle, product), handle = used_handle(stream, product);
    hold(stream, true);
    OK(multiply(handle, product));
    EQUAL(rsblas_synchronize(handle, 1), rsblas_status_timeout);
    /* That another stream is idle says nothing of the first. */
    OK(rsblas_set_stream(handle, idle));
    OK(rsblas_synchronize(handle, -1));
    OK(rsblas_destroy_handle(handle));
    /* Freeing any handle's memory would wait for the whole device. */
    OK(rsblas_destroy_handle(other));
    check_never_waited_at_risk();
    hold(stream, false);
    CHECK(is_right(product));
}

SCENARIO(emulated, a_timeout_that_was_overcome_leaks_nothing) {
    Product product = new_product(1);
    void *stream = new_stream();
    OK(rsblas_destroy_handle(used_handle(stream, product)));
    hipemu_counts before = counts(0);
    rsblas_handle handle = used_handle(stream, product);
    hold(stream, true);
    EQUAL(rsblas_synchronize(handle, 0), rsblas_status_timeout);
    hold(stream, false);
    OK(rsblas_synchronize(handle, -1));
    OK(rsblas_destroy_handle(handle));
    check_no_growth(before, 0);
}

/* A handle with a workspace and memory for results, whose wait on a held stream has timed out. */
static rsblas_handle timed_out_handle(void *stream, Product product) {
    rsblas_handle handle = used_handle(stream, product);
    double sum;
    OK(rsblas_dasum(handle, 1, product.a, 1, &sum));
    hold(stream, true);
    OK(multiply(handle, product));
    EQUAL(rsblas_synchronize(handle, 0), rsblas_status_timeout);
    return handle;
}

SCENARIO(emulated, a_timeout_that_the_caller_waited_out_leaks_nothing) {
    Product product = new_product(1);
    hipemu_counts before;
    /* The first round loads the kernels. */
    for (int round = 0; round < 2; round++) {
        before = counts(0);
        void *stream = new_stream();
        rsblas_handle handle = timed_out_handle(stream, product);
        hold(stream, false);
        OK(gpu.StreamSynchronize(stream));
        OK(gpu.StreamDestroy(stream));
        OK(rsblas_destroy_handle(handle));
    }
    check_no_growth(before, 0);
}

SCENARIO(emulated, handles_that_are_destroyed_while_overdue_pass_their_memory_on) {
    Product product = new_product(1);
    void *stream = new_stream();
    hipemu_counts before = counts(0), after_one;
    for (int round = 0; round < 3; round++) {
        OK(rsblas_destroy_handle(timed_out_handle(stream, product)));
        /* Nor does another handle free that memory too early. */
        OK(rsblas_destroy_handle(new_handle(NULL)));
        hold(stream, false);
        CHECK(is_right(product));
        if (round == 0) after_one = counts(0);
        check_no_growth(after_one, 0);
    }
    OK(rsblas_destroy_handle(new_handle(NULL)));
    before.modules = after_one.modules;
    check_no_growth(before, 0);
    check_never_waited_at_risk();
}

SCENARIO(emulated, polling_adds_no_work_and_a_later_timeout_counts_anew) {
    Product product = new_product(1);
    void *stream = new_stream();
    rsblas_handle handle = timed_out_handle(stream, product);
    size_t queued = counts(0).queued;
    for (int poll = 0; poll < 10; poll++)
        EQUAL(rsblas_synchronize(handle, 0), rsblas_status_timeout);
    EQUAL(counts(0).queued, queued);
    hold(stream, false);
    OK(gpu.StreamSynchronize(stream));
    hold(stream, true);
    EQUAL(rsblas_synchronize(handle, 0), rsblas_status_timeout);
    OK(rsblas_destroy_handle(handle));
    check_never_waited_at_risk();
}

SCENARIO(emulated, synchronize_reports_a_fault_that_came_after_the_launch) {
    Product product = new_product(1);
    rsblas_handle handle = new_handle(new_stream());
    OK(gpu.Free(product.a));
    OK(multiply(handle, product));
    EQUAL(rsblas_synchronize(handle, -1), rsblas_status_device_error);
    SAYS("gave error 700");
    EQUAL(rsblas_synchronize(handle, 10), rsblas_status_device_error);
    check_never_waited_at_risk();
}

static void check_after_a_fault(const Routine *routine) {
    rsblas_handle used = new_handle(NULL), fresh = new_handle(NULL), none = NULL;
    OK(run(used, routine));
    OK(emulator.fault(0, ILLEGAL_ADDRESS));
    /* First with no error pending, and then with the fault's. */
    EQUAL(run(used, routine), rsblas_status_device_error);
    emulator.log_clear();
    EQUAL(run(used, routine), rsblas_status_device_error);
    SAYS("error state");
    if (gpu.keeps_errors) EQUAL(calls_of("hipModuleLaunchKernel"), 0);
    EQUAL(run(fresh, routine), rsblas_status_device_error);
    EQUAL(rsblas_create_handle(&none), rsblas_status_device_error);
    OK(rsblas_destroy_handle(used));
    OK(rsblas_destroy_handle(fresh));
    check_never_waited_at_risk();
    OK(emulator.fault(0, 0));
    gpu.GetLastError();
}

SCENARIO(emulated, after_a_fault_every_routine_is_device_error_and_nothing_waits) {
    for_each_routine(check_after_a_fault);
}

SCENARIO(emulated, after_a_fault_a_first_call_is_device_error_and_compiles_nothing) {
    Product product = new_product(1);
    rsblas_handle handle = new_handle(NULL);
    OK(emulator.fault(0, LAUNCH_FAILURE));
    EQUAL(multiply(handle, product), rsblas_status_device_error);
    EQUAL(calls_of("hiprtcCompileProgram"), 0);
}

static rsblas_handle left_over;
static Product left_over_product;

static void destroy_left_over(void) {
    OK(rsblas_destroy_handle(left_over));
    check_never_waited_at_risk();
}

static void use_left_over(void) {
    EQUAL(multiply(left_over, left_over_product), rsblas_status_no_device);
    SAYS("exit");
    EQUAL(rsblas_synchronize(left_over, -1), rsblas_status_no_device);
    rsblas_handle late;
    EQUAL(rsblas_create_handle(&late), rsblas_status_no_device);
}

static void queue_work(void) {
    left_over_product = new_product(1);
    left_over = new_handle(new_stream());
    for (int round = 0; round < (emulator.hold ? 2 : 2000); round++)
        OK(multiply(left_over, left_over_product));
}

SCENARIO(anywhere, a_process_exits_with_queued_work) {
    atexit(check_never_waited_at_risk);
    queue_work();
    void *stream;
    OK(rsblas_get_stream(left_over, &stream));
    if (emulator.hold) hold(stream, true);
}

SCENARIO(anywhere, an_exit_handler_that_runs_before_the_runtimes_destroys_a_handle) {
    queue_work();
    atexit(destroy_left_over);
}

static bool use_at_the_very_end;

static void at_the_very_end(void) {
    if (!use_at_the_very_end) return;
    use_left_over();
    destroy_left_over();
}

/* Registered before the runtime is opened, and so run after it is gone. */
__attribute__((constructor)) static void register_early(void) { atexit(at_the_very_end); }

SCENARIO(anywhere, an_exit_handler_that_runs_after_the_runtimes_destroys_a_handle) {
    queue_work();
    use_at_the_very_end = true;
}

static void need_another_kernel(void) {
    EQUAL(multiply(left_over, left_over_product), rsblas_status_compile_failed);
    SAYS("exit");
    OK(multiply_vector(left_over, left_over_product));
}

SCENARIO(anywhere, an_exit_handler_that_runs_after_the_compilers_compiles_nothing) {
    forgo_the_cache();
    left_over_product = new_product(1);
    left_over = new_handle(NULL);
    atexit(need_another_kernel);
    OK(multiply_vector(left_over, left_over_product));
}

SCENARIO(emulated, a_process_leaves_a_faulted_gpu_without_waiting) {
    atexit(check_never_waited_at_risk);
    queue_work();
    atexit(destroy_left_over);
    OK(emulator.fault(0, ILLEGAL_ADDRESS));
}
