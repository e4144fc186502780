#include <iostream>

#include "colony/app/cli/invocation.hpp"
#include "colony/app/cli/stop_signals.hpp"

int main(int count, char** arguments) {
    const int status = colony::run({arguments + 1, arguments + count}, std::cout, std::cerr);
    // A shell leaves its loop only if the program dies of the signal.
    if (status > colony::Stopped::first_status) std::raise(status - colony::Stopped::first_status);
    return status;
}
