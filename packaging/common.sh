# What the bundle-* scripts share. They are run from anywhere, and work in the project's root.
set -euo pipefail
cd "$(dirname "$0")/.."
version=$(sed -n 's/^VERSION = "\(.*\)"/\1/p' engine/__init__.py)
build=${TAGLOOM_BUILD:-$PWD/build}

# ExifTool is Perl code, the same on every system, and Linux and macOS have Perl.
fetch_exiftool() {
    local package=$build/exiftool-package
    export TAGLOOM_EXIFTOOL=$build/exiftool
    [ -e "$TAGLOOM_EXIFTOOL/exiftool" ] && return
    micromamba create --quiet --yes --prefix "$package" --platform linux-64 --no-deps \
        --channel conda-forge exiftool
    mkdir -p "$TAGLOOM_EXIFTOOL"
    cp -R "$(dirname "$(find "$package" -path '*/Image/ExifTool.pm')")/.." "$TAGLOOM_EXIFTOOL/lib"
    sed '1s|.*|#!/usr/bin/env perl|' "$package/bin/exiftool" >"$TAGLOOM_EXIFTOOL/exiftool"
    chmod +x "$TAGLOOM_EXIFTOOL/exiftool"
}
