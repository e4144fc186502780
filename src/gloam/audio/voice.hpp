#pragma once

#include <array>

#include "gloam/audio/mixer.hpp"

namespace gloam::audio {

/// The mixer works in blocks of this many frames, and gains move in a straight line across each.
inline constexpr std::size_t block_frames = 128;
using Block = std::array<float, 2 * block_frames>;

/// One clip as it plays.
class Voice {
public:
    /// Each takes a clip with samples, and a voicing that is in range.
    void start(const Clip& clip, const Voicing& voicing);
    void loop(const Clip& clip, const Voicing& voicing);
    /// Fades it out over the next block.
    void stop() { wanted_.gain = now_.gain = 0; }

    [[nodiscard]] bool is_free() const { return clip_ == nullptr; }
    [[nodiscard]] bool is_ending() const { return is_free() || wanted_.gain == 0; }
    [[nodiscard]] Group group() const { return wanted_.group; }
    /// Its gain, times the share of its clip that is left.
    [[nodiscard]] float weight() const;

    void add_to(Block& block, float volume);

private:
    void glide();

    const Clip* clip_ = nullptr;
    bool loops_ = false;
    double position_ = 0;
    Voicing wanted_;
    Voicing now_;
    bool is_new_ = false;
    std::array<float, 2> gains_{};  // Left and right, as the last block ended.
    std::array<float, 2> filter_{}; // The two stages of the muffle.
};

} // namespace gloam::audio
