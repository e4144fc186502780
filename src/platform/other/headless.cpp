#include "gloam/render/headless.hpp"

#include "gloam/core/error.hpp"

namespace gloam {

HeadlessContext::HeadlessContext() {
    (void)display_;
    (void)context_;
    throw Error("drawing with no window is possible only on Linux and Windows");
}

HeadlessContext::~HeadlessContext() = default;

void HeadlessContext::make_current() const {}

} // namespace gloam
