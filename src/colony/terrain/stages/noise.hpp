#pragma once

#include "gloam/core/random.hpp"

namespace colony {

using namespace gloam;

/// Eases from 0 to 256 as `part` goes from 0 to 256, level at both ends.
[[nodiscard]] constexpr int eased(int part) {
    return part * part * (3 * 256 - 2 * part) >> 16;
}

/// A smooth random field, the same on every machine, that makes things grow in clumps.
class Noise {
public:
    /// Its blobs are about `scale` tiles across.
    Noise(Random& random, int scale) : salt_(random.next()), step_(65536 / 5 / scale) {}

    /// From 0 to 255, and mostly from 64 to 192.
    [[nodiscard]] int operator()(Tile at) const {
        // The two octaves are turned by different angles, so that blobs line up with neither axis.
        const Tile coarse{4 * at.x + 3 * at.y, 4 * at.y - 3 * at.x};
        const Tile fine{11 * at.x - 4 * at.y, 11 * at.y + 4 * at.x};
        return (5 * octave(coarse * step_, salt_) + 2 * octave(fine * step_, ~salt_)) / 7;
    }

private:
    /// `at` is in 65536ths of a lattice cell.
    [[nodiscard]] static int octave(Tile at, std::uint64_t salt) {
        const Tile cell{at.x >> 16, at.y >> 16};
        const auto corner = [&](int x, int y) { return int(tile_noise(cell + Tile{x, y}, salt) & 255); };
        const auto blend = [](int from, int to, int part) { return from * (256 - part) + to * part; };
        const int across = eased(at.x >> 8 & 255);
        const int upper = blend(corner(0, 0), corner(1, 0), across);
        const int lower = blend(corner(0, 1), corner(1, 1), across);
        return blend(upper, lower, eased(at.y >> 8 & 255)) >> 16;
    }

    std::uint64_t salt_;
    int step_;
};

} // namespace colony
