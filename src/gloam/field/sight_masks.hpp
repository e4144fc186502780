#pragma once

#include <span>
#include <string_view>

#include "gloam/field/sight.hpp"

namespace gloam {

/// All-round sight by bit masks, built for one instruction set.
struct SightKernel {
    static constexpr int far_radius = 30;

    std::string_view name;
    View::NearRows (*see_near)(const Opacity& opacity, const Viewer& viewer); ///< Up to View::near_radius.
    View (*see_far)(const Opacity& opacity, const Viewer& viewer);            ///< Up to `far_radius`.
};

/// Those that this processor can run, slowest first.
[[nodiscard]] std::span<const SightKernel> sight_kernels();

/// The one that `see` uses: the fastest, unless another has been chosen.
[[nodiscard]] const SightKernel& sight_kernel();

/// For the whole process, while nothing is looking. Throws Error unless it is one of `sight_kernels`.
void choose_sight_kernel(std::string_view name);

} // namespace gloam
