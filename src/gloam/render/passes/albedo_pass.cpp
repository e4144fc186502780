#include "gloam/render/gpu/chunk_texture.hpp"
#include "gloam/render/ground/ground_pass.hpp"
#include "gloam/render/ground/laid_mural.hpp"
#include "gloam/render/passes/passes.hpp"

namespace gloam {
namespace {

/// Flattens the bottom layer's cells, any mural and the still decals into one picture of the ground, with
/// normals.
class AlbedoPass : public GroundPass {
public:
    AlbedoPass()
        : GroundPass({.name = "albedo",
                      .writes = {{Unit::albedo, four_bytes, GL_LINEAR}, {Unit::bumps, four_bytes}}}) {}

    [[nodiscard]] bool is_needed(const Frame& frame) const override { return frame.plan.baked(); }

private:
    static const CellLayer& cells_of(const Frame& frame) {
        return std::get<CellLayer>(frame.scene.layers.front());
    }

    static void each_decal_layer(const Frame& frame, auto&& visit) {
        for (std::size_t i = 1; i < frame.plan.baked_layers; ++i) {
            const auto* layer = std::get_if<QuadLayer>(&frame.scene.layers[i]);
            if (layer && layer->atlas && layer->role == QuadRole::decals) visit(i, *layer);
        }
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
        const CellLayer& cells = cells_of(frame);
        const std::uint64_t atlas = frame.atlases.serial_of(cells.atlas, frame.stats);
        layer_digests_.resize(frame.plan.baked_layers);
        for (const Page& page : frame.pages.in_use()) {
            const Rect tiles = page.tiles.clipped(frame.scene.bounds);
            digests[page.slot].add(atlas,
                                   layer_digests_[0].of_tiles(page, cells.cells, tiles, {}, [](Cell cell) {
                                       return std::bit_cast<std::uint64_t>(cell);
                                   }));
            each_decal_layer(frame, [&](std::size_t index, const QuadLayer& layer) {
                digests[page.slot].add(digest_of_flat_quads(frame, layer, page, layer_digests_[index]));
            });
        }
        if (const MuralLayer* layer = mural_of(frame)) mural_.digest(frame, *layer, digests);
    }

    void paint(const Frame& frame) override {
        const auto use_with = [&](std::string_view name, const std::shared_ptr<const Atlas>& atlas) {
            const bool normals = frame.plan.decorated && atlas && has_normals(*atlas);
            const Program program = use(frame, name, {.decorated = normals, .plain = !atlas});
            if (atlas) frame.bind_atlas(program, atlas, float(frame.plan.detail));
            return program;
        };
        cells_.sync(cells_of(frame).cells, frame.pages.tiles().clipped(frame.scene.bounds), frame.stats);
        use_with("albedo_cells", cells_of(frame).atlas).set("cell_wrap", cells_.wrap());
        fill_stale(frame);

        if (const MuralLayer* layer = mural_of(frame)) {
            each_stale(frame, [&](const Page& page) {
                for (const LaidSprite& laid : mural_.on(page, frame, *layer))
                    laid.add_to(decals_, frame.pages, page);
            });
            const float cell_texels =
                float(Mural::sheet_cell.width * frame.plan.detail) / layer->mural->lattice.zoom();
            frame.bind_atlas(use(frame, "albedo_decals", {}), layer->mural->sheet, cell_texels);
            decals_.draw(frame.stats);
        }

        each_decal_layer(frame, [&](std::size_t, const QuadLayer& layer) {
            each_stale(frame, [&](const Page& page) {
                each_still_quad_near(layer, page.tiles, [&](const Quad& quad) {
                    lay_flat(quad, frame.view).add_to(decals_, frame.pages, page);
                });
            });
            if (decals_.empty()) return;
            use_with("albedo_decals", layer.atlas);
            decals_.draw(frame.stats);
        });
    }

    ChunkTexture cells_{Unit::cells, "cells"};
    std::vector<ChunkDigests> layer_digests_;
    LaidMural mural_;
    Patches<GroundSprite> decals_;
};

} // namespace

std::unique_ptr<Pass> make_albedo_pass() {
    return std::make_unique<AlbedoPass>();
}

} // namespace gloam
