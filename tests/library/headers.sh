#!/usr/bin/env bash
# Each installed header compiles alone, and docs/library.md lists exactly those.
set -euo pipefail

# shellcheck source-path=SCRIPTDIR source=common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

read -ra imgui < <(pkg-config --cflags imgui)
find "$prefix/include" -type f -printf '%P\n' | sort >installed
while read -r header; do
    echo "#include <$header>" | "${CXX:-c++}" -std=c++20 -I "$prefix/include" "${imgui[@]}" -fsyntax-only -x c++ - ||
        fail "$header does not compile alone"
done <installed

grep '^|' "$root/docs/library.md" | grep -oE '\w+/\w+\.hpp' | sed 's|^|gloam/|' | sort -u >documented
diff documented installed || fail "docs/library.md (<) and the installed headers (>) differ"
