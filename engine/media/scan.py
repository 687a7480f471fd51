"""Find photos and the sidecars that may be theirs, without opening a file."""

import os
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field

from engine.common.atomic import is_temporary
from engine.common.errors import cause
from engine.media.companions import SUFFIXES as DESCRIBING_SUFFIXES
from engine.media.companions import Companions
from engine.media.formats import (
    COMPANION_SUFFIXES,
    MEDIA_SUFFIXES,
    is_passed_over,
    is_raw,
    is_video,
    suffix,
)
from engine.media.stamps import stamp_of

# Previews, snapshots and wastebaskets.
_SKIPPED_FOLDERS = frozenset({
    "@eadir", "#recycle", "#snapshot", "@recycle", "@recently-snapshot", "~snapshot",
    "$recycle.bin", "system volume information", "captureone", "backups.backupdb",
})  # fmt: skip
# Other programs' libraries, which a sidecar would upset.
_PACKAGES = frozenset({
    ".photoslibrary", ".photolibrary", ".migratedphotolibrary", ".aplibrary", ".migratedaplibrary",
    ".cocatalog", ".lrlibrary", ".lrdata", ".lrcat-data", ".imovielibrary", ".fcpbundle",
})  # fmt: skip
_LIVE_CLIP_SUFFIXES = (".mov", ".mp4")


def is_package(name: str) -> bool:
    return suffix(name) in _PACKAGES


def _is_skipped(name: str) -> bool:
    return name.lower() in _SKIPPED_FOLDERS or is_package(name)


@dataclass
class Listing:
    """One folder. A stamp is text that changes when the file does."""

    folder: str
    error: str | None = None
    is_gone: bool = False  # the error is that there is no such folder
    photos: dict[str, str] = field(default_factory=dict)  # name -> stamp; videos too
    inodes: dict[str, int] = field(default_factory=dict)  # 0 where a listing does not tell
    links: set[str] = field(default_factory=set)  # the photos that are symbolic links
    subfolders: list[str] = field(default_factory=list)
    leftovers: list[str] = field(default_factory=list)  # of exports that were killed
    passed_over: Counter[str] = field(default_factory=Counter)  # other files, by suffix
    _sidecars: dict[str, dict[str, str]] = field(default_factory=lambda: defaultdict(dict))
    _stems: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))

    def __post_init__(self) -> None:
        self.companions = Companions(self.folder)

    @classmethod
    def of(cls, folder: str) -> "Listing":
        listing = cls(folder)
        try:
            with os.scandir(folder) as entries:
                for entry in entries:
                    try:
                        listing._add(entry)
                    except PermissionError:
                        if not entry.is_symlink():  # the folder may be listed, but not entered
                            raise
                    except OSError:
                        continue  # gone since it was listed, or a dead link
        except OSError as error:
            return cls(
                folder, cause(error), isinstance(error, FileNotFoundError | NotADirectoryError)
            )
        return listing

    def _add(self, entry: os.DirEntry[str]) -> None:
        name = entry.name
        stem, ending = os.path.splitext(name.lower())
        if name.startswith("."):
            self.leftovers += [entry.path] if is_temporary(name) else []
        elif entry.is_dir():
            self.subfolders += [] if _is_skipped(name) else [entry.path]
        elif not entry.is_file():
            return
        elif ending in MEDIA_SUFFIXES:
            status = entry.stat()
            self.photos[name], self.inodes[name] = stamp_of(entry.path, status), status.st_ino
            self._stems[stem].append(name)
            if entry.is_symlink():
                self.links.add(name)
        elif ending == ".xmp":
            self._sidecars[stem][name] = stamp_of(entry.path, entry.stat())
        elif ending in DESCRIBING_SUFFIXES:
            self.companions.add(entry)
        elif is_passed_over(name):
            self.passed_over[ending] += 1

    @property
    def has_sidecars(self) -> bool:
        return bool(self._sidecars)

    def full_sidecars(self, photo: str) -> list[str]:
        """`photo.ext.xmp`, in any letter case, unless that spelling is another photo's."""
        names = self._sidecars.get(photo.lower(), ())
        return sorted(n for n in names if n[:-4] == photo or n[:-4] not in self.photos)

    def short_sidecars(self, photo: str) -> list[str]:
        """`photo.xmp`, in any letter case. It may belong to one of the photo's namesakes."""
        stem = photo.rpartition(".")[0].lower()
        if any(name.lower() == stem for name in self._with_stem_of(stem) if name != photo):
            return []  # beside `a.jpg.png`, `a.jpg.xmp` is the full name for `a.jpg`
        return sorted(self._sidecars.get(stem, ())) if photo in self.namesakes(photo) else []

    def sidecar_stamp(self, sidecar: str) -> str:
        return self._sidecars[sidecar[:-4].lower()][sidecar]

    def namesakes(self, photo: str) -> list[str]:
        """The files that `stem.xmp` may describe: the stills with this stem, else the videos."""
        files = self._with_stem_of(photo)
        return files if len(files) < 2 else [n for n in files if not is_video(n)] or files

    def raw_partner(self, photo: str) -> str | None:
        """The RAW file of the same shot as this JPEG or HEIC, else the clip that may be its own."""
        files = self._of_the_shot(photo)
        if len(files) < 2 or suffix(photo) not in COMPANION_SUFFIXES:
            return None
        clips = [name for name in files if suffix(name) in _LIVE_CLIP_SUFFIXES]
        return min(list(filter(is_raw, files)) or clips, default=None)

    def stamp(self, photo: str) -> str:
        """Changes with the photo, with a file that may describe it, and with its namesakes."""
        parts = [self.photos[photo]]
        if len(files := self._of_the_shot(photo)) > 1:
            parts += sorted(self.photos[n] if is_video(n) else suffix(n) for n in files)
        if self._sidecars:
            parts += map(self.sidecar_stamp, self.full_sidecars(photo) + self.short_sidecars(photo))
        return ascii(parts + self.companions.stamps(photo))

    def _of_the_shot(self, photo: str) -> list[str]:
        """Those with its stem, and a Live Photo's clip as iCloud's downloaders name it."""
        clips = self._stems.get(photo.rpartition(".")[0].lower() + "_hevc", [])
        return self._with_stem_of(photo) + list(filter(is_video, clips))

    def _with_stem_of(self, photo: str) -> list[str]:
        return self._stems.get(photo.rpartition(".")[0].lower(), [])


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
            if not os.path.islink(subfolder):
                folders.append(subfolder)
            elif not any(map(_is_skipped, os.path.realpath(subfolder).split(os.sep))):
                links.append(subfolder)
