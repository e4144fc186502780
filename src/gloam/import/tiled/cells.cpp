#include "gloam/import/tiled/cells.hpp"

#define ZLIB_CONST
#include <fmt/core.h>
#include <zlib.h>
#include <zstd.h>

#include <bit>
#include <charconv>
#include <cstring>

namespace gloam::tiled {
namespace {

static_assert(std::endian::native == std::endian::little, "Tiled's bytes are read as they stand");

constexpr std::string_view spaces = " \t\r\n";

std::string from_base64(std::string_view text) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string bytes;
    unsigned held = 0;
    int bits = 0;
    for (const char digit : text) {
        const std::size_t value = digits.find(digit);
        if (value == std::string_view::npos) {
            if (digit == '=' || spaces.find(digit) != std::string_view::npos) continue;
            throw Error("its data is not base64");
        }
        held = held << 6 | unsigned(value);
        if ((bits += 6) >= 8) bytes += char(held >> (bits -= 8));
    }
    return bytes;
}

/// Takes zlib and gzip alike.
bool inflate_exactly(std::string_view packed, std::span<std::byte> plain) {
    constexpr int either_header = 32;
    z_stream stream{.next_in = reinterpret_cast<const Bytef*>(packed.data()),
                    .avail_in = uInt(packed.size()),
                    .next_out = reinterpret_cast<Bytef*>(plain.data()),
                    .avail_out = uInt(plain.size())};
    if (inflateInit2(&stream, MAX_WBITS + either_header) != Z_OK) throw std::bad_alloc();
    const int outcome = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    return outcome == Z_STREAM_END && stream.avail_out == 0;
}

bool read_base64(const Element& data, std::string_view text, std::span<Gid> gids) {
    enum Compression : std::size_t { none, gzip, zlib, zstd };
    const std::size_t compression = data.choice("compression", {"none", "gzip", "zlib", "zstd"});
    const std::string bytes = from_base64(text);
    const std::span<std::byte> plain = std::as_writable_bytes(gids);
    if (compression == zstd)
        return ZSTD_decompress(plain.data(), plain.size(), bytes.data(), bytes.size()) == plain.size();
    if (compression != none) return inflate_exactly(bytes, plain);
    if (bytes.size() == plain.size()) std::memcpy(plain.data(), bytes.data(), bytes.size());
    return bytes.size() == plain.size();
}

bool read_csv(std::string_view text, std::span<Gid> gids) {
    const auto skip_spaces = [&] {
        text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
    };
    for (Gid& gid : gids) {
        skip_spaces();
        std::uint32_t number = 0;
        const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), number);
        if (fault != std::errc{}) return false;
        gid = Gid{number};
        text.remove_prefix(std::size_t(end - text.data()));
        skip_spaces();
        if (text.starts_with(',')) text.remove_prefix(1);
    }
    skip_spaces();
    return text.empty();
}

bool read_elements(pugi::xml_node holder, std::span<Gid> gids) {
    std::size_t count = 0;
    for (const pugi::xml_node node : holder.children("tile")) {
        if (count == gids.size()) return false;
        const Element tile{node};
        gids[count++] = tile.has("gid") ? Gid{tile.id("gid")} : Gid::none;
    }
    return count == gids.size();
}

} // namespace

Grid<Gid> decode_cells(const Element& data, pugi::xml_node holder, Size size) {
    enum Encoding : std::size_t { elements, csv, base64 };
    const std::size_t encoding = data.choice("encoding", {"xml", "csv", "base64"});
    Grid<Gid> gids(size);
    const bool exact = encoding == base64 ? read_base64(data, holder.child_value(), gids.values())
                       : encoding == csv  ? read_csv(holder.child_value(), gids.values())
                                          : read_elements(holder, gids.values());
    if (!exact) {
        throw Error(fmt::format("its data is damaged, or is not the {}x{} tiles that it claims", size.width,
                                size.height));
    }
    return gids;
}

} // namespace gloam::tiled
