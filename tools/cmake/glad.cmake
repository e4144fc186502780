# Defines gloam_glad, the OpenGL loader. It is compiled as C++ in a namespace of its own, so that a host can link
# another copy of glad, of any version.

if(CMAKE_SCRIPT_MODE_FILE)
    # The second half of the command below.
    foreach(file src/gl.c include/glad/gl.h)
        file(READ ${file} text)
        string(REPLACE "extern \"C\" {" "#include <KHR/khrplatform.h>\ninline namespace gloam_glad {" text "${text}")
        string(REGEX REPLACE "\\.c$" ".cpp" file ${file})
        file(WRITE ${file} "${text}")
    endforeach()
    return()
endif()

# The packaged program comes first: a copy on the PATH may belong to another Python.
find_program(GLOAM_GLAD glad HINTS /usr/bin REQUIRED)
set(glad_folder ${PROJECT_BINARY_DIR}/glad)
add_custom_command(
    OUTPUT ${glad_folder}/src/gl.cpp ${glad_folder}/include/glad/gl.h
    COMMAND ${GLOAM_GLAD} --api gl:core=3.3,gles2=3.0 --merge --extensions GL_KHR_debug --out-path ${glad_folder}
            --reproducible --quiet c
    COMMAND ${CMAKE_COMMAND} -E chdir ${glad_folder} ${CMAKE_COMMAND} -P ${CMAKE_CURRENT_LIST_FILE}
    DEPENDS ${CMAKE_CURRENT_LIST_FILE}
    VERBATIM)
add_library(gloam_glad STATIC ${glad_folder}/src/gl.cpp)
set_target_properties(gloam_glad PROPERTIES UNITY_BUILD OFF)
target_include_directories(gloam_glad SYSTEM PUBLIC $<BUILD_INTERFACE:${glad_folder}/include>)
