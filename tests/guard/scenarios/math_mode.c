/* Products in the split math modes, which have nested workspaces and many launches. They need a
 * card with matrix instructions. */
#include "harness.h"

enum { SIDE = 128, ENTRIES = SIDE * SIDE };
static bool is_double;
static void *a, *c;
static union {
    float singles[ENTRIES];
    double doubles[ENTRIES];
} entries;

static rsblas_status square(rsblas_handle handle) {
    rsblas_operation none = rsblas_operation_none;
    return is_double ? rsblas_dgemm(handle, none, none, SIDE, SIDE, SIDE, &(double){1}, a, SIDE, a,
                                    SIDE, &(double){0}, c, SIDE)
                     : rsblas_sgemm(handle, none, none, SIDE, SIDE, SIDE, &(float){1}, a, SIDE, a,
                                    SIDE, &(float){0}, c, SIDE);
}

/* 257 needs two bf16 slices. This also spoils the result for the next round. */
static void check_square(void) {
    copy(&entries, c, sizeof entries);
    for (int at = 0; at < ENTRIES; at++)
        EQUAL(is_double ? entries.doubles[at] : entries.singles[at], SIDE * 257 * 257);
    copy(c, a, sizeof entries);
}

/* On a new stream, in the mode that the environment names. */
static rsblas_handle open_in_mode(rsblas_math_mode expected, void **stream) {
    open_runtime();
    is_double = expected == rsblas_split_int8_math;
    for (int at = 0; at < ENTRIES; at++) {
        if (is_double) entries.doubles[at] = 257;
        else entries.singles[at] = 257;
    }
    a = new_buffer(sizeof entries), c = new_buffer(sizeof entries);
    copy(a, &entries, sizeof entries);
    rsblas_handle handle = new_handle(*stream = new_stream());
    rsblas_math_mode mode;
    OK(rsblas_get_math_mode(handle, &mode));
    EQUAL(mode, expected);
    if (is_double) OK(rsblas_set_plan(handle, "split_int8"));
    return handle;
}

static void sweep(rsblas_math_mode mode) {
    void *stream;
    rsblas_handle handle = open_in_mode(mode, &stream);
    enum { WORKSPACE_BYTES = 4 << 20 };
    OK(rsblas_set_workspace(handle, new_buffer(WORKSPACE_BYTES), WORKSPACE_BYTES));
    OK(gpu.StreamBeginCapture(stream, GLOBAL));
    OK(square(handle));
    void *graph = end_capture(stream);
    OK(gpu.GraphLaunch(graph, stream));
    check_square();
    OK(gpu.GraphExecDestroy(graph));
    OK(rsblas_set_workspace(handle, NULL, 0));

    OK(square(handle));
    hipemu_counts before = counts(0);
    size_t nth = 1;
    for (bool fired = true; fired; nth++) {
        CONTEXT("launch %zu", nth);
        emulator.log_clear();
        emulator.fail("hipModuleLaunchKernel", nth, UNKNOWN, HIPEMU_ONCE);
        rsblas_status status = square(handle);
        fired = emulator.clear_failures() == 0;
        EQUAL(status, fired ? rsblas_status_launch_failed : rsblas_status_success);
        EQUAL(calls_of("hipModuleLaunchKernel"), fired ? nth : nth - 1);
        check_no_growth(before, 0);
    }
    CHECK(nth > 8);
    check_square();
}

SCENARIO(probe, sweep_a_split_bf16_product) { sweep(rsblas_split_bf16_math); }
SCENARIO(probe, sweep_a_split_int8_product) { sweep(rsblas_split_int8_math); }

SCENARIO(probe, lack_the_large_workspace) {
    void *stream;
    rsblas_handle handle = open_in_mode(rsblas_split_int8_math, &stream);
    emulator.fail("hipMalloc", 1, OUT_OF_MEMORY, HIPEMU_ONCE);
    OK(square(handle));
    EQUAL(emulator.clear_failures(), 0);
    check_square();
    OK(square(handle));
    check_square();

    size_t bound, held = counts(0).bytes;
    OK(rsblas_get_workspace_size(handle, &bound));
    OK(rsblas_destroy_handle(handle));
    size_t freed = held - counts(0).bytes;
    CHECK(freed > 32 << 20 && freed <= bound);
}
