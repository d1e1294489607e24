// The emulated machine: devices, memory, queues and captures. One lock guards all of it.
#pragma once

#include "../cards.h"
#include "../device/executor.h"
#include "../hipemu.h"
#include "call.h"

#include <chrono>
#include <deque>
#include <map>
#include <memory>
#include <mutex>
#include <set>
#include <vector>

namespace emu {

struct Stream;
using StreamPtr = std::shared_ptr<Stream>;

struct Device {
    int index;
    const Card *card;
    StreamPtr null_stream;
    int fault = 0;
    hipemu_counts counts = {};
};

struct Allocation {
    Range range;
    Device *device;
    unsigned flags = 0;
    bool host = false, uncached = false;
    bool usable = true; // stream-ordered memory: between its allocation and its free, as they run
    bool freed = false; // the free has been called, but may not have run
    bool in_graph = false;
};

// A point in a stream: reached once that many of its operations have run.
struct Mark {
    StreamPtr stream;
    uint64_t count = 0;
};

struct Operation {
    std::vector<Mark> after;
    Body work; // empty for the gate of hipemu_hold
};

using Graph = std::vector<Body>;

struct Capture {
    int mode, thread;
    Stream *origin;
    Graph graph = {};
    bool invalidated = false, ended = false;
};

// A stream's or an event's place in a capture, with the nodes that come before it.
struct CapturePoint {
    std::shared_ptr<Capture> capture;
    std::set<size_t> nodes;

    Capture *active() const { return capture && !capture->ended ? capture.get() : nullptr; }
};

struct Stream {
    Device *device;
    bool blocking = true, held = false;
    std::deque<Operation> queue = {};
    uint64_t finished = 0, last_submission = 0;
    CapturePoint point = {};
};

struct Event {
    Device *device;
    bool timed;
    Mark mark = {};
    CapturePoint point = {};
    std::shared_ptr<std::chrono::steady_clock::time_point> time = {};
};

struct Module {
    Device *device;
    const hipemu_kernel_info *kernel;
    void *function = nullptr;
    bool loaded = true;
};

// Handles are serial numbers, never reused, so a stale or foreign one is always recognised.
void *new_handle();

template <class T> struct Table {
    std::map<void *, std::shared_ptr<T>> entries;
    int unknown; // the code for a handle that is not here

    void *add(std::shared_ptr<T> entry) {
        return entries.emplace(new_handle(), std::move(entry)).first->first;
    }
    std::shared_ptr<T> find(void *handle) const {
        auto entry = entries.find(handle);
        return entry == entries.end() ? nullptr : entry->second;
    }
    std::shared_ptr<T> at(void *handle) const {
        require(entries.count(handle), unknown);
        return entries.at(handle);
    }
    void remove(void *handle) { require(entries.erase(handle), unknown); }
};

struct Machine {
    std::mutex lock;
    std::deque<Device> devices;
    int compute_units;
    size_t memory_bytes;
    bool uncached_pool, wrong_matrix;
    long wrong_launches; // still to come, of those with a matrix instruction
    int startup_race;

    std::map<uintptr_t, Allocation> allocations;
    std::vector<StreamPtr> all_streams;                          // null and per-thread streams too
    std::map<std::pair<int, int>, StreamPtr> per_thread_streams; // by thread and device
    Table<Stream> streams{{}, hipErrorContextIsDestroyed};
    Table<Event> events{{}, hipErrorInvalidHandle};
    Table<Module> modules{{}, hipErrorInvalidHandle}, functions{{}, hipErrorInvalidHandle};
    Table<Graph> graphs{{}, hipErrorInvalidValue}, executables{{}, hipErrorInvalidValue};
};

struct ThreadState {
    int device = 0, capture_mode = hipStreamCaptureModeGlobal;
    int last_error = 0, latest_result = 0;
};

Machine &machine();
ThreadState &this_thread();

// call.cpp
int deviceless_call(const char *function, const Body &body); // answers with no device too
int launch_call(const char *function, void *kernel, void *stream, const Body &body);

// device.cpp
Device &device_at(int index);
Device &current_device();
void require_healthy(const Device &device);
void fault_device(Device &device, const std::string &why);

// memory.cpp
Allocation *allocation_at(const void *pointer);

// host_cache.cpp
void hold_back_store(uintptr_t address, size_t bytes);
void run_with_device_view(const Body &work);
void publish_held_stores();

// queue.cpp
StreamPtr find_stream(void *handle); // null if there is none
StreamPtr stream_at(void *handle);
StreamPtr stream_for_work(void *handle); // also checks the device's health and the capture rules
void submit(const StreamPtr &stream, Body work, std::vector<Mark> after = {});
Mark end_of(const StreamPtr &stream);
void query(const Mark &mark);
void wait_for(const Mark &mark);
void wait_for(Device &device);

// capture.cpp
[[noreturn]] void invalidate(Capture &capture, int code);
void refuse_if_capture_forbids(); // the rule of the three modes, for calls that allocate or wait
void refuse_during_capture(const Device &device, int code, bool blocking_only = false);

} // namespace emu
