#include <iostream>

#include "colony/app/invocation.hpp"

int main(int count, char** arguments) {
    return colony::run({arguments + 1, arguments + count}, std::cout, std::cerr);
}
