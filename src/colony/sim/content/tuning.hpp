#pragma once

// Numbers that shape behaviour. Each struct is a table of the content file, and docs/tuning.md gives the
// meanings.

namespace colony {

struct Tuning {
    struct {
        int suspicious_at = 0;
        int searching_at = 0;
        int suspicious_ticks = 0;
        int searching_ticks = 0;
        int alert_ticks = 0;
        int stares_ticks = 0;
        int ticks_between_calls = 0;
        int remembers_watchers_hours = 0;
        int most_watchers = 0;
    } alertness;

    struct {
        int ambush_factor = 0;
        int smashing_factor = 0;
        int heals_after_minutes = 0;
        int ticks_to_heal_a_point = 0;
        int flees_below_percent = 0;
        int helping_tiles = 0;
        int hits_back_ticks = 0;
        int leash_tiles = 0;
    } combat;

    struct {
        int first_level_ticks = 0;
        int percent_hidden_per_level = 0;
        int percent_faster_per_level = 0;
        int damage_per_level = 0;
    } skills;

    struct {
        int building_radius = 0;
        int tidying_radius = 0;
        int foraging_radius = 0;
        int patrol_pause_ticks = 0;
        int ticks_between_knocks = 0;
        int held_up_minutes = 0;
        int given_up_minutes = 0;
        int holds_position_minutes = 0;
        int stuck_ticks = 0;
        int shortest_rest_ticks = 0;
        int extra_rest_ticks = 0;
        int dismantling_percent = 0;
    } work;

    struct {
        int desperate_percent = 0;
        int starving_percent = 0;
        int warning_percent = 0;
        int bed_radius = 0;
        int ground_sleep_percent = 0;
        int night_stroll_percent = 0;
    } needs;

    struct {
        int ticks_per_turn = 0;
        int ticks_before_turning_back = 0;
        int ticks_between_glances = 0;
        int steps_per_footfall = 0;
        int unknown_toll_percent = 0;
        int smashing_toll_percent = 0;
        int dim_toll_percent = 0;
        int lit_toll_percent = 0;
        int watched_toll_percent = 0;
        int shunned_toll_percent = 0;
    } movement;

    struct {
        int reserve_minutes = 0;
        int failing_minutes = 0;
        int burns_fuel_below_percent = 0;
    } power;

    struct {
        int margin_minutes = 0;
        int leash_tiles = 0;
        int patrol_radius = 0;
        int pause_ticks = 0;
        int sneaks_within_tiles = 0;
        int settles_within_tiles = 0;
        int looks_for_ticks = 0;
        int drains_watt_hours = 0;
        int lamp_every = 0;
        int most_extra_in_pack = 0;
        int glow_per_percent = 0;
        int most_glow_percent = 0;
        int scent_tiles = 0;
        int balks_ticks = 0;
    } raids;

    struct {
        int nearest_wreck = 0;
        int wreck_spacing = 0;
        int wreck_clearance = 0;
        int camps_apart = 0;
        int prospect_radius = 0;
        int prospect_items = 0;
        int rivals_apart = 0;
        int rivals_at_least = 0;
    } landing;

    struct {
        int nearest = 0;
        int wanted_tiles = 0;
        int wrecks_percent = 0;
        int fitting_minutes = 0;
        int part_light_radius = 0;
    } fort;

    struct {
        int lantern_radius = 0;
        int pause_ticks = 0;
        int keeper_pause_ticks = 0;
        int off_path_toll_percent = 0;
        int leash_tiles = 0;
        int post_leash_tiles = 0;
        int most_led = 0;
        int tracks_runners_tiles = 0;
        int relight_ticks = 0;
        int ring_ticks = 0;
        int alarm_minutes = 0;
        int search_ticks = 0;
        int search_tiles = 0;
        int guards_per_alarm = 0;
        int guards_for_crash = 0;
        int replaced_after_hours = 0;
        int ticks_per_degree = 0;
    } garrison;

    struct {
        int flame_percent = 0;
        int hearing_tiles = 0;
        int remembers_ticks = 0;
    } senses;

    struct {
        int flasks = 0;
        int flares = 0;
        int flare_radius = 0;
        int flare_ticks = 0;
        int trip_tiles = 0;
        int shuttered_degrees = 0;
        int shuttered_radius = 0;
        int burden_percent = 0;
        int dark_work_percent = 0;
    } kit;

    struct {
        int bleeds_hours = 0;
        int tended_tiles = 0;
        int tending_minutes = 0;
        int lasts_hours = 0;
        int health_percent = 0;
        int step_percent = 0;
        int care_percent = 0;
    } wounds;

    struct {
        int points = 0;
        int points_per_tick = 0;
        int robbed_percent = 0;
        int glow_per_point = 0;
        int points_per_noise_tile = 0;
        int widest_tiles = 0;
        int closest_tiles = 0;
        int glow_to_place = 0;
        int vaguest_glow_tiles = 0;
    } search;

    struct {
        int entry_tiles = 0;
        int warning_hours = 0;
        int nights_apart = 0;
        int first_percent = 0;
        int growth_percent = 0;
        int glow_per_raider = 0;
        int last_percent = 0;
        int takedown_percent = 0;
        int most_raiders = 0;
        int crossing_percent = 0;
        int crossing_toll_percent = 0;
        int holds_tiles = 0;
    } war;

    struct {
        int nearest = 0;
        int farthest = 0;
        int apart = 0;
        int lead_tiles = 0;
        int first_leads = 0;
    } ruins;

    struct {
        int won = 0;
        int per_day_saved = 0;
        int par_days = 0;
        int per_settler = 0;
        int per_ruin = 0;
        int per_raid = 0;
        int part = 0;
        int unseen = 0;
    } score;

    struct {
        int defended_tiles = 0;
        int chase_tiles = 0;
        int fights_above_percent = 0;
        int danger_tiles = 0;
        int retreat_tiles = 0;
        int most_gatherers = 0;
        int most_scouts = 0;
        int gathers_above_percent = 0;
        int most_sites = 0;
        int watched_tiles = 0;
        int battery_lamp_tiles = 0;
        int beacon_day = 0;
    } autopilot;
};

} // namespace colony
