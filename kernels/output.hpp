// The last step of every product: c = alpha sum + beta c, or one share of a sum that is split.
#pragma once
#include "view.hpp"

namespace rs {

struct Output {
    View c;
    Coef alpha, beta;
    // If not null, sums go here as [member][split][column][row], and `finish.hip` adds them up.
    void* shares;
    u32 splits;
    // The sums are the conjugates of those wanted.
    u32 conj;
};

template <class Sum, class Out> struct Writer {
    const Output& output;
    Sum alpha, beta;
    // With a zero alpha the factors must not be read, and with a zero beta c must not.
    bool needs_sum, needs_old;
    Out* c;
    Sum* share;

    DEVICE Writer(const Output& to, u64 member, u32 split)
        : output(to), alpha(to.alpha.get<Sum>()), beta(to.beta.get<Sum>()),
          needs_sum(!is_zero(alpha)), needs_old(!is_zero(beta)), c(to.c.member<Out>(member)),
          share(to.shares ? (Sum*)to.shares + (member * to.splits + split) * to.c.rows * to.c.cols
                          : nullptr) {
        // The next kernel is the small one that adds the shares up.
        if (share) let_next_kernel_start();
    }

    // For the rest of a sum whose first part is already in c.
    DEVICE void add_to_old() { beta = from_parts<Sum>(1, 0), needs_old = true; }

    DEVICE bool covers(i64 i, i64 j) const {
        return i < output.c.rows && j < output.c.cols && output.c.stores(i, j);
    }

    // Whether (i, j) is on a Hermitian diagonal, which is taken as real and comes out real.
    DEVICE bool is_real(i64 i, i64 j) const {
        return IS_COMPLEX<Sum> && output.c.rest == HERMITIAN && output.c.on_diagonal(i, j);
    }

    DEVICE Sum product(Sum sum) const { return scaled(alpha, conj_if(output.conj, sum)); }

    DEVICE Out blend(Sum sum, Out old, bool real_only) const {
        auto trimmed = [&](Sum value) {
            return real_only ? from_parts<Sum>(real(value), 0) : value;
        };
        Sum kept = scaled(beta, trimmed(convert<Sum>(old)));
        return convert<Out>(trimmed(!needs_sum  ? kept
                                    : needs_old ? plus(product(sum), kept)
                                                : product(sum)));
    }

    // Writes one entry that the output covers.
    DEVICE void put(i64 i, i64 j, Sum sum) const {
        if (share) return store(as_global(share) + j * output.c.rows + i, Pack<Sum, 1>{{sum}});
        Out* entry = c + output.c.dense_offset(i, j);
        *entry = blend(sum, needs_old ? *entry : Out(), is_real(i, j));
    }
};

}  // namespace rs
