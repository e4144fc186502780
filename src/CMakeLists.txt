# Each folder is a library. It may include the folders after USES, and those that they use;
# tools/check-layers reads these lines to enforce that.
function(gloam_folder folder)
    cmake_parse_arguments(arg "" "" "USES;PUBLIC;PRIVATE" ${ARGN})
    string(REPLACE "/" "_" target ${folder})
    list(TRANSFORM arg_USES REPLACE "/" "_")
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/main.cpp$")
    add_library(${target} STATIC ${sources})
    target_include_directories(${target} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(${target} PUBLIC ${arg_USES} ${arg_PUBLIC} PRIVATE gloam_warnings ${arg_PRIVATE})
    # Fused multiplies round differently, and cones must come out the same on every machine.
    target_compile_options(${target} PRIVATE -ffp-contract=off)
endfunction()

gloam_folder(gloam/core)
gloam_folder(gloam/field USES gloam/core)
