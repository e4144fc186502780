#pragma once

#include <atomic>
#include <deque>
#include <utility>

#include "gloam/core/error.hpp"
#include "gloam/level/parts.hpp"

namespace gloam {

/// Parts of one kind, which stay where they are in memory. `Entry` is an aggregate that starts with a `part`.
template <class Entry>
class Slots {
public:
    using Id = LevelId<decltype(Entry::part)>;

    /// `noun` must be a literal.
    explicit Slots(const char* noun) : noun_(noun) {}

    Id add(Entry entry) {
        if (free_.empty()) {
            free_.push_back(std::uint32_t(slots_.size()));
            slots_.emplace_back();
        }
        const std::uint32_t index = free_.back();
        free_.pop_back();
        slots_[index].entry = std::move(entry);
        // One count serves every level, so that an id from another names nothing here.
        static std::atomic<std::uint32_t> last_generation{0};
        return {index, slots_[index].generation = ++last_generation};
    }

    void remove(Id id) {
        (void)at(id);
        slots_[id.slot].entry.reset();
        free_.push_back(id.slot);
    }

    [[nodiscard]] const Entry* find(Id id) const {
        const bool alive =
            id.slot < slots_.size() && slots_[id.slot].generation == id.generation && slots_[id.slot].entry;
        return alive ? &*slots_[id.slot].entry : nullptr;
    }
    [[nodiscard]] const Entry& at(Id id) const {
        if (const Entry* entry = find(id)) return *entry;
        throw Error(std::string("that ") + noun_ + " has been removed, or was never added to this level");
    }
    [[nodiscard]] Entry& at(Id id) { return const_cast<Entry&>(std::as_const(*this).at(id)); }

    /// Calls `visit(id, entry)`, which may remove that one.
    void each(auto&& visit) const {
        std::uint32_t index = 0;
        for (const Slot& slot : slots_) {
            if (slot.entry) visit(Id{index, slot.generation}, *slot.entry);
            ++index;
        }
    }
    [[nodiscard]] std::vector<Id> ids() const {
        std::vector<Id> all;
        each([&](Id id, const Entry&) { all.push_back(id); });
        return all;
    }

private:
    struct Slot {
        std::uint32_t generation = 0;
        std::optional<Entry> entry;
    };

    const char* noun_;
    std::deque<Slot> slots_;
    std::vector<std::uint32_t> free_;
};

} // namespace gloam
