#include "gloam/field/light.hpp"

#include "gloam/core/error.hpp"

namespace gloam {

View Lamp::reach(const Opacity& opacity) const {
    if (arc_degrees >= 360) return see(opacity, {at, radius});
    return see(opacity, {at, radius}, Cone(facing_degrees, arc_degrees, 0, unbroken ? 1 : 0));
}

Rgb Lamp::light_at(Tile tile) const {
    const int away = distance_squared(at, tile);
    if (away > radius * radius) return {};
    // (1 - d^2 / (r + 1)^2)^2: a broad pool with a soft rim, and no square root.
    const int limit = (radius + 1) * (radius + 1);
    return scaled(colour, (limit - away) * (limit - away), limit * limit);
}

LampLight::LampLight(Size map) : map_(map), chunks_(chunks_in(map)), sums_(chunks_.area()), changes_(map) {}

void LampLight::check(const Lamp& lamp) const {
    if (lamp.colour == Rgb{}) return;
    if (!map_.contains(lamp.at)) {
        throw Error("a lamp at " + std::to_string(lamp.at.x) + "," + std::to_string(lamp.at.y) +
                    " is off the map");
    }
    if (lamp.radius < 0 || lamp.radius > Lamp::max_radius) {
        throw Error("a lamp's radius is " + std::to_string(lamp.radius) + ", and must be from 0 to " +
                    std::to_string(Lamp::max_radius));
    }
}

void LampLight::check(LampId id) const {
    if (std::size_t(id) >= slots_.size() || !slots_[std::size_t(id)].in_use)
        throw Error("lamp " + std::to_string(std::size_t(id)) + " has been removed, or was never added");
}

LampId LampLight::add(const Lamp& lamp) {
    check(lamp);
    if (free_.empty()) {
        free_.push_back(LampId(slots_.size()));
        slots_.emplace_back().wanted.colour = {};
    }
    const LampId id = free_.back();
    free_.pop_back();
    slots_[std::size_t(id)].in_use = true;
    want(id, lamp);
    return id;
}

void LampLight::change(LampId id, const Lamp& lamp) {
    check(id);
    check(lamp);
    want(id, lamp);
}

void LampLight::want(LampId id, const Lamp& lamp) {
    Slot& slot = slots_[std::size_t(id)];
    if (slot.wanted == lamp) return;
    slot.wanted = lamp;
    queue(id);
}

void LampLight::remove(LampId id) {
    check(id);
    want(id, {.at = {}, .colour = {}});
    slots_[std::size_t(id)].in_use = false;
    free_.push_back(id);
}

void LampLight::opacity_changed(Tile at) {
    for (std::size_t i = 0; i < slots_.size(); ++i) {
        const Lamp& lamp = slots_[i].wanted;
        if (lamp.colour != Rgb{} && distance_squared(lamp.at, at) <= lamp.radius * lamp.radius)
            queue(LampId(i));
    }
}

int LampLight::update(const Opacity& opacity) {
    for (const LampId id : queue_) {
        Slot& slot = slots_[std::size_t(id)];
        accumulate(slot, -1);
        slot.cast = slot.wanted;
        slot.view = slot.cast.colour == Rgb{} ? View() : slot.cast.reach(opacity);
        slot.queued = false;
        accumulate(slot, 1);
    }
    const int recomputed = int(queue_.size());
    queue_.clear();
    return recomputed;
}

void LampLight::queue(LampId id) {
    Slot& slot = slots_[std::size_t(id)];
    if (!slot.queued) queue_.push_back(id);
    slot.queued = true;
}

void LampLight::accumulate(const Slot& slot, int sign) {
    slot.view.for_each_tile([&](Tile tile) {
        Sums& sums = sums_[chunks_.index_of(chunk_of(tile))];
        if (sums.empty()) sums.resize(chunk_area);
        const Rgb light = slot.cast.light_at(tile);
        const std::uint64_t packed =
            light.r | std::uint64_t{light.g} << channel_bits | std::uint64_t{light.b} << 2 * channel_bits;
        sums[index_in_chunk(tile)] += packed * std::uint64_t(sign);
    });
    changes_.touch(slot.view.bounds());
}

} // namespace gloam
