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
    return update(opacity, 1, [](std::size_t, const std::function<void(std::size_t)>& task) { task(0); });
}

int LampLight::update(const Opacity& opacity, int tasks, const Scheduler& run) {
    if (queue_.empty()) return 0;
    const std::size_t count = std::clamp<std::size_t>(std::size_t(std::max(tasks, 1)), 1, queue_.size());
    next_views_.resize(queue_.size());
    const auto look = [&](std::size_t task) {
        for (std::size_t i = queue_.size() * task / count; i < queue_.size() * (task + 1) / count; ++i) {
            const Lamp& lamp = slots_[std::size_t(queue_[i])].wanted;
            next_views_[i] = lamp.colour == Rgb{} ? View() : lamp.reach(opacity);
        }
    };
    run(count, std::cref(look));
    // Each task has whole rows of chunks to itself.
    const auto first_row = [&](std::size_t task) {
        return int(std::size_t(chunks_.height) * task / count) * chunk_side;
    };
    const auto cast = [&](std::size_t task) { recast(first_row(task), first_row(task + 1)); };
    run(count, std::cref(cast));

    for (std::size_t i = 0; i < queue_.size(); ++i) {
        Slot& slot = slots_[std::size_t(queue_[i])];
        changes_.touch(slot.view.bounds());
        slot.cast = slot.wanted;
        slot.view = std::move(next_views_[i]);
        slot.queued = false;
        changes_.touch(slot.view.bounds());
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

void LampLight::recast(int top, int bottom) {
    // Lamps that move together are mostly alike, so their light is kept by the square of its distance.
    Lamp known{.colour = {}};
    std::array<std::uint64_t, Lamp::max_radius * Lamp::max_radius + 1> falloff; // NOLINT: filled before use.
    const auto add = [&](const Lamp& lamp, const View& view, std::uint64_t sign) {
        if (view.bounds().top >= bottom || view.bounds().bottom <= top) return;
        if (lamp.colour != known.colour || lamp.radius != known.radius) {
            known = {.colour = lamp.colour, .radius = lamp.radius};
            for (int y = 0; y <= lamp.radius; ++y) {
                for (int x = 0; x <= y && x * x + y * y <= lamp.radius * lamp.radius; ++x) {
                    const Rgb light = known.light_at({x, y});
                    falloff[x * x + y * y] = light.r | std::uint64_t{light.g} << channel_bits |
                                             std::uint64_t{light.b} << 2 * channel_bits;
                }
            }
        }
        view.for_each_word([&](Tile first, std::uint32_t bits) {
            if (first.y < top || first.y >= bottom) return;
            for_each_bit(first, bits, [&](Tile tile) {
                Sums& sums = sums_[chunks_.index_of(chunk_of(tile))];
                if (sums.empty()) sums.resize(chunk_area);
                sums[index_in_chunk(tile)] += sign * falloff[distance_squared(lamp.at, tile)];
            });
        });
    };
    for (std::size_t i = 0; i < queue_.size(); ++i) {
        const Slot& slot = slots_[std::size_t(queue_[i])];
        add(slot.cast, slot.view, ~std::uint64_t{0});
        add(slot.wanted, next_views_[i], 1);
    }
}

} // namespace gloam
