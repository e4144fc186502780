#pragma once

#include <functional>
#include <glm/mat2x2.hpp>
#include <glm/vec4.hpp>
#include <map>
#include <string>

#include "gloam/render/gpu/gl_object.hpp"

namespace gloam {

/// Each is a macro of the same name, in capitals. Software drivers run both sides of a branch, so each
/// combination in use is compiled on its own.
struct Switches {
    bool slanted = false;     ///< The map's rows lie at a slant on screen.
    bool sloped = false;      ///< The ground has heights.
    bool perspective = false; ///< Texels lie at any size and angle, so their edges are smoothed.
    bool overdraw = false;    ///< Every fragment adds the same colour.
    bool lamplit = false;     ///< The scene has Lights.
    bool graded = false;      ///< Light is exposed for the eye.
    bool smooth = false;      ///< Light varies within a tile.
    bool decorated = false;   ///< Normals and flicker are wanted.
    bool lit = false;         ///< The layer takes light.
    bool plain = false;       ///< Cells have no atlas.
    bool solid = false;       ///< Cells replace what is under them; quads are depth sorted.
    bool standing = false;    ///< Every quad is upright, so none needs light pixel by pixel.
    bool masked = false;      ///< It shows on only visible, or only remembered, ground.
    bool shafts = false;      ///< Lamps have haze.
    bool baked = false;       ///< The ground's art is in the ground's buffers.
    bool flat_walls = false;  ///< Opaque tiles are pictures on the ground.
    bool bounce = false;
    bool soft_cones = false; ///< These two say that there is such a buffer to read.
    bool threats = false;
    bool boxes = false;      ///< The instances are the faces of boxes.
    bool soft_edged = false; ///< The outlines of solid sprites blend with what is behind.
    bool misty = false;      ///< The ground fades into mist.
    bool water = false;
    bool layered = false;     ///< Cells may be flipped, or have no paper.
    bool transformed = false; ///< Quads may be turned or scaled.
    bool roofs = false;
    bool strips = false; ///< Beams have a least width.

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads a defaulted <=>.
    friend auto operator<=>(const Switches&, const Switches&) = default;
};

/// The program in use.
class Program {
public:
    explicit Program(GLuint name) : name_(name) {}

    const Program& set(const char* uniform, int value) const;
    const Program& set(const char* uniform, float value) const;
    const Program& set(const char* uniform, glm::ivec2 value) const;
    const Program& set(const char* uniform, glm::ivec4 value) const;
    const Program& set(const char* uniform, glm::vec2 value) const;
    const Program& set(const char* uniform, glm::vec3 value) const;
    const Program& set(const char* uniform, glm::vec4 value) const;
    const Program& set(const char* uniform, const glm::mat2& value) const;

private:
    GLuint name_;
};

/// Compiles each shader program when it is first used.
class Programs {
public:
    /// Gives the text of a file in shaders/.
    using Source = std::function<std::string(const std::string& file)>;
    using Files = std::map<std::string, std::string, std::less<>>;

    /// Starts with the shaders that are built in.
    Programs();

    /// Makes the program current. `name` is that of its fragment shader, and must be a literal.
    Program use(std::string_view name, Switches switches);

    /// Throws Error, with the compiler's message, and keeps the old programs if any fails.
    void reload(const Source& source);

private:
    using Key = std::pair<std::string_view, Switches>;

    Files files_;
    std::map<Key, GlObject> programs_;
};

} // namespace gloam
