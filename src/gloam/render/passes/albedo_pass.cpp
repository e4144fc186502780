#include "gloam/render/gpu/cell_textures.hpp"
#include "gloam/render/ground/ground_pass.hpp"
#include "gloam/render/ground/laid_mural.hpp"
#include "gloam/render/passes/passes.hpp"

namespace gloam {
namespace {

/// Flattens the bottom layers' cells, any mural and the still decals into one picture of the ground, with
/// normals.
class AlbedoPass : public GroundPass {
public:
    AlbedoPass()
        : GroundPass({.name = "albedo",
                      .writes = {{Unit::albedo, four_bytes, GL_LINEAR}, {Unit::bumps, four_bytes}}}) {}

    [[nodiscard]] bool is_needed(const Frame& frame) const override { return frame.plan.baked(); }

private:
    /// What is kept for one baked layer.
    struct Held {
        ChunkDigests digests;
        ChunkDigests flip_digests;
        CellTextures textures;
    };

    static const QuadLayer* decals_in(const Layer& layer) {
        const auto* quads = std::get_if<QuadLayer>(&layer);
        return quads && quads->atlas && quads->role == QuadRole::decals ? quads : nullptr;
    }

    static const MuralLayer* mural_of(const Frame& frame) {
        for (std::size_t i = 1; i < frame.plan.baked_layers; ++i) {
            const auto* layer = std::get_if<MuralLayer>(&frame.scene.layers[i]);
            if (layer && layer->mural && layer->mural->lattice.projection == Projection::top_down)
                return layer;
        }
        return nullptr;
    }

    [[nodiscard]] std::size_t outputs_needed(const Frame& frame) const override {
        return frame.plan.decorated ? 2 : 1;
    }

    void digest(const Frame& frame, PageDigests& digests) override {
        layers_.resize(frame.plan.baked_layers);
        for (std::size_t i = 0; i < layers_.size(); ++i) {
            const Layer& layer = frame.scene.layers[i];
            if (const auto* cells = std::get_if<CellLayer>(&layer))
                digest_cells(frame, *cells, layers_[i], digests);
            if (const QuadLayer* decals = decals_in(layer)) {
                for (const Page& page : frame.pages.in_use())
                    digests[page.slot].add(digest_of_flat_quads(frame, *decals, page, layers_[i].digests));
            }
        }
        if (const MuralLayer* layer = mural_of(frame)) mural_.digest(frame, *layer, digests);
    }

    static void digest_cells(const Frame& frame, const CellLayer& cells, Held& held, PageDigests& digests) {
        const Digest look = Digest::of(frame.atlases.serial_of(cells.atlas, frame.stats), cells.opacity);
        for (const Page& page : frame.pages.in_use()) {
            const Rect tiles = page.tiles.clipped(frame.scene.bounds);
            Digest& digest = digests[page.slot].add(
                look, held.digests.of_tiles(page, cells.cells, tiles, {},
                                            [](Cell cell) { return std::bit_cast<std::uint64_t>(cell); }));
            if (is_layered(cells))
                digest.add(held.flip_digests.of_tiles(page, cells.flips, tiles, {}, std::identity()));
        }
    }

    void paint(const Frame& frame) override {
        for (std::size_t i = 0; i < layers_.size(); ++i) {
            const Layer& layer = frame.scene.layers[i];
            if (const auto* cells = std::get_if<CellLayer>(&layer)) paint_cells(frame, *cells, i);
            if (const MuralLayer* mural = i == 0 ? mural_of(frame) : nullptr) paint_mural(frame, *mural);
            if (const QuadLayer* decals = decals_in(layer)) paint_decals(frame, *decals);
        }
    }

    Program use_with(const Frame& frame, std::string_view name, const std::shared_ptr<const Atlas>& atlas,
                     bool layered) const {
        const bool normals = frame.plan.decorated && atlas && has_normals(*atlas);
        const Program program = use(frame, name, {.decorated = normals, .plain = !atlas, .layered = layered});
        if (atlas) frame.bind_atlas(program, atlas, float(frame.plan.detail));
        return program;
    }

    void paint_cells(const Frame& frame, const CellLayer& layer, std::size_t index) {
        CellTextures& textures = layers_[index].textures;
        textures.sync(layer, frame.pages.tiles().clipped(frame.scene.bounds), frame.stats);
        textures.set_uniforms(
            use_with(frame, "albedo_cells", layer.atlas, is_layered(layer)).set("cell_wrap", textures.wrap()),
            layer);
        if (index == 0) return fill_stale(frame);
        each_stale(frame, [&](const Page& page) { over_pages_.add(frame.pages, page.tiles); });
        over_pages_.draw(frame.stats);
    }

    void paint_mural(const Frame& frame, const MuralLayer& layer) {
        each_stale(frame, [&](const Page& page) {
            for (const LaidSprite& laid : mural_.on(page, frame, layer))
                laid.add_to(decals_, frame.pages, page);
        });
        const float cell_texels =
            float(Mural::sheet_cell.width * frame.plan.detail) / layer.mural->lattice.zoom();
        frame.bind_atlas(use(frame, "albedo_decals", {}), layer.mural->sheet, cell_texels);
        decals_.draw(frame.stats);
    }

    void paint_decals(const Frame& frame, const QuadLayer& layer) {
        each_stale(frame, [&](const Page& page) {
            each_still_quad_near(layer, page.tiles, [&](const Quad& quad) {
                lay_flat(quad, frame.view).add_to(decals_, frame.pages, page);
            });
        });
        if (decals_.empty()) return;
        use_with(frame, "albedo_decals", layer.atlas, false);
        decals_.draw(frame.stats);
    }

    std::vector<Held> layers_;
    Patches<> over_pages_;
    LaidMural mural_;
    Patches<GroundSprite> decals_;
};

} // namespace

std::unique_ptr<Pass> make_albedo_pass() {
    return std::make_unique<AlbedoPass>();
}

} // namespace gloam
