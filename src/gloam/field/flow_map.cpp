#include "gloam/field/flow_map.hpp"

namespace gloam {

void FlowMap::add_source(Tile at, SourceId id) {
    if (labels_[at] == Label(id)) return;
    labels_[at] = Label(id);
    changed_.push_back(at);
}

void FlowMap::remove_source(Tile at) {
    if (labels_[at] >> 32 != 0) return;
    labels_[at] = unreached;
    changed_.push_back(at);
}

void FlowMap::passage_changed(Tile at) {
    changed_.push_back(at);
}

void FlowMap::clear() {
    std::fill(labels_.values().begin(), labels_.values().end(), unreached);
    changed_.clear();
}

bool FlowMap::update(const Passage& passage) {
    if (changed_.empty()) return false;
    drop_unsupported(passage);

    // Every step that a change opened, and every hole that it left, starts within one tile of it.
    seeds_.clear();
    for (const Tile centre : changed_) {
        for (const Tile tile : Rect::around(centre, 1).clipped(labels_.size())) {
            if (labels_[tile] != unreached) seeds_.push_back({labels_[tile], labels_.size().index_of(tile)});
        }
    }
    changed_.clear();
    std::sort(seeds_.begin(), seeds_.end(), [](const Seed& a, const Seed& b) { return a.label < b.label; });
    flood(passage);
    return true;
}

std::optional<Direction> FlowMap::downhill(const Passage& passage, Tile from) const {
    // Straight steps first: they read as more purposeful when routes tie.
    for (const int eighths : {0, 2, 4, 6, 1, 3, 5, 7}) {
        const auto direction = Direction(eighths);
        const Tile next = from + step_of(direction);
        if (labels_.contains(next) && labels_[next] != unreached &&
            stepped(labels_[next], direction) == labels_[from] &&
            passage.can_step(next, turned(direction, 4))) {
            return direction;
        }
    }
    return std::nullopt;
}

// A label stands only while some neighbour still leads to its source by that distance. Dropping one
// casts doubt on those that leaned on it. The holes join `changed_`, to be flooded from their edges.
void FlowMap::drop_unsupported(const Passage& passage) {
    for (const Tile centre : changed_) {
        for (const Tile tile : Rect::around(centre, 1).clipped(labels_.size())) {
            if (labels_[tile] != unreached) suspects_.push_back(tile);
        }
    }
    while (!suspects_.empty()) {
        const Tile tile = suspects_.back();
        suspects_.pop_back();
        const Label label = labels_[tile];
        if (label == unreached || label >> 32 == 0 || downhill(passage, tile)) continue;
        labels_[tile] = unreached;
        changed_.push_back(tile);
        for (int eighths = 0; eighths < 8; ++eighths) {
            const Tile next = tile + neighbours[eighths];
            if (labels_.contains(next) && labels_[next] == stepped(label, Direction(eighths))) {
                suspects_.push_back(next);
            }
        }
    }
}

// Dijkstra's algorithm on buckets as wide as the cheapest step. No tile can improve another in its own
// bucket, so a bucket needs no order, and no step reaches more than two buckets ahead.
void FlowMap::flood(const Passage& passage) {
    const std::uint8_t* const moves = passage.moves().data();
    const std::array<int, 8> strides = passage.strides();
    Label* const labels = labels_.values().data();
    constexpr Label width = Label{straight_cost} << 32;

    auto& [current, next, after_next] = buckets_;
    auto seed = seeds_.begin();
    Label floor = 0;
    while (seed != seeds_.end() || !current.empty() || !next.empty()) {
        if (current.empty() && next.empty()) floor = seed->label / width * width;
        for (; seed != seeds_.end() && seed->label < floor + width; ++seed) current.push_back(seed->index);

        for (const std::uint32_t index : current) {
            const Label label = labels[index];
            if (label < floor) continue; // Improved since it was queued, and done in an earlier bucket.
            for (unsigned open = moves[index]; open != 0; open &= open - 1) {
                const int direction = std::countr_zero(open);
                const std::uint32_t neighbour = index + strides[direction];
                const Label offer = stepped(label, Direction(direction));
                if (offer >= labels[neighbour]) continue;
                labels[neighbour] = offer;
                (offer < floor + 2 * width ? next : after_next).push_back(neighbour);
            }
        }
        current.clear();
        std::swap(current, next);
        std::swap(next, after_next);
        floor += width;
    }
}

} // namespace gloam
