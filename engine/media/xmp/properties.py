"""Write the properties of a packet that hold one text, or one in each language."""

from collections.abc import Iterable

from engine.media.xmp.packet import Packet, append, items, text_of

# A sidecar hides the photo's own values of these in darktable and digiKam, so a new one gets them.
SEEDED = {
    "xmp:Rating": None,
    "xmp:Label": None,
    "digiKam:ColorLabel": None,
    "digiKam:PickLabel": None,
    "dc:title": "rdf:Alt",
    "dc:description": "rdf:Alt",
    "dc:creator": "rdf:Seq",
    "dc:rights": "rdf:Alt",
}
_LANGUAGE = "{http://www.w3.org/XML/1998/namespace}lang"


def seed(packet: Packet, name: str, values: list[str], languages: Iterable[str] = ()) -> None:
    """Add one of the SEEDED properties, unless the packet has it."""
    if not values or packet.values(name):
        return
    element, kind = packet.add_property(name), SEEDED[name]
    if kind is None:
        element.text = values[0]
        return
    container, language = append(element, kind), iter(languages)
    for value in values:
        item = append(container, "rdf:li", value)
        if kind == "rdf:Alt":
            item.set(_LANGUAGE, next(language, "x-default"))


def copy_seeds(source: Packet, target: Packet) -> None:
    for name in SEEDED:
        containers = (source.container(element) for element in source.properties(name))
        texts = [i for c in containers if c is not None for i in items(c) if text_of(i).strip()]
        seed(target, name, source.values(name), (i.get(_LANGUAGE, "x-default") for i in texts))
