// A panel: some rows of a factor, TILE_K deep, on their way from global memory into shared
// memory. Both factors are seen with k along their rows.
//
// Parameters: TILE_K.
#pragma once
#include "unit.hpp"
#include "view.hpp"

namespace rs {

// A panel's layout: lines that are contiguous, each followed by PAD bytes against bank conflicts.
// Shared memory keeps the factor's order, so copies need not transpose.
template <class In_, int ROWS_, int ORDER_, int PAD> struct Layout {
    typedef In_ In;
    static constexpr int ROWS = ROWS_, ORDER = ORDER_;
    static constexpr bool ALONG_K = ORDER == ORDER_BY_ROWS;
    static constexpr int LINES = ALONG_K ? ROWS : TILE_K,
                         LINE_BYTES = (ALONG_K ? TILE_K : ROWS) * sizeof(In);
    static constexpr int PITCH = LINE_BYTES + PAD, BYTES = LINES * PITCH;

    static DEVICE int at(int row, int k) {
        return ALONG_K ? row * PITCH + k * (int)sizeof(In) : k * PITCH + row * (int)sizeof(In);
    }
};

// One thread's part in copying a factor's panels, one after the other, in pieces of PIECE bytes.
// What lies past the factor's edges arrives as zeros.
template <class L, int PIECE> struct Copier {
    typedef typename L::In In;
    static constexpr int PIECES = L::LINE_BYTES / PIECE;
    static constexpr int ACROSS = least(lowest_bit(PIECES), lowest_bit(THREADS)),
                         DOWN = THREADS / ACROSS;
    static constexpr int PER_LINE = PIECES / ACROSS,
                         COPIES = PER_LINE * ((L::LINES + DOWN - 1) / DOWN);
    static constexpr bool ASYNC = ASYNC_COPIES && PIECE >= 4 && L::ORDER != ORDER_MIRRORED;
    // Other pieces wait in registers while the panel before is multiplied, if they are few enough.
    static constexpr bool HELD = !ASYNC && COPIES <= 8;
    static_assert(L::ORDER != ORDER_MIRRORED || PIECE == sizeof(In),
                  "a mirror image is gathered by elements");
    typedef Pack<u32, (PIECE + 3) / 4> Words;

    const View& view;
    const char* from;
    i64 line_step, row, k, k_end;
    int line, byte, rows_left;
    Words held[HELD ? COPIES : 1];

    DEVICE Copier(const View& factor, const In* start, i64 top, i64 begin, i64 end)
        : view(factor),
          line_step((L::ALONG_K ? factor.row_step : factor.col_step) * (i64)sizeof(In)), row(top),
          k(begin), k_end(end), line(thread_index() / ACROSS),
          byte(thread_index() % ACROSS * PIECE), rows_left(least<i64>(factor.rows - top, L::ROWS)) {
        from = (const char*)start;
        if (L::ORDER != ORDER_MIRRORED)
            from += factor.dense_offset(top, begin) * (i64)sizeof(In) + line * line_step + byte;
    }

    // Starts one of so many `portions` of the next panel's copies.
    DEVICE void start([[maybe_unused]] unsigned char* panel, int portion, int portions) {
        // Complex accumulators leave no registers to keep each copy's offset and bounds between
        // panels.
        if constexpr (IS_COMPLEX<In> && ASYNC && PIECE == 16) forget(line_step, rows_left, byte);
        UNROLL for (int copy = 0; copy < COPIES; copy++) {
            if (copy * portions / COPIES != portion || !in_panel(copy)) continue;
            if constexpr (ASYNC)
                copy_async<PIECE>(place(panel, copy), source(copy), in_factor(copy));
            else if constexpr (HELD) held[copy] = fetch(copy);
        }
    }

    // Once all portions are started, stores what goes through registers, and moves on.
    DEVICE void finish([[maybe_unused]] unsigned char* panel) {
        if constexpr (HELD) {
            UNROLL for (int copy = 0; copy < COPIES; copy++) deposit(panel, copy, held[copy]);
        } else if constexpr (!ASYNC) {
            constexpr int IN_FLIGHT = least(lowest_bit(COPIES), 8);
            NO_UNROLL for (int first = 0; first < COPIES; first += IN_FLIGHT) {
                Words pieces[IN_FLIGHT];
                UNROLL for (int u = 0; u < IN_FLIGHT; u++) pieces[u] = fetch(first + u);
                UNROLL for (int u = 0; u < IN_FLIGHT; u++) deposit(panel, first + u, pieces[u]);
            }
        }
        k += TILE_K;
        if (L::ORDER != ORDER_MIRRORED) from += L::ALONG_K ? L::LINE_BYTES : TILE_K * line_step;
    }

private:
    static DEVICE int down(int copy) { return copy / PER_LINE * DOWN; }
    static DEVICE int along(int copy) { return copy % PER_LINE * ACROSS * PIECE; }
    DEVICE bool in_panel(int copy) const {
        return L::LINES % DOWN == 0 || line + down(copy) < L::LINES;
    }

    DEVICE unsigned char* place(unsigned char* panel, int copy) const {
        return panel + (line + down(copy)) * L::PITCH + byte + along(copy);
    }

    DEVICE const char* source(int copy) const {
        return from + down(copy) * line_step + along(copy);
    }

    DEVICE bool in_factor(int copy) const {
        int k_left = least<i64>(k_end - k, TILE_K);
        return down(copy) < (L::ALONG_K ? rows_left : k_left) - line &&
               along(copy) < (L::ALONG_K ? k_left : rows_left) * (int)sizeof(In) - byte;
    }

    DEVICE Words fetch(int copy) const {
        if constexpr (L::ORDER == ORDER_MIRRORED) {
            if (!in_factor(copy)) return Words();
            return bit_cast<Words>(gather(copy));
        } else if constexpr (PIECE >= 4) return load_or_zeros<Words>(source(copy), in_factor(copy));
        else if constexpr (PIECE == 2) return {{load_or_zeros<u16>(source(copy), in_factor(copy))}};
        else return {{load_or_zeros<u8>(source(copy), in_factor(copy))}};
    }

    DEVICE void deposit(unsigned char* panel, int copy, Words piece) const {
        if (!in_panel(copy)) return;
        if constexpr (FNUZ)
            UNROLL for (u32& word : piece.at) word = halved_to_fnuz(word);
        if constexpr (PIECE >= 4) store(place(panel, copy), piece);
        else if constexpr (PIECE == 2) store<u16>(place(panel, copy), piece.at[0]);
        else store<u8>(place(panel, copy), piece.at[0]);
    }

    // An entry of a symmetric or Hermitian factor, from whichever side of the diagonal stores it.
    DEVICE In gather(int copy) const {
        i64 i = row + (byte + along(copy)) / (int)sizeof(In), j = k + line + down(copy);
        bool stored = view.stores(i, j), hermitian = view.rest == HERMITIAN;
        i64 at = stored ? view.dense_offset(i, j)
                        : view.dense_offset(j - view.diagonal, i + view.diagonal);
        In value = conj_if(hermitian && !stored, ((const In*)from)[at]);
        return hermitian && view.on_diagonal(i, j) ? from_components<In>(real(value), RealOf<In>())
                                                   : value;
    }
};

}  // namespace rs
