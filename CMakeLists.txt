cmake_minimum_required(VERSION 3.25)
project(gloam VERSION 0.1.0 DESCRIPTION "An OpenGL tile renderer with stealth lighting" LANGUAGES C CXX)

option(GLOAM_TESTS "Build the tests" OFF)
option(GLOAM_BENCHMARKS "Build the benchmarks, which need libtcod" OFF)
option(GLOAM_STRICT "Treat warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(tools/cmake/dependencies.cmake)
include(tools/cmake/embed.cmake)

add_library(gloam_warnings INTERFACE)
target_compile_options(gloam_warnings INTERFACE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers -Wno-psabi
    $<$<BOOL:${GLOAM_STRICT}>:-Werror>)

add_subdirectory(src)
add_subdirectory(tools/art EXCLUDE_FROM_ALL)
if(GLOAM_BENCHMARKS)
    add_subdirectory(tools/benchmarks)
endif()
if(GLOAM_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
