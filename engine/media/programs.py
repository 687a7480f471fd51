"""The programs that import a photo's own keywords, and so remove one by leaving it out."""

from engine.media.embedded import Embedded
from engine.media.fields import (
    DIGIKAM,
    HIERARCHY,
    IPTC,
    MICROSOFT,
    STYLES,
    SUBJECT,
    WINDOWS,
    Fields,
    holders,
    keywords_in,
)
from engine.media.sidecars import Sidecar
from engine.media.xmp import copies
from engine.text.keywords import key, leaf, levels

# Each program takes the first of its fields that is not empty.
_DIGIKAM_READS = (
    *(DIGIKAM, MICROSOFT, HIERARCHY, "mediapro:CatalogSets", "acdsee:categories"),
    *(SUBJECT, IPTC, WINDOWS),
)
_DARKTABLE_READS = _LIGHTROOM_READS = (HIERARCHY, SUBJECT, IPTC)
# No program has a reason to write these but that it started the sidecar from the photo's EXIF.
_FROM_EXIF = {"tiff:XResolution", "tiff:YCbCrPositioning", "tiff:Make", "exif:ExifVersion"}


def left_out(sidecar: Sidecar, photo: Embedded) -> list[str]:
    """The photo's keywords that the program which made this sidecar knew, and did not write."""
    written = keywords_in([sidecar.fields])
    mentioned = {key(text) for path in written for text in (path, *levels(path)[:-1])}
    flattened = {key(path) for path in written if path == leaf(path)}
    return [
        keyword
        for keyword in _imported(sidecar, photo)
        if key(keyword) not in mentioned and key(leaf(keyword)) not in flattened
    ]


def _imported(sidecar: Sidecar, photo: Embedded) -> list[str]:
    packet = sidecar.packet
    prefixes = {name.partition(":")[0] for name in packet.all_properties()}
    if copies.has_copy(packet):
        return []  # Tagloom's, which lists its removals
    if copies.is_incomplete(packet):
        return keywords_in([photo.fields])  # Tagloom's, from before it did
    if "darktable" in prefixes:  # it cuts a keyword at a comma
        return [k for k in _from_first(photo.fields, _DARKTABLE_READS) if "," not in k]
    if "crs" in prefixes or ("Adobe" in packet.toolkit and packet.has(copies.FOR_EXTENSION)):
        return _from_first(photo.fields, _LIGHTROOM_READS)
    return _from_first(photo.fields, _DIGIKAM_READS) if _is_digikams(sidecar, photo) else []


def _is_digikams(sidecar: Sidecar, photo: Embedded) -> bool:
    """With no keyword left it does not sign its sidecar, which is then only a copy of the rest."""
    packet = sidecar.packet
    if DIGIKAM in sidecar.fields or packet.was_bare:
        return True
    if "Exiv2" not in packet.toolkit or sidecar.fields.keys() & STYLES:
        return False
    return bool(_FROM_EXIF & packet.all_properties().keys()) or copies.repeats(packet, photo.packet)


def _from_first(fields: Fields, names: tuple[str, ...]) -> list[str]:
    first = next((name for name in names if fields.get(name)), None)
    return [k for k, held in holders(fields, keywords_in([fields])).items() if first in held]
