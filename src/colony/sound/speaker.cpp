#include "colony/sound/speaker.hpp"

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

namespace colony {
namespace {

constexpr float faintest_gain = 0.01F;

/// A wall on the straight line counts for most, and a tree or the like for a little.
float muffle_between(const Vantage& vantage, Tile from, Tile to) {
    const int steps = steps_between(from, to);
    float muffle = 0;
    for (int step = 1; step < steps && muffle < 1; ++step) {
        const Tile at =
            tile_under(centre_of(from) + (centre_of(to) - centre_of(from)) * float(step) / float(steps));
        if (!vantage.on_map(at) || !vantage.opacity()[at]) continue;
        const TileKind& kind = vantage.world.kinds()[vantage.stack(at).object];
        muffle += kind.shape == Shape::block || kind.opens ? 0.85F : 0.25F;
    }
    return std::min(muffle, 1.F);
}

} // namespace

Listener listener_for(const World& world, const Camera& camera) {
    const float heading = glm::radians(camera.heading_degrees());
    const EntityId in_hand = world.control().settler;
    const glm::vec2 middle = glm::vec2(camera.viewport.width, camera.viewport.height) / 2.F;
    return {in_hand ? drawn_place(world, in_hand, 1) : camera.to_ground(middle, camera.height),
            {std::cos(heading), -std::sin(heading)}};
}

audio::Voicing voicing_at(const Vantage& vantage, const Listener& listener, Tile source, float near_tiles) {
    // What is all on one side is tiring in headphones.
    constexpr float widest_pan = 0.8F;
    constexpr float half_pan_tiles = 3;
    const glm::vec2 offset = centre_of(source) - listener.at;
    const float gain = 1 / (1 + glm::dot(offset, offset) / (near_tiles * near_tiles));
    if (gain < faintest_gain) return {.gain = 0};
    const float across = glm::dot(offset, listener.right);
    return {.gain = gain,
            .pan = widest_pan * across / (std::abs(across) + half_pan_tiles),
            .muffle = muffle_between(vantage, tile_under(listener.at), source)};
}

void Speaker::advance(float seconds) {
    constexpr float spell_seconds = 0.099F;
    if ((seconds_ += seconds) < spell_seconds) return;
    seconds_ = 0;
    started_.clear();
}

void Speaker::play(std::string_view name, audio::Voicing voicing) {
    constexpr int most_at_once = 3;
    const audio::Clip* first = &bank_.at(name);
    if (voicing.gain < faintest_gain || std::ranges::count(started_, first) >= most_at_once) return;
    started_.push_back(first);
    voicing.pitch *= float(random_.between(94, 106)) / 100;
    voicing.gain *= float(random_.between(85, 100)) / 100;
    play_in_tune(name, voicing);
}

void Speaker::play_in_tune(std::string_view name, const audio::Voicing& voicing) {
    mixer_.play(bank_.at(name, std::uint32_t(random_.next())), voicing);
}

void Speaker::hold(Loop loop, const audio::Voicing& voicing) {
    constexpr std::string_view names[] = {"fire", "hum",  "beacon",    "fizz",
                                          "wind", "rain", "suspicion", "drone"};
    mixer_.hold(audio::LoopId(loop), bank_.at(names[std::size_t(loop)]), voicing);
}

} // namespace colony
