/* A product from bf16 slices, which has nested workspaces and many launches. It needs a card with
 * matrix instructions. */
#include "harness.h"

enum { SIDE = 128, ENTRIES = SIDE * SIDE };
static float *a, *c, entries[ENTRIES];

static rsblas_status square(rsblas_handle handle) {
    static const float one = 1, zero = 0;
    return rsblas_sgemm(handle, rsblas_operation_none, rsblas_operation_none, SIDE, SIDE, SIDE, &one,
                        a, SIDE, a, SIDE, &zero, c, SIDE);
}

/* 257 needs two bf16 slices. This also spoils the result for the next round. */
static void check_square(void) {
    copy(entries, c, sizeof entries);
    for (int at = 0; at < ENTRIES; at++) EQUAL(entries[at], SIDE * 257 * 257);
    copy(c, a, sizeof entries);
}

SCENARIO(probe, sweep_a_split_bf16_product) {
    open_runtime();
    for (int at = 0; at < ENTRIES; at++) entries[at] = 257;
    a = new_buffer(sizeof entries), c = new_buffer(sizeof entries);
    copy(a, entries, sizeof entries);
    void *stream = new_stream();
    rsblas_handle handle = new_handle(stream);
    rsblas_math_mode mode;
    OK(rsblas_get_math_mode(handle, &mode));
    EQUAL(mode, rsblas_split_bf16_math);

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
