// A level's tiles, parts, time and picture. Its queries and its readers have files of their own.

#include "gloam/level/level.hpp"

#include <fmt/core.h>

#include <glm/common.hpp>

#include "gloam/import/tiled/map.hpp"
#include "gloam/level/picture/tile_art.hpp"
#include "gloam/level/state.hpp"
#include "gloam/scene/mural/mural.hpp"

namespace gloam {
namespace {

constexpr float noise_seconds = 2;

void require_on_map(Tile tile, Size size) {
    if (!size.contains(tile))
        throw Error(fmt::format("tile {},{} is off the level, which is {}x{}", tile.x, tile.y, size.width,
                                size.height));
}

/// A part may wander off the level later, but one that starts there is a mistake.
void require_on_map(std::string_view what, glm::vec2 at, Size size) {
    if (size.contains(Sample(at, false).tile)) return;
    throw Error(fmt::format("{} at {},{} is off the level, which is {}x{}: places are in tiles", what, at.x,
                            at.y, size.width, size.height));
}

bool is_called(const LevelMarker& marker, std::string_view name) {
    return marker.name == name || (!marker.type.empty() && marker.type == tiled::lower_case(name));
}

} // namespace

Level::State::State(Size size, LevelOptions options) : place(size, std::move(options)) {
    if (const auto& atlas = place.options.sprites.atlas) atlas->check("the level's sprite sheet");
    if (const auto& atlas = place.options.glyphs) atlas->check("the level's glyph atlas");
    check_art(place.terrain[KindIndex::floor], place);
}

SideMemory& Level::State::memory_of(LevelSide side) {
    SideMemory& memory = memories.try_emplace(side, place.terrain.size(), side).first->second;
    memory.look(place);
    return memory;
}

Shown Level::State::shown_to(const LevelView& view) {
    return {.place = place,
            .memory = view.side ? &memory_of(*view.side) : nullptr,
            .view = view,
            .seconds = seconds};
}

KindIndex Level::State::index_of(const LevelKind& kind) {
    if (!mural) check_art(kind, place);
    return place.terrain.index_of(kind);
}

void Level::State::set(Tile tile, TileState state) {
    const TileState was = place.terrain.at(tile);
    if (was == state) return;
    for (auto& [side, memory] : memories) memory.before_change(tile, was);
    place.terrain.set(tile, state);
}

Level::Level(Size size, LevelOptions options) : state_(std::make_unique<State>(size, std::move(options))) {}

Level::Level(const Level& other) : state_(std::make_unique<State>(*other.state_)) {}

Level::Level(Level&& other) noexcept = default;

Level& Level::operator=(Level other) noexcept {
    std::swap(state_, other.state_);
    return *this;
}

Level::~Level() = default;

Size Level::size() const {
    return state_->place.terrain.size();
}

const LevelKind& Level::kind_at(Tile tile) const {
    const Terrain& terrain = state_->place.terrain;
    return terrain[terrain.at(tile).kind];
}

void Level::set_kind(Tile tile, const LevelKind& kind) {
    require_on_map(tile, size());
    state_->set(tile, {state_->index_of(kind), false, is_roofed(tile)});
    std::erase_if(state_->swings, [&](const State::Swing& swing) { return swing.door == tile; });
}

void Level::set_roof(const Rect& tiles, bool roofed) {
    if (tiles.empty())
        throw Error(
            "a roof covers no tile: a Rect is left, top, right and bottom, and the last two are outside it");
    require_on_map({tiles.left, tiles.top}, size());
    require_on_map({tiles.right - 1, tiles.bottom - 1}, size());
    for (const Tile tile : tiles) {
        TileState state = state_->place.terrain.at(tile);
        state.roofed = roofed;
        state_->set(tile, state);
    }
}

bool Level::is_roofed(Tile tile) const {
    return state_->place.terrain.at(tile).roofed;
}

void Level::State::set_door(Tile tile, float open) {
    TileState state = place.terrain.at(tile);
    state.open = open > 0;
    set(tile, state);
    if (state.open) place.terrain.set_gap(tile, open);
}

void Level::set_door(Tile tile, float open) {
    require_on_map(tile, size());
    if (!door_at(tile))
        throw Error(fmt::format("tile {},{} is not a door, but {}", tile.x, tile.y, kind_at(tile).name));
    if (!(open >= 0 && open <= 1))
        throw Error(fmt::format("a door is open by {}, which must be from 0 to 1", open));
    std::erase_if(state_->swings, [&](const State::Swing& swing) { return swing.door == tile; });
    state_->set_door(tile, state_->place.options.by_tile ? std::round(open) : open);
}

void Level::open_door(Tile tile, float seconds) {
    const bool swings = seconds > 0 && !state_->place.options.by_tile;
    set_door(tile, swings ? door_at(tile).value_or(0) : 1);
    if (swings) state_->swings.push_back({tile, 1 / std::max(seconds, 1e-3F)});
}

void Level::shut_door(Tile tile, float seconds) {
    const bool swings = seconds > 0 && !state_->place.options.by_tile;
    set_door(tile, swings ? door_at(tile).value_or(0) : 0);
    if (swings) state_->swings.push_back({tile, -1 / std::max(seconds, 1e-3F)});
}

std::optional<float> Level::door_at(Tile tile) const {
    return state_->place.terrain.door_at(tile);
}

const std::vector<LevelMarker>& Level::markers() const {
    return state_->markers;
}

std::vector<LevelMarker> Level::markers(std::string_view name) const {
    std::vector<LevelMarker> found;
    std::ranges::copy_if(markers(), std::back_inserter(found),
                         [&](const LevelMarker& each) { return is_called(each, name); });
    return found;
}

const LevelMarker& Level::marker(std::string_view name) const {
    const auto found =
        std::ranges::find_if(markers(), [&](const LevelMarker& each) { return is_called(each, name); });
    if (found == markers().end()) throw Error(fmt::format("the level has no marker named \"{}\"", name));
    return *found;
}

const std::vector<std::string>& Level::notes() const {
    return state_->notes;
}

LevelLampId Level::add_lamp(const LevelLamp& lamp) {
    (void)state_->place.light_of(lamp);
    if (!lamp.carried_by) require_on_map("a lamp", lamp.at, size());
    return state_->place.lamps.add({lamp, lamp.at});
}

LevelViewerId Level::add_viewer(const LevelViewer& viewer) {
    (void)state_->place.sweep_of(viewer);
    require_on_map("a viewer", viewer.at, size());
    if (viewer.side == LevelSide::player) state_->memory_of(viewer.side);
    return state_->place.viewers.add({viewer});
}

LevelSpriteId Level::add_sprite(const LevelSprite& sprite) {
    check_art(sprite, state_->place);
    if (!sprite.carried_by) require_on_map("a sprite", sprite.at, size());
    return state_->place.sprites.add({sprite});
}

LevelLamp& Level::operator[](LevelLampId id) {
    return state_->place.lamps.at(id).part;
}

LevelViewer& Level::operator[](LevelViewerId id) {
    return state_->place.viewers.at(id).part;
}

LevelSprite& Level::operator[](LevelSpriteId id) {
    return state_->place.sprites.at(id).part;
}

const LevelLamp& Level::operator[](LevelLampId id) const {
    return state_->place.lamps.at(id).part;
}

const LevelViewer& Level::operator[](LevelViewerId id) const {
    return state_->place.viewers.at(id).part;
}

const LevelSprite& Level::operator[](LevelSpriteId id) const {
    return state_->place.sprites.at(id).part;
}

void Level::remove(LevelLampId id) {
    state_->place.lamps.remove(id);
}

void Level::remove(LevelViewerId id) {
    Place& place = state_->place;
    state_->emotes.leave(id, place.viewers.at(id).part.at);
    const auto remove_carried = [&](auto& parts) {
        parts.each([&](auto carried, const auto& entry) {
            if (entry.part.carried_by == id) parts.remove(carried);
        });
    };
    remove_carried(place.lamps);
    remove_carried(place.sprites);
    place.viewers.remove(id);
}

void Level::remove(LevelSpriteId id) {
    state_->place.sprites.remove(id);
}

std::vector<LevelLampId> Level::lamps() const {
    return state_->place.lamps.ids();
}

std::vector<LevelViewerId> Level::viewers() const {
    return state_->place.viewers.ids();
}

std::vector<LevelSpriteId> Level::sprites() const {
    return state_->place.sprites.ids();
}

void Level::set_hour(float hour) {
    state_->place.set_hour(hour);
}

float Level::hour() const {
    return state_->place.hour();
}

void Level::advance(float seconds) {
    if (!(seconds >= 0 && seconds < 1e9F))
        throw Error("a level advances by a number of seconds that is not negative");
    state_->seconds += seconds;
    std::erase_if(state_->swings, [&](const State::Swing& swing) {
        const float open = std::clamp(*door_at(swing.door) + swing.per_second * seconds, 0.F, 1.F);
        state_->set_door(swing.door, open);
        return open == (swing.per_second > 0 ? 1 : 0);
    });
    state_->emotes.age(seconds);
    for (LevelNoise& noise : state_->noises) noise.seconds_ago += seconds;
    std::erase_if(state_->noises, [](const LevelNoise& noise) { return noise.seconds_ago > noise_seconds; });
    for (auto& [side, memory] : state_->memories) memory.look(state_->place);
}

void Level::emote(LevelViewerId viewer, std::string text, Rgb colour, float seconds) {
    state_->emotes.add({viewer, (*this)[viewer].at, std::move(text), colour, seconds});
}

void Level::emote(glm::vec2 at, std::string text, Rgb colour, float seconds) {
    check_numbers("an emote", at);
    state_->emotes.add({{}, at, std::move(text), colour, seconds});
}

Camera Level::camera(Size viewport) const {
    const Place& place = state_->place;
    const std::shared_ptr<const Atlas>& atlas =
        place.options.glyphs ? place.options.glyphs : place.options.sprites.atlas;
    const Lattice lattice = state_->mural && !place.options.glyphs
                                ? state_->mural->lattice
                                : Lattice{Projection::top_down, atlas ? atlas->cell : Size{1, 1}};
    const glm::vec2 tiles(size().width, size().height);
    const glm::vec2 pixels(lattice.to_pixel({tiles.x, 0}).x - lattice.to_pixel({0, tiles.y}).x,
                           lattice.to_pixel(tiles).y);
    const glm::vec2 fits = glm::vec2(std::max(viewport.width, 1), std::max(viewport.height, 1)) / pixels;
    const float fit = std::min(fits.x, fits.y);
    // A whole number of pixels to a texel keeps the art even.
    return {.projection = lattice.projection,
            .viewport = viewport,
            .zoom = lattice.zoom() * (fit >= 1 ? std::floor(fit) : fit),
            .centre = tiles / 2.F,
            .aspect = lattice.aspect()};
}

Camera Level::camera(Size viewport, float zoom, glm::vec2 centre) const {
    Camera near = camera(viewport);
    near.zoom = zoom;
    const glm::vec2 middle = near.centre;
    const glm::vec2 half_view = glm::vec2(viewport.width, float(viewport.height) / near.aspect) / (2 * zoom);
    // At a slant the level is a diamond, whose corners could not be seen if its edges had to stay out of
    // view.
    const glm::vec2 room =
        near.projection == Projection::top_down ? glm::max(middle - half_view, 0.F) : middle;
    near.centre = glm::clamp(centre, middle - room, middle + room);
    return near;
}

Scene& Level::scene(const Camera& camera, const LevelView& view) {
    state_->latest_side = view.side;
    return state_->pictures[view.side].paint(state_->shown_to(view), camera, state_->mural, state_->emotes);
}

std::optional<LevelSpriteId> Level::sprite_at(glm::vec2 pixel) const {
    return sprite_at(pixel, {state_->latest_side});
}

std::optional<LevelSpriteId> Level::sprite_at(glm::vec2 pixel, const LevelView& view) const {
    const auto picture = state_->pictures.find(view.side);
    const std::optional<LevelSpriteId> id =
        picture == state_->pictures.end() ? std::nullopt : picture->second.sprite_at(pixel);
    return id && state_->place.sprites.find(*id) ? id : std::nullopt;
}

} // namespace gloam
