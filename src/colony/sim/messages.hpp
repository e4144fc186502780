#pragma once

#include "colony/sim/content.hpp"
#include "gloam/core/message_bus.hpp"
#include "gloam/core/tile.hpp"

namespace colony {

struct PowerGenerated {
    static constexpr const char* type_name = "power_generated";

    int watts = 0;

    static void fields(auto& self, auto&& visit) { visit("watts", self.watts); }
};

struct PowerDrawn {
    static constexpr const char* type_name = "power_drawn";

    int watts = 0;

    static void fields(auto& self, auto&& visit) { visit("watts", self.watts); }
};

/// Every machine of a kind has been cut off. Tombstoned when power returns to them.
struct PowerShed {
    static constexpr const char* type_name = "power_shed";

    KindId kind = KindId::none;

    static void fields(auto& self, auto&& visit) { visit("kind", self.kind); }
};

enum class Feeling : std::uint8_t {
    sleepy,
    waking,
    hungry,
    thirsty,
    ate_gunk,
    ate_wild,
    drank_pure,
    drank_wild,
    no_food,
    no_water,
    no_power,
    dying,
};
inline constexpr std::array<std::string_view, 12> feeling_names{
    "sleepy",     "waking",     "hungry",  "thirsty",  "ate_gunk", "ate_wild",
    "drank_pure", "drank_wild", "no_food", "no_water", "no_power", "dying"};

struct Emote {
    static constexpr const char* type_name = "emote";
    static constexpr int lasts_ticks = 50;

    Feeling feeling{};
    Tile at;

    static void fields(auto& self, auto&& visit) {
        visit("feeling", self.feeling);
        visit("at", self.at);
    }
};

using Bus = MessageBus<PowerGenerated, PowerDrawn, PowerShed, Emote>;

} // namespace colony
