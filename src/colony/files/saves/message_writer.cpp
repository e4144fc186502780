#include "colony/files/saves/message_writer.hpp"

#include <nlohmann/json.hpp>
#include <utility>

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

void MessageWriter::blob(std::span<const std::byte> bytes) {
    // Much of a large map is zeros, which need no copy.
    static constinit std::array<char, 1 << 16> zeros{};
    head(0xC6, bytes.size(), 4);
    for (; bytes.size() >= zeros.size(); bytes = bytes.subspan(zeros.size())) {
        if (std::memcmp(bytes.data(), zeros.data(), zeros.size()) != 0) {
            append(bytes.data(), zeros.size());
            continue;
        }
        end_piece();
        pieces_.emplace_back(zeros.data(), zeros.size());
    }
    append(bytes.data(), bytes.size());
}

void MessageWriter::end_piece() {
    if (next_ != start_) pieces_.emplace_back(std::exchange(start_, next_), next_);
}

void MessageWriter::add_block(std::size_t least) {
    end_piece();
    room_ = std::max(least, std::size_t{256} << std::min<std::size_t>(2 * blocks_.size(), 16));
    // NOLINTNEXTLINE(modernize-make-unique): that would write to every page.
    start_ = next_ = blocks_.emplace_back(std::unique_ptr<char[]>(new char[room_])).get();
    gloam::detail::ask_for_huge_pages(next_, room_);
}

std::vector<std::string_view> MessageWriter::pieces() const {
    std::vector<std::string_view> all = pieces_;
    if (next_ != start_) all.emplace_back(start_, next_);
    return all;
}

Json MessageWriter::to_document() const {
    std::string bytes;
    for (const std::string_view piece : pieces()) bytes += piece;
    return Json::from_msgpack(bytes);
}

} // namespace colony
