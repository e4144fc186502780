#include "gloam/render/ground/ground_pass.hpp"

#include <cmath>

#include "gloam/core/error.hpp"

namespace gloam {
namespace {

std::vector<Unit> joined(std::vector<Unit> first, const std::vector<Unit>& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

} // namespace

GroundPass::GroundPass(const Declaration& declaration)
    : Pass(declaration.name, joined(declaration.reads, declaration.consults)),
      depends_on_(declaration.reads),
      writes_(declaration.writes) {
    for (std::size_t i = 0; i < writes_.size(); ++i) textures_.emplace_back(GlObject::Kind::texture);
}

void GroundPass::target(const Frame& frame) {
    const Size size{frame.pages.buffer_tiles().width * detail(frame),
                    frame.pages.buffer_tiles().height * detail(frame)};
    const std::size_t count = outputs_needed(frame);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer_);
    glViewport(0, 0, size.width, size.height);
    const Digest layout = Digest::of(size.width, size.height, detail(frame), frame.pages.side(), count);
    if (layout_ == layout) return;

    if (std::max(size.width, size.height) > gl_integer(GL_MAX_TEXTURE_SIZE))
        throw Error("more ground is in view than this graphics driver can hold in a texture");
    layout_ = layout;
    held_.assign(frame.pages.slots(), {});
    constexpr std::array<GLenum, 2> attachments{GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1};
    for (std::size_t i = 0; i < writes_.size(); ++i) {
        const auto& [unit, format, filter, wraps] = writes_[i];
        allocate_texture(unit, textures_[i], format, i < count ? size : Size{1, 1}, filter);
        if (!wraps) clamp_to_edges();
        textures_[i].label(unit_names[std::size_t(unit)]);
        glFramebufferTexture2D(GL_DRAW_FRAMEBUFFER, attachments.at(i), GL_TEXTURE_2D,
                               i < count ? GLuint(textures_[i]) : 0, 0);
    }
    glDrawBuffers(GLsizei(count), attachments.data());
    framebuffer_.label(name(frame));
}

void GroundPass::draw(Frame& frame) {
    target(frame);
    const LightPlan& plan = frame.plan;
    const Digest common =
        Digest::of(frame.scene.bounds, frame.scene.level(), frame.scene.slope_divisions, plan.graded,
                   plan.decorated, plan.flat_walls, plan.detail, plan.centre_error);
    wanted_.resize(frame.pages.slots());
    for (const Page& page : frame.pages.in_use()) {
        Digest& digest = wanted_[page.slot] = Digest::of(common, page.tiles);
        for (const Unit unit : depends_on_) {
            if (frame[unit].digests) digest.add(unit, (*frame[unit].digests)[page.slot]);
        }
    }
    digest(frame, wanted_);
    if (std::ranges::any_of(frame.pages.in_use(), [&](const Page& page) { return is_stale(page); })) {
        for (const Output& output : writes_) bind_texture(output.unit, 0);
        paint(frame);
        each_stale(frame, [&](const Page& page) { held_[page.slot] = wanted_[page.slot]; });
    }
    for (std::size_t i = 0; i < outputs_needed(frame); ++i) frame[writes_[i].unit] = {textures_[i], &wanted_};
}

Program GroundPass::use(const Frame& frame, std::string_view program, Switches switches) const {
    // A coarser buffer is read through a filter, which reaches half a texel farther.
    const auto texels = float(detail(frame));
    const float error = frame.plan.centre_error * texels + (detail(frame) < frame.plan.detail ? 0.5F : 0);
    return frame.programs.use(program, switches)
        .set("detail", texels)
        .set("centre_texels", std::ceil(error - 0.01F));
}

void GroundPass::fill_stale(const Frame& frame) {
    each_stale(frame, [&](const Page& page) { whole_pages_.add(frame.pages, page.tiles); });
    glDisable(GL_BLEND);
    whole_pages_.draw(frame.stats);
    glEnable(GL_BLEND);
}

} // namespace gloam
