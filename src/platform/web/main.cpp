#include <iostream>

#include "colony/app/cli/link_options.hpp"
#include "colony/app/display/play.hpp"
#include "platform/web/page.hpp"

// The page passes each parameter of its address as NAME=VALUE.
int main(int count, char** arguments) try {
    const colony::Invocation given = colony::read_link({arguments + 1, arguments + count});
    colony::play(colony::begin_playthrough(given.world), given.world, given.view, std::cerr);
} catch (const std::exception& error) {
    page_fail(error.what());
}
