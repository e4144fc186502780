#include "colony/files/recording_file.hpp"

#include "colony/files/fields_json.hpp"
#include "colony/files/write_file.hpp"
#include "gloam/core/hash.hpp"

namespace colony {

/// Defined by the build; see src/CMakeLists.txt.
std::string_view embedded_content(std::string_view name);

namespace {

bool is_in_order(const Recording& recording, Tick start) {
    if (recording.tick_hashes.empty()) return false;
    const Tick end = start + (std::ssize(recording.tick_hashes) - 1);
    const std::vector<TimedCommand>& commands = recording.commands;
    return commands.empty() || (std::ranges::is_sorted(commands, {}, &TimedCommand::when) &&
                                commands.front().when >= start && commands.back().when <= end);
}

Recording decode_recording(const Json& document, const World& start) {
    Recording recording;
    try {
        Decoder(start).read_field(document, "recording", recording);
    } catch (const Error&) {
        // Other rules may have other commands. The fingerprint is read before those.
        if (recording.rules != 0 && recording.rules != rules_fingerprint()) throw Error(from_other_rules);
        throw;
    }
    if (!is_in_order(recording, start.clock.now)) throw Error("is damaged: its ticks are out of order");
    return recording;
}

} // namespace

std::uint64_t rules_fingerprint() {
    Hasher hasher;
    hasher.add(embedded_content("rules.sha256"));
    return hasher.result();
}

void save_recording(const std::filesystem::path& file, const Snapshot& start, const Recording& recording) {
    Json document;
    document["recording"] = encode(recording);
    write_file(file, naming(file, [&] { return compose_save(start, pack(document)); }));
}

std::pair<std::unique_ptr<World>, Recording> load_recording(const std::filesystem::path& file) {
    OpenedSave save = open_save(file);
    return naming(file, [&] {
        if (save.recording.empty()) throw Error("is a save, not a recording; --load opens it");
        Recording recording = decode_recording(unpack(save.recording), *save.world);
        return std::pair(std::move(save.world), std::move(recording));
    });
}

} // namespace colony
