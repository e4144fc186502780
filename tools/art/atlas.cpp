#include "atlas.hpp"

#include "normals.hpp"

#include <fmt/core.h>
#include <stb_image_write.h>

#include <fstream>
#include <set>

namespace gloam::art {
namespace {

constexpr int sheet_columns = 32;

/// Takes the first free block of cells in reading order, and returns its top-left cell.
int claim(std::set<int>& taken, int columns, int rows) {
    for (int cell = 0;; ++cell) {
        const auto nth = [&](int i) { return cell + i / columns * sheet_columns + i % columns; };
        bool fits = cell % sheet_columns + columns <= sheet_columns;
        for (int i = 0; fits && i < columns * rows; ++i) fits = !taken.contains(nth(i));
        if (!fits) continue;
        for (int i = 0; i < columns * rows; ++i) taken.insert(nth(i));
        return cell;
    }
}

} // namespace

Colour Atlas::colour(char key) const {
    const auto found = palette_.find(key);
    if (found == palette_.end()) fail("palette", fmt::format("the painters need a colour '{}'", key));
    return found->second;
}

void Atlas::insert(const std::string& name, const std::vector<Canvas>& frames) {
    if (!sets_.emplace(name, frames).second) fail(name, "this name belongs to a set that the program paints");
}

void Atlas::add(const std::string& name, const std::vector<Canvas>& frames, int grain) {
    insert(name, frames);
    grains_[name] = grain;
    std::vector<Canvas> glow = frames;
    bool glows = false;
    for (Canvas& frame : glow) {
        for (int y = 0; y < frame.height(); ++y) {
            for (int x = 0; x < frame.width(); ++x) {
                if (frame.filled(x, y) && colour(frame.at(x, y).key).emissive)
                    glows = true;
                else
                    frame.set(x, y, ink::clear);
            }
        }
    }
    if (glows) insert(name + ".glow", glow);
}

const std::vector<Canvas>& Atlas::frames_of(const std::string& name) const {
    if (!sets_.contains(name)) fail(name, "there is no such set");
    return sets_.at(name);
}

void Atlas::write(const std::filesystem::path& folder) const {
    std::set<int> taken;
    std::map<int, Placed> placed;
    std::string index = "# Written by gloam-art; edit assets/art/source instead. See docs/art.md.\n";
    for (const auto& [name, frames] : sets_) {
        const int columns = frames.front().width() / tile;
        const int rows = frames.front().height() / tile;
        std::string cells;
        for (const Canvas& frame : frames) {
            const int cell = claim(taken, columns, rows);
            placed[cell] = {&frame, grains_.contains(name) ? grains_.at(name) : 0};
            cells += fmt::format("{}{}", cells.empty() ? "" : ", ", cell);
        }
        index += fmt::format("\"{}\" = {{ span = [{}, {}], cells = [{}] }}\n", name, columns, rows, cells);
    }

    Canvas sheet(sheet_columns * tile, (*taken.rbegin() / sheet_columns + 1) * tile);
    for (const auto& [cell, place] : placed)
        sheet.stamp(*place.frame, cell % sheet_columns * tile, cell / sheet_columns * tile);

    std::filesystem::create_directories(folder);
    write_png(sheet, folder / "sprites.png");
    write_normals(placed, sheet.height(), folder / "normals.png");
    std::ofstream file(folder / "sprites.toml", std::ios::binary);
    if (!(file << index << std::flush)) fail((folder / "sprites.toml").string(), "cannot be written");
}

void Atlas::write_normals(const std::map<int, Placed>& placed, int rows,
                          const std::filesystem::path& path) const {
    constexpr int width = sheet_columns * tile;
    std::vector<std::uint8_t> bytes(std::size_t(3 * width * rows), 128);
    for (const auto& [cell, place] : placed) {
        int index = 0;
        for (const auto [right, down] : normals_of(*place.frame, palette_, place.grain, 3 * cell)) {
            const int x = cell % sheet_columns * tile + index % place.frame->width();
            const int y = cell / sheet_columns * tile + index++ / place.frame->width();
            bytes[3 * (y * width + x)] = static_cast<std::uint8_t>(128 + right);
            bytes[3 * (y * width + x) + 1] = static_cast<std::uint8_t>(128 + down);
        }
    }
    if (!stbi_write_png(path.string().c_str(), width, rows, 3, bytes.data(), width * 3))
        fail(path.string(), "cannot be written");
}

void Atlas::write_png(const Canvas& picture, const std::filesystem::path& path, int scale) const {
    const int width = picture.width() * scale;
    const int height = picture.height() * scale;
    std::vector<std::uint8_t> bytes;
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const Texel texel = picture.at(x / scale, y / scale);
            const std::uint32_t rgba = texel.key == ink::clear ? 0 : colour(texel.key).rgb << 8 | texel.alpha;
            for (const int shift : {24, 16, 8, 0}) bytes.push_back(static_cast<std::uint8_t>(rgba >> shift));
        }
    }
    if (!stbi_write_png(path.string().c_str(), width, height, 4, bytes.data(), width * 4))
        fail(path.string(), "cannot be written");
}

} // namespace gloam::art
