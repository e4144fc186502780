#include "colony/present/things/quiet_life.hpp"

#include <cmath>

#include "gloam/core/random.hpp"

namespace colony {

QuietLife::QuietLife(const PaintContext& context, float tick_fraction, Stage& stage)
    : context_(context),
      stage_(stage),
      seconds_((float(context.vantage.world.clock.now.number % 100'000) + tick_fraction) / ticks_per_second) {
}

void QuietLife::add(Tile tile, Stack stack) const {
    const std::uint32_t noise = tile_noise(tile, 7);
    const KindRules& rules = context_.vantage.world.content->rules_of(stack.top());
    if (context_.art[stack.top()].rim_edge && noise % 3 == 0) add_ripple(tile, noise);
    if (rules.cover && noise % 7 == 0 && context_.vantage.world.needs_lamps()) add_firefly(tile, noise);
    if (rules.machine && rules.machine->senses_radius > 0) add_smoke(tile);
}

float QuietLife::phase(float period, std::uint32_t noise) const {
    return std::fmod(seconds_ / period + float(noise >> 8 & 255) / 256, 1.F);
}

void QuietLife::add_ripple(Tile tile, std::uint32_t noise) const {
    const auto is_water = [&](Tile side) {
        return context_.vantage.stack(tile + side).ground == context_.vantage.stack(tile).ground;
    };
    // It shows for the first third of its cycle.
    const auto frame = std::size_t(phase(3.5F, noise) * 3 * float(context_.art.ripple.frames.size()));
    if (frame >= context_.art.ripple.frames.size() || !std::ranges::all_of(sides, is_water)) return;
    stage_.decals().moving.push_back(quad_of(context_.art.ripple, frame, centre_of(tile), Pose::flat));
}

void QuietLife::add_firefly(Tile tile, std::uint32_t noise) const {
    constexpr float turn = 6.2832F;
    const glm::vec2 drift(std::sin(turn * phase(7, noise)), std::sin(turn * phase(5, noise >> 4)));
    Quad quad = quad_of(context_.art.firefly, phase(1, noise) < 0.5F ? 0 : 1, centre_of(tile) + drift * 0.35F,
                        Pose::upright);
    quad.tint.alpha = std::uint8_t(255 * std::max(0.F, std::sin(turn * phase(4, noise >> 8))));
    quad.nudge_y = -6;
    quad.flags = Quad::unlit;
    stage_.air().moving.push_back(quad);
}

void QuietLife::add_smoke(Tile tile) const {
    constexpr std::uint32_t puffs = 4;
    for (std::uint32_t puff = 0; puff < puffs; ++puff) {
        const float age = phase(4, puff * 256 / puffs << 8);
        Quad quad = quad_of(context_.art.smoke, std::size_t(age * float(context_.art.smoke.frames.size())),
                            centre_of(tile), Pose::upright);
        quad.nudge_x = std::int8_t(-10 + 14 * age * age);
        quad.nudge_y = std::int8_t(-18 - 26 * age);
        quad.tint.alpha = std::uint8_t(255 * std::min(1.F, 2.5F * (1 - age)));
        stage_.air().moving.push_back(quad);
    }
}

} // namespace colony
