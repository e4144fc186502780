// The framing of a save: the input is its compressed sections, and is given a signature and a good checksum.

#include <nlohmann/json.hpp>

#include "colony/files/saves/archive.hpp"
#include "fuzz/fuzzer.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace colony;
    const std::string archive = join_sections({as_text(data, size)});
    const auto sections = unless_refused([&] { return split_sections(archive); });
    for (const std::string_view section : sections.value_or(std::vector<std::string_view>()))
        unless_refused([&] { return unpack(section); });
    return 0;
}
