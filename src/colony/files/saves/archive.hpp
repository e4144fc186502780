#pragma once

#include <nlohmann/json_fwd.hpp>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// The bytes of a save: a signature, compressed sections, and a checksum of all that.
// What reads them throws Error with the cause alone, for the caller to add the file's name.

namespace colony {

using Json = nlohmann::json;
class MessageWriter;

/// Of a file, and of a section once it is decompressed. The largest world takes half of this.
inline constexpr std::size_t max_archive_bytes = std::size_t{1} << 30;

/// A section: MessagePack in one zstd frame.
[[nodiscard]] std::string pack(const Json& document);
/// The same for a document that has been written in parts.
[[nodiscard]] std::string pack_parts(std::span<const MessageWriter* const> parts);
[[nodiscard]] Json unpack(std::string_view section, std::size_t max_bytes = max_archive_bytes);

/// The same for MessagePack alone. The caller limits its size.
[[nodiscard]] Json parse_message_pack(std::string_view bytes);

[[nodiscard]] bool has_signature(std::string_view bytes);
[[nodiscard]] std::string join_sections(const std::vector<std::string_view>& sections);
[[nodiscard]] std::vector<std::string_view> split_sections(std::string_view archive);
/// Needs only the start of an archive.
[[nodiscard]] std::string_view first_section(std::string_view archive);

} // namespace colony
