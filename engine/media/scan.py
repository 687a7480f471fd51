"""Find photos and the sidecars that may be theirs, without opening a file."""

import os
from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, field

from engine.common.atomic import is_temporary
from engine.common.errors import cause
from engine.media.formats import COMPANION_SUFFIXES, PHOTO_SUFFIXES, is_raw, suffix

_SKIPPED_FOLDERS = {"@eadir", "#recycle", "$recycle.bin", "captureone"}


@dataclass
class Listing:
    """One folder. A stamp is text that changes when the file does."""

    folder: str
    error: str | None = None
    photos: dict[str, str] = field(default_factory=dict)  # name -> stamp
    subfolders: list[str] = field(default_factory=list)
    leftovers: list[str] = field(default_factory=list)  # of exports that were killed
    _sidecars: dict[str, dict[str, str]] = field(default_factory=lambda: defaultdict(dict))
    _stems: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))

    @classmethod
    def of(cls, folder: str) -> "Listing":
        listing = cls(folder)
        try:
            with os.scandir(folder) as entries:
                for entry in entries:
                    with suppress(OSError):  # gone since it was listed, or a dead link
                        listing._add(entry)
        except OSError as error:
            return cls(folder, cause(error))
        return listing

    def _add(self, entry: os.DirEntry[str]) -> None:
        name = entry.name
        stem, dot, ending = name.lower().rpartition(".")
        if name.startswith("."):
            self.leftovers += [entry.path] if is_temporary(name) else []
            return
        if entry.is_dir():
            if name.lower() not in _SKIPPED_FOLDERS and ending != "lrdata":
                self.subfolders.append(entry.path)
        elif (ending == "xmp" or dot + ending in PHOTO_SUFFIXES) and entry.is_file():
            status = entry.stat()
            stamp = f"{status.st_size}:{status.st_mtime_ns}"
            if ending == "xmp":
                # Editors can keep a sidecar's size and time; they cannot keep its change time.
                self._sidecars[stem][name] = f"{stamp}:{status.st_ctime_ns}"
            else:
                self.photos[name] = stamp
                self._stems[stem].append(name)

    def full_sidecars(self, photo: str) -> list[str]:
        """`photo.ext.xmp`, in any letter case, unless that spelling is another photo's."""
        names = self._sidecars.get(photo.lower(), ())
        return sorted(n for n in names if n[:-4] == photo or n[:-4] not in self.photos)

    def short_sidecars(self, photo: str) -> list[str]:
        """`photo.xmp`, in any letter case. It may belong to one of the photo's namesakes."""
        stem = photo.rpartition(".")[0].lower()
        if any(name.lower() == stem for name in self.namesakes(stem) if name != photo):
            return []  # beside `a.jpg.png`, `a.jpg.xmp` is the full name for `a.jpg`
        return sorted(self._sidecars.get(stem, ()))

    def namesakes(self, photo: str) -> list[str]:
        """The photos with this one's stem, itself included."""
        return self._stems.get(photo.rpartition(".")[0].lower(), [])

    def raw_partner(self, photo: str) -> str | None:
        """The RAW file of the same shot as this JPEG or HEIC."""
        namesakes = self.namesakes(photo)
        if len(namesakes) < 2 or suffix(photo) not in COMPANION_SUFFIXES:
            return None
        return min(filter(is_raw, namesakes), default=None)

    def stamp(self, photo: str) -> str:
        """Changes with the photo, with a sidecar that may be its own, and with its namesakes."""
        parts = [self.photos[photo]]
        if len(namesakes := self.namesakes(photo)) > 1:
            parts += sorted(map(suffix, namesakes))
        if self._sidecars:
            for name in self.full_sidecars(photo) + self.short_sidecars(photo):
                parts.append(self._sidecars[name[:-4].lower()][name])
        return ascii(parts)


def walk(root: str, excluded: Collection[str] = ()) -> Iterator[Listing]:
    """Each folder under `root` once, however links lead to it, and by its own name if it can."""
    seen: set[str] = set()
    folders, links = [root], list[str]()
    while folders or links:
        folder = (folders or links).pop()
        real = os.path.realpath(folder)
        if real in seen or folder in excluded:
            continue
        seen.add(real)
        listing = Listing.of(folder)
        yield listing
        for subfolder in sorted(listing.subfolders, reverse=True):
            (links if os.path.islink(subfolder) else folders).append(subfolder)
