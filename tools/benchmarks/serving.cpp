#include <fmt/core.h>

#include <ctime>
#include <future>

#include "colony/app/cli/arguments.hpp"
#include "colony/net/server/host.hpp"
#include "colony/net/wire/limits.hpp"
#include "harness.hpp"

namespace bench {
namespace {

using namespace colony;

constexpr int served_ticks = 20 * ticks_per_second;
constexpr double orders_a_second = 2;
constexpr double most_bytes_a_second = 5000;

double thread_ms() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return double(time.tv_sec) * 1000 + double(time.tv_nsec) / 1e6;
}

/// Counts the messages that a client is sent.
class CountingSocket : public net::Socket {
public:
    CountingSocket(std::unique_ptr<net::Socket> socket, std::uint64_t& count)
        : socket_(std::move(socket)), count_(count) {}

    void send(std::string message) override { socket_->send(std::move(message)); }
    std::optional<std::string> receive() override {
        std::optional<std::string> message = socket_->receive();
        count_ += message ? 1 : 0;
        return message;
    }
    [[nodiscard]] std::optional<std::string> fault() const override { return socket_->fault(); }
    [[nodiscard]] std::size_t backlog() const override { return socket_->backlog(); }

private:
    std::unique_ptr<net::Socket> socket_;
    std::uint64_t& count_;
};

/// A whole client, with its own world, that sends its settler here and there.
struct Bot {
    explicit Bot(const net::Address& address)
        : client({address},
                 [this, address] { return std::make_unique<CountingSocket>(net::dial(address), messages); }) {
    }

    void play(Random& random) {
        const double now = wall_clock_ms() / 1000;
        client.poll(now);
        require(client.fault().empty(), "a client failed: " + client.fault());
        const bool is_new = !world;
        if (std::unique_ptr<World> fresh = client.take_world()) world = std::move(fresh);
        if (!world) return;
        while (client.step(*world)) {
        }
        if (is_new || world->clock.now.number == 0) {
            before = client.traffic();
            messages = 0;
            order_at = now + random.below(1000) / 1000.0 / orders_a_second;
        }
        const EntityId id = world->control().settler;
        if (now < order_at || !id) return;
        if (client.give(*world,
                        Order{{id},
                              Task::move,
                              random.tile_in(Rect::around(world->entities.get<Settler>(id).home, 10))}))
            return;
        order_at += 1 / orders_a_second;
        ++orders;
    }

    std::uint64_t messages = 0;
    net::Client client;
    std::unique_ptr<World> world;
    net::Traffic before; // As the game began.
    double order_at = 0;
    int orders = 0;
};

Result measure_serving(int players, int settlers) {
    // A TCP packet with timestamps over IPv4, and the longer of WebSocket's two usual headers.
    constexpr double header_bytes = 52 + 4;
    const std::filesystem::path save =
        std::filesystem::temp_directory_path() / fmt::format("gloam-bench-{}.gloam", wall_clock_ms());
    const std::unique_ptr<World> first =
        make_world({.founding = {.start = parse_time("21:00"), .settlers = settlers}});
    std::size_t snapshot_bytes = 0;
    const double snapshot_ms = ms_taken_by([&] { snapshot_bytes = Snapshot(*first).section.size(); });
    net::Host host(
        parse_save(compose_save(Snapshot(*first))).world,
        {.listen = {.port = 0}, .server = {.players = players, .ticks = served_ticks}, .save = save});
    const net::Address address = host.address();
    std::atomic<bool> stops = false;
    std::future<double> serving = std::async(std::launch::async, [&] {
        double began_ms = 0;
        double ended_ms = 0;
        const auto should_stop = [&] {
            if (host.server().world().clock.now.number == 0) began_ms = thread_ms();
            if (!host.server().has_ended()) ended_ms = thread_ms();
            return stops.load();
        };
        host.run(should_stop, {});
        return ended_ms - began_ms;
    });
    // If a check fails, the server must not wait for its players for ever.
    const std::shared_ptr<void> stopper(nullptr, [&](void*) { stops = true; });

    std::list<Bot> bots;
    for (int i = 0; i < players; ++i) bots.emplace_back(address);
    Random random(1);
    while (!std::ranges::all_of(bots, [](const Bot& bot) { return bot.client.final_hash().has_value(); })) {
        for (Bot& bot : bots) bot.play(random);
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    const double server_ms = serving.get();
    std::filesystem::remove(save);

    constexpr double seconds = double(served_ticks) / ticks_per_second;
    double bytes_in = 0;
    double bytes_out = 0;
    double with_headers = 0;
    double orders = 0;
    for (const Bot& bot : bots) {
        const net::Traffic& traffic = bot.client.traffic();
        require(hash_of(*bot.world) == hash_of(host.server().world()) && bot.client.desyncs() == 0 &&
                    traffic.reconnections == 0,
                "a client fell out of step");
        const auto received = double(traffic.bytes_in - bot.before.bytes_in);
        bytes_in = std::max(bytes_in, received / seconds);
        bytes_out = std::max(bytes_out, double(traffic.bytes_out - bot.before.bytes_out) / seconds);
        with_headers = std::max(with_headers, (received + header_bytes * double(bot.messages)) / seconds);
        orders += bot.orders / seconds;
    }
    require(orders > 0.9 * orders_a_second * players, "the clients gave too few orders");
    require(bytes_in + bytes_out < most_bytes_a_second,
            fmt::format("a client's traffic is {:.0f} bytes a second", bytes_in + bytes_out));
    return {.ours_ms = server_ms / served_ticks,
            .peer_ms = 1000.0 / ticks_per_second,
            .figures = {{"orders_a_second", orders},
                        {"bytes_in_a_second", bytes_in},
                        {"with_headers", with_headers},
                        {"bytes_out_a_second", bytes_out},
                        {"snapshot_bytes", double(snapshot_bytes)},
                        {"snapshot_ms", snapshot_ms}}};
}

} // namespace

Rows serving_rows() {
    return {{"serve-64", "a server's tick for 64 clients who give orders; its 50 ms", 1,
             [] { return measure_serving(int(net::max_players), 64); }},
            {"serve-8", "the same for 8", 1, [] { return measure_serving(8, 64); }},
            {"serve-2-10k", "the same for 2, among 10,000 settlers", 1,
             [] { return measure_serving(2, 10'000); }}};
}

} // namespace bench
