// A level from rows of text.

#include <fmt/core.h>

#include "gloam/level/state.hpp"
#include "gloam/scene/text/layout.hpp"

namespace gloam {
namespace {

/// With no spaces at their ends, no blank rows before or after, and no shared indent.
std::vector<std::string_view> rows_of(std::string_view plan) {
    if (plan.starts_with("\xEF\xBB\xBF")) plan.remove_prefix(3);
    if (plan.find('\0') != std::string_view::npos)
        throw Error("the plan holds a zero byte, so it is UTF-16 or not text; save it as UTF-8");
    plan = plan.substr(0, plan.find_last_not_of(" \t\r\n") + 1);
    std::vector<std::string_view> rows;
    std::size_t indent = std::string_view::npos;
    while (!plan.empty() && rows.size() <= Level::max_side) {
        std::string_view row = plan.substr(0, plan.find_first_of("\r\n"));
        plan.remove_prefix(row.size());
        if (plan.starts_with('\r')) plan.remove_prefix(1);
        if (plan.starts_with('\n')) plan.remove_prefix(1);
        row = row.substr(0, row.find_last_not_of(" \t") + 1);
        indent = std::min(indent, row.find_first_not_of(" \t"));
        if (!row.empty() || !rows.empty()) rows.push_back(row);
    }
    if (rows.empty()) throw Error("the plan is empty");
    for (std::string_view& row : rows) row.remove_prefix(std::min(indent, row.size()));
    return rows;
}

Size size_of(const std::vector<std::string_view>& rows) {
    Size size{0, int(rows.size())};
    for (std::string_view row : rows) {
        int width = 0;
        for (; !row.empty() && width <= Level::max_side; ++width) (void)take_character(row);
        size.width = std::max(size.width, width);
    }
    if (std::max(size.width, size.height) > Level::max_side)
        throw Error(fmt::format("the plan is past the limit of {} tiles a side", Level::max_side));
    return size;
}

} // namespace

std::map<char32_t, LevelKind> legend_of(const LevelOptions& options) {
    std::map<char32_t, LevelKind> legend = options.legend;
    legend.insert({{U'.', kinds::floor()},
                   {U'#', kinds::wall()},
                   {U'+', kinds::door()},
                   {U'=', kinds::window()},
                   {U'"', kinds::cover()},
                   {U'%', kinds::tree()},
                   {U'~', kinds::water()},
                   {U' ', kinds::nothing()}});
    return legend;
}

Level::Level(std::string_view plan, LevelOptions options) {
    constexpr std::size_t most_markers = 250'000;
    std::vector<std::string_view> rows = rows_of(plan);
    for (const std::string_view ending : {".tmx", ".tmj", ".json", ".txt"}) {
        if (rows.size() == 1 && rows[0].ends_with(ending))
            throw Error(fmt::format("\"{}\" is a file's name and not a plan: use load_level for a Tiled map",
                                    rows[0]));
    }
    const std::map<char32_t, LevelKind> legend = legend_of(options);
    state_ = std::make_unique<State>(size_of(rows), std::move(options));
    std::map<char32_t, KindIndex> indices;
    state_->place.terrain.fill([&](Tile tile) {
        std::string_view& row = rows[std::size_t(tile.y)];
        const std::string_view before = row;
        char32_t character = row.empty() ? U' ' : take_character(row);
        const std::string_view written = before.substr(0, before.size() - row.size());
        if (character == U'\t' || (character == U'?' && written != "?")) {
            throw Error(
                fmt::format("row {} of the plan {}", tile.y + 1,
                            character == U'\t' ? "has a tab, whose width is in doubt" : "is not UTF-8"));
        }
        const bool open = character == U'/' && !legend.contains(character);
        if (open) character = U'+';
        const auto kind = legend.find(character);
        if (kind == legend.end()) {
            if (state_->markers.size() == most_markers)
                throw Error(fmt::format("the plan is past the limit of {} markers", most_markers));
            state_->markers.push_back({std::string(written), {}, centre_of(tile)});
            return TileState{};
        }
        const auto [index, fresh] = indices.try_emplace(character);
        if (fresh) index->second = state_->index_of(kind->second);
        return TileState{index->second, open && kind->second.door};
    });
}

} // namespace gloam
