#pragma once

#include <memory>
#include <string>
#include <vector>

// What the game runs in: a desktop, or a page in a browser.

namespace colony {

[[nodiscard]] bool is_in_page();
/// Whether the device is mainly worked by touch.
[[nodiscard]] bool prefers_touch();

/// A browser calls for each frame itself, so the game cannot own the loop.
class Program {
public:
    virtual ~Program() = default;

    /// Returns false once it has ended.
    virtual bool frame() = 0;
    /// There may be no more frames, and no further warning.
    virtual void suspend() = 0;
};

/// On a desktop it returns when the program has ended, and in a page at once.
void run_program(std::unique_ptr<Program> program);

/// Gives the player a new file: in the current folder, or as a download. Returns a sentence that says where
/// it is. Throws Error.
[[nodiscard]] std::string hand_over(std::string_view extension, std::string_view bytes);

/// In a page, asks by the device's own keyboard, which a canvas cannot call up. Returns the text as it then
/// is.
[[nodiscard]] std::string ask_for_text(const char* question, const std::string& text);

/// In a page, lists the stored files to export, and offers to import others.
void show_stored_files();
/// The files that the player has asked to import since the last call.
[[nodiscard]] std::vector<std::string> take_imported();

} // namespace colony
