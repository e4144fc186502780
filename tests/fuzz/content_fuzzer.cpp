// Files for --content. A refusal must name a line of the file, and what is accepted must play and save.

#include <fmt/format.h>

#include "colony/files/content/content_file.hpp"
#include "colony/files/text_lines.hpp"
#include "colony/sim/founding/new_world.hpp"
#include "colony/terrain/generate.hpp"
#include "fuzz/exercise.hpp"
#include "fuzz/fuzzer.hpp"

namespace colony {
namespace {

/// Moves a number to one of the limits that keys have.
void change_a_number(std::string& toml, Random& random) {
    constexpr std::array limits{0, 1, 2, 8, 12, 40, 64, 80, 100, 359, 1000, 1440, 100'000, 1'000'000};
    for (std::size_t at = random.below(int(toml.size()) + 1); (at = toml.find("= ", at)) != toml.npos;) {
        at += 2;
        const std::size_t digits = std::min(toml.find_first_not_of("0123456789", at), toml.size()) - at;
        if (digits > 0)
            return void(toml.replace(at, digits, std::to_string(limits[random.below(limits.size())])));
    }
}

/// Gives one built-in kind a line of another's, which makes combinations that nobody designed.
void cross_two_kinds(std::string& toml, Random& random) {
    static const std::vector<std::string_view> rules = [] {
        const std::string_view source = standard_content()->source;
        std::vector<std::string_view> found;
        TextLines lines(source.substr(source.find("[[tile]]")), "");
        while (const auto line = lines.next_not_blank()) {
            constexpr std::array dull{"[", "#", "name", "about", "layer", "glyph", "ink", "paper", "symbol"};
            if (std::ranges::none_of(dull, [&](const char* start) { return line->starts_with(start); }))
                found.push_back(*line);
        }
        return found;
    }();
    const TileKinds& kinds = standard_content()->kinds;
    toml += fmt::format("\n[[tile]]\nname = '{}'\n",
                        kinds[KindId(random.between(1, int(kinds.size()) - 1))].name);
    for (int count = random.between(1, 3); count > 0; --count) {
        const std::string_view rule = rules[random.below(int(rules.size()))];
        toml += random.one_in(5) ? fmt::format("{}= false\n", rule.substr(0, rule.find('=')))
                                 : fmt::format("{}\n", rule);
    }
}

std::shared_ptr<const Content> content_from(std::string_view toml) try {
    return std::make_shared<const Content>(change_content(toml, "mod", fuzzing_art().sprites));
} catch (const Error& error) {
    const std::string_view message = error.what();
    if (!message.starts_with("mod:") || message[4] == ' ') throw;
    return nullptr;
}

} // namespace
} // namespace colony

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t max_size,
                                               unsigned seed) {
    using namespace colony;
    Random random(seed);
    if (random.one_in(2)) return LLVMFuzzerMutate(data, size, max_size);
    std::string toml(as_text(data, size));
    random.one_in(2) ? change_a_number(toml, random) : cross_two_kinds(toml, random);
    return toml.copy(reinterpret_cast<char*>(data), max_size);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace colony;
    const std::shared_ptr<const Content> content = content_from(as_text(data, size));
    // A crowd would only slow the fuzzer down.
    const auto world = !content ? std::nullopt : unless_refused([&] {
        return new_world(content, generate({Terrain(size % 4), {24, 24}, size}, content->kinds),
                         {.seed = size, .settlers = std::min(content->camp.settlers, 4)});
    });
    if (!world) return 0;
    exercise(**world, 60);
    require_saveable(**world);
    return 0;
}
