#include "gloam/import/tiled/walls/judge.hpp"

#include <fmt/format.h>

namespace gloam::tiled {
namespace {

/// What --walls calls the tiles' collision shapes.
constexpr std::string_view shapes_name = "shapes";

bool is_low(const NameMeaning& meaning) {
    return meaning.hollow || meaning.fence;
}

} // namespace

void WallJudge::begin_layer(const Layer& layer) {
    layer_ = &layer;
    layer_says_ = {};
    for (const std::string& label : layer.labels) add_label(label, "layer", layer_says_);
    add_properties(layer.properties, layer_says_);
    layer_says_.meaning.overhead = lies_overhead(layer);
}

Verdict WallJudge::of(const TileDetails& tile) {
    Evidence own;
    add_label(tile.type, "class", own);
    add_properties(tile.properties, own);
    return weigh(std::move(own), &tile);
}

Verdict WallJudge::of(const Object& object) {
    Evidence own;
    add_label(object.type, "class", own);
    add_label(object.name, "objects named", own);
    add_properties(object.properties, own);
    return weigh(std::move(own), object.tile ? &object.tile->details() : nullptr);
}

/// The nearest label comes first, and decides.
void WallJudge::add_label(std::string_view label, std::string_view called, Evidence& evidence) {
    if (label.empty()) return;
    NameMeaning meaning = meaning_of(label);
    if (names_) meaning = {.wall = is_chosen(label), .hollow = meaning.hollow, .fence = meaning.fence};
    NameMeaning& so_far = evidence.meaning;
    const auto source = [&] { return fmt::format("{} \"{}\"", called, label); };
    if (is_low(meaning) && !is_low(so_far)) evidence.low_source = source();
    so_far.hollow |= meaning.hollow;
    so_far.fence |= meaning.fence;
    if (so_far.wall || so_far.open) return;
    so_far.wall = meaning.wall;
    so_far.open = meaning.open;
    if (meaning.wall) evidence.wall_source = source();
}

void WallJudge::add_properties(const Properties& properties, Evidence& evidence) {
    for (const auto& table : properties.tables) {
        const Evidence& says = evidence_in(*table);
        if (says.by_property) evidence.by_property = says.by_property;
        if (says.by_property == true) evidence.wall_source = says.wall_source;
        if (says.meaning.hollow) evidence.low_source = says.low_source;
        evidence.meaning.hollow |= says.meaning.hollow;
    }
}

const WallJudge::Evidence& WallJudge::evidence_in(const PropertyTable& table) {
    const auto [entry, fresh] = tables_.try_emplace(&table);
    Evidence& evidence = entry->second;
    if (!fresh) return evidence;
    for (const auto& [name, value] : table) {
        const std::string source = fmt::format("property \"{:.64}\"", name);
        const std::optional<bool> chosen =
            names_ && is_chosen(name) ? std::optional(truth_of(value).value_or(true)) : std::nullopt;
        const std::optional<bool> blocks = names_ ? chosen : says_blocks(name, value);
        if (blocks && evidence.by_property != true) {
            evidence.by_property = blocks;
            evidence.wall_source = source;
        }
        const bool says_what_it_is = name == "type" || name == "terrain" || name == "material";
        if (says_what_it_is ? is_low(meaning_of(value))
                            : truth_of(value) == true && is_low(meaning_of(name))) {
            evidence.meaning.hollow = true;
            evidence.low_source = source;
        }
    }
    return evidence;
}

bool WallJudge::is_chosen(std::string_view name) {
    std::string plain = plain_name(name);
    if (std::ranges::count(*names_, plain) == 0) return false;
    names_met_.insert(std::move(plain));
    return true;
}

Verdict WallJudge::weigh(Evidence own, const TileDetails* tile) {
    const bool has_shapes = tile && !tile->shapes.empty();
    if (has_shapes) {
        const CollisionShape& first = tile->shapes.front();
        own.meaning.fence |= is_low(meaning_of(first.type)) || is_low(meaning_of(first.name));
    }
    const Evidence& layer = layer_says_;
    Verdict verdict{.low = is_low(own.meaning) || is_low(layer.meaning)};
    const Verdict solid{Barrier::solid, verdict.low};
    const bool layer_blocks = layer.by_property.value_or(layer.meaning.wall);
    // A hidden layer is only a mask, drawn with whichever tile came to hand.
    if (layer_blocks && !layer_->visible && tile) return cite(layer.wall_source, solid);
    if (own.by_property == false || own.meaning.open) return verdict;
    if (layer.meaning.open || (layer.by_property == false && !own.by_property)) return verdict;
    const bool shapes_count = has_shapes && (!names_ || is_chosen(shapes_name));
    const Verdict shaped{Barrier::solid, verdict.low, has_shapes};
    if (own.by_property || own.meaning.wall) return cite(own.wall_source, shaped);
    if (layer_blocks) return cite(layer.wall_source, shaped);
    if (shapes_count) return cite("the tiles' collision shapes", shaped);
    if (names_ || !verdict.low) return verdict;
    verdict.barrier = own.meaning.fence || layer.meaning.fence ? Barrier::solid : Barrier::hollow;
    return cite(is_low(own.meaning) ? own.low_source : layer.low_source, verdict);
}

Verdict WallJudge::cite(const std::string& source, Verdict verdict) {
    constexpr std::size_t most_named = 8;
    std::string words = verdict.low ? source + " (movement only)" : source;
    if (std::ranges::count(sources_, words) > 0 || sources_.size() > most_named) return verdict;
    sources_.push_back(sources_.size() < most_named ? std::move(words) : "others");
    return verdict;
}

void WallJudge::require_every_name(const Map& map) const {
    if (!names_) return;
    for (const std::string& name : *names_) {
        if (names_met_.contains(name) || name == shapes_name) continue;
        constexpr std::size_t most_listed = 16;
        std::vector<std::string> layers;
        for (const Layer& layer : map.layers) {
            if (layers.size() < most_listed) layers.push_back('"' + layer.name + '"');
        }
        throw Error(fmt::format(
            "--walls: no layer, class, object or property in use is named \"{}\"; the layers are {}", name,
            fmt::join(layers, ", ")));
    }
}

bool lies_overhead(const Layer& layer) {
    if (const std::string* said = layer.properties.find("overhead")) return truth_of(*said) == true;
    return std::ranges::any_of(layer.labels,
                               [](const std::string& label) { return meaning_of(label).overhead; });
}

} // namespace gloam::tiled
