import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.catalog import spots
from engine.media.xmp.packet import Packet
from engine.media.xmp.regions import read_regions, write_regions
from engine.records.people import NamedRegion, RegionChanges
from tests.helpers import xmp

shares = st.floats(0.02, 0.45)
boxes = st.tuples(shares, shares, shares, shares)
names = st.from_regex(r"[A-Zé王][a-z&<>\"',]{0,5}[xyz]", fullmatch=True)
numbers = st.sampled_from(["", "0", "-1", "0.5", "0,25", "1e999", "nan", "x", "800"])


def packet(extra=""):
    return Packet(xmp(extra=extra).encode())


def mwg(area, dimensions=""):
    return packet(
        f'<mwg-rs:Regions rdf:parseType="Resource">{dimensions}<mwg-rs:RegionList><rdf:Seq>'
        '<rdf:li rdf:parseType="Resource"><mwg-rs:Name>Jo</mwg-rs:Name>'
        f"<mwg-rs:Area {area}/></rdf:li></rdf:Seq></mwg-rs:RegionList></mwg-rs:Regions>"
    )


@given(st.dictionaries(names, boxes, min_size=1, max_size=4))
def test_written_regions_read_back_and_a_second_writing_changes_nothing(faces):
    changes = RegionChanges(tuple(map(NamedRegion, faces, faces.values())), (), (6, 4), True)
    write_regions(written := packet(), changes)
    again = Packet(written.to_bytes())
    found = {region.name: region.box for region in read_regions([again], None)}
    assert found == {name: pytest.approx(box, abs=1e-5) for name, box in faces.items()}
    assert write_regions(again, changes) == []


@given(st.tuples(*[numbers] * 5), st.sampled_from(["normalized", "pixel", ""]))
def test_any_numbers_give_a_box_in_the_picture_or_no_region(values, unit):
    area = " ".join(f'stArea:{f}="{value}"' for f, value in zip("xywh", values, strict=False))
    dimensions = f'<mwg-rs:AppliedToDimensions stDim:w="{values[4]}" stDim:h="600"/>'
    found = read_regions([mwg(f'{area} stArea:unit="{unit}"', dimensions)], None)
    assert len(found) <= 1
    for left, top, width, height in (region.box for region in found):
        assert 0 <= left < left + width <= 1
        assert 0 <= top < top + height <= 1


def test_an_area_in_pixels_is_scaled():
    area = 'stArea:x="400" stArea:y="150" stArea:w="200" stArea:h="60" stArea:unit="pixel"'
    dimensions = '<mwg-rs:AppliedToDimensions stDim:w="800" stDim:h="600"/>'
    (region,) = read_regions([], mwg(area, dimensions))
    assert region.box == pytest.approx((0.375, 0.2, 0.25, 0.1))


def test_a_sidecars_first_region_does_not_hide_those_in_the_photo():
    embedded = mwg('stArea:x=".8" stArea:y=".5" stArea:w=".1" stArea:h=".1"')
    sidecar, ann = packet(), NamedRegion("Ann", (0.1, 0.1, 0.2, 0.2))
    write_regions(sidecar, RegionChanges((ann,), pending=True), embedded)
    found = read_regions([Packet(sidecar.to_bytes())], embedded)
    assert [region.name for region in found] == ["Jo", "Ann"]


@given(boxes, st.integers(0, spots.FRAMES - 1))
def test_a_spot_holds_its_box_and_frame_in_an_sqlite_integer(box, frame):
    spot = spots.pack(box, frame)
    assert 0 <= spot < 2**63
    assert spots.unpack(spot) == (pytest.approx(box, abs=1e-4), frame)
