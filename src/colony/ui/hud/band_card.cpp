#include "colony/ui/hud/band_card.hpp"

#include "colony/present/text/words.hpp"
#include "colony/sim/raids/hours.hpp"
#include "colony/ui/widgets/widgets.hpp"

namespace colony {
namespace {

constexpr float band_width = 250;

/// A click finds them and selects them, but for guards who are on their rounds.
void draw_group(const Screen& screen, int key, std::string_view title, std::string_view about,
                auto&& belongs) {
    std::vector<EntityId>& selection = screen.state.view.selection;
    const std::span<const EntityId> raiders = screen.world.entities.owners<Raider>();
    const auto counts = [&](EntityId id) { return screen.vantage().owns_creature(id) && belongs(id); };
    const auto first = std::ranges::find_if(raiders, counts);
    if (first == raiders.end()) return;
    ImGui::PushID(key);
    const ImVec2 start = ImGui::GetCursorPos();
    if (ImGui::Selectable("##group", screen.state.view.is_selected(*first), 0, {screen.px(band_width), 0})) {
        selection.clear();
        std::ranges::copy_if(raiders, std::back_inserter(selection), [&](EntityId id) {
            return counts(id) &&
                   (!screen.world.entities.find<Duty>(id) || screen.world.entities.find<Led>(id));
        });
        screen.requests.jump_to = screen.world.place_of(selection.empty() ? *first : selection.front());
    }
    ImGui::SetCursorPos(start);
    text(Line("{} × {}", std::ranges::count_if(raiders, counts), title));
    ImGui::SameLine(screen.px(120));
    text(about.empty() ? activity_of(screen.world, *first) : about, hue::faint);
    ImGui::PopID();
}

} // namespace

float draw_band(const Screen& screen, float top) {
    const World& world = screen.world;
    const Card card("band", {screen.px(10), top + screen.px(6)}, {0, 0},
                    ImGuiWindowFlags_NoBringToFrontOnFocus);
    push_font(screen.theme.small);
    ImGui::PushTextWrapPos(screen.px(band_width + 12));
    text("Keep the core, and break the beacon", hue::cordex);
    int key = 0;
    for (std::size_t fort = 0; fort < world.forts.size(); ++fort) {
        const auto is_its_guard = [&](EntityId id) {
            const Duty* duty = world.entities.find<Duty>(id);
            return duty && duty->fort == fort;
        };
        const Line posted("{} of {} posted by you",
                          std::ranges::count_if(world.entities.owners<Led>(), is_its_guard),
                          world.tuning().garrison.most_led);
        draw_group(screen, key++, "Guard",
                   world.forts[fort].is_in_alarm(world.clock.now) ? Line("in alarm") : posted, is_its_guard);
    }
    for (std::size_t species = 0; species < world.content->creatures.size(); ++species) {
        draw_group(screen, key++, world.content->creatures[species].title, "", [&](EntityId id) {
            return !world.entities.find<Duty>(id) &&
                   world.entities.get<Creature>(id).species == Species(species);
        });
    }
    const auto is_found = [](const Side& colony) { return !colony.threat || colony.threat->found; };
    text(!is_raiding_time(world) ? "More come after dark, and take your orders until dawn."
         : std::ranges::all_of(world.colonies(), is_found)
             ? "They take your orders until dawn."
             : "To begin the raids sooner, lead a scout to see a camp. Then dismiss it, to take the news "
               "home.",
         hue::faint);
    ImGui::PopTextWrapPos();
    ImGui::PopFont();
    return ImGui::GetWindowPos().y + ImGui::GetWindowHeight();
}

} // namespace colony
