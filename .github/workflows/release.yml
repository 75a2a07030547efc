# A tag such as v1.2.0 makes a draft release, with an archive for each system.
name: release

on:
  push:
    tags: ["v*"]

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
          # Linked statically, so that it needs no Visual C++ runtime.
          - target: x86_64-pc-windows-msvc
            runner: windows-latest
            rustflags: -C target-feature=+crt-static
          - target: aarch64-apple-darwin
            runner: macos-latest
          # On its own processor, since the engine is chosen and tried by running it.
          - target: x86_64-apple-darwin
            runner: macos-15-intel
          # The binary needs a glibc as new as the builder's, so it is built in an older system.
          - target: x86_64-unknown-linux-gnu
            runner: ubuntu-24.04
            container: rust:1-bookworm
          - target: aarch64-unknown-linux-gnu
            runner: ubuntu-24.04-arm
            container: rust:1-bookworm
            engine_arch: armv8
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    env:
      STOCKFISH_ARCH: ${{ matrix.engine_arch }}
      TARGET: ${{ matrix.target }}
      RUSTFLAGS: ${{ matrix.rustflags }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Check that the tag is the crate's version
        run: grep -Fq "version = \"${GITHUB_REF_NAME#v}\"" <(sed -n '/^version/p' Cargo.toml)
      - name: Build
        run: |
          rustup toolchain install stable --profile minimal --target "$TARGET" --no-self-update
          cargo +stable build --release --locked --target "$TARGET"
      - name: Pack
        run: |
          name="fairwatch-$GITHUB_REF_NAME-$TARGET"
          mkdir "$name" dist
          cp -R README.md CHANGELOG.md LICENSE config docs "$name"
          scripts/engine "target/$TARGET/release/fairwatch" --dir "$name"
          if [ "$RUNNER_OS" = Windows ]; then
            cp "target/$TARGET/release/fairwatch.exe" deploy/desktop/start-fairwatch.cmd "$name"
            7z a "dist/$name.zip" "$name"
          else
            cp "target/$TARGET/release/fairwatch" deploy/desktop/start-fairwatch.command "$name"
            tar -czf "dist/$name.tar.gz" "$name"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: dist
          if-no-files-found: error

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum fairwatch-* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes fairwatch-* SHA256SUMS
