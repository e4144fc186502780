#!/usr/bin/env bash
# Shows that tools/check-layers passes a well-layered tree, and catches each kind of violation.
set -euo pipefail

check_layers=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)/tools/check-layers
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
src="$scratch/a tree/src"
failures=0

# Usage: append FILE LINE...
append() {
    mkdir -p "$(dirname "$src/$1")"
    printf '%s\n' "${@:2}" >>"$src/$1"
}

make_good_tree() {
    rm -rf "$src"
    append CMakeLists.txt \
        'function(gloam_folder folder)' \
        'endfunction()' \
        'gloam_folder(gloam/core PLATFORM pages.cpp)' \
        'gloam_folder(gloam/field USES gloam/core)' \
        '# gloam_folder(gloam/retired)' \
        'gloam_folder(gloam/render USES gloam/core PRIVATE glad gloam/field)' \
        'gloam_folder(colony/sim PUBLIC fmt::fmt USES gloam/field)' \
        'gloam_folder(colony/ui USES colony/sim # gloam/render (not this)' \
        '             PUBLIC PkgConfig::imgui)' \
        'gloam_folder(' \
        '    colony/app' \
        '    USES colony/ui' \
        '         gloam/render)'
    append gloam/core/a.hpp '#include <vector>' '// #include "colony/sim/a.hpp"'
    append platform/linux/pages.cpp '#include <sys/mman.h>' '#include "gloam/core/a.hpp"'
    append gloam/field/a.hpp '#include "gloam/field/b.hpp"' '#include "gloam/core/a.hpp"'
    append gloam/render/a.hpp '#include <glad/gl.h>' '#include <glm/glm.hpp>'
    append colony/sim/a.hpp '#include "gloam/core/a.hpp"' '#include <glm/glm.hpp>'
    append colony/ui/a.hpp '#include <imgui.h>' '#include "gloam/core/a.hpp"'
    append colony/app/a.hpp '#include <imgui.h>' '#include <GLFW/glfw3.h>' '#include "gloam/render/a.hpp"'
}

# Usage: expect STATUS TEXT [SOURCE_ROOT]
expect() {
    local output status=0
    output=$("$check_layers" "${3:-$src}" 2>&1) || status=$?
    [[ $status == "$1" && $output == *"$2"* ]] && return
    echo "line ${BASH_LINENO[-2]}: expected status $1 and '$2', got $status and '$output'" >&2
    failures=$((failures + 1))
}

# Usage: catches FILE LINE TEXT. Adds the line to a good tree, and expects the text in the complaint.
catches() {
    make_good_tree
    append "$1" "$2"
    expect 1 "$3"
}

# Usage: catches_include FOLDER LINE
catches_include() {
    catches "$1/a.hpp" "$2" "$src/$1/a.hpp:3: "
}

make_good_tree
expect 0 ""
expect 0 "" "$src/"
expect 2 usage "$scratch/missing"

catches_include gloam/core '#include "gloam/field/a.hpp"'
catches_include gloam/field '#include "colony/sim/a.hpp"'
catches_include gloam/field '  #  include <gloam/render/a.hpp> // Spaced and angled.'
catches_include gloam/field '#include "../render/a.hpp"'
catches_include gloam/field '#include "gloam/core_extras/a.hpp"'
catches_include gloam/render '#include "gloam/field/a.hpp"' # Named, but after PRIVATE.
catches_include colony/ui '#include "gloam/render/a.hpp"'   # Named, but in a comment.

for header in glad/gl.h GL/gl.h EGL/egl.h GLFW/glfw3.h; do
    catches_include colony/ui "#include <$header>"
done
catches_include colony/sim '#include "imgui.h"'
catches_include gloam/render '#include <backends/imgui_impl_opengl3.h>'

for header in unistd.h windows.h sys/stat.h platform/web/page.hpp; do
    catches_include colony/ui "#include <$header>"
done
catches platform/linux/pages.cpp '#include "gloam/field/a.hpp"' "gloam/core does not use gloam/field,"
catches platform/linux/stray.cpp '' "does not declare its folder, platform/linux"

catches gloam/retired/a.hpp '' "does not declare its folder, gloam/retired"
catches gloam/core/detail/a.hpp '#include "gloam/field/deep/b.hpp"' "gloam/core does not use gloam/field,"
catches CMakeLists.txt 'gloam_folder(colony/files USES colony/typo)' "colony/typo, which is not declared"
catches CMakeLists.txt 'gloam_folder(gloam/a USES gloam/b) gloam_folder(gloam/b USES gloam/a)' "uses itself"

((failures == 0))
