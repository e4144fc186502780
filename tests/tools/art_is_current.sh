#!/usr/bin/env bash
# Fails if the sprite sheet, its normals, its index or the icon differs from what the art source draws.
set -euo pipefail

if (($# != 1)); then
    echo "usage: art_is_current.sh PATH_TO_GLOAM_ART" >&2
    exit 2
fi

art=$(cd "$(dirname "${BASH_SOURCE[0]}")/../../assets/art" && pwd)
drawn=$(mktemp -d)
trap 'rm -rf "$drawn"' EXIT

"$1" "$art/source" "$drawn"
status=0
for file in sprites.png normals.png sprites.toml icon.png; do
    if ! cmp -s "$drawn/$file" "$art/$file"; then
        echo "assets/art/$file is out of date: run tools/draw-art" >&2
        status=1
    fi
done
exit "$status"
