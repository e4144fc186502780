#pragma once

#include <functional>
#include <map>
#include <string>

#include "gloam/render/gl_object.hpp"

namespace gloam {

/// The switches that shaders/common.glsl lists. Software drivers run both sides of a branch, so each
/// combination in use is compiled on its own.
struct Switches {
    bool isometric = false;
    bool sloped = false;
    bool lit = false;
    bool smooth = false;
    bool graded = false;
    bool plain = false;
    bool solid = false;
    bool standing = false;
    bool overdraw = false;

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads a defaulted <=>.
    friend auto operator<=>(const Switches&, const Switches&) = default;
};

/// Compiles each shader program when it is first used.
class Programs {
public:
    /// Gives the text of a file in shaders/.
    using Source = std::function<std::string(const std::string& file)>;

    /// Starts with the shaders that are built in.
    Programs();

    /// Makes the program current. `name` must be a literal.
    GLuint use(std::string_view name, Switches switches);

    /// Throws Error, with the compiler's message, and keeps the old programs if any fails.
    void reload(const Source& source);

private:
    using Key = std::pair<std::string_view, Switches>;

    std::map<std::string, std::string> files_;
    std::map<Key, GlObject> programs_;
};

} // namespace gloam
