#include <gtest/gtest.h>

#include "colony/app/display/window.hpp"
#include "colony/ui/map/overlap.hpp"
#include "colony/ui/widgets/panel_layout.hpp"

namespace colony {
namespace {

TEST(Monitors, FullScreenTakesTheOneThatHoldsMostOfTheWindow) {
    const Rect screens[] = {{0, 0, 1920, 1080}, {1920, 0, 4480, 1440}, {-1280, 0, 0, 1024}};
    EXPECT_EQ(screen_under({1500, 100, 3100, 1000}, screens), 1U);
    EXPECT_EQ(screen_under({-900, 100, 100, 700}, screens), 2U);
    EXPECT_EQ(screen_under({9000, 9000, 9100, 9100}, screens), 0U);
}

TEST(PanelLayout, NoTwoPanelsMeetOrLeaveTheScreenWhicheverAreOpen) {
    constexpr std::size_t windows = std::size_t(Panel::build);
    for (const auto& [screen, scale] :
         {std::pair{Size{800, 500}, 1.F}, {{1024, 600}, 1.F}, {{1600, 900}, 1.F}, {{3840, 2160}, 2.5F}}) {
        for (unsigned open = 0; open < 1 << windows; ++open) {
            UiState state;
            for (std::size_t panel = 0; panel < windows; ++panel)
                state.panels[panel] = (open >> panel & 1) != 0;
            arrange_panels(state, screen, scale);
            for (std::size_t panel = 0; panel < windows; ++panel) {
                const Rect box = state.panel_places[panel].box;
                ASSERT_EQ(!box.empty(), state.panels[panel]) << open;
                ASSERT_EQ(box.clipped(screen), box) << open;
                for (std::size_t other = 0; other < panel; ++other)
                    ASSERT_EQ(overlap_area(box, state.panel_places[other].box), 0U) << open;
            }
        }
    }
}

TEST(PanelLayout, APanelStaysWhereThePlayerPutItUntilItIsClosed) {
    UiState state;
    state.shows(Panel::power) = true;
    const PanelPlace chosen{{5, 5, 200, 200}, true};
    PanelPlace& place = state.panel_places[std::size_t(Panel::power)] = chosen;
    arrange_panels(state, {1600, 900}, 1);
    EXPECT_EQ(place.box, chosen.box);
    state.shows(Panel::power) = false;
    arrange_panels(state, {1600, 900}, 1);
    EXPECT_FALSE(place.moved);
}

} // namespace
} // namespace colony
