#pragma once

#include "source.hpp"

namespace gloam::art {

/// Collects sprite sets, and packs them into one sheet with an index.
class Atlas {
public:
    explicit Atlas(const Palette& palette) : palette_(palette) {}

    /// Adds a set of equal frames, each a whole number of cells, and "<name>.glow" if any texel is emissive.
    /// `grain` roughens its normals, from 0 to 100.
    void add(const std::string& name, const std::vector<Canvas>& frames, int grain = 0);

    /// Fails if there is no such set.
    const std::vector<Canvas>& frames_of(const std::string& name) const;

    /// Writes sprites.png, normals.png and sprites.toml.
    void write(const std::filesystem::path& folder) const;
    /// Writes any picture in the palette, at `scale` pixels a texel.
    void write_png(const Canvas& picture, const std::filesystem::path& path, int scale = 1) const;

private:
    struct Placed {
        const Canvas* frame;
        int grain;
    };

    void insert(const std::string& name, const std::vector<Canvas>& frames);
    void write_normals(const std::map<int, Placed>& placed, int rows,
                       const std::filesystem::path& path) const;
    Colour colour(char key) const;

    Palette palette_;
    std::map<std::string, std::vector<Canvas>> sets_;
    std::map<std::string, int> grains_;
};

} // namespace gloam::art
