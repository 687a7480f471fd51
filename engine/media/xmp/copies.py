"""The copy of a photo's own XMP that a sidecar carries.

digiKam ignores a photo's XMP once it has a sidecar, so a new sidecar starts with all of it.
`tagloom:Copied` lists a digest of each value as the photo had it. A value that still has its digest
is a mere copy, which gives way to a later fix in the photo. Any other is the sidecar's own.
"""

import copy
import hashlib
import re
from collections.abc import Collection, Iterator

from lxml import etree

from engine.media.fields import RECORDS, XMP_FIELDS
from engine.media.stock_texts import is_stock_text
from engine.media.xmp.facts import LOCATION
from engine.media.xmp.packet import NAMESPACES, Element, Packet, short_name, tag
from engine.media.xmp.properties import set_values

FOR_EXTENSION = "photoshop:SidecarForExtension"
_CAPTION = "dc:description"
_COPIED = "tagloom:Copied"
_NOTHING_COPIED = "none"
_NOT_COPIED = re.compile(
    "|".join([
        # These describe how the one file is encoded, and mean nothing beside it.
        r"http://ns\.adobe\.com/(xmp/note|hdr-gain-map/1\.0)/.*",
        r"http://ns\.apple\.com/(HDRGainMap|pixeldatainfo|depthData)/.*",
        r"http://ns\.google\.com/photos/(1\.0/(container|image|depthmap|audio)|dd)/.*",
        r"http://ns\.google\.com/photos/1\.0/camera/?(MotionPhoto|MicroVideo).*",
        # darktable would apply these edits again, to the picture that they have already made.
        r"darktable:(?!colorlabels).*",
        r"tagloom:.*",
        *XMP_FIELDS,  # which the library fills
        FOR_EXTENSION,
    ])
)  # fmt: skip
# Each of these is one fact, so a change to a part makes the other parts the sidecar's own too.
WHOLES = (
    {"exif:GPSLatitude", "exif:GPSLongitude"},
    {"tiff:Make", "tiff:Model"},
    set(LOCATION),
)
# All that Tagloom copied before it kept digests.
_FIRST_COPIED = {
    "xmp:Rating", "xmp:Label", "digiKam:ColorLabel", "digiKam:PickLabel",
    "dc:title", "dc:description", "dc:creator", "dc:rights",
}  # fmt: skip
_RDF = f"{{{NAMESPACES['rdf']}}}"


def start_copy(sidecar: Packet) -> None:
    """Mark a new sidecar as one that `refresh_copy` fills."""
    _store_digests(sidecar, {})


def has_copy(sidecar: Packet) -> bool:
    return sidecar.has(_COPIED)


def is_incomplete(sidecar: Packet) -> bool:
    """Whether Tagloom made it with only a few of the photo's values, and nobody edited it since."""
    expected = {*_FIRST_COPIED, *XMP_FIELDS, *RECORDS, FOR_EXTENSION}
    others = sidecar.all_properties().keys() - expected
    return sidecar.toolkit == "Tagloom" and not others


def refresh_copy(sidecar: Packet, photo: Packet) -> list[str]:
    """Merge the photo's values into a sidecar that Tagloom made. Returns the names that changed."""
    originals = _to_copy(photo)
    theirs = digest_each(originals)
    if has_copy(sidecar):
        copied = _stored_digests(sidecar)
    elif is_incomplete(sidecar):
        copied = {name: theirs[name] for name in theirs.keys() & _FIRST_COPIED}
        if any(map(is_stock_text, sidecar.values(_CAPTION))):
            copied[_CAPTION] = _digest(sidecar.all_properties()[_CAPTION])
    else:
        return []
    ours = digest_each(sidecar.all_properties())
    untouched = {name for name in theirs | copied if ours.get(name) == copied.get(name)}
    # A photo that has lost all its XMP was stripped, not fixed, and the copy is all that is left.
    was_stripped = has_copy(sidecar) and not photo.all_properties()
    stale = set() if was_stripped else {n for n in untouched if ours.get(n) != theirs.get(n)}
    for name in stale:
        sidecar.drop(name)
    sidecar.add_copies([element for name, element in originals.items() if name in stale])
    agreed = stale | {name for name in theirs | copied if ours.get(name) == theirs.get(name)}
    digests = {name: digest for name, digest in copied.items() if name not in agreed}
    digests |= {name: theirs[name] for name in agreed & theirs.keys()}
    if stale or digests != copied or (not has_copy(sidecar) and digests):
        _store_digests(sidecar, digests)
    return sorted(stale)


def keep_as_edited(sidecar: Packet, photo: Packet, names: Collection[str]) -> None:
    """Record that these values were chosen over what the photo says now, so that they stay."""
    if has_copy(sidecar):
        copied, theirs = _stored_digests(sidecar), digest_each(_to_copy(photo))
        digests = {name: digest for name, digest in copied.items() if name not in names}
        digests |= {name: theirs[name] for name in names if name in theirs}
        if digests != copied:
            _store_digests(sidecar, digests)


def keep_what_was_dropped(sidecar: Packet, photo: Packet) -> None:
    """An editor has saved the photo again. The copies of what it left out are all that is left."""
    copied, left = _stored_digests(sidecar), photo.all_properties()
    if copied.keys() - left.keys():
        _store_digests(sidecar, {name: copied[name] for name in copied if name in left})


def without_copy(sidecar: Packet) -> Packet:
    """What a sidecar says of its own. Do not edit the result."""
    if not (copied := _stored_digests(sidecar)):
        return sidecar
    present = sidecar.all_properties()
    same = {name for name in copied.keys() & present if _digest(present[name]) == copied[name]}
    for whole in WHOLES:
        if (whole & present.keys()) - same:
            same -= whole
    own = copy.deepcopy(sidecar)
    own.drop(*same)
    return own


def repeats(sidecar: Packet, photo: Packet) -> bool:
    """Whether another program started this sidecar from the photo's XMP."""
    theirs = digest_each(_to_copy(photo))
    return bool(theirs) and theirs.items() <= digest_each(sidecar.all_properties()).items()


def _to_copy(photo: Packet) -> dict[str, Element]:
    return {
        n: element for n, element in photo.all_properties().items() if not _NOT_COPIED.fullmatch(n)
    }


def digest_each(properties: dict[str, Element]) -> dict[str, str]:
    return {name: _digest(element) for name, element in properties.items()}


def texts_in(element: Element) -> set[str]:
    """All the values in a property, however deep."""
    return {text for path, text in _leaves(element, "") if text and not path.endswith("lang")}


def _stored_digests(sidecar: Packet) -> dict[str, str]:
    entries = (entry.rpartition("=") for text in sidecar.values(_COPIED) for entry in text.split())
    return {name: digest for name, _, digest in entries if name}


def _store_digests(sidecar: Packet, digests: dict[str, str]) -> None:
    text = " ".join(f"{name}={digest}" for name, digest in sorted(digests.items()))
    set_values(sidecar, _COPIED, [text or _NOTHING_COPIED])


def _digest(element: Element) -> str:
    """The same for each of the ways in which RDF can write one value."""
    return hashlib.sha256(repr(sorted(_leaves(element, ""))).encode()).hexdigest()[:10]


def _leaves(element: Element, path: str) -> Iterator[tuple[str, str]]:
    children = list(element.iterchildren(etree.Element))
    fields = {str(k): str(v) for k, v in element.items() if not str(k).startswith(_RDF)}
    yield from ((f"{path}/{short_name(name)}", value.strip()) for name, value in fields.items())
    if text := (element.get(tag("rdf:resource")) or element.text or "").strip():
        yield path, text
    for number, child in enumerate(children):
        if child.tag == tag("rdf:li"):
            yield from _leaves(child, f"{path}/{number}")
        else:
            step = "" if child.tag.startswith(_RDF) else f"/{short_name(child.tag)}"
            yield from _leaves(child, path + step)
