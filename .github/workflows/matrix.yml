# One job for each entry of toolkit-matrix.toml. Both CI and the release call this.
name: Matrix

on:
  workflow_call:
    inputs:
      plan:
        description: What dist passes to every job that it calls. Not used
        type: string

permissions:
  contents: read

jobs:
  list:
    runs-on: ubuntu-24.04
    outputs:
      entries: ${{ steps.list.outputs.entries }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: rustup toolchain install
      - id: list
        run: |
          entries=$(cargo xtask matrix list --json)
          echo "entries=$entries" >> "$GITHUB_OUTPUT"

  entry:
    name: ${{ matrix.entry.name }}
    needs: list
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        entry: ${{ fromJSON(needs.list.outputs.entries) }}
    env:
      ENTRY: ${{ matrix.entry.name }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: ./.github/actions/prepare-runner
      - run: cargo xtask matrix check "$ENTRY"
      - run: cargo xtask matrix build "$ENTRY"
      - run: cargo xtask matrix verify "$ENTRY"
      - uses: actions/upload-artifact@v7
        with:
          name: bundle-${{ matrix.entry.name }}
          path: |
            target/matrix/cupola-*.tar.xz
            target/matrix/cupola-*.json
            target/matrix/cupola-*.whl
            target/matrix/cupola-*.jar
            target/matrix/cupola-*.pom
          if-no-files-found: error
          overwrite: true

  index:
    needs: entry
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: rustup toolchain install
      - uses: actions/download-artifact@v8
        with:
          pattern: bundle-*
          path: target/matrix
          merge-multiple: true
      - run: cargo xtask matrix index
      - uses: actions/upload-artifact@v7
        with:
          # The release attaches the files of every artifact whose name begins with `artifacts-`.
          name: artifacts-matrix
          path: |
            target/matrix/cupola-*.tar.xz
            target/matrix/cupola-*.json
            target/matrix/cupola-*.whl
            target/matrix/cupola-*.jar
            target/matrix/cupola-*.pom
            target/matrix/index.json
            target/matrix/SHA256SUMS
          if-no-files-found: error
          overwrite: true
