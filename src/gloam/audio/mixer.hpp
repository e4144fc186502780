#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace gloam::audio {

/// Of every clip, and of the mix.
inline constexpr int sample_rate = 44'100;

/// One channel of sound, from -1 to 1.
struct Clip {
    std::vector<float> samples;
};

/// Each has a volume of its own.
enum class Group : std::uint8_t { effects, ambience, music };

/// How a clip is heard. A value that is out of range is brought into it.
struct Voicing {
    float gain = 1;   ///< Up to 16.
    float pan = 0;    ///< From -1, all on the left, to 1.
    float pitch = 1;  ///< As a factor of speed, from 1/8 to 8.
    float muffle = 0; ///< At 1 it is dull and half as loud, as through a wall.
    Group group = Group::effects;
};

/// One of a mixer's loops, from 0 to `Mixer::loop_count - 1`.
enum class LoopId : std::uint8_t {};

/// Mixes clips to 16-bit stereo that never clips. One thread gives it orders, and one calls `mix`.
/// It keeps no copy of a clip, so each must outlive it.
class Mixer {
public:
    static constexpr int loop_count = 16;
    /// Past this many clips at once, the quietest gives way.
    static constexpr int most_voices = 48;
    /// No sample of the mix is larger.
    static constexpr std::int16_t ceiling = 29'000;

    Mixer();
    ~Mixer();
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;

    /// Plays a clip once. An order is dropped if a thousand are waiting for `mix`.
    void play(const Clip& clip, const Voicing& voicing = {});
    /// Starts a loop, or glides it to a new voicing. At a gain of 0 it fades out.
    /// Throws Error if there is no such loop.
    void hold(LoopId loop, const Clip& clip, const Voicing& voicing);
    /// From 0 to 1. Each starts at 1.
    void set_volume(Group group, float volume);

    /// Fills a buffer of any length with samples, left and right by turns. It allocates nothing and takes no
    /// lock, and how the output is cut into buffers makes no difference to it.
    void mix(std::span<std::int16_t> samples) noexcept;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace gloam::audio
