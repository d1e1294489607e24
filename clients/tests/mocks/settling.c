/* A host BLAS whose threaded routines are steadily slow for some hundred calls after its threads
 * start or wake, as when they share a core. It computes nothing. */
#define _POSIX_C_SOURCE 199309L
#include <time.h>

enum { SLOW_CALLS = 300 };
static int slow_calls = SLOW_CALLS;

static void threaded(void) {
    if (slow_calls == 0) return;
    slow_calls--;
    nanosleep(&(struct timespec){.tv_nsec = 2000000}, 0);
}

void dgemm_(void) { threaded(); }
double ddot_(void) { return threaded(), 0; }

/* It runs on one thread, and the others fall asleep. */
double dasum_(void) { return slow_calls = SLOW_CALLS; }
