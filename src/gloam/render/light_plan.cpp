#include "gloam/render/light_plan.hpp"

#include <bit>
#include <cmath>

#include "gloam/render/gpu/gl_object.hpp"
#include "gloam/scene/mural/mural.hpp"
#include "gloam/scene/view_projection.hpp"

namespace gloam {
namespace {

constexpr int usual_art_side = 16;
constexpr int finest_detail = 64;
/// In pixels a tile. Below this no shadow could be made out.
constexpr float smallest_smooth_zoom = 3.5F;

/// For Shades alone: one sample for every three pixels or so, and never finer than the art.
int blended_detail(const Scene& scene) {
    if (!scene.lighting.smooth) return 1;
    const Size tiles = scene.tiles_in_use().size();
    const int fits = gl_integer(GL_MAX_TEXTURE_SIZE) / std::max(tiles.width, tiles.height);
    const int detail = int(std::bit_floor(unsigned(std::min({int(scene.camera.zoom / 3), fits, 16}))));
    return detail < 4 ? 1 : detail;
}

/// A multiple of the art's size, so that its texels stay whole, or one of a few sizes below it, so that the
/// cache outlasts most of a zoom. It is always even, since a centre then lies between four texels.
int detail_for(float zoom, int art_side, bool as_fine_as_the_screen) {
    const int side = art_side % 2 == 0 ? art_side : 2 * art_side;
    if (zoom > 0.8F * float(side)) {
        const int times = int(zoom / float(as_fine_as_the_screen ? side : 2 * side));
        return side * std::max(1, std::min(times, finest_detail / side));
    }
    for (int detail = 4;; detail *= 2) {
        if (float(detail) >= 0.9F * zoom) return std::min(detail, side);
        if (1.5F * float(detail) >= 0.9F * zoom) return std::min(detail * 3 / 2, side);
    }
}

const CellLayer* bakeable_cells(const Scene& scene) {
    const CellLayer* cells = scene.layers.empty() ? nullptr : std::get_if<CellLayer>(&scene.layers.front());
    if (!cells || !cells->lit || !is_solid(*cells)) return nullptr;
    const Size cell = cells->atlas ? cells->atlas->cell : Size{1, 1};
    return cell.width == cell.height && cell.width <= finest_detail ? cells : nullptr;
}

/// Under a camera that turns, a mural is baked into the ground.
bool bakes_murals(const Scene& scene) {
    return scene.camera.projection == Projection::perspective;
}

int art_side_of(const Scene& scene, const CellLayer* cells) {
    for (const Layer& layer : scene.layers) {
        const auto* art = std::get_if<MuralLayer>(&layer);
        if (!art || !art->mural || !bakes_murals(scene)) continue;
        const int side = std::max(art->mural->lattice.tile.width, art->mural->lattice.tile.height);
        return side <= finest_detail / 2 || side == finest_detail ? std::max(side, 2) : finest_detail / 2;
    }
    return cells && cells->atlas ? cells->atlas->cell.width : usual_art_side;
}

int turning_room_of(const Scene& scene) {
    if (scene.camera.projection != Projection::perspective) return 0;
    Camera camera = scene.camera;
    camera.yaw_degrees = 0;
    const Size seen = camera.visible_tiles(scene.lowest, scene.highest).size();
    const Size map = scene.bounds.size();
    return std::min(int(std::hypot(seen.width, seen.height)) + 2 * scene.margin(),
                    std::max(map.width, map.height));
}

/// Half a pixel each way, on the ground where it is the most foreshortened.
float centre_error_of(const Scene& scene) {
    const ViewProjection view = view_projection_of(scene.camera, {}, false);
    const float stretch = view.shows_heights() && !scene.level() ? 4 : 1;
    // In perspective this is zero, since there the pixel that holds a centre reads the centre itself.
    const glm::mat2& back = view.screen_to_ground;
    return std::max(std::abs(back[0].x) + stretch * std::abs(back[1].x),
                    std::abs(back[0].y) + stretch * std::abs(back[1].y)) /
           (2 * scene.camera.zoom);
}

bool has_no_decals(const Scene& scene) {
    return std::ranges::none_of(scene.layers, [](const Layer& layer) {
        const auto* quads = std::get_if<QuadLayer>(&layer);
        return quads && quads->atlas && quads->role != QuadRole::sprites;
    });
}

/// Whether a layer of cells can be baked over the bottom one, texel for texel.
bool bakes_over(const CellLayer& layer, const CellLayer* bottom) {
    return layer.transparent && !layer.multiplies && layer.atlas && bottom && bottom->atlas &&
           layer.atlas->cell == bottom->atlas->cell;
}

void sort_layers(const Scene& scene, const CellLayer* bottom, LightPlan& plan) {
    plan.cones_apart = plan.detail != plan.cone_detail || !bottom;
    for (const Layer& layer : scene.layers) {
        if (const auto* quads = std::get_if<QuadLayer>(&layer)) {
            if (quads->role != QuadRole::decals && quads->role != QuadRole::shadows) return;
        } else if (const auto* cells = std::get_if<CellLayer>(&layer)) {
            if (!cells->lit) return;
            plan.cones_apart |= plan.ground_layers > 0 && !bakes_over(*cells, bottom);
        } else if (const auto* mural = std::get_if<MuralLayer>(&layer)) {
            plan.cones_apart |= mural->mural && !bakes_murals(scene);
        } else {
            return;
        }
        ++plan.ground_layers;
        if (!plan.cones_apart) ++plan.baked_layers;
    }
}

} // namespace

LightPlan plan_light(const Scene& scene, bool over_host) {
    LightPlan plan{.lamplit = scene.lights.has_value(),
                   .graded = scene.lighting.mode == LightMode::graded,
                   .over_host = over_host};
    if (!plan.lamplit) {
        plan.detail = blended_detail(scene);
        return plan;
    }
    const Lights& lights = *scene.lights;
    const float zoom = scene.camera.zoom;
    const bool smooth = scene.lighting.smooth && zoom >= smallest_smooth_zoom && !lights.from_shades;
    const CellLayer* cells = over_host ? nullptr : bakeable_cells(scene);
    const bool high = plan.graded && lights.effects == Effects::high;
    const int art_side = smooth ? art_side_of(scene, cells) : usual_art_side;
    plan.cone_detail = lights.detail > 0 ? lights.detail : detail_for(zoom, art_side, high);
    plan.turning_room = turning_room_of(scene);
    // Parts would share no cache, so a window takes coarser texels in their place.
    const auto overflows = [&] {
        const int side = (plan.turning_room + 16) * plan.cone_detail;
        return plan.turning_room > 0 && Size{side, side}.area() > LightPlan::most_texels;
    };
    for (float coarser = zoom; overflows() && coarser > zoom / 3;)
        plan.cone_detail = detail_for(coarser *= 0.8F, art_side, high);
    // Plain colours with no cones over them can be baked at a texel a tile, as a distant view is.
    if (!smooth && cells && !cells->atlas && lights.cones.empty() && has_no_decals(scene))
        plan.cone_detail = 1;
    plan.detail = smooth ? plan.cone_detail : 1;
    plan.page_side = std::max(4, int(std::bit_floor(unsigned(64 / plan.cone_detail))));
    plan.soft_scenery = high;
    plan.roofs = lights.sky_under_roofs && scene.lighting.mode != LightMode::unlit;
    plan.decorated = plan.graded && lights.effects != Effects::off;
    plan.bounce = high && smooth;
    plan.flat_walls = lights.walls_lie_flat || !smooth || !plan.graded;
    plan.misty = scene.atmosphere && scene.modelled() && !scene.show_overdraw && !over_host;

    const float error = centre_error_of(scene);
    // Whole texels, so that a small change of zoom spoils no cache.
    plan.centre_error = !smooth && plan.cone_detail == 1
                            ? 1
                            : std::ceil(error * float(plan.cone_detail) + 0.05F) / float(plan.cone_detail);
    sort_layers(scene, cells, plan);
    const auto is_calm = [](const ViewCone& cone) { return cone.manner < ViewCone::Manner::whole; };
    plan.soft_cones = !plan.cones_apart && plan.sight_detail() < plan.detail &&
                      std::ranges::count_if(lights.cones, is_calm) > 3;
    return plan;
}

} // namespace gloam
