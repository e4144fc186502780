#include "gloam/render/ground/laid_mural.hpp"

namespace gloam {
namespace {

bool is_shown(const Stamp& stamp, const Scene& scene) {
    if ((stamp.flags & Stamp::owned) == 0) return true;
    const std::uint8_t flags = scene.lighting.shades[{stamp.owner_x, stamp.owner_y}].flags;
    return (flags & Shade::known) != 0 &&
           ((stamp.flags & Stamp::removable) == 0 || (flags & Shade::cleared) == 0);
}

} // namespace

void LaidMural::digest(const Frame& frame, const MuralLayer& layer, PageDigests& digests) {
    const Mural& mural = *layer.mural;
    const std::uint64_t sheet = frame.atlases.serial_of(mural.sheet, frame.stats);
    Digest moment = Digest::of(sheet);
    for (const Animation& animation : mural.animations)
        moment.add(frame_at(animation, layer.milliseconds).texels());
    for (const Page& page : frame.pages.in_use()) {
        digests[page.slot].add(
            sheet, memory_.of(page, frame.scene.lighting.shades, page.tiles.grown(mural.reach), moment, [&] {
                Digest sum;
                for (const LaidSprite& laid : on(page, frame, layer)) sum.add(laid.digest());
                return sum;
            }));
    }
}

std::span<const LaidSprite> LaidMural::on(const Page& page, const Frame& frame, const MuralLayer& layer) {
    const Mural& mural = *layer.mural;
    const Size tile = mural.lattice.tile;
    const Rect& tiles = page.tiles;
    stamps_.clear();
    laid_.clear();
    collect_stamps(mural,
                   {tiles.left * tile.width, tiles.top * tile.height, tiles.right * tile.width,
                    tiles.bottom * tile.height},
                   stamps_);
    for (const Stamp& stamp : stamps_) {
        const bool has_area = stamp.across.x * stamp.down.y != stamp.across.y * stamp.down.x;
        if (!has_area || !is_shown(stamp, frame.scene)) continue;
        const Rect texels =
            stamp.animation() == 0
                ? stamp.texels()
                : frame_at(mural.animations[stamp.animation() - 1], layer.milliseconds).texels();
        const glm::vec4 cells =
            glm::vec4(texels.left, texels.size().width, texels.size().height, texels.top) /
            float(Mural::sheet_cell.width);
        const Lattice& lattice = mural.lattice;
        laid_.push_back(lay(cells, stamp.tint, lattice.to_ground(stamp.corner),
                            lattice.to_ground(stamp.across), lattice.to_ground(stamp.down)));
    }
    return laid_;
}

} // namespace gloam
