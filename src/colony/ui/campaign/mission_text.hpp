#pragma once

#include "colony/ui/widgets/widgets.hpp"

namespace colony {

/// A stretch of an author's text, or the name of a key.
struct Run {
    std::string_view words;
    bool is_key = false;
};

/// Calls `visit` with each run, putting the player's own keys for "{sneak}" and the like, and four for
/// "{move}". On a screen that is touched, it names the buttons. Any other braces stay as they are.
void each_run(std::string_view text, const KeyLabels& keys, const std::function<void(Run)>& visit);

/// Wraps such text at `width`, with its keys in amber. With `has_speaker`, a name before a colon stands out
/// too.
void mission_text(const Screen& screen, std::string_view text, float width, Rgb colour = hue::text,
                  bool has_speaker = false);

/// In the heading font, if that has its letters.
void mission_heading(const Screen& screen, std::string_view text, Rgb colour = hue::amber);

[[nodiscard]] Line minutes_and_seconds(int seconds);

[[nodiscard]] std::string_view title_of(Medal medal);
[[nodiscard]] std::string_view rule_of(Medal medal);
/// A disc with the medal's sign, in a line of text. It is hollow unless `held`.
void draw_medal(const Screen& screen, Medal medal, bool held, float size = 18);

} // namespace colony
