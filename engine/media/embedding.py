"""Change the metadata inside a photo: ExifTool writes a copy, which is checked and moved in."""

import copy
import os
import re
import shutil
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from engine.common.atomic import replacing_shared
from engine.common.errors import TagloomError, UnreadableError, cause
from engine.media.embedded import Embedded, read_embedded
from engine.media.exiftool import Assignment, ExifTool
from engine.media.formats import suffix
from engine.media.identity import image_digest
from engine.media.motion_photos import keeps_clip
from engine.media.xmp.copies import digest_each, texts_in
from engine.media.xmp.packet import NAMESPACES, Packet

_HEIF_SUFFIXES = {".heic", ".heif", ".hif"}
_SUFFIXES = {".jpg", ".jpeg", ".jpe", ".jfif", ".tif", ".tiff", ".png", ".dng", *_HEIF_SUFFIXES}
# What ExifTool finds a file to be, whatever its name says, and the ending that it then expects.
_FILE_TYPES = {
    "JPEG": ".jpg", "HEIC": ".heic", "HEIF": ".heif", "TIFF": ".tif", "PNG": ".png",
    "APNG": ".apng", "DNG": ".dng",
}  # fmt: skip
# ExifTool's names for the namespaces and the properties that it does not call as XMP does.
_GROUPS = {"MicrosoftPhoto": "microsoft", "Iptc4xmpCore": "iptcCore", "Iptc4xmpExt": "iptcExt"}
_TAGS = {
    "MicrosoftPhoto:Rating": "RatingPercent",
    "mwg-kw:Keywords": "KeywordInfo",
    "mwg-rs:Regions": "RegionInfo",
    "MP:RegionInfo": "RegionInfoMP",
    "exif:GPSTimeStamp": "GPSDateTime",
}
# ExifTool spells these in its own way, so they are checked by what they mean.
_RESPELLED = {"exif:GPSLatitude", "exif:GPSLongitude"}
_EXTENSION_POINTER = "http://ns.adobe.com/xmp/note/HasExtendedXMP"  # a digest, which may change
_NEW_XMP = "new.xmp"
_ERROR = re.compile(r"^Error: (?:\[minor\] )?(.*?)(?: - \S+)?\s*$", re.MULTILINE | re.IGNORECASE)
_UNKNOWN_MAKER_NOTES = "Maker notes could not be parsed"  # as those of many phones
_DOUBLED = "Duplicate XMP property"  # for which it leaves the XMP as it is, with a mere warning


def takes_metadata(name: str) -> bool:
    return suffix(name) in _SUFFIXES


def file_state(path: Path) -> tuple[int, ...]:
    """Changes with any write to the file."""
    try:
        status = path.stat()
    except OSError:
        return ()
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


@dataclass
class PhotoEdit:
    """Edit `packet`, add to `assignments`, and save."""

    path: Path
    state: tuple[int, ...]  # of the file, from before it was read
    original: Embedded
    packet: Packet
    assignments: list[Assignment]  # for what is not XMP

    @classmethod
    def of(cls, path: Path, state: tuple[int, ...], original: Embedded) -> "PhotoEdit":
        if original.xmp_error:
            raise _refusal(f"its XMP cannot be edited safely, as {original.xmp_error}")
        return cls(path, state, original, copy.deepcopy(original.packet), [])

    @property
    def can_be_turned(self) -> bool:
        """HEIF states its rotation as a part of the image, and readers ignore EXIF's."""
        return suffix(self.path.name) not in _HEIF_SUFFIXES

    def changed_properties(self) -> list[str]:
        old, new = (digest_each(p.all_properties()) for p in (self.original.packet, self.packet))
        known = (name for name in old | new if name.partition(":")[0] in NAMESPACES)
        return [name for name in known if old.get(name) != new.get(name)]

    def save(self, tool: ExifTool, *, keep_time: bool) -> Embedded:
        """Returns what the photo now holds. Raises ChangedMeanwhileError as a sidecar does."""
        try:
            written = self._write_copy(tool)
            result = read_embedded(written)
            self._check(result)
            self._move_in(written, keep_time)
        except (OSError, UnreadableError) as error:
            raise _refusal(cause(error)) from error
        finally:
            for file in tool.folder.glob("photo*"):
                with suppress(OSError):
                    file.unlink()
        return result

    def _write_copy(self, tool: ExifTool) -> Path:
        source = Path(shutil.copyfile(self.path, tool.folder / "photo"))
        kind = tool.run("-q", "-q", "-s3", "-FileType", source.name).strip()
        if kind not in _FILE_TYPES:
            raise UnreadableError(f"despite its name, it is in another format ({kind})")
        source = source.rename(source.with_suffix(_FILE_TYPES[kind]))
        written = source.with_stem("photo-written")

        names, properties, new = self.changed_properties(), self.packet.all_properties(), Packet()
        new.add_copies([properties[name] for name in names if name in properties])
        (tool.folder / _NEW_XMP).write_bytes(new.to_bytes())
        copied = [f"-{_tag(name)}*" for name in names if name in properties]  # in each language
        arguments = (
            *("-n", *tool.assigning(self.assignments), *(f"-{_tag(name)}=" for name in names)),
            *(["-tagsFromFile", _NEW_XMP, *copied] if copied else []),
            *("-o", written.name, source.name),
        )
        printed = tool.run(*arguments)
        errors = _ERROR.findall(printed)
        has_twins = _DOUBLED in printed or _doubled(self.original.packet)  # it warns only once
        if (errors or has_twins) and all(map(_is_harmless, errors)):
            written.unlink(missing_ok=True)
            printed = tool.run("-ignoreMinorErrors", *arguments)
        if (errors := _ERROR.findall(printed)) or not written.exists():
            raise UnreadableError(f"ExifTool says: {errors[0] if errors else printed}")
        with source.open("rb") as before, written.open("rb") as after:
            if image_digest(before) != image_digest(after):
                raise UnreadableError("ExifTool's copy does not have the same image data")
        if not keeps_clip(source, written):
            raise UnreadableError("it is a motion photo, whose clip ExifTool would move")
        return written

    def _check(self, result: Embedded) -> None:
        if lost := _lost(self.packet, result.packet):
            if doubled := [name for name in _doubled(self.packet) if name in lost]:
                raise UnreadableError(f"its XMP has {doubled[0]} twice, with different values")
            raise UnreadableError(f"ExifTool's copy lacks a part of {', '.join(lost)}")

    def _move_in(self, written: Path, keep_time: bool) -> None:
        status = self.path.stat()

        def is_unchanged() -> bool:
            return file_state(self.path) == self.state

        with (
            written.open("rb") as source,
            replacing_shared(self.path, is_unchanged, keep_hard_links=True) as file,
        ):
            shutil.copyfileobj(source, file)
        if keep_time:
            with suppress(OSError):
                os.utime(self.path, ns=(status.st_atime_ns, status.st_mtime_ns))


def _doubled(packet: Packet) -> list[str]:
    counts = Counter(name for name, _ in packet.each_property())
    return [name for name, count in counts.items() if count > 1]


def _is_harmless(error: str) -> bool:
    """If told to go on, ExifTool copies such notes byte for byte, and keeps one of two twins."""
    return error.startswith((_UNKNOWN_MAKER_NOTES, _DOUBLED))


def _tag(name: str) -> str:
    prefix, _, local = name.partition(":")
    return f"XMP-{_GROUPS.get(prefix, prefix)}:{_TAGS.get(name, local)}"


def _lost(expected: Packet, result: Packet) -> list[str]:
    """The properties that have lost a value. ExifTool may change their order and their layout."""
    found = {name: texts_in(element) for name, element in result.all_properties().items()}
    return [
        name
        for name, element in expected.each_property()
        if name not in {_EXTENSION_POINTER, *_RESPELLED}
        and texts_in(element) - found.get(name, set())
    ]


def _refusal(reason: str) -> TagloomError:
    return TagloomError(f"nothing was written into the photo: {reason.rstrip('.')}.")
