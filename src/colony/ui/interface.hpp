#pragma once

#include "colony/present/things/bubbles.hpp"
#include "colony/ui/map/map_marks.hpp"
#include "colony/ui/map/route_preview.hpp"
#include "gloam/inspect/bus_panel.hpp"
#include "gloam/inspect/frame_profile.hpp"

namespace colony {

/// Everything that Dear ImGui draws. Call between ImGui::NewFrame and ImGui::Render.
class Interface {
public:
    void draw(const Screen& screen, Bubbles& bubbles, const FrameProfile& profile,
              std::span<const Tile> uploaded_chunks);

private:
    BusPanel bus_panel_;
    ChunkFlashes chunk_flashes_;
    RoutePreview route_preview_;
};

} // namespace colony
