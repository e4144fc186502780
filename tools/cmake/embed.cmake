# gloam_embed(<target> <function> [<name> <path>]...)
# Builds files into a target and defines `std::string_view <function>(std::string_view name)` to fetch them.
# <function> is qualified by its namespace. An unknown name throws std::out_of_range.
function(gloam_embed target function)
    string(REGEX MATCH "^(.*)::(.*)$" matched ${function})
    set(namespace ${CMAKE_MATCH_1})
    set(function ${CMAKE_MATCH_2})
    while(ARGN)
        list(POP_FRONT ARGN name path)
        string(MAKE_C_IDENTIFIER "${target}_${name}" symbol)
        list(APPEND paths ${path})
        string(APPEND data
            "asm(R\"(.pushsection .rodata\n${symbol}: .incbin \"${path}\"\n${symbol}_end:\n.popsection)\");\n"
            "extern \"C\" [[gnu::visibility(\"hidden\")]] const char ${symbol}[], ${symbol}_end[];\n")
        string(APPEND lookup "    if (name == \"${name}\") return {${symbol}, ${symbol}_end};\n")
    endwhile()
    set(source ${CMAKE_CURRENT_BINARY_DIR}/${target}_embedded.cpp)
    file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
#include <stdexcept>
#include <string>
#include <string_view>
@data@
namespace @namespace@ {
std::string_view @function@(std::string_view name) {
@lookup@    throw std::out_of_range("no embedded file named " + std::string(name));
}
}
]])
    set_source_files_properties(${source} PROPERTIES OBJECT_DEPENDS "${paths}")
    target_sources(${target} PRIVATE ${source})
endfunction()
