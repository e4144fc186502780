#!/usr/bin/env bash
# Opens the game under its own Weston, on a screen of 1920x1080 pixels at scale 2 with no keyboard, and reads what
# it asks the compositor for. It needs a build with GLFW 3.4 or later.
set -euo pipefail

if (($# != 1)); then
    echo "usage: wayland.sh PATH_TO_GLOAM" >&2
    exit 2
fi

gloam=$(realpath "$1")
work=$(mktemp -d)
server='' game=''

clean_up() {
    local process
    for process in $game $server; do
        kill "$process" 2>/dev/null || true
        wait "$process" 2>/dev/null || true
    done
    rm -rf "$work"
}
trap clean_up EXIT
cd "$work"
export XDG_RUNTIME_DIR=$work XDG_DATA_HOME=$work/data XDG_CONFIG_HOME=$work/config
unset DISPLAY

fail() {
    echo "FAILED: $1" >&2
    exit 1
}

# Usage: await COMMAND...
await() {
    local deadline=$((SECONDS + 60))
    until "$@"; do
        if [[ -n $game ]] && ! kill -0 "$game" 2>/dev/null; then fail "The game ended before: $*"; fi
        ((SECONDS < deadline)) || fail "Gave up waiting for: $*"
        sleep 0.05
    done
}

# By then it has learnt the scale, and labelled its keys.
has_drawn_frames() { (($(grep -c 'wl_surface.*\.attach(wl_buffer' requests.log) >= 8)); }

# Usage: check_size 'WIDTH, HEIGHT' [OPTION...]
check_size() {
    local last
    : >requests.log
    WAYLAND_DISPLAY=screen WAYLAND_DEBUG=1 "$gloam" --seed 7 --paused "${@:2}" 2>requests.log &
    game=$!
    await has_drawn_frames
    kill "$game"
    wait "$game" || true
    game=''
    grep -q 'set_app_id("gloam")' requests.log || fail "The window has no app id."
    last=$(grep create_buffer requests.log | tail -n 1)
    [[ $last == *", 0, $1, "* ]] || fail "The window is not $1 pixels: $last"
    echo "On Wayland at scale 2, the window is $1 pixels ${*:2}"
}

weston --backend=headless-backend.so --use-pixman --scale=2 --width=960 --height=540 --socket=screen &>weston.log &
server=$!
await test -S screen
check_size '1920, 1080'
check_size '1000, 600' --resolution 1000x600
