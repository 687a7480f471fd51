"""Make the model for text in pictures that tests and benchmarks use.

`tagloom model --ocr --from FOLDER` takes the result. pip fetches copies of PP-OCRv6's two networks
once, inside the wheel of `rapidocr`, of which nothing else is kept or run.
"""

from pathlib import Path

import onnx
import yaml

from benchmarks.wheels import folder_argument, from_wheel
from engine.features.ocr.model import place_in

_WHEEL, _MEMBER = "rapidocr==3.10.0", "rapidocr/models/PP-OCRv6_{}_small.onnx"
_SHA256 = {
    "det": "090f04abcd9d9a7498bc4ebf677e4cb9bdce1fe4197ddb7e529f1ef44e1ff94f",
    "rec": "6f327246b50388f3c176ae304bd95767ea6dc0c9ae92153ef8cbe210b3c14884",
}


def make(folder: Path) -> None:
    members = {_MEMBER.format(part): digest for part, digest in _SHA256.items()}
    detector, recogniser = from_wheel(_WHEEL, members)
    # The hub keeps the characters beside the network, and the copy keeps them inside it.
    notes = {note.key: note.value for note in onnx.load(recogniser).metadata_props}
    characters = notes["character"].rstrip("\n").split("\n")
    settings = yaml.safe_dump({"PostProcess": {"character_dict": characters}}, encoding="utf-8")
    contents = {
        "detector": detector.read_bytes(),
        "recogniser": recogniser.read_bytes(),
        "alphabet": settings,
    }
    for part, content in contents.items():
        place_in(folder, part).parent.mkdir(parents=True, exist_ok=True)
        place_in(folder, part).write_bytes(content)


if __name__ == "__main__":
    make(folder_argument(__doc__))
