// Synthesises each recipe of a file into a WAV: its variants one after another or, for a loop, two turns of
// it.

#include <iostream>

#include "colony/files/sound_file.hpp"
#include "colony/files/write_file.hpp"
#include "gloam/audio/wav.hpp"
#include "gloam/core/error.hpp"
#include "gloam/import/read_file.hpp"

namespace {

using namespace gloam::audio;

std::vector<std::int16_t> samples_of(const Recipe& recipe) {
    std::vector<std::int16_t> stereo;
    for (int turn = 0; turn < (recipe.loops ? 2 : recipe.variants); ++turn) {
        for (const float sample : synthesise(recipe, recipe.loops ? 0 : turn).samples)
            stereo.insert(stereo.end(), 2, std::int16_t(sample * INT16_MAX));
    }
    return stereo;
}

} // namespace

int main(int count, char** arguments) try {
    if (count != 3) throw gloam::Error("usage: gloam-sound SOUNDS.toml OUT_DIR");
    for (const Recipe& recipe : colony::parse_sounds(gloam::read_file(arguments[1], 1 << 20), arguments[1]))
        colony::write_file(std::filesystem::path(arguments[2]) / (recipe.name + ".wav"),
                           encode_wav(samples_of(recipe)));
} catch (const gloam::Error& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
