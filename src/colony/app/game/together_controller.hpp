#pragma once

#include "colony/app/cli/arguments.hpp"
#include "colony/app/game/game_context.hpp"
#include "colony/net/server/host.hpp"

namespace colony {

/// Joins and hosts shared games, and takes over the actions that mean something else in one.
class TogetherController {
public:
    explicit TogetherController(GameContext& game)
        : game_(game), state_(game.state), form_(game.state.together) {}
    ~TogetherController();

    /// Both go by what is on the form, and say there what went wrong. A new world is made as `arguments` say.
    void join();
    void host(const WorldArguments& arguments);
    void cancel();

    /// Call it in each frame. It returns the game whenever a server has sent it afresh.
    [[nodiscard]] std::optional<Playthrough> poll();
    /// Brings the interface into line with the server. Call it after the world has advanced.
    void follow();

    /// Returns whether it has dealt with the action.
    bool act(Action action);
    void say();
    void point_at(Tile tile);

private:
    [[nodiscard]] net::Client* client() const { return game_.playthrough().client().get(); }
    [[nodiscard]] std::unique_ptr<World> world_to_host(const WorldArguments& arguments) const;
    void dial(const net::Address& address, net::Role role);
    void tell(const net::ToServer& message);

    GameContext& game_;
    UiState& state_;
    TogetherForm& form_;
    std::unique_ptr<net::BackgroundHost> host_;
    std::weak_ptr<net::Client> hosts_client_; // The host lasts for as long as this does.
    std::shared_ptr<net::Client> joining_;    // Until its first snapshot has come.
    EntityId in_hand_;
};

} // namespace colony
