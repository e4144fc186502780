#include "colony/sim/campaign/script.hpp"

#include "colony/campaign/own_campaign.hpp"
#include "colony/kinds.hpp"
#include "colony/sim/campaign/people.hpp"
#include "colony/sim/creatures/creatures.hpp"
#include "colony/sim/economy/following.hpp"
#include "colony/sim/economy/forecast.hpp"
#include "colony/sim/perception/awareness.hpp"
#include "colony/sim/worlds.hpp"

namespace colony {
namespace {

using testing::ElementsAre;

class Script : public OwnCampaign {
protected:
    static EntityId hero(const World& world) { return person_numbered(world, world.mission->hero); }
    static EntityId guard(const World& world) { return world.entities.owners<Duty>().front(); }
    static std::optional<Tick> done(const World& world, std::string_view name) {
        return std::ranges::find(world.mission->steps, name, &Step::name)->done;
    }
    static void add_kofi() { add_object(R"(<object id="50" name="Kofi" x="56" y="152"/>)"); }
};

TEST_F(Script, StepsWaitForEachOtherAndForTime) {
    script(R"([[trigger]]
name = "late"
when = { after = "first", seconds = 2 }
[[trigger]]
name = "first"
when = { seconds = 1 }
[[trigger]]
name = "missed"
when = { seconds = 2, before = "first" })");
    const auto world = begin();
    run(*world, 100);
    EXPECT_EQ(done(*world, "first"), Tick{20});
    EXPECT_EQ(done(*world, "late"), Tick{60});
    EXPECT_FALSE(done(*world, "missed"));
}

TEST_F(Script, EachCheckHoldsOnlyOnceItsDeedIsDone) {
    using Deed = std::function<void(World&)>;
    const auto order = [](Task task, Tile at) -> Deed {
        return [=](World& world) { carry_out(world, Order{{hero(world)}, task, at, {}, true}); };
    };
    const auto rouse_to = [](Alertness level) -> Deed {
        return [=](World& world) { rouse(world, guard(world), level, {14, 1}); };
    };
    const std::pair<const char*, Deed> cases[] = {
        {"in = [3, 5]", order(Task::move, {3, 5})},
        {"sneaking = true", order(Task::move, {2, 9})},
        {"lit = true", order(Task::move, {6, 4})},
        {"dark = [8, 4]",
         [](World& world) {
             carry_out(world, RemoveObject{{8, 4}});
         }},
        {"gone = 'wreck'",
         [](World& world) {
             carry_out(world, RemoveObject{{13, 2}});
         }},
        {"holding = 'scrap'",
         [](World& world) { ++world.entities.get<Settler>(hero(world)).carried[item_named("scrap")]; }},
        {"suspected = true", rouse_to(Alertness::suspicious)},
        {"hunted = true", rouse_to(Alertness::searching)},
        {"seen = true", [](World& world) { alert_to(world, guard(world), hero(world)); }},
        {"cleared = [8, 2]", [](World& world) { remove_creature(world, guard(world)); }},
        {"who = 'Kofi', carried = true", order(Task::carry, {3, 9})}};
    add_kofi();
    for (const auto& [when, deed] : cases) {
        script(std::string("[[person]]\nname = 'Kofi'\ndown = true\n[[trigger]]\nname = 'it'\nwhen = { ") +
               when + " }");
        const auto world = begin();
        run(*world, 40);
        EXPECT_FALSE(done(*world, "it")) << when;
        deed(*world);
        EXPECT_TRUE(run_until(*world, 100, [&] { return done(*world, "it").has_value(); })) << when;
    }
}

TEST_F(Script, EachActChangesTheWorld) {
    using Test = std::function<bool(const World&)>;
    const auto is = [](Tile at, const char* name) -> Test {
        return [=](const World& world) { return world.kinds()[world.board.at(at).top()].name == name; };
    };
    const std::pair<const char*, Test> cases[] = {
        {"remove = 'wreck'", is({13, 2}, "grass")},
        {"place = { kind = 'lamp', at = [4, 4] }", is({4, 4}, "lamp")},
        {"place = [{ kind = 'water', at = [4, 4] }, { kind = 'bridge', at = [4, 4] }]", is({4, 4}, "bridge")},
        {"douse = [8, 4]",
         [](const World& world) {
             return world.level.light_on({8, 5}).band() == Band::dark;
         }},
        {"weather = 'fog'", [](const World& world) { return world.conditions.weather == Weather::fog; }},
        {"take = 'drive_core'",
         [](const World& world) { return !world.entities.get<Settler>(hero(world)).carried.any(); }},
        {"send = { creature = 'brute', count = 2, at = [13, 8] }",
         [](const World& world) { return world.entities.all<Raider>().size() == 3; }},
        {"alarm = 'wreck'", [](const World& world) { return world.forts[0].is_in_alarm(world.clock.now); }},
        {"reveal = 'wreck'",
         [](const World& world) {
             return world.player().map.fog.known()[{13, 2}];
         }},
        {"wake = 'Kofi'", [](const World& world) { return count_settlers(world, first_side) == 2; }},
        {"wake = 'Kofi'\nfollow = 'Kofi'",
         [](const World& world) { return has_followers(world, hero(world)); }},
        {"lose = 'Too slow.'", [](const World& world) { return world.player().outcome == Outcome::lost; }}};
    add_kofi();
    for (const auto& [act, holds] : cases) {
        script(std::string("[[person]]\nname = 'Kofi'\ndown = true\n[[trigger]]\nwhen = { seconds = 1 }\n") +
                   act,
               "known = false\ncarries = { drive_core = 1 }");
        const auto world = begin();
        run(*world, 19);
        EXPECT_FALSE(holds(*world)) << act;
        run(*world, 1);
        EXPECT_TRUE(holds(*world)) << act;
        EXPECT_TRUE(is_sound(*world)) << act;
    }
}

TEST_F(Script, AGuardThatAStepPostsIsNotThereUntilThen) {
    add_object(R"(<object id="50" name="Relief" type="raider" x="216" y="136"/>)");
    script("[[trigger]]\nwhen = { seconds = 1 }\npost = 'relief'");
    const auto world = begin();
    EXPECT_EQ(world->entities.all<Duty>().size(), 1U);
    run(*world, 20);
    EXPECT_TRUE(world->first_with<Duty>({13, 8}));
}

TEST_F(Script, ACheckpointWaitsUntilNobodyIsSuspiciousAndFillsThePockets) {
    script("[[trigger]]\nwhen = { suspected = true }\ncheckpoint = true");
    const auto world = begin();
    carry_out(*world, Throw{hero(*world), Missile::stone, Tile{4, 2}});
    ASSERT_TRUE(run_until(*world, 600, [&] { return world->mission->checkpoint.has_value(); }));
    EXPECT_GE(world->clock.now.number, world->tuning().alertness.suspicious_ticks);
    EXPECT_EQ(world->entities.get<Awareness>(guard(*world)).level, Alertness::unaware);
    EXPECT_EQ(world->entities.get<Settler>(hero(*world)).pebbles, world->content->settlers.pebbles);
}

TEST_F(Script, MedalsAreLostByBeingSeenAndByStriking) {
    script("[[objective]]\nname = 'wait'\ntext = '-'\nwhen = { seconds = 12 }");
    const auto medals_after = [&](const std::vector<Order>& orders) {
        const auto world = begin();
        for (Order order : orders) {
            order.settlers = {hero(*world)};
            carry_out(*world, order);
            (void)run_until(*world, 120, [&] { return !world->entities.find<Job>(hero(*world)); });
        }
        world->entities.get<Creature>(hero(*world)).health = 100;
        world->mission->steps[0].clauses.clear();
        run(*world, 1);
        return medals_won(*world);
    };
    EXPECT_THAT(medals_after({}), ElementsAre(Medal::unseen, Medal::harmless));
    EXPECT_THAT(medals_after({{.at = {10, 4}}}), ElementsAre(Medal::harmless));
    EXPECT_THAT(medals_after({{.at = {2, 1}, .sneak = true},
                              {.at = {7, 1}, .sneak = true},
                              {.task = Task::attack, .at = {8, 2}, .sneak = true}}),
                ElementsAre(Medal::unseen));
}

TEST_F(Script, TheOneInHandNeverStrikesUnbiddenAndClosesInForATakedown) {
    script("");
    const auto caught = begin();
    carry_out(*caught, Order{.settlers = {hero(*caught)}, .at = {9, 3}});
    ASSERT_TRUE(run_until(*caught, 400, [&] { return caught->mission->ended.has_value(); }));
    EXPECT_FALSE(caught->mission->did_harm);
    EXPECT_TRUE(caught->player().map.fog.visible()[caught->place_of(hero(*caught))])
        << "it ends on what the hero saw";

    const auto world = begin();
    for (const Tile at : {Tile{2, 1}, Tile{6, 1}}) {
        carry_out(*world, Order{.settlers = {hero(*world)}, .at = at, .sneak = true});
        run(*world, 80);
    }
    carry_out(*world, Perform{Deed::use});
    run(*world, 40);
    EXPECT_EQ(world->player().journal.tally.taken_down, 1);
}

TEST_F(Script, TheHeroFallingLosesIt) {
    const auto world = begin();
    world->entities.get<Creature>(hero(*world)).health = 0;
    run(*world, 1);
    EXPECT_EQ(world->player().outcome, Outcome::lost);
    EXPECT_EQ(world->mission->failure, "Wren is down.");
}

TEST_F(Script, ASlowClockSlowsTheBatteriesAlikeAndAStoppedOneStopsBoth) {
    for (const char* thing : {R"(id="50" x="56" y="56"><properties><property name="kind" value="battery"/>)",
                              R"(id="51" x="40" y="40"><properties><property name="kind" value="pod"/>)"})
        add_object(std::string("<object ") + thing + "</properties><point/></object>");
    const auto after = [&](int percent, int ticks) {
        script("", "camp = true\nclock_percent = " + std::to_string(percent));
        const auto world = begin();
        run(*world, ticks);
        return std::pair(to_string(world->clock.time()), world->player().power.ledger.consumed);
    };
    EXPECT_EQ(after(100, 300), std::pair(std::string("00:00"), watt_hours(200)));
    EXPECT_EQ(after(40, 750), after(100, 300));
    EXPECT_EQ(after(0, 750), std::pair(std::string("23:00"), Energy{0}));
}

TEST_F(Script, AFollowerKeepsUpSneaksWithTheLeaderAndWaitsWhenTold) {
    add_kofi();
    script("[[person]]\nname = 'Kofi'");
    const auto world = begin();
    const EntityId kofi = world->first_with<Settler>({3, 9});
    const auto walk_to = [&](Tile at) {
        carry_out(*world, Order{.settlers = {hero(*world)}, .at = at, .sneak = true});
        run(*world, 120);
    };
    carry_out(*world, Perform{Deed::beckon});
    walk_to({1, 2});
    const Tile beside = world->place_of(kofi);
    EXPECT_EQ(steps_between(beside, {1, 2}), 1);
    EXPECT_EQ(world->entities.get<Creature>(kofi).gait, Gait::sneak);
    carry_out(*world, Perform{Deed::beckon});
    walk_to({1, 9});
    EXPECT_EQ(world->place_of(kofi), beside);
}

TEST_F(Script, TheLoadoutGivesSkillsGearPocketsAndCompanions) {
    add_kofi();
    script("[[person]]\nname = 'Kofi'\nif_saved = true");
    EXPECT_EQ(count_settlers(*begin(), first_side), 1U);
    const auto world = begin({{2, 0, 9}, {2, 1, 1}, {"sling", "no_such_thing"}, {"Kofi"}});
    const Settler& wren = world->entities.get<Settler>(hero(*world));
    EXPECT_EQ(count_settlers(*world, first_side), 2U);
    EXPECT_EQ(skill_of(*world, hero(*world), Skill::sneaking), 2);
    EXPECT_EQ(skill_of(*world, hero(*world), Skill::working), best_skill);
    EXPECT_TRUE(wren.wears(item_named("sling")));
    EXPECT_EQ(std::tuple(wren.pebbles, wren.flasks, wren.flares), std::tuple(5, 3, 1));
}

} // namespace
} // namespace colony
