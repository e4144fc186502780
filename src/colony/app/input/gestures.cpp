#include "colony/app/input/gestures.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>
#include <utility>

namespace colony {

const std::vector<Gesture>& Gestures::follow(std::span<const InputEvent> events, double now_seconds,
                                             float slack) {
    using enum InputEvent::Kind;
    gestures_.clear();
    for (const InputEvent& event : events) {
        const auto finger = std::ranges::find(fingers_, event.code, &Finger::number);
        if (finger == fingers_.end()) {
            if (event.kind == finger_down) press(event, now_seconds);
            continue;
        }
        // A lost finger has no place.
        if (event.kind != finger_lost) finger->at = event.pixel;
        has_moved_ |= glm::distance(finger->start, finger->at) > slack;
        if (has_moved_ && phase_ == Phase::undecided) phase_ = Phase::dragging;
        if (event.kind != finger_up && event.kind != finger_lost) continue;
        lift(*finger, event.kind == finger_lost);
        fingers_.erase(finger);
    }
    if (!fingers_.empty() && phase_ == Phase::undecided && now_seconds - pressed_seconds_ >= hold_seconds)
        phase_ = Phase::holding;
    report_movement();
    if (!fingers_.empty() && phase_ == Phase::holding)
        gestures_.push_back({.kind = Gesture::Kind::hold,
                             .from = fingers_[0].start,
                             .at = fingers_[0].at,
                             .has_moved = has_moved_});
    return gestures_;
}

void Gestures::press(const InputEvent& event, double now_seconds) {
    if (fingers_.size() == 2) return;
    report_movement();
    fingers_.push_back({event.code, event.pixel, event.pixel, event.pixel});
    // Once there have been two, neither can end as a tap.
    phase_ = fingers_.size() == 1 ? Phase::undecided : Phase::dragging;
    fingers_[0].reported = fingers_[0].at;
    has_moved_ = is_twisting_ = false;
    twist_degrees_ = 0;
    pressed_seconds_ = now_seconds;
}

void Gestures::lift(const Finger& finger, bool is_lost) {
    report_movement();
    if (is_lost || phase_ == Phase::dragging) return;
    gestures_.push_back({.kind = phase_ == Phase::holding ? Gesture::Kind::hold_ended : Gesture::Kind::tap,
                         .from = finger.start,
                         .at = finger.at,
                         .has_moved = has_moved_});
}

void Gestures::report_movement() {
    const auto has_news = [](const Finger& finger) { return finger.at != finger.reported; };
    if (phase_ != Phase::dragging || std::ranges::none_of(fingers_, has_news)) return;
    if (fingers_.size() == 2) {
        report_pinch();
    } else {
        gestures_.push_back({Gesture::Kind::drag, fingers_[0].reported, fingers_[0].at});
    }
    for (Finger& finger : fingers_) finger.reported = finger.at;
}

void Gestures::report_pinch() {
    // No pinch is quite straight, and it should not turn the view.
    constexpr float least_twist_degrees = 10;
    const glm::vec2 before = fingers_[1].reported - fingers_[0].reported;
    const glm::vec2 after = fingers_[1].at - fingers_[0].at;
    const float degrees =
        glm::degrees(std::atan2(before.x * after.y - before.y * after.x, glm::dot(before, after)));
    twist_degrees_ += degrees;
    is_twisting_ |= std::abs(twist_degrees_) > least_twist_degrees;
    gestures_.push_back({.kind = Gesture::Kind::pinch,
                         .from = (fingers_[0].reported + fingers_[1].reported) / 2.F,
                         .at = (fingers_[0].at + fingers_[1].at) / 2.F,
                         .spread = std::max(glm::length(after), 1.F) / std::max(glm::length(before), 1.F),
                         .degrees = is_twisting_ ? std::exchange(twist_degrees_, 0) : 0});
}

} // namespace colony
