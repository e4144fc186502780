#include "fuzz/document_mutator.hpp"

#include <nlohmann/json.hpp>

#include "colony/files/saves/archive.hpp"
#include "fuzz/fuzzer.hpp"
#include "gloam/core/random.hpp"

namespace colony {
namespace {

using gloam::Random;

/// Near the old one, or near a power of two, where limits and overflows lie.
std::int64_t another_number(std::uint64_t old, Random& random) {
    constexpr std::array powers{0, 3, 7, 8, 16, 20, 24, 28, 30, 31, 32, 39, 56, 63};
    const std::uint64_t power = std::uint64_t{1} << powers[random.below(int(powers.size()))];
    const std::uint64_t near = random.one_in(2) ? old : random.one_in(3) ? -power : power;
    return std::int64_t(near + std::uint64_t(random.between(-2, 2)));
}

void change_list(Json& list, Random& random) {
    const auto any = [&] { return std::size_t(random.below(int(list.size()))); };
    const std::size_t chosen = any();
    switch (random.below(4)) {
        case 0: return list.erase(chosen);
        case 1: return list.push_back(Json(list[chosen]));
        case 2: return std::swap(list[chosen], list[any()]);
        default: return list.clear();
    }
}

/// Each field of an object is as likely as the next, so that long lists do not take every change.
void change_something(Json& value, Random& random) {
    if (value.is_array() && !value.empty() && random.one_in(6)) return change_list(value, random);
    if (value.is_structured() && !value.empty())
        return change_something(*std::next(value.begin(), random.below(int(value.size()))), random);
    if (value.is_boolean()) {
        value = !value.get<bool>();
    } else if (value.is_number_integer()) {
        value = another_number(value.get<std::uint64_t>(), random);
    } else if (value.is_binary() && !value.get_binary().empty()) {
        Json::binary_t& blob = value.get_binary();
        const auto byte = std::uint8_t(random.below(random.one_in(2) ? 40 : 256));
        const int start = random.below(int(blob.size()));
        std::fill_n(blob.begin() + start, random.one_in(2) ? 1 : random.below(int(blob.size()) - start),
                    byte);
    } else if (value.is_null()) {
        value = random.one_in(2) ? Json(random.below(8)) : Json{{"x", 1}, {"y", 1}};
    }
}

/// Where most of a world's variety is, or else the whole document.
Json& part_to_change(Json& document, Random& random) {
    const Json::json_pointer part(random.one_in(2) ? "/world/entities" : "/world");
    return document.contains(part) && !random.one_in(20) ? document[part] : document;
}

} // namespace

std::size_t mutate_document(std::uint8_t* data, std::size_t size, std::size_t max_size, unsigned seed) {
    Random random(seed);
    Json document = Json::from_msgpack(data, data + size, true, false);
    if (document.is_discarded() || random.one_in(20)) return LLVMFuzzerMutate(data, size, max_size);
    for (int changes = random.between(1, 3); changes > 0; --changes)
        change_something(part_to_change(document, random), random);
    const std::vector<std::uint8_t> bytes = Json::to_msgpack(document);
    if (bytes.size() > max_size) return size;
    std::ranges::copy(bytes, data);
    return bytes.size();
}

} // namespace colony
