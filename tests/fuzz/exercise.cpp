#include "fuzz/exercise.hpp"

#include <nlohmann/json.hpp>

#include "colony/files/saves/world_json.hpp"
#include "colony/present/presenter.hpp"
#include "colony/present/text/describe.hpp"
#include "colony/sim/autopilot/autopilot.hpp"
#include "colony/sim/economy/forecast.hpp"
#include "colony/sim/random_commands.hpp"
#include "colony/sim/tick.hpp"
#include "gloam/import/png.hpp"
#include "gloam/import/read_file.hpp"
#include "gloam/import/sprite_sheet.hpp"

namespace colony {
namespace {

void draw(const World& world, Random& random) {
    Camera camera;
    camera.projection = Projection(random.below(2));
    camera.viewport = {320, 240};
    camera.zoom = 16;
    camera.look_at(centre_of(world.player().home));
    ViewOptions options{.style = Style(random.below(2)), .reveal = random.one_in(2)};
    options.overlays.set(std::size_t(random.below(int(overlay_names.size()))));
    Presenter(world, fuzzing_art()).present(camera, options);
}

void put_into_words(const World& world) {
    const Vantage vantage{world, true};
    for (const Place& place : world.entities.all<Place>()) (void)describe(vantage, place.at);
    for (const Event& event : world.player().journal.log) (void)in_words(world, event);
    (void)forecast_power(world.player().power, *world.content, world.clock.time(), world.prospects());
}

} // namespace

const Art& fuzzing_art() {
    static const Art art = [] {
        const auto asset = [](const std::string& name) { return read_file(GLOAM_ART "/" + name, 1 << 24); };
        const SpriteSheet sheet = read_sprite_sheet(
            {decode_image(asset("sprites.png"), "sprites.png"), {16, 16}}, asset("sprites.toml"));
        // No pixel is drawn, so any atlas will do for the glyphs.
        return Art{sheet, [atlas = sheet.atlas](int) { return atlas; }};
    }();
    return art;
}

void exercise(World& world, int ticks) {
    Random random(hash_of(world));
    put_into_words(world);
    for (int i = 0; i < ticks; ++i) {
        for (const Command& command : autopilot(world, first_side)) (void)execute(world, first_side, command);
        if (random.one_in(2)) (void)execute(world, first_side, random_command(world, random));
        tick(world);
    }
    draw(world, random);
}

void require_saveable(World& world) {
    const std::unique_ptr<World> loaded = decode_world(encode_world(world));
    for (int i = 0; i < 3; ++i) {
        tick(world);
        tick(*loaded);
    }
    if (hash_of(world) != hash_of(*loaded)) throw std::logic_error("the loaded world goes another way");
}

} // namespace colony
