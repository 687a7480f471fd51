"""Find photos and the sidecars that may be theirs, without opening a file."""

import os
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Container, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime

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
from engine.media.placeholders import is_placeholder, name_behind
from engine.media.stamps import Stamp, stamp_of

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
_LIVE_CLIP_MARK = "_hevc"  # which iCloud's downloaders add to the stem
_READ_SUFFIXES = MEDIA_SUFFIXES | {".xmp", *DESCRIBING_SUFFIXES}
_NO_STAMP = "0:0:0"


def folded(name: str) -> str:
    """Names that differ only in letter case, or in how their accents are encoded, are one."""
    return name.lower() if name.isascii() else unicodedata.normalize("NFC", name.lower())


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
    cloud_photos: dict[str, str] = field(default_factory=dict)  # like `photos`, for placeholders
    in_cloud: set[str] = field(default_factory=set)  # those, and the files that describe photos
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
        stem, dot, ending = folded(name).rpartition(".")
        ending = dot and dot + ending
        if name[0] == ".":
            self.leftovers += [entry.path] if is_temporary(name) else []
            if (hidden := name_behind(name)) and not os.path.exists(f"{self.folder}/{hidden}"):
                self._add_placeholder(hidden, _NO_STAMP)
        elif not entry.is_file():
            self.subfolders += [entry.path] if entry.is_dir() and not _is_skipped(name) else []
        elif ending not in _READ_SUFFIXES:
            self.passed_over.update([ending] if is_passed_over(name) else [])
        elif is_placeholder(status := entry.stat()):
            self._add_placeholder(name, f"{status.st_size}:{status.st_mtime_ns}:0")
        elif ending in MEDIA_SUFFIXES:
            self.photos[name], self.inodes[name] = stamp_of(entry, status), status.st_ino
            self._stems[stem].append(name)
            if entry.is_symlink():
                self.links.add(name)
        elif ending == ".xmp":
            self._sidecars[stem][name] = stamp_of(entry, status)
        else:
            self.companions.add(entry)

    def _add_placeholder(self, name: str, stamp: str) -> None:
        stem, ending = os.path.splitext(folded(name))
        if ending in _READ_SUFFIXES:
            self.in_cloud.add(name)
        if ending in MEDIA_SUFFIXES:
            self.cloud_photos[name] = stamp
            self._stems[stem].append(name)
        elif ending == ".xmp":
            self._sidecars[stem][name] = _NO_STAMP

    @property
    def has_sidecars(self) -> bool:
        return bool(self._sidecars)

    def modified(self, photo: str) -> str | None:
        """In local time."""
        time = Stamp.of(self.photos.get(photo) or self.cloud_photos[photo]).modified
        with suppress(OSError, OverflowError, ValueError):
            return datetime.fromtimestamp(time // 10**9).isoformat() if time else None
        return None

    def full_sidecars(self, photo: str) -> list[str]:
        """`photo.ext.xmp`, however it is spelled, unless that spelling is another photo's."""
        names = self._sidecars.get(folded(photo), ())
        return sorted(n for n in names if n[:-4] == photo or n[:-4] not in self.photos)

    def short_sidecars(self, photo: str) -> list[str]:
        """`photo.xmp`, however it is spelled. It may belong to one of the photo's namesakes."""
        if (stem := _stem(photo)) not in self._sidecars:
            return []
        if any(folded(name) == stem for name in self._with_stem_of(stem) if name != photo):
            return []  # beside `a.jpg.png`, `a.jpg.xmp` is the full name for `a.jpg`
        namesakes = self.namesakes(photo)
        return sorted(self._sidecars[stem]) if photo in namesakes or not namesakes else []

    def has_sidecar_in_cloud(self, photo: str) -> bool:
        return not self.in_cloud.isdisjoint(self.full_sidecars(photo) + self.short_sidecars(photo))

    def sidecar_stamp(self, sidecar: str) -> Stamp:
        return Stamp.of(self._sidecar_stamp(sidecar))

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
            parts += sorted(self.photos.get(n, "") if is_video(n) else suffix(n) for n in files)
        if self._sidecars:
            parts += map(
                self._sidecar_stamp, self.full_sidecars(photo) + self.short_sidecars(photo)
            )
        return " ".join(parts + self.companions.stamps(photo))

    def stamps(self, photos: list[str]) -> list[str]:
        """The same as `stamp` of each, which is its own file's where no file has a neighbour."""
        has_namesakes = len(self._stems) < len(self.photos) + len(self.cloud_photos)
        has_clips = f"{_LIVE_CLIP_MARK}/" in "/".join([*self._stems, ""])
        has_neighbours = self._sidecars or has_namesakes or has_clips or self.companions.has_any
        return list(map(self.stamp if has_neighbours else self.photos.__getitem__, photos))

    def _sidecar_stamp(self, sidecar: str) -> str:
        return self._sidecars[folded(sidecar[:-4])][sidecar]

    def _of_the_shot(self, photo: str) -> list[str]:
        """Those with its stem, and a Live Photo's clip."""
        files = self._stems.get(stem := _stem(photo), [])
        clips = self._stems.get(stem + _LIVE_CLIP_MARK)
        return files + list(filter(is_video, clips)) if clips else files

    def _with_stem_of(self, photo: str) -> list[str]:
        return self._stems.get(_stem(photo), [])


def _stem(name: str) -> str:
    return folded(name.rpartition(".")[0])


def walk(root: str, excluded: Container[str] = ()) -> Iterator[Listing]:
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
