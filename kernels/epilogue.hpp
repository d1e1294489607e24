// The epilogue of every product: D = alpha accumulator + beta C, in D's type. `fusion.hpp` has the
// steps that a fused product adds.
#pragma once
#include "view.hpp"

namespace rs {

// A type that a kernel learns when it runs.
enum Stored : int { AS_F32, AS_F64, AS_F16, AS_BF16, AS_E4M3, AS_E5M2 };
enum Activation : int { IDENTITY, RELU, GELU, SILU };

// A number for each 2^shift rows of D, or columns, and for each block of k. It is absent if `at` is
// null. With a zero step, one number stands for all.
struct Broadcast {
    const void* at;
    i64 batch_stride, step, k_step;
    u32 shift;
    Stored stored;

    template <class T> DEVICE const T* place(u64 member, i64 index) const {
        return as_global((const T*)at) + (i64)member * batch_stride + (index >> shift) * step;
    }
};

struct Fusion {
    // For D's rows, and for its columns. There is at most one bias.
    Broadcast scales[2], biases[2];
    // The activation's argument: an output, or an input if the product is `backward`.
    View aux;
    const float *scale_c, *scale_d;
    // The bits of the largest magnitude so far.
    u32* amax;
    // If not null, each tile leaves the sums of its rows here, as [member][column of tiles][row].
    void* row_sums;
    Stored c_type, d_type, aux_type;
    Activation activation;
    // With `block_scales` the main loop has applied the scales.
    u32 backward, block_scales;
};

struct Epilogue {
    // C has D's sizes, and may be D. It has D's type too, unless the product is fused.
    View c, d;
    Coef alpha, beta;
    // Split-K: if not null, accumulators go here as [member][split][column][row], and
    // `split_k_reduce.hip` adds them up and applies the epilogue.
    void* partials;
    u32 splits;
    // The accumulators are the conjugates of those wanted.
    u32 conj;
    Fusion fusion;

    // Where a split's accumulators go, if not to D.
    template <class Accumulator> DEVICE Accumulator* partial(u64 member, u32 split) const {
        if (!partials) return nullptr;
        // The next kernel is the small one that adds the partial sums up.
        launch_dependents();
        return (Accumulator*)partials + (member * splits + split) * d.rows * d.cols;
    }
};

// The epilogue for one member of the batch.
template <class Accumulator, class Out> struct Writer {
    const Epilogue& epilogue;
    Accumulator alpha, beta;
    // With a zero alpha the factors must not be read, and with a zero beta C must not.
    bool reads_factors, reads_c;
    u64 member;
    Out* d;
    Accumulator* partial;

    DEVICE Writer(const Epilogue& of, u64 member, u32 split)
        : epilogue(of), alpha(of.alpha.get<Accumulator>()), beta(of.beta.get<Accumulator>()),
          reads_factors(!is_zero(alpha)), reads_c(!is_zero(beta)), member(member),
          d(of.d.member<Out>(member)), partial(of.partial<Accumulator>(member, split)) {}

    // Only if it `reads_c`: otherwise there may be no array of pointers to look in.
    DEVICE const Out* c() const { return epilogue.c.member<Out>(member); }

    // For the rest of a sum whose start is already in D, which is C.
    DEVICE void add_to_d() { beta = from_components<Accumulator>(1, 0), reads_c = true; }

    DEVICE bool covers(i64 i, i64 j) const {
        return i < epilogue.d.rows && j < epilogue.d.cols && epilogue.d.stores(i, j);
    }

    // Whether (i, j) is on a Hermitian diagonal, which is taken as real and comes out real,
    // unless the call changes nothing.
    DEVICE bool is_real(i64 i, i64 j) const {
        return IS_COMPLEX<Accumulator> && epilogue.d.rest == HERMITIAN &&
               epilogue.d.on_diagonal(i, j) && (reads_factors || !is_one(beta));
    }

    // Turns `entries` from C's, if it `reads_c`, into D's. A caller that knows that it does not
    // says so with MAY_READ_C, and gets less code.
    template <bool MAY_READ_C = true, int N>
    DEVICE void apply(Out (&entries)[N], const Accumulator (&accumulators)[N],
                      bool real_only = false) const {
        auto trimmed = [&](Accumulator value) {
            return real_only ? from_components<Accumulator>(real(value), 0) : value;
        };
        Accumulator values[N];
        UNROLL for (int e = 0; e < N; e++) {
            Accumulator value = scaled(alpha, conj_if(epilogue.conj, accumulators[e]));
            if constexpr (MAY_READ_C) {
                Accumulator kept = scaled(beta, trimmed(convert<Accumulator>(entries[e])));
                // Left to itself, the compiler would fuse one product here and the other there.
                auto both = [&] {
                    if constexpr (IS_COMPLEX<Accumulator>) return plus(value, kept);
                    else return fused(alpha, accumulators[e], kept);
                };
                value = !reads_factors ? kept : reads_c ? both() : value;
            }
            values[e] = trimmed(value);
        }
        convert_all(entries, values);
    }

    // Writes one entry that D covers.
    DEVICE void put(i64 i, i64 j, Accumulator sum) const {
        if (partial)
            return store(as_global(partial) + j * epilogue.d.rows + i, Pack<Accumulator, 1>{{sum}});
        Out entry[1] = {reads_c ? c()[epilogue.c.dense_offset(i, j)] : Out()};
        Accumulator accumulators[1] = {sum};
        apply(entry, accumulators, is_real(i, j));
        d[epilogue.d.dense_offset(i, j)] = entry[0];
    }

    // Whole warps call it after a tile.
    DEVICE void finish() const {}
};

// Where D holds bytes, alpha is a modulus from 129 to 256 and there is no C. An entry is congruent
// to its sum, which is at most 2^30 in size, and lies from zero up to the modulus itself.
template <> template <bool MAY_READ_C, int N>
DEVICE void Writer<int, i8>::apply(i8 (&entries)[N], const int (&accumulators)[N], bool) const {
    int reciprocal = (int)(0x1p38 / most(alpha, 129)) + 1;
    UNROLL for (int e = 0; e < N; e++)
        entries[e] = (i8)(accumulators[e] - (high_product(accumulators[e], reciprocal) >> 6) * alpha);
}

}  // namespace rs
