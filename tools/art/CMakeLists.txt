add_executable(gloam-art atlas.cpp canvas.cpp decals.cpp ground.cpp icon.cpp main.cpp models.cpp
                         normals.cpp pieces.cpp settlers.cpp source.cpp transitions.cpp trees.cpp walls.cpp)
target_link_libraries(gloam-art PRIVATE gloam_core gloam_warnings PkgConfig::gloam_stb fmt::fmt)
