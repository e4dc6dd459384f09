name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

env:
  PYTHONUTF8: "1"

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-latest
    # A Linux build needs libraries as new as its maker's, so the runner must not choose them.
    container: debian:12
    timeout-minutes: 45
    steps:
      - name: Install Git and Python
        run: |
          apt-get -qq update
          apt-get -qq install --no-install-recommends ca-certificates git python3
      - uses: actions/checkout@v7
      - name: Test, lint and build
        run: |
          # The checkout belongs to the runner's user, and the container runs as root.
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
          .ci/run
      - name: Install and run the package
        run: |
          apt-get -qq install ./dist/installers/*.deb
          runuser -u nobody -- env HOME=/tmp/nobody wordladder solve cold warm
      - uses: actions/upload-artifact@v7
        with:
          name: WordLadder-Linux
          path: |
            dist/WordLadder-*
            dist/installers/*
          if-no-files-found: error

  windows-and-macos:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
          cache: pip
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: |
          choco install nsis --yes --no-progress
          echo 'C:\Program Files (x86)\NSIS' >> "$GITHUB_PATH"
      - name: Test and build
        run: |
          python -m pip install --editable '.[dev]'
          python -m pytest
          python -m PyInstaller --noconfirm build.spec
          python .packaging/make_installer.py
          python -m pytest tests/end_to_end -m frozen
      - name: Install and run the program
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          Start-Process -Wait (Get-Item dist/installers/*.exe).FullName /S
          & "$env:LOCALAPPDATA/Programs/Word Ladder/wordladder-cli.exe" solve cold warm
      - uses: actions/upload-artifact@v7
        with:
          name: WordLadder-${{ runner.os }}
          path: |
            dist/WordLadder-*
            dist/installers/*
          if-no-files-found: error
