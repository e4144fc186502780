#include "gloam/field/sight.hpp"

#include "gloam/field/shadowcast.hpp"
#include "gloam/field/sight_masks.hpp"

namespace gloam {

View see(const Opacity& opacity, const Viewer& viewer) {
    if (viewer.radius > View::near_radius) return shadowcast(opacity, viewer);
    return {viewer.at, fastest_sight_kernel()(opacity, viewer)};
}

View see(const Opacity& opacity, const Viewer& viewer, const Cone& cone) {
    if (viewer.radius > View::near_radius) {
        const View all_round = shadowcast(opacity, viewer);
        View view(all_round.bounds());
        all_round.for_each_tile([&](Tile at) {
            if (cone.contains(at - viewer.at)) view.insert(at);
        });
        return view;
    }
    View::NearRows rows = fastest_sight_kernel()(opacity, viewer);
    for (std::size_t row = 0; row < rows.size(); ++row) rows[row] &= cone.near_rows()[row];
    return {viewer.at, rows};
}

} // namespace gloam
