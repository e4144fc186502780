#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <map>
#include <set>
#include <string>

#include "gloam/core/entity_store.hpp"
#include "gloam/core/message_bus.hpp"
#include "hash_of.hpp"
#include "test_support.hpp"

namespace gloam {
namespace {

// RapidCheck seeds itself at random unless the environment says otherwise.
[[maybe_unused]] const int rapidcheck_seeded =
    setenv("RC_PARAMS", ("seed=1 max_size=200 max_success=" + std::to_string(seed_count(200))).c_str(), 0);

/// Each step is an operation and its argument. Any numbers are valid, so a failing script shrinks freely.
using Script = std::vector<std::pair<int, int>>;

Script any_script() {
    const auto number = rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, 1000));
    return *rc::gen::container<Script>(rc::gen::pair(number, number));
}

struct Count {
    static constexpr const char* type_name = "count";
    int value = 0;

    friend bool operator==(const Count&, const Count&) = default;
    static void fields(auto& self, auto&& visit) { visit("value", self.value); }
};

/// Owns memory, so that a bad move shows.
struct Label {
    static constexpr const char* type_name = "label";
    std::string text;

    friend bool operator==(const Label&, const Label&) = default;
    static void fields(auto& self, auto&& visit) { visit("text", self.text); }
};

using Store = EntityStore<Count, Label>;

template <class C>
bool holds_exactly(const Store& store, const std::map<EntityId, C>& model, const std::vector<EntityId>& ids) {
    const std::span<const C> values = store.all<C>();
    const std::span<const EntityId> owners = store.owners<C>();
    if (values.size() != model.size() || owners.size() != model.size()) return false;

    std::map<EntityId, C> visited;
    bool in_step = true;
    store.each<C>([&](EntityId id, const C& value) {
        const std::size_t place = visited.size();
        in_step &= id == owners[place] && &value == &values[place] && store.find<C>(id) == &value;
        visited[id] = value;
    });
    const auto agrees = [&](EntityId id) { return (store.find<C>(id) != nullptr) == model.contains(id); };
    return in_step && visited == model && std::all_of(ids.begin(), ids.end(), agrees);
}

RC_GTEST_PROP(EntityStore, MatchesMapsOfComponents, ()) {
    Store store;
    std::vector<EntityId> ids{EntityId{}}; // Stale ones stay, to be tried again.
    std::set<EntityId> living;
    std::map<EntityId, Count> counts;
    std::map<EntityId, Label> labels;

    for (const auto& [operation, argument] : any_script()) {
        const EntityId id = ids[argument % ids.size()];
        switch (operation % 8) {
            case 0: {
                const EntityId created = store.create();
                RC_ASSERT(std::count(ids.begin(), ids.end(), created) == 0);
                ids.push_back(created);
                living.insert(created);
                break;
            }
            case 1:
                store.destroy(id);
                living.erase(id);
                counts.erase(id);
                labels.erase(id);
                break;
            case 2:
                store.remove<Count>(id);
                counts.erase(id);
                break;
            case 3:
                store.remove<Label>(id);
                labels.erase(id);
                break;
            case 4:
            case 5:
                if (living.contains(id)) store.add(id, counts[id] = {argument});
                break;
            default:
                if (living.contains(id)) store.add(id, labels[id] = {std::string(argument % 50, 'x')});
        }
        const auto agrees = [&](EntityId any) { return store.alive(any) == living.contains(any); };
        RC_ASSERT(std::all_of(ids.begin(), ids.end(), agrees));
        RC_ASSERT(holds_exactly(store, counts, ids));
        RC_ASSERT(holds_exactly(store, labels, ids));
    }
}

TEST(EntityStore, LendsItsComponentsForWriting) {
    Store store;
    const EntityId id = store.create();
    store.add(id, Count{1}).value += 10;
    const Count* const place = store.find<Count>(id);
    for (int i = 0; i < 100; ++i) store.add(store.create(), Label{});

    store.all<Count>()[0].value += 100;
    store.each<Count>([](EntityId, Count& count) { count.value += 1000; });
    EXPECT_EQ(&store.get<Count>(id), place);
    EXPECT_EQ(store.get<Count>(id).value, 1111);
}

TEST(EntityStore, RefusesAStaleIdWhoseSlotIsReused) {
    Store store;
    const EntityId stale = store.create();
    store.destroy(stale);
    const EntityId heir = store.create();
    ASSERT_EQ(heir.slot(), stale.slot());
    store.add(heir, Count{5});

    EXPECT_THROW(store.add(stale, Count{6}), std::logic_error);
    EXPECT_THROW((void)store.get<Count>(stale), std::logic_error);
    EXPECT_THROW((void)store.get<Label>(heir), std::logic_error);
    EXPECT_EQ(store.get<Count>(heir).value, 5);
}

TEST(EntityStore, RetiresASlotWithNoGenerationsLeft) {
    Store store;
    for (std::uint32_t generation = 1; generation < EntityId::generation_limit; ++generation) {
        const EntityId id = store.create();
        ASSERT_EQ(id.slot(), 0U);
        ASSERT_EQ(id.generation(), generation);
        store.destroy(id);
    }
    EXPECT_EQ(store.create(), EntityId(1, 1));
    EXPECT_FALSE(store.alive(EntityId(0, 1)));
}

TEST(EntityStore, ReportsRunningOutOfSlots) {
    Store store;
    EntityId last;
    for (std::uint32_t i = 0; i < EntityId::slot_limit; ++i) last = store.create();
    EXPECT_THROW(store.create(), Error);
    store.destroy(last);
    EXPECT_EQ(store.create(), EntityId(EntityId::slot_limit - 1, 2));
}

TEST(EntityStore, HashesItsEntitiesAndComponents) {
    Store store;
    std::set<std::uint64_t> hashes{hash_of(store)};
    const auto is_new = [&] { return hashes.insert(hash_of(store)).second; };
    const EntityId id = store.create();
    EXPECT_TRUE(is_new());
    store.add(id, Label{"a"});
    EXPECT_TRUE(is_new());
    store.add(id, Label{"b"});
    EXPECT_TRUE(is_new());
    store.remove<Label>(id);
    EXPECT_FALSE(is_new());
    store.destroy(id);
    EXPECT_TRUE(is_new());
}

using Bus = MessageBus<Count, Label>;

std::vector<int> read_values(Bus& bus, Reader<Count>& reader) {
    std::vector<int> values;
    bus.read(reader, [&](const Envelope<Count>& envelope) { values.push_back(envelope.message.value); });
    return values;
}

/// Forgets nothing: a message's value is its place in the history.
struct BusHistory {
    struct Record {
        int expiry;
        bool tombstoned = false;
        std::set<int> readers = {};
    };
    std::vector<Record> records;
    int now = 0;

    [[nodiscard]] bool is_live(const Record& record) const {
        return now < record.expiry && !record.tombstoned;
    }

    std::vector<int> read(int reader) {
        std::vector<int> values;
        for (std::size_t i = 0; i < records.size(); ++i) {
            if (is_live(records[i]) && records[i].readers.insert(reader).second) values.push_back(int(i));
        }
        return values;
    }

    [[nodiscard]] MessageCounts counts() const {
        MessageCounts counts{.posted = records.size()};
        for (const Record& record : records) {
            counts.live += is_live(record);
            counts.tombstoned += record.tombstoned;
            counts.expired_unread += now >= record.expiry && !record.tombstoned && record.readers.empty();
        }
        return counts;
    }
};

RC_GTEST_PROP(MessageBus, MatchesAHistoryOfEveryMessage, ()) {
    Bus bus;
    BusHistory history;
    std::array<Reader<Count>, 3> readers;
    std::vector<MessageNumber> numbers;

    for (const auto& [operation, argument] : any_script()) {
        switch (operation % 6) {
            case 0:
                bus.sweep();
                ++history.now;
                RC_ASSERT(bus.pending<Count>().size() == history.counts().live);
                break;
            case 1: RC_ASSERT(read_values(bus, readers[argument % 3]) == history.read(argument % 3)); break;
            case 2: {
                if (numbers.empty()) break;
                // Recent ones, so that about as many are live as are gone.
                const std::size_t place = numbers.size() - 1 - argument % 8 % numbers.size();
                bus.tombstone<Count>(numbers[place]);
                history.records[place].tombstoned |= history.is_live(history.records[place]);
                break;
            }
            case 3: bus.tombstone<Label>(bus.post({}, Label{"another type"})); break;
            default:
                const int ticks_to_live = 1 + argument % 4;
                numbers.push_back(bus.post({}, Count{int(numbers.size())}, ticks_to_live));
                history.records.push_back({history.now + ticks_to_live});
        }
        const MessageCounts counts = bus.counts<Count>();
        const MessageCounts expected = history.counts();
        RC_ASSERT(counts.live == expected.live);
        RC_ASSERT(counts.posted == expected.posted);
        RC_ASSERT(counts.tombstoned == expected.tombstoned);
        RC_ASSERT(counts.expired_unread == expected.expired_unread);
    }
}

TEST(MessageBus, DeliversWhatIsPostedWhileReading) {
    Bus bus;
    Reader<Count> reader;
    bus.post({}, Count{1});
    std::vector<int> values;
    bus.read(reader, [&](const Envelope<Count>& envelope) {
        // Enough to move the vector several times while the envelope is in use.
        if (envelope.message.value < 64) {
            bus.post({}, Count{2 * envelope.message.value});
            bus.post({}, Count{2 * envelope.message.value + 1});
        }
        values.push_back(envelope.message.value);
    });
    ASSERT_EQ(values.size(), 127U);
    for (int i = 0; i < 127; ++i) ASSERT_EQ(values[i], i + 1);
    EXPECT_TRUE(read_values(bus, reader).empty());
}

TEST(MessageBus, HidesWhatIsTombstonedWhileReading) {
    Bus bus;
    bus.post({}, Count{1});
    const MessageNumber second = bus.post({}, Count{2});
    bus.post({}, Count{3});
    Reader<Count> reader;
    std::vector<int> values;
    bus.read(reader, [&](const Envelope<Count>& envelope) {
        bus.tombstone<Count>(second);
        values.push_back(envelope.message.value);
    });
    EXPECT_EQ(values, (std::vector{1, 3}));
}

TEST(MessageBus, LookingIsNotReading) {
    Bus bus;
    bus.post(EntityId(7, 2), Count{1});
    bus.tombstone<Label>(bus.post({}, Label{}));
    bus.post({}, Label{});

    std::vector<std::size_t> sizes;
    bus.each_type([&](auto pending) { sizes.push_back(pending.size()); });
    EXPECT_EQ(sizes, (std::vector<std::size_t>{1, 2}));
    EXPECT_EQ(bus.pending<Count>()[0].sender, EntityId(7, 2));
    bus.sweep();
    EXPECT_EQ(bus.counts<Count>().expired_unread, 1U);
    EXPECT_TRUE(bus.pending<Label>().empty());
}

TEST(MessageBus, HashDoesNotDependOnWhoReads) {
    Bus watched;
    watched.post({}, Count{1});
    const MessageNumber lasting = watched.post({}, Count{2}, 5);
    Bus ignored = watched;
    Reader<Count> reader;
    read_values(watched, reader);
    watched.sweep();
    ignored.sweep();
    EXPECT_EQ(hash_of(watched), hash_of(ignored));
    watched.tombstone<Count>(lasting);
    EXPECT_NE(hash_of(watched), hash_of(ignored));
}

} // namespace
} // namespace gloam
