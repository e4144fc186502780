#!/usr/bin/env bash
# Builds docs/examples and the tutorial of docs/library.md against the installed library, and plays them under Xvfb.
# With GLOAM_PICTURES set to a folder, it leaves the manual's pictures there.
set -euo pipefail

# shellcheck source-path=SCRIPTDIR source=common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

server='' game='' window=''
# The manual's picture waits for more of a cone than the test needs.
cone_pixels=${GLOAM_PICTURES:+1500}
cone_pixels=${cone_pixels:-300}
trap 'kill $game $server 2>/dev/null || true; rm -rf "$scratch"' EXIT

# Usage: await COMMAND...
await() {
    local deadline=$((SECONDS + 120))
    until "$@"; do
        ((SECONDS < deadline)) || fail "Gave up waiting for: $*"
        sleep 0.05
    done
}

# Usage: has_colour PICTURE AREA CONDITION. The condition reads r, g and b: the area's mean.
# shellcheck disable=SC2034 # The condition reads them.
has_colour() {
    local r g b
    read -r r g b < <(convert "$1" -crop "$2" -scale '1x1!' \
        -format '%[fx:int(255*r)] %[fx:int(255*g)] %[fx:int(255*b)]\n' info:)
    (($3))
}

photograph() { xwd -id "$window" -silent | convert xwd:- "$1.png"; }
shows() { photograph now && has_colour now.png "$@"; }
shows_a_cone() {
    photograph now
    (($(convert now.png -fuzz 14% -fill black +opaque '#e61446' -fill white +opaque black \
        -format '%[fx:int(mean*w*h)]' info:) > cone_pixels))
}
is_titled() { [[ $(xdotool getwindowname "$window") == "$1"* ]]; }
find_window() { window=$(xdotool search --name "$1"); }

# Usage: start PROGRAM TITLE
start() {
    [[ -z $game ]] || kill "$game"
    "build/$1" 2>>errors &
    game=$!
    await find_window "$2"
    xdotool windowfocus --sync "$window"
}

# The first block of C++ in the tutorial goes before main, and the rest inside it.
extract_tutorial() {
    sed -n '/^## Tutorial/,/^## Reference/p' "$root/docs/library.md" |
        awk '/^```cpp/ { code = 1; if (++blocks == 2) print "int main() {"; next } /^```/ { code = 0 } code; END { print "}" }'
}

for limit in room:30 roguelike:100 heist:150; do
    (($(wc -l <"$root/docs/examples/${limit%:*}.cpp") <= ${limit#*:})) || fail "${limit%:*}.cpp is over ${limit#*:} lines"
done
configure_copy docs/examples build
extract_tutorial >build-source/tutorial.cpp
echo 'add_executable(tutorial tutorial.cpp)
target_link_libraries(tutorial PRIVATE gloam::render)' >>build-source/CMakeLists.txt
cmake --build build

env -u DISPLAY build/room 2>>errors
has_colour room.png 20x20+140+120 'r > 200 && r > b + 80' || fail "the room has no firelight"
has_colour room.png 20x20+680+180 'r > 2 * g && r > b' || fail "the room has no cone"
has_colour room.png 20x20+860+180 'r < 70 && b > r' || fail "it is not dark behind the guard"

env -u DISPLAY build/tutorial >said 2>>errors
sed -n 's|.*// Prints: ||p' build-source/tutorial.cpp | diff - said || fail "the tutorial prints (>) other than it says (<)"

Xvfb -displayfd 3 -screen 0 1280x720x24 -nolisten tcp -noreset -r 3>display 2>xvfb.log &
server=$!
await test -s display
DISPLAY=:$(<display)
export DISPLAY
unset WAYLAND_DISPLAY
setxkbmap us

start roguelike 'Find the gem'
xdotool type --delay 20 tddddddddddddddds
await is_titled Caught
xdotool type --delay 20 'rwwwwwwsdddddddddddddwddddsdddddwdddddsadsdd'
await is_titled 'Now find the stairs'
photograph roguelike
xdotool type --delay 20 'aaaaaaaaaaasaaaawaaassssssaaaaassaaa'
await is_titled 'You got away'

start heist 'Take the power cell'
xdotool mousemove --window "$window" 800 552
await shows 40x10+380+547 'r + g + b > 450'
xdotool type f
await shows 40x10+380+547 'r + g + b < 250'
xdotool type f
xdotool mousemove --window "$window" 560 250
# The gatekeeper comes along the front of the house.
await shows_a_cone
cp now.png heist.png
xdotool keydown d keydown w
await is_titled Caught
xdotool keyup d keyup w
xdotool type p
# The profiler's button records a trace, and then saves it.
save_trace() {
    xdotool mousemove --window "$window" 850 49 sleep 0.3 mousedown 1 sleep 0.3 mouseup 1 sleep 0.5
    [[ -s trace.json ]]
}
await save_trace
await jq -e '[.traceEvents[].name] | contains(["frame", "game", "scene", "draw", "mural"])' trace.json >/dev/null
photograph instruments
xdotool type r
await is_titled 'Take the power cell'
[[ ! -s errors ]] || fail "an example complained: $(<errors)"

for picture in room roguelike heist instruments tutorial-*.png; do
    [[ -z ${GLOAM_PICTURES-} ]] || convert "${picture%.png}.png" -strip -quality 88 "$GLOAM_PICTURES/${picture%.png}.jpg"
done
