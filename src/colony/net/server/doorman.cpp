#include "colony/net/server/doorman.hpp"

#include "gloam/core/error.hpp"

namespace colony::net {
namespace {

constexpr Allowance guess_allowance(1.0 / 6, 10);
constexpr std::size_t most_guessers = 4096;

/// Its time does not tell how much of a guess was right.
bool is_same_secret(std::string_view guess, std::string_view secret) {
    std::size_t difference = guess.size() ^ secret.size();
    for (std::size_t i = 0; i < guess.size(); ++i)
        difference |= std::uint8_t(guess[i] ^ secret[i % secret.size()]);
    return difference == 0;
}

} // namespace

void Doorman::check(std::string_view password, const std::string& address, bool is_known, double now) {
    if (password_.empty()) return;
    if (password.empty()) throw gloam::Error("this game needs a password");
    std::erase_if(guesses_, [&](const auto& entry) { return entry.second.is_full(now); });
    // Past the limit, all new addresses share one allowance.
    const bool has_room = guesses_.size() < most_guessers || guesses_.contains(address);
    Allowance& guesses = guesses_.try_emplace(has_room ? address : "", guess_allowance).first->second;
    if (!is_known && guesses.left(now) < 1)
        throw gloam::Error("there have been too many wrong passwords: wait a minute");
    if (is_same_secret(password, password_)) return;
    guesses.spend(1, now);
    throw gloam::Error("the password is wrong");
}

} // namespace colony::net
