#include "gloam/level/picture/emotes.hpp"

#include "gloam/scene/text/layout.hpp"

namespace gloam {
namespace {

constexpr float pop_seconds = 0.12F;
constexpr float fade_seconds = 0.5F;
constexpr std::size_t most_emotes = 256;
constexpr Rgb card_colour{20, 22, 40};

Rect box_of(const TextLabel& label, const Camera& camera) {
    const Tile first = tile_under(corner_of(label, camera));
    const Tile size = tile_under(label.size());
    return {first.x, first.y, first.x + size.x, first.y + size.y};
}

} // namespace

void Emotes::add(Emote emote) {
    if (emote.speaker)
        std::erase_if(emotes_, [&](const Emote& earlier) {
            // Words that are said again in every frame hold still.
            if (earlier.speaker == emote.speaker && earlier.text == emote.text)
                emote.age = std::min(earlier.age, pop_seconds);
            return earlier.speaker == emote.speaker;
        });
    if (emotes_.size() == most_emotes) emotes_.erase(emotes_.begin());
    emotes_.push_back(std::move(emote));
}

void Emotes::age(float seconds) {
    for (Emote& emote : emotes_) emote.age += seconds;
    std::erase_if(emotes_, [](const Emote& emote) { return !(emote.age < emote.lasts + fade_seconds); });
}

void Emotes::leave(LevelViewerId speaker, glm::vec2 at) {
    for (Emote& emote : emotes_) {
        if (emote.speaker != speaker) continue;
        emote.speaker = {};
        emote.at = at;
    }
}

void Emotes::paint(const Shown& shown, Scene& scene) const {
    const Camera& camera = scene.camera;
    const float head_height = shown.art == TileArt::glyphs ? 0.5F : 1.5F;
    const std::size_t first = scene.labels.size();
    for (const Emote& emote : emotes_) {
        const LevelViewer* speaker = emote.speaker ? &shown.place.viewers.at(emote.speaker).part : nullptr;
        const glm::vec2 at = speaker ? speaker->at : emote.at;
        const Tile tile = shown.place.sample(at).tile;
        if (!scene.tiles_in_use().contains(tile) || !(speaker ? shown.makes_out(*speaker) : shown.sees(tile)))
            continue;
        const float popped = std::min(1.F, emote.age / pop_seconds);
        TextLabel label{.text = emote.text,
                        .at = {0, -camera.scale_at(at) * head_height + 6 * (1 - popped)},
                        .pivot = {0.5F, 1},
                        .colour = emote.colour,
                        .card = Rgba{card_colour, 235},
                        .ground = at,
                        .opacity = std::min(1.F, (emote.lasts + fade_seconds - emote.age) / fade_seconds),
                        .has_tail = true};
        // Each lift clears one for good, since a label only ever rises.
        for (std::size_t other = first; other < scene.labels.size(); ++other) {
            const Rect own = box_of(label, camera);
            const Rect theirs = box_of(scene.labels[other], camera);
            if (own.clipped(theirs).empty()) continue;
            label.at.y -= float(own.bottom - theirs.top + 1);
            other = first - 1;
        }
        scene.labels.push_back(std::move(label));
    }
}

} // namespace gloam
