#include "gloam/import/tiled/map.hpp"

#include <fmt/core.h>

#include <numeric>

namespace gloam::tiled {

const std::string* Properties::find(std::string_view name) const {
    for (auto table = tables.rbegin(); table != tables.rend(); ++table) {
        if (const auto found = (*table)->find(name); found != (*table)->end()) return &found->second;
    }
    return nullptr;
}

Properties Properties::with(const Properties& nearer) const {
    Properties both = *this;
    both.tables.insert(both.tables.end(), nearer.tables.begin(), nearer.tables.end());
    return both;
}

const TileDetails& Tileset::details(std::uint32_t id) const {
    static const TileDetails plain;
    const auto found = tiles.find(id);
    return found == tiles.end() ? plain : found->second;
}

glm::vec2 Tileset::texels_of(std::uint32_t id) const {
    const TileDetails& one = details(id);
    const Size size = image                     ? tile
                      : !one.part.empty()       ? one.part.size()
                      : !one.image_size.empty() ? one.image_size
                                                : tile;
    return {std::max(size.width, 1), std::max(size.height, 1)};
}

std::optional<PlacedTile> Tilesets::find(Gid gid) const {
    const auto bit = [gid](int place) { return (std::uint32_t(gid) >> place & 1) != 0; };
    // The fourth bit from the top turns hexagonal tiles, and other maps must ignore it.
    const std::uint32_t number = std::uint32_t(gid) & 0x0FFF'FFFF;
    if (number == 0) return std::nullopt;
    const auto after = by_first_gid.upper_bound(number);
    static const auto nameless = std::make_shared<const Tileset>();
    if (after == by_first_gid.begin()) return PlacedTile{nameless, number};
    const auto& [first, tileset] = *std::prev(after);
    return PlacedTile{tileset, number - first, bit(31), bit(30), bit(29)};
}

glm::vec2 Object::middle() const {
    return std::accumulate(outline.begin(), outline.end(), glm::vec2{}) / float(outline.size());
}

std::string Object::title() const {
    return name.empty() ? fmt::format("object {}", id) : fmt::format("object {} \"{}\"", id, name);
}

void Warnings::add(std::string warning) {
    constexpr std::size_t most_listed = 20;
    if (std::ranges::count(listed_, warning) > 0) return;
    listed_.size() < most_listed ? listed_.push_back(std::move(warning)) : void(++unlisted_);
}

std::vector<std::string> Warnings::all() const {
    std::vector<std::string> warnings = listed_;
    if (unlisted_ > 0) warnings.push_back(fmt::format("and {} more warnings", unlisted_));
    return warnings;
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) letter = char(std::tolower(std::uint8_t(letter)));
    return lower;
}

} // namespace gloam::tiled
