// A recording's document, as MessagePack, replayed from the world that the seed was recorded in.

#include <nlohmann/json.hpp>

#include "colony/files/saves/replay.hpp"
#include "fuzz/document_mutator.hpp"
#include "fuzz/fuzzer.hpp"
#include "fuzz/input_file.hpp"
#include "fuzz/seed_worlds.hpp"

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t max_size,
                                               unsigned seed) {
    return colony::mutate_document(data, size, max_size, seed);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace colony;
    static const Snapshot start(*night_on_fixture_map());
    const Json document = Json::from_msgpack(data, data + size, true, false);
    if (document.is_discarded()) return 0;
    unless_refused([&] {
        auto [world, recording] = load_recording(input_file(compose_save(start, pack(document))));
        Replay replay("recording", std::move(recording), *world);
        while (!replay.over()) replay.step(*world);
        return true;
    });
    return 0;
}
