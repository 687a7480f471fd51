"""Bring the window's catalogues up to date with its code, and list what is not translated.

Translate in resources/translations/tagloom_CODE.ts, with `pyside6-linguist` or an editor, and run
this again. English has a catalogue too, for its plurals.
"""

import argparse
import re
import subprocess
import sys
import sysconfig
from pathlib import Path

from lxml import etree

ROOT = Path(__file__).parents[1]
_REGULAR_PLURAL = re.compile(r"\((e?s)\)")  # as in "%Ln photo(s)"


def run_qt_tool(name: str, *arguments: str | Path) -> None:
    tool = Path(sysconfig.get_path("scripts"), f"pyside6-{name}")
    subprocess.run([tool, "-silent", *arguments], check=True)


def update(catalogue: Path) -> list[str]:
    """Also compiles it. Returns the texts that still need a translation."""
    is_english = catalogue.stem.endswith("_en")
    options = ["-no-obsolete", "-locations", "none", *(["-pluralonly"] if is_english else [])]
    run_qt_tool("lupdate", *options, *sorted((ROOT / "gui").rglob("*.py")), "-ts", catalogue)
    tree, missing = etree.parse(catalogue), []
    for message in tree.iterfind(".//message"):
        source, translation = message.findtext("source", ""), message.find("translation")
        if translation is None or translation.get("type") != "unfinished":
            continue
        if is_english:
            translation[0].text = _REGULAR_PLURAL.sub("", source)
            translation[1].text = _REGULAR_PLURAL.sub(r"\1", source)
            del translation.attrib["type"]
        else:
            missing.append(source)
    tree.write(catalogue, encoding="utf-8", xml_declaration=True)
    run_qt_tool("lrelease", catalogue)
    return missing


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=ROOT / "resources/translations")
    catalogues = sorted(parser.parse_args().folder.glob("*.ts"))
    missing = [f"{file.name}: {source}" for file in catalogues for source in update(file)]
    print("\n".join(missing) or "Everything is translated.")
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main())
