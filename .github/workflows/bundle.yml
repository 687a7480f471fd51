# Untried: this workflow has never been run, and nor has Tagloom on Windows or macOS.
name: Bundle

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  bundle:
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
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y libegl1 libgl1 libxkbcommon0
      - run: pip install ".[bundle]"
      - run: pyinstaller --noconfirm packaging/tagloom.spec
      - run: dist/tagloom/tagloom suggest docs/window.png --top 3 --library "$RUNNER_TEMP/library"
      # An artifact would lose the files' modes and links.
      - run: tar -czf "tagloom-$RUNNER_OS.tar.gz" -C dist .
      - uses: actions/upload-artifact@v4
        with:
          name: tagloom-${{ runner.os }}
          path: tagloom-*.tar.gz
