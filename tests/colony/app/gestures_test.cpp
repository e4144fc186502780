#include "colony/app/input/gestures.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "gloam/core/random.hpp"

namespace colony {
namespace {

using enum InputEvent::Kind;
using Kind = Gesture::Kind;
using testing::ElementsAre;
using testing::IsEmpty;

class Fingers : public testing::Test {
protected:
    std::vector<Kind> frame(const std::vector<InputEvent>& events, double seconds = 0.02) {
        last = gestures.follow(events, now += seconds, 10);
        std::vector<Kind> kinds;
        for (const Gesture& gesture : last) kinds.push_back(gesture.kind);
        return kinds;
    }

    Gestures gestures;
    std::vector<Gesture> last;
    double now = 0;
};

TEST_F(Fingers, ATapMayWobbleAndMayFallWithinOneSlowFrame) {
    EXPECT_THAT(frame({{finger_down, 7, {50, 50}}, {finger_move, 7, {55, 54}}}), IsEmpty());
    EXPECT_THAT(frame({{finger_up, 7, {55, 54}}}, 2), ElementsAre(Kind::tap));
    EXPECT_EQ(last[0].from, glm::vec2(50, 50));
    EXPECT_THAT(frame({{finger_down, 8, {9, 9}}, {finger_up, 8, {9, 9}}}, 2), ElementsAre(Kind::tap));
}

TEST_F(Fingers, ARestingFingerHoldsAndThenSlidesWithoutDragging) {
    frame({{finger_down, 1, {50, 50}}});
    EXPECT_THAT(frame({}, 0.3), IsEmpty());
    EXPECT_THAT(frame({}, 0.3), ElementsAre(Kind::hold));
    EXPECT_FALSE(last[0].has_moved);
    EXPECT_THAT(frame({{finger_move, 1, {90, 50}}}), ElementsAre(Kind::hold));
    EXPECT_THAT(frame({{finger_up, 1, {90, 50}}}), ElementsAre(Kind::hold_ended));
    EXPECT_TRUE(last[0].has_moved);
}

TEST_F(Fingers, NeitherALostFingerNorOneOfTwoIsATap) {
    EXPECT_THAT(frame({{finger_down, 1, {50, 50}}, {finger_lost, 1}}), IsEmpty());
    frame({{finger_down, 1, {50, 50}}, {finger_down, 2, {90, 50}}, {finger_down, 3, {9, 9}}});
    EXPECT_THAT(frame({{finger_up, 3, {9, 9}}, {finger_up, 1, {50, 50}}}, 1), IsEmpty());
    EXPECT_THAT(frame({{finger_up, 2, {90, 50}}}, 1), IsEmpty());
    EXPECT_TRUE(gestures.is_idle());
}

TEST_F(Fingers, ADragAddsUpToTheWholePathHoweverItIsCutIntoFrames) {
    for (std::uint64_t seed = 1; seed <= 50; ++seed) {
        Random random(seed);
        glm::vec2 at(100, 100);
        glm::vec2 dragged{};
        std::vector<InputEvent> events{{finger_down, 1, at}};
        for (int step = 0; step <= 20; ++step) {
            at += glm::vec2(2 + random.below(9), 3);
            events.push_back({step == 20 ? finger_up : finger_move, 1, at});
            if (step < 20 && random.below(2) == 0) continue;
            frame(std::exchange(events, {}));
            for (const Gesture& gesture : last) {
                ASSERT_EQ(gesture.kind, Kind::drag);
                dragged += gesture.at - gesture.from;
            }
        }
        EXPECT_EQ(dragged, at - glm::vec2(100, 100)) << "seed " << seed;
    }
}

TEST_F(Fingers, APinchGivesItsWholeSpreadAndOnlyATwistThatIsMeant) {
    for (const float turn : {6.F, 70.F, -70.F}) {
        const glm::vec2 middle(300, 200);
        frame({{finger_down, 1, middle - glm::vec2(50, 0)}, {finger_down, 2, middle + glm::vec2(50, 0)}});
        float spread = 1;
        float degrees = 0;
        for (int step = 1; step <= 10; ++step) {
            const float angle = glm::radians(turn * float(step) / 10);
            const glm::vec2 arm = glm::vec2(std::cos(angle), std::sin(angle)) * float(50 + 5 * step);
            ASSERT_THAT(frame({{finger_move, 1, middle - arm}, {finger_move, 2, middle + arm}}),
                        ElementsAre(Kind::pinch));
            EXPECT_LT(glm::distance(last[0].at, middle), 0.01F);
            spread *= last[0].spread;
            degrees += last[0].degrees;
        }
        EXPECT_NEAR(spread, 2, 0.001);
        EXPECT_NEAR(degrees, turn == 6 ? 0 : turn, 0.01);
        frame({{finger_lost, 1}, {finger_lost, 2}});
    }
}

} // namespace
} // namespace colony
