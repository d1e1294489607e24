/* Graph capture. */
#include "harness.h"

static void check_replays(void *graph, void *stream, Product product) {
    for (int round = 0; round < 2; round++) {
        OK(gpu.GraphLaunch(graph, stream));
        CHECK(is_right(product));
    }
}

static void check_first_use_in_capture(int mode, bool stale_error) {
    Product product = new_product(1);
    void *stream = new_stream();
    OK(gpu.StreamBeginCapture(stream, mode));
    if (stale_error) gpu.SetDevice(1000);
    rsblas_handle handle = new_handle(stream);
    OK(multiply(handle, product));
    EQUAL(gpu.GetLastError(), stale_error && gpu.keeps_errors ? INVALID_DEVICE : 0);
    EQUAL(capture_mode(), GLOBAL);
    void *graph = end_capture(stream);
    CHECK(!is_right(product));
    check_replays(graph, stream, product);
}

SCENARIO(anywhere, a_handle_and_its_first_call_work_in_a_global_capture) {
    check_first_use_in_capture(GLOBAL, false);
}

SCENARIO(anywhere, a_handle_and_its_first_call_work_in_a_thread_local_capture) {
    check_first_use_in_capture(THREAD_LOCAL, false);
}

SCENARIO(anywhere, a_handle_and_its_first_call_work_in_a_relaxed_capture) {
    check_first_use_in_capture(RELAXED, false);
}

SCENARIO(anywhere, a_handle_and_its_first_call_work_in_a_capture_with_a_stale_error) {
    check_first_use_in_capture(GLOBAL, true);
}

SCENARIO(anywhere, a_capturing_stream_can_be_set_on_a_handle_that_has_worked) {
    Product product = new_product(1);
    rsblas_handle handle = new_handle(new_stream());
    OK(multiply(handle, product));
    CHECK(is_right(product));
    void *stream = new_stream();
    OK(gpu.StreamBeginCapture(stream, GLOBAL));
    OK(rsblas_set_stream(handle, stream));
    OK(multiply(handle, product));
    check_replays(end_capture(stream), stream, product);
}

SCENARIO(anywhere, a_graph_outlives_its_handle) {
    Product product = new_product(1);
    void *stream = new_stream();
    rsblas_handle handle = new_handle(stream);
    OK(multiply(handle, product));
    CHECK(is_right(product));
    OK(gpu.StreamBeginCapture(stream, GLOBAL));
    OK(multiply(handle, product));
    void *graph = end_capture(stream);
    OK(rsblas_destroy_handle(handle));
    check_replays(graph, stream, product);
}

SCENARIO(anywhere, a_handle_can_be_destroyed_in_a_capture) {
    Product product = new_product(1);
    void *stream = new_stream();
    rsblas_handle handle = new_handle(stream);
    OK(multiply(handle, product));
    CHECK(is_right(product));
    OK(gpu.StreamBeginCapture(stream, GLOBAL));
    OK(multiply(handle, product));
    OK(rsblas_destroy_handle(handle));
    check_replays(end_capture(stream), stream, product);
}

SCENARIO(anywhere, a_first_call_beside_a_capture_does_not_spoil_it) {
    Product captured = new_product(1), beside = new_product(2);
    void *stream = new_stream(), *other = new_stream();
    OK(gpu.StreamBeginCapture(stream, GLOBAL));
    OK(multiply(new_handle(other), beside));
    OK(multiply(new_handle(stream), captured));
    check_replays(end_capture(stream), stream, captured);
    CHECK(is_right(beside));
}

SCENARIO(anywhere, synchronize_in_a_capture_is_invalid_value_and_does_not_spoil_it) {
    Product product = new_product(1);
    void *stream = new_stream();
    rsblas_handle handle = new_handle(stream);
    OK(gpu.StreamBeginCapture(stream, GLOBAL));
    OK(multiply(handle, product));
    EQUAL(rsblas_synchronize(handle, -1), rsblas_status_invalid_value);
    SAYS("captured");
    check_replays(end_capture(stream), stream, product);
}

SCENARIO(anywhere, a_result_in_a_capture_needs_device_pointer_mode) {
    Product product = new_product(1);
    void *stream = new_stream();
    rsblas_handle handle = new_handle(stream);
    double expected, found = -1;
    OK(gpu.StreamBeginCapture(stream, GLOBAL));
    EQUAL(rsblas_dasum(handle, 20000, product.a, 1, &found), rsblas_status_invalid_value);
    OK(rsblas_set_pointer_mode(handle, rsblas_pointer_mode_device));
    OK(rsblas_dasum(handle, 20000, product.a, 1, product.c));
    OK(gpu.GraphLaunch(end_capture(stream), stream));
    copy(&found, product.c, sizeof found);
    OK(rsblas_dasum(new_handle(NULL), 20000, product.a, 1, &expected));
    CHECK(found == expected && found > 0);
}

static void capture_routine(const Routine *routine) {
    void *stream = new_stream();
    rsblas_handle handle = new_handle(stream);
    size_t before = counts(0).bytes;
    reset_operands();
    OK(gpu.StreamBeginCapture(stream, GLOBAL));
    rsblas_status status = run(handle, routine);
    void *graph = end_capture(stream);
    if (status != rsblas_status_success) SAYS("device pointer mode");
    EQUAL(calls_of("hipMallocAsync"), 0);
    EQUAL(counts(0).bytes, before);
    OK(rsblas_destroy_handle(handle));
    OK(gpu.GraphLaunch(graph, stream));
    if (status == rsblas_status_success) CHECK(operands_are_right());
}

SCENARIO(emulated, on_amd_a_graph_holds_no_memory_of_the_library) {
    for_each_routine(capture_routine);
}

SCENARIO(anywhere, a_graph_uses_the_callers_workspace) {
    enum { BYTES = 1 << 20 };
    static char zeros[BYTES], found[BYTES];
    Product product = new_product(1);
    void *stream = new_stream(), *workspace = new_buffer(BYTES);
    rsblas_handle handle = new_handle(stream);
    copy(workspace, zeros, BYTES);
    OK(rsblas_set_workspace(handle, workspace, BYTES));
    OK(gpu.StreamBeginCapture(stream, GLOBAL));
    OK(multiply(handle, product));
    check_replays(end_capture(stream), stream, product);
    copy(found, workspace, BYTES);
    CHECK(memcmp(found, zeros, BYTES) != 0);
}
