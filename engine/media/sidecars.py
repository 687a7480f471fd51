"""A photo's sidecar files: which they are, reading them, and replacing them."""

import os
import re
import secrets
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from engine.common.atomic import replacing, replacing_shared, spare_name
from engine.common.errors import TagloomError, UnreadableError, cause
from engine.media import placeholders
from engine.media.fields import RECORDS, XMP_FIELDS, Fields, Wanted, keywords_in, rewritten
from engine.media.formats import MEDIA_SUFFIXES, is_raw, suffix
from engine.media.scan import Listing
from engine.media.xmp.arrays import read_fields, write_field
from engine.media.xmp.copies import FOR_EXTENSION, WHOLES, digest_each, start_copy, without_copy
from engine.media.xmp.packet import MAX_BYTES, Packet
from engine.media.xmp.properties import set_values
from engine.text.keywords import key

_PICTURE, _REVISION = "tagloom:Picture", "tagloom:Revision"
_INHERITED = "inherited "  # before the role, so that it passes for no sidecar that the photo had
_OTHER_SPELLINGS = {"jpeg": "jpg", "jpe": "jpg", "tiff": "tif", "heif": "heic", "hif": "heic"}


@dataclass
class Sidecar:
    role: str  # tells it from the photo's other sidecars, whatever the photo is called
    path: Path
    original: bytes | None  # None if the file is yet to be made
    packet: Packet
    fields: Fields
    inherited: bool = False  # the file has values of another picture, which `packet` has not

    @cached_property
    def own(self) -> Packet:
        """What it said of its own when it was read, and had not merely copied from the photo."""
        return without_copy(self.packet)

    @cached_property
    def picture(self) -> int | None:
        """The identity of the picture that Tagloom last wrote it for."""
        found = re.fullmatch("[0-7]?[0-9a-f]{1,15}", "".join(self.packet.values(_PICTURE)).strip())
        return int(found[0], 16) if found else None

    @property
    def revision(self) -> str:
        """New at each export, so that no later edit gives the bytes that the file had before."""
        return "".join(self.packet.values(_REVISION)).strip()

    def digests(self) -> dict[str, str]:
        """Of each property that says something of the picture, but for the keywords."""
        found = digest_each(self.packet.all_properties())
        return {n: found[n] for n in found.keys() - {*XMP_FIELDS, *RECORDS, FOR_EXTENSION}}

    def without(self, digests: Mapping[str, str], keywords: Collection[str]) -> "Sidecar":
        """Started anew, with only what it has besides another picture's values."""
        packet, properties = Packet(), self.packet.all_properties()
        own = [name for name, digest in self.digests().items() if digests.get(name) != digest]
        own += [name for whole in WHOLES if not whole.isdisjoint(own) for name in whole - {*own}]
        own = [name for name in (*own, FOR_EXTENSION) if not name.startswith("tagloom:")]
        packet.add_copies([properties[name] for name in own if name in properties])
        start_copy(packet)
        anew = Sidecar(_INHERITED + self.role, self.path, self.original, packet, {}, inherited=True)
        foreign = set(map(key, keywords))
        if added := [one for one in keywords_in([self.fields]) if key(one) not in foreign]:
            anew.set_fields(rewritten({}, Wanted(added)))
        return anew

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

    def save(self, photo: Path, identity: int | None) -> None:
        """Never replaces a file that is no longer as it was read, nor drops another's values."""

        def is_unchanged() -> bool:
            return (self.path.read_bytes() if self.path.exists() else None) == self.original

        if identity and identity != self.picture:
            set_values(self.packet, _PICTURE, [f"{identity:x}"])
        set_values(self.packet, _REVISION, [secrets.token_hex(8)])
        written = self.packet.to_bytes()
        like = photo if self.original is None or self.inherited else None
        try:
            with replacing_shared(self.path, is_unchanged, like=like) as file:
                file.write(written)
                if self.inherited:
                    with replacing(spare_name(self.path), like=self.path) as spare:
                        spare.write(self.original or b"")
        except OSError as error:
            raise TagloomError(
                f"{self.path.name} cannot be written: {cause(error)}. "
                "The keywords stay pending; export again when that is put right."
            ) from error
        self.role, self.original = self.role.removeprefix(_INHERITED), written


def read_sidecars(listing: Listing, photo: str) -> list[Sidecar]:
    """Raises UnreadableError if one that is, or may be, this photo's is broken."""
    if not listing.has_sidecars:
        return []
    found = [
        _read(f"full{number or ''}", listing, name)
        for number, name in enumerate(listing.full_sidecars(photo))
    ]
    for number, name in enumerate(listing.short_sidecars(photo)):
        try:
            sidecar = _read(f"short{number or ''}", listing, name)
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
    namesakes = listing.namesakes(photo) or [photo]  # it may have left
    namesakes = [name for name in namesakes if name.startswith(sidecar[:-4])] or namesakes
    wanted = (extension or "").strip().lower()
    if f".{wanted}" in MEDIA_SUFFIXES:
        exact = [name for name in namesakes if suffix(name)[1:] == wanted]
        claimants = exact or [n for n in namesakes if _type(suffix(n)[1:]) == _type(wanted)]
    else:
        claimants = list(filter(is_raw, namesakes)) or namesakes
    return claimants[0] if len(claimants) == 1 else None


def _type(extension: str) -> str:
    return _OTHER_SPELLINGS.get(extension, extension)


def _read(role: str, listing: Listing, name: str) -> Sidecar:
    path = Path(listing.folder, name)
    if name in listing.in_cloud:
        raise UnreadableError(f"the sidecar {name} cannot be used: {placeholders.IN_CLOUD}.")
    try:
        placeholders.refuse(path)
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
