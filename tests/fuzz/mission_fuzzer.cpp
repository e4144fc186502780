// A campaign's file, a mission's and its map, with a zero byte between each. A refusal must name one of the
// files, and what is accepted must play, follow its solution and save.

#include "colony/files/campaign/campaign_file.hpp"
#include "colony/files/campaign/progress_file.hpp"
#include "colony/sim/tick.hpp"
#include "fuzz/exercise.hpp"
#include "fuzz/fuzzer.hpp"
#include "gloam/import/read_file.hpp"

namespace colony {
namespace {

std::string file_in(std::string_view input, const std::filesystem::path& file) {
    static const std::string tileset = read_file(GLOAM_ART "/../campaign/pieces.tsx", 1 << 20);
    if (file.extension() == ".tsx") return tileset;
    if (file.extension() != ".toml" && file.extension() != ".tmx")
        throw Error(file.string() + ": cannot be opened");
    for (int skip = file.filename() == "campaign.toml" ? 0
                    : file.extension() == ".toml"      ? 1
                                                       : 2;
         skip > 0; --skip)
        input.remove_prefix(input.find('\0') + 1);
    return std::string(input.substr(0, input.find('\0')));
}

std::optional<Campaign> campaign_in(std::string_view input) try {
    return read_campaign(
        "in", [&](const std::filesystem::path& file) { return file_in(input, file); }, fuzzing_art().sprites);
} catch (const Error& error) {
    if (std::string_view(error.what()).find(".t") == std::string_view::npos) throw;
    return std::nullopt;
}

/// Bytes changed at random seldom leave TOML that reads, so half the time a line or a quoted word is copied
/// over another.
void shuffle(std::string& input, Random& random) {
    const char mark = random.one_in(2) ? '\n' : '"';
    const auto piece = [&] {
        const std::size_t first =
            input.find(mark, std::size_t(random.below(int(input.find("<?xml") % 4096) + 1)));
        const std::size_t last = first == input.npos ? first : input.find(mark, first + 1);
        return last == input.npos ? std::pair<std::size_t, std::size_t>() : std::pair(first, last - first);
    };
    const auto [from, length] = piece();
    const auto [to, replaced] = piece();
    input.replace(to, replaced, input.substr(from, length));
}

} // namespace
} // namespace colony

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t max_size,
                                               unsigned seed) {
    using namespace colony;
    Random random(seed);
    if (random.one_in(2)) return LLVMFuzzerMutate(data, size, max_size);
    std::string input(as_text(data, size));
    shuffle(input, random);
    return input.copy(reinterpret_cast<char*>(data), max_size);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace colony;
    if (const auto progress = unless_refused([&] { return parse_progress(as_text(data, size), "in"); })) {
        if (parse_progress(compose_progress(*progress), "again") != *progress)
            throw std::logic_error("progress is lost");
    }
    const std::optional<Campaign> campaign = campaign_in(as_text(data, size));
    if (!campaign) return 0;
    const MissionPlan& plan = campaign->chapters.front().plan;
    const std::unique_ptr<World> world = begin_mission(plan);
    SolutionPlayer player(plan.solutions.empty() ? Solution{} : plan.solutions.front());
    for (int i = 0; i < 45; ++i) {
        while (const auto command =
                   unless_refused([&] { return player.next(*world); }).value_or(std::nullopt))
            (void)execute(*world, first_side, *command);
        tick(*world);
    }
    exercise(*world, 15);
    if (size % 4 == 0) require_saveable(*world);
    return 0;
}
