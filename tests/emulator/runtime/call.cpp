// The frame around every call, and the controls that act on it: injected failures and the log.
#include "state.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <sstream>

namespace emu {
namespace {

struct FailureRule {
    std::string function; // empty for any
    size_t calls_left;
    int code, flags, thread;
    bool fired = false;
};

struct Script {
    std::vector<FailureRule> rules;
    std::deque<hipemu_call> log;
    bool trace = setting("HIPEMU_TRACE", "0") == "1";
};

// Bounds the memory that a polling loop can take.
constexpr size_t max_log_entries = 1 << 22;

std::atomic<bool> torn_down;

// Destroyed in the same turn of exit() as the real runtime's globals.
struct Teardown {
    ~Teardown() { torn_down = true; }
} teardown;

Script *read_script() {
    auto *script = new Script;
    std::string text = setting("HIPEMU_FAIL", "");
    if (text.empty()) return script;
    char name[64], always[8] = "";
    size_t nth;
    int code, fields = sscanf(text.c_str(), "%63[^:]:%zu:%d:%7s", name, &nth, &code, always);
    if (fields < 3 || (fields == 4 && always != std::string("always")))
        crash("HIPEMU_FAIL must be FUNCTION:NTH:CODE[:always]");
    script->rules.push_back({name == std::string("any") ? "" : name, nth, code,
                             fields == 4 ? HIPEMU_ALWAYS : HIPEMU_ONCE, 0});
    return script;
}

Script &script() {
    static Script *instance = read_script();
    return *instance;
}

// One call, from its entry to its line in the log. Made and finished under the lock.
struct Frame {
    hipemu_call entry;
    bool silent = false;

    explicit Frame(const char *function, void *stream = nullptr)
        : entry{function, nullptr, stream, hipemu_thread(), this_thread().device, 0, 0} {
        if (torn_down)
            crash(std::string(function) + " called after the runtime's teardown at exit");
        for (FailureRule &rule : script().rules) {
            if (!rule.function.empty() && rule.function != function) continue;
            if (rule.flags & HIPEMU_THIS_THREAD && rule.thread != entry.thread) continue;
            if (rule.fired && !(rule.flags & HIPEMU_ALWAYS)) continue;
            if (rule.calls_left > 1) {
                rule.calls_left--;
                continue;
            }
            rule.fired = true;
            entry.injected = 1;
            entry.result = rule.code;
            silent = rule.flags & HIPEMU_SILENT;
        }
    }

    void run(const Body &body) {
        try {
            if (!entry.injected) body();
        } catch (Error error) {
            entry.result = error.code;
        }
    }

    void run_on_device(const Body &body) {
        run([&] {
            require(!machine().devices.empty(),
                    rocm_major == 5 ? hipErrorInvalidDevice : hipErrorNoDevice);
            body();
        });
    }

    void set_last_error() const {
        ThreadState &thread = this_thread();
        thread.latest_result = entry.result;
        if (rocm_major < 7 || (entry.result != hipSuccess && entry.result != hipErrorNotReady))
            thread.last_error = entry.result;
    }

    int finish() const {
        if (script().log.size() < max_log_entries) script().log.push_back(entry);
        if (script().trace)
            fprintf(stderr, "hipemu: thread %d device %d stream %p: %s(%s) = %d\n", entry.thread,
                    entry.device, entry.stream, entry.function, entry.kernel ? entry.kernel : "",
                    entry.result);
        return silent ? hipSuccess : entry.result;
    }
};

int read_error(const char *function, int ThreadState::*error, bool clear) {
    std::lock_guard guard(machine().lock);
    Frame frame(function);
    frame.run_on_device([&] {
        frame.entry.result = this_thread().*error;
        if (clear) this_thread().*error = hipSuccess;
    });
    return frame.finish();
}

} // namespace

std::atomic<size_t> live_programs;

std::string setting(const char *variable, const char *fallback) {
    const char *value = getenv(variable);
    return value && *value ? value : fallback;
}

bool is_named_in(const char *variable, const std::string &kernel) {
    std::istringstream texts(setting(variable, ""));
    for (std::string text; std::getline(texts, text, ',');)
        if (!text.empty() && kernel.find(text) != kernel.npos) return true;
    return false;
}

void crash(const std::string &why) {
    fprintf(stderr, "hipemu: FATAL: %s\n", why.c_str());
    abort();
}

ThreadState &this_thread() {
    thread_local ThreadState state;
    return state;
}

int call(const char *function, const Body &body) { return call_on(function, nullptr, body); }

int call_on(const char *function, void *stream, const Body &body) {
    std::lock_guard guard(machine().lock);
    Frame frame(function, stream);
    frame.run_on_device(body);
    frame.set_last_error();
    return frame.finish();
}

int deviceless_call(const char *function, const Body &body) {
    std::lock_guard guard(machine().lock);
    Frame frame(function);
    frame.run(body);
    frame.set_last_error();
    return frame.finish();
}

int launch_call(const char *function, void *kernel, void *stream, const Body &body) {
    std::lock_guard guard(machine().lock);
    Frame frame(function, stream);
    if (auto module = machine().functions.find(kernel)) frame.entry.kernel = module->kernel->name;
    frame.run_on_device(body);
    // A launch into a capture returns without recording its result.
    StreamPtr target = find_stream(stream);
    if (frame.silent || !target || !target->point.active()) frame.set_last_error();
    return frame.finish();
}

int compiler_call(const char *function, const Body &body) {
    std::unique_lock guard(machine().lock);
    Frame frame(function);
    guard.unlock();
    frame.run(body);
    guard.lock();
    return frame.finish();
}

extern "C" {

int hipPeekAtLastError() { return read_error(__func__, &ThreadState::last_error, false); }
int hipGetLastError() { return read_error(__func__, &ThreadState::last_error, true); }

int hipExtGetLastError() {
    return read_error(
        __func__, rocm_major < 7 ? &ThreadState::last_error : &ThreadState::latest_result, true);
}

#define HIPEMU_NAME(name, number, text)                                                            \
    if (code == number) return #name;
const char *hipGetErrorName(int code) {
    HIPEMU_ERRORS(HIPEMU_NAME)
    return "hipErrorUnknown";
}

#define HIPEMU_TEXT(name, number, text)                                                            \
    if (code == number) return text;
const char *hipGetErrorString(int code) {
    HIPEMU_ERRORS(HIPEMU_TEXT)
    return "unknown error";
}

int hipemu_thread() {
    static std::atomic<int> threads_seen;
    thread_local int number = ++threads_seen;
    return number;
}

void hipemu_fail(const char *function, size_t nth, int code, int flags) {
    std::lock_guard guard(machine().lock);
    script().rules.push_back({function ? function : "", nth, code, flags, hipemu_thread()});
}

size_t hipemu_clear_failures() {
    std::lock_guard guard(machine().lock);
    auto rules = std::move(script().rules);
    script().rules.clear();
    return std::count_if(rules.begin(), rules.end(), [](auto &rule) { return !rule.fired; });
}

size_t hipemu_log_size() {
    std::lock_guard guard(machine().lock);
    return script().log.size();
}

int hipemu_log_get(size_t index, hipemu_call *entry) {
    std::lock_guard guard(machine().lock);
    if (index >= script().log.size()) return 0;
    *entry = script().log[index];
    return 1;
}

void hipemu_log_clear() {
    std::lock_guard guard(machine().lock);
    script().log.clear();
}

} // extern "C"
} // namespace emu
