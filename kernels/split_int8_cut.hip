// Cuts a double-precision factor into planes of bytes, which lie along k: its residues for each
// modulus, or its magnitudes.
//
// Parameters: ELEMENT, real or complex; MAGNITUDES; TILE_ROWS and TILE_DEPTH, a block's entries.
#include "moduli.hpp"

namespace rs {

typedef TypeOf<ELEMENT> T;

struct Args {
    // With k along its rows.
    View from;
    const Choice* choice;
    const double* norms;
    // As [modulus][member][plane][row][k], with zeros up to the padded sizes.
    u8* to;
    u64 blocks, padded_rows, padded_depth, modulus_bytes;
};

// A thread takes runs of four k in one row. However the factor lies, a block reads and writes whole
// lines.
constexpr int RUN = 4, LANES = THREADS / TILE_ROWS;

DEVICE u32 low_bytes(const u32 (&words)[RUN]) {
    return pick_bytes(pick_bytes(words[0], words[1], 0x40), pick_bytes(words[2], words[3], 0x40),
                      0x5410);
}

// Rounds down. A row of zeros has exact products, so it must not lower the bound.
DEVICE void write_magnitudes(u8* to, const T (&values)[RUN], double scale) {
    u32 sizes[RUN];
    UNROLL for (int e = 0; e < RUN; e++)
        sizes[e] = scale == 0 ? 127 : (u32)least(size_of(values[e]) * scale, 127.0);
    store(to, low_bytes(sizes));
}

DEVICE void write_residues(const Args& args, int count, u8* to, const T (&values)[RUN],
                           double scale) {
    i64 re[RUN], im[RUN];
    UNROLL for (int e = 0; e < RUN; e++)
        re[e] = nearest_integer(real(values[e]) * scale),
        im[e] = IS_COMPLEX<T> ? nearest_integer(imag(values[e]) * scale) : 0;
    u64 modulus_bytes = anew(args.modulus_bytes);
    UNROLL for (int at = 0; at < MOST_MODULI; at++, to += modulus_bytes) {
        if (at >= FEWEST_MODULI && at >= count) return;
        u32 p = modulus(at);
        UNROLL for (int plane = 0; plane < PLANES<T>; plane++) {
            u32 residues[RUN];
            UNROLL for (int e = 0; e < RUN; e++)
                residues[e] = nearest_residue(
                    (plane != 1 ? folded(re[e], p) : 0) + (plane != 0 ? folded(im[e], p) : 0), p);
            store(to + plane * args.padded_rows * args.padded_depth, low_bytes(residues));
        }
    }
}

DEVICE void run(const Args& args, u64 member) {
    const View& from = args.from;
    int count = MAGNITUDES ? as_global(args.choice)->bounds : as_global(args.choice)->count;
    if (!count) return;
    i64 k = take_digit(member, args.padded_depth / TILE_DEPTH) * TILE_DEPTH +
            thread_index() % LANES * RUN;
    i64 row = take_digit(member, args.padded_rows / TILE_ROWS) * TILE_ROWS + thread_index() / LANES;
    const T* start = from.member<T>(member) + row * from.row_step;
    u64 plane = MAGNITUDES ? member : member * PLANES<T>;
    u8* to = as_global(args.to) + (plane * args.padded_rows + place_of_row(row)) * args.padded_depth;
    double norm = as_global(args.norms)[member * args.padded_rows + row], scale = 0;
    if (!MAGNITUDES) scale = Scale(norm, longest_norm(count)).up();
    else if (norm > 0) scale = 0.9999 * MAGNITUDE_OF_MEAN * square_root((double)from.cols) / norm;

    auto read = [&](i64 first, T(&into)[RUN]) {
        UNROLL for (int e = 0; e < RUN; e++)
            into[e] = load_or_zeros<T>(start + (first + e) * from.col_step,
                                       row < from.rows && first + e < from.cols);
    };
    T next[RUN], values[RUN];
    read(k, next);
    NO_UNROLL for (int left = TILE_DEPTH / (LANES * RUN); left > 0; left--, k += LANES * RUN) {
        UNROLL for (int e = 0; e < RUN; e++) values[e] = conj_if(from.conj, next[e]);
        if (left > 1) read(k + LANES * RUN, next);
        if constexpr (MAGNITUDES) write_magnitudes(to + k, values, scale);
        else write_residues(args, count, to + k, values, scale);
    }
}

}  // namespace rs

KERNEL(3)
