# Makes the gloam target a Windows program, with its icon and manifest, and adds gloam.com.

enable_language(RC)
find_program(GLOAM_CONVERT NAMES magick convert REQUIRED)
set(icon ${CMAKE_CURRENT_BINARY_DIR}/gloam.ico)
add_custom_command(OUTPUT ${icon} DEPENDS ${PROJECT_SOURCE_DIR}/assets/art/icon.png VERBATIM
                   COMMAND ${GLOAM_CONVERT} ${PROJECT_SOURCE_DIR}/assets/art/icon.png
                           -define icon:auto-resize=256,64,48,32,16 ${icon})
set_source_files_properties(${CMAKE_CURRENT_LIST_DIR}/gloam.rc PROPERTIES
                            OBJECT_DEPENDS "${icon};${CMAKE_CURRENT_LIST_DIR}/gloam.manifest"
                            INCLUDE_DIRECTORIES "${CMAKE_CURRENT_BINARY_DIR};${CMAKE_CURRENT_LIST_DIR}")
target_sources(gloam PRIVATE ${CMAKE_CURRENT_LIST_DIR}/gloam.rc ${icon})
set_target_properties(gloam PROPERTIES WIN32_EXECUTABLE ON)
# Linux gives a program 8 MB of stack, and the limits on nesting in files count on that.
target_link_options(gloam PRIVATE -municode -static -s -Wl,--stack,8388608)
# See utf8_paths.cpp.
target_link_options(gloam PRIVATE -Wl,--wrap=_ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_)

add_executable(gloam-terminal ${CMAKE_CURRENT_LIST_DIR}/terminal.cpp)
target_include_directories(gloam-terminal PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(gloam-terminal PRIVATE gloam_warnings -static -s)
set_target_properties(gloam-terminal PROPERTIES OUTPUT_NAME gloam SUFFIX .com)
add_dependencies(gloam gloam-terminal)
