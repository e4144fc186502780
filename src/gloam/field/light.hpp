#pragma once

#include <functional>
#include <memory>

#include "gloam/core/chunks.hpp"
#include "gloam/core/colour.hpp"
#include "gloam/field/sight.hpp"

namespace gloam {

/// How bright a light is, from 0 to 255.
[[nodiscard]] constexpr int level_of(Rgb light) {
    return (54 * light.r + 183 * light.g + 19 * light.b) / 256;
}

/// What stealth reads, and what a graded picture steps at.
enum class Band : std::uint8_t { dark, dim, lit };

[[nodiscard]] constexpr Band band_of(int level) {
    return level < 64 ? Band::dark : level < 128 ? Band::dim : Band::lit;
}

struct Lamp {
    static constexpr int max_radius = 40;

    Tile at;
    Rgb colour = white; ///< At its own tile. Black is off.
    int radius = 8;
    int facing_degrees = 0; ///< With `arc_degrees`, narrows it to a beam; see Cone.
    int arc_degrees = 360;
    /// A beam also lights the tiles along its axis, so that a narrow one does not detach from its lamp.
    bool unbroken = false;

    friend bool operator==(const Lamp&, const Lamp&) = default;

    /// The tiles that it shines on.
    [[nodiscard]] View reach(const Opacity& opacity) const;
    /// What it gives a tile that it can see: less with distance, and nothing past its radius.
    [[nodiscard]] Rgb light_at(Tile tile) const;
};

/// A wall has faces, not one light. It shows the brightest that `light_at` gives an open tile beside it. For
/// a viewer, give only those that they know of, so that a lamp behind the wall gives nothing away.
[[nodiscard]] Rgb wall_light(const Opacity& opacity, Tile wall, auto&& light_at) {
    Rgb brightest;
    for (const Tile step : neighbours) {
        const Rgb light = opacity[wall + step] ? Rgb{} : light_at(wall + step);
        if (level_of(light) > level_of(brightest)) brightest = light;
    }
    return brightest;
}

enum class LampId : std::uint32_t {};

/// The light that lamps cast on each tile. Lamps shine where they can see, with sealed corners.
/// Changes take effect at the next `update`, which recomputes only the lamps that they concern.
class LampLight {
public:
    LampLight() = default;
    explicit LampLight(Size map);

    /// These three throw Error, and change nothing, for a lamp that is off the map or whose radius is not
    /// from 0 to Lamp::max_radius, and for an id that has been removed or was never given.
    LampId add(const Lamp& lamp);
    void change(LampId id, const Lamp& lamp);
    /// Its id may be given to a later lamp.
    void remove(LampId id);
    /// Call when a tile starts or stops blocking sight.
    void opacity_changed(Tile at);

    /// Returns how many lamps it recomputed.
    int update(const Opacity& opacity);

    /// Calls `task` once with each number below `count`, on any threads, and returns when all are done.
    using Scheduler = std::function<void(std::size_t count, const std::function<void(std::size_t)>& task)>;
    /// The same, with the same result, in up to `tasks` at a time.
    int update(const Opacity& opacity, int tasks, const Scheduler& run);

    /// The sum over all lamps, with each channel clamped to 255. The tile must be on the map.
    [[nodiscard]] Rgb at(Tile tile) const {
        const Sums& sums = sums_[chunks_.index_of(chunk_of(tile))];
        if (sums.empty()) return {};
        const std::uint64_t sum = sums[index_in_chunk(tile)];
        constexpr std::uint64_t mask = (1U << channel_bits) - 1;
        return clamped_rgb(int(sum & mask), int(sum >> channel_bits & mask), int(sum >> 2 * channel_bits));
    }

    /// A hint that `at` will soon be asked of this tile.
    [[gnu::always_inline]] void prefetch(Tile tile) const {
        const Sums& sums = sums_[chunks_.index_of(chunk_of(tile))];
        if (!sums.empty()) __builtin_prefetch(&sums[index_in_chunk(tile)]);
    }

    /// Tells a cache where the light has changed.
    [[nodiscard]] const ChangeCounts& changes() const { return changes_; }

private:
    /// Three unclamped channels share a word, so that taking a lamp away is exact.
    static constexpr int channel_bits = 21;
    using Sums = std::vector<std::uint64_t>;

    struct Slot {
        Lamp wanted;
        Lamp cast; // What the sums hold.
        View view; // Where they hold it.
        bool queued = false;
        bool in_use = false;
    };

    void check(const Lamp& lamp) const;
    void check(LampId id) const;
    void want(LampId id, const Lamp& lamp);
    void queue(LampId id);
    /// Moves the queued lamps' light, on the rows from `top` to before `bottom`.
    void recast(int top, int bottom);

    Size map_;
    Size chunks_;
    std::vector<Sums> sums_; // By chunk, and empty until a lamp has shone there.
    std::vector<Slot> slots_;
    std::vector<LampId> free_;
    std::vector<LampId> queue_;
    std::vector<View> next_views_; // Of the queue, during an update.
    ChangeCounts changes_;
};

} // namespace gloam
