find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# Public test data, beside the checkout. The tests that read it are skipped without it.
cmake_path(SET shared_data NORMALIZE ${PROJECT_SOURCE_DIR}/../shared/data)

# gloam_tests(<folder> <library>...) makes one program of a folder's tests.
function(gloam_tests folder)
    string(REPLACE "/" "_" target test_${folder})
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(${target} ${sources})
    target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    target_compile_definitions(${target} PRIVATE GLOAM_SHARED_DATA="${shared_data}")
    target_compile_options(${target} PRIVATE -O1)
    target_link_libraries(${target} PRIVATE ${ARGN} GTest::gmock GTest::gtest_main rapidcheck)
    gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST)
endfunction()

gloam_tests(gloam/core gloam_core)
gloam_tests(gloam/field gloam_field)
gloam_tests(colony/terrain colony_files)
gloam_tests(colony/files colony_files)
