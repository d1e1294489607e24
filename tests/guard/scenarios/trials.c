/* The trials of matrix-core kernels. These need a card that has matrix instructions. */
#include "harness.h"

#include <unistd.h>

/* The launches of one product, which must be right. */
static size_t launches_of(rsblas_handle handle, Product product) {
    emulator.log_clear();
    OK(multiply(handle, product));
    CHECK(is_right(product));
    EQUAL(calls_of("hipMallocAsync"), 0);
    return calls_of("hipModuleLaunchKernel");
}

static bool has_launched(const char *kernel) {
    for (size_t at = 0; at < emulator.log_size(); at++)
        if (logged(at).kernel == kernel) return true;
    return false;
}

static const char *first_kernel(void) {
    size_t at = 0;
    while (!logged(at).kernel) at++;
    return logged(at).kernel;
}

SCENARIO(probe, outlast_a_spell_of_wrong_answers) {
    open_runtime();
    Product product = new_product(1);
    rsblas_handle handle = new_handle(NULL);
    emulator.wrong_matrix(true);
    launches_of(handle, product);
    const char *on_trial = first_kernel();
    emulator.wrong_matrix(false);
    /* The pause after the first failure is a second. */
    usleep(1100000);
    size_t with_trials = launches_of(handle, product);
    CHECK(launches_of(handle, product) < with_trials);
    CHECK(has_launched(on_trial));
}

SCENARIO(probe, run_a_trial_beside_a_stuck_stream) {
    open_runtime();
    Product product = new_product(1);
    void *stuck = new_stream();
    rsblas_handle handle = new_handle(new_stream());
    hold(stuck, true);
    OK(multiply(handle, product));
    EQUAL(counts(0).risky_waits, 0);
    EQUAL(calls_of("hipMallocAsync"), 0);
    hold(stuck, false);
    CHECK(is_right(product));
}
