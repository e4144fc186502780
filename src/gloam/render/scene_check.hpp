#pragma once

#include <functional>
#include <iostream>
#include <set>

#include "gloam/scene/scene.hpp"

namespace gloam {

/// Finds the mistakes in a scene that would otherwise crash, or draw nothing.
class SceneCheck {
public:
    /// Throws Error for one that cannot be drawn, and reports one that can.
    void run(const Scene& scene);

    std::function<void(const std::string&)> report = [](const std::string& message) {
        std::cerr << "gloam: " << message << '\n';
    };

private:
    void check(const std::shared_ptr<const Atlas>& atlas, std::string_view layer);
    /// `message` must be a literal.
    void warn(std::string_view message);

    std::set<std::string_view> reported_;
    bool has_had_viewport_ = false;
};

} // namespace gloam
