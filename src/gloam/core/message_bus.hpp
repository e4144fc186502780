#pragma once

#include <algorithm>
#include <span>
#include <tuple>
#include <vector>

#include "gloam/core/entity_id.hpp"

namespace gloam {

/// Counts up within one type of message.
enum class MessageNumber : std::uint64_t {};

template <class M>
struct Envelope {
    M message;
    EntityId sender;
    MessageNumber number{};
    int ticks_to_live = 0;
    bool tombstoned = false;

    static void fields(auto& self, auto&& visit) {
        visit("message", self.message);
        visit("sender", self.sender);
        visit("number", self.number);
        visit("ticks_to_live", self.ticks_to_live);
        visit("tombstoned", self.tombstoned);
    }
};

/// How far one reader has got through one type of message.
template <class M>
struct Reader {
    MessageNumber next{};

    static void fields(auto& self, auto&& visit) { visit("next", self.next); }
};

/// What has become of one type of message. All but `live` are running totals.
struct MessageCounts {
    std::uint64_t live = 0;
    std::uint64_t posted = 0;
    std::uint64_t tombstoned = 0;
    std::uint64_t expired_unread = 0;
};

/// Carries facts between systems, in one contiguous vector for each type of message.
template <class... Messages>
class MessageBus {
public:
    /// The message outlasts `ticks_to_live - 1` sweeps.
    template <class M>
    MessageNumber post(EntityId sender, M message, int ticks_to_live = 1) {
        Channel<M>& channel = std::get<Channel<M>>(channels_);
        const MessageNumber number{channel.posted++};
        channel.pending.push_back({std::move(message), sender, number, ticks_to_live});
        return number;
    }

    /// Calls `visit(envelope)` for each live message that this reader has not seen, oldest first.
    /// `visit` may post and tombstone.
    template <class M>
    void read(Reader<M>& reader, auto&& visit) {
        Channel<M>& channel = std::get<Channel<M>>(channels_);
        for (std::size_t i = channel.place_of(reader.next); i < channel.pending.size(); ++i) {
            const Envelope<M> envelope = channel.pending[i];
            if (!envelope.tombstoned) visit(envelope);
        }
        channel.first_unread = reader.next = MessageNumber{channel.posted};
    }

    /// Hides a message from every reader; the next sweep culls it. Does nothing if it is gone already.
    template <class M>
    void tombstone(MessageNumber number) {
        Channel<M>& channel = std::get<Channel<M>>(channels_);
        const std::size_t place = channel.place_of(number);
        if (place == channel.pending.size()) return;
        Envelope<M>& envelope = channel.pending[place];
        if (envelope.number != number || envelope.tombstoned) return;
        envelope.tombstoned = true;
        ++channel.tombstoned;
    }

    /// Ages every message by a tick, and culls the expired and the tombstoned.
    void sweep() { (std::get<Channel<Messages>>(channels_).sweep(), ...); }

    /// Everything not yet swept, tombstones included. Looking does not count as reading.
    template <class M>
    [[nodiscard]] std::span<const Envelope<M>> pending() const {
        return std::get<Channel<M>>(channels_).pending;
    }

    template <class M>
    [[nodiscard]] MessageCounts counts() const {
        const Channel<M>& channel = std::get<Channel<M>>(channels_);
        MessageCounts counts{0, channel.posted, channel.tombstoned, channel.expired_unread};
        for (const Envelope<M>& envelope : channel.pending) counts.live += envelope.tombstoned ? 0 : 1;
        return counts;
    }

    /// Calls `visit(pending<M>())` for each type of message.
    void each_type(auto&& visit) const { (visit(pending<Messages>()), ...); }

    static void fields(auto& self, auto&& visit) {
        (visit(Messages::type_name, std::get<Channel<Messages>>(self.channels_)), ...);
    }

private:
    template <class M>
    struct Channel {
        std::vector<Envelope<M>> pending; // In order of number.
        std::uint64_t posted = 0;
        // Statistics, left out of `fields`: who watches a world must not change its hash.
        MessageNumber first_unread{};
        std::uint64_t tombstoned = 0;
        std::uint64_t expired_unread = 0;

        [[nodiscard]] std::size_t place_of(MessageNumber number) const {
            const auto earlier = [number](const Envelope<M>& envelope) { return envelope.number < number; };
            return std::size_t(std::partition_point(pending.begin(), pending.end(), earlier) -
                               pending.begin());
        }

        void sweep() {
            auto kept = pending.begin();
            for (Envelope<M>& envelope : pending) {
                const int left = envelope.ticks_to_live - 1;
                if (envelope.tombstoned) continue;
                if (left <= 0) {
                    expired_unread += envelope.number >= first_unread ? 1 : 0;
                    continue;
                }
                if (&*kept != &envelope) *kept = std::move(envelope);
                kept++->ticks_to_live = left;
            }
            pending.erase(kept, pending.end());
        }

        static void fields(auto& self, auto&& visit) {
            visit("pending", self.pending);
            visit("posted", self.posted);
        }
    };

    std::tuple<Channel<Messages>...> channels_;
};

} // namespace gloam
