# This workflow has never been run. docs/installing.md says what has been.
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
      - run: pip install --prefer-binary ".[bundle]" uv
      - if: runner.os == 'Linux'
        uses: mamba-org/setup-micromamba@v2
      - if: runner.os == 'Linux'
        run: |
          sudo apt-get update && sudo apt-get install -y libegl1 libgl1 libxkbcommon0
          packaging/bundle-linux
      - if: runner.os != 'Linux'
        run: pyinstaller --noconfirm packaging/tagloom.spec
      - run: python packaging/try_out.py "$PWD/dist/tagloom/tagloom"
      # An artifact would lose the files' modes and links.
      - run: tar -czf "tagloom-$RUNNER_OS.tar.gz" -C dist .
      - uses: actions/upload-artifact@v4
        with:
          name: tagloom-${{ runner.os }}
          path: tagloom-*.tar.gz
