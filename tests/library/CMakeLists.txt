# These tests see the library as a user does: installed, and from projects of their own.

set(prefix ${CMAKE_CURRENT_BINARY_DIR}/prefix)
add_test(NAME library_is_cleared COMMAND ${CMAKE_COMMAND} -E rm -rf ${prefix})
add_test(NAME library_installs
         COMMAND ${CMAKE_COMMAND} --install ${PROJECT_BINARY_DIR} --component library --prefix ${prefix})
set_tests_properties(library_is_cleared library_installs PROPERTIES FIXTURES_SETUP installed)
set_tests_properties(library_installs PROPERTIES DEPENDS library_is_cleared)

# A sanitized library needs its flags at link time too.
string(TOUPPER "CMAKE_CXX_FLAGS_${CMAKE_BUILD_TYPE}" flags)
foreach(name headers host thief examples)
    add_test(NAME library_${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh ${prefix})
    set_tests_properties(library_${name} PROPERTIES FIXTURES_REQUIRED installed
                         ENVIRONMENT "CXX=${CMAKE_CXX_COMPILER};LDFLAGS=${CMAKE_CXX_FLAGS} ${${flags}}")
endforeach()

# Gives those projects' sources our warnings, and the compile commands that tools/lint needs.
file(GLOB examples ${PROJECT_SOURCE_DIR}/docs/examples/*.cpp)
add_library(library_users OBJECT ${PROJECT_SOURCE_DIR}/docs/thief/thief.cpp ${examples} host/audio.cpp host/field.cpp host/render.cpp)
target_link_libraries(library_users PRIVATE gloam::audio gloam::field gloam::render gloam::inspect gloam_glad glfw imgui::imgui
                      gloam_warnings)
target_compile_definitions(library_users PRIVATE GLFW_INCLUDE_NONE ART_FOLDER="${gloam_SAMPLE_ART}"
                           ART="${gloam_SAMPLE_ART}" MAPS="maps" SHADERS="${gloam_SHADERS}")
target_compile_options(library_users PRIVATE -O0)
set_target_properties(library_users PROPERTIES UNITY_BUILD OFF)
