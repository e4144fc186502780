#include "colony/present/things/bubbles.hpp"

#include "colony/present/things/figures.hpp"

namespace colony {
namespace {

constexpr float pop_seconds = 0.15F;
constexpr float hold_seconds = 2;
constexpr float fade_seconds = 0.5F;
constexpr std::size_t most_on_screen = 24;
constexpr float smallest_zoom = 6;

constexpr Rgb sleep_colour{200, 178, 245};
constexpr Rgb food_colour{188, 226, 122};
constexpr Rgb water_colour{140, 212, 240};
constexpr Rgb plain_colour{226, 224, 216};
constexpr Rgb hostile_colour{255, 150, 140};
constexpr Rgb trouble_colour{255, 190, 90};

struct Lines {
    Rgb colour;
    std::array<std::string_view, 3> wordings;
    std::string_view icon;
};

Lines lines_for(Feeling feeling) {
    switch (feeling) {
        case Feeling::sleepy: return {sleep_colour, {"*yawn*", "Bed. Now.", "*yaaawn*"}, "icon.sleep"};
        case Feeling::waking: return {sleep_colour, {"*yawn*", "*yawn* Already?", "*yaaawn*"}, "icon.sleep"};
        case Feeling::hungry: return {food_colour, {"Hungry", "I could eat", "Peckish"}, "icon.food"};
        case Feeling::thirsty: return {water_colour, {"Thirsty", "Dry throat", "Need a drink"}, "icon.water"};
        case Feeling::ate_gunk:
            return {food_colour, {"NutraGunk. Ugh.", "NutraGunk again", "Mm. NutraGunk."}, "icon.food"};
        case Feeling::ate_wild: return {food_colour, {"Berries!", "Sour!", "Real food!"}, "icon.food"};
        case Feeling::drank_pure: return {water_colour, {"Aah", "That's better", "*gulp*"}, "icon.water"};
        case Feeling::drank_wild: return {water_colour, {"Tastes of mud", "Cold!", "*slurp*"}, "icon.water"};
        case Feeling::no_food:
            return {trouble_colour, {"Nothing to eat", "No food!", "So hungry"}, "icon.food"};
        case Feeling::no_water:
            return {trouble_colour, {"Nothing to drink", "No water!", "So thirsty"}, "icon.water"};
        case Feeling::no_power:
            return {trouble_colour, {"No power!", "The machine is dead", "No power, Cordex!"}, "icon.power"};
        case Feeling::curious: return {plain_colour, {}, "icon.question"};
        case Feeling::alarmed: return {plain_colour, {}, "icon.alarm"};
        case Feeling::calmed: return {plain_colour, {"Nothing.", "Hm.", "Just the wind"}};
        case Feeling::stuck:
            return {trouble_colour, {"Can't get there", "No way through", "I can't do that"}};
        case Feeling::finished: return {plain_colour, {"Done", "There", "Built!"}, "icon.work"};
        case Feeling::cold_fire: return {plain_colour, {"Who put that out?", "Fire's out", "Not again"}};
        case Feeling::open_door:
            return {plain_colour, {"That was shut", "Who left that open?", "An open door?"}};
        case Feeling::found_body: return {plain_colour, {"A body!", "One of ours!", "Someone is here!"}};
        case Feeling::to_the_bell: return {plain_colour, {"The bell!", "Sound the alarm!", "To the bell!"}};
        case Feeling::robbed: return {plain_colour, {"It's gone!", "Where is it?", "It was right here"}};
        case Feeling::dying: return {trouble_colour, {"Goodbye", "So tired", "Not like this"}, "icon.skull"};
    }
    return {};
}

bool overlap(const Bubble& a, const Bubble& b, float gap) {
    return a.corner.x < b.corner.x + b.size.x + gap && b.corner.x < a.corner.x + a.size.x + gap &&
           a.corner.y < b.corner.y + b.size.y + gap && b.corner.y < a.corner.y + a.size.y + gap;
}

/// Tries straight above the source, then to either side, then higher up.
bool find_room(Bubble& bubble, std::span<const Bubble> others, std::span<const Bubble> bodies,
               Size viewport) {
    const float gap = bubble.size.y / 8;
    for (const float row : {0.F, 1.F, 2.F}) {
        // In a scrum, a tower of exclamation marks would hide the fight and say nothing more.
        if (row > 0 && bubble.text.empty()) break;
        for (const float share : {0.5F, 0.1F, 0.9F}) {
            const float rightmost = std::max(0.F, float(viewport.width) - bubble.size.x);
            bubble.corner = {std::clamp(bubble.source.x - bubble.size.x * share, 0.F, rightmost),
                             bubble.source.y - bubble.size.y * 1.3F - row * (bubble.size.y + 2 * gap)};
            const auto meets = [&](float margin) {
                return [&, margin](const Bubble& other) { return overlap(bubble, other, margin); };
            };
            if (std::ranges::none_of(others, meets(gap)) && std::ranges::none_of(bodies, meets(0)))
                return true;
        }
    }
    return false;
}

} // namespace

void Bubbles::collect(Bus& bus, const World& world) {
    bus.read(reader_, [&](const Envelope<Emote>& sent) {
        const Creature* creature = world.entities.find<Creature>(sent.sender);
        const Vantage vantage{world};
        const bool hostile = !vantage.owns(creature ? creature->side : sent.message.side);
        if (!vantage.sees(sent.sender) && (hostile || sent.message.feeling != Feeling::dying)) return;
        std::erase_if(spoken_, [&](const Spoken& earlier) { return earlier.speaker == sent.sender; });
        spoken_.push_back({sent.sender, sent.message, std::uint32_t(scramble(std::uint64_t(sent.number))),
                           float(Emote::lasts_ticks - sent.ticks_to_live) / ticks_per_second, hostile});
    });
}

void Bubbles::age(float seconds) {
    for (Spoken& spoken : spoken_) spoken.seconds += seconds;
    std::erase_if(spoken_,
                  [](const Spoken& spoken) { return spoken.seconds >= hold_seconds + fade_seconds; });
}

std::span<const Bubble> Bubbles::lay_out(const Vantage& vantage, const Camera& camera,
                                         const Rect& tiles_in_view, float tick_fraction,
                                         const Measure& measure) {
    const World& world = vantage.world;
    placed_.clear();
    bodies_.clear();
    if (spoken_.empty() || camera.zoom < smallest_zoom) return placed_;
    const auto scale_at = [&](glm::vec2 ground) {
        return camera.scale_at(ground, ground_height(world.board, ground)) *
               glm::vec2(1, std::max(camera.aspect, 1.F));
    };
    // A health bar lies just over a head.
    const auto top_of = [&](Species species) { return head_height(world, species) + 0.12F; };
    const auto head_over = [&](glm::vec2 ground, Species species) {
        return camera.to_screen(ground, ground_height(world.board, ground)) -
               glm::vec2(0, scale_at(ground).y * top_of(species));
    };
    const auto head_of = [&](EntityId id) {
        return head_over(body_place(vantage, id, camera, tick_fraction),
                         world.entities.get<Creature>(id).species);
    };
    world.each_within<Creature>(tiles_in_view.grown(2), [&](EntityId id, const Creature& creature) {
        if (!vantage.sees(creature)) return;
        const glm::vec2 scale = scale_at(centre_of(world.place_of(id)));
        // At a slant, a sleeper may lie from corner to corner of a tile.
        const Settler* settler = world.entities.find<Settler>(id);
        const bool lies = settler && settler->activity == Activity::sleeping;
        const float half_width = lies && camera.projection != Projection::top_down ? 1 : 0.62F;
        bodies_.push_back({.corner = head_of(id) - glm::vec2(half_width * scale.x, 0),
                           .size = scale * glm::vec2(2 * half_width, top_of(creature.species) + 0.5F)});
    });
    for (const Spoken& spoken : spoken_) {
        if (placed_.size() == most_on_screen) break;
        if (spoken.hostile && !vantage.sees(spoken.speaker)) continue;
        const glm::vec2 head = world.entities.find<Creature>(spoken.speaker)
                                   ? head_of(spoken.speaker)
                                   : head_over(centre_of(spoken.emote.at), world.content->settlers.species);
        if (!camera.viewport.contains(tile_under(head))) continue;

        const Lines lines = lines_for(spoken.emote.feeling);
        Bubble bubble{
            .text = lines.wordings[spoken.wording % lines.wordings.size()],
            .icon = lines.icon,
            .colour = spoken.hostile ? hostile_colour : lines.colour,
            .source = head,
            .scale = 0.6F + 0.4F * std::min(1.F, spoken.seconds / pop_seconds),
            .opacity = std::min(1.F, (hold_seconds + fade_seconds - spoken.seconds) / fade_seconds)};
        bubble.size = measure(bubble);
        if (find_room(bubble, placed_, bodies_, camera.viewport)) placed_.push_back(bubble);
    }
    return placed_;
}

} // namespace colony
