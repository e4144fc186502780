#pragma once

#include "source.hpp"

namespace gloam::art {

/// Collects sprite sets, and packs them into one sheet with an index.
class Atlas {
public:
    explicit Atlas(const Palette& palette) : palette_(palette) {}

    /// Adds a set of equal frames, each a whole number of cells, and "<name>.glow" if any texel is emissive.
    void add(const std::string& name, const std::vector<Canvas>& frames);

    /// Writes sprites.png and sprites.toml.
    void write(const std::filesystem::path& folder) const;
    /// Writes any picture in the palette, at `scale` pixels a texel.
    void write_png(const Canvas& picture, const std::filesystem::path& path, int scale = 1) const;

private:
    void insert(const std::string& name, const std::vector<Canvas>& frames);
    Colour colour(char key) const;

    Palette palette_;
    std::map<std::string, std::vector<Canvas>> sets_;
};

} // namespace gloam::art
