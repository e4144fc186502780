#pragma once

#include "gloam/import/tiled/library.hpp"

namespace gloam::tiled {

/// Reads the object layers of one map, whose lattice and tilesets must be known.
class ObjectReader {
public:
    ObjectReader(const Map& map, const std::filesystem::path& file, Library& library, const Lines& lines)
        : map_(map), file_(file), library_(library), lines_(lines) {}

    /// In the order to draw them. `shift` is added to every pixel.
    [[nodiscard]] std::vector<Object> read(const Element& layer, glm::vec2 shift);

private:
    [[nodiscard]] Object read_object(Element element, glm::vec2 shift);

    const Map& map_;
    const std::filesystem::path& file_;
    Library& library_;
    const Lines& lines_;
    Budget objects_{250'000, "objects"};
    Budget points_{4'000'000, "points in objects"};
};

} // namespace gloam::tiled
