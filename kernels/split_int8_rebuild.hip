// Rebuilds a product from its residues, scales it back, and applies the epilogue in place.
//
// Parameters: ELEMENT, real or complex; TILE_ROWS and TILE_COLS, a block's entries.
#include "epilogue.hpp"
#include "moduli.hpp"

namespace rs {

typedef TypeOf<ELEMENT> T;

struct Args {
    Epilogue epilogue;
    const Choice* choice;
    const double *row_norms, *col_norms;
    // As [modulus][member][plane][column][row].
    const u8* residues;
    u64 blocks, padded_rows, padded_cols, modulus_bytes;
};

// A thread's entries are so far apart in one column, and are the bytes of its words.
constexpr int LANES = THREADS / TILE_COLS, RUN = 4;
static_assert(LANES == 32 && TILE_ROWS == LANES * RUN, "the order of `place_of_row`");

// Byte `e` of each of four words. Two neighbouring `e` share the first steps.
DEVICE u32 bytes_across(const u32* words, int e) {
    u32 pairs = e < 2 ? 0x5140 : 0x7362;
    return pick_bytes(pick_bytes(words[0], words[1], pairs), pick_bytes(words[2], words[3], pairs),
                      e % 2 ? 0x7632 : 0x5410);
}

template <int COUNT> DEVICE void rebuild(const Args& args, const u8* from, T (&values)[RUN]) {
    u32 words[PLANES<T>][MOST_MODULI] = {};
    UNROLL for (int at = 0; at < COUNT; at++, from += args.modulus_bytes)
        UNROLL for (int plane = 0; plane < PLANES<T>; plane++)
            words[plane][at] = load<u32>(from + plane * args.padded_rows * args.padded_cols);
    UNROLL for (int e = 0; e < RUN; e++) {
        auto sum_of = [&](int plane) {
            u32 residues[MOST_MODULI / 4];
            UNROLL for (int at = 0; at < MOST_MODULI / 4; at++)
                residues[at] = bytes_across(words[plane] + 4 * at, e);
            return Weighted<COUNT>::of(residues);
        };
        if constexpr (IS_COMPLEX<T>) {
            auto of_real = sum_of(0), of_imaginary = sum_of(1);
            values[e] = from_components<T>((of_real - of_imaginary).rebuilt(),
                                           (sum_of(2) - of_real - of_imaginary).rebuilt());
        } else {
            values[e] = from_components<T>(sum_of(0).rebuilt(), 0);
        }
    }
}

DEVICE void run(const Args& args, u64 member) {
    const View& d = args.epilogue.d;
    int count = as_global(args.choice)->count;
    i64 top = take_digit(member, args.padded_rows / TILE_ROWS) * TILE_ROWS + thread_index() % LANES;
    i64 j = take_digit(member, args.padded_cols / TILE_COLS) * TILE_COLS + thread_index() / LANES;
    if (!count || j >= d.cols) return;
    const u8* from = as_global(args.residues) + place_of_row(top) +
                     (member * PLANES<T> * args.padded_cols + place_of_row(j)) * args.padded_rows;
    T values[RUN], entries[RUN];
    if (count == FEWEST_MODULI) rebuild<FEWEST_MODULI>(args, from, values);
    else if (count == MOST_MODULI) rebuild<MOST_MODULI>(args, from, values);
    else rebuild<FEWEST_MODULI + 1>(args, from, values);

    Writer<T, T> writer(args.epilogue, member, 0);
    auto place = [&](int e) { return writer.d + d.dense_offset(top + e * LANES, j); };
    auto down = [&](const double* norms, i64 at) {
        return Scale(as_global(norms)[at], longest_norm(count)).down();
    };
    double of_column = down(args.col_norms, member * args.padded_cols + j);
    UNROLL for (int e = 0; e < RUN; e++) {
        entries[e] = load_or_zeros<T>(place(e), writer.reads_c && top + e * LANES < d.rows);
        double of_row = down(args.row_norms, member * args.padded_rows + top + e * LANES);
        values[e] = times_real(times_real(values[e], of_row), of_column);
    }
    writer.apply(entries, values);
    UNROLL for (int e = 0; e < RUN; e++)
        if (top + e * LANES < d.rows) store_element(place(e), entries[e]);
}

}  // namespace rs

KERNEL(ELEMENT == TYPE_F64 ? 3 : 2)
