#pragma once

#include "gloam/import/tilesheet.hpp"

namespace gloam {

/// A font sheet cut into its cells, with any margin and spacing taken out.
/// Throws Error, with the cause, if it does not divide into cells.
[[nodiscard]] Atlas cut_into_cells(Image sheet, const SheetOptions& options);

/// Throws the Error that `cut_into_cells` would for any sheet as large as this, which need not be decoded.
void refuse_oversized_sheet(Size sheet, const SheetOptions& options);

} // namespace gloam
