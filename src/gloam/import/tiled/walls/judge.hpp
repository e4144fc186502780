#pragma once

#include <set>

#include "gloam/import/tiled/map.hpp"
#include "gloam/import/tiled/walls/choice.hpp"
#include "gloam/import/tiled/walls/words.hpp"

namespace gloam::tiled {

enum class Barrier : std::uint8_t {
    none,
    hollow, ///< Only its name says so, and what is drawn over it can be walked on.
    solid,
};

struct Verdict {
    Barrier barrier = Barrier::none;
    bool low = false;       ///< It is water, a pit or a fence, and stops no sight.
    bool by_shapes = false; ///< Its tile's collision shapes say where it blocks.
};

/// Decides whether each tile and object of a map blocks, by the names that it is given or, with none, by
/// those that people commonly use.
class WallJudge {
public:
    explicit WallJudge(const WallChoice& names) : names_(names) {}

    /// The layer must last until the next is begun.
    void begin_layer(const Layer& layer);
    [[nodiscard]] bool is_overhead() const { return layer_says_.meaning.overhead; }

    [[nodiscard]] Verdict of(const TileDetails& tile);
    [[nodiscard]] Verdict of(const Object& object);

    /// Throws Error for a given name that nothing has had.
    void require_every_name(const Map& map) const;
    /// The reasons for all that has been found to block, in words.
    [[nodiscard]] const std::vector<std::string>& sources() const { return sources_; }

private:
    /// What one thing's names and properties say of it.
    struct Evidence {
        NameMeaning meaning;
        std::optional<bool> by_property;
        std::string wall_source; ///< These two are in words.
        std::string low_source;
    };

    void add_label(std::string_view label, std::string_view called, Evidence& evidence);
    void add_properties(const Properties& properties, Evidence& evidence);
    [[nodiscard]] const Evidence& evidence_in(const PropertyTable& table);
    [[nodiscard]] bool is_chosen(std::string_view name);
    [[nodiscard]] Verdict weigh(Evidence own, const TileDetails* tile);
    [[nodiscard]] Verdict cite(const std::string& source, Verdict verdict);

    const WallChoice& names_;
    const Layer* layer_ = nullptr;
    Evidence layer_says_;
    std::map<const PropertyTable*, Evidence> tables_; ///< Many objects share each of these.
    std::set<std::string> names_met_;
    std::vector<std::string> sources_;
};

/// Whether a layer is over people's heads, by its property `overhead` or else by its names.
[[nodiscard]] bool lies_overhead(const Layer& layer);

} // namespace gloam::tiled
