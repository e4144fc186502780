#!/usr/bin/env bash
# Usage: wine.sh GLOAM_FOR_LINUX GLOAM_ZIP SAVE_TO_LEAVE
# Runs the Windows game under Wine, on the display that is already there, and holds it to the Linux one.
set -euo pipefail

if (($# != 3)); then
    echo "usage: wine.sh GLOAM_FOR_LINUX GLOAM_ZIP SAVE_TO_LEAVE" >&2
    exit 2
fi

linux=$(realpath "$1") zip=$(realpath "$2") left=$(realpath "$3")
fixtures=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../fixtures")
work=$(mktemp -d)
export WINEPREFIX=$work/prefix WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' LC_ALL=C.UTF-8 SDL_AUDIODRIVER=dummy
# This server is the one of our own prefix.
trap 'wineserver --kill || true; wineserver --wait; rm -rf "$work"' EXIT
mkdir "$work/Тьма 夜"
cd "$work/Тьма 夜"

fail() {
    echo "$1" >&2
    exit 1
}

windows() { wine gloam.exe "$@"; }
hash_from() { "$@" | jq -er .hash; }

# Usage: same WHAT ONE OTHER
same() {
    [[ -n $2 && $2 == "$3" ]] || fail "$1: '$2' and '$3' differ"
    echo "$1: $2"
}

await() {
    local deadline=$((SECONDS + 120))
    until "$@" >/dev/null 2>&1; do
        ((SECONDS < deadline)) || fail "Gave up waiting for: $*"
        sleep 0.1
    done
}

check_the_file() {
    local headers library
    unzip -q "$zip"
    grep -q '^======== libsdl2 ' notices.txt || fail "the notices leave out SDL"
    headers=$(x86_64-w64-mingw32-objdump --private-headers gloam.exe)
    [[ $headers == *'(Windows GUI)'* ]] || fail "a double click would open a console"
    while read -r library; do
        [[ -f $WINEPREFIX/drive_c/windows/system32/${library,,} && ${library,,} != zlib* ]] ||
            fail "it needs $library, which is not Windows' own"
    done < <(sed -n 's/.*DLL Name: //p' <<<"$headers")
    grep -qaF PerMonitorV2 gloam.exe || fail "it has no manifest for DPI"
    [[ $headers == *GLFW_ICON* ]] || fail "it has no icon"
}

check_hashes() {
    local terrain mission save
    for terrain in river patches highlands slopes; do
        same "$terrain" "$(hash_from windows sim --terrain "$terrain" --autopilot --ticks 21600)" \
            "$(hash_from "$linux" sim --terrain "$terrain" --autopilot --ticks 21600)"
    done
    for mission in $(windows missions | jq -r '.[].name'); do
        same "$mission" "$(hash_from windows sim --mission "$mission" --solution)" \
            "$(hash_from "$linux" sim --mission "$mission" --solution)"
    done
    "$linux" sim --autopilot --ticks 3000 --record línux.gloam >/dev/null
    same "a recording from Linux" "$(hash_from windows replay línux.gloam)" "$(hash_from "$linux" replay línux.gloam)"
    for save in "$fixtures"/{save-v1,save-v2,tiled-save-v2}.gloam; do
        same "${save##*/}" "$(hash_from windows sim --load "$save" --ticks 300 --save 保存.gloam)" \
            "$(hash_from "$linux" sim --load "$save" --ticks 300)"
        same "and as Windows saved it" "$(hash_from "$linux" sim --load 保存.gloam)" \
            "$(hash_from windows sim --load 保存.gloam)"
    done
}

check_the_terminal() {
    local status=0 differing
    same gloam.com "$(wine cmd /c 'gloam sim --ticks 9' | jq -er .hash)" "$(hash_from "$linux" sim --ticks 9)"
    wine gloam.com sim --load нет.gloam 2>errors || status=$?
    same "a missing file" "$status $(tr -d '\r' <errors)" "2 gloam: нет.gloam: cannot be opened: No such file or directory"
    ! windows sim --save a.gloam --record A.GLOAM 2>/dev/null || fail "two names for one file were taken"

    cp -r "$fixtures/../../docs/examples/vault" Höhle
    local scene=(--map Höhle/vault.tmx --time 21:00 --view 3d --resolution 800x500)
    windows render "${scene[@]}" --out 画.png 2>/dev/null
    "$linux" render "${scene[@]}" --out linux.png 2>/dev/null
    differing=$(compare -metric AE -fuzz 3% 画.png linux.png null: 2>&1) || true
    same "pixels that render draws otherwise" "$differing" 0
}

check_serving() {
    local server
    windows serve --listen 127.0.0.1:0 --ticks 2000 --speed 50 >served.json 2>server.log &
    server=$!
    await grep -q Listening server.log
    "$linux" join "$(sed -n 's/.*Listening on //p' server.log | tr -d '\r')" --autopilot --headless >joined.json
    wait "$server"
    ! grep -q 'out of step' server.log || fail "Linux went out of step with a Windows server"
    same "a game that Windows served" "$(jq -er .hash served.json)" "$(jq -er .hash joined.json)"
}

check_the_window() {
    local game saves
    saves=$WINEPREFIX/drive_c/users/$(id -un)/AppData/Roaming/Gloam/saves
    local quick=$saves/quick.long_dusk.ashes.gloam options=(--resolution 1024x600 --effects off)
    focus() { xdotool search --onlyvisible --name "$1" windowfocus --sync; }

    windows "${options[@]}" &
    game=$!
    await focus '^Gloam: seed'
    xdotool key Return
    await focus 'ashes, running$'
    xdotool key Return keydown d
    await focus 'ashes, running, paused$'
    xdotool keyup d key F5
    await test -f "$quick"
    xdotool key Escape q
    wait "$game"
    same "the first objective, played in the window" "$("$linux" sim --load "$quick" | jq .objectives.woods)" 100
    cp "$quick" "$left"
    # If the key came up only after that save, quitting has made a later one, and Continue takes it.
    if [[ -f ${quick/quick./left.} ]]; then cp "${quick/quick./left.}" "$left"; fi

    windows "${options[@]}" &
    game=$!
    await focus '^Gloam: seed'
    xdotool key c
    await focus 'ashes, running, paused$'
    rm "$quick"
    xdotool key F5
    await test -f "$quick"
    xdotool key Escape q
    wait "$game"
    same "the game that was loaded" "$(hash_from "$linux" sim --load "$quick")" "$(hash_from "$linux" sim --load "$left")"
    windows sim --autopilot --ticks 500 --save "$left" >/dev/null
}

wineboot --init >/dev/null 2>&1
check_the_file
check_hashes
check_the_terminal
check_serving
check_the_window
