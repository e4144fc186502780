#include "gloam/import/sheet_packer.hpp"

#include <cmath>
#include <numeric>

#include "gloam/core/budget.hpp"

namespace gloam {
namespace {

int rounded_up(int texels, int step) {
    return (texels + step - 1) / step * step;
}

} // namespace

PackedSheet pack_sheet(std::span<const Cutting> cuttings, Size cell) {
    const auto padded = [&](std::size_t i) {
        const Size size = cuttings[i].part.size();
        return Size{rounded_up(size.width, cell.width), rounded_up(size.height, cell.height)};
    };
    std::vector<std::size_t> tallest_first(cuttings.size());
    std::iota(tallest_first.begin(), tallest_first.end(), 0);
    std::ranges::stable_sort(tallest_first, std::greater{}, [&](std::size_t i) { return padded(i).height; });

    double area = 0;
    Size size = cell;
    for (const std::size_t i : tallest_first) {
        area += double(padded(i).area());
        size.width = std::max(size.width, padded(i).width);
    }
    size.width =
        std::max(size.width, rounded_up(int(std::min<double>(std::sqrt(area), max_image_side)), cell.width));

    std::vector<Tile> corners(cuttings.size());
    Tile next;
    for (const std::size_t i : tallest_first) {
        if (next.x + padded(i).width > size.width) next = {0, size.height};
        corners[i] = next;
        next.x += padded(i).width;
        size.height = std::max(size.height, next.y + padded(i).height);
        Budget(max_image_side, "pixels a side for one sheet of all its pictures")
            .spend(std::size_t(size.height));
    }
    Budget(1 << 27, "pixels for one sheet of all its pictures").spend(size.area());

    Image sheet(size, {{}, 0});
    for (const std::size_t i : tallest_first) {
        const auto& [image, part] = cuttings[i];
        for (const Tile at : Rect::of(padded(i))) {
            sheet[corners[i] + at] = (*image)[{std::min(part.left + at.x, part.right - 1),
                                               std::min(part.top + at.y, part.bottom - 1)}];
        }
    }
    return {{std::move(sheet), cell}, std::move(corners)};
}

} // namespace gloam
