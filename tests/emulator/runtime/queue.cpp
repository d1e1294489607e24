// Streams and their queues. Work runs as late as it may: when the host asks about it, and then with
// only what it depends on.
#include "state.h"

#include <algorithm>

namespace emu {
namespace {

constexpr uintptr_t legacy_stream = 1, per_thread_stream = 2;

bool is_null_stream(const Stream &stream) { return &stream == stream.device->null_stream.get(); }

// The null stream and the blocking streams of its device wait for each other.
std::vector<Mark> implicit_dependencies(const Stream &stream) {
    std::vector<Mark> marks;
    for (const StreamPtr &other : machine().all_streams)
        if (other->device == stream.device && other->blocking && stream.blocking &&
            is_null_stream(*other) != is_null_stream(stream) && !other->queue.empty())
            marks.push_back(end_of(other));
    return marks;
}

// Runs the work before `mark`, which a faulted device skips. False if a held stream is in the way.
bool advance(const Mark &mark) {
    Stream &stream = *mark.stream;
    while (stream.finished < mark.count) {
        Operation &next = stream.queue.front();
        if (!std::all_of(next.after.begin(), next.after.end(), advance)) return false;
        if (!next.work && stream.held) return false;
        if (next.work && !stream.device->fault) run_with_device_view(next.work);
        stream.queue.pop_front();
        stream.finished++;
    }
    return true;
}

void wait_for_all(Device &device, const std::vector<Mark> &marks) {
    if (device.fault || !std::all_of(marks.begin(), marks.end(), advance)) {
        device.counts.risky_waits++;
        throw Error{device.fault ? device.fault : hipErrorLaunchTimeOut};
    }
    require_healthy(device);
    publish_held_stores();
}

// Asking about the null stream is asking about every blocking stream.
Mark mark_to_await(void *handle) {
    StreamPtr stream = stream_at(handle);
    if (Capture *capture = stream->point.active())
        invalidate(*capture, hipErrorStreamCaptureUnsupported);
    refuse_if_capture_forbids();
    if (is_null_stream(*stream)) {
        refuse_during_capture(*stream->device, hipErrorStreamCaptureImplicit, true);
        if (!implicit_dependencies(*stream).empty()) submit(stream, [] {});
    }
    return end_of(stream);
}

StreamPtr new_stream(Device &device, bool blocking) {
    return machine().all_streams.emplace_back(std::make_shared<Stream>(Stream{&device, blocking}));
}

int create_stream(const char *function, void **handle, unsigned flags) {
    return call(function, [&] {
        require(handle && flags <= hipStreamNonBlocking);
        Device &device = current_device();
        require_healthy(device);
        *handle = machine().streams.add(new_stream(device, flags == 0));
        device.counts.streams++;
    });
}

} // namespace

StreamPtr find_stream(void *handle) {
    uintptr_t number = uintptr_t(handle);
    if (machine().devices.empty()) return nullptr;
    if (number == 0 || (number == legacy_stream && rocm_major > 5))
        return current_device().null_stream;
    if (number != per_thread_stream) return machine().streams.find(handle);
    StreamPtr &own = machine().per_thread_streams[{hipemu_thread(), this_thread().device}];
    if (!own) own = new_stream(current_device(), true);
    return own;
}

StreamPtr stream_at(void *handle) {
    StreamPtr stream = find_stream(handle);
    require(stream != nullptr, machine().streams.unknown);
    return stream;
}

StreamPtr stream_for_work(void *handle) {
    StreamPtr stream = stream_at(handle);
    require_healthy(*stream->device);
    if (is_null_stream(*stream))
        refuse_during_capture(*stream->device, hipErrorStreamCaptureImplicit, true);
    if (Capture *capture = stream->point.active())
        require(!capture->invalidated, hipErrorStreamCaptureInvalidated);
    return stream;
}

void submit(const StreamPtr &stream, Body work, std::vector<Mark> after) {
    if (Capture *capture = stream->point.active()) {
        stream->point.nodes.insert(capture->graph.size());
        capture->graph.push_back(std::move(work));
        return;
    }
    for (Mark &mark : implicit_dependencies(*stream)) after.push_back(std::move(mark));
    stream->queue.push_back({std::move(after), std::move(work)});
    static uint64_t submissions;
    stream->last_submission = ++submissions;
}

Mark end_of(const StreamPtr &stream) { return {stream, stream->finished + stream->queue.size()}; }

void query(const Mark &mark) {
    bool reached = advance(mark);
    require_healthy(*mark.stream->device);
    require(reached, hipErrorNotReady);
}

void wait_for(const Mark &mark) { wait_for_all(*mark.stream->device, {mark}); }

void wait_for(Device &device) {
    // The work that was queued last runs first, wherever no dependency forbids it.
    std::vector<Mark> marks;
    for (const StreamPtr &stream : machine().all_streams)
        if (stream->device == &device) marks.push_back(end_of(stream));
    std::sort(marks.begin(), marks.end(), [](const Mark &a, const Mark &b) {
        return a.stream->last_submission > b.stream->last_submission;
    });
    wait_for_all(device, marks);
}

extern "C" {

int hipStreamCreate(void **stream) { return create_stream(__func__, stream, 0); }

int hipStreamCreateWithFlags(void **stream, unsigned flags) {
    return create_stream(__func__, stream, flags);
}

int hipStreamDestroy(void *handle) {
    return call_on(__func__, handle, [&] {
        require(uintptr_t(handle) > per_thread_stream, hipErrorInvalidHandle);
        StreamPtr stream = machine().streams.at(handle);
        wait_for(end_of(stream));
        if (Capture *capture = stream->point.active())
            capture->ended = capture->origin == stream.get();
        auto &all = machine().all_streams;
        all.erase(std::find(all.begin(), all.end(), stream));
        machine().streams.remove(handle);
        stream->device->counts.streams--;
    });
}

int hipStreamQuery(void *stream) {
    return call_on(__func__, stream, [&] { query(mark_to_await(stream)); });
}

int hipStreamSynchronize(void *stream) {
    return call_on(__func__, stream, [&] { wait_for(mark_to_await(stream)); });
}

int hipStreamGetDevice(void *stream, int *device) {
    return call_on(__func__, stream, [&] {
        require(device);
        *device = stream_at(stream)->device->index;
    });
}

} // extern "C"
} // namespace emu
