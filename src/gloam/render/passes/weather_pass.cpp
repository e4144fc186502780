#include <cmath>

#include "gloam/render/gpu/attributes.hpp"
#include "gloam/render/passes/passes.hpp"

namespace gloam {
namespace {

/// In pixels a tile.
constexpr float smallest_fog = 6;
constexpr float smallest_rain = 10;
constexpr float drops_per_tile = 4;

/// Fog and rain, over all that stands. Each is lit by the ground under it, so a beam shows in both. Their
/// shaders place every instance for themselves, so nothing is uploaded.
class WeatherPass : public Pass {
public:
    WeatherPass()
        : Pass("weather", {Unit::shades, Unit::slopes, Unit::illumination, Unit::lamp_ways, Unit::sight}) {}

    [[nodiscard]] bool is_needed(const Frame& frame) const override {
        return frame.plan.lamplit && frame.plan.graded && !frame.lights().from_shades &&
               (frame.lights().rain > 0 || frame.lights().fog > 0);
    }

    void draw(Frame& frame) override {
        const Lights& lights = frame.lights();
        const float zoom = frame.scene.camera.zoom;
        const Size tiles = frame.tiles.size();
        const auto use = [&](std::string_view name, float amount) {
            return frame.programs.use(name, frame.switches())
                .set("amount", std::min(amount, 1.F))
                .set("cycle", lights.seconds.value_or(0) / Lights::cycle_seconds);
        };
        frame.target_screen();
        if (lights.fog > 0 && zoom >= smallest_fog) {
            use("fog_bank", lights.fog);
            draw_quads(Size{tiles.width + 1, tiles.height + 1}.area(), frame.stats);
        }
        if (lights.rain > 0 && zoom >= smallest_rain) {
            // From far off, fewer drops are as thick on screen.
            const int drops = int(std::ceil(drops_per_tile * std::min(zoom / 32, 1.F)));
            use("rain", lights.rain).set("drops", drops);
            draw_quads(tiles.area() * std::size_t(drops), frame.stats);
        }
    }
};

} // namespace

std::unique_ptr<Pass> make_weather_pass() {
    return std::make_unique<WeatherPass>();
}

} // namespace gloam
