// Combines values across the threads of a block, always in the same order.
#pragma once
#include "numbers.hpp"

namespace rs {

template <class T> DEVICE T value_of_lane(T value, int lane) {
    auto words = bit_cast<Pack<u32, sizeof(T) / 4, 4>>(value);
    UNROLL for (u32& word : words.at) word = word_of_lane(word, lane);
    return bit_cast<T>(words);
}

// The largest word of COUNT neighbouring lanes, in all of them.
template <int COUNT> DEVICE u32 largest_across(u32 word) {
#if CAPABILITY >= 80
    if constexpr (COUNT == WARP) word = __reduce_max_sync(~0u, word);
    else
#endif
        UNROLL for (int apart = 1; apart < COUNT; apart *= 2)
            word = most(word, word_of_lane(word, (thread_index() % WARP) ^ apart));
    return word;
}

// Folds the `count` threads that are `stride` apart (both powers of two) into the first of them.
// Every thread of the block calls it. It may use N values of shared memory per thread.
template <class T, int N, class Join>
DEVICE void fold_across(T (&values)[N], int stride, int count, Join join) {
    int thread = thread_index(), end = stride * count, apart = stride;
    for (; apart < least(end, WARP); apart *= 2)
        UNROLL for (T& value : values)
            value = join(value, value_of_lane(value, (thread % WARP) ^ apart));
    if (apart >= end) return;

    static_assert(N * THREADS * sizeof(T) <= SHARED_BYTES, "the values fit");
    T* posted = (T*)shared_bytes;
    if ((thread & (apart - 1)) < stride)
        UNROLL for (int e = 0; e < N; e++) posted[e * THREADS + thread] = values[e];
    barrier();
    if ((thread & (end - 1)) < stride)
        for (int other = apart; other < end; other += apart)
            UNROLL for (int e = 0; e < N; e++)
                values[e] = join(values[e], posted[e * THREADS + thread + other]);
}

template <class T, int N> DEVICE void sum_across(T (&values)[N], int stride, int count) {
    fold_across(values, stride, count, [](T a, T b) { return plus(a, b); });
}

}  // namespace rs
