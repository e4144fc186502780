#include "screen.hpp"

#include <set>

#include "gloam/render/driver.hpp"
#include "gloam/render/target.hpp"

namespace bench {
namespace {

/// Several frames in a row hide the cost of having changed context.
double time_frames(const Drawer& drawer) {
    constexpr double enough_ms = 100;
    drawer.make_current();
    double ms = 0;
    int frames = 0;
    for (; ms < enough_ms; ++frames) {
        ms += ms_taken_by([&] {
            drawer.draw_next();
            finish_drawing();
        });
    }
    return ms / frames;
}

std::size_t colours_in(const Image& image) {
    std::set<int> colours;
    for (const auto [rgb, alpha] : image.values()) colours.insert(rgb.r << 16 | rgb.g << 8 | rgb.b);
    return colours.size();
}

void require_moving_picture(const Drawer& drawer, const std::string& whose) {
    drawer.make_current();
    drawer.draw_next();
    const Image first = read_pixels(full_hd);
    require(colours_in(first) > 16, whose + " frame is blank");
    // A game may hold still for a moment.
    constexpr int most_frames = 120;
    bool changed = false;
    for (int i = 0; i < most_frames && !changed; ++i) {
        drawer.draw_next();
        changed = share_differing(first, read_pixels(full_hd)) > 0;
    }
    require(changed, whose + " frames do not change");
}

} // namespace

Result alternate_frames(const Drawer& ours, const Drawer& peer) {
    // Unwinding frees our objects, which needs our context.
    struct Restore {
        const Drawer& drawer;
        ~Restore() { drawer.make_current(); }
    } const restore{ours};

    peer.make_current();
    const Driver driver = current_driver();
    ours.make_current();
    require(current_driver().name == driver.name, "the peer draws on another driver, " + driver.name);
    Result result = alternate([&] { return time_frames(ours); }, [&] { return time_frames(peer); });
    require_moving_picture(ours, "our");
    require_moving_picture(peer, "the peer's");
    result.figures = {{"software_driver", driver.software ? 1.0 : 0.0}};
    return result;
}

double share_differing(const Image& a, const Image& b) {
    std::size_t differing = 0;
    for (const Tile pixel : a.tiles()) {
        const Rgb one = a[pixel].rgb;
        const Rgb other = b[pixel].rgb;
        const int gap =
            std::max({std::abs(one.r - other.r), std::abs(one.g - other.g), std::abs(one.b - other.b)});
        differing += gap > 2 ? 1 : 0;
    }
    return double(differing) / double(a.size().area());
}

Scene night_scene(int tile_pixels) {
    Scene scene;
    scene.camera.viewport = full_hd;
    scene.camera.zoom = float(tile_pixels);
    scene.camera.centre = glm::vec2(full_hd.width, full_hd.height) / (2 * scene.camera.zoom);
    scene.bounds = {0, 0, (full_hd.width + tile_pixels - 1) / tile_pixels,
                    (full_hd.height + tile_pixels - 1) / tile_pixels};
    scene.lighting.smooth = false;
    scene.lighting.sky = {30, 42, 88};
    light_tiles(scene, 0);
    return scene;
}

void light_tiles(Scene& scene, int frame) {
    for (const Tile chunk : chunks_over(scene.bounds)) {
        ChunkOf<Shade>& shades = scene.lighting.shades.edit(chunk);
        for (const Tile tile : tiles_of_chunk(chunk).clipped(scene.bounds)) {
            const auto level = std::uint8_t(3 * tile.x + 5 * tile.y + frame);
            shades[index_in_chunk(tile)] = {
                .lamps = {level, std::uint8_t(level / 2), std::uint8_t(level / 8)},
                .flags = Shade::known | Shade::visible};
        }
    }
}

} // namespace bench
