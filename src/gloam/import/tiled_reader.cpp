#include <fmt/core.h>

#include <utility>

#include "gloam/import/tiled_cells.hpp"
#include "gloam/import/tiled_objects.hpp"
#include "gloam/scene/mural.hpp"

namespace gloam::tiled {
namespace {

namespace fs = std::filesystem;

constexpr int max_group_depth = 32;
constexpr std::uint64_t max_cells = 4 * Map::max_side * Map::max_side;
/// Tiled keeps an infinite map in squares of this side, and draws those that hold a tile.
constexpr int infinite_grain = 16;

/// A rectangle of a layer's tiles, in the file's own coordinates.
struct Block {
    pugi::xml_node holder;
    Rect area;
    Grid<Gid> gids;
};

/// A layer that is not a group, before its contents are read.
struct Leaf {
    Element element;
    Layer layer;
    std::vector<Block> blocks;
    Rect area; ///< Of the tiles to keep.
};

Rect united(const Rect& a, const Rect& b) {
    if (a.empty() || b.empty()) return a.empty() ? b : a;
    return {std::min(a.left, b.left), std::min(a.top, b.top), std::max(a.right, b.right),
            std::max(a.bottom, b.bottom)};
}

Layer inheriting(const Layer& group, const Element& element) {
    if (element.has("mode") && element.text("mode") != "normal")
        throw Error("blend modes other than normal are not supported");
    const Rgba tint = element.colour("tintcolor").value_or(Rgba{white});
    return {.name = element.name(),
            .properties = group.properties.with(element.properties()),
            .visible = group.visible && element.flag("visible", true),
            .offset = group.offset + element.pixels("offsetx", "offsety"),
            .opacity =
                group.opacity * std::clamp(element.number("opacity", 1), 0.F, 1.F) * float(tint.alpha) / 255,
            .tint = multiplied(group.tint, tint.rgb)};
}

Rect area_of(const Element& element) {
    constexpr int farthest = 1 << 20;
    const int left = element.integer("x", -farthest, farthest, 0);
    const int top = element.integer("y", -farthest, farthest, 0);
    return {left, top, left + element.integer("width", 1, Map::max_side),
            top + element.integer("height", 1, Map::max_side)};
}

Lattice read_lattice(const Element& map) {
    const std::string_view orientation = map.text("orientation");
    if (orientation.empty()) throw Error("is not a Tiled map: it has no orientation");
    if (orientation != "orthogonal" && orientation != "isometric") {
        throw Error(
            fmt::format("{:.32} maps are not supported, only orthogonal and isometric ones", orientation));
    }
    return {orientation == "isometric" ? Projection::isometric : Projection::top_down,
            {map.integer("tilewidth", 1, Mural::max_tile_side),
             map.integer("tileheight", 1, Mural::max_tile_side)}};
}

class MapReader {
public:
    MapReader(const Element& root, const fs::path& file, const ReadFile& read)
        : root_(root), file_(file), library_(read), infinite_(root.flag("infinite", false)) {}

    Map read() && {
        map_.lattice = read_lattice(root_);
        const std::size_t order =
            root_.choice("renderorder", {"right-down", "left-down", "right-up", "left-up"});
        map_.right_to_left = (order & 1) != 0;
        map_.bottom_to_top = (order & 2) != 0;
        if (const std::optional<Rgba> colour = root_.colour("backgroundcolor")) map_.background = colour->rgb;
        if (!infinite_) bounds_ = area_of(root_);
        map_.tilesets = library_.tilesets_in(root_.node, file_);

        find_leaves(root_.node, {}, 0);
        for (Leaf& leaf : leaves_) within(leaf.layer.title(), [&] { decode_blocks(leaf); });
        settle_bounds();
        for (Leaf& leaf : leaves_) {
            within(leaf.layer.title(), [&] { fill(leaf); });
            map_.layers.push_back(std::move(leaf.layer));
        }
        return std::move(map_);
    }

private:
    void find_leaves(pugi::xml_node parent, const Layer& group, int depth) {
        if (depth > max_group_depth)
            throw Error(fmt::format("groups are nested more than {} deep", max_group_depth));
        for (const pugi::xml_node node : parent.children()) {
            const std::string_view tag = node.name();
            if (tag != "group" && tag != "layer" && tag != "objectgroup" && tag != "imagelayer") continue;
            layers_.spend(1);
            Leaf leaf{{node}};
            within(Layer{leaf.element.name()}.title(), [&] {
                leaf.layer = inheriting(group, leaf.element);
                if (tag == "layer") find_blocks(leaf);
            });
            tag == "group" ? find_leaves(node, leaf.layer, depth + 1) : leaves_.push_back(std::move(leaf));
        }
    }

    /// Every block is paid for before any is unpacked.
    void find_blocks(Leaf& leaf) {
        const pugi::xml_node data = leaf.element.node.child("data");
        for (const pugi::xml_node chunk : data.children("chunk")) {
            chunks_.spend(1);
            leaf.blocks.push_back({chunk, area_of({chunk})});
        }
        if (leaf.blocks.empty() && (!infinite_ || data.first_child()))
            leaf.blocks.push_back({data, area_of(leaf.element)});
        for (const Block& block : leaf.blocks) unpacked_.spend(block.area.size().area());
    }

    void decode_blocks(Leaf& leaf) const {
        const Element data = leaf.element.child("data");
        for (Block& block : leaf.blocks) {
            block.gids = decode_cells(data, block.holder, block.area.size());
            for (const Tile at : block.gids.tiles()) {
                if (block.gids[at] == Gid::none) continue;
                leaf.area = united(leaf.area, Rect::around(at + Tile{block.area.left, block.area.top}, 0));
            }
        }
    }

    void settle_bounds() {
        if (infinite_) {
            for (const Leaf& leaf : leaves_) bounds_ = united(bounds_, leaf.area);
            if (bounds_.empty()) bounds_ = {0, 0, 1, 1};
            const auto down = [](int tiles) { return tiles & -infinite_grain; };
            bounds_ = {down(bounds_.left), down(bounds_.top), -down(-bounds_.right), -down(-bounds_.bottom)};
        }
        map_.size = bounds_.size();
        if (std::max(map_.size.width, map_.size.height) > Map::max_side) {
            throw Error(fmt::format("its tiles span {}x{}, past the limit of {} a side", map_.size.width,
                                    map_.size.height, Map::max_side));
        }
        for (Leaf& leaf : leaves_) {
            leaf.area = leaf.area.clipped(bounds_);
            if (!leaf.area.empty()) kept_.spend(leaf.area.size().area());
        }
    }

    void fill(Leaf& leaf) {
        Layer& layer = leaf.layer;
        const glm::vec2 shift = layer.offset - map_.lattice.to_pixel({bounds_.left, bounds_.top});
        const std::string_view tag = leaf.element.node.name();
        if (tag == "objectgroup") layer.objects = objects_.read(leaf.element, shift);
        if (tag == "imagelayer") place_image(leaf.element, shift, layer);
        if (leaf.area.empty()) return;
        const Tile first{leaf.area.left, leaf.area.top};
        layer.first = first - Tile{bounds_.left, bounds_.top};
        layer.gids = Grid<Gid>(leaf.area.size());
        for (const Block& block : std::exchange(leaf.blocks, {})) {
            for (const Tile at : block.area.clipped(leaf.area))
                layer.gids[at - first] = block.gids[at - Tile{block.area.left, block.area.top}];
        }
    }

    void place_image(const Element& element, glm::vec2 shift, Layer& layer) const {
        layer.image = element.image(file_);
        layer.repeats_x = element.flag("repeatx", false);
        layer.repeats_y = element.flag("repeaty", false);
        // Before offsets, an image layer had a position.
        layer.offset = shift + element.pixels("x", "y");
        // Tiled measures from the west corner of an isometric map of the stated height.
        if (map_.lattice.projection == Projection::isometric)
            layer.offset.x += map_.lattice.to_pixel({0, root_.number("height", 0)}).x;
    }

    Element root_;
    const fs::path& file_;
    Library library_;
    bool infinite_;
    Map map_;
    ObjectReader objects_{map_, file_, library_};
    std::vector<Leaf> leaves_;
    Rect bounds_;
    Budget layers_{1024, "layers"};
    Budget chunks_{max_cells / infinite_grain / infinite_grain, "chunks"};
    Budget unpacked_{max_cells, "tiles in all layers"};
    Budget kept_{max_cells, "tiles in all layers"};
};

} // namespace

Map read_map(const fs::path& file, const ReadFile& read) {
    const std::string text = read(file);
    return within(file.string(), [&] {
        const pugi::xml_document document = parse_document(text, "map");
        return MapReader({document.document_element()}, file, read).read();
    });
}

} // namespace gloam::tiled
