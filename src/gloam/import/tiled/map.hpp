#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "gloam/core/error.hpp"
#include "gloam/import/tiled/stagger.hpp"
#include "gloam/scene/atlas.hpp"
#include "gloam/scene/mural/lattice.hpp"

// A map from the Tiled editor as plain data, the same from XML as from JSON. Groups and templates are
// resolved, the first tile is (0, 0), and all pixels are those of the map's lattice.

namespace gloam::tiled {

/// The custom properties of one thing, with names in lower case and values as text.
using PropertyTable = std::map<std::string, std::string, std::less<>>;

/// A thing's own table, after those that it inherits.
struct Properties {
    std::vector<std::shared_ptr<const PropertyTable>> tables;

    [[nodiscard]] const std::string* find(std::string_view name) const;
    /// These, overridden by others.
    [[nodiscard]] Properties with(const Properties& nearer) const;
};

struct ImageFile {
    std::filesystem::path file;
    std::optional<Rgb> key; ///< The colour in it that means clear.
};

enum class Shape : std::uint8_t { point, line, area };

/// One of the shapes that the collision editor draws on a tile.
struct CollisionShape {
    std::string name;
    std::string type;
    Shape shape = Shape::area;
    std::vector<glm::vec2> outline; ///< In the tile's texels.
};

struct AnimationFrame {
    std::uint32_t tile = 0;
    int milliseconds = 0;
};

struct TileDetails {
    std::string type;
    Properties properties;
    std::optional<ImageFile> image; ///< In a collection of images.
    Rect part;                      ///< Of that image. A side of 0 stands for the image's.
    Size image_size;                ///< As the file states it, if it does.
    std::vector<AnimationFrame> animation;
    std::vector<CollisionShape> shapes;
};

struct Tileset {
    std::string name;
    std::optional<ImageFile> image; ///< None in a collection of images.
    Size tile;
    int margin = 0;
    int spacing = 0;
    glm::vec2 offset{};
    std::optional<glm::vec2> alignment; ///< The point of a tile object that is at its position, from 0 to 1.
    bool fits_grid = false;             ///< Its tiles are drawn at the size of the map's.
    bool keeps_aspect = false;
    std::map<std::uint32_t, TileDetails> tiles; ///< Those that have any.

    [[nodiscard]] const TileDetails& details(std::uint32_t id) const;
    /// As the file states it. The image is not read.
    [[nodiscard]] glm::vec2 texels_of(std::uint32_t id) const;
};

/// A tile's number among all of a map's tilesets, with its flips in the top bits. 0 is no tile.
enum class Gid : std::uint32_t { none };

/// A tile of a tileset, as it is placed. It is transposed first, and then mirrored.
struct PlacedTile {
    std::shared_ptr<const Tileset> tileset;
    std::uint32_t id = 0;
    bool mirrored_x = false;
    bool mirrored_y = false;
    bool transposed = false;

    [[nodiscard]] const TileDetails& details() const { return tileset->details(id); }
};

/// By the first gid of each.
struct Tilesets {
    std::map<std::uint32_t, std::shared_ptr<const Tileset>> by_first_gid;

    /// Nothing for an empty cell. One that no tileset holds is of a tileset with no name and no pictures.
    [[nodiscard]] std::optional<PlacedTile> find(Gid gid) const;
};

struct Object {
    int id = 0;
    int line = 0; ///< Of the map's file; 0 in JSON.
    std::string name;
    std::string type;      ///< Tiled's class; by default its tile's.
    Properties properties; ///< With its tile's and its template's.
    bool visible = true;
    float opacity = 1;
    std::optional<PlacedTile> tile;
    glm::vec2 position{};
    glm::vec2 size{};
    glm::vec2 x_axis{1, 0}; ///< As it is rotated.
    Shape shape = Shape::point;
    /// On the ground, in tiles; never empty. A tile object's is the row of tiles that it stands on.
    std::vector<glm::vec2> outline;

    [[nodiscard]] glm::vec2 middle() const;
    /// Such as `object 7 "guard"`.
    [[nodiscard]] std::string title() const;
};

/// A layer of tiles, of objects or of one image, with what it inherits from its groups.
struct Layer {
    std::string name;
    std::vector<std::string> labels; ///< Its name and class, and then those of its groups, nearest first.
    Properties properties;
    int line = 0; ///< As an object's.
    bool visible = true;
    glm::vec2 offset{}; ///< For an image, where its top left is.
    float opacity = 1;
    Rgb tint = white;

    Tile first; ///< The tile of `gids`' (0, 0). They all lie on the map.
    Grid<Gid> gids;

    std::vector<Object> objects; ///< In the order to draw them.

    std::optional<ImageFile> image;
    bool repeats_x = false;
    bool repeats_y = false;

    [[nodiscard]] std::string title() const { return "layer \"" + name + "\""; }
};

/// What is amiss in a map that opens all the same, without repeats.
class Warnings {
public:
    void add(std::string warning);
    /// Those past the first few are only counted.
    [[nodiscard]] std::vector<std::string> all() const;

private:
    std::vector<std::string> listed_;
    std::size_t unlisted_ = 0;
};

struct Map {
    static constexpr int max_side = 4096;

    Lattice lattice;
    Size size;
    Tile origin;                    ///< The tile that has become (0, 0).
    std::optional<Stagger> stagger; ///< With one, the lattice is isometric.
    std::optional<Rect> frame;      ///< The pixels of a staggered map. The tiles outside are no part of it.
    std::optional<Rgb> background;
    bool right_to_left = false;
    bool bottom_to_top = false;
    Tilesets tilesets;
    std::vector<Layer> layers; ///< Bottom first.
    Warnings warnings;

    /// Whether the numbers of objects run along the ground, as they do in an isometric map.
    [[nodiscard]] bool has_slanted_objects() const {
        return lattice.projection == Projection::isometric && !stagger;
    }
    /// The coordinates that the editor shows for a tile.
    [[nodiscard]] Tile cell_of(Tile tile) const {
        return stagger ? stagger->cell_of(tile + origin) : tile + origin;
    }
};

/// The properties that each class has unless they are overridden, by its name in lower case.
using ClassDefaults = std::map<std::string, Properties, std::less<>>;

/// From the text of a .tiled-project file. Throws Error with the cause.
[[nodiscard]] ClassDefaults read_class_defaults(std::string_view project);

/// Gives a file's bytes, or throws Error naming it.
using ReadFile = std::function<std::string(const std::filesystem::path&)>;

/// Reads a .tmx or .tmj file with its tilesets and templates, but none of its images.
/// Throws Error, naming the file, the part of it and the cause.
[[nodiscard]] Map read_map(const std::filesystem::path& file, const ReadFile& read,
                           const ClassDefaults& classes = {});

/// An Error that knows the line of the map where its cause lies, if that is more than 0.
struct Fault : Error {
    Fault(const std::string& message, int at) : Error(message), line(at) {}

    int line;
};

/// Returns what `work` does. An Error from it that knows no line takes this one.
auto at_line(int line, auto&& work) {
    try {
        return work();
    } catch (const Fault& fault) {
        throw Fault(fault.what(), fault.line > 0 ? fault.line : line);
    } catch (const Error& error) {
        throw Fault(error.what(), line);
    }
}

/// The same, and it puts the name of the place before the cause.
auto within(const std::string& place, auto&& work, int line = 0) {
    try {
        return at_line(line, work);
    } catch (const Fault& fault) {
        throw Fault(place + ": " + fault.what(), fault.line);
    }
}

[[nodiscard]] std::string lower_case(std::string_view text);

} // namespace gloam::tiled
