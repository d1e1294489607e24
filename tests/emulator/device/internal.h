// What the parts of libhipemu_device.so share.
#pragma once

#include "executor.h"

#define HIPEMU_EXPORT extern "C" __attribute__((visibility("default")))

namespace emu {

// Ends the grid, from a kernel thread or from the scheduler.
[[noreturn]] __attribute__((format(printf, 1, 2))) void fault(const char *format, ...);

void begin_access_checks(const Grid &grid, Range stacks);
void spoil_lds();

// `lanes` has one entry for each lane of a full warp.
void multiply_tile(const hipemu_matrix_lane *const *lanes, bool wrong);

} // namespace emu
