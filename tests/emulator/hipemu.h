/* The emulator's control interface, exported by its libamdhip64. These calls are thread-safe, are
 * not logged, leave the last error alone and still work after the runtime's exit-time teardown. */
#ifndef HIPEMU_H
#define HIPEMU_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

enum hipemu_fail_flags {
    HIPEMU_ONCE = 0,
    HIPEMU_ALWAYS = 1,      /* the nth call and every later one */
    HIPEMU_THIS_THREAD = 2, /* other threads' calls neither count nor fail */
    HIPEMU_SILENT = 4       /* the call returns 0, and only the last error holds the code */
};

/* The nth call from now (1 is the next) of `function`, or of any function if that is null, does
 * nothing and returns `code`. Every HIP and hiprtc call that returns a code counts. */
void hipemu_fail(const char *function, size_t nth, int code, int flags);

/* Forgets all hipemu_fail rules. Returns how many of them never fired. */
size_t hipemu_clear_failures(void);

/* The strings live as long as the process. */
typedef struct hipemu_call {
    const char *function;
    const char *kernel; /* null unless this is a launch */
    void *stream;       /* as passed; null if the call takes none */
    int thread;         /* what hipemu_thread() returns in the caller */
    int device;         /* the caller's current device at entry */
    int result;
    int injected; /* 1 if hipemu_fail chose the result */
} hipemu_call;

size_t hipemu_log_size(void);
/* Returns 1, or 0 if `index` is past the end. */
int hipemu_log_get(size_t index, hipemu_call *call);
void hipemu_log_clear(void);
int hipemu_thread(void);

typedef struct hipemu_counts {
    size_t buffers, bytes;           /* device memory, a graph's included */
    size_t host_buffers, host_bytes; /* from hipHostMalloc */
    size_t modules, events, streams;
    size_t programs;    /* hiprtc's belong to no device: the same figure for each */
    size_t queued;      /* operations that have not run yet */
    size_t risky_waits; /* waiting calls that met a faulted device or a held stream */
} hipemu_counts;

/* The next three return 0, or HIP's code for a bad device or stream. */
int hipemu_get_counts(int device, hipemu_counts *counts);

/* Puts a device into the error state `code` (700 for a memory fault); 0 recovers it. Either way
 * its queued work is dropped. */
int hipemu_fault(int device, int code);

/* While held, a stream looks as if an endless kernel stood at this point of its queue. A call that
 * would wait for it counts as a risky wait and returns 702 instead of hanging. */
int hipemu_hold(void *stream, int held);

enum hipemu_race { HIPEMU_NO_RACE = 0, HIPEMU_RACE_UNTIL_FREE = 1, HIPEMU_RACE_FOR_EVER = 2 };

/* While the race lasts, hipMemGetInfo and allocations return 1, and a launch aborts the process. */
void hipemu_startup_race(int race);

/* Makes every matrix instruction add 1 to each of its results. */
void hipemu_wrong_matrix(int wrong);

#ifdef __cplusplus
}
#endif
#endif
