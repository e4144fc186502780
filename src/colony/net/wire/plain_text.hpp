#pragma once

#include <filesystem>
#include <string>

namespace colony::net {

/// Throws Error, naming `what`, unless it is UTF-8 of at most so many characters, none of which could break a
/// line, command a terminal or turn other text round.
void require_plain(std::string_view what, std::string_view text, std::size_t max_characters);

/// A sentence of the game's own, made fit to send: it may quote a content file's words.
[[nodiscard]] std::string as_plain(std::string text);

/// With no spaces or tabs at either end.
[[nodiscard]] std::string trimmed(std::string_view text);

/// The one line of a file that is not blank. Throws Error, naming the file and the cause.
[[nodiscard]] std::string load_password(const std::filesystem::path& file);

} // namespace colony::net
