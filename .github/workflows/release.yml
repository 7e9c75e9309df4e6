# For a tag such as v1.2.3, drafts a release with the engine and the demo for each system.
name: Release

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
          # The oldest runner, since a program needs a C library as new as its builder's.
          - { system: linux, runner: ubuntu-22.04 }
          # With the C runtime linked in, players need no redistributable.
          - { system: windows, runner: windows-latest, ending: .exe, flags: -C target-feature=+crt-static }
          - { system: macos, runner: macos-latest }
    runs-on: ${{ matrix.runner }}
    env:
      ENGINE: target/release/flagstone${{ matrix.ending }}
      RUSTFLAGS: ${{ matrix.flags }}
    steps:
      # The demo's files are built in, and must be the same bytes on every system.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal
      - run: cargo +1.95 build --release --locked
      - name: Ship the demo, and record a game of it
        run: |
          mkdir dist proof
          cp "$ENGINE" "dist/flagstone-${{ matrix.system }}${{ matrix.ending }}"
          "$ENGINE" ship --demo -o "dist/the-silent-bell-${{ matrix.system }}.zip"
          "$ENGINE" bot --seed 1 --minutes 10 --record "proof/${{ matrix.system }}.replay"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: |
            dist
            proof

  release:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Replay every system's recording on Linux
        run: |
          chmod +x dist/flagstone-linux
          for recording in proof/*.replay; do dist/flagstone-linux replay "$recording"; done
      - if: github.ref_type == 'tag'
        run: gh release create "$GITHUB_REF_NAME" --draft --notes-file CHANGELOG.md dist/* LICENSE THIRD-PARTY-LICENSES.txt
        env:
          GH_TOKEN: ${{ github.token }}
