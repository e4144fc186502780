#include "gloam/field/passage.hpp"

namespace gloam {
namespace {

/// The moves allowed by each 3x3 block of open bits, read row by row from the north-west.
constexpr auto moves_by_surroundings = [] {
    std::array<std::uint8_t, 512> table{};
    for (unsigned block = 0; block < table.size(); ++block) {
        const auto open = [block](int x, int y) { return ((block >> (3 * (y + 1) + x + 1)) & 1) != 0; };
        for (std::size_t direction = 0; direction < neighbours.size(); ++direction) {
            const auto [x, y] = neighbours[direction];
            const bool cuts_corner = x != 0 && y != 0 && !(open(x, 0) && open(0, y));
            if (open(x, y) && !cuts_corner) table[block] |= std::uint8_t(1U << direction);
        }
    }
    return table;
}();

} // namespace

Passage::Passage(BitGrid open) : open_(std::move(open)), moves_(open_.size()) {
    refresh_moves(moves_.tiles());
}

void Passage::set_open(Tile at, bool open) {
    open_.set(at, open);
    refresh_moves(Rect::around(at, 1).clipped(size()));
}

std::array<int, 8> Passage::strides() const {
    std::array<int, 8> strides{};
    for (std::size_t i = 0; i < strides.size(); ++i)
        strides[i] = neighbours[i].y * size().width + neighbours[i].x;
    return strides;
}

void Passage::refresh_moves(const Rect& area) {
    for (const Tile at : area) {
        const auto row = [&](int dy) { return open_.word({at.x - 1, at.y + dy}) & 7; };
        moves_[at] = moves_by_surroundings[row(-1) | row(0) << 3 | row(1) << 6];
    }
}

} // namespace gloam
