#!/usr/bin/env bash
# Runs `gloam serve` and `gloam join` as a user would, on free ports of loopback.
set -euo pipefail

if (($# != 1)); then
    echo "usage: serve.sh PATH_TO_GLOAM" >&2
    exit 2
fi

gloam=$(realpath "$1")
work=$(mktemp -d)
trap 'jobs -p | xargs -r kill -KILL 2>/dev/null || true; rm -rf "$work"' EXIT
cd "$work"
export XDG_DATA_HOME=$work/data

fail() {
    echo "$1" >&2
    tail ./*.log >&2
    exit 1
}

await() {
    local deadline=$((SECONDS + 120))
    until "$@" >/dev/null 2>&1; do
        ((SECONDS < deadline)) || fail "Gave up waiting for: $*"
        sleep 0.05
    done
}

same() { [[ -n $2 && $2 == "$3" ]] || fail "$1: '$2' and '$3' differ"; }

# Usage: refused CAUSE ARGUMENT...
refused() {
    local status=0
    "$gloam" "${@:2}" >refused.json 2>refused.log || status=$?
    if ((status != 2)) || [[ -s refused.json ]] || ! grep -qF -- "$1" refused.log; then
        fail "gloam ${*:2} was not refused with '$1'"
    fi
}

# Usage: serve OPTION... Sets `server` and `address`.
serve() {
    rm -f server.log
    "$gloam" serve --listen 127.0.0.1:0 "$@" >server.json 2>server.log &
    server=$!
    await grep -q Listening server.log
    address=$(sed -n 's/.*Listening on //p' server.log)
}

# Usage: join_as NAME OPTION...
join_as() { "$gloam" join "$address" --headless --name "$1" "${@:2}" >"$1.json" 2>"$1.log" & }

has_saved_past() { (($("$gloam" sim --load "$1" | jq .tick) > $2)); }

echo "With nobody there, a server plays and prints as sim does"
serve --seed 3 --players 0 --ticks 2000 --speed 1000
wait "$server"
same "the summary" "$(<server.json)" "$("$gloam" sim --seed 3 --autopilot --ticks 2000)"

echo "What is unsafe or impossible is refused"
printf '\xef\xbb\xbfsesame\r\n' >password
echo sesame >clean
echo other >wrong
refused "needs --password-file, or --open" serve --listen 0.0.0.0:0
refused "is not an address" serve --listen 'no where'
refused "cannot be opened" serve --password-file missing
refused "name the same file" serve --password-file password --save password
refused "cannot be served" serve --listen 127.0.0.1:0 --mission ashes
refused "two colonies or more" serve --listen 127.0.0.1:0 --mode rivals --sides 1
refused "places for 9" serve --listen 127.0.0.1:0 --mode rivals --players 10 --size 400x400 --peaceful
"$gloam" sim --save mine.gloam >/dev/null
refused "that no server wrote" serve --listen 127.0.0.1:0 --save mine.gloam
refused "limited to 24 characters" join localhost --headless --name 'a name that is far too long'
refused "only the browser build speaks TLS" join wss://localhost --headless

echo "A killed server resumes, and its players come back to their own colonies"
game=(--mode rivals --ticks 6000 --password-file password --save game.gloam)
serve "${game[@]}" --speed 5
refused "Address already in use" serve --listen "$address"
refused "the password is wrong" join "$address" --headless --password-file wrong
join_as Ann --autopilot --password-file clean
ann=$!
await grep -q 'Ann has joined' server.log
join_as Bo --autopilot --password-file clean
bo=$!
await has_saved_past game.gloam 100
kill -KILL "$server" "$bo"
wait "$server" "$bo" 2>/dev/null || true
refused "holds another game that is not finished" serve --listen 127.0.0.1:0 --seed 2 --save game.gloam
refused "is a save, not a recording" replay game.gloam
serve "${game[@]}" --speed 100 --listen "$address"
join_as Bo --autopilot --password-file clean
bo=$!
for process in "$server" "$ann" "$bo"; do wait "$process" || fail "A process failed"; done
grep -qE 'Resuming game.gloam from tick [0-9]{3}' server.log || fail "It did not resume"
! grep -q 'out of step' ./*.log || fail "A client went out of step"
for player in Ann Bo; do same "$player's hash" "$(jq .hash "$player.json")" "$(jq .hash server.json)"; done
same "the sides and the end" "$(jq -s -c '[.[].side, .[0].tick]' Ann.json Bo.json)" '[1,2,6000]'
same "the last save" "$("$gloam" sim --load game.gloam | jq .hash)" "$(jq .hash server.json)"

echo "A server that is asked to stop saves first, and a finished game is not resumed"
serve --players 0 --speed 10
await has_saved_past data/gloam/saves/coop-1-*.gloam 0
kill -TERM "$server"
status=0
wait "$server" || status=$?
same "the status" "$status" 143
for expected in 1 0; do
    serve --listen "$address" --players 0 --speed 1000 --ticks 5000
    wait "$server"
    same "resumptions" "$(grep -c Resuming server.log || true)" "$expected"
done
