#pragma once

#include <map>

#include "colony/ui/screen.hpp"

namespace colony {

class BusPanel {
public:
    void draw(const Screen& screen);

private:
    /// Messages posted per second of normal speed, over the last second or more.
    struct Rate {
        Tick since;
        std::uint64_t posted_by_then = 0;
        double per_second = 0;

        double update(Tick now, std::uint64_t posted);
    };

    void draw_counts(const Screen& screen);
    void draw_messages(const Screen& screen);

    std::map<std::string_view, Rate> rates_;
    ImGuiTextFilter filter_;
};

} // namespace colony
