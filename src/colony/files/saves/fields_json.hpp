#pragma once

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "colony/files/saves/archive.hpp"
#include "colony/files/saves/enum_counts.hpp"
#include "colony/files/saves/message_writer.hpp"
#include "colony/files/saves/ranges.hpp"

// Turns anything with a list of `fields` into a document, and back.
// A grid is one blob: its cells in order, each as its fields in order, little-endian.

namespace colony {

template <class T>
concept Scalar = std::is_integral_v<T> || std::is_enum_v<T>;
template <class T>
concept Optional = requires(T value) {
    value.has_value();
};
template <class T>
concept Variant = requires(T value) {
    value.valueless_by_exception();
};
template <class T>
concept List = requires(T value) {
    value.begin(), value.size();
};
template <class T>
concept AnyGrid = std::is_base_of_v<BitGrid, T> || requires(T value) {
    value.tiles(), value.values();
};

/// Files name every field, so that they can be migrated. The network lists them in order, with a lone field
/// in place of its list and a variant as its index and its value.
enum class FieldLayout : std::uint8_t { named, listed };

/// Calls `visit` with each number in a grid, or in one of its cells.
template <class T>
void each_scalar(T& value, const auto& visit) {
    if constexpr (Scalar<T>) {
        visit(value);
    } else if constexpr (List<T>) {
        for (auto& element : value) each_scalar(element, visit);
    } else {
        T::fields(value, [&](const char*, auto& field) { each_scalar(field, visit); });
    }
}

template <class T>
[[nodiscard]] std::size_t count_fields(const T& value) {
    std::size_t count = 0;
    T::fields(value, [&](const char*, const auto&) { ++count; });
    return count;
}

template <FieldLayout layout = FieldLayout::named, class T>
void write_value(MessageWriter& out, const T& value) {
    constexpr bool named = layout == FieldLayout::named;
    if constexpr (std::is_same_v<T, bool>) {
        out.boolean(value);
    } else if constexpr (std::is_signed_v<T>) {
        out.integer(std::int64_t{value});
    } else if constexpr (Scalar<T>) {
        out.integer(std::uint64_t(value));
    } else if constexpr (std::is_same_v<T, std::string>) {
        out.text(value);
    } else if constexpr (Optional<T>) {
        value ? write_value<layout>(out, *value) : out.nil();
    } else if constexpr (Variant<T>) {
        named ? out.object(1) : out.list(2);
        const auto write_held = [&](const auto& held) {
            named ? out.key(held.type_name) : out.integer(std::uint64_t{value.index()});
            write_value<layout>(out, held);
        };
        std::visit(write_held, value);
    } else if constexpr (AnyGrid<T>) {
        T::fields(value, [&](const char*, const auto& cells) {
            // A cell must also list its fields in the order that it declares them.
            static_assert(
                std::has_unique_object_representations_v<std::ranges::range_value_t<decltype(cells)>>);
            out.blob(std::as_bytes(std::span(cells)));
        });
    } else if constexpr (List<T>) {
        out.list(value.size());
        for (const auto& element : value) write_value<layout>(out, element);
    } else {
        if (named) out.object(count_fields(value));
        if (!named && count_fields(value) != 1) out.list(count_fields(value));
        T::fields(value, [&](const char* name, const auto& field) {
            if (named) out.key(name);
            write_value<layout>(out, field);
        });
    }
}

template <FieldLayout layout = FieldLayout::named, class T>
[[nodiscard]] Json encode(const T& value) {
    MessageWriter out;
    write_value<layout>(out, value);
    return out.to_document();
}

/// Reads what `encode` wrote. Throws Error, naming the field, for a wrong shape or a value out of range.
class Decoder {
public:
    Decoder() = default;
    /// Tiles, kinds and sides must be those of this world.
    explicit Decoder(const World& world) : ranges_(ranges_of(world)) {}
    Decoder(const Ranges& ranges, FieldLayout layout) : ranges_(ranges), layout_(layout) {}

    /// `name` stands for the whole in an error.
    template <class T>
    void read_as(const char* name, const Json& json, T& value) {
        path_.push_back(name);
        read(json, value);
        path_.pop_back();
    }

    /// Grids must have their size already.
    template <class T>
    void read_field(const Json& object, const char* name, T& value) {
        path_.push_back(name);
        const auto found = object.find(name);
        require(found != object.end(), "is missing");
        read(*found, value);
        path_.pop_back();
    }

    template <class T>
    [[nodiscard]] T field(const Json& object, const char* name) {
        T value{};
        read_field(object, name, value);
        return value;
    }

private:
    template <class T>
    void read(const Json& json, T& value) {
        if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, std::string>) {
            require(json.type() == Json(T{}).type(), wrong_type);
            json.get_to(value);
        } else if constexpr (std::is_enum_v<T>) {
            value = T(integer<std::underlying_type_t<T>>(json));
        } else if constexpr (Scalar<T>) {
            value = integer<T>(json);
        } else if constexpr (Optional<T>) {
            json.is_null() ? value.reset() : read(json, value.emplace());
        } else if constexpr (Variant<T>) {
            read_variant(json, value);
        } else if constexpr (AnyGrid<T>) {
            read_grid(json, value);
        } else if constexpr (List<T>) {
            read_list(json, value);
        } else {
            read_object(json, value);
        }
        check_range(value);
        // Only a cell of a grid can be nobody's.
        if constexpr (std::is_same_v<T, SideId>) require(value != SideId::none, no_such_side);
    }

    template <class T>
    [[nodiscard]] T integer(const Json& json) const {
        require(json.is_number_integer(), wrong_type);
        require(json.is_number_unsigned() ? std::in_range<T>(json.get<std::uint64_t>())
                                          : std::in_range<T>(json.get<std::int64_t>()),
                out_of_range);
        return T(json.get<std::uint64_t>());
    }

    template <class... Types>
    void read_variant(const Json& json, std::variant<Types...>& value) {
        if (layout_ == FieldLayout::listed) {
            require(json.is_array() && json.size() == 2, wrong_type);
            const auto index = integer<std::size_t>(json[0]);
            require(index < sizeof...(Types), "is of an unknown type");
            std::size_t next = 0;
            ((next++ == index ? read_as(Types::type_name, json[1], value.template emplace<Types>()) : void()),
             ...);
            return;
        }
        require(json.size() == 1 && (json.contains(Types::type_name) || ...), "is of an unknown type");
        ((json.contains(Types::type_name)
              ? read_field(json, Types::type_name, value.template emplace<Types>())
              : void()),
         ...);
    }

    void read_grid(const Json& json, auto& grid) const {
        require(json.is_binary(), wrong_type);
        std::span<const std::uint8_t> rest = json.get_binary();
        each_scalar(grid, [&]<class T>(T& number) {
            require(rest.size() >= sizeof(T), "is too small for the map");
            std::uint64_t bits = 0;
            for (std::size_t i = 0; i < sizeof(T); ++i) bits |= std::uint64_t{rest[i]} << 8 * i;
            rest = rest.subspan(sizeof(T));
            number = T(bits);
            check_range(number);
        });
        require(rest.empty(), "is too large for the map");
    }

    void read_list(const Json& json, auto& list) {
        require(json.is_array(), wrong_type);
        if constexpr (requires { list.clear(); }) {
            list.clear();
            for (const Json& element : json) read(element, list.emplace_back());
        } else {
            require(json.size() == list.size(), "has the wrong length");
            for (std::size_t i = 0; i < list.size(); ++i) read(json[i], list[i]);
        }
    }

    template <class T>
    void read_listed(const Json& json, T& value) {
        const std::size_t count = count_fields(value);
        require(count == 1 || (json.is_array() && json.size() == count), wrong_type);
        std::size_t next = 0;
        T::fields(value, [&](const char* name, auto& member) {
            this->read_as(name, count == 1 ? json : json[next++], member);
        });
    }

    template <class T>
    void read_object(const Json& json, T& value) {
        if (layout_ == FieldLayout::listed) return read_listed(json, value);
        require(json.is_object(), wrong_type);
        std::size_t known = 0;
        T::fields(value, [&](const char* name, auto& member) {
            this->read_field(json, name, member);
            ++known;
        });
        require(known == json.size(), "has an unknown field");
    }

    template <class T>
    void check_range(const T& value) const {
        if constexpr (std::is_same_v<T, KindId>) {
            require(std::size_t(value) < ranges_.kinds, "names a kind that the content lacks");
        } else if constexpr (std::is_same_v<T, Species>) {
            require(std::size_t(value) < ranges_.species, "names a creature that the content lacks");
        } else if constexpr (std::is_same_v<T, SideId>) {
            require(std::size_t(value) <= ranges_.sides, no_such_side);
        } else if constexpr (std::is_enum_v<T>) {
            require(std::size_t(value) < count_of(value), out_of_range);
        } else if constexpr (std::is_same_v<T, Tile>) {
            require(ranges_.map.contains(value), "is off the map");
        } else if constexpr (std::is_same_v<T, Tick>) {
            constexpr std::int64_t farthest = std::int64_t{1} << 40; // The number of its day fits an int.
            require(value.number > -farthest && value.number < farthest, out_of_range);
        } else if constexpr (std::is_same_v<T, int> || std::is_same_v<T, std::int64_t>) {
            // Room for the rules to add to it.
            constexpr T largest = std::numeric_limits<T>::max() / (sizeof(T) == sizeof(int) ? 2 : 128);
            require(value >= -largest && value <= largest, out_of_range);
        }
    }

    void require(bool holds, const char* otherwise) const {
        if (!holds) refuse(otherwise);
    }
    [[noreturn]] void refuse(const char* cause) const {
        throw Error(fmt::format("is damaged: {} {}", fmt::join(path_, "."), cause));
    }

    static constexpr const char* wrong_type = "has the wrong type";
    static constexpr const char* no_such_side = "names a side that is not there";
    static constexpr const char* out_of_range = "is out of range";

    Ranges ranges_;
    FieldLayout layout_ = FieldLayout::named;
    std::vector<const char*> path_;
};

} // namespace colony
