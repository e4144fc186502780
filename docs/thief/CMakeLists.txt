cmake_minimum_required(VERSION 3.25)
project(thief LANGUAGES CXX)

find_package(gloam 0.1 REQUIRED COMPONENTS field render)
find_package(glfw3 3.3 REQUIRED)

add_executable(thief thief.cpp)
target_link_libraries(thief PRIVATE gloam::field gloam::render glfw)
target_compile_definitions(thief PRIVATE GLFW_INCLUDE_NONE ART_FOLDER="${gloam_SAMPLE_ART}")
