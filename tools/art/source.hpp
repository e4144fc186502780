#pragma once

#include "canvas.hpp"

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace gloam::art {

struct Colour {
    std::uint32_t rgb = 0;
    bool emissive = false;
};
using Palette = std::map<char, Colour>;

/// Keys to replace, from a `paint` or `look` line.
using Swaps = std::map<char, char>;

struct Row {
    std::string where; ///< "file:line", for errors.
    std::vector<std::string> frames;
};

/// A block of character grids: a finished `sprite`, or a `part` that a painter assembles.
struct Drawing {
    std::string where;
    std::string name;
    bool is_sprite = false;
    int columns = 1;
    int rows = 1;
    int lift = 0;
    char outline = ink::clear;
    std::vector<Row> grid;
    std::vector<Swaps> paints;
};

struct Look {
    std::string where;
    std::string head;
    Swaps swaps;
};

/// Everything in the source folder. Bad source throws std::runtime_error naming the file and line.
class Source {
public:
    explicit Source(const std::filesystem::path& folder);

    const Palette& palette() const { return palette_; }
    const std::vector<Drawing>& drawings() const { return drawings_; }
    const std::vector<Look>& looks() const { return looks_; }

    std::vector<Canvas> frames(const Drawing& drawing, const Swaps& swaps = {}) const;

    /// The frames of a part, which must number at least `count`.
    std::vector<Canvas> part(const std::string& name, std::size_t count, const Swaps& swaps = {}) const;

private:
    using Words = std::vector<std::string>;

    void read_file(const std::filesystem::path& path);
    void read_colour(const Words& words, const std::string& where);
    void read_heading(const Words& words, const std::string& where);
    void check() const;
    const Drawing* find(const std::string& name) const;

    std::string folder_;
    Palette palette_;
    std::vector<Drawing> drawings_;
    std::vector<Look> looks_;
};

[[noreturn]] void fail(const std::string& where, const std::string& message);

} // namespace gloam::art
