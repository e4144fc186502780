#include "gloam/import/tiled/walls/words.hpp"

#include <algorithm>
#include <vector>

#include "gloam/import/tiled/map.hpp"

namespace gloam::tiled {
namespace {

using Words = std::initializer_list<std::string_view>;

const Words denials = {"non", "no", "not", "un", "without", "ignore"};

/// In lower case. A capital after a small letter starts a word too.
std::vector<std::string> words_in(std::string_view name) {
    std::vector<std::string> words;
    char last = ' ';
    for (const char letter : name) {
        const auto is = [](int (*test)(int), char byte) { return test(std::uint8_t(byte)) != 0; };
        if (is(std::isalpha, letter)) {
            if (!is(std::isalpha, last) || (is(std::islower, last) && is(std::isupper, letter)))
                words.emplace_back();
            words.back() += char(std::tolower(std::uint8_t(letter)));
        }
        last = letter;
    }
    return words;
}

/// A plural counts too.
bool is_one_of(std::string_view word, Words words) {
    const std::string_view single = word.ends_with('s') ? word.substr(0, word.size() - 1) : word;
    return std::ranges::count(words, word) + std::ranges::count(words, single) > 0;
}

/// Where the first of these stands in a word, or npos.
std::size_t find_any(std::string_view word, Words stems) {
    std::size_t first = std::string_view::npos;
    for (const std::string_view stem : stems) first = std::min(first, word.find(stem));
    return first;
}

bool has_any(std::string_view word, Words stems) {
    return find_any(word, stems) != std::string_view::npos;
}

void add_word(std::string_view word, std::string_view before, NameMeaning& meaning) {
    const auto is_denied = [&](std::size_t stem) {
        return std::ranges::count(denials, stem == 0 ? before : word.substr(0, stem)) > 0;
    };
    const std::size_t wall = find_any(
        word, {"collision", "collid", "wall", "blocker", "blocking", "blocked", "obstacle", "impassable"});
    const std::size_t way = find_any(word, {"walkable", "passable"});
    if (wall != std::string_view::npos) {
        if (has_any(word, {"wallpaper", "wallet", "wallow"})) return;
        (is_denied(wall) ? meaning.open : meaning.wall) = true;
    } else if (way != std::string_view::npos) {
        (is_denied(way) ? meaning.wall : meaning.open) = true;
    }
    meaning.hollow |=
        (has_any(word, {"water"}) && !has_any(word, {"melon", "mark", "under"})) ||
        is_one_of(word, {"pit", "hole", "chasm", "lava", "river", "lake", "pond", "sea", "ocean"});
    meaning.fence |=
        has_any(word, {"fence"}) ? !has_any(word, {"defence", "offence"}) : is_one_of(word, {"railing"});
    meaning.overhead |=
        word.starts_with("roof") || word.starts_with("above") ||
        is_one_of(word, {"over", "overhead", "top", "treetop", "canopy", "foreground", "fringe"});
}

} // namespace

NameMeaning meaning_of(std::string_view name) {
    const std::vector<std::string> words = words_in(name);
    NameMeaning meaning;
    for (std::size_t i = 0; i < words.size(); ++i) add_word(words[i], i == 0 ? "" : words[i - 1], meaning);
    const auto mentions = [&](Words any) {
        return std::ranges::any_of(words, [&](const std::string& word) { return is_one_of(word, any); });
    };
    meaning.wall |= words.size() == 1 && mentions({"solid"});
    // A wall's shadow lies on the floor beside it.
    meaning.wall &= !meaning.open && !mentions({"shadow"});
    meaning.overhead &= !mentions({"ground", "floor", "down"});
    return meaning;
}

std::optional<bool> says_blocks(std::string_view name, std::string_view value) {
    std::string joined;
    for (const std::string& word : words_in(name)) joined += word;
    const auto is_named = [&](Words names) {
        return std::ranges::any_of(Words{"", "is", "has", "can"}, [&](std::string_view prefix) {
            return joined.starts_with(prefix) &&
                   is_one_of(std::string_view(joined).substr(prefix.size()), names);
        });
    };
    const std::optional<bool> truth = truth_of(value);
    if (!truth) return std::nullopt;
    if (is_named({"walkable", "passable"})) return !*truth;
    return is_named({"collide", "collidable", "collideable", "collider", "collision", "solid", "block",
                     "blocked", "blocker", "blocking", "wall", "obstacle", "impassable"})
               ? truth
               : std::nullopt;
}

std::optional<bool> truth_of(std::string_view value) {
    constexpr std::size_t longest = 16;
    const std::string word = plain_name(value.substr(0, longest));
    if (word == "true" || word == "1" || word == "yes") return true;
    if (word == "false" || word == "0" || word == "no") return false;
    return std::nullopt;
}

std::string plain_name(std::string_view name) {
    name.remove_prefix(std::min(name.find_first_not_of(' '), name.size()));
    return lower_case(name.substr(0, name.find_last_not_of(' ') + 1));
}

} // namespace gloam::tiled
