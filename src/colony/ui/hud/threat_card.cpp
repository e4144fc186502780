#include "colony/ui/hud/threat_card.hpp"

#include "colony/net/client/client.hpp"
#include "colony/present/text/words.hpp"
#include "colony/sim/raids/hours.hpp"
#include "colony/sim/raids/raids.hpp"
#include "colony/sim/raids/search.hpp"
#include "colony/ui/map/orders.hpp"
#include "colony/ui/map/sky_glows.hpp"
#include "colony/ui/widgets/widgets.hpp"

namespace colony {
namespace {

void draw_search(const Screen& screen, const Threat& threat) {
    const World& world = screen.world;
    const DayRules& day = world.content->day;
    const int percent = search_percent(world, threat);
    const auto per_night = [&](int glow) {
        return std::min<std::int64_t>(100, std::int64_t{search_pace(world, world.player(), glow)} *
                                               day.sunset.until(day.sunrise) * 100 /
                                               world.tuning().search.points);
    };
    ImGui::BeginGroup();
    text("Raiders' search");
    ImGui::SameLine();
    meter(screen.px(90, 8), float(percent) / 100, percent < 60 ? hue::amber : screen.threat());
    ImGui::SameLine();
    text(Line("{}%", percent));
    if (world.player().journal.tally.part_home) text("They hunt harder, to get the core back", hue::faint);
    const std::int64_t total = per_night(glow_by_night(world, world.player()));
    text(Line("It gains {}% a night, {}% by your lights", total, total - per_night(0)), hue::faint);
    ImGui::EndGroup();
    if (!ImGui::IsItemHovered()) return;
    ImGui::SetTooltip(
        "%s",
        Line("They do not know where you are. Light and noise by night draw their scout "
             "nearer,\nand raids begin once it gets home with the news, or at 100%.\nLight "
             "shows on the sky, so no wall hides it. In the dark, work goes at {}% and guards see 2 tiles.",
             world.tuning().kit.dark_work_percent)
            .c_str());
}

void draw_war(const Screen& screen, const Threat& threat) {
    const World& world = screen.world;
    const std::optional<Raid>& raid = threat.raid;
    if (raid && raid->night == coming_night(world)) {
        if (is_raid_over(world, world.player())) return text("Tonight's raid is over", hue::charge);
        text(Line("{} {}", raid->is_last ? "The last assault" : "A raid",
                  raid->has_set_out ? "has set out" : "comes tonight"),
             screen.threat());
        return text(in_words(world, world.player(), *raid));
    }
    text("The raiders know where you are", hue::amber);
    text("Drums at noon warn of a raid. More light, more raiders.", hue::faint);
}

void draw_fort(const Screen& screen, const Fort& fort, const Threat& threat) {
    const World& world = screen.world;
    const Tally& tally = world.player().journal.tally;
    if (fort.is_in_alarm(world.clock.now)) {
        text(Line("The fort is in alarm until {}",
                  to_string(world.clock.time() + (fort.alarm_until - world.clock.now))),
             screen.threat());
    } else if (threat.raid && threat.raid->is_last && threat.raid->night == coming_night(world)) {
        return;
    } else if (tally.part_home && tally.taken_down > threat.counted_takedowns) {
        text(Line("Sentries taken down: {}. The next raid will be the weaker.",
                  tally.taken_down - threat.counted_takedowns),
             hue::charge);
    } else if (tally.part_home) {
        text("Take down sentries at the fort, in silence, to weaken the next raid.", hue::faint);
    } else if (fort.wariness > 0) {
        text("The fort is on edge, and has extra sentries. One stands down each quiet night.", hue::faint);
    }
}

/// A person reads a glow as the raiders' search does.
void draw_own_glow(const Screen& screen) {
    const World& world = screen.world;
    const std::optional<SkyGlow> glow =
        sky_glow_of(world, world.player(), glow_by_night(world, world.player()));
    text(glow ? Line("By night your lights place you within {} tiles", glow->radius)
              : Line("Your lights are too faint to place"),
         glow ? hue::amber : hue::charge);
}

void draw_rival_glows(const Screen& screen) {
    each_sky_glow(screen.world, [&](const Side& colony, const SkyGlow& glow) {
        text(Line("Colony {} glows on the sky", int(colony.id)), hue::cordex);
        ImGui::SameLine();
        ImGui::PushID(int(colony.id));
        if (ImGui::SmallButton("Show")) screen.requests.jump_to = glow.centre;
        ImGui::PopID();
    });
}

bool has_rival(const Screen& screen) {
    const auto is_rival = [&](const Side& colony) { return screen.world.player().is_hostile_to(colony.id); };
    return std::ranges::any_of(screen.world.colonies(), is_rival) ||
           (screen.client && screen.client->room().has_opponent());
}

} // namespace

float draw_threat(const Screen& screen, float top) {
    const World& world = screen.world;
    const std::optional<Threat>& threat = world.player().threat;
    bool any_glow = false;
    each_sky_glow(world, [&](const Side&, const SkyGlow&) { any_glow = true; });
    const bool is_colony = world.player().is_colony();
    if (!(is_colony ? threat || has_rival(screen) : any_glow) || world.player().outcome != Outcome::running)
        return top;
    const Card card("threat", {screen.width() - screen.px(10), top + screen.px(6)}, {1, 0},
                    ImGuiWindowFlags_NoBringToFrontOnFocus);
    push_font(screen.theme.small);
    ImGui::PushTextWrapPos(screen.px(262));
    if (threat) threat->found ? draw_war(screen, *threat) : draw_search(screen, *threat);
    if (is_colony && has_rival(screen)) draw_own_glow(screen);
    draw_rival_glows(screen);
    if (const Fort* fort = world.fort_of(world.origin.player); fort && threat)
        draw_fort(screen, *fort, *threat);
    ImGui::PopTextWrapPos();
    const bool is_dark = has_lamps_on(world) == false;
    if (is_colony && world.origin.seat != Seat::none)
        action_button(screen, is_dark ? "End the blackout" : "Blackout", Action::blackout, is_dark,
                      screen.px(250));
    ImGui::PopFont();
    return ImGui::GetWindowPos().y + ImGui::GetWindowHeight();
}

} // namespace colony
