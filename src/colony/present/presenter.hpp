#pragma once

#include "colony/present/heights.hpp"
#include "colony/present/light_painter.hpp"
#include "colony/present/map_painter.hpp"
#include "colony/present/overlays.hpp"

namespace colony {

/// Turns one world into scenes. The world and the art must outlive it.
class Presenter {
public:
    Presenter(const World& world, const Art& art);

    /// `tick_fraction` is how far the frame lies from the tick before to the latest.
    const Scene& present(const Camera& camera, const ViewOptions& options, float tick_fraction = 1);

    /// The tile of the map that is drawn at a pixel.
    [[nodiscard]] std::optional<Tile> tile_at(const Camera& camera, glm::vec2 pixel) const;
    [[nodiscard]] Relief relief(const Camera& camera) const { return heights_.in_view_of(camera); }
    /// As of the last frame presented.
    [[nodiscard]] const OverlayPainter& overlays() const { return overlay_painter_; }
    [[nodiscard]] const ArtIndex& art() const { return index_; }
    [[nodiscard]] int stride() const { return stage_.stride; }

private:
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
};

} // namespace colony
