#pragma once

#include <span>
#include <vector>

#include "gloam/core/tile.hpp"

namespace gloam {

namespace detail {
/// On a large map, a step north or south would otherwise be a step to another page of memory.
void ask_for_huge_pages(void* start, std::size_t bytes);
} // namespace detail

/// A value for every tile, in one row-major array. Indexing outside the grid is undefined.
template <class T>
class Grid {
public:
    Grid() = default;
    explicit Grid(Size size, const T& value = {}) : size_(size) {
        values_.reserve(size.area());
        detail::ask_for_huge_pages(values_.data(), size.area() * sizeof(T));
        values_.assign(size.area(), value);
    }

    friend bool operator==(const Grid&, const Grid&) = default;

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] Rect tiles() const { return Rect::of(size_); }
    [[nodiscard]] bool contains(Tile at) const { return size_.contains(at); }

    [[nodiscard]] T& operator[](Tile at) { return values_[size_.index_of(at)]; }
    [[nodiscard]] const T& operator[](Tile at) const { return values_[size_.index_of(at)]; }

    [[nodiscard]] std::span<T> values() { return values_; }
    [[nodiscard]] std::span<const T> values() const { return values_; }

    static void fields(auto& self, auto&& visit) { visit("values", self.values_); }

private:
    Size size_;
    std::vector<T> values_;
};

} // namespace gloam
