#!/usr/bin/env bash
# find_package serves a host that has no other package, and one that has its own OpenGL loader.
set -euo pipefail

# shellcheck source-path=SCRIPTDIR source=common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

bare=(-DCMAKE_DISABLE_FIND_PACKAGE_{PkgConfig,fmt,glm}"=ON")

configure_copy tests/library/host field -DPARTS=field "${bare[@]}"
cmake --build field
field/uses_field

if configure_copy tests/library/host lacking -DPARTS=render "${bare[@]}" &>log; then
    fail "gloam::render was found without its dependencies"
fi
grep -q 'gloam::render needs.*glm' log || fail "the refusal does not say what is missing: $(<log)"

configure_copy tests/library/host audio -DPARTS=audio
cmake --build audio
SDL_AUDIODRIVER=dummy audio/uses_audio

configure_copy tests/library/host render -DPARTS=render
cmake --build render
render/uses_render
render/uses_perspective
