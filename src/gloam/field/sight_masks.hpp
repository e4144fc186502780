#pragma once

#include <span>

#include "gloam/field/sight.hpp"

namespace gloam {

/// All-round sight by bit masks, for a radius up to View::near_radius.
using SightKernel = View::NearRows (*)(const Opacity& opacity, const Viewer& viewer);

/// One build of the kernel for each instruction set that this processor has, slowest first.
[[nodiscard]] std::span<const SightKernel> sight_kernels();

[[nodiscard]] inline SightKernel fastest_sight_kernel() {
    static const SightKernel kernel = sight_kernels().back();
    return kernel;
}

} // namespace gloam
