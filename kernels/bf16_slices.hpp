// Which products of bf16 slices stand for a product of two floats. Slice 0 is the largest.
#pragma once
#include "platform.hpp"

namespace rs {

constexpr int SLICES = 3, TERMS = 6;

// The small products come first, while the sum is still small.
DEVICE int slice_of_a(int term) {
    constexpr int SLICE[TERMS] = {2, 0, 1, 1, 0, 0};
    return SLICE[term];
}

DEVICE int slice_of_b(int term) {
    constexpr int SLICE[TERMS] = {0, 2, 1, 0, 1, 0};
    return SLICE[term];
}

}  // namespace rs
