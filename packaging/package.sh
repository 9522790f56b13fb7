# shellcheck shell=bash
# What every system's package script shares. Source it from the project's root.

. packaging/toolchain.sh

version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
# shellcheck disable=SC2034
dist=$build/dist
# A panic's message names its source file, which should not name the builder's account.
export RUSTFLAGS="--remap-path-prefix=$HOME=~"

# stage TRIPLE [FEATURES]: makes the archive's `folder`, called `name`, with the docs and the licences in it.
stage() {
    name=waxseal-$version-$1
    folder=$build/stage/$name
    rm -rf "$folder" "$folder".*
    mkdir -p "$folder/licences"
    pypi markdown-it-py
    python packaging/linked_docs.py "$folder"
    cp LICENSE-* gui/fonts/*.txt "$folder/licences"
    python packaging/notices.py waxseal "$@" >"$folder/licences/crates.txt"
}

# icon FILE: draws the seal as an .ico, .icns or .png file.
icon() {
    pypi pillow resvg_py
    python packaging/icon.py gui/art/seal.svg "$1"
}
