// The cards that can be emulated and compiled for.
#pragma once

#include <string>

namespace emu {

struct Card {
    const char *name;
    const char *features; // as gcnArchName carries them
    int major, minor;
    unsigned lds_bytes;
    bool integrated = false;

    unsigned warp_size() const { return major == 9 ? 64 : 32; }
};

inline constexpr Card cards[] = {
    {"gfx900", ":xnack-", 9, 0, 65536},
    {"gfx906", ":sramecc+:xnack-", 9, 0, 65536},
    {"gfx908", ":sramecc+:xnack-", 9, 0, 65536},
    {"gfx90a", ":sramecc+:xnack-", 9, 0, 65536},
    {"gfx90c", ":xnack-", 9, 0, 65536, true},
    {"gfx942", ":sramecc+:xnack-", 9, 4, 65536},
    {"gfx950", ":sramecc+:xnack-", 9, 5, 163840},
    {"gfx1010", ":xnack-", 10, 1, 65536},
    {"gfx1030", "", 10, 3, 65536},
    {"gfx1031", "", 10, 3, 65536},
    {"gfx1032", "", 10, 3, 65536},
    {"gfx1035", "", 10, 3, 65536, true},
    {"gfx1100", "", 11, 0, 65536},
    {"gfx1101", "", 11, 0, 65536},
    {"gfx1102", "", 11, 0, 65536},
    {"gfx1103", "", 11, 0, 65536, true},
    {"gfx1150", "", 11, 5, 65536, true},
    {"gfx1151", "", 11, 5, 65536, true},
    {"gfx1170", "", 11, 7, 65536, true},
    {"gfx1200", "", 12, 0, 65536},
    {"gfx1201", "", 12, 0, 65536},
};

// Ignores features after a colon. Null for an unknown card.
inline const Card *find_card(const std::string &target) {
    for (const Card &card : cards)
        if (target.substr(0, target.find(':')) == card.name) return &card;
    return nullptr;
}

} // namespace emu
