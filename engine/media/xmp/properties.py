"""Write the properties of a packet that hold one text, or one in each language."""

from engine.media.xmp.packet import Packet, append, items, tag, text_of
from engine.records.details import TEXT_FIELDS
from engine.text.keywords import plain_text

_LANGUAGE = "{http://www.w3.org/XML/1998/namespace}lang"
_DEFAULT_LANGUAGE = "x-default"
_ARRAYS = {field.xmp: field.container for field in TEXT_FIELDS.values()} | {
    "tiff:ImageDescription": "rdf:Alt",
    "tiff:Copyright": "rdf:Alt",
    "exif:UserComment": "rdf:Alt",
    "darktable:colorlabels": "rdf:Seq",
}


def default_first(packet: Packet, name: str) -> list[str]:
    """A property's values. Not every program puts the default language first, as XMP asks."""
    values = packet.values(name)
    if len(values) < 2:
        return values
    listed = (item for element in packet.properties(name) for item in element.iter(tag("rdf:li")))
    defaults = [text_of(item) for item in listed if item.get(_LANGUAGE) == _DEFAULT_LANGUAGE]
    return list(dict.fromkeys(defaults + values))


def set_values(packet: Packet, name: str, values: list[str]) -> None:
    """Replace the whole property. With no values, remove it."""
    if values and packet.values(name) == values:
        return
    packet.drop(name)
    if not values:
        return
    element, kind = packet.add_property(name), _ARRAYS.get(name)
    if kind is None:
        element.text = values[0]
        return
    container = append(element, kind)
    if kind == "rdf:Alt":
        append(container, "rdf:li", values[0]).set(_LANGUAGE, _DEFAULT_LANGUAGE)
    else:
        for value in values:
            append(container, "rdf:li", value)


def set_text(packet: Packet, name: str, text: str) -> None:
    """Change the default text, and each language that repeats it. Translations stay."""
    old = default_first(packet, name)
    texts = [
        item
        for element in packet.properties(name)
        for container in element.iterchildren(tag("rdf:Alt"))
        for item in items(container)
        if not len(item)
    ]
    if not (old and texts):
        set_values(packet, name, [text])
        return
    for item in texts:
        repeats = plain_text(text_of(item)) == plain_text(old[0])
        if repeats or item.get(_LANGUAGE) == _DEFAULT_LANGUAGE:
            item.text = text
