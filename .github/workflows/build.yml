name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # A Linux build runs only on systems as new as the one that made it.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    env:
      PYTHONUTF8: "1"
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
          cache: pip
      - name: Test, lint and build
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Test and build
        if: runner.os != 'Linux'
        run: |
          python -m pip install --editable '.[dev]'
          python -m pytest
          python -m PyInstaller --noconfirm build.spec
          python -m pytest tests/end_to_end -m frozen
      - uses: actions/upload-artifact@v4
        with:
          name: WordLadder-${{ runner.os }}
          path: dist/WordLadder-*
          if-no-files-found: error
