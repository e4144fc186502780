#pragma once

#include <bit>
#include <cstring>
#include <span>
#include <vector>

#include "gloam/core/tile.hpp"

namespace gloam {

static_assert(std::endian::native == std::endian::little, "BitGrid reads its rows as little-endian words");

/// A bit for every tile, read and written 32 tiles at a time.
/// A margin round the grid holds a fixed value, so code near an edge needs no bounds checks.
class BitGrid {
public:
    /// How far outside the grid a tile, or the first tile of a word, may lie.
    static constexpr int margin = 16;

    BitGrid() = default;
    explicit BitGrid(Size size, bool outside = false)
        : size_(size),
          row_bytes_(std::size_t(size.width + 2 * margin) / 8 + sizeof(std::uint64_t)),
          bytes_(row_bytes_ * std::size_t(size.height + 2 * margin), outside ? 0xFF : 0) {
        if (outside) fill(Rect::of(size), false);
    }

    friend bool operator==(const BitGrid&, const BitGrid&) = default;

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] bool operator[](Tile at) const { return ((bytes_[byte_of(at)] >> (at.x & 7)) & 1) != 0; }

    /// Bit i is the tile i places east of `first`.
    [[nodiscard]] std::uint32_t word(Tile first) const { return std::uint32_t(load(first) >> (first.x & 7)); }

    /// Writes must stay inside the grid: the margin is not theirs.
    void set(Tile at, bool value) { value ? set_bits(at, 1) : clear_bits(at, 1); }
    void set_bits(Tile first, std::uint32_t bits) {
        store(first, load(first) | std::uint64_t{bits} << (first.x & 7));
    }
    void clear_bits(Tile first, std::uint32_t bits) {
        store(first, load(first) & ~(std::uint64_t{bits} << (first.x & 7)));
    }
    /// Sets bits in a word on each row from `first` down. True if `other`, of the same size, has any of them.
    bool set_rows(Tile first, std::span<const std::uint32_t> rows, const BitGrid& other) {
        // In locals, or the compiler must assume that each write changes them.
        std::uint8_t* ours = &bytes_[byte_of(first)];
        const std::uint8_t* theirs = &other.bytes_[byte_of(first)];
        const std::size_t stride = row_bytes_;
        std::uint64_t shared = 0;
        for (std::size_t y = 0; y < rows.size(); ++y) {
            const std::uint64_t bits = std::uint64_t{rows[y]} << (first.x & 7);
            store(ours + y * stride, load(ours + y * stride) | bits);
            shared |= load(theirs + y * stride) & bits;
        }
        return shared != 0;
    }
    /// Clears the margin too.
    void clear() { std::fill(bytes_.begin(), bytes_.end(), std::uint8_t{0}); }
    void fill(const Rect& area, bool value) {
        for (int y = area.top; y < area.bottom; ++y) {
            for (int x = area.left; x < area.right; x += 32) {
                const std::uint32_t bits = ~0U >> std::max(0, x + 32 - area.right);
                value ? set_bits({x, y}, bits) : clear_bits({x, y}, bits);
            }
        }
    }

    static void fields(auto& self, auto&& visit) { visit("bytes", self.bytes_); }

private:
    [[nodiscard]] std::size_t byte_of(Tile at) const {
        return std::size_t(at.y + margin) * row_bytes_ + std::size_t(at.x + margin) / 8;
    }
    [[nodiscard]] static std::uint64_t load(const std::uint8_t* from) {
        std::uint64_t bits = 0;
        std::memcpy(&bits, from, sizeof bits);
        return bits;
    }
    static void store(std::uint8_t* to, std::uint64_t bits) { std::memcpy(to, &bits, sizeof bits); }
    [[nodiscard]] std::uint64_t load(Tile first) const { return load(&bytes_[byte_of(first)]); }
    void store(Tile first, std::uint64_t bits) { store(&bytes_[byte_of(first)], bits); }

    Size size_;
    std::size_t row_bytes_ = 0;
    std::vector<std::uint8_t> bytes_;
};

/// Calls `visit` with each tile whose bit is set in a word that starts at `first`.
void for_each_bit(Tile first, std::uint32_t bits, auto&& visit) {
    for (; bits != 0; bits &= bits - 1) visit(Tile{first.x + std::countr_zero(bits), first.y});
}

} // namespace gloam
