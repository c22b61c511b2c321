name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: dtolnay/rust-toolchain@stable
        with:
          components: clippy, rust-src, rustfmt
          targets: wasm32-unknown-unknown
      - uses: taiki-e/install-action@just
      - uses: Swatinem/rust-cache@v2
      - run: bash .ci/run
      - uses: actions/upload-artifact@v7
        with:
          name: bundles
          path: target/submit
          if-no-files-found: error

  test:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - uses: dtolnay/rust-toolchain@stable
        with:
          components: clippy, rust-src, rustfmt
      - uses: taiki-e/install-action@just
      - uses: Swatinem/rust-cache@v2
      - run: just check
        if: runner.os == 'Windows'
      - run: just test --fresh
      - run: just test-tools
      - name: Bundle to C, and run the cases
        if: runner.os == 'Windows'
        shell: bash
        env:
          CC: gcc
        run: just bundle-c
