#!/usr/bin/env bash
# Builds the example against the installed library, plays it with no display, and looks at its frames.
set -euo pipefail

# shellcheck source-path=SCRIPTDIR source=common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

# Usage: play MOVES NEWS
play() {
    local news
    moves=$1
    news=$(env -u DISPLAY build/thief "$moves" frame.png)
    [[ $news == "$2"* ]] || fail "after '$moves', expected '$2' but got '$news'"
}

# Usage: expect COLUMN ROW CONDITION MEANING. The condition reads r, g and b: the mean of the tile's middle.
expect() {
    local r g b
    read -r r g b < <(convert frame.png -crop "12x12+$(($1 * 48 + 18))+$(($2 * 48 + 18))" -scale 1x1 \
        -format '%[fx:int(255*r)] %[fx:int(255*g)] %[fx:int(255*b)]\n' info:)
    (($3)) || fail "after '$moves', tile $1,$2 is $r $g $b, which is not $4"
}

configure_copy docs/thief build
cmake --build build

play .. Steal
expect 5 5 'r > 2 * g && r > 2 * b' "in a guard's cone"
expect 8 7 'r < g + 30' "hidden from that guard by a wall"
expect 20 2 'b > 150 && b > r + 50' "the power cell"
expect 1 9 'r > 150 && r > b + 50' "the thief"

beside_the_fire=wwwdwwawd
play "$beside_the_fire." Steal
expect 3 4 'r > b + 40' "firelit"
play "${beside_the_fire}d" Steal
expect 3 4 'b > r + 20' "moonlit, with the fire out"
expect 14 9 'r > b + 40' "still firelit"

play ddd Caught
play "${beside_the_fire}dwdd..ddsddwdddsdd.asssdssddawwddsdddaddwddswwwwdswwssddaaassssaaddaaaaaassaaa.aasaaaaass" \
    "You got away"
