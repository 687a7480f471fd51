"""An XMP packet that can be edited and written back with everything else as it was."""

import copy
import re
from collections.abc import Iterator, Sequence
from functools import cache, cached_property, lru_cache
from typing import TypeAlias

from lxml import etree

from engine.common.errors import UnreadableError, cause

Element: TypeAlias = etree._Element

MAX_BYTES = 64 << 20
MAX_ELEMENTS = 1_000_000
MAX_DEPTH = 100

NAMESPACES = {
    "rdf": "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
    "dc": "http://purl.org/dc/elements/1.1/",
    "xmp": "http://ns.adobe.com/xap/1.0/",
    "lr": "http://ns.adobe.com/lightroom/1.0/",
    "crs": "http://ns.adobe.com/camera-raw-settings/1.0/",
    "photoshop": "http://ns.adobe.com/photoshop/1.0/",
    "exif": "http://ns.adobe.com/exif/1.0/",
    "exifEX": "http://cipa.jp/exif/1.0/",
    "aux": "http://ns.adobe.com/exif/1.0/aux/",
    "tiff": "http://ns.adobe.com/tiff/1.0/",
    "darktable": "http://darktable.sf.net/",
    "digiKam": "http://www.digikam.org/ns/1.0/",
    "MicrosoftPhoto": "http://ns.microsoft.com/photo/1.0/",
    "MPReg": "http://ns.microsoft.com/photo/1.2/t/Region#",
    "mediapro": "http://ns.iview-multimedia.com/mediapro/1.0/",
    "acdsee": "http://ns.acdsee.com/iptc/1.0/",
    "acdsee-rs": "http://ns.acdsee.com/regions/",
    "mwg-kw": "http://www.metadataworkinggroup.com/schemas/keywords/",
    "mwg-rs": "http://www.metadataworkinggroup.com/schemas/regions/",
    "stArea": "http://ns.adobe.com/xmp/sType/Area#",
    "stDim": "http://ns.adobe.com/xap/1.0/sType/Dimensions#",
    "MP": "http://ns.microsoft.com/photo/1.2/",
    "MPRI": "http://ns.microsoft.com/photo/1.2/t/RegionInfo#",
    "xmpDM": "http://ns.adobe.com/xmp/1.0/DynamicMedia/",
    "Iptc4xmpCore": "http://iptc.org/std/Iptc4xmpCore/1.0/xmlns/",
    "Iptc4xmpExt": "http://iptc.org/std/Iptc4xmpExt/2008-02-29/",
    "tagloom": "urn:tagloom:xmp:1.0/",
}
_PREFIXES = {uri.rstrip("/"): prefix for prefix, uri in NAMESPACES.items()}
_BLANK_BEFORE = '<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>\n'
_BLANK_ROOT = f"""<x:xmpmeta xmlns:x="adobe:ns:meta/" x:xmptk="Tagloom">
 <rdf:RDF xmlns:rdf="{NAMESPACES["rdf"]}">
 </rdf:RDF>
</x:xmpmeta>"""
_BLANK_AFTER = '\n<?xpacket end="w"?>\n'
_BLANK = (_BLANK_BEFORE + _BLANK_ROOT + _BLANK_AFTER).encode()
# All that Exiv2, and so digiKam, writes to a sidecar that has no property left.
_BARE = re.compile(rb"<\?xpacket begin=[^>]*\?>\s*")
_PROLOG = re.compile(r"(?:[\s\ufeff\0]++|<\?.*?\?>|<!--.*?-->)*+", re.DOTALL)
_ROOT = re.compile(r"<((?:[\w.-]+:)?(?:xmpmeta|xapmeta|RDF))(?=[\s/>])[^>]*>")


@cache
def tag(name: str) -> str:
    """`dc:subject` as lxml spells it."""
    prefix, local = name.split(":")
    return f"{{{NAMESPACES[prefix]}}}{local}"


@lru_cache(4096)
def short_name(spelled: str) -> str:
    """The reverse of `tag`. A namespace that is not in NAMESPACES stands for itself."""
    uri, _, local = spelled.removeprefix("{").rpartition("}")
    prefix = _PREFIXES.get(uri.rstrip("/"))
    return f"{prefix}:{local}" if prefix else "".join(uri.split()) + local


@cache
def spellings(name: str) -> tuple[str, str]:
    """Programs disagree on the slash at the end of a namespace, Microsoft's above all."""
    return tag(name), tag(name).replace("/}", "}")


def parse_xml(text: str) -> Element:
    if "<!ENTITY" in text:
        raise UnreadableError("it declares XML entities, which XMP does not allow")
    if text.count("<") - text.count("</") > MAX_ELEMENTS:  # a comment counts as one
        raise UnreadableError(f"it is over the limit of {MAX_ELEMENTS:,} XML elements")
    parser = etree.XMLParser(resolve_entities=False, no_network=True, huge_tree=True)
    too_deep = f"it is nested deeper than the limit of {MAX_DEPTH} levels"
    try:
        root = etree.fromstring(text, parser)
    except (etree.XMLSyntaxError, ValueError) as error:
        reason = re.sub(r" \(<string>.*", "", cause(error))
        deep = "Excessive depth" in reason
        raise UnreadableError(too_deep if deep else f"it is not valid XML ({reason})") from error
    if root.xpath("boolean(" + "/*" * (MAX_DEPTH + 1) + ")"):
        raise UnreadableError(too_deep)
    return root


class Packet:
    """Only the root element is parsed: real files have padding and junk around it."""

    was_bare, _encoding, _newline = False, "utf-8", "\n"
    _before, _after = _BLANK_BEFORE, _BLANK_AFTER

    def __init__(self, data: bytes | None = None) -> None:
        """A blank one is not parsed until it must be: most cameras' photos have no XMP."""
        if data is not None:
            self._parse(data)

    @cached_property
    def root(self) -> Element:
        return parse_xml(_BLANK_ROOT)

    def _parse(self, data: bytes) -> None:
        self.was_bare = bool(_BARE.fullmatch(data))
        if self.was_bare:
            data = _BLANK.replace(b' x:xmptk="Tagloom"', b"")
        self._encoding = _encoding_of(data)
        try:
            text = data.decode(self._encoding, "surrogateescape")
        except (UnicodeDecodeError, LookupError) as error:
            raise UnreadableError(f"it is not valid {self._encoding} text") from error
        start, end = _root_span(text)
        self._before, body, self._after = text[:start], text[start:end], text[end:]
        if re.search("[\udc80-\udcff]", body):
            raise UnreadableError(f"it is not valid {self._encoding} text")
        self._newline = "\r\n" if "\r\n" in body else "\n"
        self.root = parse_xml(body)
        if self.root.tag != tag("rdf:RDF") and etree.QName(self.root).localname == "RDF":
            raise UnreadableError("it is not XMP")

    def to_bytes(self) -> bytes:
        body = etree.tostring(self.root, encoding="unicode").replace("\n", self._newline)
        return (
            self._before.encode(self._encoding, "surrogateescape")
            + body.encode(self._encoding, "xmlcharrefreplace")
            + self._after.encode(self._encoding, "surrogateescape")
        )

    @property
    def toolkit(self) -> str:
        """The library that wrote the packet last, by its own account."""
        return self.root.get("{adobe:ns:meta/}xmptk", "")

    def descriptions(self) -> list[Element]:
        """The nodes that describe the photo itself, not a part of it or another file."""
        if "root" not in vars(self):
            return []
        return [
            node
            for rdf in self.root.iter(tag("rdf:RDF"))
            for node in rdf.iterchildren(etree.Element)
            if node.tag not in _CONTAINERS
        ]

    def properties(self, name: str) -> list[Element]:
        return [p for node in self.descriptions() for p in node.iterchildren(*spellings(name))]

    def attributes(self, name: str) -> Iterator[tuple[Element, str]]:
        """Where the property is written in RDF's short form, as an attribute."""
        for node in self.descriptions():
            yield from ((node, key) for key in set(spellings(name)) if key in node.attrib)

    def all_properties(self) -> dict[str, Element]:
        """By `short_name`. Of one that is there twice, the first."""
        found: dict[str, Element] = {}
        for name, element in self.each_property():
            found.setdefault(name, element)
        return found

    def each_property(self) -> Iterator[tuple[str, Element]]:
        """One that is written as an attribute comes as a loose element."""
        for node in self._about_photo():
            prefixes = {uri: prefix for prefix, uri in node.nsmap.items() if prefix}
            for spelled, value in node.items():
                uri = etree.QName(spelled).namespace
                if uri in prefixes and uri != NAMESPACES["rdf"]:
                    loose = etree.Element(spelled, nsmap={prefixes[uri]: uri})
                    loose.text = str(value)
                    yield short_name(str(spelled)), loose
            for child in node.iterchildren(etree.Element):
                if etree.QName(child).namespace and tag("rdf:nodeID") not in child.attrib:
                    yield short_name(child.tag), child

    def has(self, name: str) -> bool:
        for node in self.descriptions():
            one, other = spellings(name)
            has_child = next(node.iterchildren(one, other), None) is not None
            if has_child or node.get(one) is not None or node.get(other) is not None:
                return True
        return False

    def values(self, name: str) -> list[str]:
        """A simple property's text, or each item of an array."""
        if not self.has(name):  # as for most of the dozens that a scan asks for
            return []
        found = [node.get(key, "") for node, key in self.attributes(name)]
        for element in self.properties(name):
            container = self.container(element)
            found += map(text_of, [element] if container is None else items(container))
        return [value for value in found if value.strip()]

    def container(self, element: Element) -> Element | None:
        """The Bag, Seq or Alt of a property, which F-Spot keeps elsewhere and refers to."""
        if reference := element.get(tag("rdf:nodeID")):
            candidates = self.root.iter(*_CONTAINERS)
            return next((c for c in candidates if c.get(tag("rdf:nodeID")) == reference), None)
        return next(element.iter(*_CONTAINERS), None)

    def adopt(self, other: "Packet") -> None:
        """Take over all of another packet's properties, which it loses."""
        rdf = self._rdf()
        for theirs in list(other.root.iter(tag("rdf:RDF"))):
            rdf.extend(list(theirs.iterchildren(etree.Element)))

    def add_property(self, name: str) -> Element:
        nodes = self._about_photo()
        return append(nodes[0] if nodes else self._add_description({}), name)

    def add_copies(self, properties: Sequence[Element]) -> None:
        """Add properties of another packet, which keeps them."""
        if not properties:
            return
        copies = list(map(copy.deepcopy, properties))
        used = {p: uri for element in copies for p, uri in element.nsmap.items() if p}
        description = self._add_description(used)
        for element in copies:
            _on_own_line(description, element)

    def drop(self, *names: str) -> None:
        """Remove the properties with these short names."""
        for node in self._about_photo():
            for spelled in [key for key in node.attrib if short_name(str(key)) in names]:
                del node.attrib[spelled]
            for child in list(node.iterchildren(etree.Element)):
                if short_name(child.tag) in names:
                    remove(child)

    def _about_photo(self) -> list[Element]:
        return [node for node in self.descriptions() if tag("rdf:nodeID") not in node.attrib]

    def _add_description(self, namespaces: dict[str, str]) -> Element:
        # Exiv2 refuses a packet whose descriptions are about different things.
        about = next((node.get(tag("rdf:about"), "") for node in self._about_photo()), "")
        description = etree.Element(tag("rdf:Description"), nsmap=namespaces)
        description.set(tag("rdf:about"), about)
        return _on_own_line(self._rdf(), description)

    def _rdf(self) -> Element:
        rdf = next(self.root.iter(tag("rdf:RDF")), None)
        return append(self.root, "rdf:RDF") if rdf is None else rdf


_CONTAINERS = (tag("rdf:Bag"), tag("rdf:Seq"), tag("rdf:Alt"))


def items(container: Element) -> list[Element]:
    return list(container.iterchildren(tag("rdf:li")))


def text_of(element: Element) -> str:
    """The value of a property or an item, which sits one level down if it has qualifiers."""
    qualified = member(element, "rdf:value")
    return str(element.xpath("string()")) if qualified is None else qualified


def members(struct: Element, name: str) -> list[Element]:
    """A structure's field, with or without an rdf:Description around it."""
    holders = [struct, *struct.iterchildren(tag("rdf:Description"))]
    return [child for holder in holders for child in holder.iterchildren(tag(name))]


def member(struct: Element, name: str) -> str | None:
    for holder in (struct, *struct.iterchildren(tag("rdf:Description"))):
        if tag(name) in holder.attrib:
            return holder.get(tag(name))
    return next((text_of(child) for child in members(struct, name)), None)


def append(parent: Element, name: str, text: str | None = None) -> Element:
    """A new last child, on a line of its own."""
    prefix = name.split(":")[0]
    child = etree.Element(tag(name), nsmap={prefix: NAMESPACES[prefix]})
    child.text = text
    return _on_own_line(parent, child)


def _on_own_line(parent: Element, child: Element) -> Element:
    depth = sum(1 for _ in parent.iterancestors())
    indent = "\n" + " " * (depth + 1)
    if len(parent):
        parent[-1].tail = indent
    else:
        parent.text = indent
    child.tail = indent[:-1]
    parent.append(child)
    return child


def remove(element: Element) -> None:
    parent, previous = element.getparent(), element.getprevious()
    assert parent is not None
    if previous is not None:
        previous.tail = element.tail
    else:  # ExifTool takes the white space in an empty array for an item
        parent.text = element.tail if len(parent) > 1 else None
    parent.remove(element)


def _encoding_of(data: bytes) -> str:
    """XMP's rule: the first character shows UTF-16 or UTF-32; else XML's declaration, or UTF-8."""
    for encoding in ("utf-32-be", "utf-32-le", "utf-16-be", "utf-16-le"):
        if data.startswith(tuple(first.encode(encoding) for first in "\ufeff<")):
            return encoding
    declared = re.match(rb"""\s*<\?xml\s[^>]*encoding\s*=\s*["'](?!(?i:utf))([\w.-]+)""", data)
    return declared[1].decode() if declared else "utf-8"


def _root_span(text: str) -> tuple[int, int]:
    prolog = _PROLOG.match(text)
    start = prolog.end() if prolog else 0
    if start == len(text):
        raise UnreadableError("it is empty")
    if text.startswith("<!DOCTYPE", start):
        raise UnreadableError("it has a DOCTYPE, which could declare entities and is not XMP")
    opening = _ROOT.match(text, start)
    if not opening:
        raise UnreadableError("it is not XMP")
    if opening[0].endswith("/>"):
        return start, opening.end()
    closing = re.compile(rf"</{re.escape(opening[1])}\s*>").search(text, start)
    if not closing:
        raise UnreadableError("it is cut short")
    return start, closing.end()
