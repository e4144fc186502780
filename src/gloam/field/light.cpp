#include "gloam/field/light.hpp"

namespace gloam {

View Lamp::reach(const Opacity& opacity) const {
    if (arc_degrees >= 360) return see(opacity, {at, radius});
    return see(opacity, {at, radius}, Cone(facing_degrees, arc_degrees));
}

Rgb Lamp::light_at(Tile tile) const {
    const int away = distance_squared(at, tile);
    if (away > radius * radius) return {};
    // (1 - d^2 / (r + 1)^2)^2: a broad pool with a soft rim, and no square root.
    const int limit = (radius + 1) * (radius + 1);
    return scaled(colour, (limit - away) * (limit - away), limit * limit);
}

LampLight::LampLight(Size map) : chunks_(chunks_in(map)), sums_(chunks_.area()), changes_(map) {}

LampId LampLight::add(const Lamp& lamp) {
    if (free_.empty()) {
        free_.push_back(LampId(slots_.size()));
        slots_.emplace_back().wanted.colour = {};
    }
    const LampId id = free_.back();
    free_.pop_back();
    change(id, lamp);
    return id;
}

void LampLight::change(LampId id, const Lamp& lamp) {
    Slot& slot = slots_[std::size_t(id)];
    if (slot.wanted == lamp) return;
    slot.wanted = lamp;
    queue(id);
}

void LampLight::remove(LampId id) {
    change(id, {.at = {}, .colour = {}});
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
        std::unique_ptr<Sums>& sums = sums_[chunks_.index_of(chunk_of(tile))];
        if (!sums) sums = std::make_unique<Sums>();
        const Rgb light = slot.cast.light_at(tile);
        const std::uint64_t packed =
            light.r | std::uint64_t{light.g} << channel_bits | std::uint64_t{light.b} << 2 * channel_bits;
        (*sums)[index_in_chunk(tile)] += packed * std::uint64_t(sign);
    });
    changes_.touch(slot.view.bounds());
}

} // namespace gloam
