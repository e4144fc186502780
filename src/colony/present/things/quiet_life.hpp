#pragma once

#include "colony/present/map/chunk_picture.hpp"
#include "colony/present/stage.hpp"

namespace colony {

/// Ripples, fireflies and smoke. All are a function of the tile and the game's time, so they stop when it
/// does.
class QuietLife {
public:
    QuietLife(const PaintContext& context, float tick_fraction, Stage& stage);

    /// For a tile in sight.
    void add(Tile tile, Stack stack) const;

private:
    /// How far through a cycle of so many seconds, from 0 to 1.
    [[nodiscard]] float phase(float period, std::uint32_t noise) const;
    void add_ripple(Tile tile, std::uint32_t noise) const;
    void add_firefly(Tile tile, std::uint32_t noise) const;
    void add_smoke(Tile tile) const;

    const PaintContext& context_;
    Stage& stage_;
    float seconds_;
};

} // namespace colony
