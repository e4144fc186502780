#include "gloam/field/toll_path_finder.hpp"

#include <utility>

#include "gloam/field/detail/open_ground.hpp"

namespace gloam {

/// The tiles yet to be expanded, in order of their keys. Only those with the lowest estimate are sorted. The
/// next few hundred estimates have a list each, and a heap takes any beyond.
class TollPathFinder::Open {
public:
    Open(TollPathFinder& finder, Size map, PathCost least)
        : pool_(finder.pool_),
          lowest_(finder.lowest_),
          distant_(finder.distant_),
          column_bits_(int(std::bit_width(unsigned(map.width - 1)))),
          estimate_(least) {
        pool_.resize(1);
        lowest_.clear();
        distant_.clear();
    }

    /// No estimate may be less than the last that was popped.
    [[gnu::always_inline]] void push(PathCost estimate, Tile tile) {
        const Key key = Key{estimate} << 32 | Key(tile.y) << column_bits_ | Key(tile.x);
        if (estimate == estimate_) {
            sort_in(key);
        } else if (estimate - estimate_ < spread) {
            const PathCost slot = estimate % spread;
            const std::uint64_t bit = std::uint64_t{1} << slot % 64;
            pool_.push_back({key, tops_[slot] & -std::uint32_t((occupied_[slot / 64] & bit) != 0)});
            tops_[slot] = std::uint32_t(pool_.size() - 1);
            occupied_[slot / 64] |= bit;
        } else {
            distant_.push_back(key);
            std::ranges::push_heap(distant_, std::greater());
        }
    }

    /// False if it is empty.
    [[gnu::always_inline]] bool pop(Tile& tile) {
        if (lowest_.empty() && !advance()) return false;
        const auto place = std::uint32_t(lowest_.back());
        lowest_.pop_back();
        tile = {int(place & ((1U << column_bits_) - 1)), int(place >> column_bits_)};
        return true;
    }

private:
    static constexpr PathCost spread = 512;

    [[gnu::always_inline]] void sort_in(Key key) {
        lowest_.push_back(key);
        std::size_t place = lowest_.size() - 1;
        for (; place > 0 && lowest_[place - 1] < key; --place) lowest_[place] = lowest_[place - 1];
        lowest_[place] = key;
    }

    /// The next estimate that has a list, or `Toll::forbidden`.
    [[nodiscard]] PathCost next_listed() const {
        PathCost next = estimate_;
        for (std::size_t words = 0; words <= occupied_.size(); ++words, next += 64 - next % 64) {
            if (const std::uint64_t ahead = occupied_[next % spread / 64] >> next % 64; ahead != 0)
                return next + PathCost(std::countr_zero(ahead));
        }
        return Toll::forbidden;
    }

    [[gnu::always_inline]] bool advance() {
        const PathCost listed = next_listed();
        estimate_ = distant_.empty() ? listed : std::min(listed, PathCost(distant_.front() >> 32));
        if (estimate_ == listed && listed != Toll::forbidden) {
            occupied_[listed % spread / 64] &= ~(std::uint64_t{1} << listed % 64);
            for (std::uint32_t link = tops_[listed % spread]; link != 0; link = pool_[link].below)
                sort_in(pool_[link].key);
        }
        for (; !distant_.empty() && distant_.front() >> 32 == estimate_; distant_.pop_back()) {
            sort_in(distant_.front());
            std::ranges::pop_heap(distant_, std::greater());
        }
        return !lowest_.empty();
    }

    std::vector<Waiting>& pool_; // Its first entry is not used, so that 0 can end a list.
    std::vector<Key>& lowest_;   // The least is last.
    std::vector<Key>& distant_;
    int column_bits_;
    PathCost estimate_;
    std::array<std::uint32_t, spread> tops_{};
    std::array<std::uint64_t, spread / 64> occupied_{};
};

void TollPathFinder::begin(Size map) {
    for (const Tile chunk : chunks_used_) block_of_chunk_[chunk] = nullptr;
    if (block_of_chunk_.size() != chunks_in(map)) block_of_chunk_ = Grid<Block*>(chunks_in(map));
    chunks_used_.clear();
    if (++search_ != 0) return;
    search_ = 1;
    for (const std::unique_ptr<Block>& block : blocks_) block->fill({});
}

[[gnu::noinline]] TollPathFinder::Block* TollPathFinder::add_block(Tile chunk) {
    if (blocks_.size() == chunks_used_.size()) blocks_.push_back(std::make_unique<Block>());
    chunks_used_.push_back(chunk);
    return block_of_chunk_[chunk] = blocks_[chunks_used_.size() - 1].get();
}

inline TollPathFinder::Node& TollPathFinder::node_at(Tile tile) {
    Block* block = block_of_chunk_[chunk_of(tile)];
    if (!block) block = add_block(chunk_of(tile));
    return (*block)[index_in_chunk(tile)];
}

inline void TollPathFinder::ask(Node& node, Tile tile, const Tolls& tolls) const {
    const Toll toll = tolls(tile);
    node = {toll.extra == Toll::forbidden ? 0 : Toll::forbidden - 1, toll.extra, search_, toll.solid};
}

bool TollPathFinder::find(Size map, const Tolls& tolls, Tile from, Tile to, std::vector<Direction>& steps,
                          int patience) {
    begin(map);
    steps.clear();
    Open open(*this, map, open_ground_cost(from - to));
    ask(node_at(from), from, tolls);
    node_at(from).cost = 0;
    open.push(open_ground_cost(from - to), from);
    Node off_map{.search = search_};
    const Rect inland = Rect::of(map).grown(-1);

    for (Tile at; patience > 0 && open.pop(at);) {
        Node& node = node_at(at);
        if (std::exchange(node.closed, true)) continue;
        if (at == to) {
            for (Tile tile = to; tile != from; tile = tile - step_of(steps.back()))
                steps.push_back(node_at(tile).entered);
            std::ranges::reverse(steps);
            return true;
        }
        --patience;

        std::array<Node*, 8> around;
        if (inland.contains(at) && chunk_of(at - Tile{1, 1}) == chunk_of(at + Tile{1, 1})) {
#pragma GCC unroll 8
            for (std::size_t i = 0; i < 8; ++i)
                around[i] = &node + neighbours[i].y * chunk_side + neighbours[i].x;
        } else {
#pragma GCC unroll 8
            for (std::size_t i = 0; i < 8; ++i)
                around[i] = map.contains(at + neighbours[i]) ? &node_at(at + neighbours[i]) : &off_map;
        }
        // No processor can predict these tests, so each makes a set of Directions and not a branch.
        unsigned unasked = 0;
#pragma GCC unroll 8
        for (std::size_t i = 8; i > 0; --i)
            unasked = 2 * unasked + unsigned{around[i - 1]->search != search_};
        for (; unasked != 0; unasked &= unasked - 1) {
            const int way = std::countr_zero(unasked);
            ask(*around[way], at + neighbours[way], tolls);
        }
        unsigned better = 0;
        unsigned solid = 0;
#pragma GCC unroll 8
        for (std::size_t step = 0; step < 8; ++step) {
            const std::size_t i = 7 - step;
            better =
                2 * better + unsigned{node.cost + cost_of(Direction(i)) + around[i]->extra < around[i]->cost};
            if (i % 2 == 0) solid = 4 * solid + unsigned{around[i]->solid};
        }
        for (better &= ~(solid << 1 | solid >> 1 | solid << 7); better != 0; better &= better - 1) {
            const auto direction = Direction(std::countr_zero(better));
            const Tile next = at + step_of(direction);
            Node& beyond = *around[std::size_t(direction)];
            beyond.cost = node.cost + cost_of(direction) + beyond.extra;
            beyond.entered = direction;
            open.push(beyond.cost + open_ground_cost(next - to), next);
        }
    }
    return false;
}

} // namespace gloam
