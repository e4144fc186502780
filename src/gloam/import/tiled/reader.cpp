#include <fmt/core.h>

#include <utility>

#include "gloam/import/tiled/cells.hpp"
#include "gloam/import/tiled/objects.hpp"
#include "gloam/scene/mural/mural.hpp"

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

Layer inheriting(const Layer& group, const Element& element, const Library& library) {
    const Rgba tint = element.colour("tintcolor").value_or(Rgba{white});
    // In JSON, a layer's `type` says what sort of layer it is.
    const std::string type = element.has("class") ? element.type() : "";
    std::vector<std::string> labels{element.name(), type};
    labels.insert(labels.end(), group.labels.begin(), group.labels.end());
    return {.name = element.name(),
            .labels = std::move(labels),
            .properties = group.properties.with(library.defaults_of(type)).with(element.properties()),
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
    if (orientation != "orthogonal" && orientation != "isometric" && orientation != "staggered") {
        throw Error(fmt::format(
            "{:.32} maps are not supported, only orthogonal, isometric and staggered ones", orientation));
    }
    // Tiled rounds a staggered map's tiles down to an even size.
    const int step = orientation == "staggered" ? 2 : 1;
    const auto side = [&](const char* name) {
        return map.integer(name, step, Mural::max_tile_side) / step * step;
    };
    return {orientation == "orthogonal" ? Projection::top_down : Projection::isometric,
            {side("tilewidth"), side("tileheight")}};
}

std::optional<Stagger> read_stagger(const Element& map) {
    if (map.text("orientation") != "staggered") return std::nullopt;
    return Stagger{map.choice("staggeraxis", {"y", "x"}) == 1,
                   map.choice("staggerindex", {"odd", "even"}) == 1};
}

class MapReader {
public:
    MapReader(const Element& root, const fs::path& file, const ReadFile& read, const ClassDefaults& classes,
              const Lines& lines)
        : root_(root),
          file_(file),
          lines_(lines),
          library_(read, classes),
          infinite_(root.flag("infinite", false)) {}

    Map read() && {
        map_.lattice = read_lattice(root_);
        map_.stagger = read_stagger(root_);
        const std::size_t order =
            root_.choice("renderorder", {"right-down", "left-down", "right-up", "left-up"});
        map_.right_to_left = (order & 1) != 0;
        map_.bottom_to_top = (order & 2) != 0;
        if (const std::optional<Rgba> colour = root_.colour("backgroundcolor")) map_.background = colour->rgb;
        if (!infinite_) bounds_ = area_of(root_);
        map_.tilesets = library_.tilesets_in(root_.node, file_, &lines_);

        find_leaves(root_.node, {}, 0);
        for (Leaf& leaf : leaves_)
            within(
                leaf.layer.title(), [&] { decode_blocks(leaf); }, leaf.layer.line);
        settle_bounds();
        for (Leaf& leaf : leaves_) {
            within(
                leaf.layer.title(), [&] { fill(leaf); }, leaf.layer.line);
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
            within(
                Layer{leaf.element.name()}.title(),
                [&] {
                    leaf.layer = inheriting(group, leaf.element, library_);
                    leaf.layer.line = lines_.of(node);
                    if (const std::string_view mode = leaf.element.text("mode");
                        !mode.empty() && mode != "normal") {
                        map_.warnings.add(fmt::format(
                            "{}: its blend mode, {:.32}, is not supported, so it is drawn normally",
                            leaf.layer.title(), mode));
                    }
                    if (tag == "layer") find_blocks(leaf);
                },
                lines_.of(node));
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
        const Rect tiles = tiles_round(bounds_);
        map_.origin = {tiles.left, tiles.top};
        map_.size = tiles.size();
        if (std::max(map_.size.width, map_.size.height) > Map::max_side) {
            throw Error(fmt::format("its tiles span {}x{}, past the limit of {} a side", map_.size.width,
                                    map_.size.height, Map::max_side));
        }
        for (Leaf& leaf : leaves_) {
            leaf.area = leaf.area.clipped(bounds_);
            if (!leaf.area.empty()) kept_.spend(tiles_round(leaf.area).size().area());
        }
        if (!map_.stagger) return;
        const Rect halves = map_.stagger->halves_of(bounds_);
        const Tile half{map_.lattice.tile.width / 2, map_.lattice.tile.height / 2};
        const Tile corner{(halves.left - tiles.left + tiles.top) * half.x,
                          (halves.top - tiles.left - tiles.top - map_.stagger->drop()) * half.y};
        map_.frame = {corner.x, corner.y, corner.x + halves.size().width * half.x,
                      corner.y + halves.size().height * half.y};
    }

    [[nodiscard]] Rect tiles_round(const Rect& cells) const {
        return map_.stagger ? map_.stagger->tiles_round(cells) : cells;
    }

    void fill(Leaf& leaf) {
        Layer& layer = leaf.layer;
        glm::vec2 shift = layer.offset - map_.lattice.to_pixel({map_.origin.x, map_.origin.y});
        if (map_.stagger) shift.y -= float(map_.stagger->drop() * map_.lattice.tile.height) / 2;
        const std::string_view tag = leaf.element.node.name();
        if (tag == "objectgroup") layer.objects = objects_.read(leaf.element, shift);
        if (tag == "imagelayer") place_image(leaf.element, shift, layer);
        if (leaf.area.empty()) return;
        const Rect tiles = tiles_round(leaf.area);
        const Tile first{tiles.left, tiles.top};
        layer.first = first - map_.origin;
        layer.gids = Grid<Gid>(tiles.size());
        for (const Block& block : std::exchange(leaf.blocks, {})) {
            for (const Tile cell : block.area.clipped(leaf.area)) {
                layer.gids[(map_.stagger ? map_.stagger->tile_of(cell) : cell) - first] =
                    block.gids[cell - Tile{block.area.left, block.area.top}];
            }
        }
    }

    void place_image(const Element& element, glm::vec2 shift, Layer& layer) const {
        layer.image = element.image(file_);
        layer.repeats_x = element.flag("repeatx", false);
        layer.repeats_y = element.flag("repeaty", false);
        // Before offsets, an image layer had a position.
        layer.offset = shift + element.pixels("x", "y");
        // Tiled measures from the west corner of an isometric map of the stated height.
        if (map_.has_slanted_objects())
            layer.offset.x += map_.lattice.to_pixel({0, root_.number("height", 0)}).x;
    }

    Element root_;
    const fs::path& file_;
    const Lines& lines_;
    Library library_;
    bool infinite_;
    Map map_;
    ObjectReader objects_{map_, file_, library_, lines_};
    std::vector<Leaf> leaves_;
    Rect bounds_;
    Budget layers_{1024, "layers"};
    Budget chunks_{max_cells / infinite_grain / infinite_grain, "chunks"};
    Budget unpacked_{max_cells, "tiles in all layers"};
    Budget kept_{max_cells, "tiles in all layers"};
};

} // namespace

Map read_map(const fs::path& file, const ReadFile& read, const ClassDefaults& classes) {
    const std::string text = read(file);
    return within(file.string(), [&] {
        const pugi::xml_document document = parse_document(text, "map");
        const Lines lines(text);
        const pugi::xml_node root = document.document_element();
        return at_line(lines.of(root), [&] { return MapReader({root}, file, read, classes, lines).read(); });
    });
}

} // namespace gloam::tiled
