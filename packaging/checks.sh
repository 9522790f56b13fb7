# shellcheck shell=bash
# What the checks of the packages share. Source it from the project's root, after `scripts/release --all`.

. packaging/package.sh
. scripts/await.sh

work=$(mktemp -d) started=()
trap 'kill "${started[@]}" 2>/dev/null || true; rm -rf "$work"' EXIT
export WAXSEAL_NO_MDNS=1
unset DISPLAY WAYLAND_DISPLAY

tar -C "$work" -xf "$dist/waxseal-$version-x86_64-unknown-linux-gnu.tar.gz"
linux=$work/waxseal-$version-x86_64-unknown-linux-gnu/waxseal

passed() { echo "ok: $*"; }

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
