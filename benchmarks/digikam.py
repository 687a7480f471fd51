"""The round trip through the real digiKam: what it shows of an export, and what comes back.

Needs digiKam 7, ExifTool, Xvfb, openbox, xdotool and D-Bus. Exits with 1 if a step does not end as
docs/files.md says.
"""

import shutil
import subprocess
import sys
import tempfile
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import numpy as np
from PIL import Image

from benchmarks.digikam_driver import DigiKam
from engine.catalog import spots
from engine.catalog.catalog import Catalog
from engine.common.progress import finish
from engine.library import Library
from engine.records.library import Photo
from engine.records.places import Position

_WIDTH, _HEIGHT = 400, 200
_FACE = (0.1, 0.2, 0.2, 0.5)
_FACE_IN_PIXELS = (40, 40, 80, 100)
_FACE_TURNED_RIGHT = (60, 40, 100, 80)
_ODD = ["Music|AC/DC", "People|Smith, Jo", "Places|Tromsø", "豆娘", "<b>&'\""]
_ODD_IN_DIGIKAM = {keyword.replace("/", "\\") for keyword in _ODD}  # its names have no slash
_ONLY_IN_XMP = [
    *("-XMP:City=Bergen", "-XMP:Headline=Harbour", "-XMP:DateCreated=1975:06:01 12:00:00"),
    *("-XMP:GPSLatitude=60.39", "-XMP:GPSLongitude=5.32", "-XMP:Rating=3", "-XMP:Creator=Ann"),
    "-XMP-mwg-rs:RegionInfo={RegionList=[{Name=Eve,Type=Face,"
    "Area={X=0.2,Y=0.45,W=0.2,H=0.5,Unit=normalized}}]}",
]

_WORDS = {
    "title": "Regatta <&>",
    "caption": "On the ferry.\n\nTromsø",
    "creator": "Åse Lie",
    "copyright": "© 2019 Åse",
}
_THEIR_WORDS = ("Their title", "Their\ncaption", "Their name", "Their rights")
_FROM_A_CAMERA = [
    *("-AllDates=2001:02:03 04:05:06", "-ImageDescription=OLYMPUS DIGITAL CAMERA"),
    *("-GPSLatitude=48.85", "-GPSLatitudeRef=N", "-GPSLongitude=2.35", "-GPSLongitudeRef=E"),
    *("-Artist=Old", "-IPTC:ObjectName=Old", "-IPTC:CopyrightNotice=Old"),
]


class RoundTrip:
    def __init__(self, library: Library, digikam: DigiKam) -> None:
        self._library, self._digikam = library, digikam
        self._paths: dict[str, Path] = {}
        self.failures = 0

    def first_export(self) -> None:
        tags, details = self._library.tags, self._library.details
        tags.edit(self._make("odd"), add=_ODD)
        tags.edit(self._make("rich", *_ONLY_IN_XMP), add=["boat"])
        tags.edit(self._make("fewer", *_in_photo("old", "stays")), remove=["old"])
        tags.edit(self._make("none", "-XMP:Subject=old"), remove=["old"])
        tags.edit(self._make("none-iptc", *_in_photo("old")), remove=["old"])
        tags.edit(self._make("embedded", *_in_photo("old")), add=_ODD, remove=["old"])
        details.set(self._make("details"), {"rating": 4, "orientation": 6, "caption": "Fjørd"})
        self._name_face(self._make("face"), "People|Jo")
        self._name_face(self._make("face-turned", "-Orientation#=6"), "People|Jo")
        tags.edit(self._make("later"), add=["goes", "Olso"])
        details.rate(self._ids("later"), 2)
        self._name_face(self._ids("later"), "People|Bob")
        self._name_face(self._make("theirs/exported", *_ONLY_IN_XMP[:5]), "People|Jo")
        tags.edit(self._ids("theirs/exported"), add=["drop", *_ODD])
        for name in ("described", "described-embedded", "theirs/redone"):
            self._describe(self._make(name, *_FROM_A_CAMERA))
        self._describe(self._make("theirs/placed"))
        tags.edit(self._ids("theirs/redone", "theirs/placed"), add=["drop"])
        details.set_date(self._make("scan", *_FROM_A_CAMERA), "1987")
        details.set(self._make("orange"), {"label": "orange"})
        details.set_positions(dict.fromkeys(self._make("unplaced", *_FROM_A_CAMERA)))
        self._export(*self._paths)
        for name in ("embedded", "described-embedded", "unplaced"):
            self._export(name, embed=True)
            Path(f"{self._paths[name]}.xmp").unlink()
        shutil.copyfile(self._paths["rich"], self._digikam.photos / "twin.jpg")
        self._make("theirs/two", *_in_photo("drop", "keep"))
        self._make("theirs/one", *_in_photo("drop"))

        with self._digikam.running():
            seen, twin = self._digikam.seen, self._digikam.seen("twin.jpg")
        self._check("keywords, nested and odd", seen("odd.jpg").keywords, _ODD_IN_DIGIKAM)
        self._check("the twin's GPS and face", (twin.gps, *twin.faces), ((60.39, 5.32), "Eve"))
        with_keyword = replace(twin, keywords={"boat", *twin.keywords})
        self._check("a new sidecar hides nothing", seen("rich.jpg"), with_keyword)
        self._check("an embedded keyword removed", seen("fewer.jpg").keywords, {"stays"})
        self._check("the last one removed", seen("none.jpg").keywords, set())
        self._check("the last one removed, in IPTC too", seen("none-iptc.jpg").keywords, set())
        self._check("--embed, without a sidecar", seen("embedded.jpg").keywords, _ODD_IN_DIGIKAM)
        edited = seen("details.jpg")
        found = (edited.rating, edited.orientation, edited.words[1])
        self._check("rating, rotation and caption", found, (4, 6, "Fjørd"))
        self._check("a face", seen("face.jpg").faces, {"Jo": _FACE_IN_PIXELS})
        self._check("a face, turned", seen("face-turned.jpg").faces, {"Jo": _FACE_TURNED_RIGHT})
        for name in ("described", "described-embedded"):
            one = seen(f"{name}.jpg")
            self._check(f"{name}: the texts", one.words, tuple(_WORDS.values()))
            self._check(f"{name}: the label", one.label, "Green")
            self._check(f"{name}: the date", one.taken, "2019-07-14T10:30:00")
            found = (one.gps, one.properties.get("city"))
            self._check(f"{name}: position and place", found, ((60.39, 5.32), "Bergen"))
        self._check("a year alone", seen("scan.jpg").taken, "1987-01-01T00:00:00")
        self._check("a label that Lightroom lacks", seen("orange.jpg").label, "Orange")
        self._check("a position removed with --embed", seen("unplaced.jpg").gps, None)

    def later_export(self, *, clean_up: bool) -> None:
        if clean_up:
            Path(f"{self._paths['later']}.xmp").touch()
        else:
            self._library.tags.edit(self._ids("later"), remove=["goes"])
            self._library.keywords.move("Olso", "Oslo")
            self._library.keywords.move("People|Bob", "People|Rob")
            self._library.details.rate(self._ids("later"), 5)
            self._export("later")
        with self._digikam.running(clean_up=clean_up):
            seen = self._digikam.seen("later.jpg")
        setting = "with cleaning up" if clean_up else "without cleaning up"
        lingering = set() if clean_up else {"goes", "Olso"}
        self._check(
            f"removal and rename {setting}", seen.keywords, {"Oslo", "People|Rob"} | lingering
        )
        self._check(f"a renamed face {setting}", set(seen.faces), {"Rob"})
        self._check(f"a new rating {setting}", seen.rating, 5)

    def edits_in_digikam(self) -> None:
        self._digikam.give_shortcut("drop", "F7")
        for name in ("redone.jpg", "placed.jpg"):
            self._digikam.enter(name, _THEIR_WORDS, "1999-12-31T23:00:00", (69.65, 18.96))
        with self._digikam.running():
            self._digikam.open_first_subfolder()
            self._digikam.press("ctrl+a", "F6", "F7", "ctrl+4", "ctrl+shift+Right", "ctrl+alt+2")
            self._digikam.settle()
        exported, two, one = (self._record(f"theirs/{name}") for name in ("exported", "two", "one"))
        self._check("its removal", set(exported.keywords), {"People|Jo", *_ODD})
        self._check("its removal of an embedded keyword", two.keywords, ["keep"])
        self._check("its removal of the last keyword", one.keywords, [])
        listed = [photo.removed_elsewhere for photo in (exported, two, one)]
        self._check("its removals are listed", listed, [["drop"]] * 3)
        facts = exported.facts
        self._check("its rating and rotation", (facts.rating, facts.orientation), (4, 6))
        found = (facts.people, tuple(np.round(facts.gps or (), 4)), facts.taken)
        kept = (("Jo",), (60.39, 5.32), "1975-06-01T12:00:00")
        self._check("face, GPS and date after its writing", found, kept)
        facts = self._record("theirs/redone").facts
        self._check("its texts", tuple(getattr(facts, name) for name in _WORDS), _THEIR_WORDS)
        self._check("its label, and our alt text", (facts.label, facts.alt_text), ("Orange", "Fog"))
        self._check("its date", facts.taken, "1999-12-31T23:00:00")
        self._check("the camera's position, which it puts back, loses", facts.gps, (60.39, 5.32))
        facts = self._record("theirs/placed").facts
        found = (facts.gps, facts.place and facts.place.city)
        self._check("its position, and our names for it", found, ((69.65, 18.96), "Tromsø"))

    def _describe(self, photos: list[int]) -> None:
        self._library.details.set(photos, _WORDS | {"label": "green", "alt_text": "Fog"})
        self._library.details.set_positions(dict.fromkeys(photos, Position(60.39, 5.32)))
        self._library.details.set_date(photos, "2019-07-14 10:30")

    def _check(self, step: str, found: object, expected: object) -> None:
        self.failures += found != expected
        print(f"ok    {step}" if found == expected else f"FAIL  {step}: {found}, not {expected}")

    def _make(self, name: str, *assignments: str) -> list[int]:
        path = self._paths[name] = self._digikam.photos / f"{name}.jpg"
        path.parent.mkdir(exist_ok=True)
        random = np.random.default_rng(len(self._paths))
        Image.fromarray(random.integers(0, 256, (_HEIGHT, _WIDTH, 3), np.uint8)).save(path)
        camera = ["-EXIF:Make=Canon", "-EXIF:Model=EOS 6D"]
        command = ["exiftool", "-q", "-overwrite_original", *camera, *assignments, str(path)]
        subprocess.run(command, check=True)
        return self._ids(name)

    def _ids(self, *names: str) -> list[int]:
        return finish(self._library.files.add([self._paths[name] for name in names])).photos

    def _record(self, name: str) -> Photo:
        return self._library.photos.get(self._ids(name))[0]

    def _name_face(self, photos: list[int], name: str) -> None:
        """As if the face had been found, so that no model is needed."""
        self._library.tags.edit(photos, add=[name])
        keyword = self._library.keywords.find(name).id
        with closing(Catalog(self._library.folder)) as catalog, catalog.editing() as edit:
            catalog.faces.set_name(edit, photos[0], spots.pack(_FACE), keyword, True)

    def _export(self, *names: str, embed: bool = False) -> None:
        writing = self._library.exports.write(self._ids(*names), "full", dry_run=False, embed=embed)
        if errors := [change.error for change in finish(writing) if change.error]:
            sys.exit(errors[0])


def _in_photo(*keywords: str) -> list[str]:
    return [f"-{field}={k}" for field in ("XMP:Subject", "IPTC:Keywords") for k in keywords]


def main() -> None:
    if missing := DigiKam.missing_programs():
        sys.exit(f"Install {', '.join(missing)} first.")
    with tempfile.TemporaryDirectory() as folder, Library(Path(folder, "library")) as library:
        trip = RoundTrip(library, DigiKam(Path(folder)))
        trip.first_export()
        trip.later_export(clean_up=False)
        trip.later_export(clean_up=True)
        trip.edits_in_digikam()
    sys.exit(1 if trip.failures else 0)


if __name__ == "__main__":
    main()
