# shellcheck shell=bash
# What the checks of the packages share. Source it from the project's root, after `scripts/release --all`.

. packaging/package.sh

work=$(mktemp -d) started=()
trap 'kill "${started[@]}" 2>/dev/null || true; rm -rf "$work"' EXIT
export WAXSEAL_NO_MDNS=1
unset DISPLAY WAYLAND_DISPLAY

tar -C "$work" -xf "$dist/waxseal-$version-x86_64-unknown-linux-gnu.tar.gz"
linux=$work/waxseal-$version-x86_64-unknown-linux-gnu/waxseal

fail() { echo "FAILED: $*" >&2 && exit 1; }
passed() { echo "ok: $*"; }

# await WHAT COMMAND...: tries the command until it succeeds, for two minutes at most.
await() {
    local deadline=$((SECONDS + 120))
    until "${@:2}"; do
        ((SECONDS < deadline)) || fail "gave up waiting for $1"
        sleep 0.2
    done
}

# gives_the_same_records PROGRAM...: its demo of each game is that of the x86-64 Linux program, byte for byte.
gives_the_same_records() {
    local game
    for game in cloister manor portal judgement; do
        "$linux" demo --game $game --seed 7 --out "$work/ours.waxseal" >/dev/null
        "$@" demo --game $game --seed 7 --out "$work/theirs.waxseal" >/dev/null
        cmp "$work/ours.waxseal" "$work/theirs.waxseal"
        rm "$work/theirs.waxseal"
    done
}
