#pragma once

#include <map>
#include <string>

#include "gloam/audio/mixer.hpp"

// docs/sound.md describes each of these numbers. Times are in seconds.

namespace gloam::audio {

/// A tone or a band of noise, sounded once or many times.
struct Layer {
    float hz = 440;
    float glide = 1;             ///< What the pitch is multiplied by in the end.
    float q = 0;                 ///< With one it is noise, and the higher the narrower.
    std::vector<float> partials; ///< A tone's, as multiples of `hz`.
    float tilt = 1;              ///< Each is weaker by its multiple to this power.
    float gain = 1;
    float at = 0;
    float attack = 0.005F;
    float hold = 0;
    float decay = 0; ///< To about a third. With none, it is steady round a loop.
    float wobble_hz = 0;
    float tremolo = 0;
    float vibrato = 0;
    int times = 1;
    float every = 0;
    float scatter = 0; ///< Of when and how loud each is, from 0 to 1.
    float detune = 0;  ///< The most that each is off pitch, as a share of it.
};

struct Recipe {
    std::string name;
    std::vector<std::string> also; ///< Its other names.
    float seconds = 1;
    float peak_db = -12;
    float echo = 0;
    bool loops = false;
    int variants = 1;
    std::vector<Layer> layers;
};

/// One that does not loop starts and ends in silence. The same variant is always the same clip.
[[nodiscard]] Clip synthesise(const Recipe& recipe, int variant);

/// Every variant of some recipes, by name.
class Bank {
public:
    explicit Bank(std::span<const Recipe> recipes);

    [[nodiscard]] bool has(std::string_view name) const { return index_.contains(name); }
    /// Any number picks a variant. Throws Error if there is no such sound.
    [[nodiscard]] const Clip& at(std::string_view name, std::uint32_t variant = 0) const;

private:
    std::vector<std::vector<Clip>> sounds_;
    std::map<std::string, std::size_t, std::less<>> index_;
};

} // namespace gloam::audio
