#include "gloam/audio/mixer.hpp"

#include <algorithm>
#include <cmath>

#include "gloam/audio/order_queue.hpp"
#include "gloam/audio/voice.hpp"
#include "gloam/core/error.hpp"

namespace gloam::audio {
namespace {

constexpr std::size_t group_count = std::size_t(Group::music) + 1;
constexpr float full_scale = 32'767;

float within(float value, float lowest, float highest, float if_not_a_number) {
    return std::isnan(value) ? if_not_a_number : std::clamp(value, lowest, highest);
}

Voicing in_range(const Voicing& voicing) {
    return {within(voicing.gain, 0, 16, 0), within(voicing.pan, -1, 1, 0),
            within(voicing.pitch, 0.125F, 8, 1), within(voicing.muffle, 0, 1, 0),
            std::min(voicing.group, Group::music)};
}

/// The most that a block can be scaled by.
float headroom_of(const Block& block) {
    float peak = 0;
    for (const float sample : block) peak = std::max(peak, std::abs(sample));
    constexpr float most = (Mixer::ceiling - 1) / full_scale;
    return peak > most ? most / peak : 1;
}

} // namespace

struct Mixer::State {
    struct Order {
        const Clip* clip = nullptr;
        Voicing voicing;
        std::optional<LoopId> loop;
    };

    static_assert(std::atomic<float>::is_always_lock_free);

    OrderQueue<Order, 1024> orders;
    std::array<std::atomic<float>, group_count> volumes{1.F, 1.F, 1.F};

    // The rest belongs to the thread that mixes.
    std::array<Voice, most_voices + 16> voices; // The spare ones let a voice fade as it gives way.
    std::array<Voice, loop_count> loops;
    Block ahead{};
    float limit = 1;
    std::array<std::int16_t, 2 * block_frames> ready{};
    std::size_t handed_out = ready.size();

    void start(const Order& order) {
        const auto free = std::ranges::find_if(voices, &Voice::is_free);
        if (free == voices.end()) return;
        Voice* quietest = nullptr;
        int playing = 0;
        for (Voice& voice : voices) {
            if (voice.is_ending()) continue;
            ++playing;
            if (!quietest || voice.weight() < quietest->weight()) quietest = &voice;
        }
        if (playing >= most_voices) {
            if (quietest->weight() >= order.voicing.gain) return;
            quietest->stop();
        }
        free->start(*order.clip, order.voicing);
    }

    [[nodiscard]] Block mix_voices() {
        while (const std::optional<Order> order = orders.pop()) {
            order->loop ? loops[std::size_t(*order->loop)].loop(*order->clip, order->voicing) : start(*order);
        }
        Block block{};
        for (const std::span<Voice> kind : {std::span<Voice>(voices), std::span<Voice>(loops)}) {
            for (Voice& voice : kind) {
                if (!voice.is_free())
                    voice.add_to(block, volumes[std::size_t(voice.group())].load(std::memory_order_relaxed));
            }
        }
        return block;
    }

    /// The limiter looks one block ahead, so its gain is down before a peak arrives, and never jumps.
    void refill() {
        constexpr float recovery = 1.004F;
        const Block block = ahead;
        ahead = mix_voices();
        const float next = std::min({limit * recovery, headroom_of(block), headroom_of(ahead)});
        for (std::size_t i = 0; i < block.size(); ++i) {
            const std::size_t frame = i / 2;
            const float gain = limit + (next - limit) * float(frame + 1) / block_frames;
            ready[i] = std::int16_t(std::lrint(block[i] * gain * full_scale));
        }
        limit = next;
        handed_out = 0;
    }
};

Mixer::Mixer() : state_(std::make_unique<State>()) {}
Mixer::~Mixer() = default;

void Mixer::play(const Clip& clip, const Voicing& voicing) {
    if (!clip.samples.empty() && voicing.gain > 0) state_->orders.push({&clip, in_range(voicing)});
}

void Mixer::hold(LoopId loop, const Clip& clip, const Voicing& voicing) {
    if (int(loop) >= loop_count) throw Error("a mixer has no loop of that number");
    if (!clip.samples.empty()) state_->orders.push({&clip, in_range(voicing), loop});
}

void Mixer::set_volume(Group group, float volume) {
    state_->volumes[std::size_t(std::min(group, Group::music))].store(within(volume, 0, 1, 0),
                                                                      std::memory_order_relaxed);
}

void Mixer::mix(std::span<std::int16_t> samples) noexcept {
    State& state = *state_;
    for (std::int16_t& sample : samples) {
        if (state.handed_out == state.ready.size()) state.refill();
        sample = state.ready[state.handed_out++];
    }
}

} // namespace gloam::audio
