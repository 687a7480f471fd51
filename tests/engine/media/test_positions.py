"""Positions and location fields, as files state them."""

import pytest
from PIL.TiffImagePlugin import IFDRational

from engine.records.places import Place
from tests.engine.media.reading import BERGEN, TOKYO, add_iptc, exif, facts_of, properties
from tests.helpers import make_photo, write_sidecar, xmp

RIO = (-22.9711, -43.1822)


@pytest.mark.parametrize("ending", ["jpg", "png", "webp", "heic", "avif"])
def test_exif_gives_the_position_and_its_name(folder, ending):
    facts = facts_of(make_photo(folder / f"a.{ending}", exif=exif(RIO)))
    assert (facts.gps, str(facts.place)) == (RIO, "Rio de Janeiro, Brazil")


@pytest.mark.parametrize(
    ("at", "tags", "expected"),
    [
        ((0, 0), {}, None),
        ((0, 32.5), {}, (0, 32.5)),
        ((91, 5), {}, None),
        (BERGEN, {"GPSLatitude": (60.0, 23.85, IFDRational(0, 0))}, BERGEN),
        (BERGEN, {"GPSLatitude": (IFDRational(0, 0),) * 3}, None),
        (None, {"GPSLatitude": (60.0, 0.0, 0.0)}, None),
    ],
)
def test_a_device_without_a_fix_gives_no_position(folder, at, tags, expected):
    assert facts_of(make_photo(folder / "a.jpg", exif=exif(at, **tags))).gps == expected


@pytest.mark.parametrize(
    "stated",
    [
        {"exif_GPSLatitude": "22,58.266S", "exif_GPSLongitude": "43,10.932W"},
        {"exif_GPSLatitude": "22,58,15.96S", "exif_GPSLongitude": "43,10,55.92w"},
        {"exif_GPSLatitude": "-22.9711", "exif_GPSLongitude": "-43.1822"},
        {
            "exif_GPSLatitude": "22.9711",
            "exif_GPSLatitudeRef": "S",
            "exif_GPSLongitude": "43.1822W",
        },
    ],
)
def test_a_sidecars_position_replaces_the_photos(folder, stated):
    photo = make_photo(folder / "a.jpg", exif=exif(TOKYO))
    write_sidecar(photo, extra=properties(**stated))
    assert facts_of(photo).gps == RIO


def test_location_fields_are_read_from_iptc_xmp_and_sidecars(folder):
    in_iptc = add_iptc(make_photo(folder / "a.jpg"), {90: "München", 100: "DEU", 92: "Isar"})
    typed = properties(
        photoshop_City="Munich", photoshop_Country="Deutschland", Iptc4xmpCore_Location="Isar"
    )
    in_xmp = make_photo(folder / "b.jpg", xmp=xmp(extra=typed).encode())
    in_sidecar = make_photo(folder / "c.jpg")
    shown = properties(
        Iptc4xmpExt_City="Munich", Iptc4xmpExt_CountryCode="de", Iptc4xmpExt_Sublocation="Isar"
    )
    bag = f'<rdf:Bag><rdf:li rdf:parseType="Resource">{shown}</rdf:li></rdf:Bag>'
    write_sidecar(in_sidecar, extra=properties(Iptc4xmpExt_LocationShown=bag))
    for facts in map(facts_of, (in_iptc, in_xmp, in_sidecar)):
        assert (facts.gps, facts.place) == (None, Place("Munich", "Bavaria", "Germany"))
        assert "Isar" in facts.place_names


def test_the_fields_win_and_the_positions_name_is_kept_for_search(folder):
    facts = facts_of(add_iptc(make_photo(folder / "a.jpg", exif=exif(BERGEN)), {90: "Bryggen"}))
    assert facts.place == Place("Bryggen", "Vestland", "Norway")
    assert "Bergen" in facts.place_names
