# shellcheck shell=bash
# shellcheck disable=SC2034 # The lists of packages are read by the scripts that source this.
# Shared by the scripts beside it: finds the checkout, installs Debian packages and builds.
# Everything here writes to standard error, so that standard output holds only the program's results.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}

game_packages=(
    cmake ninja-build g++ pkg-config python3-glad
    libglfw3-dev libegl-dev libegl-mesa0 libgl1 libglx-mesa0 libgl1-mesa-dri libglm-dev libimgui-dev libstb-dev
    libcli11-dev libfmt-dev libtomlplusplus-dev nlohmann-json3-dev libzstd-dev fonts-dejavu-core fonts-lato
    libpugixml-dev zlib1g-dev libsdl2-dev libboost1.81-dev libtbb-dev
)
test_packages=(libgtest-dev libgmock-dev librapidcheck-dev xvfb xdotool x11-xkb-utils x11-apps imagemagick jq)
bench_packages=(libtcod-dev)
godot_packages=(godot3-runner xvfb xauth)
lint_packages=(clang-format clang-tidy glslang-tools shellcheck git)
long_packages=(clang libclang-rt-dev llvm)
wayland_packages=(weston)
port_test_packages=(chromium chromium-driver python3-selenium wine wine64 xauth unzip)
deb_packages=(dpkg-dev file desktop-file-utils git)

install_packages() {
    # Elsewhere the packages have other names; CMake then says what it cannot find.
    command -v apt-get >/dev/null || return 0
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    echo "Installing ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
        "${missing[@]}" >&2
}

# Usage: configure PRESET [CMAKE_OPTION...]. Options persist in the preset's cache.
configure() {
    local preset=$1 option
    shift
    local current=true
    [[ -f $root/build/$preset/build.ninja ]] || current=false
    for option in "$@"; do
        grep -qs "^${option%%=*}:BOOL=${option#*=}$" "$root/build/$preset/CMakeCache.txt" || current=false
    done
    $current || cmake -S "$root" --preset "$preset" --log-level=WARNING "${@/#/-D}" >&2
}

# Usage: build PRESET TARGET...
build() {
    local preset=$1
    shift
    cmake --build "$root/build/$preset" --parallel "$jobs" --target "$@" >&2
}
