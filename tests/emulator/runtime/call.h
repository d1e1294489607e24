// The frame around every HIP and hiprtc call: the lock, injected failures, the log and the last
// error.
#pragma once

#include "../hip.h"

#include <atomic>
#include <functional>
#include <string>

namespace emu {

// 5, 6 or 7. build.sh links one definition into each runtime.
extern const int rocm_major;
extern std::atomic<size_t> live_programs;

// A call's body fails by throwing this.
struct Error {
    int code;
};

inline void require(bool condition, int code = hipErrorInvalidValue) {
    if (!condition) throw Error{code};
}

using Body = std::function<void()>;

// Runs `body` under the runtime's lock.
int call(const char *function, const Body &body);
int call_on(const char *function, void *stream, const Body &body);

// Runs `body` without the lock, needs no device and leaves HIP's last error alone.
int compiler_call(const char *function, const Body &body);

std::string setting(const char *variable, const char *fallback);
// Whether `kernel` contains one of the texts that `variable` lists with commas.
bool is_named_in(const char *variable, const std::string &kernel);

// Stands for a crash of the real runtime, or reports a bad setting.
[[noreturn]] void crash(const std::string &why);

} // namespace emu
