#pragma once

#include <cstdlib>
#include <cstring>
#include <new>
#include <span>
#include <vector>

#include "gloam/core/tile.hpp"

namespace gloam {

namespace detail {
/// On a large map, a step north or south would otherwise be a step to another page of memory.
void ask_for_huge_pages(void* start, std::size_t bytes);

/// Gives memory that is all zeros and leaves it untouched, so a page costs nothing until it is written.
template <class T>
struct ZeroedAllocator {
    using value_type = T;

    ZeroedAllocator() = default;
    template <class U>
    ZeroedAllocator(const ZeroedAllocator<U>&) {}
    friend bool operator==(ZeroedAllocator, ZeroedAllocator) = default;

    [[nodiscard]] T* allocate(std::size_t count) {
        void* const memory = std::calloc(count, sizeof(T));
        if (!memory) throw std::bad_alloc();
        ask_for_huge_pages(memory, count * sizeof(T));
        return static_cast<T*>(memory);
    }
    void deallocate(T* memory, std::size_t) { std::free(memory); }
    void construct(T*) {}
};
} // namespace detail

/// A value for every tile, in one row-major array. Indexing outside the grid is undefined.
template <class T>
class Grid {
public:
    Grid() = default;
    explicit Grid(Size size, const T& value = {}) : size_(size) {
        if constexpr (is_plain) {
            constexpr std::array<unsigned char, sizeof(T)> zeros{};
            if (std::memcmp(&value, zeros.data(), sizeof(T)) == 0) {
                values_.resize(size.area());
                return;
            }
        }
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
    static constexpr bool is_plain =
        std::has_unique_object_representations_v<T> && alignof(T) <= alignof(std::max_align_t);

    Size size_;
    std::vector<T, std::conditional_t<is_plain, detail::ZeroedAllocator<T>, std::allocator<T>>> values_;
};

} // namespace gloam
