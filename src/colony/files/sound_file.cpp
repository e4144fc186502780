#include "colony/files/sound_file.hpp"

#include "colony/files/content/content_file.hpp"
#include "colony/files/toml/toml_table.hpp"

namespace colony {
namespace {

using audio::Layer;
using audio::Recipe;

constexpr float longest_seconds = 20;

Layer read_layer(const TomlValue& value, bool loops) {
    struct Key {
        std::string_view name;
        float Layer::*member;
        float lowest;
        float highest;
    };
    constexpr Key keys[] = {{"glide", &Layer::glide, 0.1F, 10},
                            {"q", &Layer::q, 0.3F, 50},
                            {"tilt", &Layer::tilt, 0, 6},
                            {"gain", &Layer::gain, 0, 10},
                            {"at", &Layer::at, 0, longest_seconds},
                            {"attack", &Layer::attack, 0.001F, longest_seconds},
                            {"hold", &Layer::hold, 0, longest_seconds},
                            {"decay", &Layer::decay, 0.001F, 3},
                            {"wobble_hz", &Layer::wobble_hz, 0, 100},
                            {"tremolo", &Layer::tremolo, 0, 1},
                            {"vibrato", &Layer::vibrato, -0.5F, 0.5F},
                            {"every", &Layer::every, 0, longest_seconds},
                            {"scatter", &Layer::scatter, 0, 1},
                            {"detune", &Layer::detune, 0, 0.9F}};
    const TomlTable table = value.table();
    Layer layer{.hz = table["hz"].number(20, 12'000)};
    for (const Key& key : keys) {
        if (const auto given = table.find(key.name))
            layer.*key.member = given->number(key.lowest, key.highest);
    }
    if (const auto times = table.find("times")) layer.times = times->integer(1, 500);
    for (const TomlValue& partial : table.list_or_empty("partials"))
        layer.partials.push_back(partial.number(0.5F, 40));
    if (layer.partials.empty()) layer.partials = {1};
    if (layer.decay == 0 && !loops) value.fail("needs a decay, unless its sound is a loop");
    return layer;
}

Recipe read_recipe(const TomlTable& table) {
    Recipe recipe{.name = table["name"].text(),
                  .seconds = table["seconds"].number(0.05F, longest_seconds),
                  .peak_db = table["peak_db"].number(-60, 0),
                  .loops = table.flag("loop")};
    for (const TomlValue& name : table.list_or_empty("also")) recipe.also.push_back(name.text());
    if (const auto echo = table.find("echo")) recipe.echo = echo->number(0, 1);
    if (const auto variants = table.find("variants")) recipe.variants = variants->integer(1, 8);
    for (const TomlValue& layer : table["layers"].list(1))
        recipe.layers.push_back(read_layer(layer, recipe.loops));
    return recipe;
}

} // namespace

std::vector<Recipe> parse_sounds(std::string_view toml, std::string_view origin) {
    std::vector<Recipe> recipes;
    read_toml(toml, origin, [&](const TomlTable& root) {
        for (const TomlValue& sound : root["sound"].list(1)) {
            Recipe recipe = read_recipe(sound.table());
            if (std::ranges::count(recipes, recipe.name, &Recipe::name) > 0)
                sound.table()["name"].fail("is given to two sounds");
            recipes.push_back(std::move(recipe));
        }
    });
    return recipes;
}

std::vector<Recipe> standard_sounds() {
    return parse_sounds(embedded_content("sounds.toml"), "sounds.toml");
}

} // namespace colony
