// Moves single elements from global memory. A complex number need be aligned only as its real part.
// Where it is aligned as a whole, it takes one access and not two.
#pragma once
#include "numbers.hpp"

namespace rs {

// Gives zero unless it is `valid`.
template <class T> DEVICE T load_element(const T* from, bool valid = true) {
#if CAPABILITY > 0
    if constexpr (sizeof(T) == 2) {
        // NVIDIA's compiler would choose between halves of registers, and wait for each load.
        u32 word = 0;
        asm volatile("{ .reg .pred p; setp.ne.u32 p, %2, 0; @p ld.global.u16 %0, [%1]; }"
                     : "+r"(word)
                     : "l"(from), "r"((u32)valid));
        return bit_cast<T>((u16)word);
    } else
#endif
        return load_or_zeros<T>(as_global(from), valid);
}

// Calls `work` with an access of one element, which is the widest that suits all of the
// `addresses`, or-ed together. To choose at each load would make it wait for the one before.
template <class T, class Work> DEVICE void with_access(u64 addresses, Work work) {
    if constexpr (alignof(T) < sizeof(T))
        if (addresses % sizeof(T)) return work(Access<T, false>());
    work(Pack<T, 1>());
}

// It has arrived after `finish_copies`, for this thread.
template <class T> DEVICE void copy_to_shared(T* to, const T* from) {
    if constexpr (!ASYNC_COPIES) *to = *as_global(from);
    else if (!IS_COMPLEX<T> || (u64)from % sizeof(T) == 0) copy_async<sizeof(T)>(to, from, true);
    else
        UNROLL for (int half = 0; half < 2; half++)
            copy_async<alignof(T)>((RealOf<T>*)to + half, (const RealOf<T>*)from + half, true);
}

DEVICE void finish_copies() { end_copy_group(), wait_for_copies<0>(); }

}  // namespace rs
