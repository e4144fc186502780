#include "gloam/scene/atlas.hpp"

#include <fmt/core.h>

#include "gloam/core/error.hpp"

namespace gloam {
namespace {

/// The mark is on the pointer and not in the atlas, so a copy, which can be edited, does not carry it.
struct FrozenDeleter : std::default_delete<const Atlas> {};

} // namespace

std::shared_ptr<const Atlas> Atlas::frozen(Atlas atlas) {
    return {new const Atlas(std::move(atlas)), FrozenDeleter{}};
}

bool Atlas::is_frozen(const std::shared_ptr<const Atlas>& atlas) {
    return std::get_deleter<FrozenDeleter>(atlas) != nullptr;
}

void Atlas::check(std::string_view name) const {
    if (cell.empty())
        throw Error(fmt::format("{} has no cell size: set Atlas::cell, such as to {{16, 16}}", name));
    const Size size = image.size();
    if (size.width < cell.width || size.height < cell.height) {
        throw Error(fmt::format("{} has an image of {}x{}, which is smaller than its cell of {}x{}", name,
                                size.width, size.height, cell.width, cell.height));
    }
}

const SpriteSet& SpriteSheet::at(std::string_view name) const {
    const SpriteSet* set = find(name);
    if (!set || set->frames.empty())
        throw Error(fmt::format("the sprite sheet has no picture named \"{}\"", name));
    return *set;
}

} // namespace gloam
