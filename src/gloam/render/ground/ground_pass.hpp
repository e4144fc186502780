#pragma once

#include "gloam/render/ground/patches.hpp"
#include "gloam/render/pass.hpp"

namespace gloam {

/// A pass that draws into buffers laid out as the ground is, whatever the camera. Each page has a digest of
/// all that it is drawn from, and is drawn again only when that changes.
class GroundPass : public Pass {
public:
    struct Output {
        Unit unit;
        TextureFormat format;
        GLint filter = GL_NEAREST;
        bool wraps = true; ///< Otherwise no reader may look past the edge of the buffer.
    };
    struct Declaration {
        std::string_view name;
        /// A change to a page of one of these puts the same page here out of date.
        std::vector<Unit> reads;
        /// These are bound too, but the pass says for itself which pages depend on them.
        std::vector<Unit> consults;
        std::vector<Output> writes;
    };

    explicit GroundPass(const Declaration& declaration);

    void draw(Frame& frame) final;

protected:
    [[nodiscard]] virtual int detail(const Frame& frame) const { return frame.plan.detail; }
    /// How many of its outputs, from the first, this frame needs.
    [[nodiscard]] virtual std::size_t outputs_needed(const Frame&) const { return writes_.size(); }
    [[nodiscard]] virtual bool needs_page(const Page&) const { return true; }
    /// Adds to each page's digest what the pass takes from the scene.
    virtual void digest(const Frame& frame, PageDigests& digests) = 0;
    /// Draws the stale pages, of which there is at least one.
    virtual void paint(const Frame& frame) = 0;

    [[nodiscard]] bool is_stale(const Page& page) const {
        return needs_page(page) && wanted_[page.slot] != held_[page.slot];
    }
    void each_stale(const Frame& frame, auto&& visit) const {
        for (const Page& page : frame.pages.in_use()) {
            if (is_stale(page)) visit(page);
        }
    }

    Program use(const Frame& frame, std::string_view program, Switches switches) const;
    /// Covers the stale pages with the program in use, replacing what they held. Blending is on afterwards.
    void fill_stale(const Frame& frame);

private:
    void target(const Frame& frame);

    std::vector<Unit> depends_on_;
    std::vector<Output> writes_;
    std::vector<GlObject> textures_;
    GlObject framebuffer_{GlObject::Kind::framebuffer};
    Digest layout_;
    PageDigests wanted_;
    PageDigests held_;
    Patches<> whole_pages_;
};

} // namespace gloam
