#include "gloam/field/flow_map.hpp"

#include "gloam/field/detail/onward_moves.hpp"

namespace gloam {
namespace {

constexpr OnwardMoves worth_flowing = onward_moves(Ties::diagonal_first);

/// For each set of moves, its Directions, packed to the front.
alignas(32) constexpr auto listed_moves = [] {
    std::array<std::array<std::uint32_t, 8>, 256> table{};
    for (unsigned moves = 0; moves < table.size(); ++moves) {
        std::size_t count = 0;
        for (unsigned left = moves; left != 0; left &= left - 1)
            table[moves][count++] = std::countr_zero(left);
    }
    return table;
}();

/// A table, since a portable build has no instruction that counts bits.
constexpr auto step_counts = [] {
    std::array<std::uint8_t, 256> table{};
    for (unsigned moves = 0; moves < table.size(); ++moves) table[moves] = std::uint8_t(std::popcount(moves));
    return table;
}();

/// Writes a step for each of `moves`, and then rubbish, to make eight: that is quicker than stopping.
void write_steps(std::uint32_t* out, std::uint32_t from, std::uint8_t moves) {
    using Four = std::uint32_t __attribute__((vector_size(16)));
#pragma GCC unroll 2
    for (std::size_t first = 0; first < 8; first += 4) {
        Four steps;
        std::memcpy(&steps, &listed_moves[moves][first], sizeof steps);
        steps += 8 * from;
        std::memcpy(out + first, &steps, sizeof steps);
    }
}

} // namespace

void FlowMap::add_source(Tile at, SourceId id) {
    if (labels_[at] == Label(id)) return;
    labels_[at] = Label(id);
    changed_.push_back(at);
}

void FlowMap::remove_source(Tile at) {
    if (labels_[at] >> 32 != 0) return;
    removed_.push_back({at, SourceId(Label{labels_[at]})});
    labels_[at] = unreached;
    changed_.push_back(at);
}

void FlowMap::passage_changed(Tile at) {
    // With no label beside it, it can only be reached by a flood that some other change starts.
    for (const Tile tile : Rect::around(at, 1).clipped(labels_.size())) {
        if (labels_[tile] != unreached) return changed_.push_back(at);
    }
}

void FlowMap::clear() {
    std::fill(labels_.values().begin(), labels_.values().end(), unreached);
    changed_.clear();
    removed_.clear();
}

bool FlowMap::update(const Passage& passage) {
    if (changed_.empty()) return false;
    shores_.clear();
    for (const Source& source : removed_) drain_basin(source);
    removed_.clear();
    drop_unsupported(passage);

    seeds_.clear();
    for (const std::uint32_t index : shores_) {
        if (const Label label = labels_.values()[index]; label != unreached) seeds_.push_back({label, index});
    }
    // Every step that a change opened, and every hole that it left, starts within one tile of it.
    for (const Tile centre : changed_) {
        for (const Tile tile : Rect::around(centre, 1).clipped(labels_.size())) {
            if (labels_[tile] == unreached || seeded_[tile]) continue;
            seeded_.set(tile, true);
            seeds_.push_back({labels_[tile], labels_.size().index_of(tile)});
        }
    }
    for (const Seed& seed : seeds_) seeded_.set(labels_.size().tile_at(seed.index), false);
    changed_.clear();
    std::sort(seeds_.begin(), seeds_.end(), [](const Seed& a, const Seed& b) { return a.label < b.label; });
    flood(passage);
    // The first flood of a large map needs far more room than any repair will.
    if (seeds_.size() > 100'000) {
        seeds_ = std::vector<Seed>();
        changed_.shrink_to_fit();
        buckets_ = {};
    }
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

// Whatever flowed from a removed source is void, so it goes a run at a time, unquestioned:
// `drop_unsupported` would come to the same at many times the cost.
void FlowMap::drain_basin(const Source& source) {
    const Size size = labels_.size();
    const auto in_basin = [&](Label label) {
        return SourceId(std::uint32_t(label)) == source.id && label >> 32 != 0 && label != unreached;
    };
    runs_.push_back(Rect::around(source.at, 0));
    while (!runs_.empty()) {
        const Rect beside = runs_.back().grown(1).clipped(size);
        runs_.pop_back();
        for (int y = beside.top; y < beside.bottom; ++y) {
            StoredLabel* const row = &labels_[{0, y}];
            for (int x = beside.left; x < beside.right; ++x) {
                if (row[x] == unreached) continue;
                if (!in_basin(row[x])) {
                    shores_.push_back(size.index_of({x, y}));
                    continue;
                }
                int left = x;
                int right = x;
                while (left > 0 && in_basin(row[left - 1])) row[--left] = unreached;
                while (right < size.width && in_basin(row[right])) row[right++] = unreached;
                runs_.push_back({left, y, right, y + 1});
                x = right - 1;
            }
        }
    }
}

// A label stands only while some neighbour still leads to its source by that distance. Dropping one
// casts doubt on those that leaned on it. The holes join `changed_`, to be flooded from their edges.
void FlowMap::drop_unsupported(const Passage& passage) {
    for (std::size_t unvisited = changed_.size(); unvisited > 0 || !suspects_.empty();) {
        if (suspects_.empty()) {
            for (const Tile tile : Rect::around(changed_[--unvisited], 1).clipped(labels_.size()))
                suspects_.push_back(tile);
        }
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
    constexpr Label width = Label{straight_cost} << 32;
    auto& [current, next, after_next] = buckets_;
    auto seed = seeds_.begin();
    Label floor = 0;
    while (seed != seeds_.end() || current.size != 0 || next.size != 0) {
        if (current.size == 0 && next.size == 0) floor = seed->label / width * width;
        for (; seed != seeds_.end() && seed->label < floor + width; ++seed) {
            const std::uint8_t moves = passage.moves()[seed->index];
            write_steps(current.room_for(1), seed->index, moves);
            current.size += step_counts[moves];
        }
        // Each may lead to eight, so room is made for a few at a time.
        constexpr std::size_t batch = 4096;
        for (std::size_t first = 0; first < current.size; first += batch)
            try_steps(passage, {&current.steps[first], std::min(batch, current.size - first)},
                      floor + 2 * width);
        current.size = 0;
        std::swap(current, next);
        std::swap(next, after_next);
        floor += width;
    }
}

// No processor can predict whether a step will improve its tile, so nothing here branches on that:
// the steps onward are always written, and counted only if it did.
void FlowMap::try_steps(const Passage& passage, std::span<const Step> steps, Label end_of_next) {
    const std::uint8_t* const moves = passage.moves().data();
    const std::array<int, 8> strides = passage.strides();
    StoredLabel* const labels = labels_.values().data();
    static constexpr auto rises = [] {
        std::array<Label, 8> table{};
        for (std::size_t i = 0; i < table.size(); ++i) table[i] = stepped(0, Direction(i));
        return table;
    }();

    auto& [current, next, after_next] = buckets_;
    Step* near = next.room_for(steps.size());
    Step* far = after_next.room_for(steps.size());
    for (const Step step : steps) {
        const std::uint32_t from = step / 8;
        const std::uint32_t direction = step % 8;
        const std::uint32_t to = from + strides[direction];
        const Label offer = labels[from] + rises[direction];
        const Label held = labels[to];
        labels[to] = std::min(offer, held);

        const std::uint8_t onward = worth_flowing[direction][moves[to]];
        const std::size_t count = step_counts[onward] & -std::size_t{offer < held};
        const std::size_t near_count = count & -std::size_t{offer < end_of_next};
        write_steps(near_count != 0 ? near : far, to, onward);
        near += near_count;
        far += count - near_count;
    }
    next.size = std::size_t(near - next.steps.data());
    after_next.size = std::size_t(far - after_next.steps.data());
}

FlowMap::Step* FlowMap::Bucket::room_for(std::size_t tiles) {
    if (const std::size_t needed = size + 8 * tiles; steps.size() < needed) steps.resize(needed);
    return steps.data() + size;
}

} // namespace gloam
