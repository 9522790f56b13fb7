# shellcheck shell=bash
# Installs the tools that packages need, each when it is first asked for. Source it from the project's root.

build=${CARGO_TARGET_DIR:-$PWD/target}
tools=$build/tools

# debian PACKAGE...: installs those that are missing. Other systems must bring the same programs themselves.
debian() {
    command -v apt-get >/dev/null || return 0
    [[ $(dpkg-query -Wf '${db:Status-Status}\n' "$@" 2>&1 | sort -u) != installed ]] || return 0
    local as_root=(env)
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >&2
}

# pypi PACKAGE...: installs them at the versions in `constraints.txt`, and puts their Python first on the path.
pypi() {
    if [[ ! -d $tools/python ]]; then
        debian python3-venv
        python3 -m venv "$tools/python" || { rm -rf "$tools/python" && exit 1; }
    fi
    PATH=$tools/python/bin:$tools/python/Scripts:$PATH
    python -m pip install --quiet --disable-pip-version-check --constraint packaging/constraints.txt "$@" >&2
}

# cross TARGET COMMAND ARGUMENT...: runs a command of cargo for that target. A Linux target may end in a glibc's version.
cross() {
    local triple=${1%%.*}
    # A panic's message names its source file, which should not name the builder's account.
    local remap="target.$triple.rustflags = ['''--remap-path-prefix=${USERPROFILE:-$HOME}=~''']"
    local arguments=("$2" --locked --config "$remap" --target "$1" "${@:3}")
    if rustup target add "$triple" >/dev/null 2>&1; then
        cargo "${arguments[@]}"
    else
        compiler_with_source
        PATH=$compiler/bin:$PATH RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std,panic_abort cargo "${arguments[@]}"
    fi
}

# Sets `compiler` to a copy of this Rust with the standard library's source, for a target that rustup cannot add.
compiler_with_source() {
    local version sysroot
    version=$(rustc --version | cut -d' ' -f2) sysroot=$(rustc --print sysroot)
    compiler=$tools/rust-$version
    [[ ! -e $compiler/lib/rustlib/src ]] || return 0
    command -v micromamba >/dev/null || { echo "rustup cannot add this target: install rustup, or micromamba" >&2; exit 1; }
    micromamba create -q -y -p "$tools/rust-src-$version" --no-deps --override-channels -c conda-forge "rust-src=$version" >&2
    mkdir -p "$compiler"
    cp -a "$sysroot/bin" "$sysroot/lib" "$compiler"
    rm -rf "$compiler/lib/rustlib/src"
    ln -s "$tools/rust-src-$version/lib/rustlib/src" "$compiler/lib/rustlib/src"
}
