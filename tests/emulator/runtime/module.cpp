// Loads code objects and launches their kernels.
#include "../code_object.h"
#include "state.h"

#include <climits>
#include <cstring>
#include <dlfcn.h>
#include <sys/mman.h>
#include <unistd.h>

namespace emu {
namespace {

// An in-memory copy of an image. The kernel does the copying, so an image that is shorter than it
// claims gives an error instead of a segmentation fault.
struct ImageFile {
    int file = memfd_create("hipemu-kernel", MFD_CLOEXEC);

    ~ImageFile() { close(file); }

    void fill(const void *from, void *copy, size_t size) const {
        require(file >= 0, hipErrorOutOfMemory);
        require(pwrite(file, from, size, 0) == ssize_t(size) &&
                    pread(file, copy, size, 0) == ssize_t(size),
                hipErrorInvalidImage);
    }

    // dlopen knows a library by its path, and descriptors are reused, so the path spells `serial`.
    const hipemu_kernel_info *open(size_t serial) const {
        std::string path = "/proc/self/fd/";
        for (; serial; serial /= 2) path += serial % 2 ? "./" : ".//";
        void *library = dlopen((path + std::to_string(file)).c_str(), RTLD_NOW);
        if (!library) crash(dlerror());
        return static_cast<const hipemu_kernel_info *>(dlsym(library, "hipemu_kernel"));
    }
};

const hipemu_kernel_info *load_image(const char *image, const Card &card) {
    ImageFile copy;
    CodeHeader header;
    copy.fill(image, &header, sizeof header);
    require(memcmp(header.magic, CodeHeader::expected_magic, sizeof header.magic) == 0 &&
                header.header_sum == header.sum_fields(),
            hipErrorInvalidImage);
    std::string body(header.body_size, 0);
    copy.fill(image + sizeof header, body.data(), body.size());
    require(checksum(body) == header.body_sum, hipErrorInvalidImage);
    require(strcmp(header.card, card.name) == 0, hipErrorNoBinaryForGpu);

    // Code stays mapped for good: the log points at kernels' names.
    static auto &opened = *new std::map<uint64_t, const hipemu_kernel_info *>;
    const hipemu_kernel_info *&kernel = opened[header.body_sum];
    if (!kernel) kernel = copy.open(opened.size());
    return kernel;
}

void check_limits(const Grid &grid, uint64_t threads, const Card &card) {
    const unsigned *blocks = grid.blocks;
    require(blocks[0] && blocks[1] && blocks[2] && threads);
    require(threads <= max_block_threads, hipErrorInvalidConfiguration);
    require(blocks[0] <= INT_MAX && blocks[1] <= 65536 && blocks[2] <= 65536);
    require(blocks[0] * threads <= UINT_MAX, hipErrorInvalidConfiguration);
    require(grid.lds_bytes <= card.lds_bytes);
    require(threads <= grid.kernel->max_threads, hipErrorLaunchFailure);
}

Range admit(const Device &device, uintptr_t address, size_t bytes) {
    const Allocation *block = allocation_at(reinterpret_cast<void *>(address));
    if (!block || !block->usable || !block->range.holds(address, bytes)) return {};
    if (!block->host && block->device != &device) return {};
    if (!block->host || block->uncached) return block->range;
    hold_back_store(address, bytes);
    return {address, bytes};
}

// Holds a kernel's argument, whatever its alignment.
struct alignas(64) ArgumentChunk {
    char bytes[64];
};
using Arguments = std::vector<ArgumentChunk>;

void run_kernel(const Module &module, Grid grid, const Arguments &arguments) {
    Device &device = *module.device;
    grid.arguments = arguments.data();
    bool multiplied = false;
    grid.is_matrix_wrong = [&] {
        multiplied = true;
        return machine().wrong_matrix || machine().wrong_launches > 0;
    };
    grid.admit = [&](uintptr_t at, size_t bytes) { return admit(device, at, bytes); };
    std::string fault = module.loaded ? run_grid(grid) : "its module was unloaded before it ran";
    if (multiplied && machine().wrong_launches > 0) machine().wrong_launches--;
    if (!fault.empty())
        fault_device(device, "kernel " + std::string(grid.kernel->name) + ": " + fault);
}

bool could_hang(const Device &device) {
    for (const StreamPtr &stream : machine().all_streams)
        if (stream->device == &device && stream->held) return true;
    return device.fault;
}

} // namespace

extern "C" {

int hipModuleLoadData(void **handle, const void *image) {
    return call(__func__, [&] {
        require(handle && image);
        Device &device = current_device();
        require_healthy(device);
        auto kernel = load_image(static_cast<const char *>(image), *device.card);
        require(!is_named_in("HIPEMU_REFUSE_LOAD", kernel->name), hipErrorNoBinaryForGpu);
        auto module = std::make_shared<Module>(Module{&device, kernel});
        module->function = machine().functions.add(module);
        *handle = machine().modules.add(module);
        device.counts.modules++;
    });
}

// A real runtime may wait for the device here or may not, so a caller can count on neither.
int hipModuleUnload(void *handle) {
    return call(__func__, [&] {
        auto module = machine().modules.at(handle);
        module->device->counts.risky_waits += could_hang(*module->device);
        module->device->counts.modules--;
        module->loaded = false;
        machine().functions.remove(module->function);
        machine().modules.remove(handle);
    });
}

int hipModuleGetFunction(void **function, void *handle, const char *name) {
    return call(__func__, [&] {
        require(function && name);
        auto module = machine().modules.at(handle);
        require(strcmp(name, module->kernel->name) == 0, hipErrorNotFound);
        *function = module->function;
    });
}

int hipModuleLaunchKernel(void *function, unsigned grid_x, unsigned grid_y, unsigned grid_z,
                          unsigned block_x, unsigned block_y, unsigned block_z,
                          unsigned shared_bytes, void *handle, void **params, void **extra) {
    return launch_call(__func__, function, handle, [&] {
        if (machine().startup_race) crash("a kernel was launched before the driver was up");
        auto module = machine().functions.at(function);
        StreamPtr stream = stream_for_work(handle);
        Device &device = current_device();
        require(stream->device == &device && module->device == &device, hipErrorInvalidHandle);
        Grid grid = {module->kernel,
                     nullptr,
                     {grid_x, grid_y, grid_z},
                     block_x,
                     device.card->warp_size(),
                     shared_bytes,
                     {},
                     {}};
        check_limits(grid, uint64_t(block_x) * block_y * block_z, *device.card);
        require(block_y == 1 && block_z == 1 && !extra, hipErrorNotSupported);
        require(params && params[0]);
        Arguments arguments(grid.kernel->argument_bytes / sizeof(ArgumentChunk) + 1);
        memcpy(arguments.data(), params[0], grid.kernel->argument_bytes);
        submit(stream, [module, grid, arguments] { run_kernel(*module, grid, arguments); });
    });
}

} // extern "C"
} // namespace emu
