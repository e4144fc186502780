#include "gloam/audio/device.hpp"

// On Windows, SDL would otherwise rename main.
#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace gloam::audio {
namespace {

void fill(void* mixer, Uint8* bytes, int count) {
    static_cast<Mixer*>(mixer)->mix(
        {reinterpret_cast<std::int16_t*>(bytes), std::size_t(count) / sizeof(std::int16_t)});
}

} // namespace

Device::Device(Mixer& mixer) {
    // Audio starts SDL's events, which would otherwise take SIGINT and SIGTERM from the host.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    has_subsystem_ = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    // Asked to open a device that is not there, ALSA fills standard error.
    if (has_subsystem_ && SDL_GetNumAudioDevices(0) == 0) {
        fault_ = "there is no audio device";
        return;
    }
    // With no changes allowed, SDL converts to whatever the device takes.
    const SDL_AudioSpec wanted{.freq = sample_rate,
                               .format = AUDIO_S16SYS,
                               .channels = 2,
                               .samples = 1024,
                               .callback = fill,
                               .userdata = &mixer};
    if (has_subsystem_) id_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    if (is_open()) {
        SDL_PauseAudioDevice(id_, 0);
    } else {
        fault_ = SDL_GetError();
    }
}

Device::~Device() {
    if (is_open()) SDL_CloseAudioDevice(id_);
    if (has_subsystem_) SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

} // namespace gloam::audio
