#include "fuzz/input_file.hpp"

#include <sys/mman.h>

#include <fstream>

namespace colony {

std::filesystem::path input_file(std::string_view bytes) {
    static const std::string path = "/proc/self/fd/" + std::to_string(memfd_create("input", 0));
    std::ofstream file;
    file.exceptions(std::ios::failbit | std::ios::badbit);
    file.open(path, std::ios::binary);
    file << bytes;
    return path;
}

} // namespace colony
