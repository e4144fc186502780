add_executable(gloam-sound main.cpp)
target_link_libraries(gloam-sound PRIVATE colony_files gloam_warnings)
