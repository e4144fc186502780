#include "gloam/level/picture/tile_art.hpp"

#include <fmt/core.h>

#include "gloam/core/random.hpp"
#include "gloam/scene/glyphs.hpp"
#include "gloam/scene/mural/mural.hpp"

namespace gloam {
namespace {

bool is_block(const LevelKind& kind) {
    return !kind.top.empty() || !kind.side.empty();
}

std::uint8_t sides_where(Tile tile, auto&& holds) {
    std::uint8_t mask = 0;
    for (std::size_t i = 0; i < sides.size(); ++i) mask |= std::uint8_t(holds(tile + sides[i]) ? 1U << i : 0);
    return mask;
}

class ChunkArt {
public:
    ChunkArt(const Shown& shown, LevelStage& stage)
        : shown_(shown), terrain_(shown.place.terrain), stage_(stage) {}

    void paint(Tile chunk) {
        for (const Tile tile : tiles_of_chunk(chunk)) {
            // Fog must darken a host's frame too.
            if (!shown_.knows(tile) && shown_.art != TileArt::light_only) continue;
            cells_[index_in_chunk(tile)] = cell_of(tile, shown_.state_at(tile));
            if (shown_.art == TileArt::sprites) add_things(tile, shown_.state_at(tile));
            if (!stage_.lights().walls_lie_flat && is_raised(tile))
                raised_.push_back(
                    {.at = tile, .faces = std::uint8_t(Box::all - sides_where(tile, [&](Tile beside) {
                                                           return is_raised(beside);
                                                       }))});
        }
        stage_.ground().cells.assign(chunk, cells_);
        stage_.decals().still.assign(chunk, decals_);
        stage_.blocks().still.assign(chunk, standing_);
        stage_.blocks().still_boxes.assign(chunk, blocks_);
        stage_.raised_ground().still_boxes.assign(chunk, raised_);
    }

private:
    [[nodiscard]] const SpriteSet& set(const std::string& name) const {
        return shown_.place.options.sprites.at(name);
    }

    [[nodiscard]] std::size_t joins_at(Tile tile, KindIndex kind) const {
        return sides_where(tile, [&](Tile beside) { return shown_.state_at(beside).kind == kind; });
    }

    [[nodiscard]] Cell cell_of(Tile tile, TileState state) const {
        const LevelKind& kind = terrain_[state.kind];
        const LevelKind& floor = terrain_[KindIndex::floor];
        state.open = state.open && shown_.looks_open(tile);
        const Rgb colour = state.open ? mixed(floor.colour, kind.colour, 1, 3) : kind.colour;
        switch (shown_.art) {
            case TileArt::light_only: return {.sprite = {}, .paper = white};
            case TileArt::mural: return {.sprite = {}, .paper = stage_.mural().mural->background};
            case TileArt::colours:
                return {.sprite = {}, .paper = scaled(colour, 60 + int(tile_noise(tile) % 5), 62)};
            case TileArt::glyphs:
                return {glyph_for(state.open ? U'/' : kind.glyph), kind.ink,
                        scaled(colour, kind.blocks_sight && !state.open ? 6 : 4, 10)};
            case TileArt::sprites: break;
        }
        if (state.kind == KindIndex::nothing) return {};
        const bool joins = kind.joins && !is_block(kind);
        return {set(kind.ground.empty() ? floor.ground : kind.ground)
                    .frame(joins ? joins_at(tile, state.kind) : tile_noise(tile))};
    }

    /// The height of its block, or 0.
    [[nodiscard]] int height_at(Tile tile) const {
        const TileState state = shown_.state_at(tile);
        const LevelKind& kind = terrain_[state.kind];
        return is_block(kind) && !state.open ? kind.height : 0;
    }

    /// Whether it blocks sight and has no picture that stands up.
    [[nodiscard]] bool is_raised(Tile tile) const {
        const TileState state = shown_.state_at(tile);
        const LevelKind& kind = terrain_[state.kind];
        const bool stands = shown_.art == TileArt::sprites && (is_block(kind) || !kind.sprite.empty());
        return state.kind != KindIndex::nothing && terrain_.traits_of(state).is_opaque() && !stands;
    }

    /// They slide into the walls on either side, and leave the gap that light passes through.
    void add_leaves(Tile tile, const LevelKind& kind, bool leads_east) {
        const auto width = std::uint8_t(std::lround((1 - shown_.gap_at(tile)) * 8));
        if (width == 0) return;
        for (const std::uint8_t first : {std::uint8_t{0}, std::uint8_t(16 - width)}) {
            const auto last = std::uint8_t(first + width);
            Box leaf = block_of(tile, kind, tile_noise(tile, 1));
            leaf.extent = leads_east ? std::array<std::uint8_t, 4>{0, first, 16, last}
                                     : std::array<std::uint8_t, 4>{first, 0, last, 16};
            blocks_.push_back(leaf);
        }
    }

    [[nodiscard]] Box block_of(Tile tile, const LevelKind& kind, std::size_t top_frame) const {
        return {.at = tile,
                .top_sprite = set(kind.top.empty() ? kind.side : kind.top).frame(top_frame),
                .side_sprite = set(kind.side.empty() ? kind.top : kind.side).frame(tile_noise(tile, 1)),
                .high = std::int8_t(kind.height)};
    }

    void add_things(Tile tile, TileState state) {
        const LevelKind& kind = terrain_[state.kind];
        const std::uint32_t noise = tile_noise(tile, 1);
        if (state.open) {
            // Its first frame is for a doorway that leads north and south.
            const bool leads_east = height_at(tile + Tile{0, -1}) > 0 && height_at(tile + Tile{1, 0}) == 0;
            if (!kind.open.empty())
                decals_.push_back(quad_of(set(kind.open), leads_east, centre_of(tile), Pose::flat));
            if (is_block(kind)) add_leaves(tile, kind, leads_east);
            return;
        }
        if (!kind.sprite.empty()) {
            standing_.push_back(quad_of(set(kind.sprite), noise, centre_of(tile), Pose::upright));
            if (kind.cover) standing_.back().flags = Quad::sways;
        }
        if (!is_block(kind)) return;
        const std::uint8_t faces =
            sides_where(tile, [&](Tile beside) { return height_at(beside) < kind.height; });
        blocks_.push_back(block_of(tile, kind, kind.joins ? joins_at(tile, state.kind) : noise));
        blocks_.back().faces = Box::top | faces;
    }

    const Shown& shown_;
    const Terrain& terrain_;
    LevelStage& stage_;
    ChunkOf<Cell> cells_{};
    std::vector<Quad> decals_;
    std::vector<Quad> standing_;
    std::vector<Box> blocks_;
    std::vector<Box> raised_;
};

} // namespace

void paint_tile_art(const Shown& shown, Tile chunk, LevelStage& stage) {
    ChunkArt(shown, stage).paint(chunk);
}

void check_art(const LevelKind& kind, const Place& place) {
    const auto refuse = [&](std::string_view cause) {
        throw Error(fmt::format("the kind \"{}\" {}", kind.name, cause));
    };
    if (kind.height < 1 || kind.height > 48) refuse("must have a height from 1 to 48");
    bool has_any = false;
    for (const std::string* name : {&kind.ground, &kind.top, &kind.side, &kind.sprite, &kind.open}) {
        if (name->empty() || place.options.glyphs) continue;
        has_any = true;
        if (!place.options.sprites.atlas) refuse("names sprites, but LevelOptions::sprites has no atlas");
        if (!has_tile_sprites(place))
            refuse("names sprites, so the floor needs one too: give the legend's '.' a ground");
        (void)place.options.sprites.at(*name);
    }
    const bool matters = kind.blocks_movement || kind.blocks_sight || kind.cover || kind.door;
    if (has_tile_sprites(place) && matters && !has_any && kind != kinds::nothing())
        refuse("would look like floor: give it a ground, a top or a sprite in the legend");
}

} // namespace gloam
