#pragma once

#include <algorithm>
#include <span>
#include <tuple>
#include <utility>
#include <vector>

#include "gloam/core/entity_id.hpp"
#include "gloam/core/error.hpp"

namespace gloam {

/// Entities, with one contiguous vector for each type of component.
/// Lookup takes constant time, and a stale id finds nothing. Adding or removing a component
/// invalidates spans of, and references to, that type only.
template <class... Components>
class EntityStore {
public:
    EntityId create() {
        if (free_slots_.empty()) {
            if (living_.size() == EntityId::slot_limit) throw Error("too many entities");
            return living_.emplace_back(std::uint32_t(living_.size()), 1U);
        }
        const EntityId id = free_slots_.back();
        free_slots_.pop_back();
        return living_[id.slot()] = id;
    }

    void destroy(EntityId id) {
        if (!alive(id)) return;
        (remove<Components>(id), ...);
        living_[id.slot()] = {};
        // A slot that has run out of generations is retired, so an old id can never come back to life.
        if (id.generation() + 1 < EntityId::generation_limit) {
            free_slots_.emplace_back(id.slot(), id.generation() + 1);
        }
    }

    [[nodiscard]] bool alive(EntityId id) const {
        return id && id.slot() < living_.size() && living_[id.slot()] == id;
    }

    /// How many are alive. It visits every slot.
    [[nodiscard]] std::size_t count() const {
        return living_.size() - std::size_t(std::ranges::count(living_, EntityId{}));
    }

    /// Replaces any component of that type which the entity has.
    template <class C>
    C& add(EntityId id, C component) {
        if (!alive(id)) throw std::logic_error("component added to a dead entity");
        if (C* existing = find<C>(id)) return *existing = std::move(component);
        Pool<C>& pool = std::get<Pool<C>>(pools_);
        if (pool.places.size() <= id.slot()) pool.places.resize(id.slot() + 1, nowhere);
        pool.places[id.slot()] = keyed(id, std::uint32_t(pool.owners.size()));
        pool.owners.push_back(id);
        return pool.values.emplace_back(std::move(component));
    }

    /// The last component of the type takes the place of the one removed.
    template <class C>
    void remove(EntityId id) {
        C* gone = find<C>(id);
        if (!gone) return;
        Pool<C>& pool = std::get<Pool<C>>(pools_);
        const std::uint32_t place = keyed(id, pool.places[id.slot()]);
        if (gone != &pool.values.back()) *gone = std::move(pool.values.back());
        pool.owners[place] = pool.owners.back();
        pool.places[pool.owners[place].slot()] = keyed(pool.owners[place], place);
        pool.places[id.slot()] = nowhere;
        pool.values.pop_back();
        pool.owners.pop_back();
    }

    template <class C>
    [[nodiscard, gnu::always_inline]] const C* find(EntityId id) const {
        const Pool<C>& pool = std::get<Pool<C>>(pools_);
        if (id.slot() >= pool.places.size()) return nullptr;
        const std::uint32_t place = keyed(id, pool.places[id.slot()]);
        return place < pool.owners.size() ? &pool.values[place] : nullptr;
    }
    template <class C>
    [[nodiscard, gnu::always_inline]] C* find(EntityId id) {
        return const_cast<C*>(std::as_const(*this).template find<C>(id));
    }

    /// For a component that must be there.
    template <class C>
    [[nodiscard, gnu::always_inline]] const C& get(EntityId id) const {
        const C* component = find<C>(id);
        if (!component) lacks_component();
        return *component;
    }
    template <class C>
    [[nodiscard, gnu::always_inline]] C& get(EntityId id) {
        return const_cast<C&>(std::as_const(*this).template get<C>(id));
    }

    template <class C>
    [[nodiscard]] std::span<C> all() {
        return std::get<Pool<C>>(pools_).values;
    }
    template <class C>
    [[nodiscard]] std::span<const C> all() const {
        return std::get<Pool<C>>(pools_).values;
    }
    /// The entity that has each element of `all<C>()`.
    template <class C>
    [[nodiscard]] std::span<const EntityId> owners() const {
        return std::get<Pool<C>>(pools_).owners;
    }

    /// Calls `visit(id, component)` in the order of `all<C>()`.
    template <class C>
    void each(auto&& visit) {
        for (std::size_t i = 0; i < owners<C>().size(); ++i) visit(owners<C>()[i], all<C>()[i]);
    }
    template <class C>
    void each(auto&& visit) const {
        for (std::size_t i = 0; i < owners<C>().size(); ++i) visit(owners<C>()[i], all<C>()[i]);
    }

    /// Calls `visit(component)` for each that the entity has.
    void each_component_of(EntityId id, auto&& visit) const {
        ((find<Components>(id) ? visit(get<Components>(id)) : void()), ...);
    }

    /// Call after writing through `fields`. Returns false, leaving the store unfit for use, if what was
    /// written does not fit together.
    [[nodiscard]] bool reindex() {
        return slots_are_sound() && (reindex(std::get<Pool<Components>>(pools_)) && ...);
    }

    static void fields(auto& self, auto&& visit) {
        visit("living", self.living_);
        visit("free_slots", self.free_slots_);
        (visit(Components::type_name, std::get<Pool<Components>>(self.pools_)), ...);
    }

private:
    static constexpr std::uint32_t nowhere = ~0U;

    /// Puts an id's generation above a place, or takes it off again. A stale id leaves a place past the end.
    [[nodiscard]] static constexpr std::uint32_t keyed(EntityId id, std::uint32_t place) {
        return place ^ id.generation() << EntityId::slot_bits;
    }
    [[noreturn, gnu::noinline, gnu::cold]] static void lacks_component() {
        throw std::logic_error("entity lacks a component");
    }

    template <class C>
    struct Pool {
        std::vector<C> values;
        std::vector<EntityId> owners;
        std::vector<std::uint32_t> places; // By slot, each `keyed` by its owner.

        static void fields(auto& self, auto&& visit) {
            visit("owners", self.owners);
            visit("values", self.values);
        }
    };

    [[nodiscard]] bool slots_are_sound() const {
        if (living_.size() > EntityId::slot_limit) return false;
        std::vector<EntityId> slots = living_;
        for (const EntityId id : free_slots_) {
            if (!id || id.slot() >= slots.size() || std::exchange(slots[id.slot()], id)) return false;
        }
        for (std::size_t slot = 0; slot < slots.size(); ++slot) {
            if (slots[slot] && slots[slot].slot() != slot) return false;
        }
        return true;
    }

    template <class C>
    [[nodiscard]] bool reindex(Pool<C>& pool) {
        pool.places.assign(living_.size(), nowhere);
        for (std::uint32_t place = 0; place < pool.owners.size(); ++place) {
            const EntityId id = pool.owners[place];
            if (!alive(id) || std::exchange(pool.places[id.slot()], keyed(id, place)) != nowhere)
                return false;
        }
        return pool.values.size() == pool.owners.size();
    }

    std::vector<EntityId> living_;     // By slot.
    std::vector<EntityId> free_slots_; // The id that each will have next.
    std::tuple<Pool<Components>...> pools_;
};

} // namespace gloam
