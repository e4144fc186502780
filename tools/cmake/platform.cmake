# What differs between platforms is in src/platform. Each file there defines what a header elsewhere declares, and the
# first of this platform's folders that has a file of that name supplies it.

if(EMSCRIPTEN)
    set(gloam_platforms web posix other)
elseif(WIN32)
    set(gloam_platforms windows desktop other)
elseif(CMAKE_SYSTEM_NAME STREQUAL Linux)
    set(gloam_platforms linux posix desktop other)
else()
    set(gloam_platforms posix desktop other)
endif()

# gloam_platform_files(<variable> <file name>...) lists those that this platform has.
function(gloam_platform_files variable)
    set(files "")
    foreach(name ${ARGN})
        foreach(platform ${gloam_platforms})
            if(EXISTS ${PROJECT_SOURCE_DIR}/src/platform/${platform}/${name})
                list(APPEND files ${PROJECT_SOURCE_DIR}/src/platform/${platform}/${name})
                break()
            endif()
        endforeach()
    endforeach()
    set(${variable} ${files} PARENT_SCOPE)
endfunction()
