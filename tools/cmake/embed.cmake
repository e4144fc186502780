# gloam_embed(<target> <function> [<name> <path>]...)
# Builds files into a target and defines `std::string_view <function>(std::string_view name)` to fetch them.
# <function> is qualified by its namespace. An unknown name throws std::out_of_range.

if(CMAKE_SCRIPT_MODE_FILE)
    # The command below runs this half. String literals are the one form that every compiler and object format takes.
    string(REGEX MATCH "^(.*)::(.*)$" matched ${function})
    file(WRITE ${source} "#include <stdexcept>\n#include <string>\n#include <string_view>\n\n"
         "namespace ${CMAKE_MATCH_1} {\nstd::string_view ${CMAKE_MATCH_2}(std::string_view name) {\n")
    while(files)
        list(POP_FRONT files name path)
        file(SIZE ${path} size)
        file(READ ${path} bytes HEX)
        string(REGEX REPLACE ".." "\\\\x\\0" bytes "${bytes}")
        file(APPEND ${source} "    if (name == \"${name}\") return {\"${bytes}\", ${size}};\n")
    endwhile()
    file(APPEND ${source} "    throw std::out_of_range(\"no embedded file named \" + std::string(name));\n}\n}\n")
    return()
endif()

function(gloam_embed target function)
    set(files ${ARGN})
    while(ARGN)
        list(POP_FRONT ARGN name path)
        list(APPEND paths ${path})
    endwhile()
    set(source ${CMAKE_CURRENT_BINARY_DIR}/${target}_embedded.cpp)
    add_custom_command(OUTPUT ${source} DEPENDS ${paths} ${CMAKE_CURRENT_FUNCTION_LIST_FILE} VERBATIM
                       COMMAND ${CMAKE_COMMAND} -Dfunction=${function} -Dsource=${source} "-Dfiles=${files}"
                               -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE})
    set_source_files_properties(${source} PROPERTIES SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON
                                COMPILE_OPTIONS -Wno-overlength-strings)
    target_sources(${target} PRIVATE ${source})
endfunction()
