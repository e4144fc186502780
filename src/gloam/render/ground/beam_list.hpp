#pragma once

#include "gloam/render/frame.hpp"
#include "gloam/render/ground/patches.hpp"

namespace gloam {

/// The lamps or eyes that one pass draws, and the pages that each may touch.
/// `Data` starts with a SweepData named `sweep`, which is filled in for each patch.
template <class Data>
class BeamList {
public:
    BeamList() { touches_.reserve(512); }

    void clear() { touches_.clear(); }

    /// Adds the beam, and `look`, to the digest of each page within `slack` tiles of it.
    void add(const Frame& frame, const Beam& beam, const Data& data, Digest look, float slack,
             PageDigests& digests) {
        look.add(beam.outline, beam.shown_on);
        const PageDigests* sight = beam.masked() ? frame[Unit::sight].digests : nullptr;
        frame.pages.each_touching(Outline::tiles(beam.sweep).grown(1), [&](const Page& page) {
            if (!beam.may_touch(page.tiles, slack)) return;
            digests[page.slot].add(look);
            if (sight) digests[page.slot].add((*sight)[page.slot], page.missing_neighbours);
            touches_.push_back({&page, beam, data});
        });
    }

    /// Draws those that `wanted(beam, page)`, after calling `use_program` if there are any.
    void draw(const Frame& frame, auto&& wanted, auto&& use_program) {
        for (auto& [page, beam, data] : touches_) {
            if (!wanted(beam, *page)) continue;
            Rect box;
            std::tie(box, data.sweep) = frame.outlines.patch(beam, *page);
            patches_.add(frame.pages, box, data);
        }
        if (patches_.empty()) return;
        frame.outlines.bind(frame.stats);
        use_program();
        patches_.draw(frame.stats);
    }

    void each_page(auto&& visit) const {
        for (const Touch& touch : touches_) visit(*touch.page);
    }

private:
    struct Touch {
        const Page* page;
        Beam beam;
        Data data;
    };

    std::vector<Touch> touches_;
    Patches<Data> patches_;
};

/// The radius within which an eye sees whichever way it faces.
[[nodiscard]] inline float all_round_radius(const Sweep& sweep) {
    return sweep.all_round ? 1.5F : 0;
}

} // namespace gloam
