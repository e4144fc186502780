#include "colony/app/game/together_controller.hpp"

#include <fmt/core.h>

#include <iostream>

#include "colony/files/saves/save_file.hpp"
#include "colony/net/server/served_file.hpp"
#include "colony/net/wire/plain_text.hpp"

namespace colony {
namespace {

std::string as_sentence(std::string cause) {
    if (!cause.empty() && cause[0] >= 'a' && cause[0] <= 'z') cause[0] = char(cause[0] - 'a' + 'A');
    return cause.ends_with('.') ? cause : cause + '.';
}

/// The served game's file that it was loaded from, and that game's mode. The file is empty if there is none.
std::pair<std::filesystem::path, net::Mode> served_source(const Playthrough& playthrough) try {
    const std::filesystem::path& file = playthrough.loaded_from();
    const std::optional<net::Table> table = file.empty() ? std::nullopt : net::load_served_game(file).table;
    if (!table) return {};
    return {file, table->mode};
} catch (const Error&) {
    // An old autosave may since have made way for a newer.
    return {};
}

} // namespace

TogetherController::~TogetherController() {
    // The host would otherwise wait for its own player to answer.
    joining_.reset();
    if (host_) game_.playthrough().go_on_alone();
}

void TogetherController::dial(const net::Address& address, net::Role role) {
    joining_ = std::make_shared<net::Client>(net::Joining{address, form_.name, form_.password, role});
    form_.status = "Connecting…";
}

void TogetherController::join() try {
    cancel();
    if (net::trimmed(form_.address).empty()) throw Error("type the address that the host was given");
    dial(net::parse_address(form_.address), form_.role);
} catch (const Error& error) {
    form_.status = as_sentence(error.what());
}

std::unique_ptr<World> TogetherController::world_to_host(const WorldArguments& arguments) const {
    if (form_.shares_this_game && can_share(game_.world(), state_))
        return parse_save(compose_save(Snapshot(game_.world()))).world;
    WorldArguments world{
        .founding = {.seed = std::uint64_t(new_game_id()) % 1'000'000, .difficulty = state_.difficulty},
        .terrain = state_.recipe.terrain,
        .content_file = arguments.content_file,
        .content = arguments.content};
    make_room_for(form_.mode, form_.players, world);
    return make_world(world);
}

void TogetherController::host(const WorldArguments& arguments) try {
    cancel();
    host_.reset();
    net::Hosting hosting{.listen = {form_.lets_others_in ? "0.0.0.0" : net::Address().host, form_.port},
                         .mode = form_.mode,
                         .server = {.players = form_.players,
                                    .password = net::trimmed(form_.password),
                                    .ends_when_decided = false},
                         .is_open = form_.lets_others_in && form_.is_open};
    if (form_.lets_others_in && !hosting.is_open && hosting.server.password.empty())
        throw Error("a game that other machines can reach needs a password");
    std::unique_ptr<World> world = world_to_host(arguments);
    if (form_.shares_this_game && can_share(game_.world(), state_))
        hosting.loaded = served_source(game_.playthrough()).first;
    hosting.save = saves_folder() / fmt::format("{}-{}-{:08x}{}", net::mode_names[std::size_t(form_.mode)],
                                                world->seed, std::uint32_t(new_game_id()), save_extension);
    host_ = std::make_unique<net::BackgroundHost>(
        std::move(world), hosting, [](const std::string& line) { std::cerr << "gloam: " + line + '\n'; });
    dial({.port = host_->address().port}, net::Role::player);
    hosts_client_ = joining_;
    form_.hosted_at = host_->address().authority();
} catch (const Error& error) {
    form_.status = as_sentence(error.what());
}

void TogetherController::cancel() {
    joining_.reset();
    form_.status.clear();
}

std::optional<Playthrough> TogetherController::poll() {
    if (std::exchange(form_.joins_at_once, false)) join();
    if (joining_ && state_.menu != Menu::together) cancel();
    if (hosts_client_.expired()) {
        host_.reset();
        form_.hosted_at.clear();
    }
    const std::shared_ptr<net::Client> current = joining_ ? joining_ : game_.playthrough().client();
    if (!current) return std::nullopt;
    current->poll(wall_clock_ms() / 1000);
    if (joining_ && current->state() == net::Client::State::failed) {
        cancel();
        form_.status = as_sentence(current->fault());
        return std::nullopt;
    }
    std::unique_ptr<World> world = current->take_world();
    if (!world) return std::nullopt;
    cancel();
    return Playthrough::shared(std::move(world), current);
}

void TogetherController::follow() {
    // Nothing would show the line that takes the keys.
    if (!client() || !state_.hud || state_.menu != Menu::none) form_.is_chatting = false;
    if (!client()) return;
    const net::Room& room = client()->room();
    state_.paused = room.pace.is_paused;
    state_.speed = std::size_t(std::ranges::count_if(speed_factors,
                                                     [&](int factor) { return factor <= room.pace.speed; })) -
                   1;
    if (const Refusal refusal = client()->take_refusal()) state_.announce(*refusal);
    if (const EntityId id = game_.world().control().settler; std::exchange(in_hand_, id) != id && id)
        state_.view.selection.assign(1, id);
    if (!room.has_opponent()) return;
    if (state_.view.reveal || state_.shows(Panel::entities) || state_.shows(Panel::bus))
        state_.announce("That would show what your opponent hides. A spectator can open it.");
    state_.view.reveal = state_.shows(Panel::entities) = state_.shows(Panel::bus) = false;
}

void TogetherController::tell(const net::ToServer& message) {
    if (const Refusal refusal = client()->tell(message)) state_.announce(as_sentence(*refusal));
}

bool TogetherController::act(Action action) {
    using enum Action;
    if (action == together_menu) {
        if (const auto [file, mode] = served_source(game_.playthrough()); !file.empty()) form_.mode = mode;
    }
    if (!client()) return false;
    const bool sets_pace = action == pause || (action >= speed_1 && action <= speed_3);
    if (sets_pace && client()->room().own.role == net::Role::spectator) {
        state_.announce("The players set the pace.");
    } else if (action == pause) {
        tell(net::Pause{!state_.paused});
    } else if (sets_pace) {
        tell(net::Wish{speed_factors[std::size_t(action) - std::size_t(speed_1)]});
        if (state_.paused) tell(net::Pause{false});
    } else if (action == step) {
        state_.announce("A shared game cannot be stepped.");
    } else if (action == chat) {
        form_.is_chatting = true;
    } else if (action == point) {
        if (const std::optional<Tile> tile = state_.look_cursor ? state_.look_cursor : state_.hovered)
            point_at(*tile);
    } else if (action == leave) {
        game_.playthrough().go_on_alone();
        state_.paused = true;
        state_.menu = Menu::none;
        state_.announce("You have left, and this copy of the game is yours alone. It is paused.",
                        UiState::until_unpaused);
    } else {
        return action == together_menu;
    }
    return true;
}

void TogetherController::say() {
    if (!client() || net::trimmed(form_.chat).empty()) return;
    // What could not be sent stays, to be tried again.
    const Refusal refusal = client()->tell(net::Say{net::trimmed(form_.chat)});
    refusal ? state_.announce(as_sentence(*refusal)) : form_.chat.clear();
}

void TogetherController::point_at(Tile tile) {
    if (client()) tell(net::Point{tile});
}

} // namespace colony
