#include <glm/common.hpp>

#include "gloam/render/ground/ground_pass.hpp"
#include "gloam/render/passes/passes.hpp"

namespace gloam {
namespace {

struct Caster {
    static constexpr std::array attributes{2, 3, 2};

    glm::vec2 middle;
    glm::vec3 solid;
    glm::vec2 mask;
};

constexpr float widest_solid = 0.72F;

int packed(Solid solid) {
    return solid.height << 2 | int(solid.form);
}

/// The tiles from which a shadow can fall on a page.
Rect casting_on(const Page& page, const SkyRay& ray) {
    const Tile far{ray.towards.x * SkyRay::longest_shadow / SkyRay::unit,
                   ray.towards.y * SkyRay::longest_shadow / SkyRay::unit};
    const Rect& tiles = page.tiles;
    return Rect{tiles.left + std::min(far.x, 0), tiles.top + std::min(far.y, 0),
                tiles.right + std::max(far.x, 0), tiles.bottom + std::max(far.y, 0)}
        .grown(2);
}

/// No ground among the tiles climbs faster than this towards the light, in steps for each tile.
float steepest_towards(const Frame& frame, const Rect& tiles, const SkyRay& ray) {
    if (frame.scene.level()) return 0;
    int steepest = 0;
    const int east = ray.towards.x;
    const int south = ray.towards.y;
    ChunkDigests::each_value(frame.scene.slopes, tiles.clipped(frame.scene.bounds), [&](Tile, Slope slope) {
        steepest = std::max(steepest, std::max((slope.north_east - slope.north_west) * east,
                                               (slope.south_east - slope.south_west) * east) +
                                          std::max((slope.south_west - slope.north_west) * south,
                                                   (slope.south_east - slope.north_east) * south));
    });
    return float(steepest) / SkyRay::unit * frame.slope_unit();
}

/// Where the sun or the moon does not reach: behind hills, and behind each solid in its own shape.
class SkyShadowsPass : public GroundPass {
public:
    SkyShadowsPass()
        : GroundPass({.name = "sky shadows",
                      .reads = {Unit::slopes},
                      .consults = {Unit::sight},
                      .writes = {{Unit::sky_shadows, one_byte}}}) {}

    [[nodiscard]] bool is_needed(const Frame& frame) const override {
        return frame.plan.lamplit && frame.plan.smooth();
    }

private:
    void digest(const Frame& frame, PageDigests& digests) override {
        const std::optional<SkyRay> ray = frame.sky_ray();
        if (!ray) return;
        const Pages& pages = frame.pages;
        const TileMap<Blockers>& blockers = frame.lights().blockers;
        for (const Page& page : pages.in_use()) {
            const Rect tiles = casting_on(page, *ray);
            const Digest real = actual_digests_.of_tiles(
                page, blockers, tiles, {}, [](Blockers both) { return packed(both.actual.solid); });
            const Digest remembered = remembered_digests_.of_tiles(
                page, blockers, tiles, {}, [](Blockers both) { return packed(both.remembered.solid); });
            const Digest actual = frame.lights().sun ? real : remembered;
            Digest& digest = digests[page.slot].add(ray->towards, ray->climb, actual, remembered);
            if (actual != remembered)
                digest.add((*frame[Unit::sight].digests)[page.slot], page.missing_neighbours);
            if (frame.scene.level()) continue;
            digest.add(slope_digests_.of_tiles(page, frame.scene.slopes, tiles, {}, [](Slope slope) {
                return std::bit_cast<std::uint64_t>(slope);
            }));
        }
    }

    void paint(const Frame& frame) override {
        const std::optional<SkyRay> ray = frame.sky_ray();
        const bool sloped = !frame.scene.level();
        // How much faster the light climbs than any ground near a page does.
        clearances_.resize(frame.pages.slots());
        bool hills_shade = false;
        each_stale(frame, [&](const Page& page) {
            if (!ray) return;
            clearances_[page.slot] =
                float(ray->climb) / SkyRay::unit - steepest_towards(frame, casting_on(page, *ray), *ray);
            // The edge of a hill's shade is soft, so it starts a little early.
            hills_shade |= clearances_[page.slot] < 0.02F;
        });
        use(frame, "hill_shadows", {.sloped = hills_shade, .graded = frame.plan.graded});
        fill_stale(frame);
        if (!ray) return;
        each_stale(frame, [&](const Page& page) {
            ChunkDigests::each_value(
                frame.lights().blockers, casting_on(page, *ray), [&](Tile tile, Blockers both) {
                    // The moon's shadows are no part of the rules, so they give nothing away.
                    if (!frame.lights().sun || both.actual.solid == both.remembered.solid)
                        return add(frame, page, tile, both.remembered.solid, ShownOn::all_ground);
                    add(frame, page, tile, both.actual.solid, ShownOn::visible_ground);
                    add(frame, page, tile, both.remembered.solid, ShownOn::remembered_ground);
                });
        });
        glBlendEquation(GL_MAX);
        for (const bool masked : {false, true}) {
            if (casters_[masked].empty()) continue;
            use(frame, "sky_shadows", {.sloped = sloped, .graded = frame.plan.graded, .masked = masked});
            casters_[masked].draw(frame.stats);
        }
    }

    void add(const Frame& frame, const Page& page, Tile tile, Solid solid, ShownOn shown_on) {
        if (solid.height == 0) return;
        const SkyRay ray = *frame.sky_ray();
        const bool level = frame.scene.level();
        float length = SkyRay::longest_shadow;
        float foot = 0;
        // The ground may fall away under the shadow.
        if (const float clearance = clearances_[page.slot]; clearance > 0)
            length = std::min(length, float(solid.height) / clearance);
        if (level && is_buried(frame, tile, solid, ray)) length = 0;
        if (!level) {
            const Slope slope = frame.scene.slopes[tile];
            foot = float(slope.north_west + slope.north_east + slope.south_west + slope.south_east) / 4 *
                   frame.slope_unit();
        }
        const glm::vec2 middle = centre_of(tile);
        const glm::vec2 tip = middle - glm::vec2(ray.towards.x, ray.towards.y) * (length / SkyRay::unit);
        const Tile first = tile_under(glm::min(middle, tip) - widest_solid);
        const Tile last = tile_under(glm::max(middle, tip) + widest_solid);
        const Rect box = Rect{first.x, first.y, last.x + 1, last.y + 1}.clipped(page.tiles);
        casters_[shown_on != ShownOn::all_ground].add(frame.pages, box,
                                                      {middle - glm::vec2(box.left, box.top),
                                                       {int(solid.form), solid.height, foot},
                                                       mask_of(shown_on)});
    }

    /// Whether the blocks behind a block already cast all the shadow that falls beyond it.
    static bool is_buried(const Frame& frame, Tile tile, Solid solid, const SkyRay& ray) {
        const auto is_same = [&](Tile step) {
            const Blockers other = frame.lights().blockers[tile + step];
            return other.remembered.solid == solid && (other.actual.solid == solid || !frame.lights().sun);
        };
        return solid.form == Solid::Form::block && is_same({ray.towards.x < 0 ? 1 : -1, 0}) &&
               is_same({0, ray.towards.y < 0 ? 1 : -1});
    }

    ChunkDigests actual_digests_;
    ChunkDigests remembered_digests_;
    ChunkDigests slope_digests_;
    std::vector<float> clearances_;          // By slot.
    std::array<Patches<Caster>, 2> casters_; // By whether they are masked.
};

} // namespace

std::unique_ptr<Pass> make_sky_shadows_pass() {
    return std::make_unique<SkyShadowsPass>();
}

} // namespace gloam
