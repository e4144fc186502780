#pragma once

#include <numeric>

#include "gloam/render/gpu/attributes.hpp"
#include "gloam/render/gpu/instance_buffers.hpp"
#include "gloam/render/ground/pages.hpp"

namespace gloam {

/// The data of a patch that needs none.
struct NoData {
    static constexpr std::array<int, 0> attributes{};
};

/// Boxes of whole tiles to draw into the ground's buffers. Each lies within one page, so that none crosses
/// the place where a buffer wraps round, or touches a page that is up to date. `Data` is all floats, and its
/// `attributes` say how many of them make each input of the vertex shader.
template <class Data = NoData>
class Patches {
public:
    Patches() { patches_.reserve(512); }

    void add(const Pages& pages, const Rect& tiles, const Data& data = {}) {
        if (tiles.empty()) return;
        const Tile first{tiles.left, tiles.top};
        patches_.push_back({first, tiles.size(), pages.in_buffer(first), data});
    }

    [[nodiscard]] bool empty() const { return patches_.empty(); }

    /// Draws them with the program in use, and forgets them.
    void draw(FrameStats& stats) {
        if (empty()) return;
        buffer_.sync(std::as_bytes(std::span(patches_)), stats);
        draw_instances(layout(), sizeof(Patch), patches_.size(), stats);
        patches_.clear();
    }

private:
    struct Patch {
        Tile first;
        Size size;
        Tile in_buffer;
        [[no_unique_address]] Data data;
    };
    static constexpr std::size_t place_bytes = 6 * sizeof(int);
    static_assert(sizeof(Patch) == place_bytes + sizeof(float) * std::accumulate(Data::attributes.begin(),
                                                                                 Data::attributes.end(), 0U));

    static constexpr auto layout() {
        std::array<Attribute, 2 + Data::attributes.size()> all{
            {{4, GL_INT, true, 0}, {2, GL_INT, true, 4 * sizeof(int)}}};
        std::size_t offset = place_bytes;
        std::size_t next = 2;
        for (const int floats : Data::attributes) {
            all[next++] = {floats, GL_FLOAT, false, offset};
            offset += std::size_t(floats) * sizeof(float);
        }
        return all;
    }

    std::vector<Patch> patches_;
    StreamedInstances buffer_;
};

} // namespace gloam
