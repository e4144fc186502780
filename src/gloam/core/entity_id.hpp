#pragma once

#include <compare>
#include <cstdint>

namespace gloam {

/// Names one entity for as long as it lives. The default value names none.
class EntityId {
public:
    static constexpr int slot_bits = 20;
    static constexpr std::uint32_t slot_limit = 1U << slot_bits;
    static constexpr std::uint32_t generation_limit = 1U << (32 - slot_bits);

    constexpr EntityId() = default;
    /// Generations count from 1.
    constexpr EntityId(std::uint32_t slot, std::uint32_t generation)
        : bits_(generation << slot_bits | slot) {}

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the implied "<=> 0" for a pointer.
    friend constexpr auto operator<=>(const EntityId&, const EntityId&) = default;
    constexpr explicit operator bool() const { return bits_ != 0; }

    /// A small number that no other living entity has.
    [[nodiscard]] constexpr std::uint32_t slot() const { return bits_ & (slot_limit - 1); }
    [[nodiscard]] constexpr std::uint32_t generation() const { return bits_ >> slot_bits; }

    static void fields(auto& self, auto&& visit) { visit("bits", self.bits_); }

private:
    std::uint32_t bits_ = 0;
};

} // namespace gloam
