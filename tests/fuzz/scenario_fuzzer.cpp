// Moving AI scenarios.

#include "colony/files/maps/map_file.hpp"
#include "fuzz/fuzzer.hpp"
#include "fuzz/input_file.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace colony;
    constexpr Size map{12, 5};
    const auto journeys = unless_refused([&] { return load_scenario(input_file(as_text(data, size)), map); });
    for (const Journey& journey : journeys.value_or(std::vector<Journey>())) {
        if (!map.contains(journey.from) || !map.contains(journey.to))
            throw std::logic_error("a journey is off the map");
    }
    return 0;
}
