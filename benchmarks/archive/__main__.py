import argparse
from collections import Counter
from dataclasses import fields
from pathlib import Path

from benchmarks.archive import Options, describe, write

parser = argparse.ArgumentParser(description="Write a made-up archive, and FOLDER-truth.json.")
parser.add_argument("folder", type=Path)
for option in fields(Options):
    how = {"action": "store_true"} if option.type is bool else {"type": option.type}
    parser.add_argument(f"--{option.name}", default=option.default, **how)
arguments = vars(parser.parse_args())
folder = arguments.pop("folder")
archive = describe(Options(**arguments))
write(archive, folder)
folder.with_name(f"{folder.name}-truth.json").write_text(archive.as_json(), encoding="utf-8")
kinds = Counter(kind.value for kind in archive.kinds.values())
print(f"{len(archive.shots):,} files; keywords by kind: {dict(kinds)}")
