#pragma once

#include <string>

#include "gloam/audio/mixer.hpp"

namespace gloam::audio {

/// Plays a mixer through SDL2's default audio device, for as long as it lives. The mixer must outlive it.
class Device {
public:
    /// It throws nothing: with no device, it is not open.
    explicit Device(Mixer& mixer);
    ~Device();
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;

    [[nodiscard]] bool is_open() const { return id_ != 0; }
    /// Why it is not.
    [[nodiscard]] const std::string& fault() const { return fault_; }

private:
    bool has_subsystem_ = false;
    std::uint32_t id_ = 0;
    std::string fault_;
};

} // namespace gloam::audio
