#pragma once

#include "colony/sim/state/components.hpp"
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
    SideId side = first_side;

    static void fields(auto& self, auto&& visit) {
        visit("kind", self.kind);
        visit("side", self.side);
    }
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
    curious,
    alarmed,
    calmed,
    stuck,
    finished,
    cold_fire,
    open_door,
    found_body,
    to_the_bell,
    robbed,
};
inline constexpr std::array<std::string_view, 22> feeling_names{
    "sleepy",   "waking",    "hungry",    "thirsty",    "ate_gunk",    "ate_wild", "drank_pure", "drank_wild",
    "no_food",  "no_water",  "no_power",  "dying",      "curious",     "alarmed",  "calmed",     "stuck",
    "finished", "cold_fire", "open_door", "found_body", "to_the_bell", "robbed"};

struct Emote {
    static constexpr const char* type_name = "emote";
    static constexpr int lasts_ticks = 50;

    Feeling feeling{};
    Tile at;
    SideId side = first_side;

    static void fields(auto& self, auto&& visit) {
        visit("feeling", self.feeling);
        visit("at", self.at);
        visit("side", self.side);
    }
};

/// It spreads round walls. Enemies grow suspicious, and a call brings the caller's own.
struct Noise {
    static constexpr const char* type_name = "noise";
    static constexpr int lasts_ticks = 14;

    Sound sound{};
    SideId side = first_side;
    Tile at;
    Tile about; ///< Where a hearer goes to look.

    static void fields(auto& self, auto&& visit) {
        visit("sound", self.sound);
        visit("side", self.side);
        visit("at", self.at);
        visit("about", self.about);
    }
};

/// A light has been switched off or broken. Enemies of the side that did it notice, if they face it.
struct LampOut {
    static constexpr const char* type_name = "lamp_out";

    SideId side = first_side;
    Tile at;

    static void fields(auto& self, auto&& visit) {
        visit("side", self.side);
        visit("at", self.at);
    }
};

/// The sender has become sure of an enemy.
struct Sighting {
    static constexpr const char* type_name = "sighting";

    EntityId target;
    Tile at;

    static void fields(auto& self, auto&& visit) {
        visit("target", self.target);
        visit("at", self.at);
    }
};

using Bus = MessageBus<PowerGenerated, PowerDrawn, PowerShed, Emote, Noise, LampOut, Sighting>;

} // namespace colony
