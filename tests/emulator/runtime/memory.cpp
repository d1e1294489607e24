// Allocates device and pinned host memory. An address is never used twice, so a stale one faults.
#include "state.h"

#include <algorithm>
#include <cstring>
#include <sys/mman.h>
#include <unistd.h>

namespace emu {
namespace {

// On both sides of each allocation, so that a stray access meets neither another nor a kernel's stack.
constexpr size_t gap_bytes = 1 << 20;
constexpr size_t garbage_file_bytes = 8 << 20;

void *reserve(void *at, size_t size) {
    int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | (at ? MAP_FIXED : 0);
    return mmap(at, size, PROT_NONE, flags, -1, 0);
}

int make_garbage_file() {
    int file = memfd_create("hipemu-garbage", MFD_CLOEXEC);
    std::string bytes(garbage_file_bytes, char(garbage_byte));
    if (write(file, bytes.data(), bytes.size()) != ssize_t(bytes.size()))
        crash("cannot make the file that backs large allocations");
    return file;
}

// A large range gets private mappings of one file of garbage, so only written pages cost memory.
void back_with_garbage(Range range) {
    char *begin = reinterpret_cast<char *>(range.begin);
    if (range.size <= garbage_file_bytes) {
        if (mprotect(begin, range.size, PROT_READ | PROT_WRITE) != 0) crash("out of mappings");
        memset(begin, garbage_byte, range.size);
        return;
    }
    static int file = make_garbage_file();
    for (size_t at = 0; at < range.size; at += garbage_file_bytes)
        if (mmap(begin + at, std::min(garbage_file_bytes, range.size - at), PROT_READ | PROT_WRITE,
                 MAP_PRIVATE | MAP_FIXED | MAP_NORESERVE, file, 0) == MAP_FAILED)
            crash("out of mappings");
}

// Null for size 0.
Allocation *allocate(void **pointer, size_t size, Device &device, bool host) {
    require(pointer);
    *pointer = nullptr;
    require(machine().startup_race == HIPEMU_NO_RACE);
    require_healthy(device);
    if (size == 0) return nullptr;
    size_t &bytes = host ? device.counts.host_bytes : device.counts.bytes;
    require(size <= machine().memory_bytes - bytes, hipErrorOutOfMemory);
    void *reserved = reserve(nullptr, size + 2 * gap_bytes);
    require(reserved != MAP_FAILED, hipErrorOutOfMemory);
    void *begin = static_cast<char *>(reserved) + gap_bytes;
    Allocation &made = machine().allocations[uintptr_t(begin)];
    made = {{uintptr_t(begin), size}, &device};
    made.host = host;
    back_with_garbage(made.range);
    bytes += size;
    (host ? device.counts.host_buffers : device.counts.buffers)++;
    *pointer = begin;
    return &made;
}

void count_as_freed(Allocation &block) {
    hipemu_counts &counts = block.device->counts;
    (block.host ? counts.host_bytes : counts.bytes) -= block.range.size;
    (block.host ? counts.host_buffers : counts.buffers)--;
    block.freed = true;
}

void release(void *pointer) {
    Allocation *block = allocation_at(pointer);
    if (!block) return;
    if (!block->freed) count_as_freed(*block);
    reserve(pointer, block->range.size);
    machine().allocations.erase(uintptr_t(pointer));
}

Allocation &allocation_to_free(void *pointer) {
    Allocation *block = allocation_at(pointer);
    require(block && block->range.begin == uintptr_t(pointer) && !block->freed);
    return *block;
}

void free_now(void *pointer, bool host) {
    refuse_if_capture_forbids();
    if (!pointer) return;
    Allocation &block = allocation_to_free(pointer);
    require(block.host == host);
    wait_for(*block.device);
    release(pointer);
}

void set_usable(void *pointer, bool usable) {
    if (Allocation *block = allocation_at(pointer)) block->usable = usable;
}

struct PointerAttributes {
    int type, device;
    const void *device_pointer, *host_pointer;
    int managed;
    unsigned flags;
};

} // namespace

Allocation *allocation_at(const void *pointer) {
    auto after = machine().allocations.upper_bound(uintptr_t(pointer));
    if (after == machine().allocations.begin()) return nullptr;
    Allocation &block = std::prev(after)->second;
    return block.range.holds(uintptr_t(pointer), 1) ? &block : nullptr;
}

extern "C" {

int hipMemGetInfo(size_t *free, size_t *total) {
    return call(__func__, [&] {
        require(machine().startup_race == HIPEMU_NO_RACE);
        require_healthy(current_device());
        if (free) *free = machine().memory_bytes - current_device().counts.bytes;
        if (total) *total = machine().memory_bytes;
    });
}

int hipMalloc(void **pointer, size_t size) {
    return call(__func__, [&] {
        refuse_if_capture_forbids();
        allocate(pointer, size, current_device(), false);
    });
}

int hipExtMallocWithFlags(void **pointer, size_t size, unsigned flags) {
    return call(__func__, [&] {
        refuse_if_capture_forbids();
        require(flags <= (rocm_major == 5 ? 3 : 4));
        require(flags != hipDeviceMallocUncached || machine().uncached_pool, hipErrorOutOfMemory);
        if (Allocation *made = allocate(pointer, size, current_device(), false))
            made->flags = flags;
    });
}

int hipHostMalloc(void **pointer, size_t size, unsigned flags) {
    return call(__func__, [&] {
        refuse_if_capture_forbids();
        require(!(flags & hipHostMallocCoherent && flags & hipHostMallocNonCoherent));
        // A runtime that predates the flag ignores it.
        bool uncached = flags & hipHostMallocUncached && rocm_major >= 7;
        require(!uncached || machine().uncached_pool, hipErrorOutOfMemory);
        if (Allocation *made = allocate(pointer, size, current_device(), true)) {
            made->flags = flags;
            made->uncached = uncached;
        }
    });
}

int hipFree(void *pointer) {
    return call(__func__, [&] {
        if (!pointer && machine().startup_race == HIPEMU_RACE_UNTIL_FREE)
            machine().startup_race = HIPEMU_NO_RACE;
        free_now(pointer, false);
    });
}

int hipHostFree(void *pointer) {
    return call(__func__, [&] { free_now(pointer, true); });
}

int hipMallocAsync(void **pointer, size_t size, void *handle) {
    return call_on(__func__, handle, [&] {
        StreamPtr stream = stream_for_work(handle);
        Allocation *made = allocate(pointer, size, *stream->device, false);
        if (!made) return;
        made->usable = false;
        made->in_graph = stream->point.active();
        if (!made->in_graph) return submit(stream, [at = *pointer] { set_usable(at, true); });
        // The memory goes with the last copy of this node, and is fresh in each launch.
        submit(stream, [owned = std::shared_ptr<void>(*pointer, release)] {
            if (Allocation *block = allocation_at(owned.get())) {
                block->usable = true;
                back_with_garbage(block->range);
            }
        });
    });
}

int hipFreeAsync(void *pointer, void *handle) {
    return call_on(__func__, handle, [&] {
        StreamPtr stream = stream_for_work(handle);
        if (!pointer) return;
        Allocation &block = allocation_to_free(pointer);
        require(!block.host);
        if (stream->point.active()) {
            require(block.in_graph);
            return submit(stream, [pointer] { set_usable(pointer, false); });
        }
        count_as_freed(block);
        submit(stream, [pointer] { release(pointer); });
    });
}

int hipHostGetDevicePointer(void **pointer, void *host, unsigned flags) {
    return call(__func__, [&] {
        Allocation *block = allocation_at(host);
        require(pointer && flags == 0 && block && block->host);
        *pointer = host;
    });
}

int hipPointerGetAttributes(void *attributes, const void *pointer) {
    return call(__func__, [&] {
        Allocation *block = allocation_at(pointer);
        require(attributes && pointer && (block || rocm_major > 5));
        PointerAttributes found = {0, -2, nullptr, nullptr, 0, 0};
        if (block) {
            int type = (block->host ? 0 : 1) + (rocm_major > 5);
            found = {type, block->device->index, pointer, block->host ? pointer : nullptr,
                     0,    block->flags};
        }
        memcpy(attributes, &found, sizeof found);
    });
}

} // extern "C"
} // namespace emu
