#include <cstdlib>

#include "colony/app/display/offscreen.hpp"
#include "colony/files/content/content_file.hpp"
#include "colony/files/saves/save_format.hpp"
#include "crowds.hpp"
#include "screen.hpp"

namespace bench {
namespace {

constexpr double most_over_median = 1.5;

/// A camp of twelve under attack at night, in 3D, with the camera turning.
class RaidOnScreen {
public:
    RaidOnScreen() {
        // These compile the shaders, and let the raiders close in.
        for (int i = 0; i < 240; ++i) frame_ms([] {});
    }

    double frame_ms(auto&& first) {
        colony::World& world = screen_.game().playthrough().world();
        // Nobody falls, so the fight lasts.
        for (colony::Creature& creature : world.entities.all<colony::Creature>())
            creature.health = world.content->rules_of(creature.species).health;
        const double ms = ms_taken_by([&] {
            first();
            screen_.frame();
        });
        const auto has_just_struck = [&](const colony::Creature& creature) {
            return world.clock.now - creature.struck_at < colony::ticks_per_second;
        };
        ++frames_;
        frames_fighting_ +=
            std::ranges::any_of(world.entities.all<colony::Creature>(), has_just_struck) ? 1 : 0;
        return ms;
    }

    [[nodiscard]] colony::Game& game() { return screen_.game(); }
    void require_fight() const { require(2 * frames_fighting_ > frames_, "there was little fighting"); }

private:
    static std::unique_ptr<colony::World> raided_camp() {
        std::unique_ptr<colony::World> world = colony_at_night(12, 128, colony::standard_content());
        Random random(1);
        keep_raid_going(*world, 8, random);
        return world;
    }
    static colony::ViewArguments turning_view() {
        colony::ViewArguments view{.resolution = full_hd, .orbit_degrees = 90};
        view.start.camera.projection = Projection::perspective;
        view.projection_chosen = true;
        return view;
    }

    colony::Offscreen screen_{raided_camp(), {}, turning_view()};
    int frames_ = 0;
    int frames_fighting_ = 0;
};

Result measure_raid_frames() {
    RaidOnScreen raid;
    std::vector<double> frames(600);
    for (double& ms : frames) ms = raid.frame_ms([] {});
    raid.require_fight();
    std::ranges::sort(frames);
    const double slow = frames[frames.size() * 99 / 100];
    return {slow,
            most_over_median * median(frames),
            {{"median_ms", median(frames)},
             {"over_median", slow / median(frames)},
             {"longest_ms", frames.back()}}};
}

Result measure_saving_frames() {
    setenv("XDG_DATA_HOME", GLOAM_BENCH_FOLDER, 1);
    RaidOnScreen raid;
    std::vector<double> plain;
    std::vector<double> saving;
    for (int round = 0; round < 30; ++round) {
        raid.game().state.notice.clear();
        double longest = raid.frame_ms([&] { raid.game().saves.save_in(colony::SaveSlot::quick); });
        while (raid.game().state.notice.empty()) longest = std::max(longest, raid.frame_ms([] {}));
        require(raid.game().state.notice.starts_with("Saved"), raid.game().state.notice);
        saving.push_back(longest);
        for (int i = 0; i < 4; ++i) plain.push_back(raid.frame_ms([] {}));
    }
    const auto capture_ms = [](const colony::World& world) {
        std::vector<double> times(9);
        for (double& ms : times) ms = ms_taken_by([&] { const colony::Capture capture(world); });
        return median(times);
    };
    return {median(saving),
            most_over_median * median(plain),
            {{"plain_frame_ms", median(plain)},
             {"capture_ms", capture_ms(raid.game().world())},
             {"capture_ms_10000", capture_ms(*colony_at_night(crowd, 1024, colony::standard_content()))}}};
}

} // namespace

Rows smoothness_rows() {
    return {{"smooth-raid", "the 99th-percentile frame of a raid in 3D, turning; a budget of 1.5 medians", 1,
             measure_raid_frames},
            {"smooth-save", "the longest frame while that game is saved; the same budget", 1,
             measure_saving_frames}};
}

} // namespace bench
