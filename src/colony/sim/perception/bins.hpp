#pragma once

#include <numeric>
#include <span>
#include <vector>

#include "colony/sim/state/side_id.hpp"

namespace colony {

/// Things with an `at` and a `side`, sorted into squares of the map so that those near a tile are soon found.
template <class T>
class Bins {
public:
    void fill(Size map, std::size_t side_count, std::span<const std::vector<T>> lists) {
        std::size_t count = 0;
        for (const std::vector<T>& list : lists) count += list.size();
        // Few things get large squares, so the cost follows them and not the map.
        for (shift_ = 4; (map.area() >> 2 * shift_) > count;) ++shift_;
        squares_ = {((map.width - 1) >> shift_) + 1, ((map.height - 1) >> shift_) + 1};
        starts_.assign(side_count * squares_.area() + 2, 0);
        for (const std::vector<T>& list : lists) {
            for (const T& thing : list) ++starts_[bin_of(thing.side, thing.at) + 2];
        }
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
        things_.resize(count);
        for (const std::vector<T>& list : lists) {
            for (const T& thing : list) things_[starts_[bin_of(thing.side, thing.at) + 1]++] = thing;
        }
    }

    [[nodiscard]] std::span<T> all() { return things_; }
    [[nodiscard]] bool has_any(SideId side) const {
        return starts_[bin_of(side, {})] != starts_[bin_of(side, {}) + squares_.area()];
    }

    /// Calls `visit(thing)` for each of a side's in an area, which must be on the map and not empty, and for
    /// some near it.
    void each_about(SideId side, const Rect& area, auto&& visit) {
        const std::size_t across = ((area.right - 1) >> shift_) - (area.left >> shift_) + 1;
        for (int row = area.top >> shift_; row <= (area.bottom - 1) >> shift_; ++row) {
            const std::size_t first = bin_of(side, {area.left, row << shift_});
            for (T& thing : all().subspan(starts_[first], starts_[first + across] - starts_[first]))
                visit(thing);
        }
    }

private:
    [[nodiscard]] std::size_t bin_of(SideId side, Tile at) const {
        return index_of(side) * squares_.area() + squares_.index_of({at.x >> shift_, at.y >> shift_});
    }

    int shift_ = 0;
    Size squares_;
    std::vector<std::uint32_t> starts_;
    std::vector<T> things_;
};

} // namespace colony
