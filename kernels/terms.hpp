// Which products of bf16 parts stand for a product of two floats. Part 0 is the largest.
#pragma once
#include "platform.hpp"

namespace rs {

constexpr int PARTS = 3, TERMS = 6;

// The small products come first, while the sum is still small.
DEVICE int part_of_a(int term) {
    constexpr int PART[TERMS] = {2, 0, 1, 1, 0, 0};
    return PART[term];
}

DEVICE int part_of_b(int term) {
    constexpr int PART[TERMS] = {0, 2, 1, 0, 1, 0};
    return PART[term];
}

}  // namespace rs
