"""Read and write the entries of a packet's keyword fields. `fields` says what they mean."""

from contextlib import suppress

from engine.common.errors import UnreadableError
from engine.media.fields import RECORDS, XMP_FIELDS, Fields, without_digikams_backslashes
from engine.media.xmp import trees
from engine.media.xmp.packet import Element, Packet, append, items, remove, text_of
from engine.text.keywords import MAX_LENGTH, MAX_LEVELS, clean, within_limits


def read_fields(packet: Packet) -> Fields:
    """Each keyword field that the packet has, even an empty one."""
    if not packet.descriptions():
        return {}
    fields = {}
    for name in (*XMP_FIELDS, *RECORDS):
        if name == trees.ACDSEE and packet.has(name):
            with suppress(UnreadableError):  # such a field is left as it is; the others count
                fields[name] = trees.read_acdsee(packet)
        elif packet.has(name):
            fields[name] = trees.read_mwg(packet) if name == trees.MWG else packet.values(name)
    cleaned = {name: list(filter(None, map(clean, found))) for name, found in fields.items()}
    if not all(within_limits(entry) for entries in cleaned.values() for entry in entries):
        raise UnreadableError(
            f"a keyword in it is over the limit of {MAX_LENGTH} characters or {MAX_LEVELS} levels"
        )
    return without_digikams_backslashes(cleaned)


def write_field(packet: Packet, name: str, entries: list[str]) -> None:
    if name in RECORDS and not entries:
        packet.drop(name)
    elif name == trees.ACDSEE:
        trees.write_acdsee(packet, entries)
    elif name == trees.MWG:
        trees.write_mwg(packet, entries)
    else:
        _write_array(packet, name, entries)


def _write_array(packet: Packet, name: str, entries: list[str]) -> None:
    """Items that stay are not touched, so they keep their order and their qualifiers."""
    for description, attribute in list(packet.attributes(name)):
        del description.attrib[attribute]
    properties = packet.properties(name) or [packet.add_property(name)]
    containers = [_container(packet, element, name) for element in properties]
    missing = dict.fromkeys(entries)
    for item in (item for container in containers for item in items(container)):
        entry = clean(text_of(item))
        if entry in missing:
            del missing[entry]
        else:
            remove(item)
    for entry in missing:
        append(containers[0], "rdf:li", entry)


def _container(packet: Packet, element: Element, name: str) -> Element:
    container = packet.container(element)
    if container is not None:
        if not len(container):
            container.text = None
        return container
    if len(element) or element.attrib:
        raise UnreadableError(f"its {name} has a shape that Tagloom cannot edit")
    return append(element, "rdf:Bag")  # it was plain text, which `entries` holds if it stays
