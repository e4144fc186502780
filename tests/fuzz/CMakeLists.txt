# Only the fuzz preset builds these; see tools/fuzz. The others list them for clang-tidy.

add_library(fuzz_support STATIC EXCLUDE_FROM_ALL document_mutator.cpp exercise.cpp input_file.cpp)
target_include_directories(fuzz_support PUBLIC ..)
target_compile_definitions(fuzz_support PUBLIC GLOAM_ART="${PROJECT_SOURCE_DIR}/assets/art"
                           GLOAM_FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures")
target_link_libraries(fuzz_support PUBLIC colony_net colony_present gloam_level fmt::fmt gloam_warnings)

add_executable(write_fuzz_seeds EXCLUDE_FROM_ALL write_seeds.cpp)
target_link_libraries(write_fuzz_seeds PRIVATE fuzz_support)

file(GLOB fuzzers CONFIGURE_DEPENDS *_fuzzer.cpp)
foreach(source ${fuzzers})
    cmake_path(GET source STEM target)
    add_executable(${target} EXCLUDE_FROM_ALL ${source})
    target_link_libraries(${target} PRIVATE fuzz_support)
    target_link_options(${target} PRIVATE -fsanitize=fuzzer)
endforeach()
