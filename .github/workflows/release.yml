# Tests on all three systems, and builds the packages. For a tag, it puts them in a draft of a release.
name: release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - system: ubuntu-latest
            packages: x86_64-unknown-linux-gnu aarch64-unknown-linux-gnu verifier
          - system: windows-latest
            packages: x86_64-pc-windows-msvc
          - system: macos-latest
            packages: aarch64-apple-darwin x86_64-apple-darwin
    runs-on: ${{ matrix.system }}
    env:
      WAXSEAL_NO_MDNS: "1"
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: rustup default 1.95.0
      - if: runner.os == 'Windows'
        run: |
          choco install --no-progress --yes nsis
          echo 'C:\Program Files (x86)\NSIS' >>"$GITHUB_PATH"
      - run: cargo test --workspace --locked
      - run: scripts/release ${{ matrix.packages }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: target/dist/waxseal*

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum waxseal* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes waxseal* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
