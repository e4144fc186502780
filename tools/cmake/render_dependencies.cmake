# What gloam::render links. Both the build and the installed package include this, and each then reports
# gloam_missing in its own way. The pkg-config prefixes are ours, so that a host's own cannot clash with them.

set(gloam_missing "")

macro(gloam_need_package name)
    find_package(${name} QUIET)
    if(NOT ${name}_FOUND)
        list(APPEND gloam_missing ${name})
    endif()
endmacro()

macro(gloam_need_module prefix module)
    if(PkgConfig_FOUND)
        pkg_check_modules(${prefix} QUIET IMPORTED_TARGET ${module})
    endif()
    if(NOT ${prefix}_FOUND)
        list(APPEND gloam_missing ${module})
    endif()
endmacro()

gloam_need_package(PkgConfig)
gloam_need_package(fmt)
gloam_need_package(glm)
gloam_need_package(nlohmann_json)
gloam_need_package(pugixml)
gloam_need_package(ZLIB)
# This is what draws with no window.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    gloam_need_module(gloam_egl egl)
endif()
gloam_need_module(gloam_stb stb)
gloam_need_module(gloam_toml tomlplusplus)
gloam_need_module(gloam_zstd libzstd)

list(JOIN gloam_missing ", " gloam_missing)
