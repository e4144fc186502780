#include "colony/files/saves/save_format.hpp"

#include <cstring>
#include <fstream>

#include "colony/files/saves/fields_json.hpp"
#include "colony/files/saves/migrations.hpp"
#include "colony/files/saves/world_json.hpp"
#include "gloam/import/read_file.hpp"

namespace colony {
namespace {

constexpr std::size_t max_header_bytes = 1024;

struct Header {
    int format = 0;
    std::string summary;
};

/// The format comes first, since a newer file may differ in all the rest.
Header read_header(std::string_view archive) {
    const Json header = unpack(first_section(archive), max_header_bytes);
    const int format = Decoder().field<int>(header, "format");
    if (format > save_format()) {
        throw Error(fmt::format("is from a newer Gloam: it has format {}, and this one reads up to {}",
                                format, save_format()));
    }
    if (format < 1) throw Error("is damaged: format is out of range");
    return {format, Decoder().field<std::string>(header, "summary")};
}

std::string summary_of(const World& world) {
    const std::size_t settlers = count_settlers(world, world.origin.player);
    const int seconds = world.mission ? world.mission->seconds_by(world.clock.now) : 0;
    const std::string summary =
        world.mission
            ? fmt::format("Mission {}, {}:{:02} in", world.mission->name, seconds / 60, seconds % 60)
            : fmt::format("Day {}, {}, {} settler{}", world.clock.day(), to_string(world.clock.time()),
                          settlers, settlers == 1 ? "" : "s");
    if (world.player().outcome == Outcome::running) return summary;
    return fmt::format("{}, {}", summary, outcome_names[std::size_t(world.player().outcome)]);
}

} // namespace

int save_format() {
    return int(migrations().size()) + 1;
}

void migrate(Json& document, int from_format, void (*Migration::*part)(Json&)) try {
    for (const Migration& migration : migrations().subspan(std::size_t(from_format - 1)))
        (migration.*part)(document);
} catch (const Json::exception&) {
    throw Error(fmt::format("is damaged: it does not follow format {}", from_format));
}

Capture::Capture(const World& world) : summary(summary_of(world)), art(world.origin.art) {
    write_world(state, world);
}

Snapshot::Snapshot(const Capture& capture) : summary(capture.summary) {
    MessageWriter art;
    write_art(art, capture.art);
    section = pack_parts(std::array<const MessageWriter*, 2>{&capture.state, &art});
}

std::string compose_save(const Snapshot& snapshot, std::string_view appendix) {
    const std::string header = pack({{"format", save_format()}, {"summary", snapshot.summary}});
    return join_sections({header, snapshot.section, appendix});
}

OpenedSave parse_save(std::string_view archive) {
    const Header header = read_header(archive);
    const std::vector<std::string_view> sections = split_sections(archive);
    if (sections.size() != 2 && sections.size() != 3)
        throw Error("is damaged: it has the wrong number of sections");
    Json document = unpack(sections[1]);
    migrate(document, header.format, &Migration::world);
    return {header.format, decode_world(document), std::string(sections.size() == 3 ? sections[2] : "")};
}

OpenedSave open_save(const std::filesystem::path& file) {
    const std::string archive = read_file(file, max_archive_bytes);
    return naming(file, [&] { return parse_save(archive); });
}

std::string read_summary(const std::filesystem::path& file) {
    std::ifstream stream(file, std::ios::binary);
    if (!stream) throw Error(fmt::format("cannot be opened: {}", std::strerror(errno)));
    std::array<char, 2 * max_header_bytes> start;
    stream.read(start.data(), start.size());
    return read_header({start.data(), std::size_t(stream.gcount())}).summary;
}

} // namespace colony
