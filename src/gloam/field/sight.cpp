#include "gloam/field/sight.hpp"

#include "gloam/field/shadowcast.hpp"
#include "gloam/field/sight_masks.hpp"

namespace gloam {

View see(const Opacity& opacity, const Viewer& viewer) {
    if (viewer.radius > SightKernel::far_radius) return shadowcast(opacity, viewer);
    if (viewer.radius > View::near_radius) return sight_kernel().see_far(opacity, viewer);
    return {viewer.at, sight_kernel().see_near(opacity, viewer)};
}

View see(const Opacity& opacity, const Viewer& viewer, const Cone& cone) {
    if (viewer.radius > View::near_radius) {
        const View all_round = see(opacity, viewer);
        View view(all_round.bounds());
        all_round.for_each_tile([&](Tile at) {
            if (cone.contains(at - viewer.at)) view.insert(at);
        });
        return view;
    }
    View::NearRows rows = sight_kernel().see_near(opacity, viewer);
    for (std::size_t row = 0; row < rows.size(); ++row) rows[row] &= cone.near_rows()[row];
    return {viewer.at, rows};
}

} // namespace gloam
