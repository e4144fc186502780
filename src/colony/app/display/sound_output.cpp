#include "colony/app/display/sound_output.hpp"

#include <cmath>

#include "colony/files/sound_file.hpp"

namespace colony {
namespace {

void set_volumes(audio::Mixer& mixer, const Settings& settings) {
    // Loudness is heard roughly by the square root, so this makes a slider feel even.
    const auto set = [&](audio::Group group, int percent) {
        mixer.set_volume(group, std::pow(float(settings.volume * percent) / 10'000, 2.F));
    };
    set(audio::Group::effects, settings.effects_volume);
    set(audio::Group::ambience, settings.ambience_volume);
    set(audio::Group::music, settings.music_volume);
}

} // namespace

SoundOutput::SoundOutput() {
    if (device_.is_open()) bank_.emplace(standard_sounds());
}

void SoundOutput::play(Game& game, const Settings& settings, double seconds) {
    if (!bank_) return;
    const Session& session = game.shown();
    const World& world = *session.world;
    if (std::exchange(session_, session.number) != session.number) soundscape_.emplace(world, *bank_, mixer_);
    set_volumes(mixer_, settings);
    // Behind a menu, another world is shown by a camera of its own.
    const Listener listener = &world == &game.world() ? listener_for(world, game.state.camera)
                                                      : Listener{centre_of(world.player().home)};
    const net::Client* client = session.playthrough.client().get();
    if (const std::uint64_t calls = client ? client->room().calls : 0; std::exchange(calls_, calls) < calls)
        soundscape_->chime();
    soundscape_->play(listener, float(seconds), game.state.paused || game.state.menu != Menu::none);
}

std::vector<std::int16_t> listen_to(Playthrough& playthrough, Listener listener, double seconds) {
    constexpr std::size_t samples_a_tick = 2 * audio::sample_rate / ticks_per_second;
    const audio::Bank bank(standard_sounds());
    audio::Mixer mixer;
    set_volumes(mixer, {});
    const World& world = playthrough.world();
    Soundscape soundscape(world, bank, mixer);
    std::vector<std::int16_t> samples(2 * std::size_t(std::llround(seconds * audio::sample_rate)));
    for (std::size_t first = 0; first < samples.size(); first += samples_a_tick) {
        playthrough.step();
        if (const EntityId in_hand = world.control().settler) listener.at = drawn_place(world, in_hand, 1);
        soundscape.play(listener, 1.F / ticks_per_second);
        mixer.mix(std::span(samples).subspan(first, std::min(samples_a_tick, samples.size() - first)));
    }
    return samples;
}

} // namespace colony
