#!/usr/bin/env bash
# Plays the real window under its own Xvfb. The game starts paused, so `gloam render` with the matching options
# says what the window should show, and nothing here depends on the layout of the interface.
set -euo pipefail

if (($# != 1)); then
    echo "usage: window.sh PATH_TO_GLOAM" >&2
    exit 2
fi

gloam=$(realpath "$1")
work=$(mktemp -d)
width=1000
height=600
patience_seconds=60
server='' game='' window='' doing=''
in_3d=false

clean_up() {
    local status=$? process
    for process in $game $server; do
        kill -CONT "$process" 2>/dev/null || true
        kill "$process" 2>/dev/null || true
        wait "$process" 2>/dev/null || true
    done
    if ((status == 0)); then
        rm -rf "$work"
    else
        echo "FAILED: $doing. The pictures are in $work; now.ppm is the last." >&2
    fi
}
trap clean_up EXIT
trap 'exit 1' INT TERM
cd "$work"
mkdir played_in
export XDG_DATA_HOME=$work/data XDG_CONFIG_HOME=$work/config
export SDL_AUDIODRIVER=dummy
settings=$XDG_CONFIG_HOME/gloam/settings.toml

check() {
    doing=$1
    echo "$doing"
}

fail() {
    echo "$1" >&2
    exit 1
}

game_ended() { ! kill -0 "$game" 2>/dev/null; }

# Usage: await COMMAND...
await() {
    local deadline=$((SECONDS + patience_seconds))
    until "$@"; do
        if [[ -n $game && $1 != game_ended ]] && game_ended; then fail "The game ended before: $*"; fi
        ((SECONDS < deadline)) || fail "Gave up waiting for: $*"
        sleep 0.05
    done
}

# Pictures

# Usage: render NAME [OPTION...]
render() {
    local view=()
    # A window opens in 3D, and a picture does not.
    if $in_3d && [[ " ${*:2} " != *" --view "* ]]; then view=(--view 3d); fi
    "$gloam" render "${options[@]}" "${view[@]}" "${@:2}" --out "$1.png"
}

capture() {
    import -silent -window "$window" -depth 8 now.ppm || fail "The window cannot be captured."
}

# Usage: pixels_differing PICTURE PICTURE. The fuzz allows for `render` using another driver than Xvfb's.
pixels_differing() {
    local count
    count=$(compare -precision 12 -metric AE -fuzz 3% "$1" "$2" null: 2>&1) || true
    [[ ${count%% *} =~ ^[0-9]+$ ]] || fail "compare: $count"
    echo "${count%% *}"
}

# Usage: differs_by PICTURE LEAST MOST [PART_OF_WINDOW]
differs_by() {
    local count
    capture
    count=$(pixels_differing "$1" "now.ppm${4:-}") || exit 1
    ((count >= $2 && count <= $3))
}

shows() { differs_by "$1" 0 600 "${2:-}"; }
shows_exactly() { differs_by "$1" 0 0; }
has_left() { differs_by "$1" 3000 $((width * height)); }

# Usage: keep NAME. The interface takes a few frames to settle, and switching style and back proves that they
# have been drawn.
keep() {
    local _
    for _ in there back; do
        capture
        cp now.ppm "$1.ppm"
        xdotool key g
        await differs_by "$1.ppm" $((width * height / 20)) $((width * height))
    done
    await holds_still "$1.ppm"
}

holds_still() {
    cp now.ppm "$1"
    shows_exactly "$1"
}

# The game

titled() { [[ $(xdotool getwindowname "$window") =~ $1 ]]; }
find_window() { window=$(xdotool search --onlyvisible --name '^Gloam: '); }
point_at() { xdotool mousemove --window "$window" "$1" "$2"; }
point_away() { xdotool mousemove $((width + 100)) $((height + 100)); }

# Usage: start NAME WORLD_OPTION...
start() {
    options=("${@:2}" --peaceful --paused --time 16:50 --zoom 16 --scale 1 --effects on
        --resolution "${width}x$height")
    local view=()
    $in_3d || view=(--view top)
    point_away
    (cd played_in && exec "$gloam" play "${options[@]}" "${view[@]}") &
    game=$!
    render "$1"
    await find_window
    xdotool windowfocus "$window"
    await shows "$1.png"
}

# Usage: press_to_show KEY NAME [OPTION...]
press_to_show() {
    render "${@:2}"
    has_left "$2.png" || fail "The window shows $2.png already."
    xdotool key "$1"
    await shows "$2.png"
}

press_to_return() {
    xdotool key "$1"
    await shows colony.png
}

play_into_the_next_hour() {
    xdotool key space
    await titled ', (1[7-9]|2[0-3]):00$'
    xdotool key space
    await titled ', paused$'
}

# Usage: quit_with KEY
quit_with() {
    keep before_menu
    xdotool key Escape
    await has_left before_menu.ppm
    xdotool key "$1"
    await game_ended
    wait "$game" || fail "The game exited with status $?."
    game=''
}

check "Xvfb starts"
# -r stops keys repeating, which on a stalled machine would turn one press into several.
Xvfb -displayfd 3 -screen 0 1280x800x24 -nolisten tcp -noreset -r 3>display 2>xvfb.log &
server=$!
await test -s display
DISPLAY=:$(<display)
export DISPLAY
unset WAYLAND_DISPLAY
setxkbmap us

check "The window opens on the colony"
start colony --seed 7
await titled '^Gloam: seed 7, day 1, 16:00, paused$'

check "Hovering shows a tooltip"
point_at $((width / 2)) $((height / 2))
await has_left colony.png
point_away
await shows colony.png

check "The look key shows one too, and the cursor moves"
xdotool key x
await has_left colony.png
keep looking
xdotool key Right
await has_left looking.ppm
xdotool key h
await shows_exactly looking.ppm
press_to_return Escape

for key_and_panel in F1:help F2:power F6:entities F7:bus; do
    key=${key_and_panel%:*} panel=${key_and_panel#*:}
    check "$key opens and closes the $panel panel"
    press_to_show "$key" "$panel" --panel "$panel"
    press_to_return "$key"
done

check "F3 opens and closes the profiler"
xdotool key F3
await has_left colony.png
press_to_return F3

check "Clicking its checkbox switches an overlay on"
press_to_show F4 unticked --panel overlays
render ticked --panel overlays --overlay light
# The tick is what the overlay changes with the panel open, and leaves alone with it shut. It washes all known
# ground, so these look where none is known.
render far_unticked --centre 0,127 --panel overlays
render far_ticked --centre 0,127 --panel overlays --overlay light
render far --centre 0,127
render far_overlay --centre 0,127 --overlay light
changes=(-compose difference -composite -colorspace gray -threshold)
tick=$(convert \( far_unticked.png far_ticked.png -alpha off "${changes[@]}" 25% \) \
    \( far.png far_overlay.png -alpha off "${changes[@]}" 0 -negate \) -compose multiply -composite -format %@ info:)
[[ $tick =~ ^([1-9][0-9]?)x([1-9][0-9]?)\+([0-9]+)\+([0-9]+)$ ]] || fail "The checkbox was not found: $tick"
checkbox=($((BASH_REMATCH[3] + BASH_REMATCH[1] / 2)) $((BASH_REMATCH[4] + BASH_REMATCH[2] / 2)))
point_at "${checkbox[@]}"
keep over_checkbox
xdotool click 1
await shows ticked.png
xdotool click 1
await shows unticked.png
point_away
press_to_return F4

check "A tap on the HUD, with no frame between the move and the press, does not also click the map"
xdotool key period
await has_left colony.png
keep selected
kill -STOP "$game"
point_at 40 32
xdotool click 1
point_away
kill -CONT "$game"
keep tapped
shows selected.ppm || fail "The tap reached the map, and cleared the selection."
press_to_return Escape

check "On a German keyboard, ? opens the help and does not zoom"
setxkbmap de
xdotool key question
await has_left colony.png
xdotool key question
await shows colony.png
setxkbmap us

check "G and I switch style and projection"
press_to_show g glyphs --style glyphs
press_to_show i isometric_glyphs --style glyphs --view iso
press_to_show i glyphs_in_3d --style glyphs --view 3d
xdotool key g
press_to_return i

check "The wheel zooms where it was turned, though the pointer moves on during a slow frame"
render nearer --zoom 24
kill -STOP "$game"
point_at $((width / 2)) $((height / 2))
xdotool click 4
point_away
kill -CONT "$game"
await shows nearer.png
press_to_return minus

check "A middle-drag takes the map with it, keys pan, and Home returns"
point_at $((width / 2)) $((height / 2))
xdotool mousedown 2
keep dragging
point_at $((width / 2 + 70)) $((height / 2 + 30))
await shows "colony.png[200x150+$((width / 2 - 100))+$((height / 2 - 75))]" \
    "[200x150+$((width / 2 - 30))+$((height / 2 - 45))]"
xdotool mouseup 2
keep dragged
point_away
press_to_return Home
xdotool key d
await has_left colony.png
press_to_return Home

check "The picture follows the window's size"
render smaller --resolution 800x500
sized() { [[ $(xdotool getwindowgeometry "$window") == *"Geometry: $1" ]]; }
xdotool windowsize "$window" 800 500
await sized 800x500
await shows smaller.png
xdotool windowsize "$window" "$width" "$height"
await sized "${width}x$height"
await shows colony.png

check "F10 saves what the window shows"
xdotool key F10
await test -s played_in/gloam-1.png
(($(pixels_differing colony.png played_in/gloam-1.png) <= 600)) || fail "The screenshot differs."

check "Space lets time pass and stops it; Q does nothing outside the menu"
xdotool key q
play_into_the_next_hour

check "Esc and then Q quit, leaving only the screenshot behind"
quit_with q
[[ $(ls -A played_in) == gloam-1.png ]] || fail "Left behind: $(ls -A played_in)"
[[ $("$gloam" sim --load "$XDG_DATA_HOME"/gloam/saves/left-7-*.gloam | jq -er '.time[:2]') != 16 ]] ||
    fail "The game was not saved as it was left."
[[ ! -e $settings ]] || fail "Settings were written, though none was changed."

check "By default it opens in 3D, where keys turn and tilt the view"
in_3d=true
start colony --seed 7
press_to_show bracketleft turned --yaw 65
press_to_show Prior tilted --yaw 65 --pitch 50
xdotool key Next
press_to_return bracketright

check "A right-drag turns it too, and only a right click opens the context menu"
render orbited --yaw -30 --pitch 54
point_at $((width / 2)) $((height / 2))
xdotool mousedown 3
keep holding
point_at $((width / 2 + 150)) $((height / 2 + 60))
xdotool mouseup 3
point_away
await shows orbited.png
point_at $((width / 2)) $((height / 2))
xdotool click 3
point_away
await differs_by orbited.png 2000 $((width * height / 10))
xdotool key Escape
await shows orbited.png
quit_with q
in_3d=false

check "A key from the settings file works, and another can be bound by a click and a press"
mkdir -p "$(dirname "$settings")"
printf '[keys]\nsettings_menu = "o"\n' >"$settings"
start colony --seed 7
render settings --menu settings
xdotool key Escape o
await shows settings.png
# Any key of the right-hand column will do.
point_at $((width / 2 + 290)) $((height / 2 - 140))
await differs_by settings.png 1000 $((width * height))
xdotool click 1
# End does nothing until the click has been seen.
binds_end() { xdotool key End && grep -q '"End"' "$settings"; }
await binds_end
grep -q '^settings_menu = "O"$' "$settings" || fail "The file lost a key: $(<"$settings")"
if grep -Eq 'effects|scale' "$settings"; then fail "An option was written back: $(<"$settings")"; fi
xdotool key q
await game_ended
wait "$game" || fail "The game exited with status $?."
game=''

check "With a bad settings file, the title screen still opens and P plays a colony"
printf 'hints = false\nvsync = maybe\n' | tee bad.toml >"$settings"
point_away
"$gloam" --resolution "${width}x$height" --effects off 2>errors.txt &
game=$!
await find_window
xdotool windowfocus "$window"
# Space would pause a game that had started without the title screen.
xdotool key space p
await titled ', (1[7-9]|2[0-3]):00$'
xdotool key F11 Escape q
await game_ended
wait "$game" || fail "The game exited with status $?."
game=''
grep -qF "$settings:2: " errors.txt || fail "The fault was not reported: $(<errors.txt)"
cmp bad.toml "$settings"
rm "$settings"

check "Enter begins the campaign, whose first lesson stops a runner, is saved, and is heard"
SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=heard.raw "$gloam" --resolution "${width}x$height" --effects off 2>errors.txt &
game=$!
await find_window
xdotool windowfocus "$window"
xdotool key Return
await titled '^Gloam: mission ashes, running$'
xdotool key Return keydown d
await titled 'running, paused$'
xdotool keyup d
checkpoint=$XDG_DATA_HOME/gloam/saves/checkpoint.long_dusk.ashes.gloam
await test -s "$checkpoint"
[[ $("$gloam" sim --load "$checkpoint" | jq .objectives.woods) == 100 ]] || fail "The checkpoint is not there."
has_sounded() { (($(tr -d '\0' <heard.raw | wc -c) > 10000)); }
await has_sounded

check "Running on into the light fails it, and Enter tries again"
xdotool key space
# The fire is to the right of the middle of the picture, and a little above it.
point_at $((width / 2 + 400)) $((height / 2 - 50))
xdotool click 3
await titled 'ashes, lost$'
point_away
xdotool key Return
await titled 'ashes, running$'
xdotool key Escape q
await game_ended
wait "$game" || fail "The game exited with status $?."
game=''

check "With no audio device a solution plays to its end, and wins the player nothing"
SDL_AUDIODRIVER=none "$gloam" play --mission ashes --solution --resolution "${width}x$height" \
    --effects off --ticks 500 &
game=$!
await find_window
xdotool windowfocus "$window"
await titled 'ashes, won$'
xdotool key Escape q
await game_ended
wait "$game" || fail "The game exited with status $?."
game=''
[[ ! -e $XDG_DATA_HOME/gloam/campaigns ]] || fail "A solution counted as the player's win."

check "A Moving AI map plays"
{
    printf 'type octile\nheight 40\nwidth 48\nmap\n'
    for ((row = 0; row < 40; row++)); do
        if ((row % 13 == 0)); then
            echo '@@@@@@@@@@@@....TTTT........TTTT....@@@@@@@@@@@@'
        else
            echo '@..............................................@'
        fi
    done
} >halls.map
start colony --seed 1 --map "$work/halls.map"

check "On a French keyboard, keys are labelled anew and work by position"
press_to_show F1 help --panel help
await holds_still help_us.ppm
setxkbmap fr
await differs_by help_us.ppm 100 10000
press_to_show F1 colony
# Z and A lie where a US keyboard has W and Q.
xdotool key z
await has_left colony.png
play_into_the_next_hour
quit_with a
setxkbmap us

check "A game recorded in the window replays to where it was left, and can be watched"
# With no choice made, a slow driver would switch effects off, and so change the picture at some moment of its own.
options=(--paused --effects on --resolution "${width}x$height")
"$gloam" play "${options[@]}" --seed 7 --time 16:50 --autopilot --record game.gloam &
game=$!
await find_window
xdotool windowfocus "$window"
play_into_the_next_hour
quit_with q
hour=$("$gloam" replay game.gloam | jq -er '.time[:2]')
[[ $hour != 16 ]] || fail "The recording ends too soon."
"$gloam" replay game.gloam --watch "${options[@]}" &
game=$!
await find_window
xdotool windowfocus "$window"
xdotool key space
# It pauses itself at the end.
await titled ", $hour:00, paused\$"
quit_with q

for signal in INT TERM; do
    check "SIG$signal leaves a save and a recording"
    rm -rf game.gloam "$XDG_DATA_HOME"
    "$gloam" play "${options[@]}" --seed 8 --time 16:50 --record game.gloam &
    game=$!
    await find_window
    xdotool windowfocus "$window"
    play_into_the_next_hour
    kill "-$signal" "$game"
    await game_ended
    if wait "$game"; then fail "It hid the signal from its caller."; fi
    game=''
    saved=$("$gloam" sim --load "$XDG_DATA_HOME"/gloam/saves/left-8-*.gloam)
    [[ $("$gloam" replay game.gloam) == "$saved" ]] || fail "They differ."
done
