/* Fails each runtime call in turn. Every time: an error or a right result, no growth, the caller's
 * state as it was, and a handle that still works. */
#include "harness.h"

#include <sys/wait.h>
#include <unistd.h>

/* Out of memory and a code with no meaning, in turn, from another start on each runtime. */
static int code_for(size_t nth) { return (nth + gpu.keeps_errors) % 2 ? OUT_OF_MEMORY : UNKNOWN; }

/* Another device is current during the call, so that switching to and fro is swept too. */
static void arm(size_t nth) {
    OK(gpu.SetDevice(1));
    gpu.GetLastError();
    emulator.fail(NULL, nth, code_for(nth), HIPEMU_ONCE);
}

/* Whether the failure was reached. */
static bool disarm(void) {
    bool fired = emulator.clear_failures() == 0;
    EQUAL(current_device(), 1);
    EQUAL(capture_mode(), GLOBAL);
    OK(gpu.SetDevice(0));
    return fired;
}

/* Says whether the failure was reached, and whether the routine got round it. */
static bool fail_once(const Routine *routine, size_t nth, bool *got_round) {
    rsblas_handle handle = new_handle(NULL);
    reset_operands();
    arm(nth);
    rsblas_status status = run(handle, routine);
    bool fired = disarm();
    *got_round = fired && status == rsblas_status_success;
    if (status != rsblas_status_success) {
        CHECK(fired);
        SAYS(" gave error ");
        reset_operands();
        OK(run(handle, routine));
    }
    CHECK(operands_are_right());
    OK(rsblas_destroy_handle(handle));
    return fired;
}

static void sweep_routine(const Routine *routine) {
    hipemu_counts before[] = {counts(0), counts(1)};
    bool got_round;
    for (size_t nth = 1, fired = true; fired; nth++) {
        CONTEXT("%s, call %zu", name_of(routine), nth);
        fired = fail_once(routine, nth, &got_round);
        /* With no workspace, another kernel may be best. It is loaded the first time, and kept. */
        if (got_round && counts(0).modules != before[0].modules) {
            before[0].modules = counts(0).modules;
            fail_once(routine, nth, &got_round);
        }
        for (int device = 0; device < 2; device++) check_no_growth(before[device], device);
    }
}

SCENARIO(emulated, every_routine_survives_the_failure_of_each_of_its_calls) {
    for_each_routine(sweep_routine);
}

/* Runs `round` for each nth in a process that is a copy of this one, until it says that
 * its failure was not reached. */
static void sweep_cold(bool (*round)(size_t nth, Product)) {
    enum { NOT_REACHED = 77 };
    Product product = new_product(1);
    size_t nth = 1;
    for (;; nth++) {
        CONTEXT("call %zu", nth);
        int status;
        if (fork() == 0) _exit(round(nth, product) ? 0 : NOT_REACHED);
        CHECK(wait(&status) > 0 && WIFEXITED(status));
        if (WEXITSTATUS(status) == NOT_REACHED) break;
        OK(status);
    }
    CHECK(nth > 5);
}

static bool create_first_handle(size_t nth, Product product) {
    hipemu_counts before = counts(0);
    rsblas_handle handle = NULL;
    emulator.fail(NULL, nth, UNKNOWN, HIPEMU_ONCE);
    rsblas_status status = rsblas_create_handle(&handle);
    bool fired = emulator.clear_failures() == 0;
    EQUAL(capture_mode(), GLOBAL);
    check_no_growth(before, 0);
    if (status != rsblas_status_success) {
        EQUAL(status, rsblas_status_no_device);
        CHECK(!handle);
        SAYS("gave error 999");
        handle = new_handle(NULL);
    }
    OK(multiply_vector(handle, product));
    return fired;
}

SCENARIO(emulated, the_first_handle_survives_the_failure_of_each_of_its_calls) {
    sweep_cold(create_first_handle);
}

static bool make_first_call(size_t nth, Product product) {
    hipemu_counts before = counts(0);
    rsblas_handle handle = new_handle(NULL);
    arm(nth);
    rsblas_status status = multiply_vector(handle, product);
    bool fired = disarm();
    if (status != rsblas_status_success) OK(multiply_vector(handle, product));
    OK(rsblas_synchronize(handle, -1));
    OK(rsblas_destroy_handle(handle));
    before.modules++;
    check_no_growth(before, 0);
    return fired;
}

SCENARIO(emulated, a_kernel_from_the_cache_survives_the_failure_of_each_call) {
    sweep_cold(make_first_call);
}

static rsblas_handle untried;

static bool run_trial(size_t nth, Product product) {
    arm(nth);
    rsblas_status status = multiply(untried, product);
    bool fired = disarm();
    if (status != rsblas_status_success) OK(multiply(untried, product));
    CHECK(is_right(product));
    return fired;
}

SCENARIO(probe, sweep_a_trial) {
    open_runtime();
    untried = new_handle(NULL);
    OK(rsblas_set_workspace(untried, new_buffer(1), 0));
    /* This leaves the matrix kernel loaded, with no verdict. */
    emulator.fail("hipModuleLaunchKernel", 1, UNKNOWN, HIPEMU_ONCE);
    EQUAL(multiply(untried, new_product(1)), rsblas_status_launch_failed);
    sweep_cold(run_trial);
}

SCENARIO(emulated, each_failure_of_the_compiler_is_compile_failed_and_leaks_nothing) {
    static const char *const calls[] = {"hiprtcCreateProgram", "hiprtcCompileProgram",
                                        "hiprtcGetCodeSize", "hiprtcGetCode"};
    forgo_the_cache();
    Product product = new_product(1);
    rsblas_handle handle = new_handle(NULL);
    hipemu_counts before = counts(0);
    for (size_t at = 0; at < COUNT(calls); at++) {
        emulator.fail(calls[at], 1, 6, HIPEMU_ALWAYS);
        EQUAL(multiply(handle, product), rsblas_status_compile_failed);
        emulator.clear_failures();
        SAYS(calls[at]);
        SAYS("kernel rsblas_gemm");
        OK(rsblas_destroy_handle(handle));
        check_no_growth(before, 0);
        handle = new_handle(NULL);
    }
    OK(multiply(handle, product));
    CHECK(is_right(product));
}

SCENARIO(emulated, a_call_in_a_capture_survives_the_failure_of_each_of_its_calls) {
    Product product = new_product(1);
    void *stream = new_stream();
    rsblas_handle handle = new_handle(stream);
    OK(multiply(handle, product));
    CHECK(is_right(product));
    hipemu_counts before = counts(0);
    for (size_t nth = 1, fired = true; fired; nth++) {
        CONTEXT("call %zu", nth);
        OK(gpu.StreamBeginCapture(stream, GLOBAL));
        arm(nth);
        rsblas_status status = multiply(handle, product);
        fired = disarm();
        if (status != rsblas_status_success) OK(multiply(handle, product));
        void *graph = end_capture(stream);
        OK(gpu.GraphLaunch(graph, stream));
        CHECK(is_right(product));
        OK(gpu.GraphExecDestroy(graph));
        check_no_growth(before, 0);
    }
}

SCENARIO(emulated, a_change_of_stream_survives_the_failure_of_each_of_its_calls) {
    Product first = new_product(1), second = new_product(2);
    void *streams[] = {new_stream(), new_stream()};
    for (size_t nth = 1, fired = true; fired; nth++) {
        CONTEXT("call %zu", nth);
        rsblas_handle handle = new_handle(streams[0]);
        OK(multiply(handle, first));
        arm(nth);
        bool done = !rsblas_set_stream(handle, streams[1]) && !multiply(handle, second) &&
                    !rsblas_synchronize(handle, 60000);
        fired = disarm();
        if (!done) OK(multiply(handle, second));
        CHECK(is_right(first) && is_right(second));
        OK(rsblas_destroy_handle(handle));
        EQUAL(counts(0).events, 0);
    }
}

/* Sends 3 rows of a matrix with 4 to the GPU, with no gaps there, and fetches them as a vector. */
static rsblas_status copy_there_and_back(const int *from, int *on_device, int *to, void *stream) {
    rsblas_status status = stream ? rsblas_set_matrix_async(3, 2, 4, from, 4, on_device, 3, stream)
                                  : rsblas_set_matrix(3, 2, 4, from, 4, on_device, 3);
    if (status != rsblas_status_success) return status;
    return stream ? rsblas_get_vector_async(6, 4, on_device, 1, to, 1, stream)
                  : rsblas_get_vector(6, 4, on_device, 1, to, 1);
}

SCENARIO(emulated, a_copy_survives_the_failure_of_each_of_its_calls) {
    int *on_device = new_buffer(6 * sizeof(int));
    void *streams[] = {NULL, new_stream()};
    OK(rsblas_destroy_handle(new_handle(NULL)));
    hipemu_counts before = counts(0);
    for (size_t at = 0; at < COUNT(streams); at++) {
        size_t failures = 0;
        for (int nth = 1, fired = true; fired; nth++) {
            CONTEXT("stream %zu, call %d", at, nth);
            int from[] = {nth, 2, 3, 0, 4, 5, -nth}, to[6] = {0};
            int wanted[] = {nth, 2, 3, 4, 5, -nth};
            emulator.fail(NULL, nth, code_for(nth), HIPEMU_ONCE);
            rsblas_status status = copy_there_and_back(from, on_device, to, streams[at]);
            fired = emulator.clear_failures() == 0;
            if (status != rsblas_status_success) {
                CHECK(fired);
                SAYS("gave error ");
                failures++;
                OK(copy_there_and_back(from, on_device, to, streams[at]));
            }
            if (streams[at]) OK(gpu.StreamSynchronize(streams[at]));
            OK(memcmp(to, wanted, sizeof to));
            check_no_growth(before, 0);
        }
        CHECK(failures >= 2);
    }
}
