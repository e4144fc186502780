#include "gloam/render/gpu/attributes.hpp"
#include "gloam/render/gpu/work_texture.hpp"
#include "gloam/render/ground/patches.hpp"
#include "gloam/render/passes/passes.hpp"

namespace gloam {
namespace {

constexpr int levels = 3;

/// Lamplight that floors and walls give back, by radiance cascades over all the pages in use. It is worked
/// out again whenever a lamp or a wall changes, but only the pages near the change are shaded again.
class BouncePass : public Pass {
public:
    BouncePass() : Pass("bounce", {Unit::shades, Unit::lamps}) {}

    [[nodiscard]] bool is_needed(const Frame& frame) const override { return frame.plan.bounce; }

    void draw(Frame& frame) override {
        const Pages& pages = frame.pages;
        Digest whole = Digest::of(pages.tiles());
        sources_.resize(pages.slots());
        for (const Page& page : pages.in_use()) {
            const Digest walls = shade_digests_.of_tiles(
                page, frame.scene.lighting.shades, page.tiles, {},
                [](const Shade& shade) { return shade.flags & (Shade::known | Shade::opaque); });
            whole.add(sources_[page.slot] = Digest::of(walls, (*frame[Unit::lamps].digests)[page.slot]));
        }
        if (std::exchange(held_, whole) != whole) {
            digests_.assign(pages.slots(), {});
            for (const Page& page : pages.in_use()) {
                pages.each_touching(page.tiles.grown(Lights::bounce_reach),
                                    [&](const Page& near) { digests_[page.slot].add(sources_[near.slot]); });
            }
            gather(frame);
        }
        frame[Unit::bounce] = {result_.texture(), &digests_};
    }

private:
    void gather(const Frame& frame) {
        const Rect tiles = frame.pages.tiles();
        const Size size = tiles.size();
        tiles_.target(size);
        glClearColor(0, 0, 0, 1);
        glClear(GL_COLOR_BUFFER_BIT);
        frame.programs.use("bounce_tiles", {})
            .set("bounce_first", glm::ivec2(tiles.left, tiles.top))
            .set("bounce_size", glm::vec2(size.width, size.height));
        for (const Page& page : frame.pages.in_use()) pages_.add(frame.pages, page.tiles);
        pages_.draw(frame.stats);
        tiles_.bind();

        const Program cascade = frame.programs.use("bounce_cascade", {});
        cascade.set("tile_count", glm::ivec2(size.width, size.height));
        for (int level = levels - 1; level >= 0; --level) {
            cascades_[level % 2].target({4 * size.width, 4 * size.height});
            if (level < levels - 1) cascades_[(level + 1) % 2].bind();
            cascade.set("level", level);
            draw_quads(1, frame.stats);
        }

        result_.target({2 * size.width, 2 * size.height});
        cascades_[0].bind();
        frame.programs.use("bounce_gather", {});
        draw_quads(1, frame.stats);
    }

    WorkTexture tiles_{Unit::bounce_tiles, four_halves, "bounce tiles"};
    WorkTexture cascades_[2]{{Unit::source, four_halves, "even cascades"},
                             {Unit::source, four_halves, "odd cascades"}};
    WorkTexture result_{Unit::bounce, four_halves, "bounce"};
    Patches<> pages_;
    ChunkDigests shade_digests_;
    PageDigests sources_;
    PageDigests digests_;
    Digest held_;
};

} // namespace

std::unique_ptr<Pass> make_bounce_pass() {
    return std::make_unique<BouncePass>();
}

} // namespace gloam
