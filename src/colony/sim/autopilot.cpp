#include "colony/sim/autopilot.hpp"

namespace colony {

std::vector<Command> autopilot(const World&) {
    return {};
}

} // namespace colony
