# Safe to run again: each job skips what is already published.
name: Publish

on:
  workflow_call:
    inputs:
      plan:
        description: What dist passes to every job that it calls. Not used
        type: string
    secrets:
      CARGO_REGISTRY_TOKEN:
        description: A crates.io token that may publish Cupola's crates
        required: true
      MAVEN_CENTRAL_USERNAME:
        description: The name of a Central Portal user token that may publish io.github.cupola-rs
        required: true
      MAVEN_CENTRAL_PASSWORD:
        description: That token's password
        required: true
      MAVEN_SIGNING_KEY:
        description: The OpenPGP private key that signs the jars, ASCII-armoured
        required: true
      MAVEN_SIGNING_PASSPHRASE:
        description: That key's passphrase, if it has one
        required: false

permissions:
  contents: read

jobs:
  crates:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: rustup toolchain install
      - run: cargo xtask publish
        env:
          CARGO_REGISTRY_TOKEN: ${{ secrets.CARGO_REGISTRY_TOKEN }}

  wheel:
    runs-on: ubuntu-24.04
    environment: pypi
    permissions:
      id-token: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: artifacts-matrix
          path: matrix
      - run: mkdir dist && cp matrix/*.whl dist
      - uses: pypa/gh-action-pypi-publish@release/v1
        with:
          skip-existing: true
          # One would name release.yml, and PyPI refuses it, as the publisher that it trusts is this file.
          attestations: false

  jars:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v8
        with:
          name: artifacts-matrix
          path: target/matrix
      - run: .github/scripts/publish-jars target/matrix
        env:
          MAVEN_CENTRAL_URL: ${{ vars.MAVEN_CENTRAL_URL }}
          MAVEN_CENTRAL_USERNAME: ${{ secrets.MAVEN_CENTRAL_USERNAME }}
          MAVEN_CENTRAL_PASSWORD: ${{ secrets.MAVEN_CENTRAL_PASSWORD }}
          MAVEN_SIGNING_KEY: ${{ secrets.MAVEN_SIGNING_KEY }}
          MAVEN_SIGNING_PASSPHRASE: ${{ secrets.MAVEN_SIGNING_PASSPHRASE }}
