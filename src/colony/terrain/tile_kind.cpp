#include "colony/terrain/tile_kind.hpp"

#include "gloam/core/error.hpp"

namespace colony {

void TileKinds::define(TileKind kind) {
    if (kinds_.size() == limit) throw Error("more than " + std::to_string(limit - 1) + " kinds of tile");
    kinds_.push_back(std::move(kind));
}

std::optional<KindId> TileKinds::find(std::string_view name) const {
    for (std::size_t id = 1; id < kinds_.size(); ++id) {
        if (kinds_[id].name == name) return KindId(id);
    }
    return std::nullopt;
}

KindId TileKinds::named(std::string_view name) const {
    if (const std::optional<KindId> id = find(name)) return *id;
    throw Error("the content has no kind of tile named " + std::string(name));
}

} // namespace colony
