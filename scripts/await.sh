# shellcheck shell=bash
# How a script that drives real programs waits for them. Source it from the project's root.

fail() { echo "FAILED: $*" >&2 && exit 1; }

# await WHAT COMMAND...: tries the command until it succeeds, for five minutes at most.
await() {
    local deadline=$((SECONDS + 300))
    until "${@:2}"; do
        ((SECONDS < deadline)) || fail "gave up waiting for $1"
        sleep 0.2
    done
}
