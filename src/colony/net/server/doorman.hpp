#pragma once

#include <map>
#include <string>

#include "colony/net/wire/allowance.hpp"

namespace colony::net {

/// Checks the password, and slows whoever guesses at it.
class Doorman {
public:
    /// An empty one lets anyone in.
    explicit Doorman(std::string password) : password_(std::move(password)) {}

    /// Throws Error, with words for the guest. One who has been let in before is not kept out by another's
    /// guesses.
    void check(std::string_view password, const std::string& address, bool is_known, double now);

private:
    std::string password_;
    std::map<std::string, Allowance> guesses_; // By address.
};

} // namespace colony::net
