"""The two keyword fields that hold a tree: ACDSee's categories and the MWG's hierarchy.

Both are read to, and written from, paths joined by `|`.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from lxml import etree

from engine.media.xmp.packet import (
    Element,
    Packet,
    append,
    items,
    member,
    members,
    parse_xml,
    remove,
    tag,
)
from engine.text import keywords

ACDSEE, MWG = "acdsee:categories", "mwg-kw:Keywords"


@dataclass
class _Node:
    applied: bool = False
    children: dict[str, "_Node"] = field(default_factory=dict)


def _tree(paths: list[str]) -> _Node:
    root = _Node()
    for path in paths:
        node = root
        for level in keywords.levels(path):
            node = node.children.setdefault(level, _Node())
        node.applied = True
    return root


def read_acdsee(packet: Packet) -> list[str]:
    def walk(node: Element, above: str) -> Iterator[str]:
        for category in node.iterchildren("Category"):
            path = keywords.join(above, category.text or "")
            if category.get("Assigned") == "1":
                yield path
            yield from walk(category, path)

    # ACDSee and digiKam leave a keyword's ampersand unescaped in this XML within XML.
    documents = (_escape_ampersands(text) for text in packet.values(ACDSEE))
    return [path for text in documents for path in walk(parse_xml(text), "")]


def _escape_ampersands(text: str) -> str:
    return re.sub(r"&(?!(?:amp|lt|gt|quot|apos|#\w+);)", "&amp;", text)


def write_acdsee(packet: Packet, paths: list[str]) -> None:
    def grow(element: Element, node: _Node) -> Element:
        for name, child in node.children.items():
            category = etree.SubElement(element, "Category", Assigned=str(int(child.applied)))
            category.text = name
            grow(category, child)
        return element

    text = etree.tostring(grow(etree.Element("Categories"), _tree(paths)), encoding="unicode")
    if not packet.has(ACDSEE):
        packet.add_property(ACDSEE)
    for description, attribute in packet.attributes(ACDSEE):
        description.set(attribute, text)
    for element in packet.properties(ACDSEE):
        element.text = text


def read_mwg(packet: Packet) -> list[str]:
    def nodes(struct: Element, name: str) -> list[Element]:
        containers = map(packet.container, members(struct, name))
        return [item for bag in containers if bag is not None for item in items(bag)]

    def walk(node: Element, above: str) -> Iterator[str]:
        path = keywords.join(above, member(node, "mwg-kw:Keyword") or "")
        children = nodes(node, "mwg-kw:Children")
        applied = member(node, "mwg-kw:Applied")
        if applied.strip().lower() == "true" if applied else not children:
            yield path
        for child in children:
            yield from walk(child, path)

    tops = [top for info in packet.properties(MWG) for top in nodes(info, "mwg-kw:Hierarchy")]
    return [path for top in tops for path in walk(top, "")]


def write_mwg(packet: Packet, paths: list[str]) -> None:
    def grow(struct: Element, name: str, node: _Node) -> None:
        bag = append(append(struct, name), "rdf:Bag")
        for keyword, child in node.children.items():
            item = append(bag, "rdf:li")
            item.set(tag("rdf:parseType"), "Resource")
            append(item, "mwg-kw:Keyword", keyword)
            if child.children:
                if child.applied:
                    append(item, "mwg-kw:Applied", "True")
                grow(item, "mwg-kw:Children", child)

    for old in packet.properties(MWG):
        remove(old)
    info = packet.add_property(MWG)
    info.set(tag("rdf:parseType"), "Resource")
    grow(info, "mwg-kw:Hierarchy", _tree(paths))
