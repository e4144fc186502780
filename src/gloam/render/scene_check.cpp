#include "gloam/render/scene_check.hpp"

#include <fmt/core.h>

#include <cmath>

#include "gloam/core/error.hpp"
#include "gloam/render/gpu/gl_object.hpp"

namespace gloam {
namespace {

void check_sweep(const Sweep& sweep, std::string_view owner) {
    if (sweep.radius < 0 || sweep.radius > Sweep::max_radius)
        throw Error(fmt::format("{} has a radius of {}, which must be from 0 to {}", owner, sweep.radius,
                                Sweep::max_radius));
    if (!std::isfinite(sweep.at.x + sweep.at.y + sweep.facing_degrees + sweep.arc_degrees +
                       sweep.least_width))
        throw Error(fmt::format("{} has a place or an angle that is not a number", owner));
}

void check_lights(const Lights& lights) {
    for (const Light& lamp : lights.lamps) check_sweep(lamp.sweep, "a lamp");
    for (const ViewCone& cone : lights.cones) check_sweep(cone.sweep, "a cone");
    for (const Sweep& eye : lights.eyes) check_sweep(eye, "an eye");
    if (lights.detail < 0 || lights.detail > 64 || lights.detail % 2 != 0)
        throw Error(
            fmt::format("Lights::detail is {}, and must be an even number from 0 to 64", lights.detail));
}

} // namespace

void SceneCheck::warn(std::string_view message) {
    if (report && reported_.insert(message).second) report(std::string(message));
}

void SceneCheck::check(const std::shared_ptr<const Atlas>& atlas, std::string_view layer) {
    if (!atlas) return;
    try {
        atlas->check("its atlas");
    } catch (const Error& error) {
        throw Error(fmt::format("layer \"{}\": {}", layer, error.what()));
    }
    if (!atlas->normals.size().empty() && atlas->normals.size() != atlas->image.size())
        warn("an atlas's normals are not the size of its image, so they are not used");
}

void SceneCheck::run(const Scene& scene) {
    const Camera& camera = scene.camera;
    // Later on, it is only a window that has been minimised.
    has_had_viewport_ |= camera.viewport != Size{};
    if (!has_had_viewport_ && !scene.layers.empty())
        warn("the camera's viewport is 0x0, so nothing is drawn: set it to the framebuffer's size");
    if (camera.viewport.empty()) return;
    if (!(camera.zoom > 0) || !std::isfinite(camera.zoom + camera.centre.x + camera.centre.y))
        throw Error("the camera's zoom must be above 0, and it and the centre must be numbers");
    if (glCheckFramebufferStatus(GL_DRAW_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
        warn("there is no framebuffer to draw into: with a HeadlessContext, make a RenderTarget");
    for (const Layer& layer : scene.layers) {
        if (const auto* cells = std::get_if<CellLayer>(&layer)) check(cells->atlas, cells->name);
        const auto* quads = std::get_if<QuadLayer>(&layer);
        if (!quads) continue;
        check(quads->atlas, quads->name);
        if (!quads->atlas && !quads->moving.empty())
            warn("a layer has quads but no atlas, so they are not drawn");
    }
    if (scene.lights) check_lights(*scene.lights);
    if (scene.layers.empty()) return;
    if (scene.bounds.empty()) {
        warn("Scene::bounds is empty, so no layer is drawn: set it to the map's tiles, with Rect::of(size)");
    } else if (scene.lighting.shades.empty()) {
        warn(
            "no tile is known, since Scene::lighting has no shades: give each Shade::known | Shade::visible, "
            "or give a Level's side a viewer");
    }
}

} // namespace gloam
