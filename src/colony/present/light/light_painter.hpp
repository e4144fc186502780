#pragma once

#include "colony/present/stage.hpp"
#include "colony/present/vantage.hpp"
#include "colony/present/view_options.hpp"

namespace colony {

/// A raider's cone and a tooltip answer the question that the player has: would it see the one I am moving?
[[nodiscard]] int exposure_in_mind(const World& world, const ViewOptions& options);

/// Gives the scene its lamps, its cones and the doors that are swinging, afresh for each frame.
class LightPainter {
public:
    void paint(const Vantage& vantage, const ViewOptions& options, float tick_fraction, Stage& stage);

private:
    struct Viewer {
        EntityId id;
        ViewCone::Manner manner;
        float away; ///< From the middle of the view.
    };

    void gather_viewers(const Vantage& vantage, const ViewOptions& options, Stage& stage);
    void add_cones(const Vantage& vantage, const ViewOptions& options, float tick_fraction, Stage& stage);

    std::vector<Viewer> viewers_;
};

} // namespace colony
