#pragma once

#include "colony/sound/speaker.hpp"

namespace colony {

/// The sounds of a place: fires, machines, the weather, birds and crickets.
class Surroundings {
public:
    void play(const Vantage& vantage, const Listener& listener, Speaker& speaker, float seconds);

private:
    void play_sources(const Vantage& vantage, const Listener& listener, Speaker& speaker);
    void play_weather(const World& world, bool is_indoors, Speaker& speaker, float seconds);
    void play_wildlife(const World& world, bool is_indoors, Speaker& speaker, float seconds);

    std::map<EntityId, bool> was_running_; // For the fires and machines in earshot.
    Random random_{1};
    bool was_flashing_ = false;
    std::optional<float> thunder_in_;
    float wildlife_in_ = 0.4F;
};

} // namespace colony
