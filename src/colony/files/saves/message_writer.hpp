#pragma once

#include <cstdint>
#include <cstring>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "colony/files/saves/archive.hpp"

namespace colony {

/// Writes MessagePack a value at a time. The JSON library can only write a whole document, and one of a large
/// world takes several times the world's memory.
class MessageWriter {
public:
    void nil() { head(0xC0, 0, 0); }
    void boolean(bool value) { head(value ? 0xC3 : 0xC2, 0, 0); }
    void integer(std::uint64_t value) {
        if (value < 128) return head(std::uint8_t(value), 0, 0);
        const int size = value < 1 << 8 ? 0 : value < 1 << 16 ? 1 : value >> 32 == 0 ? 2 : 3;
        head(std::uint8_t(0xCC + size), value, 1 << size);
    }
    void integer(std::int64_t value) {
        if (value >= 0) return integer(std::uint64_t(value));
        if (value >= -32) return head(std::uint8_t(value), 0, 0);
        value >= INT32_MIN ? head(0xD2, std::uint64_t(value), 4) : head(0xD3, std::uint64_t(value), 8);
    }
    void text(std::string_view value) {
        value.size() < 32 ? head(std::uint8_t(0xA0 + value.size()), 0, 0) : head(0xDB, value.size(), 4);
        append(value.data(), value.size());
    }
    void blob(std::span<const std::byte> bytes);
    /// That many values must follow.
    void list(std::size_t count) {
        count < 16 ? head(std::uint8_t(0x90 + count), 0, 0) : head(0xDD, count, 4);
    }
    /// That many keys must follow, each with its value.
    void object(std::size_t count) {
        count < 16 ? head(std::uint8_t(0x80 + count), 0, 0) : head(0xDF, count, 4);
    }
    void key(std::string_view name) {
        text(name);
        --values_;
    }
    void document(const Json& value);

    /// How many have been written, with lists and objects but not keys.
    [[nodiscard]] std::size_t values() const { return values_; }
    /// All that has been written, in order.
    [[nodiscard]] std::vector<std::string_view> pieces() const;
    [[nodiscard]] Json to_document() const;

private:
    void head(std::uint8_t tag, std::uint64_t number, int bytes) {
        ++values_;
        char* out = take(std::size_t(1 + bytes));
        *out++ = char(tag);
        while (bytes-- > 0) *out++ = char(number >> 8 * bytes);
    }
    void append(const void* bytes, std::size_t size) {
        if (size != 0) std::memcpy(take(size), bytes, size);
    }
    [[nodiscard]] char* take(std::size_t size) {
        if (size > room_) add_block(size);
        room_ -= size;
        next_ += size;
        return next_ - size;
    }
    void add_block(std::size_t least);
    void end_piece();

    std::vector<std::unique_ptr<char[]>> blocks_; // Nothing is copied as it grows.
    std::vector<std::string_view> pieces_;
    const char* start_ = nullptr; // Of the piece being written.
    char* next_ = nullptr;
    std::size_t room_ = 0;
    std::size_t values_ = 0;
};

} // namespace colony
