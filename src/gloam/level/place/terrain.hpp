#pragma once

#include <deque>
#include <map>

#include "gloam/level/kinds.hpp"
#include "gloam/rules/level_core.hpp"
#include "gloam/scene/lights.hpp"

namespace gloam {

/// A place in a terrain's kinds. The first two are always these.
enum class KindIndex : std::uint32_t { floor, nothing };

/// All there is to know of one tile, or to remember.
struct TileState {
    KindIndex kind = KindIndex::floor;
    bool open = false; ///< It is a door, and not shut.
    bool roofed = false;

    friend bool operator==(TileState, TileState) = default;
};

/// A level's tiles: their kinds, and the integer rules that follow from those.
class Terrain {
public:
    /// Throws Error for a size past the limit.
    Terrain(Size size, const LevelKind& floor);

    [[nodiscard]] Size size() const { return core.size(); }
    /// Equal kinds share an index.
    [[nodiscard]] KindIndex index_of(const LevelKind& kind);
    [[nodiscard]] const LevelKind& operator[](KindIndex kind) const { return kinds_[std::size_t(kind)]; }
    [[nodiscard]] std::size_t kind_count() const { return kinds_.size(); }

    /// Off the map there is nothing.
    [[nodiscard]] TileState at(Tile tile) const {
        if (!size().contains(tile)) return {KindIndex::nothing};
        const TileTraits traits = core.tile(tile);
        return {grid_[tile], traits.door == Door::open, traits.roofed};
    }
    [[nodiscard]] TileTraits traits_of(TileState state) const {
        const LevelKind& kind = (*this)[state.kind];
        const Door door = !kind.door ? Door::none : state.open ? Door::open : Door::shut;
        return {kind.blocks_movement && !state.open,
                kind.blocks_sight,
                kind.cover,
                door,
                kind.solid,
                state.roofed};
    }
    [[nodiscard]] bool is_opaque(Tile tile) const { return !size().contains(tile) || core.opacity()[tile]; }

    void set(Tile tile, TileState state);
    /// Sets every tile, before anything has been worked out from them.
    void fill(auto&& state_at) {
        core.fill([&](Tile tile) {
            const TileState state = state_at(tile);
            grid_[tile] = state.kind;
            has_roofs_ |= state.roofed;
            return traits_of(state);
        });
    }
    /// For a door that is open: how far.
    void set_gap(Tile tile, float open);
    [[nodiscard]] std::optional<float> door_at(Tile tile) const;
    [[nodiscard]] const std::vector<DoorAjar>& doors_ajar() const { return ajar_; }

    [[nodiscard]] bool has_roofs() const { return has_roofs_; }
    [[nodiscard]] const ChangeCounts& changes() const { return changes_; }
    /// Grows with every change anywhere.
    [[nodiscard]] std::uint64_t edits() const { return edits_; }

    LevelCore core; ///< Change its tiles only through the functions above.

private:
    void touch(Tile tile);

    Grid<KindIndex> grid_;
    std::deque<LevelKind> kinds_;
    std::multimap<std::uint64_t, KindIndex> by_digest_;
    std::vector<DoorAjar> ajar_;
    bool has_roofs_ = false;
    ChangeCounts changes_;
    std::uint64_t edits_ = 0;
};

/// The outer walls of a house are under its roof, but their faces are not.
[[nodiscard]] bool is_indoors(Tile tile, const Terrain& terrain, auto&& state_at) {
    const TileState own = state_at(tile);
    if (!own.roofed || !terrain.traits_of(own).is_opaque()) return own.roofed;
    return std::ranges::all_of(neighbours, [&](Tile step) {
        const TileState beside = state_at(tile + step);
        return beside.roofed || terrain.traits_of(beside).is_opaque();
    });
}

} // namespace gloam
