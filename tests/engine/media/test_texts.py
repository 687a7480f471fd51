"""Texts and names as other programs and cameras leave them."""

import pytest

from engine.common.errors import UnreadableError
from engine.media.stock_texts import is_stock_text
from engine.media.xmp import packet
from engine.media.xmp.facts import read_facts
from tests.helpers import xmp


@pytest.mark.parametrize(
    "text",
    ["DCF 1.0", "EPSON DSC picture", "ACME-TECH DIGITAL CAMERA", "KODAK Action Cam", "DSC00019",
     "IMG_1234.JPG", "P1010042"],
)  # fmt: skip
def test_a_cameras_own_words_are_no_caption(text):
    assert is_stock_text(text)


@pytest.mark.parametrize("text", ["My first digital camera", "Camera", "Canon", "P51", "1987"])
def test_a_persons_words_are(text):
    assert not is_stock_text(text)


@pytest.mark.parametrize(
    ("extra", "name", "value"),
    [
        ("<acdsee:caption>Ferry</acdsee:caption>", "title", "Ferry"),
        ("<acdsee:notes>One&#13;&#10;Two</acdsee:notes>", "caption", "One\nTwo"),
        ("<tiff:Artist>Jo;Eve</tiff:Artist>", "creator", "Jo; Eve"),
        ("<xmp:Label>None</xmp:Label>", "label", None),
        (
            '<dc:title><rdf:Alt><rdf:li xml:lang="de">Fähre</rdf:li>'
            '<rdf:li xml:lang="x-default">Ferry</rdf:li></rdf:Alt></dc:title>',
            *("title", "Ferry"),
        ),
        (
            '<acdsee-rs:Regions rdf:parseType="Resource"><acdsee-rs:RegionList><rdf:Bag><rdf:li>'
            '<rdf:Description acdsee-rs:Name="Jo" acdsee-rs:Type="Face"/>'
            "</rdf:li></rdf:Bag></acdsee-rs:RegionList></acdsee-rs:Regions>",
            *("people", ("Jo",)),
        ),
    ],
    ids=range(6),
)
def test_other_programs_places_are_read(extra, name, value):
    assert getattr(read_facts(packet.Packet(xmp(extra=extra).encode())), name) == value


def test_empty_elements_count_towards_the_limit(monkeypatch):
    monkeypatch.setattr(packet, "MAX_ELEMENTS", 100)
    assert packet.Packet(xmp(extra="<dc:a>x</dc:a>" * 97).encode()).has("dc:a")
    with pytest.raises(UnreadableError, match="over the limit"):
        packet.Packet(xmp(extra="<dc:a/>" * 98).encode())
