#include "gloam/level/place/memory.hpp"

namespace gloam {

void SideMemory::before_change(Tile tile, TileState was) {
    fog_.outdate(tile);
    if (knows(tile)) outdated_.try_emplace(fog_.known().size().index_of(tile), was);
}

TileState SideMemory::state_at(const Terrain& terrain, Tile tile) const {
    if (!knows(tile)) return {KindIndex::nothing};
    const auto remembered =
        outdated_.empty() ? outdated_.end() : outdated_.find(terrain.size().index_of(tile));
    return remembered == outdated_.end() ? terrain.at(tile) : remembered->second;
}

void SideMemory::show(const View& view) {
    fog_.show(view, [&](Tile tile) {
        outdated_.erase(fog_.known().size().index_of(tile));
        tile_changes_.touch(Rect::around(tile, 0));
    });
    sight_changes_.touch(view.bounds());
}

void SideMemory::look(const Place& place) {
    const auto each_eye = [&](auto&& visit) {
        place.viewers.each([&](LevelViewerId, const PlacedViewer& viewer) {
            if (viewer.part.side != side_) return;
            if (const std::optional<Sweep> sweep = place.sweep_of(viewer.part)) visit(*sweep, viewer.reach);
        });
    };
    Digest now = Digest::of(place.terrain.edits());
    each_eye([&](const Sweep& sweep, const Reach&) { now.add(digest_of(sweep)); });
    if (std::exchange(looked_, now) != now) {
        for (const View& view : views_) {
            fog_.hide(view);
            sight_changes_.touch(view.bounds());
        }
        views_.clear();
        eyes_.clear();
        each_eye([&](const Sweep& sweep, Reach& reach) {
            reach.aim(sweep, place.terrain);
            eyes_.push_back(sweep);
            show(views_.emplace_back(reach.tiles(place.terrain, place.options.by_tile)));
        });
    }
    note_parts(place);
}

void SideMemory::reveal(const Place& place) {
    View all(Rect::of(place.terrain.size()));
    for (const Tile tile : all.bounds()) all.insert(tile);
    show(all);
    note_parts(place);
    fog_.hide_all();
    looked_ = {};
}

void SideMemory::note_parts(const Place& place) {
    const auto in_sight = [&](glm::vec2 at) { return sees(Sample(at, false).tile); };
    const auto lamp_in_sight = [&](LevelLampId id) {
        const PlacedLamp* lamp = place.lamps.find(id);
        const std::optional<Light> light =
            lamp && lamp->is_fixed() ? place.light_of(lamp->part) : std::nullopt;
        return light && in_sight(light->sweep.at) ? light : std::nullopt;
    };
    std::erase_if(lamps_, [&](const auto& held) {
        return in_sight(held.second.sweep.at) && !lamp_in_sight(held.first);
    });
    place.lamps.each([&](LevelLampId id, const PlacedLamp&) {
        if (const std::optional<Light> light = lamp_in_sight(id)) lamps_[id] = *light;
    });

    const auto scenery_in_sight = [&](LevelSpriteId id) {
        const PlacedSprite* sprite = place.sprites.find(id);
        if (!sprite || !sprite->part.scenery) return false;
        const glm::vec2 at = place.stance_of(sprite->part).first;
        check_numbers("a sprite", at);
        return in_sight(at);
    };
    std::erase_if(scenery_, [&](const auto& held) {
        return in_sight(held.second.at) && !scenery_in_sight(held.first);
    });
    place.sprites.each([&](LevelSpriteId id, const PlacedSprite& sprite) {
        if (!scenery_in_sight(id)) return;
        LevelSprite& seen = scenery_[id] = sprite.part;
        std::tie(seen.at, seen.facing) = place.stance_of(sprite.part);
        seen.carried_by = {};
    });
}

bool SideMemory::makes_out(const Place& place, glm::vec2 point) const {
    const Sample sample = place.sample(point);
    // What hangs on a wall is seen with the wall.
    if (place.terrain.is_opaque(sample.tile)) return sees(sample.tile);
    bool seen = false;
    place.viewers.each([&](LevelViewerId, const PlacedViewer& viewer) {
        seen = seen || (viewer.part.side == side_ && place.detect(viewer, sample, 100).seen());
    });
    return seen;
}

bool SideMemory::makes_out(const Place& place, const LevelViewer& viewer) const {
    return viewer.side == side_ || makes_out(place, viewer.at);
}

} // namespace gloam
