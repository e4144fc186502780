#include "colony/files/saves/archive.hpp"

#include <zstd.h>

#include <istream>
#include <nlohmann/json.hpp>

#include "colony/files/saves/message_writer.hpp"
#include "colony/files/saves/unpacker.hpp"
#include "gloam/core/error.hpp"
#include "gloam/core/hash.hpp"

namespace colony {
namespace {

using gloam::Error;

constexpr std::string_view signature = "\x89GLOAM\r\n";
constexpr std::size_t checksum_bytes = 8;
/// The largest grid of the largest map takes 80 MiB.
constexpr std::size_t max_value_bytes = 96 << 20;
constexpr const char* cut_or_damaged = "is damaged or cut short";

/// zstd's own checksums leave out its framing, and would not miss a whole section.
std::string checksum_of(std::string_view bytes) {
    gloam::Hasher hasher;
    hasher.add(bytes);
    std::string checksum;
    for (std::size_t i = 0; i < checksum_bytes; ++i) checksum += char(hasher.result() >> 8 * i);
    return checksum;
}

std::string_view leading_frame(std::string_view bytes) {
    const std::size_t size = ZSTD_findFrameCompressedSize(bytes.data(), bytes.size());
    if (ZSTD_isError(size)) throw Error(cut_or_damaged);
    return bytes.substr(0, size);
}

/// Each takes far more memory than its byte or so of MessagePack, and real ones do not pack to nothing.
std::size_t max_values_in(std::string_view section) {
    return std::min<std::size_t>(64'000'000, 1'000'000 + 100 * section.size());
}

/// Stops the parser, which recurses and allocates as the bytes tell it to, before it runs out of either.
class Bounds : public nlohmann::json_sax<Json> {
public:
    /// `source` is null for bytes that are not packed.
    Bounds(Unpacker* source, std::size_t max_values) : source_(source), values_left_(max_values) {
        if (source_) source_->allow(max_value_bytes);
    }

    bool null() override { return count(); }
    bool boolean(bool) override { return count(); }
    bool number_integer(number_integer_t) override { return count(); }
    bool number_unsigned(number_unsigned_t) override { return count(); }
    bool number_float(number_float_t, const string_t&) override { return count(); }
    bool string(string_t&) override { return count(); }
    bool binary(binary_t&) override { return count(); }
    bool key(string_t&) override { return true; }
    bool start_object(std::size_t) override { return descend(); }
    bool start_array(std::size_t) override { return descend(); }
    bool end_object() override { return ascend(); }
    bool end_array() override { return ascend(); }
    bool parse_error(std::size_t, const std::string&, const Json::exception&) override { return false; }

private:
    static constexpr int max_depth = 32;

    bool count() {
        if (values_left_-- == 0) throw Error("is damaged: it holds more than any world could");
        if (source_) source_->allow(max_value_bytes);
        return true;
    }
    bool descend() {
        if (++depth_ > max_depth) throw Error("is damaged: it is nested too deeply");
        return count();
    }
    bool ascend() { return depth_-- > 0; }

    Unpacker* source_;
    std::size_t values_left_;
    int depth_ = 0;
};

} // namespace

std::string pack_parts(std::span<const MessageWriter* const> parts) {
    std::vector<std::string_view> pieces;
    std::size_t bytes = 0;
    std::size_t values = 0;
    for (const MessageWriter* part : parts) {
        for (const std::string_view piece : part->pieces()) bytes += pieces.emplace_back(piece).size();
        values += part->values();
    }
    const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    if (!context) throw std::bad_alloc();
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    ZSTD_CCtx_setPledgedSrcSize(context.get(), bytes);
    std::string section;
    std::vector<char> block(ZSTD_CStreamOutSize());
    for (const std::string_view& piece : pieces) {
        const bool is_last = &piece == &pieces.back();
        ZSTD_inBuffer input{piece.data(), piece.size(), 0};
        for (std::size_t left = 1; is_last ? left != 0 : input.pos < input.size;) {
            ZSTD_outBuffer output{block.data(), block.size(), 0};
            left =
                ZSTD_compressStream2(context.get(), &output, &input, is_last ? ZSTD_e_end : ZSTD_e_continue);
            if (ZSTD_isError(left))
                throw Error(std::string("cannot be compressed: ") + ZSTD_getErrorName(left));
            section.append(block.data(), output.pos);
        }
    }
    if (bytes > max_archive_bytes || values > max_values_in(section))
        throw Error("the game is past the limit for a save, of 1 GiB or 64 million values");
    section.shrink_to_fit();
    return section;
}

std::string pack(const Json& document) {
    MessageWriter writer;
    writer.document(document);
    return pack_parts(std::array<const MessageWriter*, 1>{&writer});
}

Json unpack(std::string_view section, std::size_t max_bytes) {
    // zstd's codes for an unknown size and for an error are past any limit too.
    const unsigned long long size = ZSTD_getFrameContentSize(section.data(), section.size());
    if (size > max_bytes) throw Error("is damaged: it would unpack to more than the limit");
    // The first pass keeps nothing.
    Unpacker trial(section);
    Bounds bounds(&trial, max_values_in(section));
    if (!Json::sax_parse(std::istream(&trial), &bounds, Json::input_format_t::msgpack))
        throw Error("is damaged: a section is not MessagePack");
    Unpacker source(section);
    return Json::from_msgpack(std::istream(&source));
}

Json parse_message_pack(std::string_view bytes) {
    Bounds bounds(nullptr, bytes.size());
    if (!Json::sax_parse(bytes, &bounds, Json::input_format_t::msgpack)) throw Error("is not MessagePack");
    return Json::from_msgpack(bytes);
}

bool has_signature(std::string_view bytes) {
    return bytes.starts_with(signature);
}

std::string join_sections(const std::vector<std::string_view>& sections) {
    std::string archive(signature);
    for (const std::string_view section : sections) archive += section;
    archive += checksum_of(archive);
    return archive;
}

std::string_view first_section(std::string_view archive) {
    if (archive.empty()) throw Error("is empty");
    if (signature.starts_with(archive)) throw Error(cut_or_damaged);
    if (!archive.starts_with(signature)) throw Error("is not a Gloam save or recording");
    return leading_frame(archive.substr(signature.size()));
}

std::vector<std::string_view> split_sections(std::string_view archive) {
    std::vector sections{first_section(archive)};
    const std::size_t first_ends = signature.size() + sections.front().size();
    const std::string_view covered = archive.substr(0, archive.size() - checksum_bytes);
    if (covered.size() < first_ends || !archive.ends_with(checksum_of(covered))) throw Error(cut_or_damaged);
    for (std::string_view rest = covered.substr(first_ends); !rest.empty();)
        rest.remove_prefix(sections.emplace_back(leading_frame(rest)).size());
    return sections;
}

} // namespace colony
