#pragma once

#include <optional>

#include "gloam/scene/layers.hpp"

namespace colony {

using namespace gloam;

/// A thing with depth, made of boxes. The sheet gives it as a plan, an elevation and a picture of its
/// heights.
class Model {
public:
    /// None if the sheet lacks any of the three sets.
    [[nodiscard]] static std::optional<Model> find(const SpriteSheet& sheet, const std::string& name);

    /// Wraps round, so any number picks a frame.
    void add(std::size_t frame, Tile at, std::uint8_t flags, std::vector<Box>& boxes) const;
    /// Adds only what shines of it, if anything does.
    void add_glow(std::size_t frame, Tile at, std::vector<Box>& boxes) const;

private:
    std::vector<std::vector<Box>> frames_;
    const SpriteSet* plan_glow_ = nullptr;
    const SpriteSet* elevation_glow_ = nullptr;
};

} // namespace colony
