#pragma once

#include "colony/present/light/light_painter.hpp"
#include "colony/present/map/heights.hpp"
#include "colony/present/map/map_painter.hpp"
#include "colony/present/map/picking.hpp"
#include "colony/present/overlays.hpp"

namespace colony {

/// Turns one world into scenes. The world and the art must outlive it.
class Presenter {
public:
    Presenter(const World& world, const Art& art);

    /// `tick_fraction` is how far the frame lies from the tick before to the latest.
    const Scene& present(const Camera& camera, const ViewOptions& options, float tick_fraction = 1);

    // These go by the options of the last frame presented.
    /// The tile whose ground is drawn at a pixel, or would be with nothing standing in front.
    [[nodiscard]] std::optional<Tile> tile_at(const Camera& camera, glm::vec2 pixel) const;
    /// The same, but in a view that has depth it is the tile of any wall, tree or machine that is drawn
    /// there.
    [[nodiscard]] std::optional<Tile> thing_at(const Camera& camera, glm::vec2 pixel) const;
    [[nodiscard]] Relief relief(const Camera& camera) const;
    [[nodiscard]] PaintContext context(const Camera& camera) const;
    [[nodiscard]] const OverlayPainter& overlays() const { return overlay_painter_; }
    [[nodiscard]] const ArtIndex& art() const { return index_; }
    [[nodiscard]] int stride() const { return stage_.stride; }

private:
    /// The tile whose floating mark is at a pixel.
    [[nodiscard]] std::optional<Tile> mark_at(const Camera& camera, glm::vec2 pixel) const;
    /// Of the ground or the water, in steps.
    [[nodiscard]] float surface_height(glm::vec2 ground) const;
    void set_camera(const Camera& camera, const ViewOptions& options);
    void set_lighting(const ViewOptions& options, float tick_fraction);
    void set_atlases(const ViewOptions& options);

    const World& world_;
    const Art& art_;
    ArtIndex index_;
    HeightRanges heights_;
    Stage stage_;
    MapPainter map_painter_;
    LightPainter light_painter_;
    OverlayPainter overlay_painter_;
    Style style_ = Style::sprites;
    bool reveal_ = false;
    mutable SceneryPicker picker_;
};

} // namespace colony
