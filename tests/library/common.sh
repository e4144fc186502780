# shellcheck shell=bash
# shellcheck disable=SC2034 # The scripts that source this read its variables.
# Shared by the tests beside it, which each take the prefix where the library is installed.

if (($# != 1)); then
    echo "usage: $0 PREFIX" >&2
    exit 2
fi
prefix=$(realpath "$1")
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch" || exit

fail() {
    echo "$*" >&2
    exit 1
}

# Usage: configure_copy PROJECT BUILD_FOLDER [CMAKE_OPTION...]. A copy cannot reach back into the checkout.
configure_copy() {
    cp -r "$root/$1" "$2-source"
    cmake -S "$2-source" -B "$2" -G Ninja -DCMAKE_PREFIX_PATH="$prefix" --no-warn-unused-cli "${@:3}"
}
