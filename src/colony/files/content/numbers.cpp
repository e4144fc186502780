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

/// The fort, and what a settler brings to it.
void read_stealth_numbers(const TomlTable& root, Tuning& tuning) {
    auto& fort = tuning.fort;
    read(root["fort"], {{"nearest", fort.nearest, 24, 200},
                        {"wanted_tiles", fort.wanted_tiles, 24, 200},
                        {"wrecks_percent", fort.wrecks_percent, 0, 100},
                        {"fitting_minutes", fort.fitting_minutes, 0, 10'000},
                        {"part_light_radius", fort.part_light_radius, 0, 12}});
    auto& garrison = tuning.garrison;
    read(root["garrison"], {{"lantern_radius", garrison.lantern_radius, 0, 12},
                            {"pause_ticks", garrison.pause_ticks, 1, 100'000},
                            {"keeper_pause_ticks", garrison.keeper_pause_ticks, 1, 100'000},
                            {"off_path_toll_percent", garrison.off_path_toll_percent, 0, 10'000},
                            {"leash_tiles", garrison.leash_tiles, 0, 200},
                            {"post_leash_tiles", garrison.post_leash_tiles, 0, 200},
                            {"most_led", garrison.most_led, 0, 1000},
                            {"tracks_runners_tiles", garrison.tracks_runners_tiles, 0, 64},
                            {"relight_ticks", garrison.relight_ticks, 1, 100'000},
                            {"ring_ticks", garrison.ring_ticks, 1, 100'000},
                            {"alarm_minutes", garrison.alarm_minutes, 1, 100'000},
                            {"search_ticks", garrison.search_ticks, 1, 100'000},
                            {"search_tiles", garrison.search_tiles, 1, 64},
                            {"guards_per_alarm", garrison.guards_per_alarm, 0, 100},
                            {"guards_for_crash", garrison.guards_for_crash, 0, 100},
                            {"replaced_after_hours", garrison.replaced_after_hours, 0, 1000},
                            {"ticks_per_degree", garrison.ticks_per_degree, 1, 100}});
    auto& senses = tuning.senses;
    read(root["senses"], {{"flame_percent", senses.flame_percent, 100, 300},
                          {"hearing_tiles", senses.hearing_tiles, 0, 40},
                          {"remembers_ticks", senses.remembers_ticks, 0, 100'000}});
    auto& kit = tuning.kit;
    read(root["kit"], {{"flasks", kit.flasks, 0, 100},
                       {"flares", kit.flares, 0, 100},
                       {"flare_radius", kit.flare_radius, 0, 40},
                       {"flare_ticks", kit.flare_ticks, 1, 100'000},
                       {"trip_tiles", kit.trip_tiles, 0, 8},
                       {"shuttered_degrees", kit.shuttered_degrees, 1, 359},
                       {"shuttered_radius", kit.shuttered_radius, 0, 12},
                       {"burden_percent", kit.burden_percent, 100, 300},
                       {"dark_work_percent", kit.dark_work_percent, 1, 100}});
}

/// The search for the colony, the raids on it, and what lies round it.
void read_home_numbers(const TomlTable& root, Tuning& tuning) {
    auto& wounds = tuning.wounds;
    read(root["wounds"], {{"bleeds_hours", wounds.bleeds_hours, 0, 1000},
                          {"tended_tiles", wounds.tended_tiles, 1, 64},
                          {"tending_minutes", wounds.tending_minutes, 1, 100'000},
                          {"lasts_hours", wounds.lasts_hours, 0, 1000},
                          {"health_percent", wounds.health_percent, 1, 100},
                          {"step_percent", wounds.step_percent, 100, 300},
                          {"care_percent", wounds.care_percent, 0, 1000}});
    auto& search = tuning.search;
    read(root["search"], {{"points", search.points, 1, 100'000'000},
                          {"points_per_tick", search.points_per_tick, 0, 100'000},
                          {"robbed_percent", search.robbed_percent, 0, 10'000},
                          {"glow_per_point", search.glow_per_point, 1, 1'000'000},
                          {"points_per_noise_tile", search.points_per_noise_tile, 0, 100'000},
                          {"widest_tiles", search.widest_tiles, 1, 200},
                          {"closest_tiles", search.closest_tiles, 1, 200},
                          {"glow_to_place", search.glow_to_place, 0, 100'000'000},
                          {"vaguest_glow_tiles", search.vaguest_glow_tiles, 0, 200}});
    auto& war = tuning.war;
    read(root["war"], {{"entry_tiles", war.entry_tiles, 16, 200},
                       {"warning_hours", war.warning_hours, 0, 12},
                       {"nights_apart", war.nights_apart, 1, 100},
                       {"first_percent", war.first_percent, 0, 10'000},
                       {"growth_percent", war.growth_percent, 0, 10'000},
                       {"glow_per_raider", war.glow_per_raider, 1, 100'000'000},
                       {"last_percent", war.last_percent, 0, 1000},
                       {"takedown_percent", war.takedown_percent, 0, 1000},
                       {"most_raiders", war.most_raiders, 1, 100},
                       {"crossing_percent", war.crossing_percent, 100, 300},
                       {"crossing_toll_percent", war.crossing_toll_percent, 0, 10'000},
                       {"holds_tiles", war.holds_tiles, 0, 200}});
    auto& ruins = tuning.ruins;
    read(root["ruins"], {{"nearest", ruins.nearest, 4, 200},
                         {"farthest", ruins.farthest, 4, 200},
                         {"apart", ruins.apart, 0, 200},
                         {"lead_tiles", ruins.lead_tiles, 0, 64},
                         {"first_leads", ruins.first_leads, 0, 100}});
    auto& score = tuning.score;
    read(root["score"], {{"won", score.won, 0, 1'000'000},
                         {"per_day_saved", score.per_day_saved, 0, 1'000'000},
                         {"par_days", score.par_days, 0, 1000},
                         {"per_settler", score.per_settler, 0, 1'000'000},
                         {"per_ruin", score.per_ruin, 0, 1'000'000},
                         {"per_raid", score.per_raid, 0, 1'000'000},
                         {"part", score.part, 0, 1'000'000},
                         {"unseen", score.unseen, 0, 1'000'000}});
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
                             {"most_scouts", autopilot.most_scouts, 0, 100},
                             {"gathers_above_percent", autopilot.gathers_above_percent, 0, 100},
                             {"most_sites", autopilot.most_sites, 0, 100},
                             {"watched_tiles", autopilot.watched_tiles, 0, 200},
                             {"battery_lamp_tiles", autopilot.battery_lamp_tiles, 0, 64},
                             {"beacon_day", autopilot.beacon_day, 1, 1000}});
    read_stealth_numbers(root, tuning);
    read_home_numbers(root, tuning);
    return tuning;
}

} // namespace colony
