# What the game needs beyond the library's own. Everything comes from the system's packages; tools/setup.sh lists
# Debian's names for them.

find_package(Boost 1.81 CONFIG REQUIRED)
find_package(Threads REQUIRED)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    find_package(TBB 2021 CONFIG REQUIRED)
endif()
find_package(CLI11 REQUIRED)
find_package(glfw3 3.3 REQUIRED)
find_package(SDL2 CONFIG REQUIRED)

# Dear ImGui has no build of its own, so some distributions describe it to CMake and others to pkg-config.
find_package(imgui CONFIG QUIET)
if(imgui_CONFIG)
    # Say what it lacks, rather than fall back on another version.
    find_package(imgui CONFIG REQUIRED)
else()
    pkg_check_modules(gloam_imgui REQUIRED IMPORTED_TARGET imgui)
    add_library(imgui::imgui ALIAS PkgConfig::gloam_imgui)
endif()
