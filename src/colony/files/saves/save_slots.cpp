#include "colony/files/saves/save_slots.hpp"

#include <fmt/core.h>

#include <map>
#include <random>
#include <regex>

#include "colony/files/saves/save_file.hpp"
#include "colony/files/text_lines.hpp"
#include "colony/files/write_file.hpp"

namespace colony {
namespace {

namespace fs = std::filesystem;

/// By SaveSlot, and then those that a server writes.
constexpr std::array<std::string_view, 6> slot_names{"quick", "dawn", "left", "checkpoint", "coop", "rivals"};

/// By the number that follows `prefix` in their names. A clock can be set back, and a count cannot.
std::map<std::int64_t, fs::path> numbered_saves(const fs::path& folder, const std::string& prefix) {
    std::map<std::int64_t, fs::path> saves;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != end(entry); entry.increment(error)) {
        const std::string name = entry->path().stem().string();
        if (entry->path().extension() != save_extension || !name.starts_with(prefix)) continue;
        if (const std::optional<int> number = parse_integer(name.substr(prefix.size())))
            saves[*number] = entry->path();
    }
    return saves;
}

} // namespace

GameId new_game_id() {
    std::random_device entropy;
    return GameId(std::uniform_int_distribution<std::uint32_t>(1)(entropy));
}

fs::path slot_file(const Mission& mission, SaveSlot slot) {
    return saves_folder() / fmt::format("{}.{}.{}{}", slot_names[std::size_t(slot)], mission.campaign,
                                        mission.name, save_extension);
}

SlotSave::SlotSave(const World& world, SaveSlot slot, fs::path spared)
    : folder_(saves_folder()),
      name_(world.mission ? slot_file(*world.mission, slot).stem().string()
                          : fmt::format("{}-{}-{:08x}", slot_names[std::size_t(slot)], world.seed,
                                        std::uint32_t(world.origin.game))),
      is_numbered_(slot != SaveSlot::quick && !world.mission),
      spared_(std::move(spared)),
      capture_(naming(folder_ / (name_ + save_extension), [&] { return Capture(world); })) {}

fs::path SlotSave::write() const {
    std::map<std::int64_t, fs::path> older;
    if (is_numbered_) older = numbered_saves(folder_, name_ + "-");
    const std::string number =
        is_numbered_ ? fmt::format("-{}", older.empty() ? 1 : older.rbegin()->first + 1) : "";
    fs::path file = folder_ / (name_ + number + save_extension);
    write_file(file, naming(file, [&] { return compose_save(Snapshot(capture_)); }));
    for (; older.size() >= autosaves_kept; older.erase(older.begin())) {
        std::error_code stays;
        if (!is_same_file(older.begin()->second, spared_)) fs::remove(older.begin()->second, stays);
    }
    return file;
}

std::string title_of_save(const fs::path& file) {
    constexpr std::array<std::string_view, 6> titles{"Quick save", "Dawn",  "Left off",
                                                     "Checkpoint", "Co-op", "Rivals"};
    // Part of the identity is enough to tell a player's games apart.
    static const std::regex pattern("([a-z]+)-([0-9]+)-([0-9a-f]{4})[0-9a-f]{4}(-[0-9]+)?");
    static const std::regex of_mission(R"(([a-z]+)\.[a-z0-9_-]+\.[a-z0-9_-]+)");
    std::string name = file.stem().string();
    std::smatch parts;
    const bool is_mission = std::regex_match(name, parts, of_mission);
    if (!is_mission && !std::regex_match(name, parts, pattern)) return name;
    const auto slot = std::size_t(std::ranges::find(slot_names, parts.str(1)) - slot_names.begin());
    if (slot == slot_names.size()) return name;
    if (is_mission) return std::string(titles[slot]);
    return fmt::format("{}: seed {}, game {}", titles[slot], parts.str(2), parts.str(3));
}

} // namespace colony
