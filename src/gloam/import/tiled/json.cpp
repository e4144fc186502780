#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <utility>

#include "gloam/core/budget.hpp"
#include "gloam/import/tiled/document.hpp"

namespace gloam::tiled {
namespace {

using Node = pugi::xml_node;

/// The element for each item of the array, or for the object, under a key.
const char* tag_for(const std::string& key) {
    constexpr std::pair<std::string_view, const char*> tags[] = {
        {"tilesets", "tileset"}, {"layers", "layer"},        {"objects", "object"}, {"tiles", "tile"},
        {"chunks", "chunk"},     {"properties", "property"}, {"animation", "frame"}};
    const auto found = std::ranges::find(tags, key, &std::pair<std::string_view, const char*>::first);
    return found == std::end(tags) ? key.c_str() : found->second;
}

/// What the keys of an object are. Before Tiled 1.2, properties and tiles were objects and not arrays.
enum class Keys : std::uint8_t { fields, property_names, tiles, tiles_for_properties };

Keys keys_under(const std::string& key) {
    if (key == "properties") return Keys::property_names;
    return key == "tiles" ? Keys::tiles : key == "tileproperties" ? Keys::tiles_for_properties : Keys::fields;
}

void move_attribute(Node from, const char* name, Node to, const char* new_name) {
    if (const pugi::xml_attribute attribute = from.attribute(name))
        to.append_attribute(new_name) = attribute.value();
    from.remove_attribute(name);
}

void gather_children(Node node, const char* name, Node under) {
    for (Node child = node.child(name); child;)
        under.append_move(std::exchange(child, child.next_sibling(name)));
}

void reshape_points(Node object, const char* shape) {
    std::string points;
    for (Node point = object.child(shape); point;) {
        points += fmt::format("{},{} ", point.attribute("x").value(), point.attribute("y").value());
        object.remove_child(std::exchange(point, point.next_sibling(shape)));
    }
    if (!points.empty()) object.append_child(shape).append_attribute("points") = points.c_str();
}

void reshape_tile_layer(Node layer) {
    Node data = layer.append_child("data");
    // An array of numbers has been written out with commas.
    if (!layer.attribute("encoding")) layer.append_attribute("encoding") = "csv";
    move_attribute(layer, "encoding", data, "encoding");
    move_attribute(layer, "compression", data, "compression");
    gather_children(layer, "chunk", data);
    if (const Node text = layer.text().data()) data.append_move(text);
}

/// Makes an object that has been read whole into what the XML has in its place.
void reshape(Node node) {
    const std::string tag = node.name();
    const std::string type = node.attribute("type").value();
    if (node.child("property")) gather_children(node, "property", node.append_child("properties"));
    if (node.child("frame")) gather_children(node, "frame", node.append_child("animation"));
    if (node.attribute("image")) {
        const Node image = node.append_child("image");
        move_attribute(node, "image", image, "source");
        move_attribute(node, "transparentcolor", image, "trans");
        move_attribute(node, "imagewidth", image, "width");
        move_attribute(node, "imageheight", image, "height");
    }
    if (tag == "object") {
        for (const char* shape : {"polygon", "polyline"}) reshape_points(node, shape);
        for (const char* shape : {"ellipse", "capsule", "point"}) {
            if (node.attribute(shape).as_bool()) node.append_child(shape);
        }
    } else if (tag == "layer") {
        if (Element{node}.choice("type", {"tilelayer", "objectgroup", "imagelayer", "group"}) == 0) {
            return reshape_tile_layer(node);
        }
        node.set_name(type.c_str());
    }
}

/// Builds the tree as the parser goes: a JSON tree of a large layer would take 16 bytes a tile.
class Builder : public nlohmann::json_sax<nlohmann::json> {
public:
    Builder(Node document, const char* root) : key_(root), open_{{document}} {}

    bool null() override { return true; }
    bool boolean(bool value) override { return add(value ? "true" : "false"); }
    bool number_integer(number_integer_t value) override { return add(std::to_string(value)); }
    bool number_unsigned(number_unsigned_t value) override { return add(std::to_string(value)); }
    bool number_float(number_float_t, const string_t& text) override { return add(text); }
    bool string(string_t& text) override { return add(text); }
    bool binary(binary_t&) override { return true; }
    bool key(string_t& key) override {
        // Every item of an array takes a copy, and Tiled's own keys are shorter.
        constexpr std::size_t longest_key = 32;
        key_ = open_.back().keys == Keys::property_names ? key : key.substr(0, longest_key);
        return true;
    }

    bool start_object(std::size_t) override {
        Open& parent = open_.back();
        if (parent.keys == Keys::property_names) return open({});
        if (parent.keys != Keys::fields) {
            return open({.node = tile_numbered(parent.node),
                         .keys = parent.keys == Keys::tiles ? Keys::fields : Keys::property_names});
        }
        if (const Keys keys = parent.array || open_.size() == 1 ? Keys::fields : keys_under(key_);
            keys != Keys::fields)
            return open({.node = parent.node, .keys = keys});
        return open({parent.node.append_child(tag_for(parent.array.value_or(key_)))});
    }
    bool end_object() override {
        if (open_.back().keys == Keys::fields) reshape(open_.back().node);
        open_.pop_back();
        return true;
    }
    bool start_array(std::size_t) override {
        return open_.back().keys == Keys::fields ? open({open_.back().node, key_}) : open({});
    }
    bool end_array() override {
        if (!open_.back().numbers.empty()) open_.back().node.text() = open_.back().numbers.c_str();
        open_.pop_back();
        return true;
    }

    bool parse_error(std::size_t, const std::string&, const nlohmann::json::exception& error) override {
        constexpr std::size_t longest = 160;
        const std::string_view cause = error.what();
        throw Error(fmt::format("not well-formed JSON: {}", cause.substr(cause.find("] ") + 2, longest)));
    }

private:
    struct Open {
        Node node;
        std::optional<std::string> array; ///< Its key, if this is an array in the node.
        std::string numbers;
        Keys keys = Keys::fields;
        Node table; ///< Where properties go that are keyed by name.
    };

    /// The tile that the key names, which both `tiles` and `tileproperties` may speak of.
    Node tile_numbered(Node tileset) {
        Node& tile = tiles_[{tileset, key_}];
        if (!tile) (tile = tileset.append_child("tile")).append_attribute("id") = key_.c_str();
        return tile;
    }

    bool open(Open container) {
        constexpr std::size_t max_depth = 128;
        if (open_.size() > max_depth) throw Error("is nested too deeply");
        values_.spend(1);
        open_.push_back(std::move(container));
        return true;
    }

    bool add(const std::string& value) {
        Open& holder = open_.back();
        if (holder.array) {
            if (holder.array == "data") holder.numbers.append(value).push_back(',');
            return true;
        }
        values_.spend(1);
        if (holder.keys == Keys::property_names) {
            if (!holder.table) holder.table = holder.node.append_child("properties");
            Node property = holder.table.append_child("property");
            property.append_attribute("name") = key_.c_str();
            property.append_attribute("value") = value.c_str();
        } else if (key_ == "data") {
            holder.node.text() = value.c_str();
        } else {
            holder.node.append_attribute(key_.c_str()) = value.c_str();
        }
        return true;
    }

    std::string key_;
    std::vector<Open> open_;
    std::map<std::pair<Node, std::string>, Node> tiles_;
    Budget values_{max_values, "values in a file"};
};

} // namespace

void append_json(std::string_view text, const char* root, pugi::xml_document& document) {
    Builder builder(document, root);
    nlohmann::json::sax_parse(text, &builder);
    Node top = document.first_child();
    if (const pugi::xml_attribute type = top.attribute("type")) top.set_name(type.value());
}

} // namespace gloam::tiled
