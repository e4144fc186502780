#include "source.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace gloam::art {
namespace {

constexpr int max_span = 8;

std::vector<std::string> split(const std::string& line) {
    std::istringstream stream(line.substr(0, line.find('#')));
    std::vector<std::string> words;
    for (std::string word; stream >> word;) words.push_back(word);
    return words;
}

int number(const std::string& text, int low, int high, const std::string& where) {
    int value = 0;
    const char* end = text.data() + text.size();
    const auto result = std::from_chars(text.data(), end, value);
    if (result.ec != std::errc{} || result.ptr != end || value < low || value > high)
        fail(where, fmt::format("expected a number from {} to {}, found '{}'", low, high, text));
    return value;
}

Swaps read_swaps(const std::vector<std::string>& words, std::size_t first, const std::string& where) {
    Swaps swaps;
    for (std::size_t i = first; i < words.size(); ++i) {
        const std::string& word = words[i];
        if (word.size() != 3 || word[1] != '=')
            fail(where, fmt::format("expected a swap such as A=3, found '{}'", word));
        swaps[word[0]] = word[2];
    }
    return swaps;
}

void add_row(Drawing& drawing, const Row& row) {
    if (!drawing.grid.empty()) {
        const auto& first = drawing.grid.front().frames;
        if (row.frames.size() != first.size())
            fail(row.where,
                 fmt::format("{} frames in this row, {} in the first", row.frames.size(), first.size()));
        for (std::size_t i = 0; i < first.size(); ++i) {
            if (row.frames[i].size() != first[i].size())
                fail(row.where, fmt::format("frame {} is {} wide in this row, {} in the first", i,
                                            row.frames[i].size(), first[i].size()));
        }
    }
    drawing.grid.push_back(row);
}

} // namespace

void fail(const std::string& where, const std::string& message) {
    throw std::runtime_error(fmt::format("{}: {}", where, message));
}

Source::Source(const std::filesystem::path& folder) : folder_(folder.string()) {
    if (!std::filesystem::is_directory(folder)) fail(folder_, "not a folder");
    std::vector<std::filesystem::path> paths;
    for (const auto& entry : std::filesystem::directory_iterator(folder))
        if (entry.path().extension() == ".txt") paths.push_back(entry.path());
    // Directory order varies between file systems, and would change the atlas.
    std::sort(paths.begin(), paths.end());
    for (const auto& path : paths) read_file(path);
    check();
}

void Source::read_file(const std::filesystem::path& path) {
    std::ifstream file(path, std::ios::binary);
    if (!file) fail(path.string(), "cannot be read");
    const std::size_t earlier_drawings = drawings_.size();
    int line_number = 0;
    for (std::string line; std::getline(file, line);) {
        if (++line_number == 1 && line.starts_with("\xEF\xBB\xBF")) line.erase(0, 3);
        const Words words = split(line);
        if (words.empty()) continue;
        const std::string where = fmt::format("{}:{}", path.string(), line_number);
        if (words[0] == "colour") {
            read_colour(words, where);
        } else if (words[0] == "sprite" || words[0] == "part") {
            read_heading(words, where);
        } else if (words[0] == "look") {
            if (words.size() < 2) fail(where, "expected: look HEAD KEY=KEY...");
            looks_.push_back({where, words[1], read_swaps(words, 2, where)});
        } else if (drawings_.size() == earlier_drawings) {
            fail(where, fmt::format("expected colour, sprite, part or look, found '{}'", words[0]));
        } else if (words[0] == "paint") {
            if (!drawings_.back().is_sprite) fail(where, "paint applies to a sprite, not a part");
            drawings_.back().paints.push_back(read_swaps(words, 1, where));
        } else {
            add_row(drawings_.back(), {where, words});
        }
    }
}

void Source::read_colour(const Words& words, const std::string& where) {
    const bool emissive = words.size() == 4 && words[3] == "emissive";
    if ((words.size() != 3 && !emissive) || words[1].size() != 1 || words[1][0] == ink::clear)
        fail(where, "expected: colour KEY RRGGBB [emissive]");
    const std::string& hex = words[2];
    if (hex.size() != 6 || hex.find_first_not_of("0123456789abcdefABCDEF") != std::string::npos)
        fail(where, fmt::format("expected six hex digits, found '{}'", hex));
    const Colour colour{static_cast<std::uint32_t>(std::stoul(hex, nullptr, 16)), emissive};
    if (!palette_.emplace(words[1][0], colour).second)
        fail(where, fmt::format("colour '{}' is already defined", words[1]));
}

void Source::read_heading(const Words& words, const std::string& where) {
    if (words.size() < 2 ||
        words[1].find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_.") != std::string::npos)
        fail(where, "expected a name made of a-z, 0-9, '_' and '.'");
    if (const Drawing* other = find(words[1]))
        fail(where, fmt::format("'{}' is already defined at {}", words[1], other->where));
    Drawing drawing;
    drawing.where = where;
    drawing.name = words[1];
    drawing.is_sprite = words[0] == "sprite";
    if (!drawing.is_sprite && words.size() > 2) fail(where, "a part takes no options");
    for (std::size_t i = 2; i < words.size(); i += 2) {
        const std::string& option = words[i];
        const std::string value = i + 1 < words.size() ? words[i + 1] : "";
        if (option == "span" && value.size() == 3 && value[1] == 'x') {
            drawing.columns = number(value.substr(0, 1), 1, max_span, where);
            drawing.rows = number(value.substr(2), 1, max_span, where);
        } else if (option == "lift") {
            drawing.lift = number(value, 0, max_span * tile, where);
        } else if (option == "outline" && value.size() == 1) {
            drawing.outline = value[0];
        } else {
            fail(where,
                 fmt::format("expected span CxR, lift N or outline KEY, found '{} {}'", option, value));
        }
    }
    drawings_.push_back(drawing);
}

// These checks wait until every file is read, since a name may be used before it is defined.
void Source::check() const {
    if (palette_.empty()) fail(folder_, "no .txt file here defines a colour");
    for (const Drawing& drawing : drawings_) {
        if (drawing.grid.empty()) fail(drawing.where, fmt::format("'{}' has no rows", drawing.name));
        if (drawing.outline != ink::clear && !palette_.contains(drawing.outline))
            fail(drawing.where, fmt::format("'{}' is not in the palette", drawing.outline));
    }
    if (looks_.empty()) fail(folder_, "no .txt file here defines a look");
    for (const Look& look : looks_) {
        if (!find(look.head)) fail(look.where, fmt::format("there is no part '{}'", look.head));
        for (const auto& [from, to] : look.swaps)
            if (to != ink::clear && !palette_.contains(to))
                fail(look.where, fmt::format("'{}' is not in the palette", to));
    }
}

const Drawing* Source::find(const std::string& name) const {
    for (const Drawing& drawing : drawings_)
        if (drawing.name == name) return &drawing;
    return nullptr;
}

std::vector<Canvas> Source::frames(const Drawing& drawing, const Swaps& swaps) const {
    std::vector<Canvas> result;
    const auto& first = drawing.grid.front().frames;
    for (std::size_t i = 0; i < first.size(); ++i) {
        Canvas canvas(static_cast<int>(first[i].size()), static_cast<int>(drawing.grid.size()));
        for (int y = 0; y < canvas.height(); ++y) {
            const Row& row = drawing.grid[y];
            for (int x = 0; x < canvas.width(); ++x) {
                char key = row.frames[i][x];
                if (const auto swap = swaps.find(key); swap != swaps.end()) key = swap->second;
                if (key != ink::clear && !palette_.contains(key))
                    fail(row.where, fmt::format("'{}' in frame {} is not in the palette", key, i));
                canvas.set(x, y, key);
            }
        }
        result.push_back(canvas);
    }
    return result;
}

std::vector<Canvas> Source::part(const std::string& name, std::size_t count, const Swaps& swaps) const {
    const Drawing* drawing = find(name);
    if (!drawing) fail(folder_, fmt::format("there is no part '{}'", name));
    std::vector<Canvas> result = frames(*drawing, swaps);
    if (result.size() < count) fail(drawing->where, fmt::format("'{}' needs {} frames", name, count));
    return result;
}

} // namespace gloam::art
