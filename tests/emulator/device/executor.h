// How the runtime runs a grid. The caller's lock makes sure that only one runs at a time.
#pragma once

#include "kernel_abi.h"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>

namespace emu {

// All ones is a NaN in every floating-point type.
constexpr int garbage_byte = 0xff;
constexpr unsigned max_block_threads = 1024;

struct Range {
    uintptr_t begin = 0;
    size_t size = 0;

    bool holds(uintptr_t address, size_t bytes) const {
        return address - begin < size && bytes <= size - (address - begin);
    }
};

struct Grid {
    const hipemu_kernel_info *kernel;
    const void *arguments;
    unsigned blocks[3], threads, warp_size, lds_bytes;
    std::function<bool()> is_matrix_wrong; // asked at each matrix instruction
    // Asked about an access to global memory. Returns a range around it inside which no access need
    // be asked about again, or an empty range to refuse it. Any access may be a store, because the
    // compiler checks only the load of `x += 1`.
    std::function<Range(uintptr_t address, size_t bytes)> admit;
};

// Returns what went wrong, or an empty string.
__attribute__((visibility("default"))) std::string run_grid(const Grid &grid);

// The folder that holds libhipemu_device.so, the prelude and the compiler's cache.
__attribute__((visibility("default"))) std::string build_folder();

} // namespace emu
