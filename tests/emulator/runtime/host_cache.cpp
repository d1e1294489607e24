// Keeps kernels' stores to cached host memory from the host until it synchronizes. A kernel writes
// to the real address, so the stores are undone after each operation and redone before the next.
#include "state.h"

#include <algorithm>

namespace emu {
namespace {

struct HeldStore {
    char *at;
    std::string other; // whichever of the old and the new bytes are not in memory now

    void flip() { std::swap_ranges(other.begin(), other.end(), at); }
};

std::vector<HeldStore> &held_stores = *new std::vector<HeldStore>;

void redo_stores() {
    for (HeldStore &store : held_stores) store.flip();
}

} // namespace

void hold_back_store(uintptr_t address, size_t bytes) {
    char *at = reinterpret_cast<char *>(address);
    held_stores.push_back({at, std::string(at, bytes)});
}

void run_with_device_view(const Body &work) {
    redo_stores();
    work();
    // An access that changed no byte was a load. Redoing it would overwrite the host's own stores.
    std::vector<HeldStore> changes;
    for (; !held_stores.empty(); held_stores.pop_back()) {
        HeldStore &store = held_stores.back();
        if (std::equal(store.other.begin(), store.other.end(), store.at)) continue;
        store.flip();
        changes.push_back(std::move(store));
    }
    held_stores.assign(changes.rbegin(), changes.rend());
}

void publish_held_stores() {
    redo_stores();
    held_stores.clear();
}

} // namespace emu
