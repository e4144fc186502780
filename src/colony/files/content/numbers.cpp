#include "colony/files/content/numbers.hpp"

namespace colony {
namespace {

struct Number {
    std::string_view key;
    int& value;
    int lowest;
    int highest;
};

void read(const TomlValue& from, std::initializer_list<Number> numbers) {
    const TomlTable table = from.table();
    for (const Number& number : numbers)
        number.value = table[number.key].integer(number.lowest, number.highest);
}

} // namespace

Tuning read_numbers(const TomlTable& root) {
    Tuning tuning;
    auto& alertness = tuning.alertness;
    read(root["alertness"], {{"suspicious_at", alertness.suspicious_at, 1, 100},
                             {"searching_at", alertness.searching_at, 1, 100},
                             {"suspicious_ticks", alertness.suspicious_ticks, 1, 100'000},
                             {"searching_ticks", alertness.searching_ticks, 1, 100'000},
                             {"alert_ticks", alertness.alert_ticks, 1, 100'000},
                             {"stares_ticks", alertness.stares_ticks, 0, 100'000},
                             {"ticks_between_calls", alertness.ticks_between_calls, 1, 100'000},
                             {"remembers_watchers_hours", alertness.remembers_watchers_hours, 1, 1000},
                             {"most_watchers", alertness.most_watchers, 1, 100}});
    auto& combat = tuning.combat;
    read(root["combat"], {{"ambush_factor", combat.ambush_factor, 1, 100},
                          {"smashing_factor", combat.smashing_factor, 1, 100},
                          {"heals_after_minutes", combat.heals_after_minutes, 0, 100'000},
                          {"ticks_to_heal_a_point", combat.ticks_to_heal_a_point, 1, 100'000},
                          {"flees_below_percent", combat.flees_below_percent, 0, 100},
                          {"helping_tiles", combat.helping_tiles, 0, 64},
                          {"hits_back_ticks", combat.hits_back_ticks, 0, 1000},
                          {"leash_tiles", combat.leash_tiles, 0, 200}});
    auto& skills = tuning.skills;
    read(root["skills"], {{"first_level_ticks", skills.first_level_ticks, 1, 1'000'000},
                          {"percent_hidden_per_level", skills.percent_hidden_per_level, 0, 100},
                          {"percent_faster_per_level", skills.percent_faster_per_level, 0, 1000},
                          {"damage_per_level", skills.damage_per_level, 0, 1000}});
    auto& work = tuning.work;
    read(root["work"], {{"building_radius", work.building_radius, 1, 200},
                        {"tidying_radius", work.tidying_radius, 0, 200},
                        {"foraging_radius", work.foraging_radius, 1, 200},
                        {"patrol_pause_ticks", work.patrol_pause_ticks, 1, 100'000},
                        {"ticks_between_knocks", work.ticks_between_knocks, 1, 100'000},
                        {"held_up_minutes", work.held_up_minutes, 1, 100'000},
                        {"given_up_minutes", work.given_up_minutes, 1, 100'000},
                        {"holds_position_minutes", work.holds_position_minutes, 1, 100'000},
                        {"stuck_ticks", work.stuck_ticks, 1, 1000},
                        {"shortest_rest_ticks", work.shortest_rest_ticks, 1, 1000},
                        {"extra_rest_ticks", work.extra_rest_ticks, 0, 1000},
                        {"dismantling_percent", work.dismantling_percent, 0, 100}});
    auto& needs = tuning.needs;
    read(root["needs"], {{"desperate_percent", needs.desperate_percent, 0, 100},
                         {"starving_percent", needs.starving_percent, 0, 100},
                         {"warning_percent", needs.warning_percent, 0, 100},
                         {"bed_radius", needs.bed_radius, 0, 200},
                         {"ground_sleep_percent", needs.ground_sleep_percent, 0, 100},
                         {"night_stroll_percent", needs.night_stroll_percent, 0, 100}});
    auto& movement = tuning.movement;
    read(root["movement"], {{"ticks_per_turn", movement.ticks_per_turn, 1, 200},
                            {"ticks_before_turning_back", movement.ticks_before_turning_back, 1, 200},
                            {"ticks_between_glances", movement.ticks_between_glances, 1, 200},
                            {"steps_per_footfall", movement.steps_per_footfall, 1, 100},
                            {"unknown_toll_percent", movement.unknown_toll_percent, 0, 10'000},
                            {"smashing_toll_percent", movement.smashing_toll_percent, 0, 10'000},
                            {"dim_toll_percent", movement.dim_toll_percent, 0, 10'000},
                            {"lit_toll_percent", movement.lit_toll_percent, 0, 10'000},
                            {"watched_toll_percent", movement.watched_toll_percent, 0, 10'000},
                            {"shunned_toll_percent", movement.shunned_toll_percent, 0, 10'000}});
    auto& power = tuning.power;
    read(root["power"], {{"reserve_minutes", power.reserve_minutes, 0, 1440},
                         {"failing_minutes", power.failing_minutes, 0, 1440},
                         {"burns_fuel_below_percent", power.burns_fuel_below_percent, 0, 100}});
    auto& raids = tuning.raids;
    read(root["raids"], {{"margin_minutes", raids.margin_minutes, 0, 720},
                         {"leash_tiles", raids.leash_tiles, 0, 200},
                         {"patrol_radius", raids.patrol_radius, 1, 64},
                         {"pause_ticks", raids.pause_ticks, 1, 100'000},
                         {"sneaks_within_tiles", raids.sneaks_within_tiles, 0, 200},
                         {"settles_within_tiles", raids.settles_within_tiles, 0, 200},
                         {"looks_for_ticks", raids.looks_for_ticks, 1, 100'000},
                         {"drains_watt_hours", raids.drains_watt_hours, 1, 1'000'000},
                         {"lamp_every", raids.lamp_every, 1, 100},
                         {"most_extra_in_pack", raids.most_extra_in_pack, 0, 100},
                         {"glow_per_percent", raids.glow_per_percent, 1, 1'000'000},
                         {"most_glow_percent", raids.most_glow_percent, 0, 10'000},
                         {"scent_tiles", raids.scent_tiles, 1, 64},
                         {"balks_ticks", raids.balks_ticks, 1, 1000}});
    auto& landing = tuning.landing;
    read(root["landing"], {{"nearest_wreck", landing.nearest_wreck, 2, 64},
                           {"wreck_spacing", landing.wreck_spacing, 0, 64},
                           {"wreck_clearance", landing.wreck_clearance, 0, 200},
                           {"camps_apart", landing.camps_apart, 0, 200},
                           {"prospect_radius", landing.prospect_radius, 0, 200},
                           {"prospect_items", landing.prospect_items, 0, 1000},
                           {"rivals_apart", landing.rivals_apart, 1, 1000},
                           {"rivals_at_least", landing.rivals_at_least, 1, 1000}});
    auto& autopilot = tuning.autopilot;
    read(root["autopilot"], {{"defended_tiles", autopilot.defended_tiles, 0, 200},
                             {"chase_tiles", autopilot.chase_tiles, 0, 200},
                             {"fights_above_percent", autopilot.fights_above_percent, 0, 100},
                             {"danger_tiles", autopilot.danger_tiles, 0, 64},
                             {"retreat_tiles", autopilot.retreat_tiles, 0, 64},
                             {"most_gatherers", autopilot.most_gatherers, 0, 100},
                             {"gathers_above_percent", autopilot.gathers_above_percent, 0, 100},
                             {"most_sites", autopilot.most_sites, 0, 100},
                             {"watched_tiles", autopilot.watched_tiles, 0, 200},
                             {"battery_lamp_tiles", autopilot.battery_lamp_tiles, 0, 64},
                             {"beacon_day", autopilot.beacon_day, 1, 1000}});
    return tuning;
}

} // namespace colony
