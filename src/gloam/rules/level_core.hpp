#pragma once

#include <memory>

#include "gloam/field/day.hpp"
#include "gloam/field/light.hpp"
#include "gloam/field/passage.hpp"
#include "gloam/rules/tile_traits.hpp"

namespace gloam {

/// The three terms of a tile's light. Rules and picture both read them from here.
struct TileLight {
    Rgb sky;
    Rgb sun; ///< Black in shadow.
    Rgb lamps;

    [[nodiscard]] Rgb sum() const { return sky + sun + lamps; }
    [[nodiscard]] int level() const { return level_of(sum()); }
    [[nodiscard]] Band band() const { return band_of(level()); }
};

/// How every viewer of a level sees.
struct SightRules {
    int cone_degrees = 120;
    std::array<int, 3> spotting_range{2, 7, 12}; ///< By the Band of the target's light.
    int cover_percent = 50;                      ///< What is left of that for a target in cover.

    /// `exposure_percent` is what is left of a range for a target that hides.
    [[nodiscard]] int range_for(Band band, bool in_cover, int exposure_percent) const {
        return spotting_range[std::size_t(band)] * (in_cover ? cover_percent : 100) * exposure_percent /
               (100 * 100);
    }
};

/// One viewer. Its owner stores it, and `LevelCore::look` keeps it up to date.
struct Sight {
    int radius = 0;
    bool open = true;

    /// What `view` was worked out from. With no facing, it sees all round.
    struct Basis {
        Tile at{-1, -1};
        std::optional<Direction> facing;
        bool open = false;
        int radius = 0; ///< Its own, or the level's `sight_limit` if that is less.

        friend bool operator==(const Basis&, const Basis&) = default;
    } basis;
    View view;
};

/// The integer rules of a lit, guarded place: what blocks the way, how lit each tile is, and who sees it.
class LevelCore {
public:
    /// Every tile starts open and level.
    LevelCore(Size size, const SightRules& rules);

    [[nodiscard]] Size size() const { return tiles_.size(); }

    // Tiles and doors.
    [[nodiscard]] TileTraits tile(Tile at) const { return tiles_[at].unpacked(); }
    void set_tile(Tile at, TileTraits traits);
    /// Sets every tile, much faster. Call it before any lamp is added or any viewer looks.
    void fill(auto&& traits_at) {
        BitGrid walkable(size());
        for (const Tile at : tiles_.tiles()) {
            const TileTraits traits = traits_at(at);
            tiles_[at] = PackedTraits(traits);
            if (opacity_[at] != traits.is_opaque()) opacity_.set(at, traits.is_opaque());
            if (!traits.blocks_movement) walkable.set(at, true);
        }
        passage_ = Passage(std::move(walkable));
    }
    /// Hills cast shade. There is a height for each corner of a tile, and `divisions` of them make a step.
    void set_heights(std::shared_ptr<const Grid<std::int16_t>> corners, int divisions);
    [[nodiscard]] const Opacity& opacity() const { return opacity_; }
    [[nodiscard]] const Passage& passage() const { return passage_; }

    // Light.
    NaturalLight daylight;
    int sky_under_roofs_percent = 15;
    [[nodiscard]] Rgb sky_under_roofs() const { return scaled(daylight.sky, sky_under_roofs_percent, 100); }
    LampLight lamps; ///< Changes to these, and to tiles, show after `update_lamps`.
    void update_lamps() { lamps.update(opacity_); }

    [[nodiscard]] bool is_shadowed(Tile at) const;
    /// The same among other solids, such as those that someone remembers.
    [[nodiscard]] bool is_shadowed(Tile at, auto&& solid_at) const {
        const auto corner_height = [&](Tile corner) {
            return corners_ ? (*corners_)[corner] : std::int16_t{0};
        };
        return daylight.sun_ray &&
               in_shadow(*daylight.sun_ray, size(), at, corner_height, solid_at, divisions_);
    }
    /// An opaque tile shows the light of the open tiles beside it that `counts`.
    [[nodiscard]] Rgb lamp_light(Tile at, auto&& counts) const {
        if (!opacity_[at]) return lamps.at(at);
        return wall_light(opacity_, at,
                          [&](Tile beside) { return counts(beside) ? lamps.at(beside) : Rgb{}; });
    }
    [[nodiscard]] TileLight light_on(Tile at) const;

    // Viewers.
    int sight_limit = Viewer::unlimited; ///< As in fog: no view or range reaches farther.
    [[nodiscard]] const Cone& cone(Direction facing) const { return cones_[std::size_t(facing)]; }
    /// Works a view out again if its viewer or a tile in it has changed, and returns whether it did.
    /// Every viewer must look before each call of `finish_looking`.
    bool look(Sight& sight, Tile at, std::optional<Direction> facing) const {
        const Sight::Basis basis{at, facing, sight.open, std::min(sight.radius, sight_limit)};
        if (basis == sight.basis && (opacity_changes_.empty() || !has_changed(sight.view.bounds())))
            return false;
        sight.basis = basis;
        sight.view = view_from(sight, opacity_);
        return true;
    }
    void finish_looking() { opacity_changes_.clear(); }
    /// What a viewer would see if this were what blocked it.
    [[nodiscard]] View view_from(const Sight& sight, const Opacity& opacity) const;

    // Detection. It has no dice.
    [[nodiscard]] int spotting_range(Band band, bool in_cover, int exposure_percent) const {
        return std::min(rules_.range_for(band, in_cover, exposure_percent), sight_limit);
    }
    /// How far off a target on this tile can be made out, given the tile's light and cover.
    [[nodiscard]] int spotting_range(Tile at, int exposure_percent = 100) const;
    /// A hint that the above will soon be asked.
    [[gnu::always_inline]] void prefetch_spotting(Tile at) const {
        __builtin_prefetch(&tiles_[at]);
        lamps.prefetch(at);
    }
    /// Whether a viewer would see a target on this tile: in its view, and either beside it or within that
    /// range.
    [[nodiscard]] bool would_spot(const Sight& sight, Tile at, int exposure_percent = 100) const;

private:
    [[nodiscard]] bool has_changed(const Rect& area) const;

    SightRules rules_;
    std::vector<Cone> cones_; // By Direction.
    Grid<PackedTraits> tiles_;
    Opacity opacity_;
    Passage passage_;
    std::vector<Tile> opacity_changes_;
    std::shared_ptr<const Grid<std::int16_t>> corners_;
    int divisions_ = 1;
};

} // namespace gloam
