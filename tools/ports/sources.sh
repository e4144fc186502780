# shellcheck shell=bash
# Shared by tools/web and tools/windows: gathers the libraries' sources from Debian, and their notices.

# shellcheck source-path=SCRIPTDIR source=../setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/../setup.sh"

sources=$root/build/sources
header_packages=(libboost1.81-dev libcli11-dev libglm-dev libstb-dev libtomlplusplus-dev nlohmann-json3-dev)
# shellcheck disable=SC2034 # The scripts that source this read it.
port_packages=(cmake ninja-build python3-glad dpkg-dev fonts-dejavu-core fonts-lato "${header_packages[@]}")

# It keeps lists of its own, so it needs no root and leaves the system's alone.
apt_for_sources() {
    local apt=$sources/apt
    "$1" -o Dir::Etc::SourceList="$apt/sources.list" -o Dir::Etc::SourceParts=- -o Dir::State::Lists="$apt/lists" \
        -o Dir::Cache="$apt/cache" -o APT::Sandbox::User="$(id -un)" "${@:2}"
}

list_sources() {
    [[ ! -f $sources/apt/sources.list ]] || return 0
    mkdir -p "$sources"/apt/{lists/partial,cache}
    # apt asks only the first archive that lists a version, so the main one goes before that for security updates.
    # shellcheck disable=SC2016 # These are apt's own variables.
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Identifier: Packages' 'Origin: Debian' |
        LC_ALL=C sort -ur >"$sources/apt/sources.list"
    apt_for_sources apt-get update -qq >&2
}

# Usage: fetch_source PACKAGE. Takes the newest version that the mirror will give.
fetch_source() {
    [[ ! -d $sources/$1 ]] || return 0
    echo "Fetching the source of $1" >&2
    list_sources
    local version download=$sources/download
    for version in $(apt_for_sources apt-cache showsrc --only-source "$1" | sed -n 's/^Version: //p' | sort -urV); do
        rm -rf "$download"
        mkdir "$download"
        (cd "$download" && apt_for_sources apt-get source -qq --only-source "$1=$version" >/dev/null 2>&1) || continue
        mv "$download"/*/ "$sources/$1"
        rm -rf "$download"
        return
    done
    rm -rf "$sources/apt"
    echo "Debian's source of $1 could not be fetched" >&2
    exit 1
}

# Usage: gather_sources PACKAGE...
gather_sources() {
    local package folder
    # A cross compiler must see these headers, and no others of this machine's.
    mkdir -p "$sources/include"
    for folder in boost CLI glm nlohmann stb toml++; do ln -sfn "/usr/include/$folder" "$sources/include/$folder"; done
    for package in "$@"; do fetch_source "$package"; done
}

# Usage: print_notice TITLE FILE
print_notice() {
    printf '\n\n======== %s ========\n\n' "$1"
    cat "$2"
}

# Usage: print_notices SOURCE_PACKAGE...
print_notices() {
    local package
    echo "Gloam holds these libraries and fonts."
    for package in "$@"; do
        print_notice "$package $(dpkg-parsechangelog -l "$sources/$package/debian/changelog" -S Version)" \
            "$sources/$package/debian/copyright"
    done
    for package in "${header_packages[@]}" python3-glad fonts-dejavu-core fonts-lato; do
        print_notice "$package $(dpkg-query -W -f '${Version}' "$package")" "/usr/share/doc/$package/copyright"
    done
}
