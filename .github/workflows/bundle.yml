# Builds and tries each package on its own system. docs/installing.md says what has been run.
name: Packages

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: pip install --constraint packaging/constraints.txt ".[bundle]" uv
      - if: runner.os != 'Windows'
        uses: mamba-org/setup-micromamba@v2

      - if: runner.os == 'Linux'
        run: |
          sudo apt-get update && sudo apt-get install -y libegl1 libgl1 libxkbcommon0
          packaging/bundle-linux
          python packaging/try_package.py dist/*.tar.gz
          sudo "$(command -v python)" packaging/try_package.py dist/*.deb
      - if: runner.os == 'Windows'
        run: |
          choco install --no-progress --yes nsis exiftool
          export PATH="$PATH:/c/Program Files (x86)/NSIS"
          exiftool=$(find /c/ProgramData/chocolatey/lib/exiftool -name exiftool_files)
          packaging/bundle-windows "$(dirname "$exiftool")"
          python packaging/try_package.py dist/*-setup.exe
      - if: runner.os == 'macOS'
        run: |
          packaging/bundle-mac
          python packaging/try_package.py dist/*.dmg

      - uses: actions/upload-artifact@v4
        with:
          name: tagloom-${{ runner.os }}
          path: |
            dist/*.deb
            dist/*.tar.gz
            dist/*-setup.exe
            dist/*.dmg
