/* Square roots on ROCm 5, whose compiler's own have only single precision. */
#include "harness.h"

#include <float.h>
#include <math.h>

static bool is_near(double found, long double wanted) {
    return fabsl(found - wanted) <= 4 * DBL_EPSILON * fabsl(wanted);
}

SCENARIO(probe, take_norms_and_make_rotations) {
    static const double scales[] = {1, 1e-150, 1e-300, 1e300};
    open_runtime();
    rsblas_handle handle = new_handle(NULL);
    OK(rsblas_set_pointer_mode(handle, rsblas_pointer_mode_device));
    double *x = new_buffer(5 * sizeof *x);
    for (size_t at = 0; at < COUNT(scales); at++) {
        CONTEXT("scale %g", scales[at]);
        double given[5] = {2 * scales[at], 7 * scales[at]}, found[5];
        long double length = hypotl(given[0], given[1]);
        copy(x, given, sizeof given);
        OK(rsblas_dnrm2(handle, 2, x, 1, x + 4));
        OK(rsblas_drotg(handle, x, x + 1, x + 2, x + 3));
        copy(found, x, sizeof found);
        CHECK(is_near(found[4], length) && is_near(found[0], length));
        CHECK(is_near(found[2], given[0] / length) && is_near(found[3], given[1] / length));
    }
}
