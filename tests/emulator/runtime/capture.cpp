// Stream capture and graphs. A graph is its nodes in the order of their capture.
#include "state.h"

namespace emu {
namespace {

bool is_capture_mode(int mode) {
    return mode >= hipStreamCaptureModeGlobal && mode <= hipStreamCaptureModeRelaxed;
}

Capture *capture_on(const Device &device, bool blocking_only) {
    for (const StreamPtr &stream : machine().all_streams)
        if (stream->device == &device && stream->point.active() &&
            (stream->blocking || !blocking_only))
            return stream->point.active();
    return nullptr;
}

} // namespace

void invalidate(Capture &capture, int code) {
    capture.invalidated = true;
    throw Error{code};
}

void refuse_during_capture(const Device &device, int code, bool blocking_only) {
    if (Capture *capture = capture_on(device, blocking_only)) invalidate(*capture, code);
}

void refuse_if_capture_forbids() {
    int mode = this_thread().capture_mode;
    if (mode == hipStreamCaptureModeRelaxed) return;
    for (const StreamPtr &stream : machine().all_streams) {
        Capture *capture = stream->point.active();
        if (!capture || capture->mode == hipStreamCaptureModeRelaxed) continue;
        if (capture->thread == hipemu_thread() ||
            (mode == hipStreamCaptureModeGlobal && capture->mode == hipStreamCaptureModeGlobal))
            invalidate(*capture, hipErrorStreamCaptureUnsupported);
    }
}

extern "C" {

int hipStreamBeginCapture(void *handle, int mode) {
    return call_on(__func__, handle, [&] {
        require(is_capture_mode(mode));
        StreamPtr stream = stream_at(handle);
        require(stream != stream->device->null_stream, hipErrorStreamCaptureUnsupported);
        require(!stream->point.active(), hipErrorIllegalState);
        stream->point = {std::make_shared<Capture>(Capture{mode, hipemu_thread(), stream.get()}),
                         {}};
    });
}

int hipStreamEndCapture(void *handle, void **graph) {
    return call_on(__func__, handle, [&] {
        require(graph);
        StreamPtr stream = stream_at(handle);
        Capture *capture = stream->point.active();
        require(capture, hipErrorIllegalState);
        require(capture->origin == stream.get(), hipErrorStreamCaptureUnmatched);
        require(capture->mode == hipStreamCaptureModeRelaxed || capture->thread == hipemu_thread(),
                hipErrorStreamCaptureWrongThread);
        capture->ended = true;
        auto nodes = std::make_shared<Graph>(std::move(capture->graph));
        *graph = nullptr;
        require(!capture->invalidated, hipErrorStreamCaptureInvalidated);
        require(stream->point.nodes.size() == nodes->size(), hipErrorStreamCaptureUnjoined);
        *graph = machine().graphs.add(nodes);
    });
}

int hipStreamIsCapturing(void *handle, int *status) {
    return call_on(__func__, handle, [&] {
        require(status);
        StreamPtr stream = stream_at(handle);
        require(stream != stream->device->null_stream || !capture_on(*stream->device, true),
                hipErrorStreamCaptureImplicit);
        Capture *capture = stream->point.active();
        *status = !capture ? 0 : capture->invalidated ? 2 : 1;
    });
}

int hipThreadExchangeStreamCaptureMode(int *mode) {
    return call(__func__, [&] {
        require(mode && is_capture_mode(*mode));
        std::swap(*mode, this_thread().capture_mode);
    });
}

int hipGraphInstantiate(void **executable, void *graph, void **, char *, size_t) {
    return call(__func__, [&] {
        require(executable);
        *executable = machine().executables.add(machine().graphs.at(graph));
    });
}

int hipGraphLaunch(void *executable, void *handle) {
    return call_on(__func__, handle, [&] {
        auto graph = machine().executables.at(executable);
        StreamPtr stream = stream_for_work(handle);
        // Holding the whole graph keeps its memory until the launch has run.
        submit(stream, [graph, device = stream->device] {
            for (const Body &node : *graph)
                if (!device->fault) node();
        });
    });
}

int hipGraphExecDestroy(void *executable) {
    return call(__func__, [&] { machine().executables.remove(executable); });
}

int hipGraphDestroy(void *graph) {
    return call(__func__, [&] { machine().graphs.remove(graph); });
}

} // extern "C"
} // namespace emu
