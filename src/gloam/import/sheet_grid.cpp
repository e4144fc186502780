#include "gloam/import/sheet_grid.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "gloam/core/error.hpp"

namespace gloam {
namespace {

constexpr int largest_cell = 256;
constexpr int widest_gutter = 4;
constexpr int ascii_cells = 128;
constexpr int most_rows = 64;

/// How the cells lie along one side of a sheet.
struct Run {
    int count = 0;
    int cell = 0;
    int margin = 0;
    int spacing = 0;

    [[nodiscard]] int start_of(int index) const { return margin + index * (cell + spacing); }
    [[nodiscard]] bool is_gutter(int line) const {
        return line < margin || line >= start_of(count) || (line - margin) % (cell + spacing) >= cell;
    }
};

[[noreturn]] void refuse_cell_size() {
    throw Error(fmt::format("cells are limited to between 1 and {} pixels a side", largest_cell));
}

Size usual_grid(Size sheet, const SheetOptions& options) {
    // No font's cells are over twice as wide as they are tall.
    const bool wide = options.layout == SheetLayout::libtcod || sheet.width > 2 * sheet.height;
    return wide ? Size{32, 8} : Size{16, 16};
}

/// The colour of clear texels means nothing.
bool look_alike(Rgba one, Rgba other) {
    return one == other || (one.alpha == 0 && other.alpha == 0);
}

/// Whether the lines between the cells are all one colour, and the cells are not.
bool has_gutters(const Image& sheet, const Run& across, const Run& down) {
    const Rgba colour = sheet[{across.margin > 0 ? 0 : across.cell, 0}];
    bool has_ink = false;
    for (const Tile at : sheet.tiles()) {
        if (look_alike(colour, sheet[at])) continue;
        if (across.is_gutter(at.x) || down.is_gutter(at.y)) return false;
        has_ink = true;
    }
    return has_ink;
}

/// The runs of a padded sheet, which has the same padding both ways. `last` is the gutter after the last
/// cell.
std::optional<std::pair<Run, Run>> padded_runs(Size sheet, Size grid, std::optional<Size> cell, int margin,
                                               int spacing, int last) {
    const Size inside{sheet.width - margin - last + spacing, sheet.height - margin - last + spacing};
    const Size step = cell ? Size{cell->width + spacing, cell->height + spacing}
                           : Size{inside.width / grid.width, inside.height / grid.height};
    if (std::min(step.width, step.height) <= spacing || inside.width != grid.width * step.width ||
        inside.height % step.height != 0 || inside.height / step.height < grid.height)
        return std::nullopt;
    return std::pair(Run{grid.width, step.width - spacing, margin, spacing},
                     Run{inside.height / step.height, step.height - spacing, margin, spacing});
}

std::optional<Atlas> without_padding(const Image& sheet, Size grid, std::optional<Size> cell) {
    // Gutters round and between the cells, only between them, round each, after each, and only outside.
    constexpr std::array<int, 3> styles[] = {{1, 1, 1}, {0, 1, 0}, {1, 2, 1}, {0, 1, 1}, {1, 0, 1}};
    for (const auto& [margin, spacing, last] : styles) {
        for (int gutter = 1; gutter <= widest_gutter; ++gutter) {
            const auto runs =
                padded_runs(sheet.size(), grid, cell, margin * gutter, spacing * gutter, last * gutter);
            if (!runs || !has_gutters(sheet, runs->first, runs->second)) continue;
            const auto& [across, down] = *runs;
            Atlas atlas{Image({across.count * across.cell, down.count * down.cell}),
                        {across.cell, down.cell}};
            for (const Tile at : atlas.image.tiles()) {
                atlas.image[at] = sheet[{across.start_of(at.x / across.cell) + at.x % across.cell,
                                         down.start_of(at.y / down.cell) + at.y % down.cell}];
            }
            return atlas;
        }
    }
    return std::nullopt;
}

/// A glow or a soft edge is not ink.
bool stands_out(Rgba texel, Rgba paper) {
    constexpr int least_contrast = 64;
    const auto apart = [&](std::uint8_t Rgb::*channel) {
        return std::abs(texel.rgb.*channel * texel.alpha - paper.rgb.*channel * paper.alpha) / 255;
    };
    return std::max({apart(&Rgb::r), apart(&Rgb::g), apart(&Rgb::b), std::abs(texel.alpha - paper.alpha)}) >=
           least_contrast;
}

/// How badly rows of this height cut the digits and letters: the share of their edges that ink runs across.
/// It is 1 unless the space comes out plain and the letter A does not.
double ink_across_rows(const Image& sheet, Size cell) {
    const Rgba paper = sheet[{cell.width / 2, 2 * cell.height + cell.height / 2}];
    const auto is_plain = [&](Tile corner) {
        for (const Tile at : Rect::of(cell)) {
            if (stands_out(sheet[corner + at], paper)) return false;
        }
        return true;
    };
    if (!is_plain({0, 2 * cell.height}) || is_plain({cell.width, 4 * cell.height})) return 1;
    constexpr int first_row = 3, end_row = 8;
    int crossings = 0;
    for (int row = first_row; row < end_row; ++row) {
        for (int x = 0, y = row * cell.height; x < sheet.size().width; ++x)
            crossings += stands_out(sheet[{x, y - 1}], paper) && stands_out(sheet[{x, y}], paper) ? 1 : 0;
    }
    return double(crossings) / ((end_row - first_row) * sheet.size().width);
}

/// Many sheets have rows of their own below the usual 16. It is 0 if no number of rows fits.
int row_height_of(const Image& sheet, int cell_width) {
    constexpr int usual_rows = 16;
    constexpr double clean_cut = 0.05;
    const int height = sheet.size().height;
    int best = height % usual_rows == 0 ? height / usual_rows : 0;
    double least = best == 0 ? 1 : ink_across_rows(sheet, {cell_width, best});
    if (least < clean_cut) return best;
    for (int rows = usual_rows + 1; rows <= most_rows; ++rows) {
        // No font's cells are over twice as wide as they are tall.
        if (height % rows != 0 || 2 * (height / rows) < cell_width) continue;
        const double ink = ink_across_rows(sheet, {cell_width, height / rows});
        if (ink >= clean_cut || ink >= least) continue;
        least = ink;
        best = height / rows;
    }
    return best;
}

Atlas cut(Image sheet, const SheetOptions& options) {
    const Size size = sheet.size();
    const Size grid = usual_grid(size, options);
    if (!options.cell && size.width % grid.width == 0) {
        const int width = size.width / grid.width;
        const bool may_have_more_rows = grid.width == 16 && options.layout != SheetLayout::columns;
        const int usual = size.height % grid.height == 0 ? size.height / grid.height : 0;
        if (const int height = may_have_more_rows ? row_height_of(sheet, width) : usual)
            return {std::move(sheet), {width, height}};
    }
    if (std::optional<Atlas> atlas = without_padding(sheet, grid, options.cell)) return std::move(*atlas);
    if (options.cell) return {std::move(sheet), *options.cell};
    throw Error(
        fmt::format("{}x{} pixels do not divide into {}x{} cells, so the size of a cell must be given",
                    size.width, size.height, grid.width, grid.height));
}

} // namespace

void refuse_oversized_sheet(Size sheet, const SheetOptions& options) {
    if (const std::optional<Size> cell = options.cell) {
        if (cell->empty() || std::max(cell->width, cell->height) > largest_cell) refuse_cell_size();
        return;
    }
    const Size grid = usual_grid(sheet, options);
    const auto is_too_long = [](int side, int cells) {
        return side % cells == 0 ? side > cells * largest_cell
                                 : side > cells * (largest_cell + 2 * widest_gutter);
    };
    if (is_too_long(sheet.width, grid.width) ||
        is_too_long(sheet.height, grid.width == 16 ? most_rows : grid.height))
        refuse_cell_size();
}

Atlas cut_into_cells(Image sheet, const SheetOptions& options) {
    refuse_oversized_sheet(sheet.size(), options);
    Atlas atlas = cut(std::move(sheet), options);
    const Size cell = atlas.cell;
    if (cell.empty() || std::max(cell.width, cell.height) > largest_cell) refuse_cell_size();
    if (const int count = atlas.columns() * (atlas.image.size().height / cell.height); count < ascii_cells) {
        throw Error(fmt::format("it holds {} cells of {}x{}, and a font needs {} or more", count, cell.width,
                                cell.height, ascii_cells));
    }
    return atlas;
}

} // namespace gloam
