#include "colony/files/saves/recording_file.hpp"

#include "colony/files/saves/fields_json.hpp"
#include "colony/files/write_file.hpp"

namespace colony {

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
        // Other rules may have other commands. The version is read before those.
        if (recording.rules != 0 && recording.rules != rules_version) throw Error(from_other_rules);
        throw;
    }
    if (!is_in_order(recording, start.clock.now)) throw Error("is damaged: its ticks are out of order");
    return recording;
}

} // namespace

std::string compose_recording(const Snapshot& start, const Recording& recording) {
    Json document;
    document["recording"] = encode(recording);
    return compose_save(start, pack(document));
}

void save_recording(const std::filesystem::path& file, const Snapshot& start, const Recording& recording) {
    write_file(file, naming(file, [&] { return compose_recording(start, recording); }));
}

std::pair<std::unique_ptr<World>, Recording> load_recording(const std::filesystem::path& file) {
    OpenedSave save = open_save(file);
    return naming(file, [&] {
        Json document = save.appendix.empty() ? Json() : unpack(save.appendix);
        if (save.appendix.empty() || document.contains("table"))
            throw Error("is a save, not a recording; --load opens it");
        migrate(document, save.format, &Migration::recording);
        Recording recording = decode_recording(document, *save.world);
        return std::pair(std::move(save.world), std::move(recording));
    });
}

} // namespace colony
