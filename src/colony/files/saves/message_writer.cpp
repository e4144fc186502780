#include "colony/files/saves/message_writer.hpp"

#include <nlohmann/json.hpp>

#include "gloam/core/grid.hpp"

namespace colony {
namespace {

std::size_t values_in(const Json& document) {
    std::size_t count = 1;
    if (document.is_structured()) {
        for (const Json& part : document) count += values_in(part);
    }
    return count;
}

} // namespace

void MessageWriter::document(const Json& value) {
    const std::vector<std::uint8_t> bytes = Json::to_msgpack(value);
    append(bytes.data(), bytes.size());
    values_ += values_in(value);
}

void MessageWriter::add_piece(std::size_t least) {
    if (!pieces_.empty()) pieces_.back().size -= room_;
    room_ = std::max(least, std::size_t{256} << std::min<std::size_t>(2 * pieces_.size(), 16));
    // NOLINTNEXTLINE(modernize-make-unique): that would write to every page.
    next_ = pieces_.emplace_back(Piece{std::unique_ptr<char[]>(new char[room_]), room_}).bytes.get();
    gloam::detail::ask_for_huge_pages(next_, room_);
}

std::vector<std::string_view> MessageWriter::pieces() const {
    std::vector<std::string_view> views;
    for (const Piece& piece : pieces_)
        views.emplace_back(piece.bytes.get(), piece.size - (&piece == &pieces_.back() ? room_ : 0));
    return views;
}

Json MessageWriter::to_document() const {
    std::string bytes;
    for (const std::string_view piece : pieces()) bytes += piece;
    return Json::from_msgpack(bytes);
}

} // namespace colony
