#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <imgui.h>
#include <imgui_internal.h>

#include <glm/geometric.hpp>

#include "colony/app/cli/invocation.hpp"
#include "colony/app/display/offscreen.hpp"
#include "colony/app/input/touch_input.hpp"
#include "colony/app/user_folders.hpp"
#include "colony/present/worlds.hpp"
#include "colony/ui/map/overlap.hpp"

namespace colony {
namespace {

using enum InputEvent::Kind;

Rect box_of(const ImGuiWindow& window) {
    const ImRect box = window.Rect();
    return {int(box.Min.x), int(box.Min.y), int(box.Max.x), int(box.Max.y)};
}

/// The whole interface as a phone lays it out, worked by fingers.
class Touch : public testing::Test {
protected:
    void open(std::vector<std::string> options, const char* resolution = "1000x440") {
        options.insert(options.end(), {"--touch", "--scale=1", "--effects=off", "--resolution", resolution});
        std::ostringstream out;
        const Invocation given = read_command_line(options, out).value();
        screen.reset();
        screen.emplace(begin_playthrough(given.world), given.world, given.view);
        (void)screen->picture();
    }

    void frame(const std::vector<InputEvent>& events = {}, double seconds = 0.02) {
        touch.update(events, game(), 1, now += seconds);
        touch.feed_interface();
        screen->frame();
    }

    void tap(glm::vec2 at) { frame({{finger_down, 1, at}, {finger_up, 1, at}}); }
    Game& game() { return screen->game(); }
    UiState& state() { return game().state; }
    const World& world() { return game().world(); }
    glm::vec2 pixel_of(Tile tile) {
        return state().camera.to_screen(centre_of(tile), ground_height(world().board, centre_of(tile)));
    }

    TemporaryUserFolder folder{"XDG_DATA_HOME"};
    std::optional<Offscreen> screen;
    TouchInput touch;
    double now = 0;
};

TEST_F(Touch, TapsSelectOrderAndDeselect) {
    open({"--seed=1", "--peaceful", "--settlers=1", "--paused"}, "1200x800");
    const EntityId id = settlers_of(world()).front();
    const Tile place = world().place_of(id);
    tap(pixel_of(place));
    ASSERT_THAT(state().view.selection, testing::ElementsAre(id));
    EXPECT_FALSE(game().playthrough().has_taken_orders());
    tap(pixel_of(place + Tile{0, 2}));
    EXPECT_TRUE(game().playthrough().has_taken_orders());
    tap(pixel_of(place));
    EXPECT_TRUE(state().view.selection.empty());
}

TEST_F(Touch, AHoldShowsTheTooltipAndLiftingOpensTheMenu) {
    open({"--seed=1", "--peaceful", "--view=top", "--paused"}, "1200x800");
    const Tile tile = world().player().home + Tile{4, 0};
    frame({{finger_down, 1, pixel_of(tile)}});
    EXPECT_EQ(state().hovered, std::nullopt);
    frame({}, 1);
    EXPECT_EQ(state().hovered, tile);
    EXPECT_TRUE(ImGui::FindWindowByName("tooltip")->Active);
    frame({{finger_up, 1, pixel_of(tile)}});
    EXPECT_EQ(state().context_menu, tile);
}

TEST_F(Touch, TheGroundStaysUnderTheFingersThatDragPinchAndTwistIt) {
    open({"--seed=1", "--empty", "--reveal", "--terrain=patches", "--pitch=90", "--paused"}, "1200x800");
    const auto ground_at = [&](glm::vec2 pixel) {
        return state().camera.to_ground(pixel, state().camera.height);
    };
    const glm::vec2 held = ground_at({500, 400});
    frame({{finger_down, 1, {500, 400}}, {finger_move, 1, {550, 400}}});
    EXPECT_LT(glm::distance(ground_at({550, 400}), held), 0.05F);
    const glm::vec2 second = ground_at({650, 400});
    frame({{finger_down, 2, {650, 400}}, {finger_move, 1, {520, 340}}, {finger_move, 2, {680, 460}}});
    EXPECT_LT(glm::distance(ground_at({520, 340}), held), 0.15F);
    EXPECT_LT(glm::distance(ground_at({680, 460}), second), 0.15F);
}

TEST_F(Touch, TheStickSteersWhileAnotherFingerThrows) {
    open({"--mission=ashes", "--menu=none"});
    const Stick stick = state().stick.value();
    frame({{finger_down, 5, stick.centre}});
    EXPECT_EQ(touch.steering(), std::nullopt);
    frame({{finger_move, 5, stick.centre + glm::vec2(200, -180)}});
    EXPECT_EQ(touch.steering(), Direction::north_east);

    const EntityId id = world().control().settler;
    const int stones = world().entities.get<Settler>(id).pebbles;
    game().act(Action::throw_stone);
    EXPECT_EQ(world().entities.get<Settler>(id).pebbles, stones);
    tap(pixel_of(world().place_of(id) + Tile{3, 0}));
    EXPECT_EQ(world().entities.get<Settler>(id).pebbles, stones - 1);
    EXPECT_EQ(touch.steering(), Direction::north_east);
    frame({{finger_lost, 5}});
    EXPECT_EQ(touch.steering(), std::nullopt);
}

TEST_F(Touch, ADragScrollsAListAndChangesNothingInIt) {
    open({"--seed=1", "--menu=settings"});
    const Settings before = state().settings;
    frame({{finger_down, 1, {560, 330}}});
    for (int y = 300; y >= 150; y -= 30) frame({{finger_move, 1, {560, y}}});
    frame({{finger_up, 1, {560, 150}}});
    frame();
    EXPECT_GT(ImGui::FindWindowByName("settings")->DC.ChildWindows[0]->Scroll.y, 150);
    EXPECT_TRUE(state().settings == before);
}

TEST_F(Touch, NoCardLeavesThePhonesScreenOrCoversAnother) {
    std::vector<std::vector<std::string>> scenes{{"--seed=1", "--time=12:00"}, {"--seed=1", "--panel=build"}};
    for (const char* menu : {"title", "pause", "tools", "new-game", "load", "settings", "campaign", "ending"})
        scenes.push_back({"--seed=1", "--size=48x48", "--menu", menu});
    for (const char* mission : {"ashes", "stockade", "lightning", "vigil", "marsh", "beacon"}) {
        for (const char* menu : {"briefing", "none"})
            scenes.push_back({"--mission", mission, "--menu", menu});
    }
    for (const std::vector<std::string>& scene : scenes) {
        SCOPED_TRACE(testing::PrintToString(scene));
        open(scene);
        std::vector<const ImGuiWindow*> cards;
        for (const ImGuiWindow* card : ImGui::GetCurrentContext()->Windows) {
            if (!card->Active || card->Hidden || card->ParentWindow) continue;
            EXPECT_EQ(box_of(*card).clipped(Size{1000, 440}), box_of(*card)) << card->Name;
            EXPECT_EQ(card->ScrollMax.y, 0) << card->Name;
            for (const ImGuiWindow* other : cards) {
                if (state().menu != Menu::none) break;
                EXPECT_EQ(overlap_area(box_of(*card), box_of(*other)), 0)
                    << card->Name << " and " << other->Name;
            }
            cards.push_back(card);
        }
        EXPECT_FALSE(cards.empty());
    }
}

} // namespace
} // namespace colony
