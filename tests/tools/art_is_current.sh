#!/usr/bin/env bash
# Fails if the sprite sheet, its normals, its index, the icon or the tileset differs from what the art source draws.
set -euo pipefail

if (($# != 1)); then
    echo "usage: art_is_current.sh PATH_TO_GLOAM_ART" >&2
    exit 2
fi

assets=$(cd "$(dirname "${BASH_SOURCE[0]}")/../../assets" && pwd)
drawn=$(mktemp -d)
trap 'rm -rf "$drawn"' EXIT

"$1" "$assets/art/source" "$drawn/art" "$drawn/campaign"
status=0
for file in art/{sprites.png,normals.png,sprites.toml,icon.png} campaign/pieces.{png,tsx}; do
    if ! cmp -s "$drawn/$file" "$assets/$file"; then
        echo "assets/$file is out of date: run tools/draw-art" >&2
        status=1
    fi
done
exit "$status"
