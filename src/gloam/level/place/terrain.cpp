#include "gloam/level/place/terrain.hpp"

#include <fmt/core.h>

#include "gloam/level/level.hpp"
#include "gloam/scene/digest.hpp"

namespace gloam {
namespace {

Size checked(Size size) {
    if (!size.empty() && std::max(size.width, size.height) <= Level::max_side) return size;
    throw Error(fmt::format("a level of {}x{} is outside the limit of 1 to {} tiles a side", size.width,
                            size.height, Level::max_side));
}

std::uint64_t digest_of(const LevelKind& kind) {
    const std::hash<std::string> hash;
    return Digest::of(hash(kind.name), hash(kind.ground), kind.colour, kind.ink, kind.glyph).value();
}

} // namespace

Terrain::Terrain(Size size, const LevelKind& floor)
    : core(checked(size), {}), grid_(size), kinds_{floor, kinds::nothing()}, changes_(size) {
    for (const KindIndex kind : {KindIndex::floor, KindIndex::nothing})
        by_digest_.emplace(digest_of((*this)[kind]), kind);
    fill([](Tile) { return TileState{}; });
}

KindIndex Terrain::index_of(const LevelKind& kind) {
    const std::uint64_t digest = digest_of(kind);
    for (auto [entry, end] = by_digest_.equal_range(digest); entry != end; ++entry) {
        if ((*this)[entry->second] == kind) return entry->second;
    }
    kinds_.push_back(kind);
    return by_digest_.emplace(digest, KindIndex(kinds_.size() - 1))->second;
}

void Terrain::touch(Tile tile) {
    changes_.touch(Rect::around(tile, 0));
    ++edits_;
}

void Terrain::set(Tile tile, TileState state) {
    if (at(tile) == state) return;
    if (!state.open) set_gap(tile, 1);
    grid_[tile] = state.kind;
    has_roofs_ |= state.roofed;
    core.set_tile(tile, traits_of(state));
    // Views here go by `changes`, so the core need keep no list for them.
    core.finish_looking();
    touch(tile);
}

void Terrain::set_gap(Tile tile, float open) {
    const auto held = std::ranges::find(ajar_, tile, &DoorAjar::at);
    if ((held == ajar_.end() ? 1 : held->open) == open) return;
    if (held != ajar_.end()) ajar_.erase(held);
    if (open < 1) ajar_.push_back({tile, open});
    touch(tile);
}

std::optional<float> Terrain::door_at(Tile tile) const {
    const TileState state = at(tile);
    if (!(*this)[state.kind].door) return std::nullopt;
    const auto held = std::ranges::find(ajar_, tile, &DoorAjar::at);
    return !state.open ? 0 : held == ajar_.end() ? 1 : held->open;
}

} // namespace gloam
