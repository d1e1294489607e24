// Runs a grid block by block, each thread a fiber. A warp runs all the way to the next barrier
// before another starts, and the direction keeps changing, so that a missing barrier shows.
#include "fiber.h"
#include "internal.h"

#include <algorithm>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <dlfcn.h>
#include <sys/mman.h>

namespace emu {
namespace {

// The states from wave_barrier on wait for the rest of the warp.
enum class State { ready, done, barrier, sleeping, wave_barrier, permute, first_lane, matrix };

struct Thread {
    Fiber fiber;
    State state;
    int operand, value, result; // operand: a barrier's site or a permute's address
    const hipemu_matrix_lane *matrix;
};

struct GridFault {};

constexpr size_t stack_bytes = 256 << 10;
constexpr size_t guard_bytes = 64 << 10;
constexpr int max_sleep_rounds = 20000;

Thread threads[max_block_threads];
Fiber scheduler;
Thread *running; // null while the scheduler runs
const Grid *grid;
unsigned block_id[3];
char fault_text[400];

char *map_stacks() {
    size_t size = stack_bytes * max_block_threads;
    void *base = mmap(nullptr, size, PROT_READ | PROT_WRITE,
                      MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (base == MAP_FAILED) {
        perror("hipemu: no memory for kernel stacks");
        abort();
    }
    for (size_t at = 0; at < size; at += stack_bytes)
        mprotect(static_cast<char *>(base) + at, guard_bytes, PROT_NONE);
    return static_cast<char *>(base);
}

void suspend(State state) {
    running->state = state;
    running->fiber.switch_to(scheduler);
}

void thread_main() {
    for (;;) {
        grid->kernel->run(grid->arguments);
        suspend(State::done);
    }
}

void resume(Thread &thread) {
    running = &thread;
    scheduler.switch_to(thread.fiber);
    running = nullptr;
    if (fault_text[0]) throw GridFault{};
}

// Completes one warp-wide operation for the lanes that wait at it. False if none does.
bool exchange(Thread *warp, unsigned lanes) {
    Thread *end = warp + lanes;
    // Divergent lanes may still be on their way to a matrix instruction, so it goes last.
    Thread *first = nullptr;
    for (Thread *lane = warp; lane < end; lane++)
        if (lane->state >= State::wave_barrier && (!first || lane->state < first->state))
            first = lane;
    if (!first) return false;

    State operation = first->state;
    if (operation == State::matrix) {
        const hipemu_matrix_lane *parts[64];
        for (unsigned lane = 0; lane < grid->warp_size; lane++) {
            if (lane >= lanes || warp[lane].state != operation)
                fault("lane %u takes no part in its warp's matrix instruction", lane);
            parts[lane] = warp[lane].matrix;
        }
        multiply_tile(parts, grid->is_matrix_wrong());
    }
    for (Thread *lane = warp; lane < end; lane++) {
        if (lane->state != operation) continue;
        Thread *source = first;
        if (operation == State::permute)
            source = warp + (unsigned(lane->operand) / 4 & (grid->warp_size - 1));
        lane->result = source < end && source->state == operation ? source->value : -1;
    }
    for (Thread *lane = warp; lane < end; lane++)
        if (lane->state == operation) lane->state = State::ready;
    return true;
}

// Returns true if a lane is asleep, and false once all are done or at a barrier.
bool run_warp(Thread *warp, unsigned lanes, bool backwards) {
    do {
        bool asleep = false;
        for (unsigned step = 0; step < lanes; step++) {
            Thread &lane = warp[backwards ? lanes - 1 - step : step];
            if (lane.state == State::ready || lane.state == State::sleeping) resume(lane);
            asleep |= lane.state == State::sleeping;
        }
        if (asleep) return true;
    } while (exchange(warp, lanes));
    return false;
}

void run_to_barrier(bool backwards) {
    unsigned size = grid->warp_size, warps = (grid->threads + size - 1) / size;
    for (int round = 0; round < max_sleep_rounds; round++) {
        bool asleep = false;
        for (unsigned step = 0; step < warps; step++) {
            unsigned first = (backwards ? warps - 1 - step : step) * size;
            asleep |= run_warp(threads + first, std::min(size, grid->threads - first), backwards);
        }
        if (!asleep) return;
    }
    fault("endless wait: blocks run one at a time, in no promised order");
}

// Lets the block through its barrier. False when every thread has finished instead. Threads that
// left before the first barrier are not waited for; `live` counts the others.
bool pass_barrier(unsigned &live) {
    unsigned arrived = 0;
    int site = 0;
    for (unsigned id = 0; id < grid->threads; id++) {
        Thread &thread = threads[id];
        if (thread.state != State::barrier) continue;
        if (arrived++ && thread.operand != site)
            fault("thread %u waits at another barrier than the threads before it", id);
        site = thread.operand;
        thread.state = State::ready;
    }
    if (arrived && arrived < live)
        fault("only %u of %u live threads reach a barrier", arrived, live);
    live = arrived;
    return arrived > 0;
}

void run_block(bool backwards) {
    spoil_lds();
    for (unsigned id = 0; id < grid->threads; id++) threads[id].state = State::ready;
    unsigned live = 0;
    do {
        run_to_barrier(backwards);
        backwards = !backwards;
    } while (pass_barrier(live));
}

} // namespace

void fault(const char *format, ...) {
    char what[256], thread[32] = "";
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(what, sizeof what, format, arguments);
    va_end(arguments);
    if (running) snprintf(thread, sizeof thread, " thread %d", int(running - threads));
    snprintf(fault_text, sizeof fault_text, "block (%u, %u, %u)%s: %s", block_id[0], block_id[1],
             block_id[2], thread, what);
    // A faulting thread is never resumed, so its access never happens.
    if (running) suspend(State::done);
    throw GridFault{};
}

std::string run_grid(const Grid &launched) {
    static char *stacks = map_stacks();
    static uint64_t launches;
    grid = &launched;
    fault_text[0] = 0;
    begin_access_checks(launched, {uintptr_t(stacks), stack_bytes * max_block_threads});
    for (unsigned id = 0; id < grid->threads; id++) {
        size_t stagger = id % 64 * 320; // keeps the stacks' tops in different cache sets
        threads[id].fiber.prepare(stacks + id * stack_bytes + guard_bytes,
                                  stack_bytes - guard_bytes - stagger, thread_main);
    }

    // The direction follows the Thue-Morse sequence, which has no period, so that a repeated
    // routine runs in both orders.
    bool backwards = __builtin_parityll(launches++);
    uint64_t row = grid->blocks[0], plane = row * grid->blocks[1], count = plane * grid->blocks[2];
    try {
        for (uint64_t step = 0; step < count; step++) {
            uint64_t index = backwards ? count - 1 - step : step;
            block_id[0] = index % row;
            block_id[1] = index % plane / row;
            block_id[2] = index / plane;
            run_block(backwards != (step % 2 == 1));
        }
    } catch (GridFault) {}
    return fault_text;
}

std::string build_folder() {
    Dl_info library;
    dladdr(threads, &library);
    std::string path = library.dli_fname;
    return path.substr(0, path.rfind('/'));
}

HIPEMU_EXPORT unsigned hipemu_workitem_id() { return running - threads; }
HIPEMU_EXPORT unsigned hipemu_workgroup_id(int axis) { return block_id[axis]; }
HIPEMU_EXPORT void hipemu_wave_barrier() { suspend(State::wave_barrier); }
HIPEMU_EXPORT void hipemu_sleep() { suspend(State::sleeping); }

HIPEMU_EXPORT void hipemu_barrier(int site) {
    running->operand = site;
    suspend(State::barrier);
}

HIPEMU_EXPORT int hipemu_permute(int byte_address, int value) {
    running->operand = byte_address;
    running->value = value;
    suspend(State::permute);
    return running->result;
}

HIPEMU_EXPORT int hipemu_first_lane(int value) {
    running->value = value;
    suspend(State::first_lane);
    return running->result;
}

HIPEMU_EXPORT void hipemu_matrix(const hipemu_matrix_lane *lane) {
    running->matrix = lane;
    suspend(State::matrix);
}

} // namespace emu
