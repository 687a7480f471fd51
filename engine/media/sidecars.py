"""A photo's sidecar files: which they are, reading them, and replacing them."""

import copy
import os
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count
from pathlib import Path

from engine.common.atomic import replacing, replacing_shared
from engine.common.errors import TagloomError, UnreadableError, cause
from engine.media.fields import RECORDS, XMP_FIELDS, Fields
from engine.media.formats import is_raw, is_video, suffix
from engine.media.scan import Listing
from engine.media.xmp.arrays import read_fields, write_field
from engine.media.xmp.copies import FOR_EXTENSION, start_copy, without_copy
from engine.media.xmp.packet import MAX_BYTES, Packet


@dataclass
class Sidecar:
    role: str  # tells it from the photo's other sidecars, whatever the photo is called
    path: Path
    original: bytes | None  # None if the file is yet to be made
    packet: Packet
    fields: Fields
    inherited: Packet | None = None  # what it said of the picture that had this name before

    @cached_property
    def own(self) -> Packet:
        """What it said of its own when it was read, and had not merely copied from the photo."""
        return without_copy(self.packet)

    def without_former_picture(self) -> "Sidecar":
        """For one that stayed when its photo left: only its keyword fields, to be corrected."""
        packet = copy.deepcopy(self.packet)
        packet.drop(*_about_the_picture(packet))
        start_copy(packet)
        return replace(self, packet=packet, inherited=self.packet)

    @property
    def keeps_a_spare(self) -> bool:
        """Whether saving it would lose another program's work, which the library does not hold."""
        old = self.inherited
        return bool(old and old.toolkit != "Tagloom" and _about_the_picture(old))

    def set_fields(self, fields: Fields) -> bool:
        """Edit the packet in memory. Returns whether anything changed."""
        changed = {n: entries for n, entries in fields.items() if entries != self.fields.get(n)}
        try:
            for name, entries in changed.items():
                write_field(self.packet, name, entries)
            self.fields = read_fields(self.packet)
        except UnreadableError as error:
            raise _refusal(self.path, error) from error
        return bool(changed)

    def save(self) -> None:
        """Never replaces a file that is no longer as it was read."""

        def is_unchanged() -> bool:
            return (self.path.read_bytes() if self.path.exists() else None) == self.original

        try:
            with replacing_shared(self.path, is_unchanged) as file:
                file.write(self.packet.to_bytes())
                if self.keeps_a_spare:
                    self._save_spare()
        except OSError as error:
            raise TagloomError(
                f"{self.path.name} cannot be written: {cause(error)}. "
                "The keywords stay pending; export again when that is put right."
            ) from error

    def _save_spare(self) -> None:
        names = (f"{self.path.name}.old{number if number > 1 else ''}" for number in count(1))
        spare = next(path for path in map(self.path.with_name, names) if not path.exists())
        with replacing(spare) as file:
            file.write(self.original or b"")


def read_sidecars(listing: Listing, photo: str) -> list[Sidecar]:
    """Raises UnreadableError if one that is, or may be, this photo's is broken."""
    folder = Path(listing.folder)
    found = [
        _read(f"full{number or ''}", folder / name)
        for number, name in enumerate(listing.full_sidecars(photo))
    ]
    for number, name in enumerate(listing.short_sidecars(photo)):
        try:
            sidecar = _read(f"short{number or ''}", folder / name)
        except UnreadableError:
            if _short_name_owner(listing, photo, name, None) == photo:
                raise
            continue
        extension = next(iter(sidecar.packet.values(FOR_EXTENSION)), None)
        if _short_name_owner(listing, photo, name, extension) == photo:
            found.append(sidecar)
    return found


def new_sidecar(listing: Listing, photo: str, *, short: bool) -> Sidecar:
    """Under the short name only if that is free and would be read as this photo's."""
    packet = Packet()
    name = os.path.splitext(photo)[0] + ".xmp"
    short = (
        short
        and not listing.short_sidecars(photo)
        and name[:-4] not in listing.photos
        and _short_name_owner(listing, photo, name, None) == photo
    )
    if short:  # keeps it this photo's if a namesake turns up
        packet.add_property(FOR_EXTENSION).text = suffix(photo)[1:].upper()
    start_copy(packet)
    path = Path(listing.folder, name if short else f"{photo}.xmp")
    return Sidecar("short" if short else "full", path, None, packet, {})


def _short_name_owner(
    listing: Listing, photo: str, sidecar: str, extension: str | None
) -> str | None:
    """The file that the sidecar names, else the RAW, else the only one with that stem."""
    namesakes = listing.namesakes(photo)
    namesakes = [name for name in namesakes if name.startswith(sidecar[:-4])] or namesakes
    named = [name for name in namesakes if suffix(name)[1:] == (extension or "").strip().lower()]
    if extension and not named and is_video(photo):
        return None  # it is that of a photo which is gone
    claimants = named or list(filter(is_raw, namesakes)) or namesakes
    return claimants[0] if len(claimants) == 1 else None


def _about_the_picture(packet: Packet) -> set[str]:
    return packet.all_properties().keys() - {*XMP_FIELDS, *RECORDS, FOR_EXTENSION}


def _read(role: str, path: Path) -> Sidecar:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise UnreadableError(f"it is over the limit of {MAX_BYTES >> 20} MB")
        original = path.read_bytes()
        packet = Packet(original)
        return Sidecar(role, path, original, packet, read_fields(packet))
    except (OSError, UnreadableError) as error:
        raise _refusal(path, error) from error


def _refusal(path: Path, error: Exception) -> UnreadableError:
    return UnreadableError(
        f"the sidecar {path.name} cannot be used: {cause(error)}. "
        "It was left untouched; repair it or move it away."
    )
