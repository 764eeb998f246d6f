name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RUSTUP_TOOLCHAIN: "1.95.0"

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - uses: Swatinem/rust-cache@v2
      - if: runner.os == 'Linux'
        run: .ci/run
      - if: runner.os != 'Linux'
        run: cargo test --locked

  archive:
    if: github.event_name != 'pull_request'
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu on offer, since the binary needs at least its C library.
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          # Linked statically, so that a classroom PC needs no Visual C++ runtime.
          - { os: windows-2025, target: x86_64-pc-windows-msvc, flags: -C target-feature=+crt-static }
          - { os: macos-15, target: aarch64-apple-darwin }
          - { os: macos-15, target: x86_64-apple-darwin }
    runs-on: ${{ matrix.os }}
    env:
      TARGET: ${{ matrix.target }}
      RUSTFLAGS: ${{ matrix.flags }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target "$TARGET"
      - run: cargo build --release --locked --target "$TARGET"
      - name: Pack
        run: |
          name=snakestep-$TARGET
          mkdir archives
          if [ "$RUNNER_OS" = Windows ]; then
            .ci/pack "target/$TARGET/release/snakestep.exe" "$name"
            7z a "archives/$name.zip" "$name"
          else
            .ci/pack "target/$TARGET/release/snakestep" "$name"
            tar czf "archives/$name.tar.gz" "$name"
          fi
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.target }}
          path: archives/*

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [test, archive]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" snakestep-* --draft --generate-notes --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}

  # In the repository's settings, the source of Pages must be GitHub Actions.
  pages:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      contents: read
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
      - run: web/build
      - uses: actions/upload-pages-artifact@v4
        with:
          path: target/web
      - id: deploy
        uses: actions/deploy-pages@v4
