"""Face regions: MWG's, which digiKam, Lightroom and Picasa write, and Microsoft's and ACDSee's."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass

import numpy as np

from engine.media.xmp.arrays import write_field
from engine.media.xmp.packet import Element, Packet, append, items, remove, tag, text_of
from engine.numerics.boxes import agreement
from engine.records.people import Area, Correction, NamedRegion, RegionChanges
from engine.text import keywords

_MWG = tag("mwg-rs:Regions")
_MICROSOFT = (
    "{http://ns.microsoft.com/photo/1.2/}RegionInfo",
    "{http://ns.microsoft.com/photo/1.2}RegionInfo",
)
_ACDSEE = "{http://ns.acdsee.com/regions/}Regions"
_PEOPLE = "Iptc4xmpExt:PersonInImage"
_NOBODY = {"unknown", "unconfirmed", "ignored", "ffffffffffffffff"}  # digiKam's and Picasa's
_MOST_REGIONS = 1000


@dataclass
class _Entry:
    """One face in a list of regions."""

    item: Element
    name_field: str
    box: Area
    is_mwg: bool

    @property
    def name(self) -> str:
        name = keywords.clean(_text(self.item, self.name_field))
        return "" if keywords.key(name) in _NOBODY or not keywords.within_limits(name) else name

    def is_named(self, name: str) -> bool:
        return keywords.key(self.name) == keywords.key(name)

    def agreement(self, box: Area) -> float:
        return float(agreement(np.array(self.box), np.array(box)))

    def is_among(self, regions: Iterable[NamedRegion]) -> bool:
        return any(self.is_named(one.name) and self.agreement(one.box) for one in regions)


def read_regions(sidecars: Iterable[Packet], embedded: Packet | None) -> list[NamedRegion] | None:
    """The named faces, each once. None if no file has a list of regions, not even an empty one.

    A sidecar's list replaces the photo's own, as it does in digiKam.
    """
    packets = [one for one in sidecars if _structures(one)]
    if not packets and embedded and _structures(embedded):
        packets = [embedded]
    found: dict[str, list[_Entry]] = {}
    for entry in (entry for packet in packets for entry in _entries(packet) if entry.name):
        namesakes = found.setdefault(keywords.key(entry.name), [])
        if not any(entry.agreement(other.box) for other in namesakes):
            namesakes.append(entry)
    named = [NamedRegion(one.name, one.box) for some in found.values() for one in some]
    return named if packets else None


def write_regions(
    packet: Packet, changes: RegionChanges, embedded: Packet | None = None
) -> list[str]:
    """Merge the faces into the packet's MWG regions, and say what that changed.

    A region that is there keeps its box and its other fields. A name is corrected in Microsoft's
    and ACDSee's lists too, or digiKam would show both names.
    """
    done = _correct_people(packet, changes.corrections)
    if not (changes.named or changes.misplaced or changes.corrections):
        return done
    if embedded and not _structures(packet):  # a new list would hide the photo's own
        if not changes.pending:
            return done
        for structure in _structures(embedded):
            placeholder = packet.add_property("mwg-rs:Regions")
            placeholder.addnext(deepcopy(structure))
            remove(placeholder)
    done += _remove_outdated(packet, changes)
    unclaimed = list(_entries(packet))
    for face in changes.named:
        own = _entries_of(face, changes.named, unclaimed)
        unclaimed = [entry for entry in unclaimed if entry not in own]
        misnamed = [entry for entry in own if entry.name != face.name]
        for entry in misnamed:
            _rename(entry, face.name)
        if is_new := not any(entry.is_mwg for entry in own):
            same_place = (entry.box for entry in own if entry.agreement(face.box))
            _add(_mwg_list(packet, changes.size), face.name, next(same_place, face.box))
        if is_new or misnamed:
            done.append(f"+ face {face.name}")
    gone = {key for one in changes.corrections if not one.wanted for key in one.spellings}
    for entry in unclaimed:
        if keywords.key(entry.name) in gone or entry.is_among(changes.stale):
            done.append(f"- face {entry.name}")
            remove(entry.item)
    return list(dict.fromkeys(done))


def _correct_people(packet: Packet, corrections: Sequence[Correction]) -> list[str]:
    """Tagloom starts no list of people, but keeps another program's true."""
    if not (corrections and packet.has(_PEOPLE)):
        return []
    before = list(map(keywords.clean, packet.values(_PEOPLE)))
    after = Correction.applied_to(before, corrections)
    changes = [f"- person {name}" for name in before if name not in after]
    changes += [f"+ person {name}" for name in after if name not in before]
    if changes:
        write_field(packet, _PEOPLE, after)
    return changes


def _remove_outdated(packet: Packet, changes: RegionChanges) -> list[str]:
    """The boxes that were moved or deleted, also those that a sidecar has been hiding."""
    done = []
    for entry in list(_entries(packet)):
        has_a_box = any(entry.is_named(face.name) for face in changes.named)
        was_hidden = not entry.is_among([*changes.known, *changes.named])
        if entry.is_among(changes.misplaced) or (has_a_box and was_hidden):
            done += [] if has_a_box else [f"- face {entry.name}"]
            remove(entry.item)
    return done


def _entries_of(
    face: NamedRegion, faces: Sequence[NamedRegion], entries: list[_Entry]
) -> list[_Entry]:
    """Those at the face's place, and those with its name that a program put in a turned place."""

    def owner(entry: _Entry) -> NamedRegion | None:
        namesakes = [one for one in faces if entry.is_named(one.name)]
        here = [one for one in namesakes if entry.agreement(one.box)]
        here = here or [one for one in faces if entry.agreement(one.box)]
        return max(here or namesakes, key=lambda one: entry.agreement(one.box), default=None)

    near = (one for one in entries if one.is_named(face.name) or one.agreement(face.box))
    return [entry for entry in near if owner(entry) is face]


def _structures(packet: Packet) -> list[Element]:
    return [
        structure
        for node in packet.descriptions()
        for structure in node.iterchildren(_MWG, *_MICROSOFT, _ACDSEE)
    ]


def _entries(packet: Packet) -> Iterator[_Entry]:
    for structure in _structures(packet):
        is_microsoft = structure.tag in _MICROSOFT
        regions = _field(structure, "Regions" if is_microsoft else "RegionList")
        container = None if regions is None else packet.container(regions)
        for item in [] if container is None else items(container)[:_MOST_REGIONS]:
            numbers = _rectangle(item) if is_microsoft else _centred_area(item, structure)
            if (box := _inside(numbers)) and _text(item, "Type").strip().lower() in ("face", ""):
                name_field = "PersonDisplayName" if is_microsoft else "Name"
                yield _Entry(item, name_field, box, structure.tag == _MWG)


def _rectangle(item: Element) -> list[float]:
    text = _text(item, "Rectangle")
    parts = text.split(",")
    return list(map(_number, parts if len(parts) == 4 else text.split(", ")))  # decimal commas


def _centred_area(item: Element, structure: Element) -> list[float]:
    """ACDSee has the box that it shows, and the one that it detected."""
    areas = (_field(item, name) for name in ("Area", "DLYArea", "ALGArea"))
    if (area := next((area for area in areas if area is not None), None)) is None:
        return []
    x, y, width, height = (_number(_text(area, name)) for name in "xywh")
    across = down = 1.0
    if _text(area, "unit") == "pixel" and max(x, y, width, height) > 1:
        size = _field(structure, "AppliedToDimensions")
        if size is None:
            return []
        across, down = (_number(_text(size, name)) or math.nan for name in "wh")
    return [(x - width / 2) / across, (y - height / 2) / down, width / across, height / down]


def _inside(numbers: list[float]) -> Area | None:
    """The part of a box that is in the picture."""
    if len(numbers) != 4 or not all(map(math.isfinite, numbers)):
        return None
    left, top = max(numbers[0], 0), max(numbers[1], 0)
    right, bottom = min(numbers[0] + numbers[2], 1), min(numbers[1] + numbers[3], 1)
    return (left, top, right - left, bottom - top) if right > left and bottom > top else None


def _number(text: str) -> float:
    try:
        return float(text.replace(",", "."))
    except ValueError:
        return math.nan


# The three formats use the same names in different namespaces, so these go by local names.


def _holders(structure: Element) -> list[Element]:
    return [structure, *structure.iterchildren(tag("rdf:Description"))]


def _field(structure: Element, name: str) -> Element | None:
    fields = (field for one in _holders(structure) for field in one.iterchildren(f"{{*}}{name}"))
    return next(fields, None)


def _attribute(structure: Element, name: str) -> tuple[Element, str] | None:
    keys = ((one, str(key)) for one in _holders(structure) for key in one.attrib)
    return next(((one, key) for one, key in keys if key.endswith(f"}}{name}")), None)


def _text(structure: Element, name: str) -> str:
    if attribute := _attribute(structure, name):
        return attribute[0].get(attribute[1], "")
    field = _field(structure, name)
    return "" if field is None else text_of(field)


def _rename(entry: _Entry, name: str) -> None:
    if attribute := _attribute(entry.item, entry.name_field):
        attribute[0].set(attribute[1], name)
    elif (field := _field(entry.item, entry.name_field)) is not None:
        del field[:]
        field.attrib.clear()
        field.text = name
    elif entry.is_mwg or entry.name_field != "Name":
        holder, prefix = _holders(entry.item)[-1], "mwg-rs" if entry.is_mwg else "MPReg"
        if len(holder):
            append(holder, f"{prefix}:{entry.name_field}", name)
        else:  # RDF allows no child beside fields that are attributes
            holder.set(tag(f"{prefix}:{entry.name_field}"), name)


def _mwg_list(packet: Packet, size: tuple[int, int]) -> Element:
    structure = next(iter(packet.properties("mwg-rs:Regions")), None)
    if structure is None:
        structure = packet.add_property("mwg-rs:Regions")
    if not len(structure):
        structure.set(tag("rdf:parseType"), "Resource")
        values = {"w": size[0], "h": size[1], "unit": "pixel"}
        _append_structure(structure, "mwg-rs:AppliedToDimensions", "stDim", values)
    regions = _field(structure, "RegionList")
    if regions is None:
        regions = append(_holders(structure)[-1], "mwg-rs:RegionList")
    container = packet.container(regions)
    return append(regions, "rdf:Bag") if container is None else container


def _add(regions: Element, name: str, box: Area) -> None:
    left, top, width, height = box
    item = _append_structure(regions, "rdf:li", "mwg-rs", {"Name": name, "Type": "Face"})
    numbers = {"x": left + width / 2, "y": top + height / 2, "w": width, "h": height}
    values = {field: f"{number:.6f}" for field, number in numbers.items()} | {"unit": "normalized"}
    _append_structure(item, "mwg-rs:Area", "stArea", values)


def _append_structure(
    parent: Element, name: str, prefix: str, values: Mapping[str, object]
) -> Element:
    structure = append(parent, name)
    structure.set(tag("rdf:parseType"), "Resource")
    for field, value in values.items():
        append(structure, f"{prefix}:{field}", str(value))
    return structure
