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
          - target: x86_64-apple-darwin
            runner: macos-latest
          # The binary needs a glibc as new as the builder's.
          - target: x86_64-unknown-linux-gnu
            runner: ubuntu-22.04
          - target: aarch64-unknown-linux-gnu
            runner: ubuntu-22.04-arm
    runs-on: ${{ matrix.runner }}
    env:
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
          cp -R README.md LICENSE config docs "$name"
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
