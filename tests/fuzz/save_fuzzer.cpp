// A save's world document, as MessagePack. One that loads must play.

#include <nlohmann/json.hpp>

#include "colony/files/content/content_file.hpp"
#include "colony/files/saves/world_json.hpp"
#include "fuzz/document_mutator.hpp"
#include "fuzz/exercise.hpp"
#include "fuzz/fuzzer.hpp"

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t max_size,
                                               unsigned seed) {
    return colony::mutate_document(data, size, max_size, seed);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace colony;
    Json document = Json::from_msgpack(data, data + size, true, false);
    // The seeds leave the content out, as it has a fuzzer of its own.
    if (document.is_object()) document.emplace("content", standard_content()->source);
    if (const auto world = unless_refused([&] { return decode_world(document); })) exercise(**world, 20);
    return 0;
}
