// Moves single elements from global memory. A complex number need be aligned only as its real part.
// Where it is aligned as a whole, it takes one access and not two.
#pragma once
#include "numbers.hpp"

namespace rs {

// Gives zero unless it is `valid`. A branch on the alignment would make each load wait for the
// last.
template <class T> DEVICE T load_element(const T* from, bool valid = true) {
#if CAPABILITY > 0
#define LOAD_COMPLEX(type, held, apart)                                                            \
    asm volatile("{ .reg .pred whole, halves; setp.ne.u32 halves, %4, 0;"                          \
                 "setp.eq.and.u32 whole|halves, %3, 0, halves;"                                    \
                 "@whole ld.global.v2." type " {%0, %1}, [%2]; @halves ld.global." type " %0, [%2];" \
                 "@halves ld.global." type " %1, [%2 + " apart "]; }"                              \
                 : "+" held(value.re), "+" held(value.im)                                          \
                 : "l"(from), "r"((u32)((u64)from % sizeof(T))), "r"((u32)valid)                   \
                 : "memory")
    if constexpr (IS_COMPLEX<T>) {
        T value = {};
        if constexpr (sizeof(T) == 8) LOAD_COMPLEX("f32", "f", "4");
        else LOAD_COMPLEX("f64", "d", "8");
        return value;
    } else
#endif
        return load_or_zeros<T>(as_global(from), valid);
}

// A run of elements, or one.
template <class Run, class T> DEVICE Run load_run(const T* from, bool valid) {
    if constexpr (alignof(Run) < sizeof(T)) return {{load_element(from, valid)}};
    else return valid ? load<Run>(from) : Run();
}

template <class Run, class T> DEVICE void store_run(T* to, const Run& run) {
    if constexpr (alignof(Run) < sizeof(T)) store_element(to, run.at[0]);
    else store(to, run);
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
